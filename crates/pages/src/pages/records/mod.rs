//! The Records page: a table's standings, its race, who beats whom, and every round by date.

mod copy_tools;
mod filter;
pub mod joint_standings;
mod owner_tools;
mod people;
pub mod result;
mod result_form;
mod rounds;
mod standings;

use dicecup_rules::Error;
use dicecup_table::{Code, records::Filter};
use dicecup_words::say;
use maud::{Markup, html};

use crate::{Frame, Query, Screen, site::query::Link, table::claim, widgets::buttons};

/// The page of the record book of the table on `screen`, for the game and the period that `query`
/// names.
pub fn page(screen: &Screen, query: &Query) -> Result<String, Error> {
    // The records are for grown-ups, even at a children's table.
    let frame = screen.frame.for_children(false);
    let words = frame.words;
    let filter = query.record_filter()?;
    let book = &screen.table.book;
    let rounds = filter.apply(book.results());
    let title = say!(words, "records");
    let heading = match screen.options().name.as_str() {
        "" => &title,
        name => name,
    };
    let body = html! {
        (frame.masthead())
        @if screen.is_host() { (claim::lookout(screen.code)) }
        main #records.sheet.broad data-code=(screen.code) data-version=(screen.table.version) {
            div.heading {
                div {
                    h1 { (heading) }
                    p.note { (say!(words, "round-total", count = rounds.len())) }
                }
                (buttons::back_to_table(frame, screen.code))
            }
            (filter::form(words, &screen.url("/records"), &filter, book))
            @if rounds.is_empty() {
                p.card { (say!(words, "no-results")) }
            } @else {
                (standings::cards(words, &rounds))
                (rounds::card(screen, words, query, &filter, &rounds))
            }
            (rounds::not_counted(screen, words, query, &filter))
            div.actions {
                (buttons::download_copy(frame, screen.code))
                (buttons::download_game_file(frame, screen.code))
                (download_links(frame, &[screen.code], &filter))
            }
            @if screen.is_owner() { (owner_tools::tools(screen, words)) }
        }
    };
    Ok(frame.page(&title, "records", body))
}

/// Links to `standings.csv` and `results.csv`, for the tables with these `codes`.
fn download_links(frame: Frame, codes: &[Code], filter: &Filter) -> Markup {
    let codes: Vec<_> = codes.iter().map(Code::as_str).collect();
    let link = |name: &str| {
        let path = Link::to(&format!("/{name}.csv"))
            .pair("tables", &codes.join(","))
            .pairs(&filter::pairs(filter))
            .finish();
        let label = say!(frame.words, format!("download-{name}"));
        buttons::download(&frame.url(&path), "download", &label)
    };
    html! {
        (link("standings"))
        (link("results"))
    }
}
