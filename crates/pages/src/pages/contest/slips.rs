//! A round on paper: everybody's table by their name, and a slip for each table.

use dicecup_table::contest::{ContestRound, ContestTable};
use dicecup_words::say;
use maud::{Markup, html};

use super::{Hall, pass::pass_qr_code, round_name};
use crate::widgets::buttons;

pub(super) fn slips(hall: Hall) -> Markup {
    let words = hall.words;
    html! {
        div.actions.unprinted {
            (buttons::link(&hall.url(""), "back", &say!(words, "to-contest")))
            button #print.primary { (say!(words, "contest-print")) }
        }
        @if let Some(round) = hall.round {
            h1 { (hall.title()) " · " (round_name(words, round)) }
            (tables_by_name(hall, round))
            ol.slips {
                @for table in &round.tables { (slip(hall, round, table)) }
            }
        } @else {
            p { (say!(words, "contest-waiting")) }
        }
    }
}

fn tables_by_name(hall: Hall, round: &ContestRound) -> Markup {
    let mut places = Vec::new();
    for table in &round.tables {
        places.extend(table.players.iter().map(|seat| (&seat.name, table.number)));
    }
    places.sort_by_cached_key(|(name, _)| name.as_str().to_lowercase());
    html! {
        ul.seating.by-name {
            @for (name, number) in places {
                li {
                    bdi { (name) }
                    b { (say!(hall.words, "contest-table", number = number)) }
                }
            }
        }
    }
}

fn slip(hall: Hall, round: &ContestRound, table: &ContestTable) -> Markup {
    let words = hall.words;
    let figure = say!(words, if hall.has_scores() { "total" } else { "place" });
    html! {
        li {
            div {
                h2 {
                    (say!(words, "contest-table", number = table.number))
                    " · "
                    (round_name(words, round))
                }
                ul.seating {
                    @for seat in &table.players {
                        li {
                            bdi { (seat.name) }
                            small { (figure) }
                        }
                    }
                }
            }
            @if hall.is_organiser() && hall.has_phones() { (pass_qr_code(hall, table, "eager")) }
        }
    }
}
