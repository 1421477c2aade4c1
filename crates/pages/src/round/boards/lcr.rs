//! The board of Left Center Right.

use dicecup_rules::{
    Face, Move, Seat,
    lcr::{self, Symbol},
};
use dicecup_words::{Words, say};
use maud::{Markup, html};

use super::{Board, Presentation, Tag, parts::primary_button};
use crate::round::Scene;

/// This many names fit in a row under the thumb. With more, one taps the seats on the felt.
const MOST_NAME_BUTTONS: usize = 3;

impl Presentation for lcr::Rules {
    fn drawing(&self, words: Words, face: Face) -> &'static str {
        let symbol = self.symbol(face);
        if words.children {
            picture(symbol)
        } else {
            letter(symbol)
        }
    }

    fn offers_auto_roll(&self) -> bool {
        true
    }

    fn typical_throw(&self) -> &'static [u8] {
        if self.wild { &[4, 1, 6] } else { &[4, 5, 6] }
    }
}

impl Board for lcr::Board {
    fn choices(&self, scene: &Scene) -> Markup {
        html! {
            p.prompt { (say!(scene.words, "tap-a-player", count = self.takes())) }
            (take_buttons(scene))
        }
    }

    fn tag(&self, scene: &Scene, seat: Seat) -> Option<Tag> {
        // A last chip is no news where everybody starts with one.
        let is_on_last_chip = scene.holding(seat) == 1 && self.rules().chips > 1;
        is_on_last_chip.then_some(Tag::Bad("tag-last-chip"))
    }

    fn is_idle(&self, scene: &Scene, seat: Seat) -> bool {
        scene.holding(seat) == 0
    }
}

fn letter(symbol: Symbol) -> &'static str {
    match symbol {
        Symbol::Left => "face-left",
        Symbol::Center => "face-center",
        Symbol::Right => "face-right",
        Symbol::Wild => "face-wild",
        _ => "face-dot",
    }
}

fn picture(symbol: Symbol) -> &'static str {
    match symbol {
        Symbol::Left => "arrow-left",
        Symbol::Center => "basket",
        Symbol::Right => "arrow-right",
        Symbol::Wild => "star",
        _ => "flower",
    }
}

/// A button for each player from whom a chip can be taken. Children get badges in place of names.
fn take_buttons(scene: &Scene) -> Markup {
    let mut seats = Vec::new();
    for choice in scene.position().choices() {
        if let Move::Take(seat) = choice {
            seats.push(seat);
        }
    }
    html! {
        @if scene.words.children {
            div.row.friends {
                @for seat in seats {
                    button.primary data-move=(Move::Take(seat)) aria-label=(scene.name(seat)) {
                        (scene.badge(seat))
                    }
                }
            }
        } @else if seats.len() <= MOST_NAME_BUTTONS {
            div.row {
                @for seat in seats { (primary_button(scene, Move::Take(seat), scene.name(seat))) }
            }
        }
    }
}
