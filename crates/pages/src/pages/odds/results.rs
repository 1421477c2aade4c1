//! What a study found: each seat's chance, and how long a game lasts.

use dicecup_host::{
    report::SeatChances,
    study::{Study, Subject},
};
use dicecup_odds::{Method, Odds};
use dicecup_rules::{First, Seat, Setup};
use dicecup_words::{Chance, Words, say};
use maud::{Markup, PreEscaped, html};

use super::{address::shortest_pairs, equations, lengths};
use crate::{
    Frame, chart,
    site::query::Link,
    widgets::{buttons, pieces::icon, settings::unusual_settings, solving},
};

/// Chances with a smaller error than this deserve a second decimal.
const SMALL_ERROR: f64 = 0.002;
/// An error is never shown as less than this, since it would read as none at all.
const LEAST_ERROR_SHOWN: f64 = 0.0001;
/// A smaller chance that nobody wins is not worth a sentence.
const LEAST_NO_WINNER_CHANCE: f64 = 1e-6;

/// The cards of `study`, drawn to the same scales as all the `compared` studies, of which it is
/// one. Its `title` tells it from the others, if there are any.
pub(super) fn cards(
    frame: Frame,
    study: &Study,
    title: Option<&str>,
    compared: &[&Study],
) -> Markup {
    let words = frame.words;
    let title_prefix = match title {
        Some(title) => format!("{title}{}", say!(words, "colon")),
        None => String::new(),
    };
    let cards = html! {
        section.card { (seats(frame, study, &title_prefix, compared)) }
        section.card { (lengths::lengths(frame, study, &title_prefix, compared)) }
        @if let Some(fractions) = &study.fractions { (equations::card(words, fractions)) }
    };
    if title.is_none() {
        return cards;
    }
    html! {
        div.column { (cards) }
    }
}

fn seats(frame: Frame, study: &Study, title_prefix: &str, compared: &[&Study]) -> Markup {
    let words = frame.words;
    let Study { setup, odds, .. } = study;
    let players = say!(words, "player-total", count = odds.chances.len());
    let chart = seat_chart(words, study, title_prefix, compared);
    html! {
        h2 { (title_prefix) (words.title(setup)) ", " (players) }
        p.note { (unusual_settings(words, setup, &[])) }
        div.chart { (PreEscaped(chart)) }
        p.starter { (who_starts(words, setup)) }
        p.best { (best_seats(words, odds)) }
        p.method { (method(words, study)) }
        @if study.provisional { (solving::note(words, setup)) }
        (downloads(frame, study, Subject::Odds))
    }
}

fn seat_chart(words: Words, study: &Study, title_prefix: &str, compared: &[&Study]) -> String {
    let Study { setup, odds, .. } = study;
    let decimals = if odds.error < SMALL_ERROR { 2 } else { 1 };
    let mut bars = Vec::new();
    for (index, &chance) in odds.chances.iter().enumerate() {
        bars.push(chart::Bar {
            label: say!(words, "seat-number", number = index + 1).into(),
            value: chance,
            text: words.marked_chance(seat_chance(setup, odds, index), decimals),
        });
    }
    let all_chances = compared.iter().flat_map(|study| &study.odds.chances);
    let longest = all_chances.copied().fold(0.0, f64::max);
    let title = say!(words, "chance-by-seat", goal = odds.fate.name());
    let fair_share = words.percent(SeatChances::from(odds).fair_share(), 2);
    let fair_label = say!(words, "fair-share", share = fair_share);
    chart::bars(
        &format!("{title_prefix}{title}"),
        &bars,
        longest,
        &fair_label,
    )
}

/// One `chance` of these `odds`, with how well it is known.
fn known(chance: f64, odds: &Odds) -> Chance {
    Chance::new(chance, odds.method == Method::Exact, odds.error)
}

/// The chance of the seat with this `index`, in the game of `setup` that has these `odds`.
pub(super) fn seat_chance(setup: &Setup, odds: &Odds, index: usize) -> Chance {
    known(odds.chances[index], odds).of_seat(setup.position(), Seat::from_index(index))
}

pub(super) fn who_starts(words: Words, setup: &Setup) -> String {
    match setup.first() {
        First::Seat(seat) => say!(words, "seat-starts", number = seat.number()).into(),
        First::Roll => say!(words, "roll-starts").into(),
    }
}

/// Which seats are best, as far as the error lets them be told apart.
fn best_seats(words: Words, odds: &Odds) -> String {
    let best = odds.best_seats();
    let key = if best.len() == odds.chances.len() {
        "no-best-seat"
    } else {
        "best-seats"
    };
    say!(words, key, count = best.len(), seats = words.list(&best)).into()
}

/// How the chances were found, and what they assume.
fn method(words: Words, study: &Study) -> String {
    let odds = &study.odds;
    let mut sentences = vec![match odds.method {
        Method::Exact => say!(words, "method-exact"),
        _ => say!(
            words,
            "method-estimated",
            error = write_error(words, odds.error)
        ),
    }];
    if study.setup.rules().has_choices() {
        sentences.push(say!(words, "best-play"));
    }
    if odds.no_winner > LEAST_NO_WINNER_CHANCE {
        let chance = words.marked_chance(known(odds.no_winner, odds), 1);
        sentences.push(say!(words, "no-winner-chance", chance = chance));
    }
    sentences.join(" ")
}

/// The `error` of an estimate, as a percentage.
pub(super) fn write_error(words: Words, error: f64) -> String {
    words.percent(error.max(LEAST_ERROR_SHOWN), 2)
}

/// The buttons that save the figures and the chart of `subject`.
pub(super) fn downloads(frame: Frame, study: &Study, subject: Subject) -> Markup {
    let words = frame.words;
    let pairs = shortest_pairs(&study.setup);
    let path = format!("/{}.csv", subject.name());
    let url = frame.url(&Link::to(&path).pairs(&pairs).finish());
    html! {
        div.actions {
            (buttons::download(&url, "file", &say!(words, "download-csv")))
            (save_chart_button(words, &study.file_stem(subject)))
        }
    }
}

/// The button with which the script saves the chart of the same card, under the name `file_stem`.
pub(super) fn save_chart_button(words: Words, file_stem: &str) -> Markup {
    html! {
        button data-save-chart={ (file_stem) ".svg" } {
            (icon("chart"))
            (say!(words, "download-chart"))
        }
    }
}
