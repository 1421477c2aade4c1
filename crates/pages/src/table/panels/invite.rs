//! The panel that invites others: the address, help with connecting, and the promise of fair dice.

use dicecup_rules::Rolls;
use dicecup_words::{Words, say};
use maud::{Markup, html};

use crate::{Phones, Reach, Screen, table::invitation::invitation, widgets::fields};

/// `addresses` are all those at which the server may be reached.
pub(super) fn invite(screen: &Screen, addresses: &[String]) -> Markup {
    let words = screen.words;
    let promises_fair_dice = screen.options().rolls == Rolls::Virtual && !words.children;
    html! {
        (invitation(screen))
        (how_to_reach(screen, addresses))
        (connection_help(words))
        @if promises_fair_dice { (fair_dice(screen)) }
    }
}

fn how_to_reach(screen: &Screen, addresses: &[String]) -> Markup {
    let words = screen.words;
    let site = screen.frame.site;
    match &site.reach {
        Reach::Network { url, can_pick } => {
            let address = site.address(&format!("/t/{}", screen.code));
            html! {
                (fields::copyable_address(words, "link", &address))
                @if *can_pick && addresses.len() > 1 { (address_picker(words, addresses, url)) }
            }
        }
        Reach::Computer { phones, .. } => match phones {
            Phones::OnRequest => html! {
                p.note { (say!(words, "let-phones-join-help")) }
            },
            Phones::NeedFlag => html! {
                p.warning { (say!(words, "loopback-only")) }
            },
            Phones::NoNetwork => html! {},
        },
        Reach::Device(_) => html! {},
    }
}

/// A computer on several networks cannot know which of its `addresses` the phones can reach.
fn address_picker(words: Words, addresses: &[String], current: &str) -> Markup {
    html! {
        p.note { (say!(words, "other-addresses")) }
        div.actions {
            @for address in addresses {
                button data-phones=(address) aria-pressed=(address == current) {
                    (address.trim_start_matches("http://"))
                }
            }
        }
    }
}

fn connection_help(words: Words) -> Markup {
    html! {
        details {
            summary { (say!(words, "cannot-connect")) }
            div.prose {
                ul {
                    @for line in say!(words, "cannot-connect-help").lines() {
                        li { (line) }
                    }
                }
            }
        }
    }
}

/// The hashes by which the table commits to the dice of the round in play and of the next.
fn fair_dice(screen: &Screen) -> Markup {
    let words = screen.words;
    let in_play = screen.table.in_play();
    let commit = in_play.and_then(|table_round| table_round.round.notes().commit.as_ref());
    html! {
        details {
            summary { (say!(words, "fair-dice")) }
            div.prose {
                p { (say!(words, "fair-promise")) }
                @if let Some(commit) = commit {
                    p {
                        (say!(words, "commit-now"))
                        " "
                        code.hash { (commit) }
                    }
                }
                p {
                    (say!(words, "commit-next"))
                    " "
                    code.hash { (screen.room().next_commit()) }
                }
            }
        }
    }
}
