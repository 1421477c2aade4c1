//! A card to print: what scores, what to set aside, when to bank, and the endgame.

use dicecup_host::trainer::Card;
use dicecup_rules::{Error, Game, Setup};
use dicecup_words::{Chance, Words, say};
use maud::{Markup, html};

use crate::{
    Frame, Query, home,
    pages::{FIRST_GAME, numbered_setup, requested_variant},
    widgets::{how_to_play::scoring, pieces::icon, settings::unusual_settings},
};

/// A card says when to bank, so only a game for points has one.
pub(super) fn has_card(game: Game) -> bool {
    game.is_for_points()
}

/// The game of two that the card for the rules in `query` is worked out for.
pub fn setup(query: &Query) -> Result<Setup, Error> {
    let with_card = Game::ALL.iter().copied().find(|&game| has_card(game));
    let variant = requested_variant(query, with_card.unwrap_or(FIRST_GAME))?;
    numbered_setup(variant, 2)
}

/// The page with the `card` for `setup`, or a notice that its game has none.
pub fn page(frame: Frame, setup: &Setup, card: Option<&Card>) -> String {
    let words = frame.words;
    let Some(card) = card else {
        return home::notice(frame, &say!(words, "no-card"), false);
    };
    let title = say!(words, "card-title", game = words.title(setup));
    let house_rules = unusual_settings(words, setup, &[]);
    let body = html! {
        (frame.masthead())
        main.sheet.broad.printed {
            div.heading {
                h1 { (title) }
                button #print.primary { (icon("file")) (say!(words, "print")) }
            }
            @if !house_rules.is_empty() {
                p #house-rules.note { (house_rules) }
            }
            div.pair {
                section.card {
                    h2 { (say!(words, "group-scoring")) }
                    (scoring(words, setup.into()))
                }
                section.card { (when_to_bank(words, setup, card)) }
                section.card { (what_to_keep(words, setup)) }
                section.card { (endgame(words, setup, card)) }
            }
            p #fares { (how_it_fares(words, card)) }
        }
    };
    frame.page(&title, "card", body)
}

fn when_to_bank(words: Words, setup: &Setup, card: &Card) -> Markup {
    let by_dice_left = card.crib.blitz.iter().zip(&card.crib.bank_at);
    html! {
        h2 { (say!(words, "card-bank")) }
        p {
            (say!(words, "card-bank-text"))
            @for rule in ["opening", "minimum"] { (least_bank(words, setup, rule)) }
        }
        table.ledger {
            thead {
                tr {
                    th scope="col" { (say!(words, "card-dice-left")) }
                    th scope="col" { (say!(words, "card-risk", bust = words.bust(setup))) }
                    th scope="col" { (say!(words, "card-bank-from")) }
                }
            }
            tbody {
                @for (dice_left, (&risk, &bank_at)) in (1..).zip(by_dice_left) {
                    (banking_row(words, dice_left, risk, bank_at))
                }
            }
        }
    }
}

/// What the house `rule` for the least bank adds to the figures, if it is on.
fn least_bank(words: Words, setup: &Setup, rule: &str) -> Markup {
    let points = setup.rules().get(rule).filter(|points| points != "0");
    html! {
        @if let Some(points) = points { " " (say!(words, format!("card-{rule}"), points = points)) }
    }
}

/// With `dice_left` to throw, the `risk` of a bust and the points from which to bank, if ever.
fn banking_row(words: Words, dice_left: usize, risk: f64, bank_at: Option<u32>) -> Markup {
    let advice = match bank_at {
        Some(points) => points.to_string(),
        None => say!(words, "card-never").into(),
    };
    html! {
        tr {
            th scope="row" { (dice_left) }
            td { (words.chance(Chance::exact(risk), 0)) }
            td {
                b { (advice) }
            }
        }
    }
}

fn what_to_keep(words: Words, setup: &Setup) -> Markup {
    let can_pick_up = setup.rules().get("piggyback").as_deref() == Some("true");
    let must_keep_all = setup.rules().get("keep").as_deref() == Some("all");
    let key = if must_keep_all {
        "card-keep-all"
    } else {
        "card-keep-text"
    };
    let dice = Card::PICK_UP_DICE;
    let points = Card::PICK_UP_POINTS;
    html! {
        h2 { (say!(words, "card-keep")) }
        p { (say!(words, key)) }
        @if can_pick_up {
            p { (say!(words, "card-pick-up", dice = dice, points = points)) }
        }
    }
}

fn endgame(words: Words, setup: &Setup, card: &Card) -> Markup {
    html! {
        h2 { (say!(words, "card-end")) }
        @if let Some(text) = when_to_be_bolder(words, setup, card) {
            p { (text) }
        }
        p { (say!(words, "card-last-turn")) }
    }
}

/// What to do when a rival nears the target, in a game that has one.
fn when_to_be_bolder(words: Words, setup: &Setup, card: &Card) -> Option<String> {
    let target = setup.rules().target()?;
    let threat = card.threat?;
    let times = Card::THREAT_FACTOR;
    Some(
        say!(
            words,
            "card-end-text",
            target = target,
            threat = threat,
            times = times
        )
        .into(),
    )
}

/// The chance that playing by `card` has against the best play.
fn how_it_fares(words: Words, card: &Card) -> String {
    let chance = words.percent(card.chance, 1);
    // The error is rounded up to a tenth of a percent, so that it is never understated.
    let error = words.decimal((1000.0 * card.error).ceil() / 10.0, 1);
    say!(words, "card-fares", chance = chance, error = error).into()
}
