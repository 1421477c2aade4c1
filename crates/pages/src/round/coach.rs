//! What the coach says of a choice, before it is made and after.

use dicecup_host::{
    report::{AdviceReport, ChoiceReport},
    trainer::{Rated, Risk, Verdict},
};
use dicecup_odds::{Method, Unit};
use dicecup_rules::Move;
use dicecup_words::{Chance, Words, say};
use maud::{Markup, html};

use super::{Scene, tray::dice_kept_by};
use crate::widgets::pieces::{estimate_sign, icon, selection};

/// A smaller cost is only rounding, between choices that come to the same.
const LEAST_COST: f64 = 1e-12;
/// A smaller loss of chance needs a second decimal to show.
const SMALL_COST: f64 = 0.001;
/// The least costs of a lone player that show.
const LEAST_TURNS: f64 = 0.01;
const LEAST_POINTS: f64 = 0.1;

/// What a choice gave up, in words. `cost` is counted in `unit`, and is marked as an estimate
/// unless it `is_exact`.
pub(crate) fn describe_cost(words: Words, unit: Unit, cost: f64, is_exact: bool) -> String {
    // A cost is rounded up to the least that can be shown, so that it never reads as none.
    let (amount, least) = match unit {
        Unit::Turns => {
            let turns = words.decimal(cost.max(LEAST_TURNS), 2);
            (say!(words, "cost-in-turns", turns = turns), LEAST_TURNS)
        }
        Unit::Points => {
            let points = words.decimal(cost.max(LEAST_POINTS), 1);
            (say!(words, "cost-in-points", points = points), LEAST_POINTS)
        }
        _ => (words.percent(cost.max(SMALL_COST), 1).into(), SMALL_COST),
    };
    if is_exact && cost < least {
        return say!(words, "under", percent = amount).into();
    }
    format!("{}{amount}", estimate_sign(is_exact))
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
    let method = advice.method.name();
    let text = if rank == 0 {
        say!(words, "coach-top", method = method)
    } else if cost < LEAST_COST {
        say!(words, "coach-equal", method = method)
    } else {
        let cost = describe_cost(words, advice.unit, cost, advice.method == Method::Exact);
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

    let known = Chance::new(best.chance, advice.method == Method::Exact, best.error);
    let percent = words.live_chance(known.of_choice(scene.position(), choice), 1);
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
    if verdict.unit != Unit::Chance {
        return describe_cost(words, verdict.unit, verdict.cost, verdict.exact);
    }
    let decimals = if verdict.cost < SMALL_COST { 2 } else { 1 };
    let points = words.decimal(100.0 * verdict.cost, decimals);
    let amount = say!(words, "cost-in-chance", points = points);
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
        let describe = |rated: &Rated| {
            words.marked_chance(Chance::new(rated.chance, verdict.exact, rated.error), 1)
        };
        let own = describe(&verdict.played);
        let best = describe(better);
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
        chance = words.chance(Chance::exact(risk.chance), 0)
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
