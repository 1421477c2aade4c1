//! The board of Left Center Right.

use dicecup_rules::{
    Face, Move, Seat,
    lcr::{Board, Symbol},
};
use dicecup_words::say;
use maud::{Markup, html};

use super::board::{self, button};
use crate::scene::Scene;

impl board::Board for Board {
    fn drawing(&self, face: Face, children: bool) -> &'static str {
        let (plain, picture) = match self.rules().symbol(face) {
            Symbol::Left => ("face-left", "arrow-left"),
            Symbol::Center => ("face-center", "basket"),
            Symbol::Right => ("face-right", "arrow-right"),
            Symbol::Wild => ("face-wild", "star"),
            _ => ("face-dot", "flower"),
        };
        if children { picture } else { plain }
    }

    fn sample(&self) -> &'static [usize] {
        if self.rules().wild {
            &[4, 1, 6]
        } else {
            &[4, 5, 6]
        }
    }

    fn choices(&self, scene: &Scene) -> Markup {
        let choices = scene.round.position().choices();
        html! {
            p.prompt { (say!(scene.words, "tap-a-player", count = self.takes())) }
            @let seats = choices
                .iter()
                .filter_map(|&choice| {
                    if let Move::Take(seat) = choice { Some((choice, seat)) } else { None }
                });
            @if scene.words.children {
                div.row.friends {
                    @for (choice, seat) in seats {
                        button.primary data-move=(choice) aria-label=(scene.name(seat)) {
                            (scene.badge(seat))
                        }
                    }
                }
            } @else if choices.len() <= 3 {
                // A few names fit under the thumb too.
                div.row {
                    @for (choice, seat) in seats { (button(scene, choice, true, scene.name(seat))) }
                }
            }
        }
    }

    fn tag(&self, scene: &Scene, seat: Seat) -> Option<(&'static str, bool)> {
        (scene.holding(seat) == 1 && self.rules().chips > 1).then_some(("tag-last-chip", false))
    }

    fn is_idle(&self, scene: &Scene, seat: Seat) -> bool {
        scene.round.position().holdings()[seat.index()] == 0
    }

    fn can_roll_itself(&self) -> bool {
        true
    }
}
