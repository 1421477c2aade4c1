//! Why a contest says no.

/// Why a command to a contest was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ContestFault {
    /// The record book has no contest.
    NoContest,
    /// Both of two books that are to be joined have one.
    TwoContests,
    /// It would have more than [`MAX_ENTRANTS`](super::Contest::MAX_ENTRANTS).
    TooManyEntrants,
    /// It has had [`MAX_ROUNDS`](super::Contest::MAX_ROUNDS).
    TooManyRounds,
    /// Fewer than two are present.
    TooFewPresent,
    /// The final has been seated, so no round can follow.
    FinalIsSeated,
    /// More are level for the last places in the final than it has room for.
    TieAtCut,
    /// A result has come in, so its people must stay where they sit.
    HasResult,
    /// No table has that id or that pass. The draw may have changed.
    NoSuchTable,
    /// A result names others than those who sit at its table.
    OtherPeople,
    /// A table that was opened by a pass cannot change its game or rules before it has a result.
    RulesAreSet,
}

impl ContestFault {
    /// A stable name for it.
    pub fn code(self) -> &'static str {
        match self {
            ContestFault::NoContest => "no-contest",
            ContestFault::TwoContests => "two-contests",
            ContestFault::TooManyEntrants => "too-many-entrants",
            ContestFault::TooManyRounds => "too-many-rounds",
            ContestFault::TooFewPresent => "too-few-present",
            ContestFault::FinalIsSeated => "final-is-seated",
            ContestFault::TieAtCut => "tie-at-cut",
            ContestFault::HasResult => "has-result",
            ContestFault::NoSuchTable => "no-contest-table",
            ContestFault::OtherPeople => "other-people",
            ContestFault::RulesAreSet => "rules-are-set",
        }
    }
}

impl From<ContestFault> for crate::Refusal {
    fn from(fault: ContestFault) -> crate::Refusal {
        crate::Refusal::Contest(fault)
    }
}
