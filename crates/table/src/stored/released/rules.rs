//! The house rules and the presets as the release of database 2 had them.

use std::collections::BTreeMap;

use dicecup_rules::{Error, Rules, Variant};

type Settings = &'static [(&'static str, &'static str)];

/// Every house rule of each game, with its default.
const GAMES: &[(&str, Settings)] = &[
    (
        "lcr",
        &[
            ("chips", "3"),
            ("faces", "...LCR"),
            ("finish", "last"),
            ("pot", "0"),
            ("wild", "false"),
            ("three-wilds", "pot"),
        ],
    ),
    (
        "neighbor",
        &[
            ("chips", "10"),
            ("safe-turns", "false"),
            ("ties", "roll-off"),
        ],
    ),
    (
        "blitz",
        &[
            ("target", "5000"),
            ("opening", "500"),
            ("dice", "5"),
            ("keep", "any"),
            ("hot-dice", "optional"),
            ("final-round", "false"),
            ("three-ones", "1000"),
            ("big-sets", "none"),
            ("straight", "0"),
            ("three-pairs", "0"),
            ("two-triples", "0"),
            ("four-and-pair", "auto"),
            ("four-alike", "auto"),
            ("five-alike", "auto"),
            ("six-alike", "auto"),
            ("low-straight", "0"),
            ("high-straight", "0"),
            ("full-house", "0"),
            ("nothing", "0"),
            ("sudden-win", "none"),
            ("minimum", "0"),
            ("three-blitzes", "0"),
            ("piggyback", "false"),
            ("equal-turns", "false"),
            ("exact-finish", "false"),
            ("turns", "0"),
        ],
    ),
    (
        "421",
        &[
            ("tokens", "21"),
            ("top-value", "auto"),
            ("order", "triples-first"),
            ("lead", "best"),
            ("throws", "at-most"),
            ("nenette", "0"),
            ("ladder", "auto"),
            ("tie-stake", "figure"),
        ],
    ),
];

struct Preset {
    name: &'static str,
    game: &'static str,
    /// Whether the release of database 1 had it too.
    in_database_1: bool,
    settings: Settings,
}

const PRESETS: &[Preset] = &[
    Preset {
        name: "lcr-wild",
        game: "lcr",
        in_database_1: true,
        settings: &[("wild", "true")],
    },
    Preset {
        name: "farkle",
        game: "blitz",
        in_database_1: true,
        settings: &[
            ("dice", "6"),
            ("target", "10000"),
            ("three-ones", "300"),
            ("big-sets", "flat"),
            ("straight", "1500"),
            ("three-pairs", "1500"),
            ("two-triples", "2500"),
            ("final-round", "true"),
        ],
    },
    Preset {
        name: "10000",
        game: "blitz",
        in_database_1: false,
        settings: &[
            ("dice", "6"),
            ("target", "10000"),
            ("big-sets", "double"),
            ("straight", "1500"),
            ("three-pairs", "1000"),
            ("four-and-pair", "0"),
            ("full-house", "1500"),
            ("final-round", "true"),
        ],
    },
    Preset {
        name: "zilch",
        game: "blitz",
        in_database_1: false,
        settings: &[
            ("dice", "6"),
            ("target", "10000"),
            ("opening", "0"),
            ("minimum", "300"),
            ("big-sets", "double"),
            ("straight", "1500"),
            ("three-pairs", "1500"),
            ("nothing", "500"),
            ("three-blitzes", "500"),
            ("final-round", "true"),
        ],
    },
    Preset {
        name: "tavern",
        game: "blitz",
        in_database_1: false,
        settings: &[
            ("dice", "6"),
            ("target", "4000"),
            ("opening", "0"),
            ("big-sets", "double"),
            ("low-straight", "500"),
            ("high-straight", "750"),
            ("straight", "1500"),
        ],
    },
    Preset {
        name: "cinq-mille",
        game: "blitz",
        in_database_1: false,
        settings: &[
            ("opening", "750"),
            ("straight", "750"),
            ("hot-dice", "forced"),
            ("exact-finish", "true"),
            ("sudden-win", "ones"),
        ],
    },
    Preset {
        name: "ten-turns",
        game: "blitz",
        in_database_1: false,
        settings: &[
            ("dice", "6"),
            ("turns", "10"),
            ("opening", "0"),
            ("minimum", "300"),
            ("four-alike", "x2"),
            ("five-alike", "x3"),
            ("six-alike", "x4"),
            ("straight", "1500"),
            ("three-pairs", "750"),
            ("three-blitzes", "500"),
        ],
    },
];

/// The house rules that a header means where it is silent. `named` is the game or preset that it
/// names, and `previous` is the round before it in the same file.
///
/// A house rule that the release did not have gets the game's default.
pub(in crate::stored) fn unstated_rules(
    named: Variant,
    previous: Option<Variant>,
) -> Result<Rules, Error> {
    if let Some(previous) = previous
        && carries_over(previous, named)
    {
        return Ok(previous.rules);
    }
    let game = named.rules.game();
    let mut rules = game.rules();
    let of_preset = preset(named.name).map_or(&[][..], |preset| preset.settings);
    for (key, value) in defaults(game.name()).iter().chain(of_preset) {
        rules.set(key, value)?;
    }
    Ok(rules)
}

/// Whether a header that names `named` took the house rules of the `previous` round.
fn carries_over(previous: Variant, named: Variant) -> bool {
    let game = named.rules.game();
    if previous.rules.game() != game {
        return false;
    }
    if named.name == game.name() || named.name == previous.name {
        return true;
    }
    // A preset of database 1 was laid over the rules of its plain game. It sets only house rules
    // that every header states, so it makes no difference to the others.
    previous.name == game.name() && preset(named.name).is_some_and(|preset| preset.in_database_1)
}

/// Adds each house rule that the `rules` of a plan lack, with its default. `name` is that of the
/// game, or of a preset of database 1, which sets none of the rules that came later.
pub(super) fn add_missing_rules(name: &str, rules: &mut BTreeMap<String, String>) {
    let game = preset(name).map_or(name, |preset| preset.game);
    for &(key, value) in defaults(game) {
        rules.entry(key.to_owned()).or_insert(value.to_owned());
    }
}

/// The name for a plan of database 1, which stored only its `game` and its `rules`: that of a
/// preset whose house rules it all has, or else the game's.
pub(super) fn name_of_plan<'a>(game: &'a str, rules: &BTreeMap<String, String>) -> &'a str {
    let holds = |&(key, value): &(&str, &str)| rules.get(key).is_some_and(|own| own == value);
    for preset in PRESETS {
        if preset.in_database_1 && preset.game == game && preset.settings.iter().all(holds) {
            return preset.name;
        }
    }
    game
}

fn defaults(game: &str) -> Settings {
    match GAMES.iter().find(|(name, _)| *name == game) {
        Some((_, settings)) => settings,
        None => &[],
    }
}

fn preset(name: &str) -> Option<&'static Preset> {
    PRESETS.iter().find(|preset| preset.name == name)
}
