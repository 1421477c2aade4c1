//! Picking the game and the period whose rounds count.

use std::collections::BTreeSet;

use dicecup_rules::{Date, Game};
use dicecup_table::records::{Book, Filter};
use dicecup_words::{Words, say};
use maud::{Markup, html};

use crate::{
    site::query::Link,
    widgets::fields::{self, SelectOption},
};

/// How many of the latest years have a button.
const MOST_YEARS: usize = 12;

/// The keys and values that stand for `filter` in a query.
pub(super) fn pairs(filter: &Filter) -> Vec<(&'static str, String)> {
    let mut pairs = Vec::new();
    if let Some(game) = filter.game {
        pairs.push(("game", game.to_owned()));
    }
    if let Some(since) = filter.since {
        pairs.push(("since", since.to_string()));
    }
    if let Some(until) = filter.until {
        pairs.push(("until", until.to_string()));
    }
    pairs
}

/// The form that asks for `url` with another filter. An empty `book` has nothing to filter.
pub(super) fn form(words: Words, url: &str, filter: &Filter, book: &Book) -> Markup {
    if book.results().next().is_none() {
        return html! {};
    }
    html! {
        details open[*filter != Filter::default()] {
            summary { (say!(words, "game-and-period")) }
            form.filter action=(url) {
                (game_field(words, filter, book))
                (date_field(words, "since", filter.since))
                (date_field(words, "until", filter.until))
                div.actions {
                    button.primary { (say!(words, "show")) }
                    (year_links(url, filter, book))
                }
            }
        }
    }
}

/// The field offers the games that `book` has, and the one in `filter` even if it has none of that.
fn game_field(words: Words, filter: &Filter, book: &Book) -> Markup {
    let mut options = vec![SelectOption::new("", say!(words, "all-games"))];
    for name in Game::names() {
        let was_played = book.results().any(|named| named.outcome.game == name);
        if was_played || filter.game == Some(name) {
            options.push(SelectOption::game(words, name));
        }
    }
    let selected = filter.game.unwrap_or_default();
    fields::select("game", &say!(words, "game"), selected, &options)
}

/// `name` is the key of the field's label too.
fn date_field(words: Words, name: &str, date: Option<Date>) -> Markup {
    let value = date.map(String::from);
    fields::date(name, &say!(words, name), value.as_deref())
}

/// A link to each year, in a `book` that spans more than one.
fn year_links(url: &str, filter: &Filter, book: &Book) -> Markup {
    let mut years = BTreeSet::new();
    for date in book.results().filter_map(|named| named.outcome.date) {
        let (year, _, _) = date.parts();
        years.insert(year);
    }
    if years.len() <= 1 {
        return html! {};
    }
    let year_url = |year| {
        Link::to(url)
            .pair("game", filter.game.unwrap_or_default())
            .pair("since", &format!("{year}-01-01"))
            .pair("until", &format!("{year}-12-31"))
            .finish()
    };
    html! {
        @for year in years.into_iter().rev().take(MOST_YEARS) {
            a.button href=(year_url(year)) { (year) }
        }
    }
}
