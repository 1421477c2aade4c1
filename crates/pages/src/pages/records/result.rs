//! One round of the record book: its result, its sheet, and the owner's ways to change it.

use dicecup_rules::Round;
use dicecup_table::{
    PlayedMove, Recap,
    records::{NamedLine, NamedOutcome, Outcome, State},
};
use dicecup_words::{Words, say};
use maud::{Markup, html};

use super::{Access, result_form, rounds};
use crate::{
    Screen,
    round::{Scene, score_sheet},
    site::frame::script_messages,
    table::claim,
    widgets::{buttons, fields::game_title, pieces::signed},
};

/// The page of the round `named` at the table on `screen`. `round` has its turns, unless they are
/// lost.
pub fn page(
    screen: &Screen,
    access: Access,
    named: &NamedOutcome,
    round: Option<&Round>,
) -> String {
    let frame = screen.frame.for_children(false);
    let words = frame.words;
    let outcome = &named.outcome;
    let title = title(words, outcome);
    let body = html! {
        (frame.masthead())
        @if screen.is_host() { (claim::lookout(screen.code)) }
        main #records.sheet data-code=[access.handle.code()] data-version=(screen.table.version) {
            div.heading {
                div {
                    h1 { (title) }
                    p.note {
                        (game_title(words, &outcome.game))
                        @if let Some(date) = outcome.date { " · " (words.date(date)) }
                        (rounds::marks(words, named))
                    }
                }
                ({
                    buttons::link(
                        &access.url(frame, "/records"),
                        "back",
                        &say!(words, "records"),
                    )
                })
            }
            @if named.double_of.is_some() {
                p.card.warning { (say!(words, "result-double")) }
            } @else if outcome.taken_out {
                p.card.warning { (say!(words, "result-taken-out")) }
            }
            section.card { (players(words, named)) }
            (actions(screen, access, words, named))
            @if screen.is_owner() { (correction(screen, words, named)) }
            (turns(words, outcome, round))
            ({
                access
                    .reading_link(
                        frame,
                        &format!("/results/{}", outcome.id),
                        "share-result",
                    )
            })
        }
        (script_messages(words, &["correction-saved"]))
    };
    frame.page(&title, "records", body)
}

fn title(words: Words, outcome: &Outcome) -> String {
    match (outcome.number, outcome.state) {
        (Some(number), _) => say!(words, "round-number", number = number).into(),
        (None, State::Finished) => say!(words, "past-game").into(),
        (None, _) => say!(words, "unfinished-round").into(),
    }
}

/// The players by their places, with their scores or chips.
fn players(words: Words, named: &NamedOutcome) -> Markup {
    let outcome = &named.outcome;
    let mut parts: Vec<NamedLine> = named.lines().collect();
    parts.sort_by_key(|part| part.line.place);
    let has_scores = parts.iter().any(|part| part.line.score.is_some());
    let has_chips = parts.iter().any(|part| part.net.is_some());
    html! {
        table #result.ledger.standings {
            thead {
                tr {
                    th scope="col" { (say!(words, "tally-name")) }
                    @if has_scores {
                        th scope="col" { (say!(words, "total")) }
                    }
                    @if has_chips {
                        th scope="col" { (say!(words, "tally-net")) }
                    }
                }
            }
            tbody {
                @for part in parts {
                    tr.first[outcome.is_won_by(part.line)] {
                        th scope="row" {
                            @if outcome.state == State::Finished {
                                span.place { (part.line.place) }
                                " "
                            }
                            bdi { (part.name) }
                            (rounds::bot_note(words, part.line))
                        }
                        @if has_scores {
                            td { (words.score(part.line.score.unwrap_or(0))) }
                        }
                        @if has_chips {
                            td { (signed(part.net.unwrap_or(0))) }
                        }
                    }
                }
            }
        }
    }
}

fn actions(screen: &Screen, access: Access, words: Words, named: &NamedOutcome) -> Markup {
    let outcome = &named.outcome;
    let call = format!("PATCH results/{}", outcome.id);
    html! {
        div.actions {
            @if outcome.has_review() {
                ({
                    buttons::link(
                        &access.url(screen.frame, &format!("/rounds/{}", outcome.id)),
                        "chart",
                        &say!(words, "review"),
                    )
                })
            }
            @if screen.is_owner() {
                @if named.double_of.is_some() {
                    button #another-game data-call=(call) data-body=r#"{"another_game":true}"# {
                        (say!(words, "preview-is-another"))
                    }
                } @else if outcome.taken_out {
                    button #take-out.primary data-call=(call) data-body=r#"{"taken_out":false}"# {
                        (say!(words, "put-back"))
                    }
                } @else {
                    button #take-out.danger data-call=(call) data-body=r#"{"taken_out":true}"# {
                        (say!(words, "take-out"))
                    }
                }
            }
        }
    }
}

fn correction(screen: &Screen, words: Words, named: &NamedOutcome) -> Markup {
    if named.outcome.state != State::Finished {
        return html! {};
    }
    html! {
        details #correct.card.tools {
            summary { (say!(words, "correct-result")) }
            (result_form::correction(screen, words, named))
        }
    }
}

/// The score sheet of a game for points, and the moves of any other.
fn turns(words: Words, outcome: &Outcome, round: Option<&Round>) -> Markup {
    let content = match round {
        None => html! {
            p.note { (say!(words, "turns-lost")) }
        },
        Some(_) if !outcome.has_turns() => html! {
            p.note { (say!(words, "no-turns")) }
        },
        Some(round) => html! {
            @if outcome.is_corrected() {
                p.note { (say!(words, "turns-as-played")) }
            }
            @if round.setup().game().is_for_points() {
                ({
                    score_sheet::read_only(
                        &Scene::without_table(words, round, &Recap::of(round)),
                    )
                })
            } @else {
                ol.moves {
                    @for played in PlayedMove::all(round) {
                        li { (words.tell(&played, round)) }
                    }
                }
            }
        },
    };
    html! {
        section #turns.card {
            h2 { (say!(words, "result-turns")) }
            (content)
        }
    }
}
