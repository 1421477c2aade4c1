//! Today's puzzle. The device keeps the answers, and its script asks for each step.

use dicecup_host::trainer::{
    Drill,
    puzzle::{self, QUESTIONS},
};
use dicecup_rules::Date;
use dicecup_words::{Words, say};
use maud::{Markup, PreEscaped, html};

use crate::{
    Frame, Query, trainer,
    widgets::{buttons, how_to_play::how_to_play, pieces::icon},
};

/// How a device stands with the puzzle of a day.
pub struct PuzzleState {
    /// For each decision that has been made, whether it was right.
    pub marks: Vec<bool>,
    /// On how many days in a row the puzzle has been finished, up to this one or the one before.
    pub streak: u32,
}

impl PuzzleState {
    /// Reads `marks`, which has a 1 for each right decision and a 0 for each other, and `streak`.
    pub fn read(query: &Query) -> PuzzleState {
        let marks = query.get("marks").unwrap_or_default().chars();
        let streak = query.get("streak").and_then(|days| days.parse().ok());
        PuzzleState {
            marks: marks.take(QUESTIONS).map(|mark| mark == '1').collect(),
            streak: streak.unwrap_or(0),
        }
    }

    /// How many decisions were right.
    pub(crate) fn right(&self) -> usize {
        self.marks.iter().filter(|&&is_right| is_right).count()
    }
}

/// The page.
pub fn page(frame: Frame) -> String {
    let words = frame.words;
    let title = say!(words, "puzzle");
    let body = html! {
        (frame.masthead())
        main #puzzle.sheet.practice.cloth-farkle {
            h1 { (title) }
            div #step {
                p.note { (say!(words, "coach-thinking")) }
            }
            button #next-drill.primary.big hidden { (say!(words, "next-drill")) }
            details {
                summary { (say!(words, "how-to-play")) }
                (how_to_play(words, (&puzzle::setup()).into()))
            }
        }
    };
    frame.page(&title, "puzzle", body)
}

/// The step with `drill`, which is the next decision in this `state`.
pub fn question(words: Words, state: &PuzzleState, drill: Option<Drill>) -> String {
    let markup = html! {
        div #step.column { (marks(words, state)) (PreEscaped(trainer::drill(words, drill, None))) }
    };
    markup.into_string()
}

/// The last step of the puzzle of `date`.
pub fn result(frame: Frame, date: Date, state: &PuzzleState) -> String {
    let words = frame.words;
    let markup = html! {
        div #step.card.outcome {
            (marks(words, state))
            h2 { (say!(words, "puzzle-score", right = state.right(), count = QUESTIONS)) }
            p {
                (say!(words, "puzzle-streak", days = state.streak))
                " "
                (say!(words, "puzzle-tomorrow"))
            }
            div.column {
                input
                    #share
                    readonly
                    value=(line_to_share(words, date, state))
                    aria-label=(say!(words, "puzzle-share"));
                button.primary data-copy="share" { (say!(words, "copy")) }
            }
            div.row.even {
                (buttons::link(&frame.url("/"), "cup", &say!(words, "go-home")))
                ({
                    buttons::link(
                        &frame.url("/profile"),
                        "crown",
                        &say!(words, "profile"),
                    )
                })
            }
        }
    };
    markup.into_string()
}

/// It says which decisions were right, and nothing of what they were.
fn line_to_share(words: Words, date: Date, state: &PuzzleState) -> String {
    let squares = state
        .marks
        .iter()
        .map(|&is_right| if is_right { '🟩' } else { '⬜' });
    let squares: String = squares.collect();
    format!(
        "dicecup {} {squares} {}/{QUESTIONS}",
        words.date(date),
        state.right()
    )
}

fn marks(words: Words, state: &PuzzleState) -> Markup {
    html! {
        ol.marks {
            @for index in 0..QUESTIONS {
                @match state.marks.get(index) {
                    Some(true) => li.right aria-label=(say!(words, "puzzle-right")) {
                        (icon("check"))
                    },
                    Some(false) => li.wrong aria-label=(say!(words, "puzzle-wrong")) {
                        (icon("close"))
                    },
                    None => li aria-current=[(index == state.marks.len()).then_some("step")] {
                        (index + 1)
                    },
                }
            }
        }
    }
}
