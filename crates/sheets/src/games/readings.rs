//! Choosing among the ways to read a game's rows, or asking.

use dicecup_rules::Setup;

use super::{
    checks,
    play::{Played, play},
    sums::{self, Suspects},
};
use crate::{
    Holds, Note, Problem, Question, Role,
    cells::Value,
    layout::{Mark, Paper},
};

/// One way to read the rows, which agrees with every total that the sheet states.
struct Reading {
    holds: Holds,
    played: Played,
    /// A row that can be a turn or not, with different results.
    doubt: Option<usize>,
    /// Whether a row without a label has its totals.
    has_totals: bool,
}

/// Plays the turns of `paper`, and notes on it how they were read. Where they may be turns or
/// running totals, `if_unsure` decides.
pub fn choose(
    paper: &mut Paper,
    setup: &Setup,
    if_unsure: Option<Holds>,
) -> Result<Played, Problem> {
    let rows = possible_turns(paper)?;
    let reading = match paper.holds {
        Some(Holds::Running) => as_running_totals(paper, &rows, setup)?,
        Some(_) => as_turns(paper, &rows, setup)?,
        None => as_either(paper, &rows, setup, if_unsure)?,
    };
    if let Some(row) = reading.doubt {
        let line = paper.rows[row].line;
        return Err(Question::Counts { line }.into());
    }

    paper.holds = Some(reading.holds);
    for row in rows {
        let line = paper.rows[row].line;
        if reading.played.rows.binary_search(&row).is_ok() {
            paper.roles.insert(line, Role::Turn);
        } else {
            paper.roles.insert(line, Role::Totals);
            paper.notes.push(Note::ReadAsTotals { line });
        }
    }
    Ok(reading.played)
}

/// The indexes of the rows that no label sets apart from the turns.
fn possible_turns(paper: &mut Paper) -> Result<Vec<usize>, Problem> {
    let is_entry = |mark| !matches!(mark, Mark::Total | Mark::Subtotal);
    let first_entry = paper.rows.iter().position(|row| is_entry(row.mark));
    let last_total = paper.rows.iter().rposition(|row| row.mark == Mark::Total);
    let closing_total = last_total.filter(|&total| Some(total) > first_entry);

    let mut rows = Vec::new();
    for (index, row) in paper.rows.iter().enumerate() {
        let is_after_totals = closing_total.is_some_and(|total| total < index);
        let is_blank = row
            .cells
            .iter()
            .all(|cell| matches!(cell.value, Value::Empty | Value::Winner));
        let has_fraction = row
            .cells
            .iter()
            .any(|cell| cell.is_numeric() && cell.number().is_none());
        match row.mark {
            Mark::Total | Mark::Subtotal => {}
            Mark::Numbered | Mark::Taken => rows.push(index),
            _ if is_blank => {
                paper.roles.insert(row.line, Role::Other);
            }
            _ if is_a_rule(paper, index) => {
                paper.roles.insert(row.line, Role::Other);
                paper.notes.push(Note::PassedOver { line: row.line });
            }
            _ if !is_after_totals => rows.push(index),
            mark if mark == Mark::Worded || has_fraction => {
                paper.roles.insert(row.line, Role::Other);
                paper.notes.push(Note::PassedOver { line: row.line });
            }
            _ => return Err(Problem::AfterTotals { line: row.line }),
        }
    }
    Ok(rows)
}

/// Whether the row at `index` has a dash for each player, and is no turn in which all went bust:
/// it has no number where the turns have, or it stands first and no other cell has a dash.
fn is_a_rule(paper: &Paper, index: usize) -> bool {
    let row = &paper.rows[index];
    if paper.rows.len() == 1 || !row.cells.iter().all(|cell| cell.is_dash()) {
        return false;
    }
    let mut later_cells = paper.rows[1..].iter().flat_map(|row| &row.cells);
    row.mark == Mark::Unnumbered || (index == 0 && !later_cells.any(|cell| cell.is_dash()))
}

fn as_turns(paper: &Paper, rows: &[usize], setup: &Setup) -> Result<Reading, Problem> {
    let suspects = sums::among_turns(paper, rows, setup);
    read(paper, rows, &suspects, Holds::Turns, setup)
}

fn as_running_totals(paper: &Paper, rows: &[usize], setup: &Setup) -> Result<Reading, Problem> {
    let suspects = sums::among_running_totals(paper, rows);
    read(paper, rows, &suspects, Holds::Running, setup)
}

fn as_either(
    paper: &Paper,
    rows: &[usize],
    setup: &Setup,
    if_unsure: Option<Holds>,
) -> Result<Reading, Problem> {
    let turns = as_turns(paper, rows, setup);
    let Ok(running) = as_running_totals(paper, rows, setup) else {
        return turns;
    };
    let mut numbered = running.played.rows.clone();
    numbered.retain(|&row| paper.rows[row].mark != Mark::Unnumbered);
    let may_be_running = mostly_rise(paper, &numbered);
    let turns = match turns {
        Ok(turns) => turns,
        Err(Problem::WrongTotal { .. }) if may_be_running => return Ok(running),
        Err(problem) => return Err(problem),
    };

    let as_turns = turns.played.totals();
    let as_running = running.played.totals();
    if !may_be_running || turns.has_totals || as_turns == as_running {
        return Ok(turns);
    }
    match if_unsure {
        Some(Holds::Running) => Ok(running),
        Some(_) => Ok(turns),
        None => Err(Problem::Question(Question::TurnsOrRunning {
            as_turns,
            as_running,
        })),
    }
}

/// Whether at most a quarter of the steps in `rows` go down, from one of a player's cells that is
/// not 0 to their next.
fn mostly_rise(paper: &Paper, rows: &[usize]) -> bool {
    let mut steps = 0;
    let mut falls = 0;
    for seat in 0..paper.players.len() {
        let cells = rows.iter().map(|&row| paper.rows[row].cells[seat].points());
        let numbers: Vec<i64> = cells.filter(|&number| number != 0).collect();
        for pair in numbers.windows(2) {
            steps += 1;
            falls += usize::from(pair[1] < pair[0]);
        }
    }
    4 * falls <= steps
}

/// Reads `rows` as `holds` says, with or without the `suspects` as the stated totals allow.
fn read(
    paper: &Paper,
    rows: &[usize],
    suspects: &Suspects,
    holds: Holds,
    setup: &Setup,
) -> Result<Reading, Problem> {
    let attempt = |turns: &[usize]| agreeing_way(paper, turns, holds, suspects.totals, setup);
    let reading = |played, doubt| Reading {
        holds,
        played,
        doubt,
        has_totals: suspects.totals.is_some(),
    };

    let is_not_sure = |row: &usize| !suspects.sure.contains(row);
    let with_unsure: Vec<usize> = rows.iter().copied().filter(is_not_sure).collect();
    let with = attempt(&with_unsure);
    if let Some(&first_unsure) = suspects.unsure.first()
        && let Ok(without) = attempt(&suspects.others(rows))
    {
        return Ok(match with {
            Ok(with) if with.totals() == without.totals() => reading(with, None),
            Ok(with) => reading(with, Some(first_unsure)),
            Err(Problem::WrongTotal { .. }) => reading(without, None),
            Err(_) => reading(without, Some(first_unsure)),
        });
    }
    match with {
        Ok(played) => Ok(reading(played, None)),
        // A labelled total can show that what looks like a sum is a turn after all.
        Err(problem) if checks::has_any(paper) && with_unsure.len() < rows.len() => {
            let played = agreeing_way(paper, rows, holds, None, setup).map_err(|_| problem)?;
            Ok(Reading {
                has_totals: false,
                ..reading(played, None)
            })
        }
        Err(problem) => Err(problem),
    }
}

/// The first way to play `turns` that gives the labelled totals, and those in the row `totals`.
fn agreeing_way(
    paper: &Paper,
    turns: &[usize],
    holds: Holds,
    totals: Option<usize>,
    setup: &Setup,
) -> Result<Played, Problem> {
    let mut ways = play(paper, turns, holds, setup)?;
    if let Some(row) = totals {
        let stated: Vec<i64> = paper.rows[row]
            .cells
            .iter()
            .map(|cell| cell.points())
            .collect();
        ways.sort_by_key(|played| played.totals() != stated);
    }
    let agreeing = ways
        .iter()
        .position(|played| checks::check(paper, played).is_ok());
    let played = ways.swap_remove(agreeing.unwrap_or(0));
    checks::check(paper, &played)?;
    Ok(played)
}
