//! What the host can write on a score sheet beside a turn: a skip, a penalty, a latecomer, and the end.

use dicecup_words::say;
use maud::{Markup, html};
use serde_json::json;

use crate::{Screen, fields};

pub(super) fn paper(screen: &Screen) -> Markup {
    let (words, room) = (screen.words, &screen.table.room);
    let Some(round) = screen.table.in_play().map(|play| &play.round) else {
        return html! {};
    };
    let mover = round
        .position()
        .next()
        .seat()
        .map_or("", |seat| round.players()[seat.index()].as_str());
    let late = (1..)
        .zip(&room.seats)
        .filter(|(_, sitter)| !round.players().contains(&sitter.name));
    html! {
        button #skip data-move="skip" data-close { (say!(words, "skip-player", name = mover)) }
        form #adjust.column {
            h3 { (say!(words, "adjust-title")) }
            div.row {
                select name="seat" aria-label=(say!(words, "tally-name")) {
                    @for (number, name) in (1..).zip(round.players()) {
                        option value=(number) { (name) }
                    }
                }
                input
                    name="points"
                    type="number"
                    inputmode="numeric"
                    min="50"
                    step="50"
                    required
                    placeholder="500"
                    aria-label=(say!(words, "adjust-points"));
            }
            div.row.even {
                button.danger value="-" { (say!(words, "adjust-penalty")) }
                button value="+" { (say!(words, "adjust-bonus")) }
            }
        }
        h3 { (say!(words, "latecomer")) }
        @for (number, sitter) in late {
            button
                data-call={ "PATCH seats/" (number) }
                data-body=(json!({ "deal_in" : true }))
                data-close
            { (say!(words, "deal-in", name = sitter.name.as_str())) }
        }
        form #latecomer.row data-call="POST seats" data-close {
            (fields::newcomer(words, "latecomer-name", room))
            input type="hidden" name="deal_in" value="true";
            button { (say!(words, "play-again")) }
        }
        button
            #finish
            .danger
            data-move="result"
            data-confirm=(say!(words, "finish-confirm"))
            data-close
        { (say!(words, "finish-now")) }
    }
}
