//! A table, as one screen sees it.

use std::{fmt::Display, sync::Arc};

use dicecup_host::View;
use dicecup_rules::{Rolls, Rules, Seat};
use dicecup_table::{Code, Device, Mover, Options, Player, Room, Table, TableRound, Variant};
use dicecup_words::Words;

use super::seating::{self, NumberedPlayer};
use crate::{Frame, Query, round::Scene};

/// A table, as one screen sees it.
pub struct Screen<'a> {
    pub(crate) frame: Frame<'a>,
    pub(crate) words: Words,
    pub(crate) code: Code,
    pub(crate) view: &'a Arc<View>,
    pub(crate) table: &'a Table,
    /// A TV has no device, even in the host's browser, since anybody may walk up to it.
    pub(crate) device: Option<&'a Device>,
    /// The host's device, where it shows the TV view. There it can only keep the game going.
    host_on_tv: Option<&'a Device>,
    pub(crate) is_tv: bool,
    /// The time, in milliseconds since 1970.
    pub(crate) now: u64,
}

impl<'a> Screen<'a> {
    /// What `device` sees of the table in `view` at the time `now`, at an address with `query`.
    pub fn new(
        frame: Frame<'a>,
        code: Code,
        view: &'a Arc<View>,
        device: Option<&'a Device>,
        query: &Query,
        now: u64,
    ) -> Screen<'a> {
        let room = &view.table.room;
        let mut frame = frame.for_children(room.options.children);
        frame.words.stakes = view.table.stakes();
        let is_tv = query.has("tv");
        Screen {
            frame,
            words: frame.words,
            code,
            view,
            table: &view.table,
            device: if is_tv { None } else { device },
            host_on_tv: device.filter(|_| is_tv && room.is_host(device)),
            is_tv,
            now,
        }
    }

    /// The table.
    pub fn table(&self) -> &Table {
        self.table
    }

    pub(crate) fn room(&self) -> &'a Room {
        &self.table.room
    }

    pub(crate) fn options(&self) -> &'a Options {
        &self.table.room.options
    }

    /// The round in play, or else the last one that was played.
    pub(super) fn latest_round(&self) -> Option<&'a TableRound> {
        self.table.latest_round.as_ref()
    }

    /// The rules of the round in play, or else of the one to come.
    pub(crate) fn rules(&self) -> Rules {
        self.room().plan.rules
    }

    /// The [rules](Screen::rules) with the name that they are played under.
    pub(crate) fn variant(&self) -> Variant {
        Variant::from(&self.room().plan)
    }

    pub(crate) fn is_host(&self) -> bool {
        self.room().is_host(self.device)
    }

    /// Whether this screen starts the rounds.
    pub(super) fn starts_rounds(&self) -> bool {
        self.is_host() || self.host_on_tv.is_some()
    }

    pub(crate) fn is_owner(&self) -> bool {
        self.room().is_owner(self.device)
    }

    /// Whether this screen is the host's, or has a seat.
    pub(super) fn is_member(&self) -> bool {
        self.room().knows(self.device)
    }

    /// Whether this screen moves for `player`.
    pub(super) fn holds(&self, player: &Player) -> bool {
        player.is_held_by(self.device)
    }

    /// Whether a bot makes the moves of `player` with the table's present dice.
    pub(super) fn bot_plays_for(&self, player: &Player) -> bool {
        player.bot_with(self.table.rolls()).is_some()
    }

    /// Whether the turns of `seat` pass in the round in play, because its player is away.
    pub(super) fn is_skipped(&self, seat: Seat) -> bool {
        let is_on_paper = self.table.in_play().is_some_and(TableRound::is_on_paper);
        is_on_paper && self.table.is_away(seat)
    }

    /// The players for whom this screen moves.
    pub(super) fn own_players(&self) -> impl Iterator<Item = NumberedPlayer<'a>> {
        seating::numbered(self.room()).filter(|numbered| self.holds(numbered.player))
    }

    /// This screen's player, unless it has none or is shared by several.
    pub(super) fn sole_player(&self) -> Option<NumberedPlayer<'a>> {
        let mut own = self.own_players();
        let first = own.next()?;
        own.next().is_none().then_some(first)
    }

    /// Where a link points that adds `rest` to the table's own address.
    pub(crate) fn url(&self, rest: &str) -> String {
        self.frame.url(&format!("/t/{}{rest}", self.code))
    }

    /// Where a link to the review of the round with this `id` points.
    pub(crate) fn review_url(&self, id: impl Display) -> String {
        self.url(&format!("/rounds/{id}"))
    }

    /// How this screen sees `table_round`.
    pub(super) fn scene(&self, table_round: &'a TableRound) -> Scene<'a> {
        let in_turn = table_round.round.position().next().seat();
        Scene {
            words: self.words,
            round: &table_round.round,
            recap: &table_round.recap,
            table: Some(self.table),
            crowd: Some(&self.view.crowd),
            control: in_turn.and_then(|seat| self.control_of(seat)),
            odds: self.view.odds(),
            advice: self.view.advice(),
            feedback: self.view.feedback(),
        }
    }

    /// In whose name this screen can move for `seat`, if it can. A bot is left to move by itself,
    /// which it does only where there is a referee.
    fn control_of(&self, seat: Seat) -> Option<Mover> {
        if self.table.bot_at(seat).is_some() && self.rules().has_referee() {
            return None;
        }
        match self.host_on_tv {
            Some(host) => self.control_on_tv(host, seat),
            None => self.table.authorize_move(self.device?, seat).ok(),
        }
    }

    /// The TV of the `host` moves only where no phone can, and has no room for a keypad.
    fn control_on_tv(&self, host: &Device, seat: Seat) -> Option<Mover> {
        let player = self.table.player_at(seat)?;
        let has_no_phone = player.is_held_by(Some(host)) || self.view.crowd.is_gone(player);
        if !has_no_phone || self.table.rolls() == Rolls::Real {
            return None;
        }
        self.table.authorize_move(host, seat).ok()
    }
}
