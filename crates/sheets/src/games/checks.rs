//! Checking the totals that a sheet states against its turns.

use super::play::Played;
use crate::{
    Problem,
    cells::Value,
    layout::{Mark, Paper, ScoreRow},
};

/// Whether `paper` states any total that can be checked.
pub fn has_any(paper: &Paper) -> bool {
    let is_labelled = |row: &ScoreRow| matches!(row.mark, Mark::Total | Mark::Subtotal);
    let mut players = paper.players.iter();
    paper.rows.iter().any(is_labelled) || players.any(|player| player.running_total.is_some())
}

/// Refuses the first labelled total of `paper` that the `played` turns do not give.
pub fn check(paper: &Paper, played: &Played) -> Result<(), Problem> {
    let start = played.round.setup().position().scores();
    let end = played.totals();
    // Totals above all turns are those at the end.
    let scores_at = |row: usize| match played.rows.partition_point(|&turn| turn <= row) {
        0 => &end,
        count => &played.scores[count - 1],
    };
    let wrong = |row: usize, seat: usize, total: i64| Problem::WrongTotal {
        line: paper.rows[row].line,
        player: played.round.players()[seat].to_string(),
        total,
        score: scores_at(row)[seat],
    };

    let last_total = paper.rows.iter().rposition(|row| row.mark == Mark::Total);
    let mut at_last_subtotal = &start;
    for (index, row) in paper.rows.iter().enumerate() {
        if !matches!(row.mark, Mark::Total | Mark::Subtotal) {
            continue;
        }
        let scores = scores_at(index);
        for (seat, cell) in row.cells.iter().enumerate() {
            let total = match cell.value {
                Value::Number(total) => total,
                Value::Fraction(_) | Value::Garbled | Value::Text => {
                    return Err(Problem::NotAScore {
                        line: row.line,
                        player: played.round.players()[seat].to_string(),
                        text: cell.excerpt(),
                        // A label may have pushed a number out of its player's column.
                        cell: paper.cell_of(seat, row.line).filter(|_| !cell.is_numeric()),
                    });
                }
                _ => continue,
            };
            let is_since_last = total == scores[seat] - at_last_subtotal[seat];
            if total != scores[seat] && (!is_since_last || Some(index) == last_total) {
                return Err(wrong(index, seat, total));
            }
        }
        if played.rows.first().is_some_and(|&first| first < index) {
            at_last_subtotal = scores;
        }
    }

    for (seat, player) in paper.players.iter().enumerate() {
        if let Some(running) = player.running_total
            && running.total != scores_at(running.row)[seat]
        {
            return Err(wrong(running.row, seat, running.total));
        }
    }
    Ok(())
}
