//! What every page has around its content.

use dicecup_words::{Language, Words, say};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::{assets::ART, pieces::icon};

/// Where the pages come from.
pub struct Site {
    /// What stands before every path.
    pub base: String,
    /// What stands before the name of every asset.
    pub assets: String,
    /// Who can come to a table there.
    pub reach: Reach,
}

/// Who can come to a table.
#[expect(missing_docs, reason = "each variant's sentence names its fields")]
pub enum Reach {
    /// Only this device, which keeps the tables itself: the app, at this address.
    Device(String),
    /// Only this computer, at this address.
    Computer { url: String, phones: Phones },
    /// Other devices too, at this address. A visitor at the server's own computer `can_pick` another.
    Network { url: String, can_pick: bool },
}

/// What it would take for phones to join a server that only its own computer reaches.
#[derive(Clone, Copy)]
pub enum Phones {
    /// A tap on the page.
    OnRequest,
    /// Starting it with `--lan`.
    NeedFlag,
    /// A network for the computer to be on.
    NoNetwork,
}

impl Site {
    /// Whether there is no server, and so no other device.
    pub(crate) fn is_app(&self) -> bool {
        matches!(self.reach, Reach::Device(_))
    }

    /// The address of a path, to pass on.
    pub(crate) fn address(&self, path: &str) -> String {
        let (Reach::Device(site)
        | Reach::Computer { url: site, .. }
        | Reach::Network { url: site, .. }) = &self.reach;
        format!("{site}{path}")
    }
}

/// A site, as one visitor sees it.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    /// The visitor's language.
    pub words: Words,
    /// The site.
    pub site: &'a Site,
}

/// What the scripts say by themselves.
const SCRIPT_WORDS: &[&str] = &[
    "no-longer-host",
    "seat-gone",
    "taken-in",
    "not-taken-in",
    "device-disagrees",
    "reconnecting",
    "offline",
    "table-gone",
    "copied",
    "rules-saved",
    "forget",
    "refusal-stale",
];

impl<'a> Frame<'a> {
    pub(crate) fn for_children(self, children: bool) -> Frame<'a> {
        Frame {
            words: Words {
                children,
                ..self.words
            },
            ..self
        }
    }

    pub(crate) fn url(self, path: &str) -> String {
        format!("{}{path}", self.site.base)
    }

    /// A whole document. `script` names the module that brings it to life.
    pub(crate) fn page(self, title: &str, script: &str, body: Markup) -> String {
        let document = html! {
            (DOCTYPE)
            html
                lang=(self.words.language.code())
                data-base=(self.site.base)
                data-page=(script)
                data-app[self.site.is_app()]
            {
                head {
                    meta charset="utf-8";
                    ({
                        head(
                            self.words,
                            &format!("{title} · dicecup"),
                            &self.site.assets,
                        )
                    })
                    script type="module" src={ (self.site.assets) "main.js" } {}
                }
                body.kids[self.words.children] {
                    p.below-floor { (say!(self.words, "too-old")) }
                    (PreEscaped(ART))
                    (body)
                    div #overlay {
                        div #toast role="alert" {}
                        div #shield hidden {}
                    }
                    div hidden {
                        @for key in SCRIPT_WORDS {
                            span data-word=(key) { (say!(self.words, key)) }
                        }
                    }
                    noscript {
                        p.sheet { (say!(self.words, "needs-script")) }
                    }
                }
            }
        };
        document.into_string()
    }

    pub(crate) fn masthead(self) -> Markup {
        html! {
            header.masthead {
                a.brand href=(self.url("/")) { (icon("cup")) "dicecup" }
                (self.preferences())
            }
        }
    }

    /// The switches that belong to the device.
    pub(crate) fn preferences(self) -> Markup {
        html! {
            div.preferences {
                select.language data-language aria-label=(say!(self.words, "language")) {
                    @for language in Language::all() {
                        option
                            lang=(language.code())
                            value=(language.code())
                            selected[language == self.words.language]
                        { (say!(Words::new(language), "language-name")) }
                    }
                }
                button.quiet type="button" data-theme aria-label=(say!(self.words, "switch-theme")) {
                    (icon("theme"))
                }
            }
        }
    }
}

/// What a document's head holds beside its scripts. `assets` stands before the name of each.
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
