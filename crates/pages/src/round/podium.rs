//! The end of a round: the first three on their steps, the others, and the awards.

use dicecup_host::feedback::Award;
use dicecup_rules::{Ending, Seat};
use dicecup_words::say;
use maud::{Markup, html};

use crate::{pieces::icon, scene::Scene};

const STEPS: usize = 3;

/// `dice` are those that ended it.
pub(crate) fn podium(scene: &Scene, places: &[usize], dice: Option<Markup>) -> Markup {
    let (words, ending) = (scene.words, scene.round.position().ending());
    let (loser, headline) = match ending {
        Some(Ending::Winner(seat)) => (None, say!(words, "result-won", name = scene.name(seat))),
        Some(Ending::Loser(seat)) => (
            Some(seat),
            say!(words, "result-lost", name = scene.name(seat)),
        ),
        _ => (None, say!(words, "result-nobody")),
    };
    let mut order: Vec<Seat> = scene.seats().collect();
    order.sort_by_key(|seat| places[seat.index()]);
    let (top, rest) = order.split_at(STEPS.min(order.len()));
    html! {
        div #podium.podium {
            div.result {
                h2 { (headline) }
                @if let Some(dice) = dice { (dice) }
            }
            ol.steps {
                @for &seat in top {
                    li  #{ "seat-" (seat) }
                        class={
                            "place-"
                            (places[seat.index()])
                            @if loser == Some(seat) { " loser" }
                        }
                    {
                        @if places[seat.index()] == 1 && ending != Some(Ending::Nobody) {
                            span.crown role="img" aria-label=(say!(words, "winner")) {
                                (icon("crown"))
                            }
                        }
                        (scene.badge(seat))
                        bdi.name { (scene.name(seat)) }
                        span.step {
                            strong { (places[seat.index()]) }
                            (figure(scene, seat))
                        }
                    }
                }
            }
            @if !rest.is_empty() {
                ol.others {
                    @for &seat in rest {
                        li #{ "seat-" (seat) }.loser[loser == Some(seat)] {
                            small { (places[seat.index()]) }
                            (scene.badge(seat))
                            bdi.name { (scene.name(seat)) }
                            (figure(scene, seat))
                        }
                    }
                }
            }
            ul.awards {
                @for found in scene.feedback.iter().flat_map(|feedback| &feedback.awards) {
                    (award(scene, found))
                }
            }
        }
    }
}

/// The chips that a seat has won or lost, or its score.
fn figure(scene: &Scene, seat: Seat) -> Markup {
    let text = match scene.round.net() {
        _ if scene.words.children => None,
        Some(net) => Some(net[seat.index()])
            .filter(|&net| net != 0)
            .map(|net| format!("{net:+}").replace('-', "−")),
        None => scene
            .round
            .setup()
            .game()
            .is_for_points()
            .then(|| scene.words.count(scene.holding(seat).into())),
    };
    html! {
        @if let Some(text) = text {
            b.figure { (text) }
        }
    }
}

fn award(scene: &Scene, Award { name, seat, figure }: &Award) -> Markup {
    let (words, exact) = (
        scene.words,
        scene.feedback.is_some_and(|feedback| feedback.exact),
    );
    let about = if exact { "" } else { "≈" };
    let text = say!(
        words,
        format!("award-{name}-text"),
        points = *figure as u32,
        chance = words.live_chance(*figure, exact, 0),
        way = if *figure > 0.0 { "up" } else { "down" },
        change = format!("{about}{:.0}", 100.0 * figure.abs())
    );
    html! {
        li #{ "award-" (name) } {
            (icon(&format!("award-art-{name}")))
            span {
                small { (say!(words, name)) }
                bdi { (scene.name(Seat::from_index(*seat))) }
                small { (text) }
            }
        }
    }
}
