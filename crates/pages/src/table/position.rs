//! The whole position in words, for somebody who cannot see the felt.

use dicecup_rules::Seat;
use dicecup_words::say;
use maud::{Markup, html};

use crate::{
    Screen,
    round::{Scene, podium::headline},
};

pub(super) fn position(screen: &Screen) -> Markup {
    let words = screen.words;
    let sentences = match screen.latest_round() {
        Some(table_round) => round_in_words(&screen.scene(table_round)),
        None => {
            let names = words.list(screen.room().lineup().map(|player| &player.name));
            vec![say!(words, "next-lineup", names = names).into()]
        }
    };
    html! {
        p { (sentences.join(" ")) }
    }
}

fn round_in_words(scene: &Scene) -> Vec<String> {
    let words = scene.words;
    let position = scene.position();
    let game = scene.round.setup().game();
    let mut sentences = vec![match scene.seat_in_turn() {
        Some(seat) => format!("{}.", say!(words, "turn-of", name = scene.name(seat))),
        None if scene.round.places().is_some() => headline(scene),
        None => format!("{}.", say!(words, "result-abandoned")),
    }];
    if let Some(throw) = scene.recap.throw {
        let lying = throw.held.and(throw.dice);
        let dice = if throw.for_first {
            lying.to_string()
        } else {
            words.dice(&position.rules(), lying)
        };
        sentences.push(say!(words, "heard-dice", dice = dice).into());
    }
    if scene.seat_in_turn().is_some() {
        sentences.extend(scene.board().centre_in_words(scene));
    }
    sentences.extend(scene.seats().map(|seat| seat_in_words(scene, seat)));
    if !game.is_for_points() {
        let holding = words.holding(game, position.pot().into());
        sentences.push(say!(words, "heard-pot", holding = holding).into());
    }
    if let Some(target) = position.rules().target() {
        sentences.push(format!("{}.", say!(words, "race-to", target = target)));
    }
    sentences
}

/// What `seat` holds, with whatever else the game says of it.
pub(super) fn seat_in_words(scene: &Scene, seat: Seat) -> String {
    let words = scene.words;
    let mut facts = vec![words.holding(scene.round.setup().game(), scene.score(seat))];
    facts.extend(words.remarks(scene.position(), seat));
    say!(
        words,
        "name-holds",
        name = scene.name(seat),
        holding = facts.join(", ")
    )
    .into()
}
