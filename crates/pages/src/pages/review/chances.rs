//! How the chances moved in a round: their chart, the turning point, and who had the luck.

use dicecup_host::feedback::{Luck, extreme_luck, turning_point};
use dicecup_odds::{Method, Review};
use dicecup_rules::{Name, Round};
use dicecup_words::{Words, say};
use maud::{Markup, PreEscaped, html};

use super::{player, replay_link};
use crate::chart;

pub(super) fn chart_card(words: Words, round: &Round, review: &Review) -> Markup {
    let title = say!(words, "chances-over-time", goal = review.fate.name());
    let names: Vec<_> = round.players().iter().map(Name::as_str).collect();
    // The first row of chances is the start, so a move's row is one past its index.
    let marked = turning_point(round, review).map(|point| (point.index + 1, point.seat.index()));
    let axis_name = say!(words, "move");
    let percent = |chance| words.percent(chance, 0);
    let chart = chart::lines(&title, &names, &review.chances, marked, &axis_name, percent);
    html! {
        section.card {
            div.chart { (PreEscaped(chart)) }
            @if review.method != Method::Exact {
                p.note { (say!(words, "review-estimated")) }
            }
        }
    }
}

/// A card for each of these that stands out beyond the error of the review.
pub(super) fn highlights(words: Words, round: &Round, review: &Review) -> Markup {
    html! {
        div.cards {
            (turning_point_card(words, round, review))
            (luck_card(words, round, review, "luckiest", Luck::Good))
            (luck_card(words, round, review, "unluckiest", Luck::Bad))
        }
    }
}

fn turning_point_card(words: Words, round: &Round, review: &Review) -> Markup {
    let Some(point) = turning_point(round, review) else {
        return html! {};
    };
    let chance_after = |moves: usize| {
        let chance = review.chances[moves][point.seat.index()];
        // A chance is shown as 0% or 100% only once the round is decided.
        if moves == round.moves().len() {
            words.percent(chance, 0)
        } else {
            words.open_chance(chance, 0)
        }
    };
    let number = point.index + 1;
    let text = say!(
        words,
        "turning-point-text",
        goal = review.fate.name(),
        before = chance_after(number - 1),
        after = chance_after(number)
    );
    html! {
        section #turning-point.card {
            h2 { (say!(words, "turning-point")) }
            (player(round, point.seat))
            p { (text) " " (replay_link(words, number)) }
        }
    }
}

/// The player with the most luck of this `kind`. `key` is the card's id and the key of its title.
fn luck_card(words: Words, round: &Round, review: &Review, key: &str, kind: Luck) -> Markup {
    let Some((seat, luck)) = extreme_luck(round, review, kind) else {
        return html! {};
    };
    let goal = review.fate.name();
    let gain = if luck >= 0.0 { "yes" } else { "no" };
    let points = (100.0 * luck.abs()).round() as u32;
    let text = say!(
        words,
        "luck-text",
        goal = goal,
        gain = gain,
        points = points
    );
    html! {
        section #(key).card {
            h2 { (say!(words, key)) }
            (player(round, seat))
            p { (text) }
        }
    }
}
