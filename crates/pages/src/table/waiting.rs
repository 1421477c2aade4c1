//! What a player's own screen has while somebody else moves.

use dicecup_rules::Seat;
use dicecup_words::say;
use maud::{Markup, html};

use crate::{Screen, boards, pieces::icon, scene::Scene};

pub(super) const REACTIONS: [&str; 5] = ["laugh", "gasp", "heart", "star", "tears"];

/// How soon this screen's next player is up.
pub(super) fn how_soon(screen: &Screen, scene: &Scene, mover: Seat) -> Markup {
    let board = boards::of(scene.round.position());
    let is_own = |&seat: &Seat| {
        screen
            .table
            .player_at(seat)
            .is_some_and(|sitter| sitter.bot.is_none() && sitter.is_held_by(screen.device))
    };
    let after = scene
        .seats()
        .cycle()
        .skip(mover.index() + 1)
        .take(scene.seats().count() - 1);
    let between = after
        .filter(|&seat| !board.is_idle(scene, seat))
        .position(|seat| is_own(&seat));
    html! {
        @match (between, scene.seats().any(|seat| is_own(&seat))) {
            (Some(count), _) => p.soon.next[count == 0] {
                (say!(screen.words, "up-soon", count = count))
            },
            (None, true) => p.soon {
                (say!(screen.words, format!("idle-{}", scene.round.setup().game())))
            },
            _ => {}
        }
    }
}

/// Reactions need another screen to be seen on.
pub(super) fn reactions(screen: &Screen) -> Markup {
    let (room, is_other) = (&screen.table.room, |device: &_| {
        Some(device) != screen.device
    });
    let company = is_other(&room.host)
        || room
            .seats
            .iter()
            .filter_map(|sitter| sitter.device())
            .any(is_other);
    html! {
        @if {
            room.options.reactions && company
                && room.first_seat_of(screen.device).is_some()
        } {
            div.reactions role="group" aria-label=(say!(screen.words, "option-reactions")) {
                @for picture in REACTIONS {
                    button
                        data-react=(picture)
                        aria-label=(say!(screen.words, format!("react-{picture}")))
                    { (icon(picture)) }
                }
            }
        }
    }
}
