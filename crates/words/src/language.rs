//! The languages, and choosing among them.

use std::sync::{LazyLock, OnceLock};

use fluent_bundle::{FluentResource, concurrent::FluentBundle};
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use unic_langid::LanguageIdentifier;

/// Each folder's name, with its files.
const FOLDERS: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

static TAGS: LazyLock<Vec<LanguageIdentifier>> = LazyLock::new(|| {
    FOLDERS
        .iter()
        .map(|(code, _)| {
            code.parse()
                .expect("a folder is named by its language's tag")
        })
        .collect()
});

/// A language that dicecup speaks. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    /// Every language.
    pub fn all() -> impl Iterator<Item = Language> {
        (0..FOLDERS.len()).map(Language)
    }

    /// Its tag, such as `fr`.
    pub fn code(self) -> &'static str {
        FOLDERS[self.0].0
    }

    /// The best match for a tag such as `fr-CA`, or for a list of them as `Accept-Language` has it.
    pub fn negotiate(wanted: &str) -> Option<Language> {
        let wanted = accept_language::parse_with_quality(wanted)
            .into_iter()
            .filter(|&(_, quality)| quality > 0.0);
        let wanted: Vec<LanguageIdentifier> =
            wanted.filter_map(|(tag, _)| tag.parse().ok()).collect();
        let best =
            *negotiate_languages(&wanted, &TAGS, None, NegotiationStrategy::Matching).first()?;
        TAGS.iter().position(|tag| tag == best).map(Language)
    }

    /// Its Fluent files.
    pub fn sources(self) -> &'static [&'static str] {
        FOLDERS[self.0].1
    }

    pub(crate) fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; FOLDERS.len()] =
            [const { OnceLock::new() }; _];
        BUNDLES[self.0].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(vec![TAGS[self.0].clone()]);
            // Terminals show the isolation marks as litter.
            bundle.set_use_isolating(false);
            for &source in self.sources() {
                let resource =
                    FluentResource::try_new(source.to_owned()).map_err(|(_, errors)| errors);
                bundle
                    .add_resource(resource.expect("the embedded files parse"))
                    .expect("no message is given twice");
            }
            bundle
        })
    }
}
