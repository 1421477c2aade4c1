//! The Records page: a table's standings, its race, who beats whom, and every round by date.

mod access;
mod copy_tools;
mod filter;
pub mod joint_standings;
mod owner_tools;
mod people;
pub mod result;
mod result_form;
mod rounds;
mod standings;

pub use access::Access;
use dicecup_rules::Error;
use dicecup_table::{Handle, records::Filter};
use dicecup_words::say;
use maud::{Markup, html};

use crate::{Frame, Query, Screen, site::query::Link, table::claim, widgets::buttons};

/// The page of the record book of the table on `screen`, for the game and the period that `query`
/// names.
pub fn page(screen: &Screen, access: Access, query: &Query) -> Result<String, Error> {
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
        main
            #records
            .sheet
            .broad
            data-code=[access.handle.code()]
            data-version=(screen.table.version)
        {
            div.heading {
                div {
                    h1 { (heading) }
                    p.note { (say!(words, "round-total", count = rounds.len())) }
                }
                @if book.contest().is_some() {
                    ({
                        buttons::link(
                            &access.url(frame, "/contest"),
                            "trophy",
                            &say!(words, "to-contest"),
                        )
                    })
                }
                @if !screen.table.is_only_contest() { (access.back_to_table(frame)) }
            }
            (filter::form(words, &access.url(frame, "/records"), &filter, book))
            @if rounds.is_empty() {
                p.card { (say!(words, "no-results")) }
            } @else {
                (standings::cards(words, &rounds))
                (rounds::card(frame, access, query, &filter, &rounds))
            }
            (rounds::not_counted(frame, access, book, query, &filter))
            div.actions {
                @if let Some(code) = access.handle.code() { (buttons::download_copy(frame, code)) }
                (buttons::download_game_file(frame, access.handle))
                (download_links(frame, &[access.handle], &filter))
            }
            (access.reading_link(frame, "/records", "share-records"))
            @if screen.is_owner() { (owner_tools::tools(screen, words)) }
        }
    };
    Ok(frame.page(&title, "records", body))
}

/// Links to `standings.csv` and `results.csv`, for the tables with these `handles`.
fn download_links(frame: Frame, handles: &[Handle], filter: &Filter) -> Markup {
    let names: Vec<_> = handles.iter().map(Handle::to_string).collect();
    let link = |name: &str| {
        let path = Link::to(&format!("/{name}.csv"))
            .pair("tables", &names.join(","))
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
