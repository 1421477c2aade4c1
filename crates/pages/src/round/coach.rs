//! What the coach says of a choice.

use dicecup_host::trainer::{Rated, Verdict};
use dicecup_odds::{Method, Unit};
use dicecup_rules::Move;
use dicecup_words::{Words, say};
use maud::{Markup, html};

use crate::{
    pieces::{icon, selection},
    scene::Scene,
};

/// Smaller costs are those of choices that come to the same.
const EQUAL: f64 = 1e-12;

/// What a choice gave up, in words.
pub(crate) fn cost(words: Words, unit: Unit, cost: f64) -> String {
    match unit {
        Unit::Turns => say!(words, "cost-in-turns", turns = words.decimal(cost, 2)).into(),
        Unit::Points => say!(words, "cost-in-points", points = words.decimal(cost, 0)).into(),
        _ => words.open_chance(cost, 1),
    }
}

/// The note on the button that makes `choice`.
pub(crate) fn note(scene: &Scene, choice: Move) -> Markup {
    let Some(advice) = scene.advice else {
        return html! {};
    };
    let (words, text) = (scene.words, scene.round.write_move(choice));
    html! {
        @match {
            advice
                .choices
                .iter()
                .position(|rated| rated.text == text)
                .map(|rank| (rank, advice.choices[rank].cost))
        } {
            Some((0, _)) => small { (say!(words, "coach-top")) },
            Some((_, ..EQUAL)) => small { (say!(words, "coach-equal")) },
            Some((_, more)) => small {
                (say!(words, "coach-cost", cost = cost(words, advice.unit, more)))
            },
            None => {}
        }
    }
}

/// The best move, in plain words. A tap on it picks its dice.
pub(crate) fn best_move(scene: &Scene) -> Markup {
    let Some((advice, best)) = scene
        .advice
        .and_then(|advice| Some((advice, advice.choices.first()?)))
    else {
        return html! {};
    };
    let Ok(input) = scene.round.read_move(&best.text) else {
        return html! {};
    };
    let (words, players) = (scene.words, scene.round.players());
    let (choice, exact) = (words.choice(input, players), advice.method == Method::Exact);
    let mut after = scene.round.position().clone();
    let decides = after.play(input).is_ok() && after.ending().is_some();
    let chance = if decides {
        words.percent(best.chance, 0)
    } else {
        words.live_chance(best.chance, exact, 1)
    };
    let chance = say!(
        words,
        "hint-line",
        chance = chance,
        goal = scene.fate().name()
    );
    let text = match advice.unit {
        Unit::Turns | Unit::Points => say!(words, "coach-best-alone", choice = choice),
        _ => say!(words, "coach-best", choice = choice, chance = chance),
    };
    html! {
        @if let Move::Keep(dice) | Move::Bank(dice) = input {
            button #coach.coach data-pick=(selection(dice)) {
                (icon("bulb"))
                span { (text) }
            }
        } @else {
            p #coach.coach {
                (icon("bulb"))
                span { (text) }
            }
        }
    }
}

/// What a choice that was made cost, and why.
pub(crate) fn verdict(scene: &Scene, verdict: &Verdict) -> Markup {
    let words = scene.words;
    let name = |rated: &Rated| {
        scene
            .round
            .read_move(&rated.choice)
            .map(|choice| words.choice(choice, scene.round.players()))
            .unwrap_or_default()
    };
    let Some(better) = &verdict.better else {
        return html! {
            p.verdict.right {
                (icon("check"))
                span {
                    ({
                        say!(
                            words, if verdict.exact { "verdict-right" } else {
                            "verdict-fine" }, played = name(& verdict.played)
                        )
                    })
                }
            }
        };
    };
    let margin = match verdict.unit {
        Unit::Chance => say!(
            words,
            "cost-in-chance",
            points = words.decimal(100.0 * verdict.cost, 1 + usize::from(verdict.cost < 0.001))
        )
        .into(),
        unit => cost(words, unit, verdict.cost),
    };
    let risks = [&verdict.played, better].map(|rated| rated.risk);
    let [own, best] =
        [&verdict.played, better].map(|rated| words.live_chance(rated.chance, verdict.exact, 1));
    html! {
        p.verdict {
            (icon("bulb"))
            span {
                b {
                    ({
                        say!(
                            words, "verdict-wrong", best = name(better), margin =
                            format!("{}{margin}", if verdict.exact { "" } else { "≈" })
                        )
                    })
                }
                @for (whose, risk) in {
                    ["played", "best"]
                        .into_iter()
                        .zip(risks)
                        .filter_map(|(whose, risk)| Some((whose, risk?)))
                } {
                    " "
                    ({
                        say!(
                            words, "verdict-risk", whose = whose, dice = risk.dice,
                            points = risk.points, chance = words.open_chance(risk.chance,
                            0)
                        )
                    })
                }
                @if risks.iter().all(Option::is_none) && verdict.unit == Unit::Chance {
                    " "
                    ({
                        say!(
                            words, "verdict-chances", goal = scene.fate().name(), own =
                            own, best = best
                        )
                    })
                }
            }
        }
    }
}
