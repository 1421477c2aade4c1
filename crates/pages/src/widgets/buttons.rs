//! Links that look like buttons.

use dicecup_table::{Code, Handle};
use dicecup_words::say;
use maud::{Markup, html};

use super::pieces::icon;
use crate::{Frame, Screen};

/// A link to `url`, with the icon named `drawing` before its `label`.
pub(crate) fn link(url: &str, drawing: &str, label: &str) -> Markup {
    html! {
        a.button href=(url) { (icon(drawing)) (label) }
    }
}

/// A link that saves the file at `url`, with the icon named `drawing` before its `label`.
pub(crate) fn download(url: &str, drawing: &str, label: &str) -> Markup {
    html! {
        a.button href=(url) download { (icon(drawing)) (label) }
    }
}

/// A link that saves the game file of the table with this `handle`.
pub(crate) fn download_game_file(frame: Frame, handle: Handle) -> Markup {
    let url = frame.url(&handle.game_file_path());
    download(&url, "file", &say!(frame.words, "download"))
}

/// A link that saves the complete copy of the table with this `code`.
pub(crate) fn download_copy(frame: Frame, code: Code) -> Markup {
    let url = frame.url(&format!("/api/tables/{code}/copy"));
    download(&url, "download", &say!(frame.words, "download-copy"))
}

/// The button by which whoever keeps the server becomes the owner of the table on `screen`.
pub(crate) fn take_ownership(screen: &Screen) -> Markup {
    html! {
        @if screen.frame.site.is_keeper && !screen.is_owner() && !screen.is_tv {
            button data-call="POST owner" data-close {
                (icon("crown"))
                (say!(screen.words, "take-ownership"))
            }
        }
    }
}

/// A link to the table with this `code`, from one of the pages that belong to it.
pub(crate) fn back_to_table(frame: Frame, code: Code) -> Markup {
    let url = frame.url(&format!("/t/{code}"));
    link(&url, "back", &say!(frame.words, "back-to-table"))
}
