//! The board of 421.

use dicecup_rules::{Dice, Move, Seat, four21};
use dicecup_words::{Words, say};
use maud::{Markup, html};

use super::{
    Board, Presentation, Tag,
    parts::{plain_button, pot, primary_button},
};
use crate::{
    round::Scene,
    widgets::pieces::{selection, small_dice},
};

const DICE_IN_HAND: usize = 3;
/// How many figures are suggested to aim for.
const MOST_AIMS: usize = 3;

impl Presentation for four21::Rules {
    fn typical_throw(&self) -> &'static [u8] {
        &[4, 2, 1]
    }

    fn scoring(&self, words: Words) -> Markup {
        ladder(self, words, None)
    }
}

impl Board for four21::Board {
    fn centre(&self, scene: &Scene) -> Markup {
        let is_tie_break = self.tie_for().is_some();
        let to_beat = match self.extremes() {
            Some((_, worst)) if !is_tie_break => Some(worst),
            _ => None,
        };
        html! {
            p.ribbon { (phase(self, scene)) }
            @if is_loading(scene) { (pot(scene)) }
            @if let Some(figure) = to_beat {
                p.to-beat {
                    small { (say!(scene.words, "beat-this")) }
                    (small_dice(figure))
                }
            }
        }
    }

    fn centre_in_words(&self, scene: &Scene) -> Option<String> {
        let words = scene.words;
        let (_, worst) = self.extremes()?;
        let label = say!(words, "beat-this");
        Some(format!("{label}: {}.", words.figure(worst)))
    }

    fn seat(&self, scene: &Scene, seat: Seat) -> Markup {
        if let Some(throw) = scene.recap.tie_breaks[seat.index()] {
            return html! {
                span.extra.figure.tie-break {
                    (small_dice(throw.falling()))
                    small { (say!(scene.words, "rampeau")) }
                }
            };
        }
        html! {
            span.extra.figure {
                @if let Some(figure) = scene.recap.figures[seat.index()] {
                    (small_dice(figure))
                    small { (scene.words.figure_label(figure)) }
                }
            }
        }
    }

    /// There is an offer for each selection of dice, and the script shows the one that is tapped.
    fn choices(&self, scene: &Scene) -> Markup {
        let choices = scene.position().choices();
        let stop = stop_button(self, scene, &choices);
        html! {
            @for choice in choices {
                @if let Move::Keep(kept) = choice { (offer(self, scene, kept, &stop)) }
            }
            div.offer data-when="*" hidden {
                p.prompt { (say!(scene.words, "all-kept")) }
                div.row { (stop) }
            }
        }
    }

    fn side(&self, scene: &Scene) -> Markup {
        let hand = scene.is_choice_due().then(|| self.hand());
        ladder(self.rules(), scene.words, hand)
    }

    fn tag(&self, scene: &Scene, seat: Seat) -> Option<Tag> {
        if self.is_idle(scene, seat) {
            return Some(Tag::Good("tag-safe"));
        }
        let holds_a_third = 3 * scene.holding(seat) >= self.rules().tokens;
        let is_in_trouble = holds_a_third && scene.holds_most(seat);
        is_in_trouble.then_some(Tag::Bad("tag-in-trouble"))
    }

    fn is_idle(&self, scene: &Scene, seat: Seat) -> bool {
        !is_loading(scene) && scene.holding(seat) == 0
    }
}

/// Whether tokens are still being handed out from the pot.
fn is_loading(scene: &Scene) -> bool {
    scene.position().pot() > 0
}

/// The phase of the round, and that a tie is being broken or how many throws are left.
fn phase(board: &four21::Board, scene: &Scene) -> Markup {
    let words = scene.words;
    let phase = if is_loading(scene) {
        say!(words, "phase-loading")
    } else {
        say!(words, "phase-unloading")
    };
    let detail = if board.tie_for().is_some() {
        Some(say!(words, "rampeau"))
    } else if is_loading(scene) {
        None
    } else {
        let throws_left = board.allowed() - board.thrown();
        Some(say!(words, "remark-throws-left", value = throws_left))
    };
    html! {
        (phase)
        @if let Some(detail) = detail { " · " (detail) }
    }
}

/// The button that stops on the hand as it is, or why that is not among the `choices`.
fn stop_button(board: &four21::Board, scene: &Scene, choices: &[Move]) -> Markup {
    let words = scene.words;
    if !choices.contains(&Move::Stop) {
        return html! {
            p.barred { (say!(words, "must-throw", count = board.allowed())) }
        };
    }
    let label = say!(words, "stop-on", figure = words.figure(board.hand()));
    plain_button(scene, Move::Stop, &label)
}

/// What a player can do with the dice `kept` tapped: throw the others again, or `stop`.
fn offer(board: &four21::Board, scene: &Scene, kept: Dice, stop: &Markup) -> Markup {
    let words = scene.words;
    let label = say!(words, "rethrow", count = DICE_IN_HAND - kept.len());
    let guidance = if kept.is_empty() {
        html! {
            p.prompt { (say!(words, "tap-to-keep")) }
        }
    } else {
        aims(board.rules(), words, kept)
    };
    let heard = (!kept.is_empty()).then(|| say!(words, "heard-kept", dice = kept.to_string()));
    html! {
        div.offer data-when=(selection(kept)) data-heard=[heard] hidden[!kept.is_empty()] {
            (guidance)
            div.row { (primary_button(scene, Move::Keep(kept), &label)) (stop) }
        }
    }
}

/// The best figures that can still be made with `kept`, among those worth more than one token.
fn aims(rules: &four21::Rules, words: Words, kept: Dice) -> Markup {
    let is_within_reach = |figure: Dice| {
        let mut faces = kept.into_iter();
        faces.all(|face| figure.count(face) >= kept.count(face))
    };
    let figures = rules
        .figures()
        .into_iter()
        .filter(|&figure| is_within_reach(figure) && rules.value(figure) > 1)
        .take(MOST_AIMS);
    html! {
        ol.ladder aria-label=(say!(words, "within-reach")) {
            li.note { (say!(words, "aim-for")) }
            @for figure in figures {
                li {
                    (small_dice(figure))
                    b { (rules.value(figure)) }
                }
            }
        }
    }
}

/// The figures from the best down, with `hand` marked if it is among those that are listed.
fn ladder(rules: &four21::Rules, words: Words, hand: Option<Dice>) -> Markup {
    let figures = rules.figures();
    // The figures at the bottom are worth one token and rank by their numbers, so a note will do.
    let ranks_by_number = |pair: &&[Dice]| pair[0] > pair[1] && rules.value(pair[0]) == 1;
    let unlisted = figures.windows(2).rev().take_while(ranks_by_number).count() + 1;
    let listed = &figures[..(figures.len() - unlisted).max(1)];
    html! {
        h2 { (say!(words, "figures")) }
        ol.ladder.full {
            @for &figure in listed {
                li.hit[Some(figure) == hand] {
                    (small_dice(figure))
                    b { (rules.value(figure)) }
                }
            }
        }
        p.note { (say!(words, "other-figures")) }
    }
}
