//! The record book's events, to and from their stored form.

use serde::Deserialize;

use super::{entry::read_json, format, values::read_name};
use crate::{
    records::{BookEvent, Line, Outcome},
    table::Fault,
};

/// The events in the `json` of an entry that starts a round; `None` if it is from database 1.
pub(crate) fn book_events_of_start(json: &[u8]) -> Result<Option<Vec<BookEvent>>, Fault> {
    // The room and the game file are most of such an entry, and these two types pass over them.
    #[derive(Deserialize)]
    struct Entry {
        step: Start,
    }
    #[derive(Deserialize)]
    struct Start {
        earlier: Option<Vec<format::BookEvent>>,
    }

    let entry: Entry = read_json(json)?;
    entry.step.earlier.as_deref().map(read_events).transpose()
}

pub(super) fn write_events(events: &[BookEvent]) -> Vec<format::BookEvent> {
    events.iter().map(write_event).collect()
}

pub(super) fn read_events(events: &[format::BookEvent]) -> Result<Vec<BookEvent>, Fault> {
    events.iter().map(read_event).collect()
}

fn write_event(event: &BookEvent) -> format::BookEvent {
    match event {
        BookEvent::Finished(outcome) => format::BookEvent::Finished(write_outcome(outcome)),
        BookEvent::Renamed(from, to) => {
            format::BookEvent::Renamed(from.to_string(), to.to_string())
        }
        BookEvent::Struck(id) => format::BookEvent::Struck((*id).into()),
    }
}

fn read_event(event: &format::BookEvent) -> Result<BookEvent, Fault> {
    Ok(match event {
        format::BookEvent::Finished(outcome) => BookEvent::Finished(read_outcome(outcome)?),
        format::BookEvent::Renamed(from, to) => {
            BookEvent::Renamed(read_name(from)?, read_name(to)?)
        }
        format::BookEvent::Struck(id) => BookEvent::Struck((*id).into()),
    })
}

fn write_outcome(outcome: &Outcome) -> format::Outcome {
    format::Outcome {
        id: outcome.id.into(),
        date: outcome.date.map(|date| date.to_string()),
        game: outcome.game.clone(),
        rules: outcome.rules.clone(),
        lines: outcome.lines.iter().map(write_line).collect(),
        first: outcome.first,
        loser: outcome.loser,
        unwon: outcome.unwon,
        pot: outcome.pot,
        moves_hash: outcome.moves_hash.clone(),
    }
}

fn read_outcome(outcome: &format::Outcome) -> Result<Outcome, Fault> {
    let lines = outcome.lines.iter().map(read_line);
    Ok(Outcome {
        id: outcome.id.into(),
        date: outcome.date.as_deref().map(str::parse).transpose()?,
        game: outcome.game.clone(),
        rules: outcome.rules.clone(),
        lines: lines.collect::<Result<_, _>>()?,
        first: outcome.first,
        loser: outcome.loser,
        unwon: outcome.unwon,
        pot: outcome.pot,
        moves_hash: outcome.moves_hash.clone(),
    })
}

fn write_line(line: &Line) -> format::Line {
    format::Line {
        name: line.name.to_string(),
        place: line.place,
        net: line.net,
        score: line.score,
        best_turn: line.best_turn,
        bot: line.bot,
    }
}

fn read_line(line: &format::Line) -> Result<Line, Fault> {
    Ok(Line {
        name: read_name(&line.name)?,
        place: line.place,
        net: line.net,
        score: line.score,
        best_turn: line.best_turn,
        bot: line.bot,
    })
}
