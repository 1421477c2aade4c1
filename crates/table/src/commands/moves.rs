//! Who may make which move, take one back, or correct one.
//!
//! A player acts for their own seat. The host may act for any seat, and only the host for the whole
//! table: to adjust a score, to end or abandon a round, or to go on without a referee.

use dicecup_rules::{Error, Move, Rolls, Round, Seat};

use super::{Change, Context, Correction, NewMove, Refusal};
use crate::{Device, Entry, Mover, Room, Table, TableRound, table::Action};

/// What the text of a [`NewMove`] asks for, unless it is an undo or drops the referee.
enum Request {
    /// The next roll of the virtual dice.
    Roll,
    Move(Move),
    /// Something that the rules cannot read.
    Unreadable(Error),
}

impl Request {
    /// Reads `text` as a request about `round`.
    fn read(text: &str, round: &Round) -> Result<Request, Error> {
        if is_word(text, "roll") {
            return Ok(Request::Roll);
        }
        if let Some((name, rest)) = text.rsplit_once(':')
            && is_word(rest, "roll")
        {
            // The rules check the `Name:` before a move, and any dice will do for that.
            round.read_move(&format!("{name}: 1"))?;
            return Ok(Request::Roll);
        }
        Ok(match round.read_move(text) {
            Ok(mv) => Request::Move(mv),
            Err(error) => Request::Unreadable(error),
        })
    }

    /// The move that this request comes to in `table_round`.
    fn into_move(self, table_round: &TableRound) -> Result<Move, Refusal> {
        let has_real_dice = table_round.has_real_dice();
        match self {
            Request::Roll if has_real_dice => Err(Refusal::RealDice),
            Request::Roll => Ok(table_round.roll()),
            Request::Move(Move::Roll(_)) if !has_real_dice => Err(Refusal::VirtualDice),
            Request::Move(mv) => Ok(mv),
            Request::Unreadable(error) => Err(error.into()),
        }
    }
}

fn is_word(text: &str, word: &str) -> bool {
    text.trim().eq_ignore_ascii_case(word)
}

impl Table {
    /// Decides the move or the undo that `device` asks for.
    pub(super) fn decide_move(
        &self,
        device: &Device,
        new_move: &NewMove,
        context: &Context,
    ) -> Result<Change, Refusal> {
        // Abandoning is the way out of a round that has reached its limit of moves, too.
        if self.asks_to_abandon(new_move)? {
            return self.make(Move::Abandon, self.authorize(device, None)?, context);
        }
        let table_round = self.round_as_seen_at(new_move.version)?;
        if is_word(&new_move.text, "undo") {
            return self.decide_undo(device, table_round, context);
        }
        if is_word(&new_move.text, "no-referee") {
            return self.drop_referee(device, context);
        }
        let round = &table_round.round;
        let request = Request::read(&new_move.text, round)?;

        // Whoever is not in turn is told so, before they are told what is wrong with their move.
        let in_turn = round.position().next().seat().ok_or(Refusal::NoRound)?;
        let by = match request {
            Request::Move(mv) if mv.is_for_table() => self.authorize(device, None)?,
            _ => self.authorize_move(device, in_turn)?,
        };
        if round.moves().len() >= context.max_moves {
            return Err(Refusal::TooManyMoves(context.max_moves));
        }
        self.make(request.into_move(table_round)?, by, context)
    }

    /// Whether `new_move` abandons the latest round. That is about the round as a whole, so no move
    /// that has been made since its version outdates it.
    fn asks_to_abandon(&self, new_move: &NewMove) -> Result<bool, Refusal> {
        let latest = self.latest_round.as_ref().ok_or(Refusal::NoRound)?;
        // Most moves are rolls, and the rules are slow to refuse a word that they do not know.
        let text = &new_move.text;
        if is_word(text, "roll") || !matches!(latest.round.read_move(text), Ok(Move::Abandon)) {
            return Ok(false);
        }
        if !(self.last_changed.of_round()..=self.version).contains(&new_move.version) {
            return Err(Refusal::RoundChanged);
        }
        Ok(true)
    }

    fn decide_undo(
        &self,
        device: &Device,
        table_round: &TableRound,
        context: &Context,
    ) -> Result<Change, Refusal> {
        let amendment = table_round.decide_undo(self.authorize_undo(device)?)?;
        self.change_by(Entry::new(context.now, &Action::Amend(amendment)))
    }

    /// Decides that the latest round, and those after it, go on without a referee.
    fn drop_referee(&self, device: &Device, context: &Context) -> Result<Change, Refusal> {
        self.authorize(device, None)?;
        let table_round = self.latest_round.as_ref().ok_or(Refusal::NoRound)?;
        if !self.can_drop_referee() {
            return Err(Refusal::KeepsReferee);
        }
        let mut room = Room::clone(&self.room);
        room.plan.rules.set("referee", "false")?;
        // The host may have picked virtual dice for the next round.
        room.options.rolls = Rolls::Real;
        let action = Action::Amend(table_round.decide_drop_referee());
        self.change_to(&room, Some(&action), context)
    }

    /// Whether the latest round can go on without its referee. Its score must be kept on paper,
    /// and people must play all its seats. One that is over is then in play again.
    pub fn can_drop_referee(&self) -> bool {
        let Some(table_round) = &self.latest_round else {
            return false;
        };
        let round = &table_round.round;
        let is_broken_off = round.moves().last().is_some_and(|mv| mv.breaks_off());
        let has_other_plan = self.room.plan.rules != round.setup().rules();
        if table_round.is_over() && (is_broken_off || has_other_plan) {
            return false;
        }
        let has_bots = !round.notes().bots.is_empty() || !table_round.bots.is_empty();
        table_round.is_on_paper() && table_round.has_referee() && !has_bots
    }

    /// Decides the `correction` that `device` asks for.
    pub(super) fn decide_correction(
        &self,
        device: &Device,
        correction: &Correction,
        context: &Context,
    ) -> Result<Change, Refusal> {
        let table_round = self.round_as_seen_at(correction.version)?;
        let proposed = table_round.propose_correction(correction)?;
        let by = self.authorize(device, proposed.owner())?;
        let amendment = proposed.decide(by)?;
        self.change_by(Entry::new(context.now, &Action::Amend(amendment)))
    }

    /// Makes the move `mv` in the name of `by`, who has been found to have the right.
    pub fn make(&self, mv: Move, by: Mover, context: &Context) -> Result<Change, Refusal> {
        self.change_by(Entry::new(context.now, &Action::Move { mv, by }))
    }

    /// In whose name `device` would move for `seat`.
    pub fn authorize_move(&self, device: &Device, seat: Seat) -> Result<Mover, Refusal> {
        let latest = self.latest_round.as_ref().ok_or(Refusal::NoSuchSeat)?;
        let players = latest.round.players();
        let name = players.get(seat.index()).ok_or(Refusal::NoSuchSeat)?;
        if let Some(player) = self.room.named(name)
            && player.is_held_by(Some(device))
        {
            Ok(Mover::Player)
        } else if self.room.is_host(Some(device)) {
            Ok(Mover::Host)
        } else {
            Err(Refusal::NotYours(name.clone()))
        }
    }

    /// In whose name `device` would take the last move or correction back.
    pub fn authorize_undo(&self, device: &Device) -> Result<Mover, Refusal> {
        let latest = self.latest_round.as_ref().ok_or(Refusal::NothingToUndo)?;
        latest.check_revisable()?;
        if !latest.can_undo() {
            return Err(Refusal::NothingToUndo);
        }
        self.authorize(device, latest.seat_to_undo())
    }

    /// In whose name `device` would act for the seat `owner`, or without one for the whole table.
    fn authorize(&self, device: &Device, owner: Option<Seat>) -> Result<Mover, Refusal> {
        let mover = match owner {
            Some(seat) => self.authorize_move(device, seat)?,
            None if self.room.is_host(Some(device)) => Mover::Host,
            None => return Err(Refusal::HostOnly),
        };
        // Whoever takes over can hand seats round, so nobody's seat proves their right any more.
        let is_over = self.latest_round.as_ref().is_some_and(TableRound::is_over);
        if is_over && !self.room.is_host(self.host_at_end.as_ref()) {
            self.room.check_owner(Some(device))?;
        }
        Ok(mover)
    }

    /// The latest round, unless it has changed since `version`.
    fn round_as_seen_at(&self, version: u64) -> Result<&TableRound, Refusal> {
        let latest = self.latest_round.as_ref().ok_or(Refusal::NoRound)?;
        if version < latest.changed_version || version > self.version {
            return Err(Refusal::RoundChanged);
        }
        Ok(latest)
    }
}
