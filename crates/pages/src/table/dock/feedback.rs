//! What the coach has to say to this screen's own players.

use dicecup_host::feedback::{Feedback, Grade};
use dicecup_rules::Seat;
use dicecup_words::say;
use maud::{Markup, html};

use crate::{
    Screen,
    round::{Scene, coach},
    site::query::encode,
};

pub(super) fn feedback(screen: &Screen, scene: &Scene) -> Markup {
    let Some(feedback) = scene.feedback else {
        return html! {};
    };
    // A device keeps one history of grades, which would mean nothing if several players shared it.
    let keeps_grade = |grade: &&Grade| is_own(screen, grade.seat) && screen.sole_player().is_some();
    html! {
        (last_verdict(screen, scene, feedback))
        @for grade in feedback.grades.iter().filter(keeps_grade) { (hidden_grade(scene, grade)) }
    }
}

/// Whether this screen moves for the seat with this `index` in the round.
fn is_own(screen: &Screen, index: usize) -> bool {
    let player = screen.table.player_at(Seat::from_index(index));
    player.is_some_and(|player| screen.holds(player))
}

/// The coach's word on the last choice, if this screen made it.
fn last_verdict(screen: &Screen, scene: &Scene, feedback: &Feedback) -> Markup {
    let Some((seat_index, verdict)) = &feedback.verdict else {
        return html! {};
    };
    if !screen.options().verdicts || !is_own(screen, *seat_index) {
        return html! {};
    }
    html! {
        div #verdict aria-live="polite" {
            small.note { (say!(screen.words, "last-choice")) }
            (coach::verdict(scene, verdict))
        }
    }
}

/// A player's `grade` for the round, which the script keeps for the trainer.
fn hidden_grade(scene: &Scene, grade: &Grade) -> Markup {
    let game = scene.round.setup().game();
    let drills: Vec<_> = grade.mistakes.iter().map(|drill| encode(drill)).collect();
    html! {
        i #grade hidden data-game=(game) data-cost=(grade.cost) data-mistakes=(drills.join(" ")) {}
    }
}
