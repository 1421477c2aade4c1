//! The board of Help Your Neighbor.

use dicecup_rules::{
    Dice, Face, Seat,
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

fn showing(scene: &Scene) -> Dice {
    scene.story.throw.filter(|throw| !throw.for_first).map_or(Dice::NONE, |throw| throw.dice)
}

impl board::Board for Board {
    fn drawing(&self, face: Face, children: bool) -> &'static str {
        if children { PICTURES[face.index()] } else { pips(face) }
    }

    fn centre(&self, scene: &Scene) -> Markup {
        html! { @if !self.tied().is_empty() { p.ribbon { (say!(scene.words, "roll-off")) } } (pot(scene)) }
    }

    fn seat(&self, scene: &Scene, seat: Seat) -> Markup {
        let own = numbers(seat, scene.round.players().len());
        html! {
            span.extra.numbers role="img" aria-label=(say!(scene.words, "remark-owns", value = own.to_string())) {
                @for face in own { span.hit[showing(scene).count(face) > 0] { (die(self.drawing(face, scene.words.children))) } }
            }
        }
    }

    fn is_idle(&self, _: &Scene, seat: Seat) -> bool {
        !self.tied().is_empty() && !self.tied().contains(seat)
    }

    fn is_lit(&self, scene: &Scene, seat: Seat) -> bool {
        numbers(seat, scene.round.players().len()).into_iter().any(|face| showing(scene).count(face) > 0)
    }

    fn can_roll_itself(&self) -> bool {
        true
    }
}
