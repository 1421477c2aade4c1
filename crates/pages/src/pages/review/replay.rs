//! Stepping through a finished round.

use dicecup_rules::Round;
use dicecup_table::Recap;
use dicecup_words::{Words, say};
use maud::{Markup, html};

use crate::{
    Query,
    round::{Scene, felt::felt},
    widgets::pieces::icon,
};

/// The element that shows `round` at the `move` that `query` names.
pub fn replay(words: Words, query: &Query, round: &Round) -> String {
    stage(words, round, shown_move(query, round)).into_string()
}

/// The number of the move that `query` names, or else of the last.
pub(super) fn shown_move(query: &Query, round: &Round) -> usize {
    let last = round.moves().len();
    match query.get("move").map(str::parse::<usize>) {
        Some(Ok(number)) => number.min(last),
        _ => last,
    }
}

/// The replay at `shown_move`, with the controls that step through it.
pub(super) fn card(words: Words, round: &Round, shown_move: usize) -> Markup {
    let back_label = say!(words, "move-before");
    let on_label = say!(words, "move-after");
    html! {
        section.card {
            h2 { (say!(words, "replay")) }
            (stage(words, round, shown_move))
            div.row.stepper {
                button.quiet data-again data-step="-1" aria-label=(back_label) { (icon("back")) }
                input
                    #step
                    type="range"
                    min="0"
                    max=(round.moves().len())
                    value=(shown_move)
                    aria-label=(say!(words, "move"));
                button.quiet data-again data-step="1" aria-label=(on_label) { (icon("on")) }
            }
        }
    }
}

/// The felt just after `shown_move` of the `whole` round, and what that move did.
fn stage(words: Words, whole: &Round, shown_move: usize) -> Markup {
    let round = first_moves(whole, shown_move);
    let recap = Recap::of(&round);
    let scene = Scene::without_table(words, &round, &recap);
    let counter = say!(
        words,
        "move-of",
        number = shown_move,
        count = whole.moves().len()
    );
    let sentence = match recap.last() {
        Some(played) => words.tell(played, &round),
        None => say!(words, "before-first-move").into(),
    };
    html! {
        div #replay {
            div.stage { (felt(&scene)) }
            p.told aria-live="polite" {
                b { (counter) }
                " "
                (sentence)
            }
        }
    }
}

/// The `whole` round as it stood after `count` moves.
fn first_moves(whole: &Round, count: usize) -> Round {
    let mut round = Round::new(whole.setup().clone());
    round.notes_mut().clone_from(whole.notes());
    for &next_move in &whole.moves()[..count] {
        round
            .play(next_move)
            .expect("these moves were played from this setup before");
    }
    round
}
