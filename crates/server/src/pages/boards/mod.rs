//! What each game draws of its own, on the felt and in the dock.

mod blitz;
mod four21;
mod lcr;
mod neighbor;

use dicecup_rules::{Board, Face, Move, Position, Rolls, Rules, Seat};
use dicecup_table::say;
use maud::{Markup, html};

use super::{
    pieces::{chips, icon, pips},
    review::{self, LEAST_MISTAKE},
    table::Scene,
};

/// A game's board. The defaults make a plain but playable one.
pub(super) trait View {
    /// What lies above the dice.
    fn centre(&self, scene: &Scene) -> Markup {
        pot(scene)
    }

    /// What a seat shows beside its holding.
    fn seat(&self, _scene: &Scene, _seat: Seat) -> Markup {
        html! {}
    }

    /// The dock, when this screen has a choice to make.
    fn choices(&self, scene: &Scene) -> Markup {
        let choices = scene.round.position().choices().into_iter();
        html! { div.row { @for choice in choices { (button(scene, choice, false, &scene.words.choice(choice, scene.round.players()))) } } }
    }

    /// What stands beside the felt on a wide screen, and is a tap away on a phone.
    fn side(&self, _scene: &Scene) -> Markup {
        html! {}
    }

    /// Whether a seat has nothing to do for now.
    fn is_idle(&self, _scene: &Scene, _seat: Seat) -> bool {
        false
    }

    /// Whether the dice point at a seat.
    fn is_lit(&self, _scene: &Scene, _seat: Seat) -> bool {
        false
    }

    /// Whether the dice showing have come to nothing.
    fn is_bust(&self, _scene: &Scene) -> bool {
        false
    }

    /// Whether a player is offered the "roll for me" switch.
    fn can_roll_itself(&self) -> bool {
        false
    }
}

struct Plain;

impl View for Plain {}

pub(super) fn of(position: &Position) -> &dyn View {
    match position.board() {
        _ if position.is_rolling_for_first() => &Plain,
        Board::Lcr(board) => board,
        Board::Neighbor(board) => board,
        Board::Blitz(board) => board,
        Board::Four21(board) => board,
        _ => &Plain,
    }
}

/// The drawing on a face.
pub(super) fn drawing(rules: &Rules, face: Face, children: bool) -> &'static str {
    match rules {
        Rules::Lcr(rules) => lcr::drawing(rules.symbol(face), children),
        Rules::Neighbor(_) if children => neighbor::PICTURES[face.index()],
        _ => pips(face),
    }
}

/// Whether the game can be played by its pictures, without sums.
pub(super) fn suits_children(rules: &Rules) -> bool {
    drawing(rules, Face::ALL[0], true) != pips(Face::ALL[0])
}

/// A throw that is typical of the game, for its card.
pub(super) fn sample(rules: &Rules) -> &'static [usize] {
    match rules {
        Rules::Lcr(rules) if rules.wild => &[4, 1, 6],
        Rules::Lcr(_) => &[4, 5, 6],
        Rules::Blitz(rules) => &[1, 1, 1, 5, 5, 5][..rules.dice as usize],
        Rules::Four21(_) => &[4, 2, 1],
        _ => &[3, 6, 3],
    }
}

fn pot(scene: &Scene) -> Markup {
    let count = scene.round.position().pot();
    html! {
        @if !scene.round.position().is_rolling_for_first() && !scene.round.setup().game().is_for_points() {
            div #pot.pot { @if scene.words.children { (icon("basket")) } (chips(count)) p { small { (say!(scene.words, "pot")) } " " b { (count) } } }
        }
    }
}

/// A button that makes a choice, with what the coach thinks of it. After a keep, virtual dice are rolled at once.
fn button(scene: &Scene, choice: Move, primary: bool, label: &str) -> Markup {
    let (words, then_roll) =
        (scene.words, matches!(choice, Move::Keep(_)) && scene.round.notes().rolls == Rolls::Virtual);
    let cost = scene
        .advice
        .and_then(|advice| Some((advice.unit, advice.choices.iter().find(|rated| rated.step == choice)?.cost)));
    html! {
        button.primary[primary] data-move=(choice) data-then-roll[then_roll] {
            span {
                (label)
                @match cost {
                    Some((_, cost)) if cost < LEAST_MISTAKE => small { (say!(words, "coach-top")) },
                    Some((unit, cost)) => small { (say!(words, "coach-cost", cost = review::cost(words, unit, cost))) },
                    None => {}
                }
            }
        }
    }
}
