//! The end of a round: the winner, what they have won, and the awards.

use dicecup_host::feedback::Award;
use dicecup_rules::{Ending, Seat};
use dicecup_words::{prize, say};
use maud::{Markup, html};

use super::Scene;
use crate::widgets::pieces::{chips, icon};

const STEPS: usize = 3;
const MOST_AWARDS: usize = 2;

/// `places` gives each seat's place, and `last_dice` are the dice that ended the round.
pub(super) fn podium(scene: &Scene, places: &[usize], last_dice: Markup) -> Markup {
    let place_of = |seat: Seat| places[seat.index()];
    let mut ranking: Vec<Seat> = scene.seats().collect();
    ranking.sort_by_key(|&seat| place_of(seat));
    // Whoever takes the pot has the stage to themselves.
    let steps = if prize(scene.round).is_some() {
        1
    } else {
        STEPS
    };
    let mut others = ranking.split_off(steps.min(ranking.len()));
    let is_for_points = scene.round.setup().game().is_for_points();
    others.retain(|&seat| is_for_points || place_of(seat) == 1 || is_loser(scene, seat));
    html! {
        div #podium.podium {
            div.result {
                h2 { (headline(scene)) }
                (last_dice)
            }
            ol.steps.sole[steps == 1] {
                @for &seat in &ranking { (step(scene, seat, place_of(seat))) }
            }
            @if !others.is_empty() {
                ol.others {
                    @for &seat in &others { (beside_steps(scene, seat, place_of(seat))) }
                }
            }
            ul.awards {
                @for award in awards(scene).into_iter().take(MOST_AWARDS) { (award) }
            }
        }
    }
}

pub(crate) fn headline(scene: &Scene) -> String {
    let words = scene.words;
    let text = match scene.position().ending() {
        Some(Ending::Winner(seat)) => say!(words, "result-won", name = scene.name(seat)),
        Some(Ending::Loser(seat)) => say!(words, "result-lost", name = scene.name(seat)),
        Some(Ending::Level) => return first_place(scene),
        _ => say!(words, "result-nobody"),
    };
    text.into()
}

/// Names those in first place, where the ending singles out nobody.
fn first_place(scene: &Scene) -> String {
    let words = scene.words;
    let winners = scene.round.winners().iter();
    let names: Vec<&str> = winners.map(|seat| scene.name(seat)).collect();
    match names[..] {
        [name] => say!(words, "result-won", name = name).into(),
        _ => say!(words, "result-shared", names = words.list(&names)).into(),
    }
}

fn is_loser(scene: &Scene, seat: Seat) -> bool {
    scene.position().ending() == Some(Ending::Loser(seat))
}

/// The crown of a winner, if that is what this `place` makes a player.
fn crown(scene: &Scene, place: usize) -> Markup {
    if place != 1 || scene.position().ending() == Some(Ending::Nobody) {
        return html! {};
    }
    html! {
        span.crown role="img" aria-label=(say!(scene.words, "winner")) { (icon("crown")) }
    }
}

fn step(scene: &Scene, seat: Seat, place: usize) -> Markup {
    let loser_class = if is_loser(scene, seat) { " loser" } else { "" };
    html! {
        li #{ "seat-" (seat) } class={ "place-" (place) (loser_class) } {
            (crown(scene, place))
            (scene.badge(seat))
            bdi.name { (scene.name(seat)) }
            span.step {
                @if let Some(prize) = prize(scene.round) { (heap(scene, prize)) } @else {
                    strong { (place) }
                    (score(scene, seat))
                }
            }
        }
    }
}

fn beside_steps(scene: &Scene, seat: Seat, place: usize) -> Markup {
    html! {
        li #{ "seat-" (seat) }.loser[is_loser(scene, seat)] {
            small { (place) }
            (crown(scene, place))
            (scene.badge(seat))
            bdi.name { (scene.name(seat)) }
            (score(scene, seat))
        }
    }
}

/// The `count` chips that have been won. Children are shown no figure.
fn heap(scene: &Scene, count: u32) -> Markup {
    html! {
        (chips(count))
        @if !scene.words.children {
            strong #prize { (scene.words.amount(count.into())) }
        }
    }
}

/// The score of `seat`, in a game for points.
fn score(scene: &Scene, seat: Seat) -> Markup {
    html! {
        @if scene.round.setup().game().is_for_points() {
            b.figure { (scene.words.score(scene.score(seat))) }
        }
    }
}

/// Every award, those that are most worth telling first. Nobody gets two.
fn awards(scene: &Scene) -> Vec<Markup> {
    let words = scene.words;
    let mut awards = Vec::new();
    let mut holders = Vec::new();
    let live = scene.crowd.zip(scene.table);
    if let Some((caller, seat)) = live.and_then(|(crowd, table)| crowd.first_to_call(table)) {
        let holder = caller.name.as_str();
        let text = say!(words, "award-called-it-text", name = scene.name(seat));
        awards.push(award_item(scene, "called-it", holder, &text));
        holders.push(holder);
    }
    for Award { name, seat, figure } in scene.feedback.iter().flat_map(|said| &said.awards) {
        let holder = scene.name(Seat::from_index(*seat));
        if !holders.contains(&holder) {
            let text = say!(words, format!("award-{name}-text"), figure = *figure as u32);
            awards.push(award_item(scene, name, holder, &text));
            holders.push(holder);
        }
    }
    awards
}

/// The award of this `name`, which goes to `holder` for what the `text` says.
fn award_item(scene: &Scene, name: &str, holder: &str, text: &str) -> Markup {
    html! {
        li #{ "award-" (name) } {
            (icon(&format!("award-art-{name}")))
            span {
                small { (say!(scene.words, name)) }
                bdi { (holder) }
                small { (text) }
            }
        }
    }
}
