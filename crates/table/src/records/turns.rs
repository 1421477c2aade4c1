//! The turns of a result. They are stored apart from it, and read only when somebody looks at them.

use std::{collections::HashMap, slice, sync::Arc};

use dicecup_rules::{Move, Round};

use super::{Id, TurnsNote};
use crate::{Damage, Recap, stored, table::Fault};

/// The least that a move counts for in the size of a book, in bytes. This bounds how many moves a
/// book can have, and so the memory that reading its game file takes.
const LEAST_MOVE_BYTES: usize = 15;

/// Some turns, by their keys.
pub type TurnsByKey = HashMap<Id, Arc<Turns>>;

/// A round's setup and moves, as they are stored.
#[derive(Clone, Debug, PartialEq)]
pub struct Turns {
    /// What they are stored under. It is a hash of the text, so they never change.
    pub key: Id,
    /// A game file in the one strict form in which tables store rounds.
    pub text: String,
}

impl Turns {
    pub(crate) fn of(round: &Round) -> Turns {
        let text = stored::write_rounds(slice::from_ref(round));
        Turns {
            key: Id::of(&text),
            text,
        }
    }

    /// Whether their text is still the one that their key was made from.
    pub(crate) fn is_whole(&self) -> bool {
        Id::of(&self.text) == self.key
    }

    /// Plays them through. The players have the names that they had then.
    pub fn read(&self) -> Result<Round, Damage> {
        if !self.is_whole() {
            return Err(Fault::NoTurns.in_book());
        }
        stored::read_round(&self.text).map_err(|fault| fault.in_book())
    }

    /// What a result keeps of these turns, which are those of `round`.
    pub(crate) fn note(&self, round: &Round) -> TurnsNote {
        // In a copy, each line break takes two bytes.
        let bytes_in_copy = self.text.len() + self.text.lines().count();
        TurnsNote {
            key: self.key,
            bytes: bytes_in_copy.max(LEAST_MOVE_BYTES * round.moves().len()),
            digest: digest(round),
        }
    }
}

/// What two records of one game have in common, whoever wrote them down and in whatever order of
/// names. It is `None` for a round of which only the end is known.
fn digest(round: &Round) -> Option<Id> {
    let turns: Vec<&Move> = round
        .moves()
        .iter()
        .filter(|mv| !mv.is_for_table())
        .collect();
    if turns.is_empty() {
        return None;
    }
    if !round.setup().game().is_for_points() {
        let moves: String = turns.iter().map(|mv| format!("{mv};")).collect();
        return Some(Id::of(&moves));
    }

    // One record may have the dice and another only each turn's total, and people leave busts out.
    let mut columns = Vec::new();
    for cells in Recap::of(round).sheet {
        let scores = cells.iter().map(|cell| cell.mv);
        let scores = scores.filter(|mv| matches!(mv, Move::Score(_) | Move::Loss(_)));
        columns.push(scores.map(|mv| format!("{mv};")).collect::<String>());
    }
    columns.sort();
    Some(Id::of(&columns.join("\n")))
}

/// Makes `round` say that nothing vouches for the moves that it has.
pub(crate) fn mark_unchecked(round: &mut Round) {
    let move_count = round.moves().len();
    let notes = round.notes_mut();
    notes.unchecked = move_count;
    notes.commit = None;
    notes.entropy = Vec::new();
    notes.seed = None;
}

/// `round`, which is in play, as it is kept when it will not go on. Its seed is never revealed.
pub(crate) fn abandoned(round: &Round) -> Round {
    let mut round = round.clone();
    round
        .play(Move::Abandon)
        .expect("a round in play can be abandoned");
    mark_unchecked(&mut round);
    round
}
