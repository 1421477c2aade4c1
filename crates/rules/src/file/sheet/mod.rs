//! A score sheet, as people keep one in a spreadsheet.

mod grid;

use grid::{Grid, plain};

use super::decode;
use crate::{
    Detail, Error, ErrorKind, First, Game, Move, Name, Reason, Round, Seat, Setup, blitz::Totals,
    notation::whole_turn, parse,
};

/// What the cells of a score sheet hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cells {
    /// Each turn's points.
    Turn,
    /// The score so far.
    Running,
}

impl std::str::FromStr for Cells {
    type Err = Error;

    /// Reads `turn` or `running`.
    fn from_str(text: &str) -> Result<Cells, Error> {
        match parse::word(text).as_str() {
            "turn" => Ok(Cells::Turn),
            "running" => Ok(Cells::Running),
            _ => Err(Error::bad_value(
                "totals",
                text,
                Detail::OneOf {
                    words: parse::owned(["turn", "running"]),
                },
            )),
        }
    }
}

/// With so many turns, a sheet that only ever rises is too likely to hold running totals to be taken on trust.
const TURNS_TO_TELL: usize = 4;

fn refusal(reason: Reason) -> Error {
    Error::new(ErrorKind::File, reason)
}

impl Round {
    /// The largest score sheet that is read: 1 MiB.
    pub const MAX_SHEET_BYTES: usize = 1 << 20;

    /// Reads a score sheet of Blitz or one of its presets: a row of names, then a row for each turn, parted by commas,
    /// semicolons or tabs. The first column starts, unless `settings` give `first`. An error names the row and the player.
    ///
    /// ```
    /// # use dicecup_rules::Round;
    /// let round = Round::from_sheet(b"Ann;Bob\n550;\n300;1,000", "farkle", [("target", "5000")], None)?;
    /// assert_eq!(round.position().holdings(), [850, 1000]);
    /// # Ok::<(), dicecup_rules::Error>(())
    /// ```
    pub fn from_sheet<'a>(
        bytes: &[u8],
        game: &str,
        settings: impl IntoIterator<Item = (&'a str, &'a str)>,
        cells: Option<Cells>,
    ) -> Result<Round, Error> {
        if bytes.len() > Round::MAX_SHEET_BYTES {
            return Err(refusal(Reason::SheetTooLarge {
                mebibytes: Round::MAX_SHEET_BYTES >> 20,
            }));
        }
        let kind: Game = game.parse()?;
        if !kind.is_for_points() {
            return Err(Error::setting(
                "game",
                Reason::SheetNeedsPoints { game: kind },
            ));
        }
        let grid = Grid::find(&decode::text(bytes)).map_err(refusal)?;
        let setup = grid.setup(game, settings)?;
        let cells = cells
            .or((!grid.only_rises()).then_some(Cells::Turn))
            .ok_or(refusal(Reason::WhichTotals))?;
        grid.play(Round::new(setup), cells)
    }
}

impl Grid {
    fn setup<'a>(
        &self,
        game: &str,
        settings: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Setup, Error> {
        let (row, names) = &self.names;
        let in_row = |error: Error| match error.kind() {
            ErrorKind::Name | ErrorKind::Players => refusal(Reason::InSheetRow {
                row: *row,
                cause: error.reason().clone().into(),
            }),
            _ => error,
        };
        names
            .iter()
            .try_for_each(|name| name.parse::<Name>().map(drop))
            .map_err(in_row)?;
        let settings = settings
            .into_iter()
            .map(|(key, value)| (key, value.to_owned()));
        let setup =
            Setup::new(game, settings.chain([("players", names.join(", "))])).map_err(in_row)?;
        if setup.first() == First::Roll {
            setup.with_first(First::Seat(Seat::from_index(0)))
        } else {
            Ok(setup)
        }
    }

    fn only_rises(&self) -> bool {
        let numbers = |column: usize| {
            let number = |cell| {
                parse::signed(cell)
                    .map(i64::from)
                    .or(parse::number(cell).map(i64::from))
            };
            self.turns
                .iter()
                .filter_map(move |(_, cells)| number(plain(&cells[column])))
        };
        let used = self
            .turns
            .iter()
            .rposition(|(_, cells)| cells.iter().any(|cell| !cell.is_empty()))
            .map_or(0, |last| last + 1);
        used >= TURNS_TO_TELL && (0..self.names.1.len()).all(|column| numbers(column).is_sorted())
    }

    fn play(&self, mut round: Round, kind: Cells) -> Result<Round, Error> {
        let (seats, first) = (
            self.names.1.len(),
            round.position().next().seat().map_or(0, Seat::index),
        );
        let at = |row: usize, seat: usize| {
            move |cause: Reason| {
                refusal(Reason::InSheet {
                    row,
                    player: self.names.1[seat].clone(),
                    cause: cause.into(),
                })
            }
        };
        let in_order = || {
            self.turns.iter().flat_map(|(row, cells)| {
                (first..seats)
                    .chain(0..first)
                    .map(move |seat| (*row, seat, &cells[seat]))
            })
        };
        let unused = in_order()
            .rev()
            .take_while(|(.., cell)| cell.is_empty())
            .count();
        for (row, seat, cell) in in_order().take(seats * self.turns.len() - unused) {
            enter(&mut round, seat, plain(cell), kind).map_err(at(row, seat))?;
        }
        let Some((row, cells)) = &self.totals else {
            return Ok(round);
        };
        let read = |(seat, cell): (usize, &String)| {
            let total = parse::number(plain(cell)).or(cell.is_empty().then_some(0));
            total.ok_or_else(|| {
                at(*row, seat)(Reason::NotACell {
                    text: parse::excerpt(cell),
                })
            })
        };
        let totals = cells
            .iter()
            .enumerate()
            .map(read)
            .collect::<Result<Vec<u32>, _>>()?;
        if round.moves().is_empty() {
            let in_row = |cause| {
                refusal(Reason::InSheetRow {
                    row: *row,
                    cause: Box::new(cause),
                })
            };
            let totals = Totals::new(&totals).map_err(|hint| {
                in_row(Reason::NotAMove {
                    text: parse::excerpt(&cells.join(" ")),
                    hint,
                })
            })?;
            round
                .play(Move::Result(totals))
                .map_err(|error| in_row(error.reason().clone()))?;
        }
        let wrong = totals
            .into_iter()
            .zip(round.position().holdings())
            .enumerate()
            .find(|(_, (total, score))| total != *score);
        match wrong {
            Some((seat, (total, &score))) => {
                Err(at(*row, seat)(Reason::WrongTotal { total, score }))
            }
            None => Ok(round),
        }
    }
}

/// Makes the moves that one cell stands for.
fn enter(round: &mut Round, seat: usize, cell: &str, kind: Cells) -> Result<(), Reason> {
    let play = |round: &mut Round, entry| {
        round
            .play(entry)
            .map(|_| round.position().holdings()[seat])
            .map_err(|error| error.reason().clone())
    };
    let (before, signed) = (round.position().holdings()[seat], parse::signed(cell));
    let turn = whole_turn(cell.strip_prefix('+').unwrap_or(cell))
        .or(cell.is_empty().then_some(Move::Blitz));
    match (turn, kind) {
        // People fill the rest of the last row with dashes.
        (Some(Move::Blitz), _) if round.position().ending().is_some() => Ok(()),
        (Some(Move::Score(total)), Cells::Running)
            if total == before && round.position().ending().is_some() =>
        {
            Ok(())
        }
        (Some(Move::Score(total)), Cells::Running) if total > before => {
            play(round, Move::Score(total - before)).map(drop)
        }
        (Some(Move::Score(total)), Cells::Running) => match play(round, Move::Blitz)? {
            score if score == total => Ok(()),
            score => Err(Reason::ScoreFalls { total, score }),
        },
        (Some(turn), _) => play(round, turn).map(drop),
        (None, _) if parse::word(cell) == "skip" => play(round, Move::Skip).map(drop),
        // A turn that lost points: by the rules' own penalty, or else by one that they do not know.
        (None, Cells::Turn) if let Some(points) = signed => {
            let rest = before
                .saturating_add_signed(points)
                .wrapping_sub(play(round, Move::Blitz)?)
                .cast_signed();
            if rest == 0 {
                Ok(())
            } else {
                play(round, Move::Adjust(Seat::from_index(seat), rest)).map(drop)
            }
        }
        (None, _) => Err(Reason::NotACell {
            text: parse::excerpt(cell),
        }),
    }
}
