//! The lists of rounds, the newest first, a page at a time.

use dicecup_table::{
    PlayedBy,
    records::{Book, Filter, Line, NamedLine, NamedOutcome, Outcome, State},
};
use dicecup_words::{Words, say};
use maud::{Markup, html};

use super::{Access, filter};
use crate::{Frame, Query, site::query::Link, widgets::fields::game_title};

const ROUNDS_PER_PAGE: usize = 50;

/// One of the two lists.
struct List<'a> {
    rounds: &'a [&'a NamedOutcome],
    /// The key in a query that names its page.
    page_key: &'static str,
    /// The id of its heading.
    anchor: &'static str,
}

/// The `page` that `query` names of the `rounds` that count, and have passed `filter`.
pub(super) fn card(
    frame: Frame,
    access: Access,
    query: &Query,
    filter: &Filter,
    rounds: &[&NamedOutcome],
) -> Markup {
    let words = frame.words;
    let list = List {
        rounds,
        page_key: "page",
        anchor: "rounds",
    };
    html! {
        section.card {
            h2 #rounds { (say!(words, "every-round")) }
            (list.page(frame, access, query, filter))
        }
    }
}

/// The rounds that pass `filter` and do not count: doubles, and those that were taken out or
/// have no result.
pub(super) fn not_counted(
    frame: Frame,
    access: Access,
    book: &Book,
    query: &Query,
    filter: &Filter,
) -> Markup {
    let words = frame.words;
    let listed = book.listed().iter();
    let rounds = filter.apply(listed.filter(|named| !named.counts()));
    if rounds.is_empty() {
        return html! {};
    }
    let list = List {
        rounds: &rounds,
        page_key: "other-page",
        anchor: "not-counted",
    };
    html! {
        details #not-counted.card open[query.has(list.page_key)] {
            summary { (say!(words, "not-counted", count = rounds.len())) }
            (list.page(frame, access, query, filter))
        }
    }
}

impl List<'_> {
    /// The page that `query` names, with links that keep the `filter`.
    fn page(&self, frame: Frame, access: Access, query: &Query, filter: &Filter) -> Markup {
        let words = frame.words;
        let last_page = self.rounds.len().div_ceil(ROUNDS_PER_PAGE);
        let wanted_page = query
            .get(self.page_key)
            .and_then(|page| page.parse::<usize>().ok());
        let page = wanted_page.unwrap_or(1).min(last_page).max(1);
        let newer_rounds = (page - 1) * ROUNDS_PER_PAGE;
        let shown = self
            .rounds
            .iter()
            .rev()
            .skip(newer_rounds)
            .take(ROUNDS_PER_PAGE);
        let page_link = |page: usize, label_key: &str| {
            let url = Link::to(&access.url(frame, "/records"))
                .pairs(&filter::pairs(filter))
                .pair(self.page_key, &page.to_string())
                .finish();
            html! {
                a.button href={ (url) "#" (self.anchor) } { (say!(words, label_key)) }
            }
        };
        html! {
            ol.dated {
                @for named in shown { (list_item(frame, access, named)) }
            }
            div.actions {
                @if page > 1 { (page_link(page - 1, "newer")) }
                @if page < last_page { (page_link(page + 1, "older")) }
            }
        }
    }
}

fn list_item(frame: Frame, access: Access, named: &NamedOutcome) -> Markup {
    let words = frame.words;
    let outcome = &named.outcome;
    let mut by_place: Vec<_> = named.lines().collect();
    by_place.sort_by_key(|part| part.line.place);
    html! {
        li {
            a href=(access.url(frame, &format!("/results/{}", outcome.id))) {
                small {
                    @if let Some(date) = outcome.date { (words.date(date)) " · " }
                    (game_title(words, &outcome.game))
                    (marks(words, named))
                }
                span {
                    @for part in by_place { (player_result(words, outcome, part)) " " }
                }
            }
        }
    }
}

/// What is out of the ordinary about the round `named`, as the end of a line about it.
pub(super) fn marks(words: Words, named: &NamedOutcome) -> Markup {
    let outcome = &named.outcome;
    let mut keys = Vec::new();
    match outcome.state {
        State::Finished => {}
        State::Abandoned => keys.push("mark-abandoned"),
        State::Unfinished | State::Reopened => keys.push("mark-unfinished"),
    }
    if outcome.is_corrected() {
        keys.push("mark-corrected");
    }
    if named.double_of.is_some() {
        keys.push("mark-double");
    }
    if outcome.taken_out {
        keys.push("mark-taken-out");
    }
    html! {
        @for key in keys {
            " · "
            i { (say!(words, key)) }
        }
    }
}

/// The bot that played for the person of `line`, if one did.
pub(super) fn bot_note(words: Words, line: &Line) -> Markup {
    let note = match line.played_by {
        PlayedBy::Person => return html! {},
        PlayedBy::PersonAndBot(bot) => say!(words, "partly-by-bot", bot = words.bot_level(bot)),
        PlayedBy::Bot(bot) => say!(words, "wholly-by-bot", bot = words.bot_level(bot)),
    };
    html! {
        " "
        small { (note) }
    }
}

fn player_result(words: Words, outcome: &Outcome, part: NamedLine) -> Markup {
    html! {
        span.won[outcome.is_won_by(part.line)] {
            bdi { (part.name) }
            (bot_note(words, part.line))
            @if let Some(score) = part.line.score {
                " "
                small { (words.score(score)) }
            }
        }
    }
}
