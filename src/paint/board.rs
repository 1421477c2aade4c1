//! Where everyone stands in a round: a line for each seat, and one for the pot.

use anstyle::Style;
use dicecup_rules::{Game, Move, Round, Seat};
use dicecup_table::{Cell, Recap};
use dicecup_words::{Words, say};

use super::Painter;
use crate::output::{BOLD, DIM, GOLD, pad, widest};

/// The most columns of a bar or a row of chips.
const GAUGE_WIDTH: usize = 24;

/// How many of a seat's latest turns are shown from the score sheet.
const RECENT_TURNS: usize = 5;

/// What one line of the board says.
struct Line {
    name: String,
    /// The chips, tokens or points that are held.
    count: i64,
    is_in_turn: bool,
    notes: Vec<String>,
}

impl Painter {
    /// Where everyone stands in `round`, a line each.
    pub fn board(self, round: &Round, recap: &Recap) -> String {
        let lines = self.board_lines(round, recap);
        let texts: Vec<String> = if self.pictures {
            let layout = Layout::new(round, self.words);
            lines.iter().map(|line| layout.draw(line)).collect()
        } else {
            let game = round.setup().game();
            let in_words = |line| in_words(line, game, self.words);
            lines.iter().map(in_words).collect()
        };
        texts.join("\n")
    }

    fn board_lines(self, round: &Round, recap: &Recap) -> Vec<Line> {
        let position = round.position();
        let mut lines = Vec::new();
        for (index, name) in round.players().iter().enumerate() {
            let seat = Seat::from_index(index);
            let turns = &recap.sheet[index];
            let mut notes = Vec::new();
            if self.pictures && !turns.is_empty() {
                notes.push(self.recent_turns(turns, round));
            }
            notes.extend(self.words.remarks(position, seat));
            lines.push(Line {
                name: name.to_string(),
                count: position.score(seat),
                is_in_turn: position.next().seat() == Some(seat),
                notes,
            });
        }
        if !round.setup().game().is_for_points() {
            lines.push(Line {
                name: say!(self.words, "pot").into_owned(),
                count: position.pot().into(),
                is_in_turn: false,
                notes: Vec::new(),
            });
        }
        lines
    }

    /// The last few of a seat's `turns` on the score sheet.
    fn recent_turns(self, turns: &[Cell], round: &Round) -> String {
        let text_of = |cell: &Cell| match cell.mv {
            Move::Blitz if cell.penalty > 0 => format!("−{}", cell.penalty),
            Move::Blitz | Move::Skip => "–".to_owned(),
            scored => self.words.sheet_text(scored, round),
        };
        let recent = &turns[turns.len().saturating_sub(RECENT_TURNS)..];
        let texts: Vec<String> = recent.iter().map(text_of).collect();
        texts.join(" ")
    }
}

/// A line as in `Ann: 3 chips`.
fn in_words(line: &Line, game: Game, words: Words) -> String {
    let mut parts = vec![words.holding(game, line.count)];
    parts.extend_from_slice(&line.notes);
    format!("  {}: {}", line.name, parts.join(", "))
}

/// What the drawn lines of a board share, so that their columns line up.
struct Layout {
    name_width: usize,
    /// The score that the players race to, if the game has one.
    target: Option<u32>,
    /// The most that a seat or the pot holds.
    largest_count: u32,
}

impl Layout {
    fn new(round: &Round, words: Words) -> Layout {
        let position = round.position();
        let pot = say!(words, "pot");
        let names = round.players().iter().map(|name| name.as_str());
        let holdings = position.holdings().iter().copied();
        Layout {
            name_width: widest(names.chain([&*pot])),
            target: position.rules().target(),
            largest_count: holdings.fold(position.pot(), u32::max),
        }
    }

    fn draw(&self, line: &Line) -> String {
        let marker = if line.is_in_turn { '▶' } else { ' ' };
        let style = if line.is_in_turn { BOLD } else { Style::new() };
        let name = pad(&line.name, self.name_width);
        let count = line.count;
        // A score below zero leaves its gauge empty.
        let shown = u32::try_from(count).unwrap_or(0);
        let gauge = match self.target {
            Some(target) => progress_bar(shown, target),
            None => row_of_chips(shown, self.largest_count),
        };
        let notes = line.notes.join(" · ");
        format!("{marker} {style}{name} {count:>5}{style:#}  {gauge}  {DIM}{notes}{DIM:#}")
    }
}

/// How far `score` has come on the way to `target`.
fn progress_bar(score: u32, target: u32) -> String {
    let columns = (score as usize * GAUGE_WIDTH / target as usize).min(GAUGE_WIDTH);
    let done = "━".repeat(columns);
    let to_go = "┄".repeat(GAUGE_WIDTH - columns);
    format!("{GOLD}{done}{GOLD:#}{DIM}{to_go}{DIM:#}")
}

/// A row of `count` chips, padded to the width of a row of `largest_count`.
fn row_of_chips(count: u32, largest_count: u32) -> String {
    let chips = if count as usize > GAUGE_WIDTH {
        "●".repeat(GAUGE_WIDTH - 1) + "…"
    } else {
        "●".repeat(count as usize)
    };
    let padded = pad(&chips, GAUGE_WIDTH.min(largest_count as usize));
    format!("{GOLD}{padded}{GOLD:#}")
}
