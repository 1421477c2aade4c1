//! What has happened, in words: the sentence under the felt, and the lines of the log.

use std::sync::Arc;

use dicecup_rules::Seat;
use dicecup_table::{PlayedMove, TableRound, Variant};
use dicecup_words::say;
use maud::{Markup, PreEscaped, Render, html};

use super::stream::{Part, Region, cut};
use crate::{
    SharedParts,
    round::Scene,
    widgets::{how_to_play::pitch, pieces::icon},
};

/// The sentence about the last thing that happened in `table_round`.
pub(super) fn sentence(
    scene: &Scene,
    table_round: &TableRound,
    shared: &mut SharedParts,
) -> Markup {
    let words = scene.words;
    let content = if let Some(revision) = table_round.revision {
        words.revision(revision, scene.round).render()
    } else if let Some(played) = table_round.recap.last_with_skips().next() {
        html! {
            (moment(scene, played))
            (move_text(scene, played, shared))
            @for skip in table_round.recap.last_with_skips().skip(1) {
                " "
                (move_text(scene, skip, shared))
            }
        }
    } else if scene.position().is_rolling_for_first() {
        say!(words, "roll-for-first").render()
    } else {
        let variant = Variant::from(scene.round.setup());
        pitch(words, variant).render()
    };
    html! {
        p #sentence.sentence {
            span { (content) }
        }
    }
}

/// The exclamation for a remarkable move.
fn moment(scene: &Scene, played: &PlayedMove) -> Markup {
    let Some(moment) = played.moment else {
        return html! {};
    };
    let Some(shout) = scene.words.shout(played, scene.round) else {
        return html! {};
    };
    let drawing = format!("moment-{}", moment.name);
    html! {
        b.moment.bad[!moment.good] aria-hidden="true" { (icon(&drawing)) (shout) }
    }
}

/// The line of the log for `played`, from which the script also tells a screen reader.
pub(super) fn log_line<'a>(
    scene: &Scene,
    played: &Arc<PlayedMove>,
    shared: &'a mut SharedParts,
) -> &'a [Part] {
    let draw = |shared: &mut SharedParts| {
        let is_bots = |&seat: &Seat| {
            scene
                .table
                .is_some_and(|table| table.bot_at(seat).is_some())
        };
        cut(html! {
            li  data-number=(played.number)
                data-dice=[scene.words.untold_dice(played, scene.round)]
                data-bot=[played.seat.filter(is_bots)]
            { (move_text(scene, played, shared)) }
        })
    };
    shared.get_or_draw(Region::LogLine, played, scene.words, draw)
}

/// What `played` did, escaped. It is put in words once for all the updates that show it.
fn move_text(
    scene: &Scene,
    played: &Arc<PlayedMove>,
    shared: &mut SharedParts,
) -> PreEscaped<Part> {
    let draw = |_: &mut SharedParts| cut(scene.words.tell(played, scene.round).render());
    let parts = shared.get_or_draw(Region::MoveText, played, scene.words, draw);
    // Escaped text has no cuts, so it is a single part.
    PreEscaped(parts[0].clone())
}
