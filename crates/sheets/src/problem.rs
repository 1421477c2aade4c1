//! What stands in the way of a file or a game.

use dicecup_rules::{Date, Error, Game, Name};

use crate::{CellId, DateOrder, GameId, Holds, Limit, Line, Names, Part};

/// Why a file or a game cannot be read as it is. `dicecup-words` makes a sentence of it.
///
/// A `text`, `player` or `heading` is what a cell says, cut short and without control characters.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant's sentence names its fields")]
pub enum Problem {
    /// There are two readings, and they give different results.
    Question(Question),
    /// The choice of `key` cannot be `text`.
    BadChoice {
        key: String,
        text: String,
        examples: Vec<&'static str>,
    },
    /// The file is past a limit.
    TooLarge(Limit),
    /// It starts as a workbook does, but is damaged, has a password or is another kind of file.
    Unreadable,
    /// A quote in `line` is not closed, and so takes in the rows after it.
    OpenQuote { line: Line },
    /// No tab has names and scores.
    NoSheet,
    /// `game` is not played for points.
    NeedsPoints { game: Game },
    /// `players` has a `name` that the file has not.
    NoSuchPlayer { name: Name },
    /// A choice corrects the cell `id`, whose row or column is empty.
    NoSuchCell { id: CellId },
    /// The rules give this `error`, for what stands in `line` or for a choice.
    Rules { line: Option<Line>, error: Error },
    /// The `cell` of `player` in `line` says `text`.
    NotAScore {
        line: Line,
        player: String,
        text: String,
        cell: Option<CellId>,
    },
    /// `line` is to have places, and its cells are none.
    NotPlaces { line: Line },
    /// A score in `line`, `text`, is in `other`, which has no name.
    NoName {
        line: Line,
        other: Line,
        text: String,
    },
    /// `line` gives `player` a `total` that is not their `score`.
    WrongTotal {
        line: Line,
        player: String,
        total: i64,
        score: i64,
    },
    /// `other` adds up the players' cells, but in `line` has a `total` that is not their `sum`.
    WrongSum {
        line: Line,
        other: Line,
        total: i64,
        sum: i64,
    },
    /// `line` has scores, and comes after the totals.
    AfterTotals { line: Line },
    /// A second game seems to stand beside the first, from `line` on.
    SideBySide { line: Line },
}

impl Problem {
    /// The choices that would each get past it, without a change to the file.
    pub fn answers(&self) -> Vec<Answer> {
        match *self {
            Problem::Question(ref question) => question.answers(),
            Problem::NotAScore { line, .. }
            | Problem::NotPlaces { line }
            | Problem::WrongTotal { line, .. }
            | Problem::NoName { other: line, .. }
            | Problem::WrongSum { other: line, .. } => vec![Answer::LeaveOut(line)],
            Problem::AfterTotals { line } => vec![
                Answer::NewGame(line),
                Answer::Take(line),
                Answer::LeaveOut(line),
            ],
            Problem::SideBySide { line } => vec![Answer::Take(line)],
            _ => Vec::new(),
        }
    }

    /// The cell that would get past it with another text, which the choice `cell.…` gives.
    pub fn cell(&self) -> Option<CellId> {
        match *self {
            Problem::NotAScore { cell, .. }
            | Problem::Question(Question::WinnerHasNoScore { cell, .. }) => cell,
            _ => None,
        }
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Problem {
        Problem::Rules { line: None, error }
    }
}

impl From<Question> for Problem {
    fn from(question: Question) -> Problem {
        Problem::Question(question)
    }
}

/// What only a person can tell.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant's sentence names its fields")]
pub enum Question {
    /// Are the cells turns or running totals? Each reading gives these totals, by seat.
    TurnsOrRunning {
        as_turns: Vec<i64>,
        as_running: Vec<i64>,
    },
    /// Is each row a turn, or a whole game?
    TurnsOrGames,
    /// Are the small numbers in each row places, or points?
    PlacesOrScores,
    /// `line` marks only its winner. Did all the others play?
    DidAllPlay { line: Line },
    /// In `line` the others have scores, and the `cell` of `player` only says that they won. What
    /// is their score, or are only the places to be kept?
    WinnerHasNoScore {
        line: Line,
        player: String,
        cell: Option<CellId>,
    },
    /// Does another game start with `line`, or does the same go on after a subtotal?
    NewGame { line: Line },
    /// Does `line` count, or is it something like a total?
    Counts { line: Line },
    /// Is `line`, under `heading`, a player's?
    IsPlayer { line: Line, heading: String },
    /// Are the names across the top or down the side?
    WhereAreNames,
    /// Which day is `text`?
    WhichDay {
        text: String,
        day_first: Date,
        month_first: Date,
    },
}

/// One answer to a [`Question`], or a way round another [`Problem`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The cells hold this.
    Holds(Holds),
    /// The names stand there.
    Names(Names),
    /// Dates are written so.
    Dates(DateOrder),
    /// This is a turn, a game or a player.
    Take(Line),
    /// Another game starts with this.
    NewGame(Line),
    /// This is a turn of the game before it.
    SameGame(Line),
    /// This is to be left out.
    LeaveOut(Line),
}

impl Question {
    fn answers(&self) -> Vec<Answer> {
        match *self {
            Question::TurnsOrRunning { .. } => {
                vec![Answer::Holds(Holds::Turns), Answer::Holds(Holds::Running)]
            }
            Question::TurnsOrGames => {
                let all = [Holds::Finals, Holds::Turns, Holds::Running];
                all.map(Answer::Holds).to_vec()
            }
            Question::PlacesOrScores => {
                let all = [Holds::Places, Holds::Finals, Holds::Turns];
                all.map(Answer::Holds).to_vec()
            }
            Question::DidAllPlay { line } | Question::WinnerHasNoScore { line, .. } => {
                vec![Answer::Holds(Holds::Places), Answer::LeaveOut(line)]
            }
            Question::NewGame { line } => vec![Answer::NewGame(line), Answer::SameGame(line)],
            Question::Counts { line } | Question::IsPlayer { line, .. } => {
                vec![Answer::Take(line), Answer::LeaveOut(line)]
            }
            Question::WhereAreNames => vec![Answer::Names(Names::Top), Answer::Names(Names::Side)],
            Question::WhichDay { .. } => {
                let both = [DateOrder::DayFirst, DateOrder::MonthFirst];
                both.map(Answer::Dates).to_vec()
            }
        }
    }
}

impl Answer {
    /// The key and the value that give this answer for the `game`, when they are added to the
    /// [choices](crate::Choices::from_pairs). What the cells hold is said of all games at once.
    pub fn pair(self, game: GameId) -> (&'static str, String) {
        match self {
            Answer::Holds(holds) => ("totals", holds.word().to_owned()),
            Answer::Names(names) => ("names", names.word().to_owned()),
            Answer::Dates(order) => ("dates", order.word().to_owned()),
            Answer::Take(line) | Answer::SameGame(line) => {
                ("take", Part::of_game(game, line).to_string())
            }
            Answer::NewGame(line) => ("new-game", Part::of_game(game, line).to_string()),
            Answer::LeaveOut(line) => ("leave-out", Part::of_game(game, line).to_string()),
        }
    }
}
