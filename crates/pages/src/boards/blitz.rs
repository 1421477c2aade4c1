//! The board of Blitz.

use dicecup_rules::{Event, Move, Seat, blitz::Board};
use dicecup_words::say;
use maud::{Markup, html};

use super::board::{self, button};
use crate::{
    pieces::{selection, small_dice},
    scene::Scene,
};

/// The turns of the score sheet that are shown.
const SHEET_TURNS: usize = 6;

fn last_events<'a>(scene: &'a Scene) -> impl Iterator<Item = &'a Event> {
    scene.story.last().into_iter().flat_map(|beat| &beat.events)
}

impl board::Board for Board {
    fn sample(&self) -> &'static [usize] {
        &[1, 1, 1, 5, 5, 5][..self.rules().dice as usize]
    }

    fn centre(&self, scene: &Scene) -> Markup {
        let words = scene.words;
        let banked = last_events(scene)
            .find_map(|event| if let Event::Banked { points, .. } = event { Some(points) } else { None });
        html! {
            @if self.closer().is_some() { p.ribbon { (say!(words, "rule-final-round")) } }
            @if self.is_bust(scene) {
                p.shout #{ "shout-" (scene.round.moves().len()) } { (say!(words, "blitz-shout")) }
            } @else if let Some(points) = banked {
                p.points { b { "+" (points) } small { (say!(words, "banked")) } }
            } @else {
                p.points {
                    b data-when="*" { (self.turn_points()) }
                    @for (dice, points) in self.rules().keeps(self.throw()).into_iter().filter(|_| scene.control.is_some()) {
                        b data-when=(selection(dice)) hidden { (self.turn_points().saturating_add(points)) }
                    }
                    small { (say!(words, "this-turn")) }
                }
                @if last_events(scene).any(|event| matches!(event, Event::HotDice { .. })) { p.ribbon { (say!(words, "hot-dice")) } }
                p.aside { @for &dice in &scene.story.aside { (small_dice(dice)) } }
            }
        }
    }

    fn seat(&self, scene: &Scene, seat: Seat) -> Markup {
        let (score, target) = (scene.round.position().holdings()[seat.index()], self.rules().target);
        html! { progress.race value=(score.min(target)) max=(target) aria-label=(say!(scene.words, "race-to", target = target)) {} }
    }

    fn choices(&self, scene: &Scene) -> Markup {
        let (words, position, rules) = (scene.words, scene.round.position(), self.rules());
        let (keeps, legal) = (rules.keeps(self.throw()), position.choices());
        let wins = |dice| {
            position.clone().play(Move::Bank(dice)).is_ok_and(|events| matches!(events.last(), Some(&Event::Won { seat, .. }) if Some(seat) == position.next().seat()))
        };
        let least = rules.least_bank(position.next().seat().map_or(0, |seat| position.holdings()[seat.index()]));
        html! {
            @for (dice, points) in keeps.iter().copied() {
                @let (total, left) = (self.turn_points().saturating_add(points), self.throw().len() - dice.len());
                div.row.offer data-when=(selection(dice)) hidden {
                    (button(scene, Move::Keep(dice), true, &say!(words, "keep-and-roll", count = left)))
                    @if legal.contains(&Move::Bank(dice)) {
                        (button(scene, Move::Bank(dice), true, &say!(words, if wins(dice) { "bank-to-win" } else { "bank-points" }, points = total)))
                    } @else if total < least {
                        p.barred { (say!(words, "bank-needs", least = least)) }
                    } @else {
                        p.barred { (say!(words, "bank-hot")) }
                    }
                }
            }
            @if let Some(&(dice, points)) = keeps.first() {
                div.row.offer data-when="*" {
                    p.prompt { (say!(words, if keeps.len() == 1 { "tap-all-scoring" } else { "tap-scoring" })) }
                    button.primary #pick-all data-pick=(selection(dice)) { span { (small_dice(dice)) small { (say!(words, "take-points", points = points)) } } }
                }
            }
        }
    }

    fn side(&self, scene: &Scene) -> Markup {
        let (words, sheet) = (scene.words, &scene.story.sheet);
        let turns = sheet.iter().map(Vec::len).max().unwrap_or(0);
        let shown = turns.saturating_sub(SHEET_TURNS)..turns;
        html! {
            table.ledger {
                caption { (say!(words, "race-to", target = self.rules().target)) }
                thead { tr { th scope="col" { (say!(words, "tally-name")) } @for turn in shown.clone() { th scope="col" { (turn + 1) } } th scope="col" { (say!(words, "total")) } } }
                tbody {
                    @for ((name, turns), total) in scene.round.players().iter().zip(sheet).zip(scene.round.position().holdings()) {
                        tr {
                            th scope="row" { bdi { (name) } }
                            @for turn in shown.clone() { td.minor { @if let Some(cell) = turns.get(turn) { (words.entry(cell.entry, scene.round)) } } }
                            td { b { (total) } }
                        }
                    }
                }
            }
        }
    }

    fn is_bust(&self, scene: &Scene) -> bool {
        last_events(scene).any(|event| matches!(event, Event::Blitzed { .. }))
    }
}
