//! How the chances moved in a round: their chart, the turning point, and who had the luck.

use dicecup_host::feedback::{Luck, extreme_luck, turning_point};
use dicecup_odds::{Fate, Method, Review, Unit};
use dicecup_rules::{Name, Round, Seat};
use dicecup_words::{Chance, Words, say};
use maud::{Markup, PreEscaped, html};

use super::{player, replay_link};
use crate::{
    chart,
    widgets::{
        pieces::{estimate_sign, signed},
        solving,
    },
};

/// The chance of `seat` in the `review` of `round`, once this number of `moves` has been made.
pub fn chance_in_review(round: &Round, review: &Review, seat: Seat, moves: usize) -> Chance {
    let value = review.chances[moves][seat.index()];
    let chance = Chance::new(value, review.method == Method::Exact, review.error);
    match round.history().nth(moves) {
        Some((position, ..)) => chance.of_seat(&position, seat),
        // A round that was broken off keeps the chances that it had, whoever was named its winner.
        None if round.moves().last().is_some_and(|last| last.breaks_off()) => chance,
        None => chance.of_seat(round.position(), seat),
    }
}

/// Says that `review` is an estimate, if it is one, and whether a closer answer is on its way.
pub(super) fn estimate_note(words: Words, round: &Round, review: &Review) -> Markup {
    if review.method == Method::Exact {
        return html! {};
    }
    // The error is rounded up, so that it is never understated.
    let points = (100.0 * review.error).ceil().max(1.0) as u32;
    html! {
        p #estimated.note {
            (say!(words, "review-estimated"))
            @if review.unit == Unit::Chance { " " (say!(words, "review-error", points = points)) }
            @if review.is_too_rough() { " " (say!(words, "review-too-rough")) }
        }
        @if review.provisional { (solving::note(words, round.setup())) }
    }
}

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
    let chance_after =
        |moves| words.marked_chance(chance_in_review(round, review, point.seat, moves), 0);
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
    let Some((seat, _)) = extreme_luck(round, review, kind) else {
        return html! {};
    };
    html! {
        section #(key).card {
            h2 { (say!(words, key)) }
            (player(round, seat))
            (account(words, round, review, seat))
        }
    }
}

/// How the chance of `seat` got from the start to the end. Luck is never shown alone, because the
/// dice can take more than a whole chance where the others' mistakes keep giving it back.
fn account(words: Words, round: &Round, review: &Review, seat: Seat) -> Markup {
    let chance_after = |moves| {
        let chance = chance_in_review(round, review, seat, moves);
        match review.fate {
            Fate::Win => words.marked_chance(chance, 0),
            Fate::Lose => words.marked_chance(chance.opposite(), 0),
        }
    };
    let change = |change: f64| {
        let mark = estimate_sign(review.method == Method::Exact);
        let number = format!("{mark}{}", signed((100.0 * change).round() as i64));
        say!(words, "percent", number = number).into_owned()
    };
    let account = &review.accounts[seat.index()];
    let mut rows = vec![("start", chance_after(0)), ("luck", change(account.luck))];
    if !review.decisions.is_empty() {
        rows.push(("skill", change(account.skill)));
        rows.push(("gifts", change(account.gifts)));
    }
    rows.push(("end", chance_after(round.moves().len())));
    html! {
        p.note { (say!(words, "account", goal = review.fate.name())) }
        table.ledger {
            @for (part, figure) in rows {
                tr {
                    th scope="row" { (say!(words, format!("account-{part}"))) }
                    td data-part=(part) { (figure) }
                }
            }
        }
    }
}
