//! What the host can do to the record book.

use dicecup_rules::{Name, Record, Round};

use crate::{Refusal, Room, commands::refusal::require, stored::Action};

pub(crate) fn past(rounds: &[Round]) -> Option<Action> {
    let (first, others) = rounds.split_first()?;
    let mut record = Record::new(first.clone());
    others.iter().for_each(|round| record.push(round.clone()));
    Some(Action::Past {
        file: record.to_string(),
    })
}

/// Gives `to` the seat, the results and the debts of `from`.
pub(crate) fn merge(room: &mut Room, from: &Name, to: &Name) -> Result<Action, Refusal> {
    require(
        room.named(from).and(room.named(to)).is_none(),
        Refusal::TwoPeople(from.clone(), to.clone()),
    )?;
    room.departed.retain(|(_, name)| {
        name != from && (name != to || !room.seats.iter().any(|sitter| sitter.name == *from))
    });
    Ok(room.rename(from, to))
}
