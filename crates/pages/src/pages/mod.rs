//! Every page other than the table's.

pub mod home;
pub mod odds;
pub mod records;
pub mod review;
pub mod setup;
pub mod trainer;

use dicecup_rules::{Error, Game};
use dicecup_table::Variant;
use maud::{Markup, html};

use crate::Query;

/// The game of a page whose address names none.
const FIRST_GAME: Game = Game::ALL[0];

/// The game or the preset that `query` names, or else `default`, with the house rules that the
/// query gives for it. Any other key is ignored.
fn requested_variant(query: &Query, default: Game) -> Result<Variant, Error> {
    let name = query.get("game").unwrap_or(default.name());
    let rules: dicecup_rules::Rules = name.parse()?;
    let changes = query.pairs().filter(|(key, _)| rules.get(key).is_some());
    let setup = dicecup_rules::Setup::new(name, changes.chain([("players", "2")]))?;
    Ok(Variant::from(&setup))
}

/// A card that gives the `reason` why what was asked for cannot be shown.
fn warning_card(reason: &str) -> Markup {
    html! {
        p.card.warning role="alert" { (reason) }
    }
}
