//! One drill: a position, its choices, and the coach's word on each.

use dicecup_host::trainer::{Drill, Verdict};
use dicecup_odds::Advice;
use dicecup_rules::{Error, Move, Name, Round, Seat};
use dicecup_table::{Mover, Recap};
use dicecup_words::{Words, say};
use maud::{Markup, html};

use crate::{
    round::{Scene, coach, felt::felt},
    widgets::{how_to_play::how_to_play, settings::unusual_settings},
};

/// The element that shows `drill`, or says that there is none. `played` is the mistake that was
/// made there in a round, if the drill is on one.
pub fn drill(words: Words, drill: Option<Drill>, played: Option<Move>) -> String {
    let markup = match drill {
        Some(Drill { round, advice }) => exercise(words, round, &advice, played),
        None => html! {
            div #drill {
                p { (say!(words, "play-no-hint")) }
            }
        },
    };
    markup.into_string()
}

fn exercise(words: Words, round: Round, advice: &Advice, played: Option<Move>) -> Markup {
    // The drill works as well under its own names, should a language's not be valid ones.
    let round = with_neutral_names(words, &round).unwrap_or(round);
    let recap = Recap::of(&round);
    let scene = Scene {
        control: Some(Mover::Player),
        ..Scene::without_table(words, &round, &recap)
    };
    // The scores at the start of the drill are on the felt.
    let house_rules = unusual_settings(words, round.setup(), &["start"]);
    let task = match played.filter(|played| round.position().choices().contains(played)) {
        Some(played) => say!(words, "drill-played", played = scene.describe(played)),
        None => say!(words, "drill-task"),
    };
    html! {
        div #drill.column {
            p #drill-rules.note {
                b { (words.title(round.setup())) }
                @if !house_rules.is_empty() { " · " (house_rules) }
            }
            template { (how_to_play(words, round.setup().into())) }
            p { (task) }
            div.stage { (felt(&scene)) }
            div #controls.controls { (scene.board().choices(&scene)) }
            div aria-live="polite" {
                @for choice in &advice.choices { (answer(&scene, advice, choice.step)) }
            }
        }
    }
}

/// `round` with the player in turn called "you", and the others by their numbers.
fn with_neutral_names(words: Words, round: &Round) -> Result<Round, Error> {
    let in_turn = round.position().next().seat();
    let mut renamed = round.clone();
    for (index, name) in round.players().iter().enumerate() {
        let seat = Seat::from_index(index);
        let neutral = if in_turn == Some(seat) {
            say!(words, "you")
        } else {
            say!(words, "player-number", number = seat.number())
        };
        renamed.rename(name, &neutral.parse::<Name>()?)?;
    }
    Ok(renamed)
}

/// The coach's word on `choice`, which the script shows once that choice is made.
fn answer(scene: &Scene, advice: &Advice, choice: Move) -> Markup {
    let Some(verdict) = Verdict::of(scene.position(), advice, choice) else {
        return html! {};
    };
    html! {
        div data-answer=(choice) data-right[verdict.better.is_none()] hidden {
            (coach::verdict(scene, &verdict))
        }
    }
}
