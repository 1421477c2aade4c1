//! "Show me how". Every step comes with the page, and its script shows one after the other.

use dicecup_host::trainer::{Lesson, Step};
use dicecup_rules::{Bot, Error, Move, Name, Round, Seat};
use dicecup_table::{Mover, Recap};
use dicecup_words::{Words, say};
use maud::{Markup, html};

use crate::{
    Frame,
    round::{Scene, felt::felt},
    site::query::Link,
    widgets::{alone, buttons, pieces::icon},
};

/// The page of `lesson`.
pub fn page(frame: Frame, lesson: Lesson) -> String {
    let words = frame.words;
    let title = say!(words, "lesson-title", game = words.title(lesson.variant));
    let body = html! {
        (frame.masthead())
        main #lesson class={ "sheet practice cloth-" (lesson.variant.name) } {
            h1 { (title) }
            (step(frame, &lesson, 0))
            @for index in 1..lesson.steps.len() {
                template { (step(frame, &lesson, index)) }
            }
        }
        (alone::unfinished_question(words))
    };
    frame.page(&title, "lesson", body)
}

fn step(frame: Frame, lesson: &Lesson, index: usize) -> Markup {
    let words = frame.words;
    let Step { round, next_move } = &lesson.steps[index];
    // The lesson works as well under its own names, should a language's not be valid ones.
    let round = with_names(words, round).unwrap_or_else(|_| round.clone());
    let recap = Recap::of(&round);
    let scene = Scene {
        control: Some(Mover::Player),
        ..Scene::without_table(words, &round, &recap)
    };
    let key = format!("lesson-{}-{}", lesson.topic, index + 1);
    let sentence = say!(words, key, bust = words.bust(lesson.variant));
    html! {
        div #step.column {
            progress value=(index) max=(lesson.steps.len() - 1) aria-label=(say!(words, "progress")) {}
            div.stage { (felt(&scene)) }
            p #teaching.teaching aria-live="polite" { (sentence) }
            div #controls.controls {
                @match next_move {
                    Some(next_move) => (controls(&scene, *next_move)),
                    None => (ways_on(frame, lesson)),
                }
            }
        }
    }
}

/// `round` with the learner in the first seat, and opponents in the others.
fn with_names(words: Words, round: &Round) -> Result<Round, Error> {
    let mut named = round.clone();
    let players = round.players();
    named.rename(&players[0], &say!(words, "you").parse::<Name>()?)?;
    for (index, bot) in (1..players.len()).zip(Bot::OPPONENTS) {
        let name = words.opponent(bot).unwrap_or_default();
        named.rename(&players[index], &name.parse::<Name>()?)?;
        named.notes_mut().bots.insert(Seat::from_index(index), bot);
    }
    Ok(named)
}

/// The board's own controls. The script takes only the `wanted` move, and else says which that is.
fn controls(scene: &Scene, wanted: Move) -> Markup {
    let words = scene.words;
    let Move::Roll(dice) = wanted else {
        return html! {
            p   #nudge
                .warning
                role="alert"
                data-wanted=(wanted)
                data-text=(say!(words, "lesson-nudge", choice = scene.describe(wanted))) {}
            (scene.board().choices(scene))
        };
    };
    let label = match scene.seat_in_turn() {
        Some(seat) if seat.index() > 0 => say!(words, "roll-for", name = scene.name(seat)),
        _ => say!(words, "roll-dice", count = dice.len()),
    };
    html! {
        button #roll.primary.big data-move="roll" { (icon("dice")) (label) }
    }
}

fn ways_on(frame: Frame, lesson: &Lesson) -> Markup {
    let words = frame.words;
    let setup_url = frame.url(&Link::to("/new").pair("game", lesson.variant.name).finish());
    html! {
        ({
            alone::play_button(
                words,
                lesson.variant,
                None,
                "primary big",
                html! {
                    (icon("play")) (say!(words, "play-computer"))
                },
            )
        })
        (buttons::link(&setup_url, "people", &say!(words, "play-together")))
    }
}
