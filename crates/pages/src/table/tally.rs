//! The tally, and who owes whom.

use dicecup_table::{Payment, Table};
use dicecup_words::{Words, say};
use maud::{Markup, html};

pub(crate) fn results(words: Words, table: &Table) -> Markup {
    let (tally, debts) = table.results();
    let mut lines = tally.standings().to_vec();
    lines.sort_by_key(|line| (std::cmp::Reverse(line.won), line.lost, -line.net));
    let (any_lost, any_chips) = (
        lines.iter().any(|line| line.lost > 0),
        !words.children && lines.iter().any(|line| line.net != 0),
    );
    html! {
        @if !words.children { (payments(words, "who-owes", "owes", &debts)) }
        @if lines.is_empty() {
            p.note { (say!(words, "no-results")) }
        } @else {
            table.ledger.tally {
                caption { (say!(words, "tally")) }
                thead {
                    tr {
                        th scope="col" { (say!(words, "tally-name")) }
                        th scope="col" { (say!(words, "tally-won")) }
                        @if any_lost {
                            th scope="col" { (say!(words, "tally-lost")) }
                        }
                        @if any_chips {
                            th scope="col" { (say!(words, "tally-net")) }
                        }
                    }
                }
                tbody {
                    @for line in &lines {
                        tr {
                            th scope="row" {
                                bdi { (line.name) }
                            }
                            td { (line.won) }
                            @if any_lost {
                                td { (line.lost) }
                            }
                            @if any_chips {
                                td {
                                    @if line.net > 0 { "+" }
                                    (line.net.to_string().replace('-', "−"))
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

/// A list of payments under a `caption`, each told by the message `line`.
pub(crate) fn payments(words: Words, caption: &str, line: &str, payments: &[Payment]) -> Markup {
    html! {
        @if !payments.is_empty() {
            table class={ "ledger payments " (line) } {
                caption { (say!(words, caption)) }
                tbody {
                    @for payment in payments {
                        tr {
                            th scope="row" {
                                ({
                                    say!(
                                        words, line, from = payment.from.as_str(), to = payment.to
                                        .as_str()
                                    )
                                })
                            }
                            td {
                                b { (words.money(payment.amount, &payment.currency)) }
                            }
                        }
                    }
                }
            }
        }
    }
}
