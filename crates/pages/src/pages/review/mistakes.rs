//! Every mistake of every player, the costliest first.

use dicecup_host::trainer::{Verdict, settings_at};
use dicecup_odds::{Decision, Method, Review};
use dicecup_rules::{Round, Seat};
use dicecup_words::say;
use maud::{Markup, html};

use super::{player, replay_link};
use crate::{Frame, round::coach::describe_cost, site::query::Link};

pub(super) fn card(frame: Frame, round: &Round, review: &Review) -> Markup {
    let seats = (0..round.players().len()).map(Seat::from_index);
    html! {
        section.card {
            h2 { (say!(frame.words, "costliest")) }
            ul.mistakes {
                @for seat in seats {
                    li { (player(round, seat)) (mistakes_of(frame, round, review, seat)) }
                }
            }
        }
    }
}

/// The worst mistake of `seat`, with any others folded away.
fn mistakes_of(frame: Frame, round: &Round, review: &Review, seat: Seat) -> Markup {
    let words = frame.words;
    let decisions = review
        .decisions
        .iter()
        .filter(|decision| decision.seat == seat);
    let mut mistakes: Vec<_> = decisions
        .clone()
        .filter(|decision| decision.is_mistake() && decision.cost >= Verdict::MIN_MISTAKE_COST)
        .collect();
    mistakes.sort_by(|one, other| other.cost.total_cmp(&one.cost));

    let Some((worst, others)) = mistakes.split_first() else {
        let key = match decisions.count() {
            0 => "no-decision",
            _ => "no-mistake",
        };
        return html! {
            p.note { (say!(words, key)) }
        };
    };
    html! {
        (mistake(frame, round, review, worst))
        @if !others.is_empty() {
            details {
                summary { (say!(words, "more-mistakes", count = others.len())) }
                div.prose {
                    @for other in others { (mistake(frame, round, review, other)) }
                }
            }
        }
    }
}

fn mistake(frame: Frame, round: &Round, review: &Review, decision: &Decision) -> Markup {
    let words = frame.words;
    let played = words.choice(decision.played, round.players());
    let best = words.choice(decision.best, round.players());
    let is_exact = review.method == Method::Exact;
    let cost = describe_cost(words, review.unit, decision.cost, is_exact);
    let text = say!(
        words,
        "mistake-text",
        played = played,
        best = best,
        cost = cost
    );
    // The move before shows the dice to choose from. Counted from 1, it has this move's index.
    let move_before = decision.index.max(1);
    let drill = settings_at(round, decision.index);
    let drill_url = frame.url(&Link::to("/train").pairs(&drill).finish());
    html! {
        p {
            (text)
            " "
            (replay_link(words, move_before))
            " · "
            a href=(drill_url) { (say!(words, "try-again")) }
        }
    }
}
