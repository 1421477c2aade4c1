//! What the host can write on a score sheet beside a turn: a skip, a penalty or a bonus, a
//! latecomer, going on without a referee, and the end.

use dicecup_rules::blitz;
use dicecup_words::say;
use maud::{Markup, html};
use serde_json::json;

use super::places::places_button;
use crate::{
    Screen,
    round::Scene,
    table::seating::{self, NumberedPlayer, newcomer_fields, seat_in},
};

pub(super) fn score_sheet(screen: &Screen) -> Markup {
    let Some(table_round) = screen.table.in_play() else {
        return html! {};
    };
    let words = screen.words;
    let scene = screen.scene(table_round);
    let in_turn = scene.seat_in_turn().map_or("", |seat| scene.name(seat));
    let question = say!(words, "finish-confirm");
    html! {
        button #skip data-move="skip" data-close { (say!(words, "skip-player", name = in_turn)) }
        (adjustment_form(&scene))
        (latecomers(screen, &scene))
        @if screen.table.can_drop_referee() { (drop_referee_button(screen)) }
        (places_button(screen))
        button #finish.danger data-move="result" data-confirm=(question) data-close {
            (say!(words, "finish-now"))
        }
    }
}

fn drop_referee_button(screen: &Screen) -> Markup {
    let question = say!(screen.words, "drop-referee-confirm");
    html! {
        button #drop-referee data-move="no-referee" data-confirm=(question) data-close {
            (say!(screen.words, "drop-referee"))
        }
    }
}

fn adjustment_form(scene: &Scene) -> Markup {
    let words = scene.words;
    let step = if scene.has_referee() { blitz::STEP } else { 1 };
    html! {
        form #adjust.column {
            h3 { (say!(words, "adjust-title")) }
            div.row {
                select name="seat" aria-label=(say!(words, "tally-name")) {
                    @for seat in scene.seats() {
                        option value=(seat) { (scene.name(seat)) }
                    }
                }
                input
                    name="points"
                    type="number"
                    inputmode="numeric"
                    min=(step)
                    step=(step)
                    required
                    placeholder="500"
                    aria-label=(say!(words, "adjust-points"));
            }
            div.row.even {
                button.danger value="-" { (say!(words, "adjust-penalty")) }
                button value="+" { (say!(words, "adjust-bonus")) }
            }
        }
    }
}

/// The means to deal somebody into the round, whether they have a seat at the table or not.
fn latecomers(screen: &Screen, scene: &Scene) -> Markup {
    let words = screen.words;
    let room = screen.room();
    html! {
        h3 { (say!(words, "latecomer")) }
        @for seat in seating::numbered(room) { (deal_in_button(screen, scene, seat)) }
        form #latecomer.row data-call="POST seats" data-close {
            (newcomer_fields(words, "latecomer-name", room))
            input type="hidden" name="deal_in" value="true";
            button { (say!(words, "bring-in")) }
        }
    }
}

/// The button for the player in `seat`, if they are not in the round or are being skipped.
fn deal_in_button(screen: &Screen, scene: &Scene, seat: NumberedPlayer) -> Markup {
    let body = match seat_in(scene.round, seat.player) {
        Some(_) => seating::way_back(seat.player),
        None if seat.player.has_left() => None,
        None => Some(json!({ "deal_in": true })),
    };
    let Some(body) = body else {
        return html! {};
    };
    let label = say!(screen.words, "deal-in", name = seat.player.name.as_str());
    html! {
        button data-call=(seat.change_call()) data-body=(body) data-close { (label) }
    }
}
