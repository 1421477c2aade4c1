//! The tally, and who owes whom. Children are shown neither chips nor money.

use std::cmp::Reverse;

use dicecup_table::{Payment, Table, records::Standing};
use dicecup_words::{Words, say};
use maud::{Markup, html};

use crate::widgets::pieces::signed;

/// The debts at `table`, and each player's wins.
pub(super) fn tally(words: Words, table: &Table) -> Markup {
    html! {
        (payments(words, "who-owes", "owes", table.book.debts()))
        (standings(words, table.book.tally()))
    }
}

/// The payments at `table` that were last marked as made.
pub(super) fn settled(words: Words, table: &Table) -> Markup {
    payments(words, "settled", "paid", &table.book.settled())
}

fn standings(words: Words, standings: &[Standing]) -> Markup {
    if standings.is_empty() {
        return html! {
            p.note { (say!(words, "no-results")) }
        };
    }
    let mut ranking: Vec<&Standing> = standings.iter().collect();
    ranking.sort_by_key(|standing| (Reverse(standing.won), standing.lost, Reverse(standing.net)));
    let shows_losses = standings.iter().any(|standing| standing.lost > 0);
    let shows_chips = !words.children && standings.iter().any(|standing| standing.net != 0);
    html! {
        table.ledger.tally {
            caption { (say!(words, "tally")) }
            thead {
                tr {
                    th scope="col" { (say!(words, "tally-name")) }
                    th scope="col" { (say!(words, "tally-won")) }
                    @if shows_losses {
                        th scope="col" { (say!(words, "tally-lost")) }
                    }
                    @if shows_chips {
                        th scope="col" { (say!(words, "tally-net")) }
                    }
                }
            }
            tbody {
                @for standing in ranking {
                    tr {
                        th scope="row" {
                            bdi { (standing.name) }
                            @if standing.bot {
                                " "
                                small { (say!(words, "bot-plays")) }
                            }
                        }
                        td { (standing.won) }
                        @if shows_losses {
                            td { (standing.lost) }
                        }
                        @if shows_chips {
                            td { (signed(standing.net)) }
                        }
                    }
                }
            }
        }
    }
}

/// A list of `payments`. `row_key` is the key of the message for each, and the list's class too.
fn payments(words: Words, caption_key: &str, row_key: &str, payments: &[Payment]) -> Markup {
    if words.children || payments.is_empty() {
        return html! {};
    }
    html! {
        table class={ "ledger payments " (row_key) } {
            caption { (say!(words, caption_key)) }
            tbody {
                @for payment in payments { (payment_row(words, row_key, payment)) }
            }
        }
    }
}

fn payment_row(words: Words, key: &str, payment: &Payment) -> Markup {
    let from = payment.from.as_str();
    let to = payment.to.as_str();
    html! {
        tr {
            th scope="row" { (say!(words, key, from = from, to = to)) }
            td {
                b { (words.money(payment.amount, &payment.currency)) }
            }
        }
    }
}
