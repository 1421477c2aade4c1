//! How a visitor has come to a page of a record book, and the link by which they pass it on.

use dicecup_table::{Handle, ReadingKey};
use maud::{Markup, html};

use crate::{
    Frame,
    widgets::{buttons, fields},
};

/// How a visitor has come to a page of a record book.
#[derive(Clone, Copy)]
pub struct Access {
    /// What they know the table by. The page's links go by this.
    pub handle: Handle,
    /// The key of the links that only read the table. The app has none.
    pub reading_key: Option<ReadingKey>,
    /// Whether such a link leads them back to the page that they have now.
    pub is_known_by_key: bool,
}

impl Access {
    /// Where a link points that adds `rest` to the address of the table's pages.
    pub(crate) fn url(self, frame: Frame, rest: &str) -> String {
        frame.url(&self.handle.path(rest))
    }

    /// The way to the table, for whoever knows its code.
    pub(crate) fn back_to_table(self, frame: Frame) -> Markup {
        html! {
            @if let Some(code) = self.handle.code() { (buttons::back_to_table(frame, code)) }
        }
    }

    /// The link that only reads the page at `rest`, under the label with the key `label_key`.
    ///
    /// People pass on whatever stands in the address bar, so the script puts it there too.
    pub(crate) fn reading_link(self, frame: Frame, rest: &str, label_key: &str) -> Markup {
        let Some(key) = self.reading_key else {
            return html! {};
        };
        let path = Handle::Key(key).path(rest);
        let own_address = self.is_known_by_key.then(|| frame.url(&path));
        html! {
            div.sharing data-address=[own_address] {
                ({
                    fields::shared_link(
                        frame.words,
                        label_key,
                        &frame.site.address(&path),
                    )
                })
            }
        }
    }
}
