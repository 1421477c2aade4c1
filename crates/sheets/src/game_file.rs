//! Game files, which people bring in the same way as sheets.

use std::collections::BTreeMap;

use dicecup_rules::{Error, Name, Reason, Record, Round};

use crate::{Choices, Game, GameId, Line, Part, Player, Problem, Reading, cells};

/// What kind of file some bytes are.
#[derive(Clone, Debug)]
pub enum FileKind {
    /// A workbook.
    Workbook,
    /// Text that starts with a game file's header. It is that file, or has a mistake.
    GameFile(Result<Record, Error>),
    /// Other text, which may be a sheet. If it is none, this error may say why it is no game file.
    Text(Option<Error>),
}

impl FileKind {
    /// The kind of the file with these `bytes`.
    pub fn of(bytes: &[u8]) -> FileKind {
        if cells::is_workbook(bytes) {
            return FileKind::Workbook;
        }
        match Record::from_bytes_partly(bytes) {
            Ok((record, None)) => FileKind::GameFile(Ok(record)),
            Ok((_, Some(error))) => FileKind::GameFile(Err(error)),
            Err(error) => match error.reason() {
                Reason::NoHeader => FileKind::Text(None),
                // A sheet's title may look like a key of a header, as `Game 1` does.
                Reason::NoEqualsSign { .. } | Reason::HeaderWithoutGame => {
                    FileKind::Text(Some(error))
                }
                _ => FileKind::GameFile(Err(error)),
            },
        }
    }
}

impl Reading {
    /// The rounds of a game file's `record`, as games without cells. The third has the id `1:A3`.
    ///
    /// Of the `choices`, the dates, the names and the games that are left out apply. The file says
    /// the rest itself, and that includes whether a round has ended.
    pub fn of_record(record: Record, choices: &Choices) -> Reading {
        let mut games = Vec::new();
        for (row, round) in (1..).zip(record.into_rounds()) {
            let id = GameId {
                tab: 1,
                row,
                column: 1,
            };
            games.push(game_of(round, id, choices));
        }
        let tabs = Vec::new();
        Reading { tabs, games }
    }
}

fn game_of(mut round: Round, id: GameId, choices: &Choices) -> Game {
    let chosen_date = choices.date_of.get(&id).copied();
    let date = chosen_date.or(round.notes().date).or(choices.date);
    round.notes_mut().date = date;

    let written = round.players().to_vec();
    let person = |name: &Name| choices.said_to_be(name).unwrap_or(name).clone();
    let people: Vec<Name> = written.iter().map(person).collect();
    let is_for_points = round.setup().game().is_for_points();
    let scores = round.position().scores();
    let places = round.places();
    let mut players = Vec::new();
    for (index, name) in people.iter().enumerate() {
        players.push(Player {
            written: written[index].to_string(),
            name: Some(name.clone()),
            line: Line::Column(index + 1),
            total: is_for_points.then_some(scores[index]),
            place: places.as_ref().map(|places| places[index]),
        });
    }

    let renamed = round.rename_all(written.iter().zip(&people));
    Game {
        id,
        date,
        players,
        holds: None,
        roles: BTreeMap::new(),
        notes: Vec::new(),
        round: renamed.map(|()| round).map_err(Problem::from),
        result_id: None,
        is_left_out: choices.left_out.contains(&Part::Game(id)),
    }
}
