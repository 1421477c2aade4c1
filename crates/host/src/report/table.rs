//! A table as the API gives it. It is the same for everybody, and holds no token and no
//! unrevealed seed.

use dicecup_rules::{Bot, Name};
use dicecup_table::{Code, Mover, Options, Payment, Player, Table, records::Standing};
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use utoipa::ToSchema;

use super::round::{RoundReport, RulesReport, StandingReport};

/// A table.
#[derive(Serialize, ToSchema)]
#[schema(as = Table)]
pub struct TableReport<'a> {
    code: &'a str,
    /// It rises with every change. A move names the version that it answers.
    version: u64,
    /// The round in play or last played; null before the first.
    round: Option<RoundReport<'a>>,
    /// That round's number; 0 before the first.
    round_number: u32,
    /// Who made its last move.
    moved_by: Option<Mover>,
    /// When the turn timer runs out, in milliseconds since 1970.
    deadline: Option<u64>,
    /// Everybody with a seat, clockwise. The round's `players` are those of them who did not sit
    /// out.
    #[schema(value_type = Vec<SeatReport>)]
    seats: &'a RawValue,
    #[schema(value_type = NextRound)]
    next_round: &'a RawValue,
    #[schema(value_type = Options)]
    options: &'a RawValue,
    #[schema(value_type = Vec<TallyLine>)]
    tally: &'a RawValue,
    /// The payments that would settle up.
    #[schema(value_type = Vec<Payment>)]
    debts: &'a RawValue,
    /// The latest payments that were marked as made, the oldest first.
    #[schema(value_type = Vec<Payment>)]
    settled: &'a RawValue,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Seat)]
struct SeatReport<'a> {
    /// Who it is, whatever becomes of their name, their place and their device.
    id: u32,
    #[schema(value_type = String)]
    name: &'a Name,
    /// Its seat in `round`; null for somebody who is not in it.
    round_seat: Option<usize>,
    #[schema(value_type = Option<String>)]
    bot: Option<Bot>,
    /// Whether the host's device holds it.
    host: bool,
    /// Whether the table rolls for this player.
    auto: bool,
    /// Whether the player sits out the next round.
    out: bool,
    /// Whether whoever joins under this name gets the seat.
    open: bool,
    /// The picture that stands for them.
    picture: &'a str,
}

/// What one player's rounds at the table come to.
#[derive(Serialize, ToSchema)]
struct TallyLine {
    #[serde(flatten)]
    standing: StandingReport,
    /// Whether these are the rounds that a bot played under this name.
    bot: bool,
}

impl TallyLine {
    fn new(standing: &Standing) -> TallyLine {
        TallyLine {
            standing: StandingReport {
                name: standing.name.clone(),
                played: standing.rounds as u32,
                won: standing.won as u32,
                lost: standing.lost as u32,
                net: standing.net,
            },
            bot: standing.bot,
        }
    }
}

/// What the next round will be.
#[derive(Serialize, ToSchema)]
struct NextRound<'a> {
    game: &'static str,
    preset: Option<&'static str>,
    #[schema(value_type = Object)]
    rules: RulesReport,
    first: Option<&'a str>,
    start: Option<&'a str>,
    /// The hash of its secret seed.
    commit: String,
}

/// The parts of a table's JSON that a move in mid-round leaves as they are. A caller can keep
/// them, so that a move costs only the writing of the round.
pub struct RoomJson {
    seats: Box<RawValue>,
    next_round: Box<RawValue>,
    options: Box<RawValue>,
    tally: Box<RawValue>,
    debts: Box<RawValue>,
    settled: Box<RawValue>,
}

impl TableReport<'_> {
    /// The JSON of `table`, which has this `code`, and whose `room` is written already.
    pub fn json(code: Code, table: &Table, room: &RoomJson) -> String {
        let latest = table.latest_round.as_ref();
        let last_move = latest.and_then(|latest| latest.recap.last());
        let report = TableReport {
            code: code.as_str(),
            version: table.version,
            round: latest.map(|latest| RoundReport::new(&latest.round, &latest.recap)),
            round_number: latest.map_or(0, |latest| latest.number),
            moved_by: last_move.map(|played| played.by),
            deadline: table.deadline(),
            seats: &room.seats,
            next_round: &room.next_round,
            options: &room.options,
            tally: &room.tally,
            debts: &room.debts,
            settled: &room.settled,
        };
        serde_json::to_string(&report).expect("a report has only strings as keys")
    }
}

impl RoomJson {
    /// Writes those parts of `table`.
    pub fn new(table: &Table) -> RoomJson {
        let room = &table.room;
        let book = &table.book;
        let tally: Vec<TallyLine> = book.tally().iter().map(TallyLine::new).collect();
        let seats: Vec<SeatReport> = room
            .seats
            .iter()
            .map(|player| SeatReport::new(table, player))
            .collect();
        RoomJson {
            seats: to_json(seats),
            next_round: to_json(NextRound::new(table)),
            options: to_json(&room.options),
            tally: to_json(tally),
            debts: to_json(book.debts()),
            settled: to_json(book.settled()),
        }
    }
}

impl<'a> SeatReport<'a> {
    fn new(table: &Table, player: &'a Player) -> SeatReport<'a> {
        let round_players = match &table.latest_round {
            Some(latest) => latest.round.players(),
            None => &[],
        };
        let index_in_round = round_players.iter().position(|name| *name == player.name);
        SeatReport {
            id: player.id,
            name: &player.name,
            round_seat: index_in_round.map(|index| index + 1),
            bot: player.bot,
            host: player.is_held_by(Some(&table.room.host)),
            auto: player.rolls_automatically,
            out: !player.plays_next_round(),
            open: player.is_open(),
            picture: player.picture(),
        }
    }
}

impl<'a> NextRound<'a> {
    fn new(table: &'a Table) -> NextRound<'a> {
        let plan = &table.room.plan;
        let game = plan.rules.game().name();
        let is_preset = plan.name != game;
        NextRound {
            game,
            preset: is_preset.then_some(plan.name),
            rules: RulesReport(plan.rules),
            first: plan.first.as_deref(),
            start: plan.start.as_deref(),
            commit: table.room.next_commit(),
        }
    }
}

fn to_json(report: impl Serialize) -> Box<RawValue> {
    to_raw_value(&report).expect("a report has only strings as keys")
}
