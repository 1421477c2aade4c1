//! One game, from its setup to its end.

mod following;
mod results;

use crate::{
    Error, ErrorKind, Event, Move, Name, Notes, Position, Reason, Rolls, Seat, Setup, name,
    notation, position::Wording,
};

/// A setup and the moves made since. Everything else about a round follows from those.
///
/// ```
/// # use dicecup_rules::{Round, Setup};
/// let mut round = Round::new(Setup::new("blitz", [("players", "Ann, Bob"), ("first", "Ann")])?);
/// round.play(round.read_move("Ann: 650")?)?;
/// assert_eq!(round.position().holdings(), [650, 0]);
///
/// round.undo();
/// assert_eq!(round.position().holdings(), [0, 0]);
/// # Ok::<(), dicecup_rules::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    setup: Setup,
    notes: Notes,
    moves: Vec<Move>,
    /// Where `moves` lead from the setup.
    position: Position,
}

impl Round {
    /// A round of `setup` with no moves yet.
    pub fn new(setup: Setup) -> Round {
        Round {
            position: setup.position().clone(),
            setup,
            notes: Notes::default(),
            moves: Vec::new(),
        }
    }

    /// How it was set up.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The players, by seat.
    pub fn players(&self) -> &[Name] {
        self.setup.players()
    }

    /// What its header says beside the rules.
    pub fn notes(&self) -> &Notes {
        &self.notes
    }

    /// What its header says beside the rules, to be changed.
    pub fn notes_mut(&mut self) -> &mut Notes {
        &mut self.notes
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Where it stands.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Reads `text` as one move of a game file, checking its `Name:` if it has one. The move may
    /// still be illegal.
    pub fn read_move(&self, text: &str) -> Result<Move, Error> {
        let Some((typed_name, text)) = text.split_once(':') else {
            return notation::read_move(text, &self.position, self.players());
        };
        let mover = name::require_seat(self.players(), typed_name, ErrorKind::Move)?;
        let read = notation::read_move(text, &self.position, self.players());

        // Anybody may make a move for the whole table. Otherwise a wrong name is the first thing to
        // say, even if the move does not read.
        let is_for_table = matches!(read, Ok(read) if read.is_for_table());
        if let Some(due) = self.position.next().seat()
            && due != mover
            && !is_for_table
        {
            let reason = Reason::OutOfTurn {
                due: self.seat_name(due),
                mover: self.seat_name(mover),
            };
            return Err(Error::new(ErrorKind::Move, reason));
        }
        read
    }

    /// `any_move` as a game file writes it, without the `Name:`.
    pub fn write_move(&self, any_move: Move) -> String {
        match any_move {
            Move::Take(seat) => format!("take {}", self.seat_name(seat)),
            Move::Adjust(seat, points) => format!("adjust {} {points:+}", self.seat_name(seat)),
            _ => any_move.to_string(),
        }
    }

    /// Makes `next_move` and tells what happened. An illegal move changes nothing.
    pub fn play(&mut self, next_move: Move) -> Result<Vec<Event>, Error> {
        let legal_move = self.position.check(next_move, self)?;
        if legal_move.is_on_paper() && self.notes.rolls == Rolls::Virtual {
            return Err(Error::new(ErrorKind::Move, Reason::TotalNeedsRealDice));
        }
        if matches!(legal_move, Move::Places(_)) && self.notes.rolls == Rolls::Virtual {
            return Err(Error::new(ErrorKind::Move, Reason::PlacesNeedRealDice));
        }
        Ok(self.play_legal(legal_move))
    }

    /// Refuses [notes](Round::notes) that do not go with the rules. A round without a referee is
    /// for real dice and people only.
    pub fn check_notes(&self) -> Result<(), Error> {
        let rules = self.setup.rules();
        rules.check_rolls(self.notes.rolls)?;
        if !self.notes.bots.is_empty() {
            rules.check_bots_can_play()?;
        }
        Ok(())
    }

    /// Abandons the round, unless it is over.
    pub(crate) fn abandon_if_in_play(&mut self) {
        if self.position.ending().is_none() {
            self.play_legal(Move::Abandon);
        }
    }

    fn play_legal(&mut self, legal_move: Move) -> Vec<Event> {
        let mut events = Vec::new();
        self.position.play_unchecked(legal_move, &mut events);
        self.moves.push(legal_move);
        events
    }

    /// Takes back the last move and returns it, if there is one.
    pub fn undo(&mut self) -> Option<Move> {
        let last = self.moves.pop()?;
        // A move cannot be reversed, so the others are played again from the start.
        self.position = self.setup.position().clone();
        let mut events = Vec::new();
        for &played in &self.moves {
            events.clear();
            self.position.play_unchecked(played, &mut events);
        }
        Some(last)
    }

    /// Each move in order, with the position before it and what it brought about.
    pub fn history(&self) -> impl Iterator<Item = (Position, Move, Vec<Event>)> {
        let start = self.setup.position().clone();
        self.moves.iter().scan(start, |position, &played| {
            let before = position.clone();
            let mut events = Vec::new();
            position.play_unchecked(played, &mut events);
            Some((before, played, events))
        })
    }

    /// Renames the player `from` as `to`. A name that is not at the table changes nothing, and one
    /// that is taken is refused.
    pub fn rename(&mut self, from: &Name, to: &Name) -> Result<(), Error> {
        self.rename_all([(from, to)])
    }

    /// Renames several players at once, each from the first name of a pair in `renames` to the
    /// second, so that two can swap names. Nothing changes if two would have the same name.
    pub fn rename_all<'a>(
        &mut self,
        renames: impl IntoIterator<Item = (&'a Name, &'a Name)>,
    ) -> Result<(), Error> {
        let mut players = self.players().to_vec();
        for (from, to) in renames {
            if let Some(index) = self.players().iter().position(|name| name == from) {
                players[index] = to.clone();
            }
        }
        self.setup = self.setup.with_players(players)?;
        Ok(())
    }
}

impl Wording for Round {
    fn seat_name(&self, seat: Seat) -> String {
        match self.players().get(seat.index()) {
            Some(name) => name.to_string(),
            // An illegal move can name a seat that the table does not have.
            None => seat.to_string(),
        }
    }

    fn move_text(&self, choice: Move) -> String {
        self.write_move(choice)
    }
}
