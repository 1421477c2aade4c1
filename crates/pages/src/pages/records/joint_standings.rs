//! The joint standings of several tables, for a TV. Its script fetches it again every few seconds.

use dicecup_host::joint_standings::{JoinedTable, WinsBySeat};
use dicecup_odds::{Method, Odds};
use dicecup_table::{
    Handle, ReadingKey, Table,
    records::{Filter, Standings},
};
use dicecup_words::{Chance, Words, say};
use maud::{Markup, html};

use super::{download_links, filter, standings};
use crate::{Frame, Query, home, pages::warning_card, site::query::Link, widgets::fields};

/// With more players than this, the styles draw the standings smaller.
const MOST_IN_SHORT_LIST: usize = 16;

/// What the page shows.
pub struct JointStandings {
    /// The tables.
    pub tables: Vec<JoinedTable>,
    /// What was named with them, and is no table.
    pub missing: Vec<Handle>,
    /// The keys that only read the tables, if they all have one.
    pub reading_keys: Option<Vec<ReadingKey>>,
    /// Which of their rounds count.
    pub filter: Filter,
    /// Wins by seat, each with the odds of its game.
    pub samples: Vec<(WinsBySeat, Odds)>,
}

/// The page for the tables that `query` names, given their `joint` standings or the reason why
/// there are none.
pub fn page(frame: Frame, query: &Query, joint: &Result<JointStandings, String>) -> String {
    let words = frame.words;
    let shown = match joint {
        Ok(joint) if !joint.tables.is_empty() => Some(joint),
        _ => None,
    };
    let title = say!(words, "joint-standings");
    let body = html! {
        (frame.masthead())
        main.sheet.broad.joint-standings {
            h1 { (title) }
            @if let Err(reason) = joint { (warning_card(reason)) }
            @if let Some(joint) = shown { (live_part(frame, joint)) }
            details open[shown.is_none()] {
                summary { (say!(words, "joint-standings-tables")) }
                (form(frame, query, shown))
                @if let Some(joint) = shown { (reading_link(frame, joint)) }
            }
        }
        div #connection.connection role="status" {}
    };
    frame.page(&title, "joint-standings", body)
}

/// The form for which tables count and since when, with the downloads of what is `shown`.
fn form(frame: Frame, query: &Query, shown: Option<&JointStandings>) -> Markup {
    let words = frame.words;
    html! {
        form.column action=(frame.url("/standings")) {
            p.note { (say!(words, "joint-standings-help")) }
            input
                .code
                name="tables"
                value=[query.get("tables")]
                aria-label=(say!(words, "joint-standings-tables"))
                placeholder="K7M3QX, D4FH9T"
                required
                autocomplete="off"
                autocapitalize="characters"
                spellcheck="false";
            (fields::date("since", &say!(words, "since"), query.get("since")))
            div.actions {
                button.primary { (say!(words, "show")) }
                @if let Some(joint) = shown { (downloads(frame, joint)) }
            }
        }
    }
}

fn downloads(frame: Frame, joint: &JointStandings) -> Markup {
    let handles: Vec<_> = joint.tables.iter().map(|joined| joined.handle).collect();
    download_links(frame, &handles, &joint.filter)
}

/// The link to these standings that names the tables by their keys, and so shows no code.
fn reading_link(frame: Frame, joint: &JointStandings) -> Markup {
    let Some(keys) = &joint.reading_keys else {
        return html! {};
    };
    let keys: Vec<_> = keys.iter().map(ReadingKey::to_string).collect();
    let path = Link::to("/standings")
        .pair("tables", &keys.join(","))
        .pairs(&filter::pairs(&joint.filter))
        .finish();
    html! {
        div.sharing {
            ({
                fields::shared_link(
                    frame.words,
                    "share-standings",
                    &frame.site.address(&path),
                )
            })
        }
    }
}

/// What the script replaces each time that it fetches the page.
fn live_part(frame: Frame, joint: &JointStandings) -> Markup {
    let words = frame.words;
    let rounds = JoinedTable::rounds(&joint.tables, &joint.filter);
    let standings = Standings::of(&rounds);
    let is_long = standings.players.len() > MOST_IN_SHORT_LIST;
    let ranking = match standings.rounds {
        0 => html! {
            p { (say!(words, "no-results")) }
        },
        _ => standings::table(words, &standings),
    };
    html! {
        div #live {
            section.card.ranking.long[is_long] { (ranking) }
            div.column {
                ul.card.entrants {
                    @for joined in &joint.tables { (table_item(frame, joined, &joint.filter)) }
                    @for handle in &joint.missing {
                        li.warning {
                            ({
                                say!(
                                    words, "refusal-no-such-table", code = handle.to_string()
                                )
                            })
                        }
                    }
                }
                @for (sample, odds) in &joint.samples { (wins_by_seat(words, sample, odds)) }
            }
        }
    }
}

fn table_item(frame: Frame, joined: &JoinedTable, filter: &Filter) -> Markup {
    let words = frame.words;
    let JoinedTable { handle, table } = joined;
    let path = match handle {
        Handle::Code(_) => Link::to(&handle.path("")).flag("tv").finish(),
        Handle::Key(_) => handle.path("/records"),
    };
    let round_count = filter.apply(table.book.results()).len();
    html! {
        li {
            a href=(frame.url(&path)) {
                b { (home::table_title(words, table)) }
                @if let Some(code) = handle.code() {
                    " "
                    code { (code) }
                }
            }
            span.note {
                (say!(words, "round-total", count = round_count))
                @if let Some(pot) = pot_in_play(table) {
                    " · "
                    (say!(words, "pot"))
                    " "
                    b { (pot) }
                }
            }
        }
    }
}

/// The pot at `table`, if a game that has one is being played.
fn pot_in_play(table: &Table) -> Option<u32> {
    let round = &table.in_play()?.round;
    let has_pot = !round.setup().game().is_for_points();
    has_pot.then(|| round.position().pot())
}

/// How often each seat has won in `sample`, beside what the `odds` predict.
fn wins_by_seat(words: Words, sample: &WinsBySeat, odds: &Odds) -> Markup {
    let odds_heading = match odds.method {
        Method::Exact => say!(words, "exact-odds"),
        _ => say!(words, "estimated-odds"),
    };
    let seats = sample.wins.len();
    html! {
        section.card {
            h2 { (words.title(&sample.setup)) ", " (say!(words, "player-total", count = seats)) }
            table.ledger.by-seat {
                thead {
                    tr {
                        th scope="col" { (say!(words, "in-playing-order")) }
                        th scope="col" { (say!(words, "tally-won")) }
                        th scope="col" { (say!(words, "interval")) }
                        th scope="col" { (odds_heading) }
                    }
                }
                tbody {
                    @for index in 0..seats { (seat_row(words, sample, odds, index)) }
                }
            }
        }
    }
}

/// The row for the seat with this `index` in playing order.
fn seat_row(words: Words, sample: &WinsBySeat, odds: &Odds, index: usize) -> Markup {
    let wins = sample.wins[index];
    let share = wins as f64 / sample.rounds as f64;
    let (low, high) = sample.interval(wins);
    let is_exact = odds.method == Method::Exact;
    let chance = words.live_chance(Chance::new(odds.chances[index], is_exact, odds.error), 1);
    html! {
        tr {
            th scope="row" { (say!(words, "seat-number", number = index + 1)) }
            td { (wins) " · " (words.percent(share, 0)) }
            td.minor { (words.decimal(100.0 * low, 0)) "–" (words.percent(high, 0)) }
            td {
                b { (chance) }
            }
        }
    }
}
