//! Who is ahead: the table of standings, the race of wins, and who beats whom.

use dicecup_table::records::{NamedLine, NamedOutcome, Standing, Standings};
use dicecup_words::{Words, say};
use maud::{Markup, PreEscaped, html};

use crate::chart;

/// How many of the best players are in the chart and the head to head.
const MOST_LEADERS: usize = 8;

/// The three views of `rounds`.
pub(super) fn cards(words: Words, rounds: &[&NamedOutcome]) -> Markup {
    let standings = Standings::of(rounds);
    let leaders = &standings.players[..standings.players.len().min(MOST_LEADERS)];
    html! {
        section.card { (table(words, &standings)) }
        div.pair {
            section.card { (race(words, rounds, leaders)) }
            @if leaders.len() > 1 {
                section.card { (head_to_head(words, rounds, leaders)) }
            }
        }
    }
}

pub(super) fn table(words: Words, standings: &Standings) -> Markup {
    let (headings, rows) = words.standings(standings);
    html! {
        div.scroll tabindex="0" role="group" aria-label=(say!(words, "standings")) {
            table #standings.ledger.standings {
                thead {
                    tr {
                        th scope="col" { (say!(words, "tally-name")) }
                        @for heading in headings {
                            th scope="col" { (heading) }
                        }
                    }
                }
                tbody {
                    @for (standing, cells) in standings.players.iter().zip(&rows) {
                        (table_row(words, standing, cells))
                    }
                }
            }
        }
    }
}

fn table_row(words: Words, standing: &Standing, cells: &[String]) -> Markup {
    html! {
        tr.first[standing.place == 1] {
            th scope="row" {
                span.place { (standing.place) }
                " "
                bdi { (standing.name) }
                @if standing.bot {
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

/// Where the player of this `part` is among the `leaders`, if they are.
fn leader_index(leaders: &[Standing], part: NamedLine) -> Option<usize> {
    let is_player =
        |leader: &Standing| leader.name == *part.name && leader.bot == part.line.is_bot();
    leaders.iter().position(is_player)
}

/// The chart of each leader's wins, round by round.
fn race(words: Words, rounds: &[&NamedOutcome], leaders: &[Standing]) -> Markup {
    // A chart draws shares, with its grid at whole percents. So wins are given as shares of a power
    // of ten of at least 100, which puts the grid at round numbers of wins.
    let most_wins = leaders.first().map_or(0, |leader| leader.won);
    let full_scale = 10f64.powf((most_wins.max(100) as f64).log10().ceil());

    let mut shares = vec![0.0; leaders.len()];
    let mut rows = vec![shares.clone()];
    for round in rounds {
        for winner in round
            .lines()
            .filter(|part| round.outcome.is_won_by(part.line))
        {
            if let Some(index) = leader_index(leaders, winner) {
                shares[index] += 1.0 / full_scale;
            }
        }
        rows.push(shares.clone());
    }

    let title = say!(words, "race-of-wins");
    let names: Vec<_> = leaders.iter().map(|leader| leader.name.as_str()).collect();
    let axis_name = say!(words, "rounds-axis");
    let write_wins = |share: f64| words.count((share * full_scale).round() as u64);
    let chart = chart::lines(&title, &names, &rows, None, &axis_name, write_wins);
    html! {
        div.chart { (PreEscaped(chart)) }
    }
}

/// At `[one][other]`, how often the leader with the first index finished ahead of the second.
type TimesAhead = [[usize; MOST_LEADERS]; MOST_LEADERS];

fn count_times_ahead(rounds: &[&NamedOutcome], leaders: &[Standing]) -> TimesAhead {
    let mut times_ahead = TimesAhead::default();
    for round in rounds {
        let mut places = Vec::new();
        for part in round.lines() {
            if let Some(index) = leader_index(leaders, part) {
                places.push((index, part.line.place));
            }
        }
        for &(one, place) in &places {
            for &(other, other_place) in &places {
                if place < other_place {
                    times_ahead[one][other] += 1;
                }
            }
        }
    }
    times_ahead
}

fn head_to_head(words: Words, rounds: &[&NamedOutcome], leaders: &[Standing]) -> Markup {
    let times_ahead = count_times_ahead(rounds, leaders);
    let title = say!(words, "head-to-head");
    html! {
        h2 { (title) }
        p.note { (say!(words, "head-to-head-help")) }
        div.scroll tabindex="0" role="group" aria-label=(title) {
            table #versus.ledger.standings {
                thead {
                    tr {
                        td {}
                        @for leader in leaders {
                            th scope="col" {
                                bdi { (leader.name) }
                            }
                        }
                    }
                }
                tbody {
                    @for (one, leader) in leaders.iter().enumerate() {
                        tr {
                            th scope="row" {
                                bdi { (leader.name) }
                            }
                            @for other in 0..leaders.len() {
                                (head_to_head_cell(&times_ahead, one, other))
                            }
                        }
                    }
                }
            }
        }
    }
}

fn head_to_head_cell(times_ahead: &TimesAhead, one: usize, other: usize) -> Markup {
    let won = times_ahead[one][other];
    let lost = times_ahead[other][one];
    html! {
        td.ahead[won > lost] {
            @if won + lost > 0 { (won) "–" (lost) }
        }
    }
}
