//! Who may make which move.

use dicecup_rules::{Move, Rolls, Seat};

use crate::Mover;
use crate::{
    Change, Context, Correction, Device, Entry, NewMove, Refusal, Table, TableRound,
    commands::refusal::require, stored::Action,
};

impl Table {
    /// In whose name `device` would move for `seat`.
    pub fn mover(&self, device: &Device, seat: Seat) -> Result<Mover, Refusal> {
        if self
            .player_at(seat)
            .is_some_and(|sitter| sitter.is_held_by(Some(device)))
        {
            return Ok(Mover::Player);
        }
        let name = self
            .play
            .as_ref()
            .and_then(|play| play.round.players().get(seat.index()))
            .ok_or(Refusal::NoSuchSeat)?;
        require(self.room.host == *device, Refusal::NotYours(name.clone())).map(|()| Mover::Host)
    }

    /// In whose name `device` would take the last move back.
    pub fn undoer(&self, device: &Device) -> Result<Mover, Refusal> {
        let play = self
            .play
            .as_ref()
            .filter(|play| play.can_undo())
            .ok_or(Refusal::NothingToUndo)?;
        self.author(device, play.last_author())
    }

    /// In whose name `device` would act for a seat, or without one for the table.
    fn author(&self, device: &Device, seat: Option<Seat>) -> Result<Mover, Refusal> {
        match seat {
            Some(seat) => self.mover(device, seat),
            None => require(self.room.host == *device, Refusal::HostOnly).map(|()| Mover::Host),
        }
    }

    /// The latest round, unless it has changed since `version`.
    fn as_seen_at(&self, version: u64) -> Result<&TableRound, Refusal> {
        let play = self.play.as_ref().ok_or(Refusal::NoRound)?;
        require(
            (play.changed..=self.version).contains(&version),
            Refusal::RoundChanged,
        )
        .map(|()| play)
    }

    pub(crate) fn decide_correction(
        &self,
        device: &Device,
        &Correction {
            version,
            number,
            ref text,
        }: &Correction,
        context: &Context,
    ) -> Result<Change, Refusal> {
        let play = self.as_seen_at(version)?;
        let ((seat, old), new) = (
            play.correctable(number)?,
            play.read_correction(number, text)?,
        );
        let by = self.author(
            device,
            Some(seat).filter(|_| !old.is_for_table() && !new.is_some_and(Move::is_for_table)),
        )?;
        let text = new.map_or("none".into(), |new| new.to_string());
        self.after(Entry::new(
            context,
            None,
            Some(Action::Correct { number, text, by }),
        ))
    }

    pub(crate) fn decide_move(
        &self,
        device: &Device,
        NewMove { version, text }: &NewMove,
        context: &Context,
    ) -> Result<Change, Refusal> {
        let play = self.as_seen_at(*version)?;
        let is = |word: &str| text.trim().eq_ignore_ascii_case(word);
        if is("undo") {
            return self.after(Entry::new(
                context,
                None,
                Some(Action::Undo {
                    by: self.undoer(device)?,
                }),
            ));
        }
        // With any dice in place of the word, the rules check a `Name:` before it.
        let named_roll = text
            .rsplit_once(':')
            .filter(|(_, word)| word.trim().eq_ignore_ascii_case("roll"));
        named_roll
            .map(|(name, _)| play.round.read_move(&format!("{name}: 1")))
            .transpose()?;
        let typed = (!is("roll") && named_roll.is_none()).then(|| play.round.read_move(text));
        if typed == Some(Ok(Move::Abandon)) {
            return self.make(Move::Abandon, self.author(device, None)?, context);
        }
        let seat = play
            .round
            .position()
            .next()
            .seat()
            .ok_or(Refusal::NoRound)?;
        let by = self.author(
            device,
            Some(seat).filter(|_| !matches!(typed, Some(Ok(input)) if input.is_for_table())),
        )?;
        require(
            play.round.moves().len() < context.max_moves,
            Refusal::TooManyMoves(context.max_moves),
        )?;
        let input = match (typed.transpose()?, play.round.notes().rolls) {
            (Some(Move::Roll(_)), Rolls::Virtual) => return Err(Refusal::VirtualDice),
            (Some(input), _) => input,
            (None, Rolls::Real) => return Err(Refusal::RealDice),
            (None, Rolls::Virtual) => play.roll(),
        };
        self.make(input, by, context)
    }

    /// When the turn timer runs out for the seat in turn, if it is running.
    pub fn deadline(&self) -> Option<u64> {
        let play = self
            .in_play()
            .filter(|play| play.round.notes().rolls == Rolls::Virtual)?;
        let seconds = self.room.options.timer;
        (seconds > 0).then(|| play.since + 1000 * u64::from(seconds))
    }

    /// Makes a move in the name of `by`, who has been found to have the right.
    pub fn make(&self, input: Move, by: Mover, context: &Context) -> Result<Change, Refusal> {
        // A move is stored without names, so that it still reads after a rename.
        self.after(Entry::new(
            context,
            None,
            Some(Action::Move {
                text: input.to_string(),
                by,
            }),
        ))
    }
}
