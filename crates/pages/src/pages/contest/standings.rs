//! A contest's standings.

use dicecup_table::contest::{Measure, Rank};
use dicecup_words::say;
use maud::{Markup, html};

use super::Hall;

pub(super) fn card(hall: Hall) -> Markup {
    html! {
        section #standings.card {
            h2 { (say!(hall.words, "contest-standings")) }
            (table(hall, &hall.contest.standings))
            @if hall.contest.standings.iter().any(|rank| rank.final_place.is_some()) {
                p.note { (say!(hall.words, "final-ranks-first")) }
            }
            p.note { (say!(hall.words, "place-points-help")) }
        }
    }
}

/// These `ranks`, with the measure that decides before the one that breaks ties.
pub(super) fn table(hall: Hall, ranks: &[Rank]) -> Markup {
    let words = hall.words;
    let measures: &[Measure] = match hall.contest.format.ranking {
        _ if !hall.has_scores() => &[Measure::Places],
        Measure::Score => &[Measure::Score, Measure::Places],
        Measure::Places => &[Measure::Places, Measure::Score],
    };
    let title = |measure| match measure {
        Measure::Score => say!(words, "measure-score"),
        Measure::Places => say!(words, "measure-places"),
    };
    let figure = |rank: &Rank, measure| match measure {
        Measure::Score => words.score(rank.score),
        Measure::Places => words.decimal(rank.place_points, 1),
    };
    html! {
        table.ledger.ranks {
            thead {
                tr {
                    th scope="col" { (say!(words, "tally-name")) }
                    @for &measure in measures {
                        th scope="col" { (title(measure)) }
                    }
                }
            }
            tbody {
                @for rank in ranks {
                    tr.finalist[rank.final_place.is_some()] {
                        th scope="row" {
                            b { (rank.rank) }
                            " "
                            bdi { (rank.name) }
                        }
                        @for &measure in measures {
                            td { (figure(rank, measure)) }
                        }
                    }
                }
            }
        }
    }
}
