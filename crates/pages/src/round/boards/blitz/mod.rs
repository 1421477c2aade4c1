//! The board of Blitz.

mod centre;
mod choices;
mod scoring;

use dicecup_rules::{Event, Seat, blitz};
use dicecup_words::{Words, say};
use maud::{Markup, html};

use super::{Board, Presentation, RuleGroup, RuleLayout, Tag, presentation::Endings};
use crate::round::{Scene, score_sheet};

const ENDINGS: Endings = Endings {
    usual: "target",
    keys: &["final-round", "equal-turns", "exact-finish", "turns"],
};

const SCORING_RULES: RuleGroup = RuleGroup {
    heading_key: "group-scoring",
    keys: &[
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
};

const TURN_RULES: RuleGroup = RuleGroup {
    heading_key: "group-turn",
    keys: &["minimum", "keep", "hot-dice", "three-blitzes", "piggyback"],
};

impl Presentation for blitz::Rules {
    fn typical_throw(&self) -> &'static [u8] {
        &[1, 1, 1, 5, 5, 5][..self.dice as usize]
    }

    fn scoring(&self, words: Words) -> Markup {
        scoring::examples(self, words)
    }

    fn rule_layout(&self) -> RuleLayout {
        RuleLayout {
            endings: Some(ENDINGS),
            groups: &[SCORING_RULES, TURN_RULES],
        }
    }
}

impl Board for blitz::Board {
    fn centre(&self, scene: &Scene) -> Markup {
        centre::centre(self, scene)
    }

    fn centre_in_words(&self, scene: &Scene) -> Option<String> {
        let points = self.turn_points();
        Some(say!(scene.words, "heard-turn-points", points = points).into())
    }

    fn seat(&self, scene: &Scene, seat: Seat) -> Markup {
        let Some(target) = scene.round.setup().rules().target() else {
            return html! {};
        };
        let progress = scene.holding(seat).min(target);
        let label = say!(scene.words, "race-to", target = target);
        html! {
            progress.race value=(progress) max=(target) aria-label=(label) {}
        }
    }

    fn choices(&self, scene: &Scene) -> Markup {
        choices::choices(self, scene)
    }

    fn side(&self, scene: &Scene) -> Markup {
        score_sheet::read_only(scene)
    }

    fn tag(&self, scene: &Scene, seat: Seat) -> Option<Tag> {
        if self.blitzes(seat) == 2 {
            return Some(Tag::Bad("tag-two-busts"));
        }
        let leads = scene.seat_count() > 1 && scene.holds_most(seat);
        leads.then_some(Tag::Good("tag-leads"))
    }

    fn is_bust(&self, scene: &Scene) -> bool {
        let mut events = scene.last_events().iter();
        events.any(|event| matches!(event, Event::Blitzed { .. }))
    }
}

/// The points that the player in turn has banked so far.
fn score_in_turn(scene: &Scene) -> u32 {
    scene.seat_in_turn().map_or(0, |seat| scene.holding(seat))
}
