//! What the coach says of a choice, before it is made and after.

use dicecup_host::{
    report::{AdviceReport, ChoiceReport},
    trainer::{Rated, Risk, Verdict},
};
use dicecup_odds::{Method, Unit};
use dicecup_rules::Move;
use dicecup_words::{Words, say};
use maud::{Markup, html};

use super::{Scene, tray::dice_kept_by};
use crate::widgets::pieces::{estimate_sign, icon, selection};

/// A smaller cost is only rounding, between choices that come to the same.
const LEAST_COST: f64 = 1e-12;
/// A smaller loss of chance needs a second decimal to show.
const SMALL_COST: f64 = 0.001;

/// What a choice gave up, in words. `cost` is counted in `unit`.
pub(crate) fn describe_cost(words: Words, unit: Unit, cost: f64) -> String {
    match unit {
        Unit::Turns => say!(words, "cost-in-turns", turns = words.decimal(cost, 2)).into(),
        Unit::Points => say!(words, "cost-in-points", points = words.decimal(cost, 0)).into(),
        _ => words.open_chance(cost, 1),
    }
}

/// The note on the button that makes `choice`, while hints are on.
pub(super) fn note(scene: &Scene, choice: Move) -> Markup {
    let Some(advice) = scene.advice else {
        return html! {};
    };
    let written = scene.round.write_move(choice);
    let Some(rank) = advice
        .choices
        .iter()
        .position(|rated| rated.text == written)
    else {
        return html! {};
    };
    let words = scene.words;
    let cost = advice.choices[rank].cost;
    let text = if rank == 0 {
        say!(words, "coach-top")
    } else if cost < LEAST_COST {
        say!(words, "coach-equal")
    } else {
        let cost = describe_cost(words, advice.unit, cost);
        say!(words, "coach-cost", cost = cost)
    };
    html! {
        small { (text) }
    }
}

/// The best choice in plain words, while hints are on. If it keeps dice, a tap on it picks them.
pub(crate) fn hint(scene: &Scene) -> Markup {
    let Some(advice) = scene.advice else {
        return html! {};
    };
    let Some(best) = advice.choices.first() else {
        return html! {};
    };
    let Ok(choice) = scene.round.read_move(&best.text) else {
        return html! {};
    };
    let content = html! {
        (icon("bulb"))
        span { (hint_text(scene, advice, best, choice)) }
    };
    match dice_kept_by(choice) {
        Some(dice) => html! {
            button #coach.coach data-pick=(selection(dice)) { (content) }
        },
        None => html! {
            p #coach.coach { (content) }
        },
    }
}

/// Recommends `choice`, which `advice` rates as `best`.
fn hint_text(scene: &Scene, advice: &AdviceReport, best: &ChoiceReport, choice: Move) -> String {
    let words = scene.words;
    let choice_text = scene.describe(choice);
    // These are the units of somebody who plays alone, and so has no chance of winning to speak of.
    if matches!(advice.unit, Unit::Turns | Unit::Points) {
        return say!(words, "coach-best-alone", choice = choice_text).into();
    }

    // A chance is shown as 0% or 100% only if the choice decides the round.
    let mut after = scene.position().clone();
    let ends_round = after.play(choice).is_ok() && after.ending().is_some();
    let percent = if ends_round {
        words.percent(best.chance, 0)
    } else {
        words.live_chance(best.chance, advice.method == Method::Exact, 1)
    };
    let goal = scene.fate().name();
    let chance = say!(words, "hint-line", chance = percent, goal = goal);
    say!(words, "coach-best", choice = choice_text, chance = chance).into()
}

/// What a choice that was made cost, and why.
pub(crate) fn verdict(scene: &Scene, verdict: &Verdict) -> Markup {
    match &verdict.better {
        Some(better) => mistake(scene, verdict, better),
        None => approval(scene, verdict),
    }
}

fn approval(scene: &Scene, verdict: &Verdict) -> Markup {
    let played = describe_rated(scene, &verdict.played);
    let text = if verdict.exact {
        say!(scene.words, "verdict-right", played = played)
    } else {
        say!(scene.words, "verdict-fine", played = played)
    };
    html! {
        p.verdict.right {
            (icon("check"))
            span { (text) }
        }
    }
}

fn mistake(scene: &Scene, verdict: &Verdict, better: &Rated) -> Markup {
    let best = describe_rated(scene, better);
    let margin = margin(scene.words, verdict);
    let headline = say!(scene.words, "verdict-wrong", best = best, margin = margin);
    html! {
        p.verdict {
            (icon("bulb"))
            span {
                b { (headline) }
                @for reason in reasons(scene, verdict, better) { " " (reason) }
            }
        }
    }
}

/// By how much the choice in `verdict` fell short of the best.
fn margin(words: Words, verdict: &Verdict) -> String {
    let amount = if verdict.unit == Unit::Chance {
        let decimals = if verdict.cost < SMALL_COST { 2 } else { 1 };
        let points = words.decimal(100.0 * verdict.cost, decimals);
        say!(words, "cost-in-chance", points = points).into()
    } else {
        describe_cost(words, verdict.unit, verdict.cost)
    };
    format!("{}{amount}", estimate_sign(verdict.exact))
}

/// Why `better` is better: what each of the two choices puts at risk, or else their chances.
fn reasons(scene: &Scene, verdict: &Verdict, better: &Rated) -> Vec<String> {
    let words = scene.words;
    let mut reasons = Vec::new();
    if let Some(risk) = verdict.played.risk {
        reasons.push(describe_risk(words, "played", risk));
    }
    if let Some(risk) = better.risk {
        reasons.push(describe_risk(words, "best", risk));
    }
    if reasons.is_empty() && verdict.unit == Unit::Chance {
        let goal = scene.fate().name();
        let own = words.live_chance(verdict.played.chance, verdict.exact, 1);
        let best = words.live_chance(better.chance, verdict.exact, 1);
        reasons.push(
            say!(
                words,
                "verdict-chances",
                goal = goal,
                own = own,
                best = best
            )
            .into(),
        );
    }
    reasons
}

/// `whose` tells the message whether `risk` is that of the `played` choice or of the `best`.
fn describe_risk(words: Words, whose: &str, risk: Risk) -> String {
    let text = say!(
        words,
        "verdict-risk",
        whose = whose,
        dice = risk.dice,
        points = risk.points,
        chance = words.open_chance(risk.chance, 0)
    );
    text.into()
}

fn describe_rated(scene: &Scene, rated: &Rated) -> String {
    match scene.round.read_move(&rated.choice) {
        Ok(choice) => scene.describe(choice),
        // The host writes only moves that read back, but the notation is better than a gap.
        Err(_) => rated.choice.clone(),
    }
}
