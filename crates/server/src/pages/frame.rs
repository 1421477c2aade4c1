//! What every page has around its content.

use axum::response::Html;
use dicecup_table::{Language, Words, say};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::pieces::icon;
use crate::{
    Shared,
    assets::{ART, EDITION},
};

#[derive(Clone, Copy)]
pub(super) struct Frame<'a> {
    pub words: Words,
    base: &'a str,
}

/// What the scripts say by themselves.
const SCRIPT_WORDS: [&str; 7] =
    ["device-disagrees", "reconnecting", "offline", "table-gone", "copied", "rules-saved", "forget"];

impl<'a> Frame<'a> {
    pub fn new(app: &'a Shared, words: Words) -> Frame<'a> {
        Frame { words, base: app.site.base() }
    }

    pub fn for_children(self, children: bool) -> Frame<'a> {
        Frame { words: Words { children, ..self.words }, ..self }
    }

    pub fn url(self, path: &str) -> String {
        format!("{}{path}", self.base)
    }

    /// A whole document. `script` names the module that brings it to life.
    pub fn page(self, title: &str, script: &str, body: Markup) -> Html<String> {
        let asset = |name| self.url(&format!("/assets/{}/{name}", *EDITION));
        let document = html! {
            (DOCTYPE)
            html lang=(self.words.language.code()) data-base=(self.base) data-page=(script) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover";
                    meta name="color-scheme" content="light dark";
                    meta name="description" content=(say!(self.words, "tagline"));
                    title { (title) " · dicecup" }
                    link rel="icon" href=(asset("icon.svg"));
                    link rel="stylesheet" href=(asset("style.css"));
                    script type="module" src=(asset("main.js")) {}
                }
                body.kids[self.words.children] {
                    (PreEscaped(ART))
                    (body)
                    div #toast role="alert" {}
                    div hidden { @for key in SCRIPT_WORDS { span data-word=(key) { (say!(self.words, key)) } } }
                    noscript { p.sheet { (say!(self.words, "needs-script")) } }
                }
            }
        };
        Html(document.into_string())
    }

    pub fn masthead(self) -> Markup {
        html! {
            header.masthead {
                a.brand href=(self.url("/")) { (icon("cup")) "dicecup" }
                (self.preferences())
            }
        }
    }

    /// The switches that belong to the device.
    pub fn preferences(self) -> Markup {
        html! {
            div.preferences {
                @for language in Language::ALL.into_iter().filter(|&language| language != self.words.language) {
                    button.quiet type="button" lang=(language.code()) data-language=(language.code()) {
                        (say!(Words::new(language), "language-name"))
                    }
                }
                button.quiet type="button" data-theme aria-label=(say!(self.words, "switch-theme")) { (icon("theme")) }
            }
        }
    }
}
