//! Reading the sets of rules from the odds page's address, and writing the shortest address that
//! gives them again.

use dicecup_host::study;
use dicecup_rules::{Detail, Reason, Rules, Setup, Values};
use dicecup_table::Refusal;

use super::sweep;
use crate::{
    Query,
    pages::{FIRST_GAME, numbered_setup},
    site::query::Link,
};

/// What stands before the keys of the second set of rules.
const SECOND_PREFIX: &str = "b-";
/// The key by which the form says which game its fields were drawn for.
pub(super) const FORM_GAME_KEY: &str = "was";

/// How many play if the address does not say. A game of pure chance is a game for a crowd, and one
/// with choices is solved soonest for two.
const PLAYERS_WITHOUT_CHOICES: &str = "6";
const PLAYERS_WITH_CHOICES: &str = "2";

/// One of the page's sets of rules, as the form sent it or a link gives it.
pub(super) struct Side<'a> {
    /// What stands before its keys in the address and in the form.
    pub prefix: &'static str,
    /// Its keys, without the prefix, and their values. `game` and `players` are always among them.
    pub pairs: Vec<(&'a str, &'a str)>,
}

/// The one or two sets of rules in `query`.
pub(super) fn sides(query: &Query) -> Vec<Side<'_>> {
    let mut sides = vec![Side::first(query)];
    // `compare` is there only when one of the buttons that start and stop comparing was pressed.
    match query.get("compare") {
        // The second set starts as a copy of the first.
        Some("yes") => sides.push(Side {
            prefix: SECOND_PREFIX,
            ..Side::first(query)
        }),
        None if query.has(&format!("{SECOND_PREFIX}game")) => {
            sides.push(Side::read(query, SECOND_PREFIX));
        }
        _ => {}
    }
    sides
}

impl<'a> Side<'a> {
    fn first(query: &'a Query) -> Side<'a> {
        Side::read(query, "")
    }

    fn read(query: &'a Query, prefix: &'static str) -> Side<'a> {
        let pairs = query
            .pairs()
            .filter_map(|(key, value)| Some((key.strip_prefix(prefix)?, value)))
            .filter(|(key, _)| !belongs_elsewhere(key))
            .collect();
        let mut side = Side { prefix, pairs };

        let game = side.get("game").unwrap_or(FIRST_GAME.name());
        let rules = game.parse::<Rules>().ok();
        match (side.get(FORM_GAME_KEY), rules) {
            (Some(form_game), _) if form_game != game => side.drop_other_games_fields(rules),
            (Some(_), Some(rules)) => side.turn_off_absent_switches(rules),
            _ => {}
        }
        side.pairs
            .retain(|&(key, value)| key != FORM_GAME_KEY && !is_foreign(game, key, value));

        let usual_players = match rules {
            Some(rules) if !rules.has_choices() => PLAYERS_WITHOUT_CHOICES,
            _ => PLAYERS_WITH_CHOICES,
        };
        side.set_default("game", game);
        side.set_default("players", usual_players);
        side
    }

    /// The first value of `key`.
    pub fn get(&self, key: &str) -> Option<&'a str> {
        let &(_, value) = self.pairs.iter().find(|(given, _)| *given == key)?;
        Some(value)
    }

    pub fn setup(&self) -> Result<Setup, Refusal> {
        study::setup_from_query(self.pairs.iter().copied())
    }

    fn set_default(&mut self, key: &'a str, value: &'a str) {
        if self.get(key).is_none() {
            self.pairs.push((key, value));
        }
    }

    /// When another game is picked in the form, the fields of the old one come along. Only the
    /// number of players means something under the new `rules`, and only if they seat that many.
    fn drop_other_games_fields(&mut self, rules: Option<Rules>) {
        let can_seat = |players: &str| match (rules, players.parse()) {
            (Some(rules), Ok(count)) => rules.game().players().contains(&count),
            _ => false,
        };
        self.pairs.retain(|&(key, value)| match key {
            "game" => true,
            "players" => can_seat(value),
            _ => false,
        });
    }

    /// A form says nothing of a switch that is off, and a preset would turn it on again.
    fn turn_off_absent_switches(&mut self, rules: Rules) {
        for rule in rules.game().house_rules() {
            if rule.values == Values::Switch {
                self.set_default(rule.key, "false");
            }
        }
    }
}

/// Whether `key` is the second set's, a sweep's, or the page's own.
fn belongs_elsewhere(key: &str) -> bool {
    key.starts_with(SECOND_PREFIX) || key.starts_with(sweep::KEY_PREFIX) || key == "compare"
}

/// Whether `key` is nothing like any house rule, as are the keys that other sites add to a link
/// that is shared there. A misspelt rule is not foreign, and is refused with a suggestion.
fn is_foreign(game: &str, key: &str, value: &str) -> bool {
    if key == "game" {
        return false;
    }
    let Err(error) = Setup::new(game, [(key, value)]) else {
        return false;
    };
    // The hint lists every key only if none comes close.
    matches!(
        error.reason(),
        Reason::UnknownRule {
            hint: Detail::ExpectedOneOf { .. },
            ..
        }
    )
}

/// The shortest path that shows the same page as `query` does.
pub(super) fn path_to_share(query: &Query) -> String {
    let mut link = Link::to("/odds");
    let sides = sides(query);
    for side in &sides {
        // The page says why a set of rules is refused, and there is nothing of it to share.
        let Ok(setup) = side.setup() else {
            continue;
        };
        for (key, value) in shortest_pairs(&setup) {
            link = link.pair(&format!("{}{key}", side.prefix), &value);
        }
    }
    for range in sweep::ranges(query, &sides) {
        link = link.pair(&sweep::field_name(range.key), &range.text);
    }
    link.finish()
}

/// The keys and values that give `setup` again, without those that go without saying.
pub(super) fn shortest_pairs(setup: &Setup) -> Vec<(&'static str, String)> {
    let count = setup.players().len();
    // This is what an address with only the game and the number of players gives.
    let plain = setup
        .name()
        .parse()
        .and_then(|variant| numbered_setup(variant, count));
    let usual: Vec<_> = plain.iter().flat_map(Setup::settings).collect();
    let unusual: Vec<_> = setup
        .settings()
        .filter(|setting| !usual.contains(setting))
        .collect();

    let mut pairs = vec![("game", setup.name().to_owned())];
    let has_names = unusual.iter().any(|(key, _)| *key == "players");
    if !has_names {
        pairs.push(("players", count.to_string()));
    }
    pairs.extend(unusual);
    pairs
}
