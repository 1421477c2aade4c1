//! The small values that several kinds of entry hold.

use dicecup_rules::{Name, Variant};

use super::{format, released};
use crate::{Mover, table::Fault};

/// Reads a stored name. Every stored name comes through here.
pub(super) fn read_name(text: &str) -> Result<Name, Fault> {
    Ok(text.parse()?)
}

/// Reads the house rules that are `stated` under the `name` of a game or a preset. `previous` is
/// the round before, where several are stored together.
pub(super) fn read_variant<'a>(
    name: &str,
    stated: impl IntoIterator<Item = (&'a str, &'a str)>,
    previous: Option<Variant>,
) -> Result<Variant, Fault> {
    let mut variant: Variant = name.parse()?;
    // Only the name is taken from the preset. What it stands for today may not be what was played.
    variant.rules = released::unstated_rules(variant, previous)?;
    for (key, value) in stated {
        variant.rules.set(key, value)?;
    }
    Ok(variant)
}

impl From<Mover> for format::Mover {
    fn from(mover: Mover) -> format::Mover {
        match mover {
            Mover::Player => format::Mover::Player,
            Mover::Host => format::Mover::Host,
            Mover::Bot => format::Mover::Bot,
            Mover::Timer => format::Mover::Timer,
            Mover::Table => format::Mover::Table,
        }
    }
}

impl From<format::Mover> for Mover {
    fn from(mover: format::Mover) -> Mover {
        match mover {
            format::Mover::Player => Mover::Player,
            format::Mover::Host => Mover::Host,
            format::Mover::Bot => Mover::Bot,
            format::Mover::Timer => Mover::Timer,
            format::Mover::Table => Mover::Table,
        }
    }
}
