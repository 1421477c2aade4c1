//! The score sheet: a column for each player, and a row for each turn.

use std::ops::RangeInclusive;

use dicecup_rules::{Move, Seat};
use dicecup_table::Cell;
use dicecup_words::{say, with_minus};
use maud::{Markup, Render, html};

use super::Scene;
use crate::table::stream::CUT;

/// The number of the row that holds head starts, and adjustments made before a first turn.
const START_ROW: usize = 0;

/// The sheet in place of the seats. Each cell is a button that corrects it, and the totals have the
/// seats' chances under them.
pub(super) fn editable(scene: &Scene) -> Markup {
    Sheet::new(scene, Mode::Editable).draw()
}

/// The sheet beside the felt, which only shows.
pub(crate) fn read_only(scene: &Scene) -> Markup {
    Sheet::new(scene, Mode::ReadOnly).draw()
}

#[derive(PartialEq)]
enum Mode {
    Editable,
    ReadOnly,
}

struct Sheet<'a> {
    scene: &'a Scene<'a>,
    mode: Mode,
    /// The seat whose turn is being played. A roll for first is nobody's turn.
    in_turn: Option<Seat>,
}

impl<'a> Sheet<'a> {
    fn new(scene: &'a Scene, mode: Mode) -> Sheet<'a> {
        let in_turn = if scene.position().is_rolling_for_first() {
            None
        } else {
            scene.seat_in_turn()
        };
        Sheet {
            scene,
            mode,
            in_turn,
        }
    }

    fn is_in_turn(&self, seat: Seat) -> bool {
        self.in_turn == Some(seat)
    }

    fn head_start(&self, seat: Seat) -> i64 {
        self.scene.round.setup().position().score(seat)
    }

    fn turns_taken(&self, seat: Seat) -> usize {
        let column = &self.scene.recap.sheet[seat.index()];
        column.last().map_or(0, |cell| cell.turn)
    }

    /// What is written for `seat` in the row of `turn`: the turn itself, and any adjustments.
    fn cells(&self, seat: Seat, turn: usize) -> &'a [Cell] {
        let column = &self.scene.recap.sheet[seat.index()];
        let start = column.partition_point(|cell| cell.turn < turn);
        let end = column.partition_point(|cell| cell.turn <= turn);
        &column[start..end]
    }

    /// The seat that took the first turn, or else the one that is about to.
    fn first_seat(&self) -> Seat {
        let first_move = |seat| self.cells(seat, 1).first().map(|cell| cell.number);
        let have_played = self
            .scene
            .seats()
            .filter(|&seat| first_move(seat).is_some());
        let earliest = have_played.min_by_key(|&seat| first_move(seat));
        earliest.or(self.in_turn).unwrap_or(Seat::from_index(0))
    }

    /// The turns that have a row, including the one that is being played.
    fn rows(&self) -> RangeInclusive<usize> {
        let mut first = START_ROW + 1;
        let mut last = START_ROW;
        for seat in self.scene.seats() {
            if self.head_start(seat) != 0 || !self.cells(seat, START_ROW).is_empty() {
                first = START_ROW;
            }
            last = last.max(self.turns_taken(seat) + usize::from(self.is_in_turn(seat)));
        }
        first..=last
    }

    fn draw(&self) -> Markup {
        let scene = self.scene;
        // The columns are in playing order, so that a row fills from the left.
        let columns: Vec<Seat> = scene.seats_from(self.first_seat()).collect();
        html! {
            div.scroll tabindex="0" role="group" aria-label=(say!(scene.words, "score-sheet")) {
                table.grid {
                    thead {
                        tr {
                            td {}
                            @for &seat in &columns {
                                th.turn[self.is_in_turn(seat)] scope="col" {
                                    (scene.badge(seat))
                                    bdi.name { (scene.name(seat)) }
                                }
                            }
                        }
                    }
                    tbody {
                        @for turn in self.rows() { (CUT) (self.row(turn, &columns)) }
                        (CUT)
                    }
                    tfoot {
                        tr {
                            th scope="row" {
                                span.unseen { (say!(scene.words, "total")) }
                            }
                            @for &seat in &columns { (self.total(seat)) }
                        }
                    }
                }
            }
        }
    }

    fn row(&self, turn: usize, columns: &[Seat]) -> Markup {
        let heading = match turn {
            START_ROW => html! {
                span.unseen { (say!(self.scene.words, "rule-start")) }
            },
            _ => turn.render(),
        };
        let is_due = |seat| self.is_in_turn(seat) && turn == self.turns_taken(seat) + 1;
        html! {
            tr {
                th scope="row" { (heading) }
                @for &seat in columns {
                    td.due[is_due(seat)] {
                        @if turn == START_ROW && self.head_start(seat) != 0 {
                            i { (with_minus(self.head_start(seat))) }
                        }
                        @for (index, cell) in self.cells(seat, turn).iter().enumerate() {
                            (self.cell(seat, cell, index))
                        }
                    }
                }
            }
        }
    }

    /// `index` is the position of `cell` among those of its seat and turn.
    fn cell(&self, seat: Seat, cell: &Cell, index: usize) -> Markup {
        let words = self.scene.words;
        let text = words.sheet_text(cell.mv, self.scene.round);
        let class = cell_class(cell.mv);
        let content = html! {
            (text)
            @if cell.penalty > 0 { " −" (cell.penalty) }
            @if cell.corrected {
                sup { "✎" }
            }
        };
        if self.mode == Mode::ReadOnly {
            return html! {
                span class=(class) { (content) }
            };
        }
        let name = self.scene.name(seat);
        let label = say!(
            words,
            "cell-label",
            name = name,
            turn = cell.turn,
            entry = text
        );
        html! {
            button
                class=(class)
                data-cell={ (name) ":" (cell.turn) ":" (index) }
                data-number=(cell.number)
                data-free[!self.scene.has_referee()]
                data-template=(correction_template(seat, cell.mv))
                aria-label=(label)
            { (content) }
        }
    }

    fn total(&self, seat: Seat) -> Markup {
        let scene = self.scene;
        let remarks = match self.in_turn {
            Some(_) => scene.words.remarks(scene.position(), seat),
            None => Vec::new(),
        };
        html! {
            td.turn[self.is_in_turn(seat)] {
                b { (with_minus(scene.score(seat))) }
                @if self.mode == Mode::Editable { (scene.chance(seat)) }
                @for remark in remarks {
                    small { (remark) }
                }
            }
        }
    }
}

fn cell_class(written: Move) -> &'static str {
    match written {
        Move::Score(_) => "scored",
        Move::Loss(_) => "lost",
        Move::Blitz => "bust",
        Move::Skip => "skipped",
        Move::Adjust(_, 1..) => "adjusted",
        _ => "adjusted bust",
    }
}

/// The move that corrects what is `written` for `seat`. The script puts the typed number in place
/// of the `#`.
fn correction_template(seat: Seat, written: Move) -> String {
    match written {
        Move::Adjust(_, 1..) => format!("adjust {seat} +#"),
        Move::Adjust(..) => format!("adjust {seat} -#"),
        _ => "score #".to_owned(),
    }
}
