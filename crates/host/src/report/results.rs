//! A record book as the API gives it.

use dicecup_rules::{Bot, Date, Name};
use dicecup_table::{
    PlayedBy,
    records::{Book, Id, NamedLine, NamedOutcome, Source, State},
};
use serde::Serialize;
use utoipa::ToSchema;

/// Every round of a record book, and who has been joined to whom.
#[derive(Serialize, ToSchema)]
#[schema(as = Book)]
pub struct BookReport<'a> {
    /// In the order in which the book got them.
    results: Vec<ResultReport<'a>>,
    /// The latest first.
    merges: Vec<JoinReport>,
}

/// One round in a record book.
#[derive(Serialize, ToSchema)]
#[schema(as = BookResult)]
pub struct ResultReport<'a> {
    /// It is the same on every device.
    #[schema(value_type = String)]
    id: Id,
    /// It changes with every edit.
    #[schema(value_type = String)]
    edit: Id,
    /// Its number at this table; null for a past game.
    number: Option<u32>,
    /// `finished`, `abandoned` or `unfinished`. Only a finished round has a result.
    state: &'static str,
    /// Whether it is a past game, which counts in the standings alone.
    past: bool,
    taken_out: bool,
    corrected: bool,
    /// The `id` of the result that counts in its place, if the book has its game more than once.
    #[schema(value_type = Option<String>)]
    double_of: Option<Id>,
    #[schema(value_type = Option<String>, format = Date)]
    date: Option<Date>,
    /// The game or preset.
    game: &'a str,
    /// By seat.
    players: Vec<LineReport<'a>>,
}

/// One player's part in a round.
#[derive(Serialize, ToSchema)]
#[schema(as = BookLine)]
struct LineReport<'a> {
    #[schema(value_type = String)]
    name: &'a Name,
    /// From 1; null in a round without a result.
    place: Option<usize>,
    score: Option<i64>,
    /// Chips gained.
    net: Option<i64>,
    /// The bot that made all the moves, so that the round does not count for the person.
    #[schema(value_type = Option<String>)]
    bot: Option<Bot>,
    /// The bot that made some of them.
    #[schema(value_type = Option<String>)]
    stand_in: Option<Bot>,
}

/// Somebody whose results count as another person's.
#[derive(Serialize, ToSchema)]
#[schema(as = Merge)]
struct JoinReport {
    /// What undoes it.
    #[schema(value_type = String)]
    id: Id,
    #[schema(value_type = String)]
    from: Name,
    #[schema(value_type = String)]
    to: Name,
}

impl BookReport<'_> {
    /// The report of `book`.
    pub fn new(book: &Book) -> BookReport<'_> {
        let mut merges = Vec::new();
        for join in book.joins() {
            merges.push(JoinReport {
                id: join.id,
                from: join.from,
                to: join.to,
            });
        }
        BookReport {
            results: book.listed().iter().map(ResultReport::new).collect(),
            merges,
        }
    }
}

impl ResultReport<'_> {
    /// The report of the round `named`.
    pub fn new(named: &NamedOutcome) -> ResultReport<'_> {
        let outcome = &named.outcome;
        ResultReport {
            id: outcome.id,
            edit: outcome.edit_id(),
            number: outcome.number,
            state: match outcome.state {
                State::Finished => "finished",
                State::Abandoned => "abandoned",
                State::Unfinished | State::Reopened => "unfinished",
            },
            past: outcome.source() == Source::Past,
            taken_out: outcome.taken_out,
            corrected: outcome.is_corrected(),
            double_of: named.double_of,
            date: outcome.date,
            game: &outcome.game,
            players: named.lines().map(LineReport::new).collect(),
        }
    }
}

impl LineReport<'_> {
    fn new(part: NamedLine<'_>) -> LineReport<'_> {
        let mut report = LineReport {
            name: part.name,
            place: Some(part.line.place).filter(|&place| place > 0),
            score: part.line.score,
            net: part.net,
            bot: None,
            stand_in: None,
        };
        match part.line.played_by {
            PlayedBy::Person => {}
            PlayedBy::PersonAndBot(bot) => report.stand_in = Some(bot),
            PlayedBy::Bot(bot) => report.bot = Some(bot),
        }
        report
    }
}
