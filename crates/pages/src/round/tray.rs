//! The dice last thrown. On a screen that chooses among them, they are buttons.

use dicecup_rules::{Dice, Face, Move};
use dicecup_table::Throw;
use maud::{Markup, html};

use super::{Faces, Scene};
use crate::widgets::pieces::icon;

pub(super) fn tray(scene: &Scene) -> Markup {
    match scene.recap.throw {
        Some(throw) => Tray::new(scene, throw).draw(),
        None => html! {
            div #tray.tray.waiting { (icon("dice")) }
        },
    }
}

/// The dice that `choice` sets aside, if it is a choice among dice.
pub(super) fn dice_kept_by(choice: Move) -> Option<Dice> {
    match choice {
        Move::Keep(dice) | Move::Bank(dice) => Some(dice),
        _ => None,
    }
}

struct Tray<'a> {
    scene: &'a Scene<'a>,
    throw: Throw,
    faces: Faces,
    /// The dice that were held back from the throw, followed by those that were thrown.
    dice: Dice,
    /// Each selection of dice that may be set aside. It is empty unless such a choice is due.
    selections: Vec<Dice>,
    /// The dice that the last move set aside.
    just_kept: Dice,
    is_bust: bool,
}

impl<'a> Tray<'a> {
    fn new(scene: &'a Scene, throw: Throw) -> Tray<'a> {
        let mut selections = Vec::new();
        if scene.is_choice_due() {
            let choices = scene.position().choices();
            selections.extend(choices.into_iter().filter_map(dice_kept_by));
        }
        let last_move = scene.round.moves().last().copied();
        // The last throw for first still lies there when play begins, so it is the throw and not
        // the position that says whether these are ordinary dice.
        let faces = if throw.for_first {
            Faces::ordinary(scene)
        } else {
            Faces::of_game(scene)
        };
        Tray {
            scene,
            throw,
            faces,
            dice: throw.held.and(throw.dice),
            selections,
            just_kept: last_move.and_then(dice_kept_by).unwrap_or(Dice::NONE),
            is_bust: scene.board().is_bust(scene),
        }
    }

    fn draw(&self) -> Markup {
        // The script makes the cubes, from these drawings and the face that each slot names.
        let drawings = Face::ALL.map(|face| self.faces.drawing(face)).join(" ");
        html! {
            div #tray
                .tray
                data-throw=(self.throw.number)
                data-from={ "seat-" (self.throw.seat) }
                data-faces=(drawings)
                data-count=(self.dice.len())
                data-real[self.scene.has_real_dice()]
            {
                @for (index, face) in self.dice.into_iter().enumerate() { (self.slot(index, face)) }
            }
        }
    }

    /// The die at this `index`, which shows `face`.
    fn slot(&self, index: usize, face: Face) -> Markup {
        let label = self.faces.label(face);
        let is_held = index < self.throw.held.len();
        let is_offered = self.selections.iter().any(|dice| dice.count(face) > 0);
        if is_offered && !self.is_bust && self.scene.control.is_some() {
            return html! {
                button
                    #{ "die-" (index) }
                    .slot
                    .held[is_held]
                    data-again
                    data-keep
                    data-face=(face.pips())
                    aria-label=(label)
                    aria-pressed="false" {}
            };
        }

        let is_dead = self.is_bust || (!self.selections.is_empty() && !is_offered);
        // A move names faces and not dice, so the first dice with each face count as the kept ones.
        let earlier = &self.dice.faces()[..index];
        let earlier_alike = earlier.iter().filter(|&&other| other == face).count();
        let is_kept = earlier_alike < self.just_kept.count(face);
        html! {
            span
                .slot
                .held[is_held]
                .dead[is_dead]
                .chosen[is_kept]
                data-keep
                data-face=(face.pips())
                role="img"
                aria-label=(label) {}
        }
    }
}
