//! The tally, who owes whom, and the rounds to look back on.

use dicecup_table::say;
use maud::{Markup, html};

use crate::pages::{boards, table::Screen};

/// How many earlier rounds are linked.
const LINKED: u32 = 30;

pub(super) fn scores(screen: &Screen) -> Markup {
    let (words, table) = (screen.words, screen.table);
    let finished = table.play.as_ref().map_or(0, |play| play.number - u32::from(!play.is_over()));
    html! {
        @if let Some(play) = &table.play { (boards::of(play.round.position()).side(&screen.scene(play, None))) }
        (results(screen))
        @if screen.is_host() && !words.children && !table.results().1.is_empty() {
            button.primary #settle data-call="POST settlements" data-confirm=(say!(words, "settle-confirm")) { (say!(words, "settle")) }
        }
        @if finished > 0 && !words.children {
            h3 { (say!(words, "look-back")) }
            p.rounds {
                @for number in (finished.saturating_sub(LINKED) + 1..=finished).rev() {
                    a.button href=(screen.url(&format!("/rounds/{number}"))) { (say!(words, "round-number", number = number)) }
                }
            }
        }
    }
}

pub(in crate::pages) fn results(screen: &Screen) -> Markup {
    let (words, (tally, debts)) = (screen.words, screen.table.results());
    let mut lines = tally.standings().to_vec();
    lines.sort_by_key(|line| (std::cmp::Reverse(line.won), line.lost, -line.net));
    let (any_lost, any_chips) =
        (lines.iter().any(|line| line.lost > 0), !words.children && lines.iter().any(|line| line.net != 0));
    html! {
        @if lines.is_empty() { p.note { (say!(words, "no-results")) } } @else {
            table.ledger.tally {
                caption { (say!(words, "tally")) }
                thead { tr {
                    th scope="col" { (say!(words, "tally-name")) }
                    th scope="col" { (say!(words, "tally-won")) }
                    @if any_lost { th scope="col" { (say!(words, "tally-lost")) } }
                    @if any_chips { th scope="col" { (say!(words, "tally-net")) } }
                } }
                tbody { @for line in &lines { tr {
                    th scope="row" { bdi { (line.name) } }
                    td { (line.won) }
                    @if any_lost { td { (line.lost) } }
                    @if any_chips { td { @if line.net > 0 { "+" } (line.net.to_string().replace('-', "−")) } }
                } } }
            }
        }
        @if !debts.is_empty() && !words.children {
            table.ledger.debts {
                caption { (say!(words, "who-owes")) }
                tbody { @for debt in &debts { tr {
                    th scope="row" { (say!(words, "owes", from = debt.from.as_str(), to = debt.to.as_str())) }
                    td { b { (words.money(debt.amount, &screen.table.room.options.currency)) } }
                } } }
            }
        }
    }
}
