//! The odds page: one set of rules, or two side by side. Its address holds all of it, so it can be
//! shared.

mod address;
mod equations;
mod form;
mod lengths;
mod results;
pub mod sweep;

use std::sync::Arc;

use dicecup_host::{study::Study, sweep::SweepOdds};
use dicecup_rules::Setup;
use dicecup_table::Refusal;
use dicecup_words::{Words, say};
use maud::{Markup, html};

use self::address::Side;
use super::warning_card;
use crate::{Frame, Query, widgets::fields};

/// The setups that the page for `query` needs studied.
pub fn setups(query: &Query) -> Vec<Result<Setup, Refusal>> {
    address::sides(query).iter().map(Side::setup).collect()
}

/// The page for `query`, given for each of its [`setups`] a study or the reason for having none.
pub fn page(frame: Frame, query: &Query, studies: &[Result<Arc<Study>, String>]) -> String {
    let compared: Vec<&Study> = studies.iter().flatten().map(Arc::as_ref).collect();
    let column = |index: usize| match &studies[index] {
        Ok(study) => {
            let title = side_title(frame.words, index, studies.len());
            results::cards(frame, study, title.as_deref(), &compared)
        }
        Err(reason) => warning_card(reason),
    };
    let findings = html! {
        div.pair {
            @for index in 0..studies.len() { (column(index)) }
        }
    };
    page_around(frame, query, findings)
}

/// The page for `query`, given for each [sweep that it wants](sweep::requested) the odds or the
/// reason for having none.
pub fn sweep_page(
    frame: Frame,
    query: &Query,
    sweeps: &[Result<Arc<SweepOdds>, String>],
) -> String {
    let card = |index: usize| match &sweeps[index] {
        Ok(swept) => {
            let title = side_title(frame.words, index, sweeps.len());
            sweep::card(frame.words, swept, title.as_deref())
        }
        Err(reason) => warning_card(reason),
    };
    let findings = html! {
        @for index in 0..sweeps.len() { (card(index)) }
    };
    page_around(frame, query, findings)
}

/// What the set of rules with this `index` is called. If there is only one, it needs no title.
fn side_title(words: Words, index: usize, side_count: usize) -> Option<String> {
    if side_count == 1 {
        return None;
    }
    let key = if index == 0 { "rules-a" } else { "rules-b" };
    Some(say!(words, key).into())
}

/// The whole page, with the form above the `findings` and the address to share under them.
fn page_around(frame: Frame, query: &Query, findings: Markup) -> String {
    let words = frame.words;
    let title = say!(words, "odds-page");
    let address = frame.site.address(&address::path_to_share(query));
    let body = html! {
        (frame.masthead())
        main.sheet.broad {
            h1 { (title) }
            p.note { (say!(words, "odds-intro")) }
            (form::form(frame, query))
            (findings)
            (fields::copyable_address(words, "share-odds", &address))
        }
    };
    frame.page(&title, "odds", body)
}
