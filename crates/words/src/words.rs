//! Looking messages up.

use std::borrow::Cow;

use dicecup_table::{PlayFor, Stakes};

use crate::{Args, CsvSigns, Language};

/// The messages of one language, for adults or for children.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Words {
    /// The language.
    pub language: Language,
    /// Whether a message's `kid-` version is used, where it has one.
    pub children: bool,
    /// What the chips stand for. Unless that is chips, a message's `stake-` version is used, where
    /// it has one.
    pub stakes: Stakes,
    /// The signs of CSV in the reader's region, if they are not those of the language.
    pub regional_csv_signs: Option<CsvSigns>,
}

/// A message by its key, with named arguments: `say!(words, "pot", chips = 3)`.
#[macro_export]
macro_rules! say {
    ($words:expr, $key:expr) => {
        $words.say($key.as_ref(), None)
    };
    ($words:expr, $key:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut args = $crate::Args::new();
        $(args.set(stringify!($name), $value);)+
        std::borrow::Cow::<str>::Owned($words.say($key.as_ref(), Some(&args)).into_owned())
    }};
}

impl Words {
    /// The words for adults in `language`.
    pub fn new(language: Language) -> Words {
        Words {
            language,
            children: false,
            stakes: Stakes::default(),
            regional_csv_signs: None,
        }
    }

    /// The words for adults in `language`, for a browser that has this `Accept-Language`.
    pub fn for_browser(language: Language, accepted: &str) -> Words {
        Words {
            regional_csv_signs: CsvSigns::of_region(language, accepted),
            ..Words::new(language)
        }
    }

    /// The message with this `key`, filled in from `args`; `None` if there is no such message.
    pub fn find(self, key: &str, args: Option<&Args>) -> Option<Cow<'static, str>> {
        let bundle = self.language.bundle();
        let version = if self.children {
            bundle.get_message(&["kid-", key].concat())
        } else if self.stakes.play_for != PlayFor::Chips {
            bundle.get_message(&["stake-", key].concat())
        } else {
            None
        };
        let message = version.or_else(|| bundle.get_message(key))?;
        let mut errors = Vec::new();
        let text = bundle.format_pattern(message.value()?, args, &mut errors);
        // Tests fail on a missing argument. In a release build, Fluent shows its name instead.
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        Some(text)
    }

    /// The message with this `key`, filled in from `args`. Tests fail if there is no such message,
    /// and a release build shows the key.
    pub fn say(self, key: &str, args: Option<&Args>) -> Cow<'static, str> {
        let text = self.find(key, args);
        debug_assert!(text.is_some(), "no message {key} in {:?}", self.language);
        text.unwrap_or_else(|| key.to_owned().into())
    }
}
