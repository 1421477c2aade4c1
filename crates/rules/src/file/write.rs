//! Writing a game file in its one clean form.

use std::fmt;

use super::{FORMAT, Record};
use crate::Round;

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "format = {FORMAT}")?;
        let mut previous = None;
        for round in &self.rounds {
            writeln!(f)?;
            write_header(f, round, previous)?;
            if !round.moves().is_empty() {
                writeln!(f)?;
                write_moves(f, round)?;
            }
            previous = Some(round);
        }
        Ok(())
    }
}

/// Writes the header of `round`. It states every house rule, so that it means the same whatever the
/// defaults and the rules of the `previous` round are.
fn write_header(f: &mut fmt::Formatter, round: &Round, previous: Option<&Round>) -> fmt::Result {
    writeln!(f, "game = {}", round.setup().name())?;
    let notes = round
        .notes()
        .settings(round.players(), previous.map(Round::notes));
    for (key, value) in round.setup().settings().chain(notes) {
        writeln!(f, "{key} = {value}")?;
    }
    Ok(())
}

fn write_moves(f: &mut fmt::Formatter, round: &Round) -> fmt::Result {
    for (before, played, _events) in round.history() {
        if let Some(seat) = before.next().seat()
            && !played.is_for_table()
        {
            write!(f, "{}: ", round.players()[seat.index()])?;
        }
        writeln!(f, "{}", round.write_move(played))?;
    }
    Ok(())
}
