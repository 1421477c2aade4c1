//! A card to print: what scores, what to set aside, when to bank, and the endgame.

use dicecup_host::trainer::Card;
use dicecup_rules::{Error, Setup};
use dicecup_table::Variant;
use dicecup_words::say;
use maud::html;

use crate::{Frame, Query, pieces::icon, rules::pictures};

/// The game of two that the card is worked out for.
pub fn setup(query: &Query) -> Result<Setup, Error> {
    let variant: Variant = query.get("game").unwrap_or("blitz").parse()?;
    let rules = query
        .pairs()
        .filter(|(key, _)| variant.rules.get(key).is_some());
    Setup::new(
        variant.name,
        rules.chain([("players", "2"), ("first", "1")]),
    )
}

/// The page.
pub fn page(frame: Frame, setup: &Setup, card: Option<&Card>) -> String {
    let (words, rules, bust) = (frame.words, setup.rules(), frame.words.bust(setup));
    let Some(card) = card else {
        return crate::home::notice(frame, &say!(words, "no-card"), false);
    };
    let title = say!(words, "card-title", game = words.title(setup));
    let body = html! {
        (frame.masthead())
        main.sheet.broad.printed {
            div.heading {
                h1 { (title) }
                button #print.primary { (icon("file")) (say!(words, "print")) }
            }
            div.pair {
                section.card {
                    h2 { (say!(words, "group-scoring")) }
                    (pictures(words, setup.into()))
                }
                section.card {
                    h2 { (say!(words, "card-bank")) }
                    p { (say!(words, "card-bank-text")) }
                    table.ledger {
                        thead {
                            tr {
                                th scope="col" { (say!(words, "card-dice-left")) }
                                th scope="col" { (say!(words, "card-risk", bust = bust)) }
                                th scope="col" { (say!(words, "card-bank-from")) }
                            }
                        }
                        tbody {
                            @for (dice, (&risk, bank_at)) in (1..).zip(card.crib.blitz.iter().zip(&card.crib.bank_at)) {
                                tr {
                                    th scope="row" { (dice) }
                                    td { (words.percent(risk, 0)) }
                                    td {
                                        b {
                                            @if let Some(points) = bank_at { (points) } @else {
                                                (say!(words, "card-never"))
                                            }
                                        }
                                    }
                                }
                            }
                        }
                    }
                }
                section.card {
                    h2 { (say!(words, "card-keep")) }
                    p { (say!(words, "card-keep-text")) }
                    @if rules.get("piggyback").is_some_and(|on| on == "true") {
                        p {
                            ({
                                say!(
                                    words, "card-pick-up", dice = Card::PICK_UP.0, points =
                                    Card::PICK_UP.1
                                )
                            })
                        }
                    }
                }
                section.card {
                    h2 { (say!(words, "card-end")) }
                    @if let Some((target, threat)) = rules.target().zip(card.threat) {
                        p {
                            ({
                                say!(
                                    words, "card-end-text", target = target, threat = threat,
                                    times = Card::BOLDER
                                )
                            })
                        }
                    }
                    p { (say!(words, "card-last-turn")) }
                }
            }
            p #fares {
                ({
                    say!(
                        words, "card-fares", chance = words.percent(card.chance, 1),
                        error = words.decimal((1000.0 * card.error).ceil() / 10.0, 1)
                    )
                })
            }
        }
    };
    frame.page(&title, "card", body)
}
