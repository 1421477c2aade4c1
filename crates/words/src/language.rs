//! The languages, and choosing among them.

use std::sync::{LazyLock, OnceLock};

use fluent_bundle::{FluentResource, concurrent::FluentBundle};
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use unic_langid::LanguageIdentifier;

/// One folder of `languages`.
struct Folder {
    /// Its name, which is its language's tag.
    code: &'static str,
    /// The text of each of its Fluent files.
    sources: &'static [&'static str],
}

/// Every folder, with English first. The build script writes this list.
const FOLDERS: &[Folder] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// The tag of each folder.
static TAGS: LazyLock<Vec<LanguageIdentifier>> = LazyLock::new(|| {
    FOLDERS
        .iter()
        .map(|folder| folder.code.parse().expect("a folder's name is a tag"))
        .collect()
});

type Bundle = FluentBundle<FluentResource>;

/// The messages of each folder, parsed when they are first needed.
static BUNDLES: [OnceLock<Bundle>; FOLDERS.len()] = [const { OnceLock::new() }; _];

/// A language that dicecup speaks. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language {
    /// Its place in `FOLDERS`.
    index: usize,
}

impl Language {
    /// Every language, with English first.
    pub fn all() -> impl Iterator<Item = Language> {
        (0..FOLDERS.len()).map(|index| Language { index })
    }

    /// Its tag, such as `fr`.
    pub fn code(self) -> &'static str {
        FOLDERS[self.index].code
    }

    /// The best match for `wanted`: a tag such as `fr-CA`, or a list as `Accept-Language` has it.
    pub fn negotiate(wanted: &str) -> Option<Language> {
        let wanted_tags = wanted_tags(wanted);
        let matches = negotiate_languages(&wanted_tags, &TAGS, None, NegotiationStrategy::Matching);
        let best = *matches.first()?;
        let index = TAGS.iter().position(|tag| tag == best)?;
        Some(Language { index })
    }

    /// The text of each of its Fluent files.
    pub fn sources(self) -> &'static [&'static str] {
        FOLDERS[self.index].sources
    }

    pub(crate) fn bundle(self) -> &'static Bundle {
        BUNDLES[self.index].get_or_init(|| self.parse_bundle())
    }

    fn parse_bundle(self) -> Bundle {
        let mut bundle = Bundle::new_concurrent(vec![TAGS[self.index].clone()]);
        // Fluent would put invisible marks round each argument, which terminals show as litter.
        bundle.set_use_isolating(false);
        for &source in self.sources() {
            let resource = FluentResource::try_new(source.to_owned())
                .map_err(|(_, errors)| errors)
                .expect("the embedded files parse");
            bundle
                .add_resource(resource)
                .expect("no message is given twice");
        }
        bundle
    }
}

/// The tags in `wanted`, which is a list as `Accept-Language` has it, with the favourite first.
pub(crate) fn wanted_tags(wanted: &str) -> Vec<LanguageIdentifier> {
    let mut tags = Vec::new();
    for (tag, quality) in accept_language::parse_with_quality(wanted) {
        // A quality of 0 refuses a language. What is no tag, such as `*`, matches none.
        if quality > 0.0
            && let Ok(tag) = tag.parse()
        {
            tags.push(tag);
        }
    }
    tags
}
