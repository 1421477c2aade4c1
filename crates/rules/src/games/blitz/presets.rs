//! Published rule sets of the family.

use crate::games::Preset;

pub(super) const ALL: &[Preset] = &[
    Preset {
        names: &["farkle", "farkel"],
        is_shorthand: true,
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
        names: &["10000", "greed", "10,000", "ten-thousand", "dix-mille"],
        is_shorthand: false,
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
        names: &["zilch"],
        is_shorthand: false,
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
        names: &["tavern"],
        is_shorthand: false,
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
        names: &["cinq-mille"],
        is_shorthand: false,
        settings: &[
            ("opening", "750"),
            ("straight", "750"),
            ("hot-dice", "forced"),
            ("exact-finish", "true"),
            ("sudden-win", "ones"),
        ],
    },
    Preset {
        names: &["ten-turns"],
        is_shorthand: false,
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
