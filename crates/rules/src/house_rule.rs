//! Declaring a house rule once, so that flags, file keys, form fields and help all follow from it.

use std::fmt;

use crate::{Detail, Error, hint, parse};

/// A house rule: its key, and the values that it takes. [`Rules::get`](crate::Rules::get) gives its
/// value.
///
/// ```
/// # use dicecup_rules::Game;
/// let chips = Game::Lcr.house_rules()[0];
/// assert_eq!(chips.key, "chips");
/// assert_eq!(chips.values.to_string(), "a number from 1 to 20");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HouseRule {
    /// Its name as a flag, and as a key in game files and the API.
    pub key: &'static str,
    /// What it may be set to.
    pub values: Values,
}

impl HouseRule {
    /// The refusal of `text` as a value of this rule.
    pub(crate) fn refuse(&self, text: &str) -> Error {
        Error::bad_value(self.key, text, self.values.detail())
    }
}

/// The values that a house rule takes. It displays as a phrase, such as `a number from 1 to 20`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Values {
    /// A whole number.
    #[non_exhaustive]
    Number {
        /// The least.
        min: u32,
        /// The most.
        max: u32,
        /// The number is a multiple of this.
        step: u32,
        /// Whether `auto` will do too.
        auto: bool,
    },
    /// `true` or `false`.
    Switch,
    /// One of these words.
    OneOf(&'static [&'static str]),
    /// Six signs, each `L`, `C`, `R` or `.`.
    Faces,
    /// `auto`, points, a multiple of three of a kind (`x3`) or three of a kind plus points
    /// (`+100`); or six of these, for 1s to 6s.
    SetScore,
    /// Points, or three of a kind plus points (`+250`).
    PointsOrPlus,
    /// `auto`, or figures of 421 with their tokens, best first: `421:8, 111:7`.
    Ladder,
}

impl Values {
    /// The numbers from `min` to `max`.
    pub(crate) const fn range(min: u32, max: u32) -> Values {
        Values::multiples(1, min, max)
    }

    /// The multiples of `step` from `min` to `max`.
    pub(crate) const fn multiples(step: u32, min: u32, max: u32) -> Values {
        Values::Number {
            min,
            max,
            step,
            auto: false,
        }
    }

    /// These numbers, or `auto`.
    pub(crate) const fn or_auto(mut self) -> Values {
        if let Values::Number { auto, .. } = &mut self {
            *auto = true;
        }
        self
    }

    /// What is expected of a value, as data.
    #[doc(hidden)]
    pub fn detail(self) -> Detail {
        match self {
            Values::Number {
                min,
                max,
                step,
                auto,
            } => {
                if auto {
                    let values = Values::multiples(step, min, max);
                    Detail::AutoOr { values }
                } else if step == 1 {
                    Detail::Number { min, max }
                } else {
                    Detail::Multiple { step, min, max }
                }
            }
            Values::Switch => hint::one_of(&["true", "false"]),
            Values::OneOf(words) => hint::one_of(words),
            Values::Faces => Detail::SixSigns,
            Values::SetScore => Detail::SetScore,
            Values::PointsOrPlus => Detail::PointsOrPlus,
            Values::Ladder => Detail::Ladder,
        }
    }
}

impl fmt::Display for Values {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.detail().fmt(f)
    }
}

/// The type of a house rule's value.
pub(crate) trait RuleValue: Sized {
    /// Reads `text` as people type it, or returns `None` if it is not one of `values`.
    fn read(text: &str, values: Values) -> Option<Self>;

    /// What was expected in place of the wrong part of `text`, where a value has several parts.
    fn fault(_text: &str) -> Option<Detail> {
        None
    }

    /// Its one written form, which `read` takes.
    fn write(&self) -> String;

    /// Whether this is one of `values`. The fields of the rules are public, so a program can put
    /// any value of the type in them. The default suits a type that has no wrong values.
    fn is_among(&self, _values: Values) -> bool {
        true
    }
}

impl RuleValue for u32 {
    fn read(text: &str, values: Values) -> Option<u32> {
        let number = match parse::number(text) {
            Some(number) => number,
            None if matches!(parse::word(text).as_str(), "off" | "no" | "none") => 0,
            None => return None,
        };
        number.is_among(values).then_some(number)
    }

    fn write(&self) -> String {
        self.to_string()
    }

    fn is_among(&self, values: Values) -> bool {
        let Values::Number { min, max, step, .. } = values else {
            return false;
        };
        (min..=max).contains(self) && self.is_multiple_of(step)
    }
}

/// `None` is written `auto`.
impl RuleValue for Option<u32> {
    fn read(text: &str, values: Values) -> Option<Option<u32>> {
        if parse::word(text) == "auto" {
            return Some(None);
        }
        u32::read(text, values).map(Some)
    }

    fn write(&self) -> String {
        match self {
            Some(number) => number.to_string(),
            None => "auto".to_owned(),
        }
    }

    fn is_among(&self, values: Values) -> bool {
        self.is_none_or(|number| number.is_among(values))
    }
}

impl RuleValue for bool {
    fn read(text: &str, _values: Values) -> Option<bool> {
        parse::switch(text)
    }

    fn write(&self) -> String {
        self.to_string()
    }
}

/// Reads `text` as a value of `rule`.
pub(crate) fn read_value<T: RuleValue>(rule: &HouseRule, text: &str) -> Result<T, Error> {
    T::read(text, rule.values).ok_or_else(|| match T::fault(text) {
        Some(expected) => Error::bad_value(rule.key, text, expected),
        None => rule.refuse(text),
    })
}

/// Refuses a `value` that `rule` does not take.
pub(crate) fn check_value(rule: &HouseRule, value: &impl RuleValue) -> Result<(), Error> {
    if value.is_among(rule.values) {
        Ok(())
    } else {
        Err(rule.refuse(&value.write()))
    }
}

/// A game's house rules, reached by their keys. [`house_rules!`] implements it.
pub(crate) trait HouseRuleSet: Default {
    /// The game's house rules, in the order in which they are written.
    const ALL: &[HouseRule];

    /// The written value of the rule with this `key`, if the game has one.
    fn get(&self, key: &str) -> Option<String>;

    /// Sets `rule`, which is one of [`ALL`](Self::ALL), from its typed `text`.
    fn set(&mut self, rule: &HouseRule, text: &str) -> Result<(), Error>;

    /// Refuses the first value that its house rule does not take.
    fn check_values(&self) -> Result<(), Error>;
}

/// Declares a game's `Rules` struct, with its defaults and its [`HouseRuleSet`].
///
/// Each house rule is written `field: Type = default, "key", values;`.
macro_rules! house_rules {
    (
        $(#[$struct_doc:meta])*
        Rules {
            $(
                $(#[$field_doc:meta])*
                $field:ident: $type:ty = $default:expr, $key:literal, $values:expr;
            )*
        }
    ) => {
        $(#[$struct_doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub struct Rules {
            $($(#[$field_doc])* pub $field: $type,)*
        }

        impl Default for Rules {
            fn default() -> Rules {
                Rules { $($field: $default,)* }
            }
        }

        impl crate::house_rule::HouseRuleSet for Rules {
            const ALL: &[crate::HouseRule] = &[
                $(crate::HouseRule { key: $key, values: $values },)*
            ];

            fn get(&self, key: &str) -> Option<String> {
                match key {
                    $($key => Some(crate::house_rule::RuleValue::write(&self.$field)),)*
                    _ => None,
                }
            }

            fn set(&mut self, rule: &crate::HouseRule, text: &str) -> Result<(), crate::Error> {
                match rule.key {
                    $($key => self.$field = crate::house_rule::read_value(rule, text)?,)*
                    _ => return Err(rule.refuse(text)),
                }
                Ok(())
            }

            fn check_values(&self) -> Result<(), crate::Error> {
                $(
                    let rule = crate::HouseRule { key: $key, values: $values };
                    crate::house_rule::check_value(&rule, &self.$field)?;
                )*
                Ok(())
            }
        }
    };
}

/// Declares an enum for a house rule whose value is one of a few words.
///
/// Each variant is written `Variant = "word",`.
macro_rules! one_of {
    (
        $(#[$enum_doc:meta])*
        $name:ident {
            $($(#[$variant_doc:meta])* $variant:ident = $word:literal,)*
        }
    ) => {
        $(#[$enum_doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$variant_doc])* $variant,)*
        }

        impl $name {
            const VALUES: crate::Values = crate::Values::OneOf(&[$($word),*]);
        }

        impl crate::house_rule::RuleValue for $name {
            fn read(text: &str, _values: crate::Values) -> Option<$name> {
                match crate::parse::word(text).as_str() {
                    $($word => Some($name::$variant),)*
                    _ => None,
                }
            }

            fn write(&self) -> String {
                match self {
                    $($name::$variant => $word.to_owned(),)*
                }
            }
        }
    };
}

pub(crate) use {house_rules, one_of};
