//! How much is read.

use crate::Problem;

const MEBIBYTE: usize = 1 << 20;

/// Something of which a file may have only so much.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// Its bytes.
    File,
    /// The bytes that a workbook unpacks to.
    Unpacked,
    /// The tabs of a workbook.
    Tabs,
    /// The cells of all its tabs, counting each tab's rows times its columns.
    Cells,
    /// Its games.
    Games,
}

impl Limit {
    /// The most that is read.
    pub const fn most(self) -> usize {
        match self {
            Limit::File => 16 * MEBIBYTE,
            Limit::Unpacked => 64 * MEBIBYTE,
            Limit::Tabs => 2_000,
            Limit::Cells => 2_000_000,
            Limit::Games => 50_000,
        }
    }

    /// The most that is read as people are told it, which for bytes is in MiB.
    pub const fn stated(self) -> usize {
        match self {
            Limit::File | Limit::Unpacked => self.most() / MEBIBYTE,
            Limit::Tabs | Limit::Cells | Limit::Games => self.most(),
        }
    }

    pub(crate) fn check(self, amount: usize) -> Result<(), Problem> {
        if amount > self.most() {
            return Err(Problem::TooLarge(self));
        }
        Ok(())
    }
}

/// How much of a limit has been used.
pub(crate) struct Meter {
    limit: Limit,
    used: usize,
}

impl Meter {
    pub fn new(limit: Limit) -> Meter {
        Meter { limit, used: 0 }
    }

    pub fn add(&mut self, amount: usize) -> Result<(), Problem> {
        self.used = self.used.saturating_add(amount);
        self.limit.check(self.used)
    }

    pub fn left(&self) -> usize {
        self.limit.most().saturating_sub(self.used)
    }
}
