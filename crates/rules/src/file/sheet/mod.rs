//! A score sheet, as people keep one in a spreadsheet.

mod cell;
mod grid;
mod turns;

use std::str::FromStr;

use grid::{Grid, Row};

use super::{MEBIBYTE, decode, file_error};
use crate::{
    Error, ErrorKind, First, Name, Reason, Round, Seat, Setup, Variant, hint, parse,
    settings::Settings,
};

const MAX_SHEET_BYTES: usize = MEBIBYTE;

/// With this many turns, a sheet that only ever rises is too likely to hold running totals to be
/// taken on trust.
const TURNS_TO_SUSPECT_RUNNING_TOTALS: usize = 4;

/// What the cells of a score sheet hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cells {
    /// Each turn's points.
    Turn,
    /// The score so far.
    Running,
}

impl FromStr for Cells {
    type Err = Error;

    /// Reads `turn` or `running`.
    fn from_str(text: &str) -> Result<Cells, Error> {
        match parse::word(text).as_str() {
            "turn" => Ok(Cells::Turn),
            "running" => Ok(Cells::Running),
            _ => Err(Error::bad_value(
                "totals",
                text,
                hint::one_of(&["turn", "running"]),
            )),
        }
    }
}

impl Round {
    /// Reads `bytes` as a score sheet of `game`, which is Blitz or one of its presets: a row of
    /// names, then a row for each turn, separated by commas, semicolons or tabs, in 1 MiB at most.
    ///
    /// The first column starts, unless `settings` give `first`. Without `cells`, they are each
    /// turn's points, and a sheet that may well hold running totals is refused. An error names the
    /// row and the player.
    ///
    /// ```
    /// # use dicecup_rules::Round;
    /// let sheet = b"Ann;Bob\n550;\n300;1,000";
    /// let round = Round::from_sheet(sheet, "farkle", [("target", "5000")], None)?;
    /// assert_eq!(round.position().holdings(), [850, 1000]);
    /// # Ok::<(), dicecup_rules::Error>(())
    /// ```
    pub fn from_sheet<'a>(
        bytes: &[u8],
        game: &str,
        settings: impl IntoIterator<Item = (&'a str, &'a str)>,
        cells: Option<Cells>,
    ) -> Result<Round, Error> {
        if bytes.len() > MAX_SHEET_BYTES {
            let mebibytes = MAX_SHEET_BYTES / MEBIBYTE;
            return Err(file_error(Reason::SheetTooLarge { mebibytes }));
        }
        let variant: Variant = game.parse()?;
        let game = variant.rules.game();
        if !game.is_for_points() {
            return Err(Error::setting("game", Reason::SheetNeedsPoints { game }));
        }

        let grid = Grid::find(&decode::text(bytes)).map_err(file_error)?;
        let setup = set_up(variant, &grid.names, settings).map_err(|error| match error.kind() {
            ErrorKind::Name | ErrorKind::Players => {
                file_error(grid.names.blame(error.reason().clone()))
            }
            _ => error,
        })?;
        let cells = match cells {
            Some(cells) => cells,
            None if may_hold_running_totals(&grid) => return Err(file_error(Reason::WhichTotals)),
            None => Cells::Turn,
        };

        let mut round = Round::new(setup);
        turns::play_grid(&mut round, &grid, cells).map_err(file_error)?;
        Ok(round)
    }
}

/// Sets up `variant` for the players in the row of `names`, with the typed `pairs` laid over it.
fn set_up<'a>(
    variant: Variant,
    names: &Row,
    pairs: impl IntoIterator<Item = (&'a str, &'a str)>,
) -> Result<Setup, Error> {
    let players = names
        .cells
        .iter()
        .map(|name| name.parse())
        .collect::<Result<Vec<Name>, _>>()?;
    let settings = Settings::from_pairs(variant.rules.game(), pairs)?;
    if settings.get("players").is_some() {
        let key = "players";
        return Err(Error::setting(key, Reason::GivenTwice { key }));
    }
    let variant = variant.with_settings(&settings)?;
    let setup = Setup::from_settings_and_players(variant, &settings, players, None)?;
    match setup.first() {
        // A sheet has no roll for first, so its first column starts.
        First::Roll => setup.with_first(First::Seat(Seat::from_index(0))),
        First::Seat(_) => Ok(setup),
    }
}

/// Whether `grid` has enough turns to tell, and no column in which a number ever falls.
fn may_hold_running_totals(grid: &Grid) -> bool {
    let Some(last_used) = grid.turns.iter().rposition(|row| !row.is_empty()) else {
        return false;
    };
    let never_falls = |column: usize| {
        let numbers = grid
            .turns
            .iter()
            .filter_map(|row| cell::number(&row.cells[column]));
        numbers.is_sorted()
    };
    let turn_count = last_used + 1;
    turn_count >= TURNS_TO_SUSPECT_RUNNING_TOTALS && (0..grid.names.cells.len()).all(never_falls)
}
