//! What every page has around its content.

use dicecup_words::{Language, Words, say};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::{Site, assets::ART, widgets::pieces::icon};

/// The keys of the messages that the scripts show by themselves, on any page.
const SCRIPT_MESSAGES: &[&str] = &[
    "no-longer-host",
    "bid-over",
    "seat-gone",
    "device-disagrees",
    "reconnecting",
    "offline",
    "table-gone",
    "copied",
    "rules-saved",
    "not-stored",
    "forget",
    "refusal-stale",
    "file-ready",
    "save-file",
    "cancel",
];

/// A site, as one visitor sees it.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    /// The visitor's language.
    pub words: Words,
    /// The site.
    pub site: &'a Site,
}

impl<'a> Frame<'a> {
    /// This frame in the children's edition if `children` is true, and else in the adults'.
    pub(crate) fn for_children(mut self, children: bool) -> Frame<'a> {
        self.words.children = children;
        self
    }

    /// Where a link to `path` on this site points.
    pub(crate) fn url(self, path: &str) -> String {
        format!("{}{path}", self.site.base)
    }

    /// A whole document around `body`. `script` names the module that `main.js` loads for it.
    pub(crate) fn page(self, title: &str, script: &str, body: Markup) -> String {
        let Frame { words, site } = self;
        let language = words.language.code();
        let title = format!("{title} · dicecup");
        let document = html! {
            (DOCTYPE)
            html
                lang=(language)
                data-base=(site.base)
                data-page=(script)
                data-app[site.is_app()]
                data-keeper[site.is_keeper]
            {
                head {
                    meta charset="utf-8";
                    (head(words, &title, &site.assets))
                    script type="module" src={ (site.assets) "main.js" } {}
                }
                body.kids[words.children] {
                    p.below-floor { (say!(words, "too-old")) }
                    (PreEscaped(ART))
                    (body)
                    div #overlay {
                        div #toast role="alert" {}
                        div #shield hidden {}
                    }
                    (script_messages(words, SCRIPT_MESSAGES))
                    noscript {
                        p.sheet { (say!(words, "needs-script")) }
                    }
                }
            }
        };
        document.into_string()
    }

    /// The top of every page but a table's.
    pub(crate) fn masthead(self) -> Markup {
        html! {
            header.masthead {
                a.brand href=(self.url("/")) { (icon("cup")) "dicecup" }
                (self.preferences())
            }
        }
    }

    /// The language and the theme, which belong to the device.
    pub(crate) fn preferences(self) -> Markup {
        let words = self.words;
        let theme_label = say!(words, "switch-theme");
        html! {
            div.preferences {
                select.language data-language aria-label=(say!(words, "language")) {
                    @for language in Language::all() { (language_option(language, words.language)) }
                }
                button.quiet type="button" data-theme aria-label=(theme_label) { (icon("theme")) }
            }
        }
    }
}

/// Each language is named in its own words, so that whoever needs it can find it.
fn language_option(language: Language, current: Language) -> Markup {
    let code = language.code();
    let name = say!(Words::new(language), "language-name");
    html! {
        option lang=(code) value=(code) selected[language == current] { (name) }
    }
}

/// The messages with these `keys`, hidden in the page for its scripts, which have no words of
/// their own.
pub(crate) fn script_messages(words: Words, keys: &[&str]) -> Markup {
    html! {
        div hidden {
            @for key in keys {
                span data-word=(key) { (say!(words, key)) }
            }
        }
    }
}

/// What a document's head holds beside its scripts. `assets` stands before the name of each asset.
pub fn head(words: Words, title: &str, assets: &str) -> Markup {
    html! {
        meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover";
        meta name="color-scheme" content="light dark";
        meta name="description" content=(say!(words, "tagline"));
        title { (title) }
        link rel="icon" href={ (assets) "icon.svg" };
        link rel="stylesheet" href={ (assets) "style.css" };
    }
}
