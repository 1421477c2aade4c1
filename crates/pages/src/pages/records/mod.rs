//! The Records page: a table's standings, its race, who beats whom, and every round by date.

pub mod contest;
mod keeping;

use dicecup_host::report::{results_sheet, standings_sheet};
use dicecup_rules::{Error, Game};
use dicecup_table::records::{Book, Filter, Outcome, RoundId, Standing, Standings};
use dicecup_words::{Words, say};
use maud::{Markup, PreEscaped, html};

use crate::{Frame, Query, Screen, chart, fields, pieces::icon, query::encode};

/// So many rounds are listed on a page, and so many players are in the chart and the head to head.
const ROUNDS: usize = 50;
const PLAYERS: usize = 8;

/// The page, for the game and the period that the query names.
pub fn page(screen: &Screen, query: &Query, book: &Book) -> Result<String, Error> {
    let (frame, filter) = (
        screen.frame.for_children(false),
        Filter::read(query.filter())?,
    );
    let (words, rounds) = (frame.words, filter.apply(book.outcomes()));
    let (standings, name) = (Standings::of(&rounds), &screen.table.room.options.name);
    let top = &standings.players[..standings.players.len().min(PLAYERS)];
    let body = html! {
        (frame.masthead())
        main #records.sheet.broad data-code=(screen.code) data-version=(screen.table.version) {
            div.heading {
                div {
                    h1 {
                        @if name.is_empty() { (say!(words, "records")) } @else { (name) }
                    }
                    p.note { (say!(words, "round-total", count = rounds.len())) }
                }
                a.button href=(screen.url("")) { (icon("back")) (say!(words, "back-to-table")) }
            }
            @if !book.outcomes().is_empty() {
                details open[filter != Filter::default()] {
                    summary { (say!(words, "game-and-period")) }
                    (filter_form(words, &screen.url("/records"), &filter, book))
                }
            }
            @if rounds.is_empty() {
                p.card { (say!(words, "no-results")) }
            } @else {
                section.card { (table(words, &standings)) }
                div.pair {
                    section.card { (race(words, &rounds, top)) }
                    @if top.len() > 1 {
                        section.card { (head_to_head(words, &rounds, top)) }
                    }
                }
                section.card { (list(screen, words, query, &filter, &rounds)) }
            }
            div.actions {
                a.button href=(frame.url(&format!("/api/tables/{}/record", screen.code))) download {
                    (icon("file"))
                    (say!(words, "download"))
                }
                (downloads(frame, screen.code.as_str(), &filter))
            }
            @if screen.is_host() { (keeping::tools(screen, words, book)) }
        }
    };
    Ok(frame.page(&say!(words, "records"), "records", body))
}

/// `standings.csv` or `results.csv` as the reader's spreadsheet expects it, with that name.
pub fn download(words: Words, name: &str, rounds: &[&Outcome]) -> (String, String) {
    let sheet = if name == "results.csv" {
        results_sheet(rounds)
    } else {
        standings_sheet(&Standings::of(rounds))
    };
    (name.into(), sheet.for_reader(&say!(words, "decimal-mark")))
}

fn filter_query(filter: &Filter) -> String {
    let values = [
        filter.game.map(String::from),
        filter.since.map(String::from),
        filter.until.map(String::from),
    ];
    encode(
        &["game", "since", "until"]
            .into_iter()
            .zip(values)
            .filter_map(|(key, value)| Some((key, value?)))
            .collect::<Vec<_>>(),
    )
}

fn downloads(frame: Frame, codes: &str, filter: &Filter) -> Markup {
    html! {
        @for name in ["standings", "results"] {
            a   .button
                href=({
                    frame
                        .url(
                            &format!(
                                "/{name}.csv?tables={codes}&{}",
                                filter_query(filter),
                            ),
                        )
                })
                download
            { (icon("download")) (say!(frame.words, format!("download-{name}"))) }
        }
    }
}

fn filter_form(words: Words, address: &str, filter: &Filter, book: &Book) -> Markup {
    let played = |name: &&str| {
        Some(*name) == filter.game || book.outcomes().iter().any(|round| round.game == *name)
    };
    let games = Game::names()
        .filter(played)
        .map(|name| (name.to_owned(), say!(words, format!("game-{name}")).into()));
    let years: std::collections::BTreeSet<_> = book
        .outcomes()
        .iter()
        .filter_map(|round| Some(round.date?.parts().0))
        .collect();
    html! {
        form.filter action=(address) {
            ({
                fields::choice(
                    "game",
                    &say!(words, "game"),
                    filter.game.unwrap_or_default(),
                    [(String::new(), say!(words, "all-games").into())]
                        .into_iter()
                        .chain(games),
                )
            })
            @for (key, date) in [("since", filter.since), ("until", filter.until)] {
                label.field.wide {
                    span { (say!(words, key)) }
                    input type="date" name=(key) value=[date];
                }
            }
            div.actions {
                button.primary { (say!(words, "show")) }
                @for year in years.iter().rev().take(12).filter(|_| years.len() > 1) {
                    a   .button
                        href={
                            (address)
                            "?game="
                            (filter.game.unwrap_or_default())
                            "&since="
                            (year)
                            "-01-01&until="
                            (year)
                            "-12-31"
                        }
                    { (year) }
                }
            }
        }
    }
}

fn table(words: Words, standings: &Standings) -> Markup {
    let (header, rows) = words.standings(standings);
    html! {
        div.scroll tabindex="0" role="group" aria-label=(say!(words, "standings")) {
            table #standings.ledger.standings {
                thead {
                    tr {
                        th scope="col" { (say!(words, "tally-name")) }
                        @for heading in header {
                            th scope="col" { (heading) }
                        }
                    }
                }
                tbody {
                    @for (own, cells) in standings.players.iter().zip(rows) {
                        tr.first[own.place == 1] {
                            th scope="row" {
                                span.place { (own.place) }
                                " "
                                bdi { (own.name) }
                                @if own.bot {
                                    " "
                                    small { (say!(words, "bot-plays")) }
                                }
                            }
                            @for cell in cells {
                                td { (cell) }
                            }
                        }
                    }
                }
            }
        }
    }
}

/// Each player's wins, round by round.
fn race(words: Words, rounds: &[&Outcome], top: &[Standing]) -> Markup {
    // The chart draws shares, in whole percents.
    let whole = 10f64.powf((top[0].won.max(100) as f64).log10().ceil());
    let rows = rounds.iter().scan(vec![0.0; top.len()], |wins, round| {
        let winners = round.lines.iter().filter(|line| round.is_won_by(line));
        winners
            .filter_map(|line| top.iter().position(|own| own.name == line.name))
            .for_each(|place| wins[place] += 1.0 / whole);
        Some(wins.clone())
    });
    let rows: Vec<_> = [vec![0.0; top.len()]].into_iter().chain(rows).collect();
    let names: Vec<_> = top.iter().map(|own| own.name.as_str()).collect();
    let wins = |share: f64| words.count((share * whole).round() as u64);
    html! {
        div.chart {
            ({
                PreEscaped(
                    chart::lines(
                        &say!(words, "race-of-wins"),
                        &names,
                        &rows,
                        None,
                        &say!(words, "rounds-axis"),
                        wins,
                    ),
                )
            })
        }
    }
}

fn head_to_head(words: Words, rounds: &[&Outcome], top: &[Standing]) -> Markup {
    let mut ahead = [[0usize; PLAYERS]; PLAYERS];
    for round in rounds {
        let places: Vec<_> = round
            .lines
            .iter()
            .filter_map(|line| {
                Some((
                    top.iter().position(|own| own.name == line.name)?,
                    line.place,
                ))
            })
            .collect();
        for &(one, place) in &places {
            places
                .iter()
                .for_each(|&(other, behind)| ahead[one][other] += usize::from(place < behind));
        }
    }
    html! {
        h2 { (say!(words, "head-to-head")) }
        p.note { (say!(words, "head-to-head-help")) }
        div.scroll tabindex="0" role="group" aria-label=(say!(words, "head-to-head")) {
            table #versus.ledger.standings {
                thead {
                    tr {
                        td {}
                        @for own in top {
                            th scope="col" {
                                bdi { (own.name) }
                            }
                        }
                    }
                }
                tbody {
                    @for (one, own) in top.iter().enumerate() {
                        tr {
                            th scope="row" {
                                bdi { (own.name) }
                            }
                            @for other in 0..top.len() {
                                @let (won, lost) = (ahead[one][other], ahead[other][one]);
                                td.ahead[won > lost] {
                                    @if won + lost > 0 { (won) "–" (lost) }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn list(
    screen: &Screen,
    words: Words,
    query: &Query,
    filter: &Filter,
    rounds: &[&Outcome],
) -> Markup {
    let pages = rounds.len().div_ceil(ROUNDS);
    let page = query
        .get("page")
        .and_then(|page| page.parse().ok())
        .unwrap_or(1)
        .clamp(1, pages);
    let link = |page: usize, label: &str| {
        html! {
            a   .button
                href=({
                    screen
                        .url(
                            &format!(
                                "/records?{}&page={page}#rounds",
                                filter_query(filter),
                            ),
                        )
                })
            { (say!(words, label)) }
        }
    };
    html! {
        h2 #rounds { (say!(words, "every-round")) }
        ol.dated {
            @for round in rounds.iter().rev().skip((page - 1) * ROUNDS).take(ROUNDS) {
                @let lines = {
                    let mut lines: Vec<_> = round.lines.iter().collect();
                    lines.sort_by_key(|line| line.place);
                    lines
                };
                li {
                    a href=(screen.url(&format!("/rounds/{}", round.whence))) {
                        small {
                            @if let Some(date) = round.date { (words.date(date)) " · " }
                            (say!(words, format!("game-{}", round.game)))
                        }
                        span {
                            @for line in lines {
                                span.won[round.is_won_by(line)] {
                                    bdi { (line.name) }
                                    @if let Some(score) = line.score {
                                        " "
                                        small { (words.count(score.into())) }
                                    }
                                }
                                " "
                            }
                        }
                    }
                    @if screen.is_host() && matches!(round.whence, RoundId::Added(..)) {
                        button
                            .quiet
                            data-call={ "DELETE past-games/" (round.whence) }
                            data-confirm=(say!(words, "strike-confirm"))
                            aria-label=(say!(words, "remove"))
                        { (icon("close")) }
                    }
                }
            }
        }
        div.actions {
            @if page > 1 { (link(page - 1, "newer")) }
            @if page < pages { (link(page + 1, "older")) }
        }
    }
}
