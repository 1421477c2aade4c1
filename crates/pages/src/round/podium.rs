//! The end of a round: the first three on their steps, the others, and the awards.

use dicecup_host::feedback::{Award, Feedback};
use dicecup_rules::{Ending, Seat};
use dicecup_words::{Chance, say};
use maud::{Markup, html};

use super::Scene;
use crate::widgets::pieces::{estimate_sign, icon, signed};

const STEPS: usize = 3;

/// `places` gives each seat's place, and `last_dice` are the dice that ended the round.
pub(super) fn podium(scene: &Scene, places: &[usize], last_dice: Markup) -> Markup {
    let place_of = |seat: Seat| places[seat.index()];
    let mut ranking: Vec<Seat> = scene.seats().collect();
    ranking.sort_by_key(|&seat| place_of(seat));
    let (on_steps, others) = ranking.split_at(STEPS.min(ranking.len()));
    html! {
        div #podium.podium {
            div.result {
                h2 { (headline(scene)) }
                (last_dice)
            }
            ol.steps {
                @for &seat in on_steps { (step(scene, seat, place_of(seat))) }
            }
            @if !others.is_empty() {
                ol.others {
                    @for &seat in others { (beside_steps(scene, seat, place_of(seat))) }
                }
            }
            ul.awards {
                @if let Some(feedback) = scene.feedback {
                    @for award in &feedback.awards { (award_item(scene, feedback, award)) }
                }
            }
        }
    }
}

fn headline(scene: &Scene) -> String {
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
                strong { (place) }
                (result(scene, seat))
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
            (result(scene, seat))
        }
    }
}

/// The chips that `seat` has won or lost, or its score. Children are shown neither.
fn result(scene: &Scene, seat: Seat) -> Markup {
    if scene.words.children {
        return html! {};
    }
    let net = scene.round.net().map(|net| net[seat.index()]);
    let is_for_points = scene.round.setup().game().is_for_points();
    let text = match net {
        Some(net) if net != 0 => signed(net),
        None if is_for_points => scene.words.score(scene.score(seat)),
        _ => return html! {},
    };
    html! {
        b.figure { (text) }
    }
}

fn award_item(scene: &Scene, feedback: &Feedback, award: &Award) -> Markup {
    let words = scene.words;
    let name = &award.name;
    let figure = award.figure;
    let sign = estimate_sign(feedback.exact);
    let chance = Chance::new(figure, feedback.exact, feedback.error);
    // Each award's message takes the form of the figure that suits it, and ignores the others.
    let text = say!(
        words,
        format!("award-{name}-text"),
        points = figure as u32,
        chance = words.live_chance(chance, 0),
        way = if figure > 0.0 { "up" } else { "down" },
        change = format!("{sign}{}", words.decimal(100.0 * figure.abs(), 0))
    );
    let winner = scene.name(Seat::from_index(award.seat));
    html! {
        li #{ "award-" (name) } {
            (icon(&format!("award-art-{name}")))
            span {
                small { (say!(words, name)) }
                bdi { (winner) }
                small { (text) }
            }
        }
    }
}
