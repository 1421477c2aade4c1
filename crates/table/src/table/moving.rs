//! Who may make which move, and the moves that the table makes by itself.

use dicecup_rules::{Bot, Event, Move, Next, Position, Rolls, Rules, Seat};

use super::{Context, Device, Entry, Play, Refusal, Room, Step, Table, refusal::require};
use crate::Mover;

/// Something that the table does by itself when its time comes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    /// Move for the seat in turn, choosing as this bot would.
    Move(Mover, Bot),
    /// Make the bidder the host.
    HandOver,
}

impl Play {
    fn under_opening(&self, step: Move) -> Option<Refusal> {
        let position = self.round.position();
        let (Move::Score(points @ 1..), Rules::Blitz(rules), true) = (step, position.rules(), position.starts_turn())
        else {
            return None;
        };
        let seat = position.next().seat()?.index();
        let least = Some(rules.least_bank(position.holdings()[seat]))
            .filter(|&least| points < least && least == rules.opening)?;
        Some(Refusal::UnderOpening(self.round.players()[seat].clone(), least, points))
    }

    /// The move of the dice cup, where a roll is due.
    fn roll(&self) -> Option<Move> {
        let Next::Roll { dice, .. } = self.round.position().next() else { return None };
        Some(self.cup.next(&self.round, dice))
    }
}

impl Table {
    /// In whose name `device` would move for `seat`.
    pub fn mover(&self, device: &Device, seat: Seat) -> Result<Mover, Refusal> {
        if self.sitter(seat).is_some_and(|sitter| sitter.is_held_by(Some(device))) {
            return Ok(Mover::Player);
        }
        let name =
            self.play.as_ref().and_then(|play| play.round.players().get(seat.index())).ok_or(Refusal::NoSuchSeat)?;
        require(self.room.host == *device, Refusal::NotYours(name.clone())).map(|()| Mover::Host)
    }

    /// In whose name `device` would take the last move back.
    pub fn undoer(&self, device: &Device) -> Result<Mover, Refusal> {
        let play = self.play.as_ref().filter(|play| play.can_undo()).ok_or(Refusal::NothingToUndo)?;
        match play.story.last().and_then(|beat| beat.seat) {
            Some(seat) if play.round.moves().last() != Some(&Move::Abandon) => self.mover(device, seat),
            _ => require(self.room.host == *device, Refusal::HostOnly).map(|()| Mover::Host),
        }
    }

    pub(super) fn decide_move(
        &self,
        device: &Device,
        version: u64,
        text: &str,
        context: &Context,
    ) -> Result<Entry, Refusal> {
        let play = self.play.as_ref().ok_or(Refusal::NoRound)?;
        require((play.changed..=self.version).contains(&version), Refusal::Stale)?;
        let is = |word: &str| text.trim().eq_ignore_ascii_case(word);
        if is("undo") {
            return Ok(Entry::new(context, None, Some(Step::Undo { by: self.undoer(device)? })));
        }
        // With any dice in place of the word, the rules check a `Name:` before it.
        let named_roll = text.rsplit_once(':').filter(|(_, word)| word.trim().eq_ignore_ascii_case("roll"));
        named_roll.map(|(name, _)| play.round.read_move(&format!("{name}: 1"))).transpose()?;
        let typed = (!is("roll") && named_roll.is_none()).then(|| play.round.read_move(text));
        if typed == Some(Ok(Move::Abandon)) {
            require(self.room.host == *device, Refusal::HostOnly)?;
            return Ok(entry(context, Move::Abandon, Mover::Host));
        }
        let by = self.mover(device, play.round.position().next().seat().ok_or(Refusal::NoRound)?)?;
        require(play.round.moves().len() < context.max_moves, Refusal::TooManyMoves(context.max_moves))?;
        let step = match (typed.transpose()?, play.round.notes().rolls) {
            (Some(Move::Roll(_)), Rolls::Virtual) => return Err(Refusal::VirtualDice),
            (Some(step), _) => step,
            (None, Rolls::Real) => return Err(Refusal::RealDice),
            // Where a choice is due the rules refuse any roll, and list the choices.
            (None, Rolls::Virtual) => play.roll().unwrap_or_else(|| play.cup.next(&play.round, 1)),
        };
        play.under_opening(step).map_or(Ok(entry(context, step, by)), Err)
    }

    /// When the turn timer runs out for the seat in turn, if it is running.
    pub fn deadline(&self) -> Option<u64> {
        let play = self.in_play().filter(|play| play.round.notes().rolls == Rolls::Virtual)?;
        let seconds = self.room.options.timer;
        (seconds > 0).then(|| play.since + 1000 * u64::from(seconds))
    }

    /// What the table will next do by itself, and when.
    pub fn due(&self, context: &Context) -> Option<(u64, Task)> {
        let hand_over = self.room.claim.as_ref().map(|claim| (claim.due, Task::HandOver));
        self.due_move(context).into_iter().chain(hand_over).min_by_key(|(at, _)| *at)
    }

    fn due_move(&self, context: &Context) -> Option<(u64, Task)> {
        let play = self.in_play().filter(|play| play.round.moves().len() < context.max_moves)?;
        let position = play.round.position();
        let (seat, rolling) = (position.next().seat()?, matches!(position.next(), Next::Roll { .. }));
        let (sitter, last) = (self.sitter(seat)?, play.story.last());
        let mid_turn = last.is_some_and(|beat| beat.seat == Some(seat)) && !position.starts_turn();
        // The end of a bout takes longer to read, and after a choice no dice are tumbling.
        let settled = last.is_some_and(|beat| {
            beat.events.iter().any(|event| matches!(event, Event::Loaded { .. } | Event::Gave { .. }))
        });
        let halves = if settled {
            5
        } else if mid_turn && rolling {
            1
        } else {
            2
        };
        let soon = play.since + context.pace * halves / 2;
        match sitter.bot {
            Some(bot) => {
                Some((soon, Task::Move(Mover::Bot, bot.check(position.rules().game()).unwrap_or(Bot::Casual))))
            }
            None if sitter.auto && rolling && play.round.notes().rolls == Rolls::Virtual => {
                Some((soon, Task::Move(Mover::Bot, Bot::Casual)))
            }
            // Once the timer has run out, it plays the rest of the turn without waiting again.
            None if mid_turn && last.is_some_and(|beat| beat.by == Mover::Timer) => {
                Some((soon, Task::Move(Mover::Timer, Bot::Casual)))
            }
            None => Some((self.deadline()?, Task::Move(Mover::Timer, Bot::Casual))),
        }
    }

    /// Does what is [`due`](Table::due), asking `choose` for a bot's choice. Bots roll virtual dice at any table.
    pub fn perform(
        &self,
        task: Task,
        context: &Context,
        choose: impl FnOnce(Bot, &Position) -> Option<Move>,
    ) -> Result<(Entry, Table), Refusal> {
        self.after(match task {
            Task::Move(by, bot) => {
                let play = self.in_play().ok_or(Refusal::NoRound)?;
                entry(context, play.roll().or_else(|| choose(bot, play.round.position())).ok_or(Refusal::NoRound)?, by)
            }
            Task::HandOver => {
                let host = self.room.claim.as_ref().map_or(&self.room.host, |claim| &claim.device).clone();
                Entry::new(context, Some(Room { host, claim: None, ..Room::clone(&self.room) }), None)
            }
        })
    }
}

/// A move is stored without names, so that it still reads after a rename.
fn entry(context: &Context, step: Move, by: Mover) -> Entry {
    Entry::new(context, None, Some(Step::Move { text: step.to_string(), by }))
}
