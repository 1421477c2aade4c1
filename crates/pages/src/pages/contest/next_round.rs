//! The organiser's buttons that seat the next round or the final.

use dicecup_table::contest::{ContestFault, DrawBy};
use dicecup_words::{Medium, say};
use maud::{Markup, html};
use serde_json::json;

use super::Hall;

pub(super) fn next_round(hall: Hall) -> Markup {
    let words = hall.words;
    let contest = hall.contest;
    let number = contest.rounds.len() + 1;
    let missing: usize = contest
        .rounds
        .iter()
        .map(|round| round.missing_results())
        .sum();
    let question = (missing > 0).then(|| say!(words, "results-missing", count = missing));
    let button = |by: &str, label: &str, is_first_choice: bool| {
        let body = json!({ "number": number, "by": by });
        html! {
            button
                #{ "draw-" (by) }
                .primary[is_first_choice && missing == 0]
                data-call="POST contest/rounds"
                data-body=(body)
                data-confirm=[&question]
            { (label) }
        }
    };
    let obstacle = contest.obstacle_to_draw(DrawBy::Lot);
    let has_results = hall.has_results();
    let present = contest.present_count();
    let final_label = say!(
        words,
        "seat-final",
        count = contest.format.size.min(present)
    );
    html! {
        @if obstacle != Some(ContestFault::FinalIsSeated) {
            section #next.column {
                @if let Some(fault) = obstacle {
                    p.note { (words.refusal(&fault.into(), Medium::Page)) }
                }
                div.actions {
                    @if obstacle.is_none() {
                        ({
                            button(
                                "lot",
                                &say!(words, "draw-round", number = number),
                                true,
                            )
                        })
                        @if has_results {
                            ({
                                button(
                                    "standings",
                                    &say!(words, "draw-by-standings"),
                                    false,
                                )
                            })
                        }
                    }
                    @if has_results && contest.obstacle_to_draw(DrawBy::Final).is_none() {
                        (button("final", &final_label, false))
                    }
                }
                @if has_results { (roll_off(hall, &final_label)) }
            }
        }
    }
}

/// What takes the place of the final's button, which has this `label`, while there is a tie for it.
fn roll_off(hall: Hall, label: &str) -> Markup {
    let words = hall.words;
    let tied = hall.contest.tie_at_cut();
    let winners = hall.contest.roll_off_winners();
    let button = |text: &str, names: &[&str]| {
        let body = json!({ "roll_off": names });
        html! {
            button data-call="PATCH contest" data-body=(body) { (text) }
        }
    };
    html! {
        @if !tied.is_empty() {
            details #roll-off {
                summary { (label) }
                p { (say!(words, "roll-off-question")) }
                div.actions {
                    @for rank in tied {
                        @let name = rank.name.as_str();
                        (button(name, &[&winners[..], &[name]].concat()))
                    }
                }
            }
        }
        @if !winners.is_empty() {
            div.actions { (button(&say!(words, "forget-roll-off"), &[])) }
        }
    }
}
