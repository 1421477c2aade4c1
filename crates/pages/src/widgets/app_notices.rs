//! What the app's home page says about the device: an update, installing, and how safe its games
//! are. Only the app's script can tell which of these apply, so all are hidden at first.

use dicecup_words::say;
use maud::{Markup, html};

use crate::Frame;

/// The notices that stand above the games. There are none at a server, or in the children's
/// edition.
pub(crate) fn urgent(frame: Frame) -> Markup {
    let words = frame.words;
    if !frame.site.is_app() || words.children {
        return html! {};
    }
    html! {
        div #app-notices {
            section #update-waits.card.suggestion hidden {
                p { (say!(words, "app-update-waits")) }
                button.minor { (say!(words, "app-update")) }
            }
            p #miscalculates.card hidden { (say!(words, "app-miscalculates")) }
            p #install-first.card hidden { (say!(words, "app-install-first")) }
            section #starts-empty.card hidden {
                p { (say!(words, "app-starts-empty")) }
                button data-presses="upload" { (say!(words, "upload")) }
            }
        }
    }
}

/// The notice on how safe the games are, which a server has no need of.
pub(crate) fn safety(frame: Frame) -> Markup {
    let words = frame.words;
    let last_copy = say!(words, "app-last-copy", date = "{date}");
    html! {
        @if frame.site.is_app() {
            section #safety.card hidden {
                p #move-to-installed hidden { (say!(words, "app-move-to-installed")) }
                p #at-risk hidden { (say!(words, "app-at-risk")) }
                div.suggestion {
                    p #last-copy data-dated=(last_copy) data-never=(say!(words, "app-no-copy")) {}
                    button.minor data-presses="keep-copy" { (say!(words, "app-make-copy")) }
                }
            }
        }
    }
}
