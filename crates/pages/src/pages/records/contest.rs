//! The joint standings of several tables, for a TV. Its script fetches it again every few seconds.

use dicecup_host::contest::{JoinedTable, Sample};
use dicecup_odds::{Method, Odds};
use dicecup_table::records::{Filter, Standings};
use dicecup_words::{Words, say};
use maud::{Markup, html};

use super::{downloads, table};
use crate::{Frame, Query, home::describe};

/// What the page shows.
pub struct JointStandings {
    /// The tables.
    pub entrants: Vec<JoinedTable>,
    /// Which of their rounds count.
    pub filter: Filter,
    /// Wins by seat, each with the odds of its game.
    pub samples: Vec<(Sample, Odds)>,
}

/// The page, or in its place why there is no such contest.
pub fn page(frame: Frame, query: &Query, contest: &Result<JointStandings, String>) -> String {
    let (words, shown) = (
        frame.words,
        contest
            .as_ref()
            .ok()
            .filter(|contest| !contest.entrants.is_empty()),
    );
    let body = html! {
        (frame.masthead())
        main.sheet.broad.contest {
            h1 { (say!(words, "contest")) }
            @if let Err(reason) = contest {
                p.card.warning role="alert" { (reason) }
            }
            @if let Some(contest) = shown { (live(frame, contest)) }
            details open[shown.is_none()] {
                summary { (say!(words, "contest-tables")) }
                form.column action=(frame.url("/standings")) {
                    p.note { (say!(words, "contest-help")) }
                    input
                        .code
                        name="tables"
                        value=[query.get("tables")]
                        aria-label=(say!(words, "contest-tables"))
                        placeholder="K7M3QX, D4FH9T"
                        required
                        autocomplete="off"
                        autocapitalize="characters"
                        spellcheck="false";
                    label.field.wide {
                        span { (say!(words, "since")) }
                        input type="date" name="since" value=[query.get("since")];
                    }
                    div.actions {
                        button.primary { (say!(words, "show")) }
                        @if let Some(contest) = shown {
                            ({
                                downloads(
                                    frame,
                                    &contest
                                        .entrants
                                        .iter()
                                        .map(|own| own.code.as_str())
                                        .collect::<Vec<_>>()
                                        .join(","),
                                    &contest.filter,
                                )
                            })
                        }
                    }
                }
            }
        }
        div #connection.connection role="status" {}
    };
    frame.page(&say!(words, "contest"), "contest", body)
}

fn live(
    frame: Frame,
    JointStandings {
        entrants,
        filter,
        samples,
    }: &JointStandings,
) -> Markup {
    let (words, standings) = (
        frame.words,
        Standings::of(&JoinedTable::rounds(entrants, filter)),
    );
    html! {
        div #live {
            section.card.ranking.long[standings.players.len() > 16] {
                @if standings.rounds == 0 {
                    p { (say!(words, "no-results")) }
                } @else { (table(words, &standings)) }
            }
            div.column {
                ul.card.entrants {
                    @for JoinedTable { code, table, book } in entrants {
                        li {
                            a href=(frame.url(&format!("/t/{code}?tv"))) {
                                b { (describe(words, table).0) }
                                " "
                                code { (code) }
                            }
                            span.note {
                                ({
                                    say!(
                                        words, "round-total", count = filter.apply(book.outcomes())
                                        .len()
                                    )
                                })
                                @if let Some(round) = {
                                    table
                                        .in_play()
                                        .map(|play| &play.round)
                                        .filter(|round| !round.setup().game().is_for_points())
                                } {
                                    " · "
                                    (say!(words, "pot"))
                                    " "
                                    b { (round.position().pot()) }
                                }
                            }
                        }
                    }
                }
                @for (sample, odds) in samples {
                    section.card { (by_seat(words, sample, odds)) }
                }
            }
        }
    }
}

fn by_seat(words: Words, sample: &Sample, odds: &Odds) -> Markup {
    let exact = odds.method == Method::Exact;
    html! {
        h2 {
            (words.title(&sample.setup))
            ", "
            (say!(words, "player-total", count = sample.wins.len()))
        }
        table.ledger.by-seat {
            thead {
                tr {
                    @for key in {
                        [
                            "in-playing-order",
                            "tally-won",
                            "interval",
                            if exact { "exact-odds" } else { "estimated-odds" },
                        ]
                    } {
                        th scope="col" { (say!(words, key)) }
                    }
                }
            }
            tbody {
                @for (index, (&wins, &chance)) in sample.wins.iter().zip(&odds.chances).enumerate() {
                    @let (low, high) = sample.interval(wins);
                    tr {
                        th scope="row" { (say!(words, "seat-number", number = index + 1)) }
                        td { (wins) " · " (words.percent(wins as f64 / sample.rounds as f64, 0)) }
                        td.minor { (words.decimal(100.0 * low, 0)) "–" (words.percent(high, 0)) }
                        td {
                            b { (words.live_chance(chance, exact, 1)) }
                        }
                    }
                }
            }
        }
    }
}
