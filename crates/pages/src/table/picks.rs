//! Picking whom the round will single out, for a player who is waiting.

use dicecup_odds::Fate;
use dicecup_rules::Game;
use dicecup_table::Player;
use dicecup_words::say;
use maud::{Markup, html};

use crate::{
    Screen,
    widgets::pieces::{icon, player_badge},
};

/// The key of the message that asks for a pick in `game`.
pub(super) fn title_key(game: Game) -> &'static str {
    match Fate::of(game) {
        Fate::Lose => "pick-lose",
        _ => "pick-win",
    }
}

/// This screen's player, if they can pick. A child who taps on must not land in a panel.
fn backer<'a>(screen: &Screen<'a>) -> Option<&'a Player> {
    let own = screen.sole_player()?.player;
    let players = screen.table.in_play()?.round.players();
    let has_a_choice = players.len() > 2 || (players.len() == 2 && !players.contains(&own.name));
    (has_a_choice && !screen.words.children).then_some(own)
}

/// The button that shows the pick of this screen's player, or asks for one. It stands out for a
/// player who `is_idle`.
pub(super) fn button(screen: &Screen, is_idle: bool) -> Markup {
    let Some(backer) = backer(screen) else {
        return html! {};
    };
    let words = screen.words;
    let picked = screen.view.crowd.pick_of(screen.table, backer);
    html! {
        button #open-pick.minor.primary[is_idle && picked.is_none()] data-panel="pick" {
            @if let Some(picked) = picked {
                (player_badge(screen.room(), picked))
                (say!(words, "your-pick"))
                span.unseen { (picked.name) }
            } @else { (icon("crown")) (say!(words, title_key(screen.rules().game()))) }
        }
    }
}

/// The panel with a button for each player who can be picked. It is `None` once nobody can be.
pub(super) fn panel(screen: &Screen) -> Option<Markup> {
    let backer = backer(screen)?;
    let room = screen.room();
    let picked = screen.view.crowd.pick_of(screen.table, backer);
    let names = screen.table.in_play()?.round.players();
    let players = names.iter().filter_map(|name| room.named(name));
    Some(html! {
        p.note { (say!(screen.words, "pick-help")) }
        div.people {
            @for player in players.filter(|&player| player != backer) {
                button data-back=(player.id) aria-pressed=(picked == Some(player)) {
                    (player_badge(room, player))
                    bdi { (player.name) }
                }
            }
        }
    })
}
