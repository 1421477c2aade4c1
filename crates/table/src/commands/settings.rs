//! Changing a table's game, its house rules and the host's switches.

use dicecup_rules::{Variant, typed};
use serde_json::Value;

use super::{Change, Draft, Refusal, Settings};
use crate::{Options, Plan, PlayFor, contest::ContestFault, records::ChipValue, room::ChangedPlan};

const MAX_TIMER_SECONDS: u32 = 3600;
/// In hundredths of the currency.
const MAX_CHIP_VALUE: u32 = 100_000_000;
pub(crate) const MAX_CURRENCY_CHARS: u32 = 4;
const MAX_NAME_CHARS: u32 = 48;

impl Draft<'_> {
    /// Changes what `settings` gives, and leaves the rest as it is.
    pub fn configure(mut self, settings: &Settings) -> Result<Option<Change>, Refusal> {
        self.check_from_host()?;
        if settings.changes_plan() {
            self.change_plan(settings)?;
        }
        settings.apply_to_options(&mut self.room.options, &self.room.plan)?;

        if settings.revalue {
            self.revalue()?;
        } else if self.table.in_play().is_some() {
            // A round that is over keeps the chip value that it was played for.
            self.room.adopt_chip_value();
        }
        self.finish()
    }

    fn change_plan(&mut self, settings: &Settings) -> Result<(), Refusal> {
        if self.table.in_play().is_some() {
            return Err(Refusal::InPlay);
        }
        let changed = settings.apply_to_plan(Some(&self.room.plan))?;
        if !changed.players.is_empty() {
            return Err(Refusal::PlayersHaveSeats);
        }
        let owes_result = self.room.contest_link.is_some() && self.book.results().next().is_none();
        if owes_result && changed.plan.rules != self.room.plan.rules {
            return Err(ContestFault::RulesAreSet.into());
        }
        self.room.plan = changed.plan;
        Ok(())
    }

    /// Gives the options' chip value to every round that is not settled yet.
    fn revalue(&mut self) -> Result<(), Refusal> {
        self.check_from_owner()?;
        self.room.adopt_chip_value();
        let chip_value = self.room.round_chip_value.clone();
        self.add_to_book(|draft| draft.revalue(&chip_value));
        Ok(())
    }
}

/// Refuses `options` that no host could have set at a table that has this `plan`.
pub(crate) fn check_options(options: &Options, plan: &Plan) -> Result<(), Refusal> {
    let settings = Settings {
        timer: Some(options.timer),
        chip_value: Some(options.chip_value),
        currency: Some(options.currency.clone()),
        name: Some(options.name.clone()),
        ..Settings::default()
    };
    let mut tidied = options.clone();
    settings.apply_to_options(&mut tidied, plan)?;
    if tidied.name != options.name.trim() || tidied.currency != options.currency {
        return Err(Refusal::BadCopy("options"));
    }
    Ok(())
}

/// Refuses a chip's `value` that no host could have set.
pub(crate) fn check_chip_value(value: &ChipValue) -> Result<(), Refusal> {
    check_at_most("chip_value", value.hundredths as usize, MAX_CHIP_VALUE)?;
    check_at_most(
        "currency",
        value.currency.chars().count(),
        MAX_CURRENCY_CHARS,
    )
}

impl Settings {
    /// Whether these settings are about the game or its house rules.
    pub(crate) fn changes_plan(&self) -> bool {
        self.game.is_some() || self.rules.is_some()
    }

    /// The plan that these settings make of the `current` one. A new table has none.
    pub(super) fn apply_to_plan(&self, current: Option<&Plan>) -> Result<ChangedPlan, Refusal> {
        let base = match &self.game {
            // Naming a game starts afresh from its own rules.
            Some(name) => Plan::from(name.parse::<Variant>()?),
            None => current.ok_or(Refusal::NoGame)?.clone(),
        };
        let rules = self.rules.iter().flatten();
        let typed_rules = rules.map(|(key, value)| (key.clone(), as_typed(value)));
        Ok(base.changed(typed_rules.collect())?)
    }

    /// Sets those of the `options` that these settings give, at a table that has this `plan`.
    pub(super) fn apply_to_options(
        &self,
        options: &mut Options,
        plan: &Plan,
    ) -> Result<(), Refusal> {
        if let Some(seconds) = self.timer {
            check_at_most("timer", seconds as usize, MAX_TIMER_SECONDS)?;
            options.timer = seconds;
        }
        self.apply_to_stakes(options)?;
        if let Some(sign) = &self.currency {
            check_at_most("currency", sign.chars().count(), MAX_CURRENCY_CHARS)?;
            options.currency = tidy(sign, &options.currency);
        }
        if let Some(name) = &self.name {
            check_at_most("name", name.trim().chars().count(), MAX_NAME_CHARS)?;
            options.name = tidy(name.trim(), &options.name);
        }
        options.rolls = plan.rolls(self.rolls, options.rolls)?;
        options.locked = self.locked.unwrap_or(options.locked);
        options.odds = self.odds.unwrap_or(options.odds);
        options.hints = self.hints.unwrap_or(options.hints);
        options.children = self.children.unwrap_or(options.children);
        options.pace = self.pace.unwrap_or(options.pace);
        options.roll_for_all = self.roll_for_all.unwrap_or(options.roll_for_all);
        options.reactions = self.reactions.unwrap_or(options.reactions);
        options.verdicts = self.verdicts.unwrap_or(options.verdicts);
        options.alone = self.alone.unwrap_or(options.alone);
        Ok(())
    }

    /// Sets what the chips stand for and their value, of which either may follow from the other.
    fn apply_to_stakes(&self, options: &mut Options) -> Result<(), Refusal> {
        let value = self.chip_value.unwrap_or(options.chip_value);
        check_at_most("chip_value", value as usize, MAX_CHIP_VALUE)?;
        options.play_for = match self.play_for {
            Some(play_for) => play_for,
            None if value > 0 => PlayFor::Money,
            None if options.play_for == PlayFor::Money => PlayFor::Chips,
            None => options.play_for,
        };
        options.chip_value = match options.play_for {
            PlayFor::Money if value == 0 => Options::USUAL_CHIP_VALUE,
            PlayFor::Money => value,
            _ => 0,
        };
        options.paid_first = self.paid_first.unwrap_or(options.paid_first);
        Ok(())
    }
}

/// `text` without control characters. Unless it is the `stored` text, those that turn the direction
/// of writing go too.
fn tidy(text: &str, stored: &str) -> String {
    if text == stored {
        text.replace(char::is_control, "")
    } else {
        text.replace(typed::is_control, "")
    }
}

/// Refuses a `number` above `most`. It is the value of the setting `key`, or that value's length.
fn check_at_most(key: &'static str, number: usize, most: u32) -> Result<(), Refusal> {
    if number > most as usize {
        return Err(Refusal::OutOfRange(key, 0, most));
    }
    Ok(())
}

/// A JSON `value` as it would be typed after `key =`.
fn as_typed(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Null => String::new(),
        Value::Array(items) => items.iter().map(as_typed).collect::<Vec<_>>().join(", "),
        other => other.to_string(),
    }
}
