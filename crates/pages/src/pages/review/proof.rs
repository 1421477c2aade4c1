//! The check that a round's virtual dice follow from the seed that the table committed to.

use std::ops::RangeInclusive;

use dicecup_rules::{Dice, Face, Notes, Round};
use dicecup_table::{
    Handle,
    fair::{self, Checked},
};
use dicecup_words::{Words, say};
use maud::{Markup, html};

use crate::{
    Frame,
    widgets::{
        buttons,
        pieces::{digits, icon, small_dice},
    },
};

/// The height of the drawing of how often a face came up, as its `viewBox` has it.
const BAR_HEIGHT: f64 = 100.0;

/// The check of `round`, which has this `number` at the table with this `handle`.
pub(super) fn card(frame: Frame, round: &Round, handle: Handle, number: Option<u32>) -> Markup {
    let words = frame.words;
    let finding = match fair::check(round) {
        Ok(checked) => html! {
            (summary(words, round, &checked, handle, number))
            (details(words, round, &checked))
        },
        Err(doubt) if doubt.is_mismatch() => html! {
            p.warning { (say!(words, "dice-wrong")) }
        },
        Err(_) => html! {
            p.note { (say!(words, "dice-unchecked")) }
        },
    };
    html! {
        section.card {
            h2 { (say!(words, "fair-dice")) }
            (finding)
            (buttons::download_game_file(frame, handle))
        }
    }
}

/// That the dice check out, with all that the script needs to check them again on the device.
fn summary(
    words: Words,
    round: &Round,
    checked: &Checked,
    handle: Handle,
    number: Option<u32>,
) -> Markup {
    let notes = round.notes();
    html! {
        div #proof
            .prose
            data-code=[handle.code()]
            data-round=[number]
            data-commit=[&notes.commit]
            data-seed=[&notes.seed]
            data-unchecked=(notes.unchecked)
            data-entropy=(notes.entropy.join(","))
            data-rolls=(rolls_for_script(round))
        {
            p.verdict {
                (icon("check"))
                span {
                    (say!(words, "dice-checked", count = checked.rolls))
                    @if checked.unchecked > 0 {
                        " "
                        (say!(words, "dice-imported", count = checked.unchecked))
                    }
                }
            }
            p.warning data-verdict="disagrees" hidden { (say!(words, "device-disagrees")) }
        }
    }
}

/// The faces of each roll, or a dash for one that was imported and so cannot be checked.
fn rolls_for_script(round: &Round) -> String {
    let mut rolls = Vec::new();
    for (move_index, dice) in fair::rolls(round) {
        if move_index < round.notes().unchecked {
            rolls.push("-".to_owned());
        } else {
            rolls.push(digits(dice));
        }
    }
    rolls.join(" ")
}

fn details(words: Words, round: &Round, checked: &Checked) -> Markup {
    html! {
        details {
            summary { (say!(words, "see-proof")) }
            div.prose {
                // The script shows the one that it finds to be true.
                @for verdict in ["agrees", "contributed", "late"] {
                    p data-verdict=(verdict) hidden { (say!(words, format!("device-{verdict}"))) }
                }
                (face_counts(words, checked))
                (commit_and_seed(words, round.notes()))
            }
        }
    }
}

/// How often each face came up, against the range that fair dice mostly stay in.
fn face_counts(words: Words, checked: &Checked) -> Markup {
    let (least, most) = checked.expected_range();
    let expected = least..=most;
    let tallest = checked.faces.into_iter().fold(most.max(1), usize::max);
    html! {
        ol.counts {
            @for (face, count) in Face::ALL.into_iter().zip(checked.faces) {
                li {
                    (count_bar(count, &expected, tallest))
                    (small_dice(Dice::from_iter([face])))
                    b { (count) }
                    @if !expected.contains(&count) {
                        small { (say!(words, "face-outside")) }
                    }
                }
            }
        }
        p.note {
            (say!(words, "faces-caption", least = least, most = most))
            " "
            (say!(words, "fair-limit"))
        }
    }
}

/// A bar for `count` in front of a band for the `expected` range, where `tallest` fills the height.
fn count_bar(count: usize, expected: &RangeInclusive<usize>, tallest: usize) -> Markup {
    let scale = BAR_HEIGHT / tallest as f64;
    let height = |count: usize| format!("{:.1}", count as f64 * scale);
    let band_top = height(*expected.end());
    let band_height = height(expected.end() - expected.start());
    let bar_height = height(count);
    // The drawing stands on zero and rises into negative coordinates.
    html! {
        svg .count
            viewBox="0 -100 10 100"
            preserveAspectRatio="none"
            aria-hidden="true"
            fill="currentColor"
        {
            rect y={ "-" (band_top) } width="10" height=(band_height) opacity=".2" {}
            rect x="3" y={ "-" (bar_height) } width="4" height=(bar_height) {}
        }
    }
}

fn commit_and_seed(words: Words, notes: &Notes) -> Markup {
    let commit = notes.commit.as_deref().unwrap_or_default();
    let seed = notes.seed.as_deref().unwrap_or_default();
    html! {
        p.note {
            (say!(words, "commit"))
            " "
            code.hash { (commit) }
            br;
            (say!(words, "seed"))
            " "
            code.hash { (seed) }
        }
    }
}
