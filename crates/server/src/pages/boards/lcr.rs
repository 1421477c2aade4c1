//! The board of Left Center Right.

use dicecup_rules::{
    Move, Seat,
    lcr::{Board, Symbol},
};
use dicecup_table::say;
use maud::{Markup, html};

use super::{View, button};
use crate::pages::{pieces::seat_badge, table::Scene};

pub(super) fn drawing(symbol: Symbol, children: bool) -> &'static str {
    let (plain, picture) = match symbol {
        Symbol::Left => ("face-left", "arrow-left"),
        Symbol::Center => ("face-center", "basket"),
        Symbol::Right => ("face-right", "arrow-right"),
        Symbol::Wild => ("face-wild", "star"),
        _ => ("face-dot", "flower"),
    };
    if children { picture } else { plain }
}

impl View for Board {
    fn choices(&self, scene: &Scene) -> Markup {
        let choices = scene.round.position().choices();
        html! {
            p.prompt { (say!(scene.words, "tap-a-player", count = self.takes())) }
            @let seats = choices.iter().filter_map(|&choice| if let Move::Take(seat) = choice { Some((choice, seat)) } else { None });
            @if scene.words.children {
                div.row.friends {
                    @for (choice, seat) in seats {
                        button.primary data-move=(choice) aria-label=(scene.name(seat)) {
                            (seat_badge(scene.round, seat, true))
                        }
                    }
                }
            } @else if choices.len() <= 3 {
                // A few names fit under the thumb too.
                div.row { @for (choice, seat) in seats { (button(scene, choice, true, scene.name(seat))) } }
            }
        }
    }

    fn is_idle(&self, scene: &Scene, seat: Seat) -> bool {
        scene.round.position().holdings()[seat.index()] == 0
    }

    fn can_roll_itself(&self) -> bool {
        true
    }
}
