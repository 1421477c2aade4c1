//! Playing the cells of a score sheet as moves.

use super::{
    Cells,
    cell::without_decimals,
    grid::{Grid, Row},
};
use crate::{Move, Reason, Round, Seat, blitz::Totals, hint, notation::read_whole_turn, parse};

/// The cell of one seat in one row.
struct SeatCell<'a> {
    row: &'a Row,
    seat: Seat,
}

impl SeatCell<'_> {
    fn text(&self) -> &str {
        &self.row.cells[self.seat.index()]
    }

    /// Says that `cause` lies in this cell of `grid`.
    fn blame(&self, grid: &Grid, cause: Reason) -> Reason {
        Reason::InSheet {
            row: self.row.number,
            player: grid.names.cells[self.seat.index()].clone(),
            cause: Box::new(cause),
        }
    }
}

/// Plays the turns of `grid`, which hold `kind`, in a `round` without moves, and checks the totals.
pub(super) fn play_grid(round: &mut Round, grid: &Grid, kind: Cells) -> Result<(), Reason> {
    for cell in cells_in_playing_order(round, grid) {
        let text = without_decimals(cell.text());
        play_cell(round, cell.seat, text, kind).map_err(|cause| cell.blame(grid, cause))?;
    }
    match &grid.totals {
        Some(row) => apply_totals(round, grid, row),
        None => Ok(()),
    }
}

/// The cells of the turns that were played. Each row starts with the seat that starts `round`.
fn cells_in_playing_order<'a>(round: &Round, grid: &'a Grid) -> Vec<SeatCell<'a>> {
    let seat_count = round.players().len();
    let first = round.position().next().seat().map_or(0, Seat::index);
    let mut cells = Vec::new();
    for row in &grid.turns {
        for offset in 0..seat_count {
            let seat = Seat::from_index((first + offset) % seat_count);
            cells.push(SeatCell { row, seat });
        }
    }
    // An empty cell is a Blitz, except at the end, where its turn has not been played.
    while cells.last().is_some_and(|cell| cell.text().is_empty()) {
        cells.pop();
    }
    cells
}

/// Makes the moves that the `text` of one cell stands for, in the turn of `seat`.
fn play_cell(round: &mut Round, seat: Seat, text: &str, kind: Cells) -> Result<(), Reason> {
    if !round.setup().rules().has_referee()
        && let Some(number) = parse::integer(text)
    {
        let points = match kind {
            Cells::Turn => number,
            Cells::Running => number - round.position().score(seat),
        };
        return play(round, Move::whole_turn(points));
    }
    let whole_turn = if text.is_empty() {
        Some(Move::Blitz)
    } else {
        read_whole_turn(text.strip_prefix('+').unwrap_or(text))
    };
    match whole_turn {
        // People fill the rest of the last row with dashes.
        Some(Move::Blitz) if is_over(round) => Ok(()),
        Some(Move::Score(total)) if kind == Cells::Running => {
            play_running_total(round, seat, total)
        }
        Some(turn) => play(round, turn),
        None if parse::word(text) == "skip" => play(round, Move::Skip),
        None => match parse::signed_number(text) {
            Some(points) if kind == Cells::Turn => play_lost_points(round, seat, points),
            _ => Err(not_a_cell(text)),
        },
    }
}

/// Plays the turn after which the score of `seat` is `total`.
fn play_running_total(round: &mut Round, seat: Seat, total: u32) -> Result<(), Reason> {
    let before = score_of(round, seat);
    if total > before {
        return play(round, Move::Score(total - before));
    }
    if total == before && is_over(round) {
        // People fill the rest of the last row with the scores as they stood.
        return Ok(());
    }
    // The score can fall only by the penalty for a third Blitz.
    play(round, Move::Blitz)?;
    let score = score_of(round, seat);
    if score != total {
        return Err(Reason::ScoreFalls { total, score });
    }
    Ok(())
}

/// Plays a Blitz that changed the score of `seat` by `points`. Whatever the rules' own penalty does
/// not account for becomes an adjustment.
fn play_lost_points(round: &mut Round, seat: Seat, points: i32) -> Result<(), Reason> {
    let wanted_score = score_of(round, seat).saturating_add_signed(points);
    play(round, Move::Blitz)?;
    let difference = wanted_score
        .wrapping_sub(score_of(round, seat))
        .cast_signed();
    if difference != 0 {
        play(round, Move::Adjust(seat, difference))?;
    }
    Ok(())
}

/// Checks the scores of `round` against the `row` of totals. On a sheet without turns, the totals
/// are the result.
fn apply_totals(round: &mut Round, grid: &Grid, row: &Row) -> Result<(), Reason> {
    let cells: Vec<SeatCell> = (0..row.cells.len())
        .map(Seat::from_index)
        .map(|seat| SeatCell { row, seat })
        .collect();
    let mut totals = Vec::new();
    for cell in &cells {
        totals.push(read_total(cell.text()).map_err(|cause| cell.blame(grid, cause))?);
    }

    if round.moves().is_empty() {
        let result = Totals::new(&totals, &round.setup().rules()).map_err(|hint| {
            let text = hint::excerpt(&row.cells.join(" "));
            row.blame(Reason::NotAMove { text, hint })
        })?;
        play(round, Move::Result(result)).map_err(|cause| row.blame(cause))?;
    }

    for (cell, total) in cells.iter().zip(totals) {
        let score = round.position().score(cell.seat);
        if total != score {
            return Err(cell.blame(grid, Reason::WrongTotal { total, score }));
        }
    }
    Ok(())
}

fn read_total(text: &str) -> Result<i64, Reason> {
    if text.is_empty() {
        return Ok(0);
    }
    parse::integer(without_decimals(text)).ok_or_else(|| not_a_cell(text))
}

fn play(round: &mut Round, next_move: Move) -> Result<(), Reason> {
    match round.play(next_move) {
        Ok(_events) => Ok(()),
        Err(error) => Err(error.reason().clone()),
    }
}

fn score_of(round: &Round, seat: Seat) -> u32 {
    round.position().holdings()[seat.index()]
}

fn is_over(round: &Round) -> bool {
    round.position().ending().is_some()
}

fn not_a_cell(text: &str) -> Reason {
    let text = hint::excerpt(text);
    Reason::NotACell { text }
}
