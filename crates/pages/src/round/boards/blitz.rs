//! The board of Blitz.

use dicecup_rules::{Dice, Event, Move, Seat, blitz::Board};
use dicecup_words::{Words, say};
use maud::{Markup, html};

use super::board::{self, button};
use crate::{
    pieces::{selection, small_dice},
    scene::Scene,
    sheet,
};

/// A throw for each way of scoring. Where it can be, it is of faces that score in no other way.
const EXAMPLES: &str =
    "1 5 111 222 333 444 555 666 4444 44444 444444 12345 23456 123456 44422 224466 444422 333444";

fn last_events<'a>(scene: &'a Scene) -> impl Iterator<Item = &'a Event> {
    scene.recap.last().into_iter().flat_map(|beat| &beat.events)
}

impl board::Board for Board {
    fn sample(&self) -> &'static [usize] {
        &[1, 1, 1, 5, 5, 5][..self.rules().dice as usize]
    }

    fn centre(&self, scene: &Scene) -> Markup {
        let words = scene.words;
        let banked = last_events(scene).find_map(|event| {
            if let Event::Banked { points, .. } = event {
                Some(points)
            } else {
                None
            }
        });
        html! {
            @let (mover, seats) = (scene.round.position().next().seat(), scene.seats().count());
            @match {
                mover
                    .and_then(|mover| self.turns_left(mover, seats))
                    .map(|left| left.div_ceil(seats))
            } {
                Some(left) => p.ribbon { (say!(words, "turns-left", count = left)) },
                None => {}
            }
            @if self.is_bust(scene) {
                p #{ "shout-" (scene.round.moves().len()) }.shout {
                    ({
                        say!(
                            words, "blitz-shout", bust = words.bust(scene.round.setup())
                            .to_uppercase()
                        )
                    })
                }
            } @else if let Some(points) = banked {
                p.points {
                    b { "+" (points) }
                    small { (say!(words, "banked")) }
                }
            } @else {
                p.points {
                    b data-when="*" { (self.turn_points()) }
                    @for (dice, points) in {
                        self.keeps(mover.map_or(0, |seat| scene.holding(seat)))
                            .into_iter()
                            .filter(|_| scene.control.is_some())
                    } {
                        b data-when=(selection(dice)) hidden {
                            (self.turn_points().saturating_add(points))
                        }
                    }
                    small { (say!(words, "this-turn")) }
                }
                @if {
                    last_events(scene)
                        .any(|event| matches!(event, Event::HotDice { .. }))
                } {
                    p.ribbon { (say!(words, "hot-dice")) }
                }
                p.aside {
                    @for &dice in &scene.recap.aside { (small_dice(dice)) }
                }
            }
        }
    }

    fn seat(&self, scene: &Scene, seat: Seat) -> Markup {
        html! {
            @if let Some(target) = scene.round.setup().rules().target() {
                progress
                    .race
                    value=(scene.holding(seat).min(target))
                    max=(target)
                    aria-label=(say!(scene.words, "race-to", target = target)) {}
            }
        }
    }

    fn choices(&self, scene: &Scene) -> Markup {
        let (words, position, rules) = (scene.words, scene.round.position(), self.rules());
        if let Some(offer) = self.offer() {
            return html! {
                div.row.offer {
                    ({
                        button(
                            scene,
                            Move::PickUp,
                            true,
                            &say!(
                                words, "pick-up", points = offer.points, count = offer.dice
                            ),
                        )
                    })
                    (button(scene, Move::Fresh, false, &say!(words, "start-fresh")))
                }
            };
        }
        let score = position.next().seat().map_or(0, |seat| scene.holding(seat));
        let (keeps, legal) = (self.keeps(score), position.choices());
        let wins = |dice| {
            position.clone().play(Move::Bank(dice)).is_ok_and(|events| matches!(events.last(), Some(&Event::Won { seat, .. }) if Some(seat) == position.next().seat()))
        };
        let least = rules.least_bank(score);
        html! {
            @for (dice, points) in keeps.iter().copied() {
                @let (total, left) = (
                    self.turn_points().saturating_add(points),
                    self.throw().len() - dice.len(),
                );
                div.row.offer data-when=(selection(dice)) hidden {
                    @if legal.contains(&Move::Keep(dice)) {
                        ({
                            button(
                                scene,
                                Move::Keep(dice),
                                true,
                                &say!(words, "keep-and-roll", count = left),
                            )
                        })
                    }
                    @if legal.contains(&Move::Bank(dice)) {
                        ({
                            button(
                                scene,
                                Move::Bank(dice),
                                true,
                                &say!(
                                    words, if wins(dice) { "bank-to-win" } else { "bank-points"
                                    }, points = total
                                ),
                            )
                        })
                    } @else if total < least {
                        p.barred {
                            ({
                                say!(
                                    words, if least > rules.minimum { "bank-needs" } else {
                                    "bank-minimum" }, least = least
                                )
                            })
                        }
                    } @else {
                        p.barred { (say!(words, "bank-hot")) }
                    }
                }
            }
            @if let Some(&(dice, points)) = keeps.first() {
                div.row.offer data-when="*" {
                    p.prompt {
                        ({
                            say!(
                                words, if keeps.len() == 1 { "tap-all-scoring" } else {
                                "tap-scoring" }
                            )
                        })
                    }
                    button #pick-all.primary data-pick=(selection(dice)) {
                        span {
                            (small_dice(dice))
                            small { (say!(words, "take-points", points = points)) }
                        }
                    }
                }
            }
        }
    }

    fn side(&self, scene: &Scene) -> Markup {
        sheet::grid(scene, false)
    }

    fn pictures(&self, words: Words) -> Markup {
        let rules = self.rules();
        let read = |text: &str| {
            text.parse::<Dice>()
                .ok()
                .filter(|dice| dice.len() <= rules.dice as usize)
        };
        let score = |text: &str| rules.score(read(text)?);
        // Six dice are shown only where they make more than their halves.
        let halves = |text: &str| Some(score(text.get(..3)?)? + score(text.get(3..)?)?);
        let nothing = &"223466"[..rules.dice as usize];
        let scoring = EXAMPLES
            .split(' ')
            .chain([nothing])
            .filter(|&text| score(text) > halves(text));
        html! {
            ul.scoring aria-label=(say!(words, "group-scoring")) {
                @for text in scoring {
                    li.long[text.len() > 3] {
                        (small_dice(read(text).unwrap_or(Dice::NONE)))
                        b { (score(text).unwrap_or(0)) }
                    }
                }
            }
        }
    }

    fn rule_groups(&self) -> &'static [(&'static str, &'static [&'static str])] {
        &[
            (
                "group-scoring",
                &[
                    "three-ones",
                    "big-sets",
                    "four-alike",
                    "five-alike",
                    "six-alike",
                    "straight",
                    "low-straight",
                    "high-straight",
                    "full-house",
                    "three-pairs",
                    "four-and-pair",
                    "two-triples",
                    "nothing",
                    "sudden-win",
                ],
            ),
            (
                "group-turn",
                &["minimum", "keep", "hot-dice", "three-blitzes", "piggyback"],
            ),
        ]
    }

    fn endings(&self) -> &'static [&'static str] {
        &[
            "target",
            "final-round",
            "equal-turns",
            "exact-finish",
            "turns",
        ]
    }

    fn tag(&self, scene: &Scene, seat: Seat) -> Option<(&'static str, bool)> {
        let leads = scene
            .seats()
            .all(|other| other == seat || scene.holding(other) < scene.holding(seat));
        let leads = leads && scene.seats().count() > 1;
        (self.blitzes(seat) == 2)
            .then_some(("tag-two-busts", false))
            .or(leads.then_some(("tag-leads", true)))
    }

    fn is_bust(&self, scene: &Scene) -> bool {
        last_events(scene).any(|event| matches!(event, Event::Blitzed { .. }))
    }
}
