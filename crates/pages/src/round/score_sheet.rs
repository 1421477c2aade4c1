//! The score sheet: a column for each player, and a row for each turn.

use dicecup_rules::{Move, Seat};
use dicecup_table::Cell;
use dicecup_words::say;
use maud::{Markup, html};

use crate::{scene::Scene, stream::CUT};

/// With `mendable`, each entry is a button that corrects it.
pub(crate) fn grid(scene: &Scene, mendable: bool) -> Markup {
    let (words, round, columns) = (scene.words, scene.round, &scene.recap.sheet);
    let (start, mover) = (
        round.setup().position().holdings(),
        round.position().next().seat(),
    );
    let mover = mover.filter(|_| !round.position().is_rolling_for_first());
    let taken = |seat: Seat| columns[seat.index()].last().map_or(0, |cell| cell.turn);
    let of_turn = |seat: Seat, turn: usize| {
        let column = &columns[seat.index()];
        &column[column.partition_point(|cell| cell.turn < turn)
            ..column.partition_point(|cell| cell.turn <= turn)]
    };
    // The columns are in playing order, so that a row fills from the left.
    let first_turn = |seat: &Seat| of_turn(*seat, 1).first().map(|cell| cell.number);
    let first = scene
        .seats()
        .filter(|seat| first_turn(seat).is_some())
        .min_by_key(first_turn)
        .or(mover);
    let seats = scene
        .seats()
        .cycle()
        .skip(first.map_or(0, Seat::index))
        .take(columns.len());
    let has_start = scene
        .seats()
        .any(|seat| start[seat.index()] > 0 || !of_turn(seat, 0).is_empty());
    let last = scene
        .seats()
        .map(|seat| taken(seat) + usize::from(mover == Some(seat)))
        .max()
        .unwrap_or(0);
    html! {
        div.scroll tabindex="0" role="group" aria-label=(say!(words, "score-sheet")) {
            table.grid {
                thead {
                    tr {
                        td {}
                        @for seat in seats.clone() {
                            th.turn[mover == Some(seat)] scope="col" {
                                (scene.badge(seat))
                                bdi.name { (scene.name(seat)) }
                            }
                        }
                    }
                }
                tbody {
                    @for turn in usize::from(!has_start)..=last {
                        (CUT)
                        tr {
                            th scope="row" {
                                @if turn > 0 { (turn) } @else {
                                    span.unseen { (say!(words, "rule-start")) }
                                }
                            }
                            @for seat in seats.clone() {
                                td.due[mover == Some(seat) && turn == taken(seat) + 1] {
                                    @if turn == 0 && start[seat.index()] > 0 {
                                        i { (start[seat.index()]) }
                                    }
                                    @for (place, cell) in of_turn(seat, turn).iter().enumerate() {
                                        (entry(scene, seat, cell, mendable.then_some(place)))
                                    }
                                }
                            }
                        }
                    }
                    (CUT)
                }
                tfoot {
                    tr {
                        th scope="row" {
                            span.unseen { (say!(words, "total")) }
                        }
                        @for seat in seats {
                            td.turn[mover == Some(seat)] {
                                b { (scene.holding(seat)) }
                                @if mendable { (scene.chance(seat)) }
                                @if mover.is_some() {
                                    @for remark in words.remarks(round.position(), seat) {
                                        small { (remark) }
                                    }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

/// One that can be mended has its `place` among those of its turn.
fn entry(scene: &Scene, seat: Seat, cell: &Cell, place: Option<usize>) -> Markup {
    let (words, name) = (scene.words, scene.name(seat));
    let text = words.entry(cell.entry, scene.round);
    let class = match cell.entry {
        Move::Score(_) => "scored",
        Move::Blitz => "bust",
        Move::Skip => "skipped",
        Move::Adjust(_, 1..) => "adjusted",
        _ => "adjusted bust",
    };
    let shown = html! {
        (text)
        @if cell.penalty > 0 { " −" (cell.penalty) }
        @if cell.corrected {
            sup { "✎" }
        }
    };
    let template = match cell.entry {
        Move::Adjust(_, points) => format!("adjust {seat} {}#", if points > 0 { '+' } else { '-' }),
        _ => "score #".into(),
    };
    html! {
        @if let Some(place) = place {
            button
                class=(class)
                data-cell={ (name) ":" (cell.turn) ":" (place) }
                data-number=(cell.number)
                data-template=(template)
                aria-label=({
                    say!(
                        words, "cell-label", name = name, turn = cell.turn, entry = text
                    )
                })
            { (shown) }
        } @else {
            span class=(class) { (shown) }
        }
    }
}
