//! What the home page keeps folded away.

use dicecup_words::{Words, say};
use maud::{Markup, html};

use crate::{
    Frame,
    widgets::{import_form, pieces::icon},
};

/// Where the script lists the tables that this device has been at.
pub(super) fn own_tables(words: Words) -> Markup {
    html! {
        details #recent.tables hidden {
            summary { (say!(words, "recent-tables")) }
            ul {}
        }
        details #deleted.tables hidden {
            summary { (say!(words, "deleted-tables")) }
            ul {}
        }
    }
}

/// What there is to do besides playing.
pub(super) fn more(frame: Frame) -> Markup {
    let words = frame.words;
    html! {
        details #more {
            summary { (say!(words, "home-more")) }
            div.ways { (links(frame)) (files(frame)) }
            details.bring {
                summary { (say!(words, "bring-sheet")) }
                p.note { (say!(words, "sheet-help")) }
                (import_form::paste_form(words))
            }
        }
        (import_form::preview_dialog(words, import_form::usual_game()))
    }
}

fn links(frame: Frame) -> Markup {
    let link = |path: &str, drawing: &str, title_key: &str, pitch_key: &str| {
        html! {
            a.way href=(frame.url(path)) {
                (icon(drawing))
                strong { (say!(frame.words, title_key)) }
                span { (say!(frame.words, pitch_key)) }
            }
        }
    };
    html! {
        (link("/profile", "crown", "profile", "profile-pitch"))
        (link("/?children", "cat", "children-edition", "children-pitch"))
        ({
            link(
                "/new?game=farkle&contest",
                "people",
                "run-contest",
                "run-contest-pitch",
            )
        })
        (link("/train", "bulb", "trainer", "trainer-pitch"))
        (link("/odds", "chart", "odds-page", "odds-pitch"))
        // The app has no other people's tables to rank.
        @if !frame.site.is_app() {
            (link("/standings", "trophy", "joint-standings", "joint-standings-pitch"))
        }
    }
}

fn files(frame: Frame) -> Markup {
    let words = frame.words;
    let copy_pitch_key = if frame.site.is_app() {
        "keep-copy-pitch"
    } else {
        "keep-copy-pitch-server"
    };
    html! {
        label.way {
            input #upload.unseen type="file";
            (icon("file"))
            strong { (say!(words, "upload")) }
            span { (say!(words, "upload-pitch")) }
        }
        button #keep-copy.way {
            (icon("download"))
            strong { (say!(words, "keep-copy")) }
            span { (say!(words, copy_pitch_key)) }
        }
    }
}
