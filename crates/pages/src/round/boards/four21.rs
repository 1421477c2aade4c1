//! The board of 421.

use dicecup_rules::{Dice, Move, Next, Seat, four21::Board};
use dicecup_words::{Words, say};
use maud::{Markup, html};

use super::board::{self, button, pot};
use crate::{
    pieces::{selection, small_dice},
    scene::Scene,
};

/// The rungs of the ladder that are shown in the dock.
const RUNGS: usize = 3;

/// The best figures that keeping `kept` can still make, as long as they are worth more than one token.
fn ladder(board: &Board, kept: Dice) -> impl Iterator<Item = Dice> {
    let in_reach = move |figure: &Dice| {
        kept.into_iter()
            .all(|face| figure.count(face) >= kept.count(face))
    };
    board
        .rules()
        .figures()
        .into_iter()
        .filter(in_reach)
        .filter(|&figure| board.rules().value(figure) > 1)
        .take(RUNGS)
}

fn rung(board: &Board, figure: Dice) -> Markup {
    html! {
        li {
            (small_dice(figure))
            b { (board.rules().value(figure)) }
        }
    }
}

/// The ladder down to where the figures go by their numbers, with the `hand` marked.
fn all_figures(board: &Board, words: Words, hand: Option<Dice>) -> Markup {
    let (rules, figures) = (board.rules(), board.rules().figures());
    let plain = figures
        .windows(2)
        .rev()
        .take_while(|pair| pair[0] > pair[1] && rules.value(pair[0]) == 1)
        .count()
        + 1;
    html! {
        h2 { (say!(words, "figures")) }
        ol.ladder.full {
            @for &figure in &figures[..(figures.len() - plain).max(1)] {
                li.hit[Some(figure) == hand] {
                    (small_dice(figure))
                    b { (rules.value(figure)) }
                }
            }
        }
        p.note { (say!(words, "other-figures")) }
    }
}

impl board::Board for Board {
    fn sample(&self) -> &'static [usize] {
        &[4, 2, 1]
    }

    fn centre(&self, scene: &Scene) -> Markup {
        let (words, loading) = (scene.words, scene.round.position().pot() > 0);
        html! {
            p.ribbon {
                ({
                    say!(
                        words, if loading { "phase-loading" } else { "phase-unloading" }
                    )
                })
                @if self.contest().is_some() { " · " (say!(words, "rampeau")) } @else if !loading {
                    " · "
                    ({
                        say!(
                            words, "remark-throws-left", value = self.allowed() - self
                            .thrown()
                        )
                    })
                }
            }
            @if loading { (pot(scene)) }
            @if let Some((_, worst)) = self.extremes().filter(|_| self.contest().is_none()) {
                p.to-beat {
                    small { (say!(words, "beat-this")) }
                    (small_dice(worst))
                }
            }
        }
    }

    fn seat(&self, scene: &Scene, seat: Seat) -> Markup {
        if let Some(throw) = scene.recap.tie_breaks[seat.index()] {
            return html! {
                span.extra.figure.tie-break {
                    (small_dice(throw.falling()))
                    small { (say!(scene.words, "rampeau")) }
                }
            };
        }
        let figure = scene.recap.figures[seat.index()];
        html! {
            span.extra.figure {
                @if let Some(figure) = figure {
                    (small_dice(figure))
                    small { (scene.words.figure_label(figure)) }
                }
            }
        }
    }

    fn choices(&self, scene: &Scene) -> Markup {
        let (words, legal) = (scene.words, scene.round.position().choices());
        let stop = html! {
            @if legal.contains(&Move::Stop) {
                ({
                    button(
                        scene,
                        Move::Stop,
                        false,
                        &say!(words, "stop-on", figure = words.figure(self.hand())),
                    )
                })
            } @else {
                p.barred { (say!(words, "must-throw", count = self.allowed())) }
            }
        };
        html! {
            @for &choice in &legal {
                @if let Move::Keep(dice) = choice {
                    div.offer data-when=(selection(dice)) hidden[!dice.is_empty()] {
                        @if dice.is_empty() {
                            p.prompt { (say!(words, "tap-to-keep")) }
                        } @else {
                            ol.ladder aria-label=(say!(words, "within-reach")) {
                                li.note { (say!(words, "aim-for")) }
                                @for figure in ladder(self, dice) { (rung(self, figure)) }
                            }
                        }
                        div.row {
                            ({
                                button(
                                    scene,
                                    choice,
                                    true,
                                    &say!(words, "rethrow", count = 3 - dice.len()),
                                )
                            })
                            (stop)
                        }
                    }
                }
            }
            div.offer data-when="*" hidden {
                p.prompt { (say!(words, "all-kept")) }
                div.row { (stop) }
            }
        }
    }

    fn side(&self, scene: &Scene) -> Markup {
        let choosing = matches!(scene.round.position().next(), Next::Choice { .. });
        all_figures(self, scene.words, choosing.then(|| self.hand()))
    }

    fn pictures(&self, words: Words) -> Markup {
        all_figures(self, words, None)
    }

    fn tag(&self, scene: &Scene, seat: Seat) -> Option<(&'static str, bool)> {
        let is_most = scene
            .seats()
            .all(|other| other == seat || scene.holding(other) < scene.holding(seat));
        let in_trouble = is_most && 3 * scene.holding(seat) >= self.rules().tokens;
        self.is_idle(scene, seat)
            .then_some(("tag-safe", true))
            .or(in_trouble.then_some(("tag-in-trouble", false)))
    }

    fn is_idle(&self, scene: &Scene, seat: Seat) -> bool {
        scene.round.position().pot() == 0 && scene.round.position().holdings()[seat.index()] == 0
    }
}
