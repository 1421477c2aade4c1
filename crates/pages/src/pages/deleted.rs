//! What the owner of a deleted table sees at its address.

use dicecup_table::Table;
use dicecup_words::say;
use maud::html;

use crate::{Screen, home};

/// The page that offers to bring the table on `screen` back, or to erase it.
pub fn page(screen: &Screen) -> String {
    let frame = screen.frame.for_children(false);
    let words = frame.words;
    let title = say!(words, "table-gone");
    let body = html! {
        (frame.masthead())
        main.sheet.notice data-code=(screen.code) {
            h1 { (title) }
            p {
                strong { (home::table_title(words, screen.table)) }
                br;
                (home::first_names(words, screen.table))
            }
            p { (say!(words, "deleted-help", days = Table::DAYS_TO_RESTORE)) }
            button #restore.primary { (say!(words, "restore-table")) }
            button #erase.danger data-confirm=(say!(words, "erase-confirm")) {
                (say!(words, "erase-table"))
            }
            a.button href=(frame.url("/")) { (say!(words, "go-home")) }
        }
    };
    frame.page(&title, "deleted", body)
}
