//! Declaring a house rule once, so that flags, file keys, form fields and help all follow from it.

use std::fmt;

use crate::{Detail, parse};

/// A house rule: its key, and the values that it takes. [`Rules::get`](crate::Rules::get) gives its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HouseRule {
    /// Its name as a flag, and as a key in game files and the API.
    pub key: &'static str,
    /// What it may be set to.
    pub values: Values,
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
        /// It is a multiple of this.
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
    /// `auto`, points, a multiple of three of a kind (`x3`) or that plus points (`+100`); or six of these, for 1s to 6s.
    SetScore,
    /// Points, or three of a kind plus points (`+250`).
    PointsOrPlus,
    /// `auto`, or figures of 421 with their tokens, best first: `421:8, 111:7`.
    Ladder,
}

impl Values {
    pub(crate) const fn range(min: u32, max: u32) -> Values {
        Values::Number {
            min,
            max,
            step: 1,
            auto: false,
        }
    }

    /// What is expected of a value, as data.
    #[doc(hidden)]
    pub fn detail(self) -> Detail {
        match self {
            Values::Number {
                min,
                max,
                step,
                auto: true,
            } => Detail::AutoOr {
                values: Values::Number {
                    min,
                    max,
                    step,
                    auto: false,
                },
            },
            Values::Number {
                min, max, step: 1, ..
            } => Detail::Number { min, max },
            Values::Number { min, max, step, .. } => Detail::Multiple { step, min, max },
            Values::Switch => Detail::OneOf {
                words: parse::owned(["true", "false"]),
            },
            Values::OneOf(words) => Detail::OneOf {
                words: parse::owned(words.iter().copied()),
            },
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
    fn read(text: &str, values: Values) -> Option<Self>;
    fn write(&self) -> String;

    /// Whether this is one of `values`. A program can put any value in a field of the rules.
    fn is_among(&self, values: Values) -> bool {
        Self::read(&self.write(), values).is_some()
    }
}

impl RuleValue for u32 {
    fn read(text: &str, values: Values) -> Option<u32> {
        let Values::Number { min, max, step, .. } = values else {
            return None;
        };
        let off = || matches!(parse::word(text).as_str(), "off" | "no" | "none").then_some(0);
        parse::number(text)
            .or_else(off)
            .filter(|number| (min..=max).contains(number) && number % step == 0)
    }

    fn write(&self) -> String {
        self.to_string()
    }
}

impl RuleValue for Option<u32> {
    fn read(text: &str, values: Values) -> Option<Option<u32>> {
        if parse::word(text) == "auto" {
            Some(None)
        } else {
            u32::read(text, values).map(Some)
        }
    }

    fn write(&self) -> String {
        self.map_or("auto".to_owned(), |number| number.to_string())
    }
}

impl RuleValue for bool {
    fn read(text: &str, _: Values) -> Option<bool> {
        parse::switch(text)
    }

    fn write(&self) -> String {
        self.to_string()
    }
}

/// A game's house rules, by key.
pub(crate) trait HouseRuleSet: Default {
    const ALL: &[HouseRule];
    fn get(&self, key: &str) -> Option<String>;
    /// `None` where the key does not take this text.
    fn set(&mut self, key: &str, text: &str) -> Option<()>;
    /// Refuses a value that its house rule does not take.
    fn check_values(&self) -> Result<(), crate::Error>;
}

/// Declares a game's `Rules`: for each, `field: Type = default, "key", values;`.
macro_rules! house_rules {
    ($(#[$about:meta])* Rules { $($(#[$doc:meta])* $field:ident: $type:ty = $default:expr, $key:literal, $values:expr;)* }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub struct Rules { $($(#[$doc])* pub $field: $type,)* }

        impl Default for Rules {
            fn default() -> Rules {
                Rules { $($field: $default,)* }
            }
        }

        impl crate::house_rule::HouseRuleSet for Rules {
            const ALL: &[crate::HouseRule] = &[$(crate::HouseRule { key: $key, values: $values },)*];

            fn get(&self, key: &str) -> Option<String> {
                match key {
                    $($key => Some(crate::house_rule::RuleValue::write(&self.$field)),)*
                    _ => None,
                }
            }

            fn set(&mut self, key: &str, text: &str) -> Option<()> {
                match key {
                    $($key => self.$field = crate::house_rule::RuleValue::read(text, $values)?,)*
                    _ => return None,
                }
                Some(())
            }

            fn check_values(&self) -> Result<(), crate::Error> {
                use crate::house_rule::RuleValue;
                $(if !self.$field.is_among($values) {
                    let text = self.$field.write();
                    return Err(crate::Error::bad_value($key, &text, $values.detail()));
                })*
                Ok(())
            }
        }
    };
}

/// Declares a value that is one of a few words.
macro_rules! one_of {
    ($(#[$about:meta])* $name:ident { $($(#[$doc:meta])* $variant:ident = $word:literal,)* }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name { $($(#[$doc])* $variant,)* }

        impl $name {
            pub(crate) const VALUES: crate::Values = crate::Values::OneOf(&[$($word),*]);
        }

        impl crate::house_rule::RuleValue for $name {
            fn read(text: &str, _: crate::Values) -> Option<$name> {
                match crate::parse::word(text).as_str() {
                    $($word => Some($name::$variant),)*
                    _ => None,
                }
            }

            fn write(&self) -> String {
                match self { $($name::$variant => $word,)* }.to_owned()
            }
        }
    };
}

pub(crate) use {house_rules, one_of};
