//! A table, as one screen sees it.

use std::sync::Arc;

use dicecup_host::View;
use dicecup_rules::Rules;
use dicecup_table::{Code, Device, Player, Table, TableRound, Variant};
use dicecup_words::Words;

use crate::{Frame, Query, scene::Scene};

/// A table, as one screen sees it.
pub struct Screen<'a> {
    pub(crate) frame: Frame<'a>,
    pub(crate) words: Words,
    pub(crate) code: Code,
    pub(crate) view: &'a Arc<View>,
    pub(crate) table: &'a Table,
    /// A TV has no device, even in the host's browser: it only shows.
    pub(crate) device: Option<&'a Device>,
    pub(crate) tv: bool,
    /// The time, in milliseconds since 1970.
    pub(crate) now: u64,
}

impl<'a> Screen<'a> {
    /// What `device` sees of the table at the time `now`, at an address with this `query`.
    pub fn new(
        frame: Frame<'a>,
        code: Code,
        view: &'a Arc<View>,
        device: Option<&'a Device>,
        query: &Query,
        now: u64,
    ) -> Screen<'a> {
        let (frame, tv) = (
            frame.for_children(view.table.room.options.children),
            query.get("tv").is_some(),
        );
        Screen {
            frame,
            words: frame.words,
            code,
            view,
            table: &view.table,
            device: device.filter(|_| !tv),
            tv,
            now,
        }
    }

    /// The table.
    pub fn table(&self) -> &Table {
        self.table
    }

    /// This screen's one seat, with its number, unless it has none or several.
    pub(crate) fn own_seat(&self) -> Option<(usize, &Player)> {
        let mut own = (1..)
            .zip(&self.table.room.seats)
            .filter(|(_, sitter)| sitter.is_held_by(self.device));
        own.next().filter(|_| own.next().is_none())
    }

    pub(crate) fn is_host(&self) -> bool {
        self.table.room.is_host(self.device)
    }

    pub(crate) fn url(&self, rest: &str) -> String {
        self.frame.url(&format!("/t/{}{rest}", self.code))
    }

    /// The rules of the round in play, or else of the one to come.
    pub(crate) fn rules(&self) -> Rules {
        self.table.room.plan.rules
    }

    /// The same, with their name.
    pub(crate) fn variant(&self) -> Variant {
        (&self.table.room.plan).into()
    }

    pub(crate) fn scene(&self, play: &'a TableRound) -> Scene<'a> {
        let by_person = |&seat: &_| {
            self.table
                .player_at(seat)
                .is_none_or(|sitter| sitter.bot.is_none())
        };
        let seat = play.round.position().next().seat().filter(by_person);
        Scene {
            words: self.words,
            round: &play.round,
            recap: &play.recap,
            table: Some(self.table),
            control: seat
                .zip(self.device)
                .and_then(|(seat, device)| self.table.mover(device, seat).ok()),
            odds: self.view.odds(),
            advice: self.view.advice(),
            feedback: self.view.feedback(),
        }
    }
}
