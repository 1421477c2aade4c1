//! The board of Help Your Neighbor.

use dicecup_rules::{
    Dice, Event, Face, Seat,
    neighbor::{Board, numbers},
};
use dicecup_words::say;
use maud::{Markup, html};

use super::board::{self, pot};
use crate::{
    pieces::{die, pips},
    scene::Scene,
};

const PICTURES: [&str; 6] = ["sun", "moon", "heart", "apple", "fish", "tree"];

/// The dice that point at `seat`: those that it paid for, or in a roll-off those that count for it.
fn hits(scene: &Scene, seat: Seat) -> Dice {
    let events = scene.recap.last().map_or(&[][..], |beat| &beat.events);
    let paid = |wanted: &dyn Fn(Seat) -> bool| {
        events
            .iter()
            .any(|event| matches!(*event, Event::Paid { seat, .. } if wanted(seat)))
    };
    let counts = |event: &Event| match *event {
        Event::Tied { seats, .. } => seats.contains(seat),
        Event::Won { seat: winner, .. } => winner == seat,
        _ => false,
    };
    let (own, hit) = (
        numbers(seat, scene.round.players().len()),
        paid(&|payer| payer == seat) || !paid(&|_| true) && events.iter().any(counts),
    );
    let throw = scene.recap.throw.filter(|throw| hit && !throw.for_first);
    throw
        .into_iter()
        .flat_map(|throw| throw.dice)
        .filter(|&face| own.count(face) > 0)
        .collect()
}

impl board::Board for Board {
    fn drawing(&self, face: Face, children: bool) -> &'static str {
        if children {
            PICTURES[face.index()]
        } else {
            pips(face)
        }
    }

    fn centre(&self, scene: &Scene) -> Markup {
        html! {
            @if !self.tied().is_empty() {
                p.ribbon { (say!(scene.words, "roll-off")) }
            }
            (pot(scene))
        }
    }

    fn seat(&self, scene: &Scene, seat: Seat) -> Markup {
        let own = numbers(seat, scene.round.players().len());
        html! {
            span
                .extra
                .numbers
                role="img"
                aria-label=(say!(scene.words, "remark-owns", value = own.to_string()))
            {
                @for face in own {
                    span.hit[hits(scene, seat).count(face) > 0] {
                        (die(self.drawing(face, scene.words.children)))
                    }
                }
            }
        }
    }

    fn tag(&self, scene: &Scene, seat: Seat) -> Option<(&'static str, bool)> {
        (scene.holding(seat) == 1 && self.rules().chips > 1).then_some(("tag-one-to-go", true))
    }

    fn is_idle(&self, _: &Scene, seat: Seat) -> bool {
        !self.tied().is_empty() && !self.tied().contains(seat)
    }

    fn is_lit(&self, scene: &Scene, seat: Seat) -> bool {
        !hits(scene, seat).is_empty()
    }

    fn can_roll_itself(&self) -> bool {
        true
    }
}
