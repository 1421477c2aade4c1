//! What the app's home page says about the device: an update, installing, and how safe its games
//! are. Only the app's script can tell which of these apply, so all are hidden at first.

use dicecup_words::say;
use maud::{Markup, html};

use crate::Frame;

/// The notices. There are none at a server, or in the children's edition.
pub(crate) fn app_notices(frame: Frame) -> Markup {
    let words = frame.words;
    if !frame.site.is_app() || words.children {
        return html! {};
    }
    let last_copy = say!(words, "app-last-copy", date = "{date}");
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
