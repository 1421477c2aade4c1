//! A table as the API gives it. It is the same for everybody, and holds no token and no unrevealed seed.

use dicecup_rules::{Bot, Name};
use dicecup_table::{Code, Mover, Options, Payment, Table};
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use utoipa::ToSchema;

use super::round::{RoundReport, RulesReport, StandingReport, standings};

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
    /// Everybody with a seat, clockwise. The round's `players` are those of them who did not sit out.
    #[schema(value_type = Vec<SeatReport>)]
    seats: &'a RawValue,
    #[schema(value_type = NextRound)]
    next_round: &'a RawValue,
    #[schema(value_type = Options)]
    options: &'a RawValue,
    #[schema(value_type = Vec<StandingReport>)]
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

/// The half of a table's JSON that a move in mid-round leaves as it is.
pub struct RoomJson {
    seats: Box<RawValue>,
    next_round: Box<RawValue>,
    options: Box<RawValue>,
    tally: Box<RawValue>,
    debts: Box<RawValue>,
    settled: Box<RawValue>,
}

fn raw(value: impl Serialize) -> Box<RawValue> {
    to_raw_value(&value).unwrap_or_default()
}

impl RoomJson {
    /// Writes it.
    pub fn new(table: &Table) -> RoomJson {
        let (room, play, (tally, debts)) = (&table.room, table.play.as_ref(), table.results());
        let seats = room.seats.iter().map(|sitter| SeatReport {
            id: sitter.id,
            name: &sitter.name,
            round_seat: play
                .and_then(|play| {
                    play.round
                        .players()
                        .iter()
                        .position(|name| *name == sitter.name)
                })
                .map(|index| index + 1),
            bot: sitter.bot,
            host: sitter.is_held_by(Some(&room.host)),
            auto: sitter.auto,
            out: !sitter.is_in(),
            open: sitter.is_open(),
            picture: sitter.picture(),
        });
        RoomJson {
            seats: raw(seats.collect::<Vec<_>>()),
            next_round: raw(NextRound {
                game: room.plan.rules.game().name(),
                preset: Some(room.plan.name).filter(|&name| name != room.plan.rules.game().name()),
                rules: RulesReport(room.plan.rules),
                first: room.plan.first.as_deref(),
                start: room.plan.start.as_deref(),
                commit: room.next_commit(),
            }),
            options: raw(&room.options),
            tally: raw(standings(&tally)),
            debts: raw(debts),
            settled: raw(room.settled()),
        }
    }
}

impl TableReport<'_> {
    /// The JSON of a table, of which `room` is written already.
    pub fn json(code: Code, table: &Table, room: &RoomJson) -> String {
        let play = table.play.as_ref();
        let view = TableReport {
            code: code.as_str(),
            version: table.version,
            round: play.map(|play| RoundReport::new(&play.round, &play.recap)),
            round_number: play.map_or(0, |play| play.number),
            moved_by: play.and_then(|play| play.recap.last()).map(|beat| beat.by),
            deadline: table.deadline(),
            seats: &room.seats,
            next_round: &room.next_round,
            options: &room.options,
            tally: &room.tally,
            debts: &room.debts,
            settled: &room.settled,
        };
        serde_json::to_string(&view).unwrap_or_default()
    }
}
