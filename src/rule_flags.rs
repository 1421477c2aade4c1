//! A flag for each key of a game file's header: the players, and every game's house rules.
//!
//! The flags are made from the rules' own declarations, so a new house rule needs no code here.
//! Their values stay text, which the rules read and check.

use clap::{Arg, ArgMatches, Command, FromArgMatches};
use dicecup_rules::{Game, HouseRule, Setup, Values};
use dicecup_words::{Words, say};

/// The flags that were given.
#[derive(Clone, Default)]
pub struct RuleFlags {
    given: Vec<Flag>,
}

#[derive(Clone)]
struct Flag {
    key: &'static str,
    value: String,
}

impl Flag {
    /// Whether this is a switch that has taken the game's name for its value. A switch may have a
    /// value, so that is how `--safe-turns neighbor` is parsed.
    fn swallowed_the_game(&self) -> bool {
        let Ok(game) = self.value.parse::<Game>() else {
            return false;
        };
        game.house_rules()
            .iter()
            .any(|rule| rule.key == self.key && rule.values == Values::Switch)
    }
}

impl RuleFlags {
    /// The value that was given for `key`.
    pub fn get(&self, key: &str) -> Option<&str> {
        let flag = self.given.iter().find(|flag| flag.key == key)?;
        Some(&flag.value)
    }

    pub fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }

    /// Gives `key` this `value`, in place of any that it had.
    pub fn set(&mut self, key: &'static str, value: String) {
        self.given.retain(|flag| flag.key != key);
        self.given.push(Flag { key, value });
    }

    /// The game's name, where a switch before it has taken it for its value.
    pub fn swallowed_game(&self) -> Option<&str> {
        let flag = self.given.iter().find(|flag| flag.swallowed_the_game())?;
        Some(&flag.value)
    }

    /// The keys and their values, as the rules read them.
    pub fn settings(&self) -> Vec<(&str, &str)> {
        let mut settings = Vec::new();
        for flag in &self.given {
            let value = if flag.swallowed_the_game() {
                "true"
            } else {
                &flag.value
            };
            settings.push((flag.key, value));
        }
        settings
    }
}

impl clap::Args for RuleFlags {
    fn augment_args(command: Command) -> Command {
        command.args(all_flags())
    }

    fn augment_args_for_update(command: Command) -> Command {
        RuleFlags::augment_args(command)
    }
}

impl FromArgMatches for RuleFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<RuleFlags, clap::Error> {
        let mut flags = RuleFlags::default();
        flags.update_from_arg_matches(matches)?;
        Ok(flags)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        let house_rule_keys = all_house_rules().map(|rule| rule.key);
        for key in Setup::KEYS.iter().copied().chain(house_rule_keys) {
            if let Some(value) = matches.get_one::<String>(key) {
                self.set(key, value.clone());
            }
        }
        Ok(())
    }
}

/// The house rules of every game. A key that several games have comes once for each.
fn all_house_rules() -> impl Iterator<Item = &'static HouseRule> {
    Game::ALL.iter().flat_map(|game| game.house_rules())
}

fn all_flags() -> Vec<Arg> {
    let mut flags = Vec::new();
    for key in Setup::KEYS {
        flags.push(flag(key).value_name(key.to_uppercase()));
    }
    for rule in all_house_rules() {
        let is_known = flags.iter().any(|flag| flag.get_id() == rule.key);
        if !is_known {
            flags.push(house_rule_flag(rule));
        }
    }
    flags
}

fn flag(key: &'static str) -> Arg {
    let help = say!(Words::default(), format!("help-{key}"));
    Arg::new(key).long(key).help(help.into_owned())
}

fn house_rule_flag(rule: &HouseRule) -> Arg {
    let games = Game::ALL
        .iter()
        .filter(|game| game.rules().get(rule.key).is_some());
    let heading = format!("House rules of {}", Words::default().list(games));
    // There are too many for -h, which points to --help for them.
    let flag = flag(rule.key).help_heading(heading).hide_short_help(true);
    match rule.values {
        Values::Switch => flag
            .value_name("true|false")
            .num_args(0..=1)
            .default_missing_value("true"),
        Values::OneOf(options) => flag.value_name(options.join("|")),
        Values::Faces => flag.value_name("FACES"),
        Values::SetScore | Values::PointsOrPlus => flag.value_name("SCORE"),
        Values::Ladder => flag.value_name("FIGURES"),
        // A negative number is let through, so that the rules can say what the range is.
        _ => flag.value_name("N").allow_negative_numbers(true),
    }
}
