//! Games that somebody brings from elsewhere, as a game file or a score sheet.

use std::collections::HashSet;

use dicecup_pages::Query;
use dicecup_rules::{Record, RulesFile};
use dicecup_sheets::{Choices, FileKind, GameId, Reading};
use dicecup_table::{Refusal, Table, records::PastGame};
use dicecup_words::{Medium, Words, say};

use crate::Problem;

/// Why an upload was refused.
#[derive(Clone, Debug)]
pub struct SheetFault {
    problem: dicecup_sheets::Problem,
    /// The game that it is about, unless it is about the whole file.
    game: Option<GameId>,
    /// Whether the file has other games, so that this one can be left out.
    is_among_others: bool,
}

impl SheetFault {
    /// The stable name by which programs tell the kinds apart.
    pub(crate) fn code(&self) -> &'static str {
        use dicecup_sheets::{Problem as Kind, Question};
        match &self.problem {
            Kind::Question(
                Question::TurnsOrRunning { .. } | Question::TurnsOrGames | Question::PlacesOrScores,
            ) => "which-totals",
            Kind::Question(_) => "unclear-sheet",
            Kind::BadChoice { .. } | Kind::NeedsPoints { .. } => "bad-setting",
            Kind::Rules { line: None, error } => Refusal::from(error.clone()).code(),
            _ => "bad-file",
        }
    }

    /// Its sentences. A program is also told each pair for its query that gets past it.
    pub(crate) fn say(&self, words: Words, medium: Medium) -> String {
        let reason = words.sheet_problem(&self.problem, medium);
        let Some(game) = self.game else {
            return reason;
        };
        let mut text = if self.is_among_others {
            let id = game.to_string();
            say!(words, "import-in-game", id = id, reason = reason).into()
        } else {
            reason
        };

        let mut pairs = Vec::from_iter(self.problem.cell().map(|cell| format!("cell.{cell}=…")));
        for answer in self.problem.answers() {
            let (key, value) = answer.pair(game);
            pairs.push(format!("{key}={value}"));
        }
        if self.is_among_others {
            pairs.push(format!("leave-out={game}"));
        }
        if medium == Medium::Program && !pairs.is_empty() {
            text.push(' ');
            text += &say!(words, "import-add-to-query", pairs = words.either(pairs));
        }
        text
    }
}

impl From<dicecup_sheets::Problem> for Problem {
    fn from(problem: dicecup_sheets::Problem) -> Problem {
        Problem::Sheet(Box::new(SheetFault {
            problem,
            game: None,
            is_among_others: false,
        }))
    }
}

/// An upload of past games to a table's book.
pub(crate) struct PastUpload {
    pub choices: Choices,
    pub reading: Reading,
    /// Whether every game is another than any in the book, however much they look alike.
    are_all_others: bool,
    /// The single games of which that is said.
    others: HashSet<GameId>,
}

impl PastUpload {
    /// Reads the `bytes` that were sent to `table` with this `query`.
    pub fn read(bytes: &[u8], query: &Query, table: &Table) -> Result<PastUpload, Problem> {
        let mut are_all_others = false;
        let mut others = HashSet::new();
        for (_, value) in query.pairs().filter(|(key, _)| *key == "again") {
            if let Ok(for_all) = value.parse() {
                are_all_others = for_all;
                continue;
            }
            let invalid = || Problem::Invalid("again must be true, false or a game's id".into());
            others.insert(GameId::parse(value).ok_or_else(invalid)?);
        }

        let mut choices = query.sheet_choices(Some(&table.room.plan))?;
        // Nobody plays on in a past game.
        choices.ends_last = true;
        Ok(PastUpload {
            reading: read(bytes, FileKind::of(bytes), &choices)?,
            choices,
            are_all_others,
            others,
        })
    }

    /// Its games that are wanted and could be read.
    pub fn games(&self) -> Vec<PastGame<'_>> {
        let mut games = Vec::new();
        for game in self.reading.wanted_games() {
            if let Ok(round) = &game.round {
                games.push(PastGame {
                    round,
                    result_id: game.result_id.as_deref(),
                    again: self.are_all_others || self.others.contains(&game.id),
                });
            }
        }
        games
    }
}

/// The house rules in the file with these `bytes`, if it is a game file without players.
pub(crate) fn rules_file(bytes: &[u8]) -> Result<Option<RulesFile>, Problem> {
    if !matches!(FileKind::of(bytes), FileKind::GameFile(_)) {
        return Ok(None);
    }
    Ok(RulesFile::from_bytes(bytes)?)
}

/// Reads the `bytes` of a score sheet or a game file, whose last round is to be played on.
pub(crate) fn read_for_new_table(bytes: &[u8], choices: &Choices) -> Result<Reading, Problem> {
    let kind = match FileKind::of(bytes) {
        FileKind::GameFile(_) => FileKind::GameFile(Table::read_game_file(bytes)),
        sheet => sheet,
    };
    read(bytes, kind, choices)
}

/// Reads the `bytes` of a file of this `kind`. A sheet without any game is refused, unless the
/// `choices` may have taken its games away.
fn read(bytes: &[u8], kind: FileKind, choices: &Choices) -> Result<Reading, Problem> {
    let game_file_error = match kind {
        FileKind::GameFile(record) => return Ok(Reading::of_record(record?, choices)),
        FileKind::Text(error) => error,
        FileKind::Workbook => None,
    };
    let reading = dicecup_sheets::read(bytes, choices)?;
    if reading.games.is_empty() && choices.left_out.is_empty() {
        return Err(match game_file_error {
            Some(error) => error.into(),
            None => dicecup_sheets::Problem::NoSheet.into(),
        });
    }
    Ok(reading)
}

/// Refuses a `reading` in which anything would be dropped that the `choices` do not leave out.
pub(crate) fn check(reading: &Reading, choices: &Choices) -> Result<(), Problem> {
    if let Some(problem) = reading.problem(choices) {
        return Err(problem.into());
    }
    for game in reading.wanted_games() {
        if let Err(problem) = &game.round {
            return Err(Problem::Sheet(Box::new(SheetFault {
                problem: problem.clone(),
                game: Some(game.id),
                is_among_others: reading.games.len() > 1,
            })));
        }
    }
    Ok(())
}

/// The record of the games of `reading` that are wanted and could be read, if there are any.
pub(crate) fn into_record(reading: Reading) -> Option<Record> {
    let wanted = reading.games.into_iter().filter(|game| !game.is_left_out);
    let mut rounds = wanted.filter_map(|game| game.round.ok());
    let mut record = Record::new(rounds.next()?);
    for round in rounds {
        record.push(round);
    }
    Some(record)
}
