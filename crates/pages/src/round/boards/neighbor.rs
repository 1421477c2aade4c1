//! The board of Help Your Neighbor.

use dicecup_rules::{
    Dice, Event, Face, Seat,
    neighbor::{self, numbers},
};
use dicecup_words::{Words, say};
use maud::{Markup, html};

use super::{Board, Presentation, Tag, parts::pot};
use crate::{
    round::Scene,
    widgets::pieces::{die, pips},
};

/// What the children's edition shows in place of one to six pips.
const PICTURES: [&str; 6] = ["sun", "moon", "heart", "apple", "fish", "tree"];

impl Presentation for neighbor::Rules {
    fn offers_auto_roll(&self) -> bool {
        true
    }

    fn drawing(&self, words: Words, face: Face) -> &'static str {
        if words.children {
            PICTURES[face.index()]
        } else {
            pips(face)
        }
    }
}

impl Board for neighbor::Board {
    fn centre(&self, scene: &Scene) -> Markup {
        let is_roll_off = !self.tied().is_empty();
        html! {
            @if is_roll_off {
                p.ribbon { (say!(scene.words, "roll-off")) }
            }
            (pot(scene))
        }
    }

    fn seat(&self, scene: &Scene, seat: Seat) -> Markup {
        let owned = numbers(seat, scene.seat_count());
        let hits = hits(scene, seat);
        let rules = self.rules();
        let label = say!(scene.words, "remark-owns", value = owned.to_string());
        html! {
            span.extra.numbers role="img" aria-label=(label) {
                @for face in owned {
                    span.hit[hits.count(face) > 0] { (die(rules.drawing(scene.words, face))) }
                }
            }
        }
    }

    fn tag(&self, scene: &Scene, seat: Seat) -> Option<Tag> {
        // A last chip is no news where everybody starts with one.
        let has_one_to_go = scene.holding(seat) == 1 && self.rules().chips > 1;
        has_one_to_go.then_some(Tag::Good("tag-one-to-go"))
    }

    fn is_idle(&self, _scene: &Scene, seat: Seat) -> bool {
        let is_roll_off = !self.tied().is_empty();
        is_roll_off && !self.tied().contains(seat)
    }

    fn is_lit(&self, scene: &Scene, seat: Seat) -> bool {
        !hits(scene, seat).is_empty()
    }
}

/// The dice that point at `seat`: those that it paid for, or in a roll-off those that count for it.
fn hits(scene: &Scene, seat: Seat) -> Dice {
    let Some(throw) = scene.recap.throw else {
        return Dice::NONE;
    };
    if throw.for_first || !is_affected(scene.last_events(), seat) {
        return Dice::NONE;
    }
    let owned = numbers(seat, scene.seat_count());
    let is_owned = |&face: &Face| owned.count(face) > 0;
    throw.dice.into_iter().filter(is_owned).collect()
}

/// Whether the throw that brought about `events` did anything for `seat`.
fn is_affected(events: &[Event], seat: Seat) -> bool {
    let anybody_paid = events
        .iter()
        .any(|event| matches!(event, Event::Paid { .. }));
    // Nobody pays in a roll-off, so there the throw is about those who win it or stay tied.
    events.iter().any(|event| match *event {
        Event::Paid { seat: payer, .. } => payer == seat,
        Event::Tied { seats, .. } => !anybody_paid && seats.contains(seat),
        Event::Won { seat: winner, .. } => !anybody_paid && winner == seat,
        _ => false,
    })
}
