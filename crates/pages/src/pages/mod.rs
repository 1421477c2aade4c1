//! Every page other than the table's.

pub mod contest;
pub mod deleted;
pub mod home;
pub mod lesson;
pub mod odds;
pub mod preview;
pub mod profile;
pub mod puzzle;
pub mod records;
pub mod review;
pub mod setup;
pub mod trainer;

use dicecup_rules::{Error, First, Game, Seat, Setup, Variant};
use maud::{Markup, html};

use crate::Query;

/// The game of a page whose address names none.
const FIRST_GAME: Game = Game::ALL[0];

/// The game or the preset that `query` names, or else `default`, with the house rules that the
/// query gives for it. Any other key is ignored.
fn requested_variant(query: &Query, default: Game) -> Result<Variant, Error> {
    let named = match query.get("game") {
        Some(name) => name.parse()?,
        None => Variant::from(default),
    };
    let is_house_rule = |(key, _): &(&str, &str)| named.rules.get(key).is_some();
    named.with_rules(query.pairs().filter(is_house_rule))
}

/// The setup for `count` players without names, of whom the first starts.
fn numbered_setup(variant: Variant, count: usize) -> Result<Setup, Error> {
    Setup::numbered(variant, count)?.with_first(First::Seat(Seat::from_index(0)))
}

/// A card that gives the `reason` why what was asked for cannot be shown.
fn warning_card(reason: &str) -> Markup {
    html! {
        p.card.warning role="alert" { (reason) }
    }
}
