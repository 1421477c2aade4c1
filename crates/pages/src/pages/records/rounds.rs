//! The list of every round, the newest first, a page at a time.

use dicecup_table::records::{Filter, Line, Outcome, RoundId};
use dicecup_words::{Words, say};
use maud::{Markup, html};

use super::filter;
use crate::{
    Query, Screen,
    site::query::Link,
    widgets::{fields::game_title, pieces::icon},
};

const ROUNDS_PER_PAGE: usize = 50;

/// The `page` that `query` names of the `rounds` that have passed `filter`.
pub(super) fn card(
    screen: &Screen,
    words: Words,
    query: &Query,
    filter: &Filter,
    rounds: &[&Outcome],
) -> Markup {
    let last_page = rounds.len().div_ceil(ROUNDS_PER_PAGE);
    let wanted_page = query
        .get("page")
        .and_then(|page| page.parse::<usize>().ok());
    let page = wanted_page.unwrap_or(1).min(last_page).max(1);
    let newer_rounds = (page - 1) * ROUNDS_PER_PAGE;
    let shown = rounds.iter().rev().skip(newer_rounds).take(ROUNDS_PER_PAGE);
    let page_link = |page: usize, label_key: &str| {
        let url = Link::to(&screen.url("/records"))
            .pairs(&filter::pairs(filter))
            .pair("page", &page.to_string())
            .finish();
        html! {
            a.button href={ (url) "#rounds" } { (say!(words, label_key)) }
        }
    };
    html! {
        section.card {
            h2 #rounds { (say!(words, "every-round")) }
            ol.dated {
                @for round in shown { (list_item(screen, words, round)) }
            }
            div.actions {
                @if page > 1 { (page_link(page - 1, "newer")) }
                @if page < last_page { (page_link(page + 1, "older")) }
            }
        }
    }
}

fn list_item(screen: &Screen, words: Words, round: &Outcome) -> Markup {
    let id = round.id;
    let mut by_place: Vec<_> = round.lines.iter().collect();
    by_place.sort_by_key(|line| line.place);
    // Only a past game that was added to the book can be taken out of it again.
    let may_remove = screen.is_host() && matches!(id, RoundId::Added(..));
    let review_url = round.had_referee().then(|| screen.review_url(id));
    html! {
        li {
            a href=[review_url] {
                small {
                    @if let Some(date) = round.date { (words.date(date)) " · " }
                    (game_title(words, &round.game))
                }
                span {
                    @for line in by_place { (player_result(words, round, line)) " " }
                }
            }
            @if may_remove { (remove_button(words, id)) }
        }
    }
}

fn player_result(words: Words, round: &Outcome, line: &Line) -> Markup {
    html! {
        span.won[round.is_won_by(line)] {
            bdi { (line.name) }
            @if let Some(score) = line.score {
                " "
                small { (words.score(score)) }
            }
        }
    }
}

fn remove_button(words: Words, id: RoundId) -> Markup {
    html! {
        button
            .quiet
            data-call={ "DELETE past-games/" (id) }
            data-confirm=(say!(words, "strike-confirm"))
            aria-label=(say!(words, "remove"))
        { (icon("close")) }
    }
}
