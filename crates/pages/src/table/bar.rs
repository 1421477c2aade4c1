//! The bar at the top of a table. Every screen shares it, so it shows only what is in the room.

use dicecup_words::{Words, say};
use maud::{Markup, html};

use crate::{Screen, home, widgets::pieces::icon};

pub(super) fn bar(screen: &Screen) -> Markup {
    let words = screen.words;
    let title = home::table_title(words, screen.table);
    // A round that came with moves has another seed than any whose hash this table has shown.
    let notes = screen.latest_round().map(|latest| latest.round.notes());
    let notes = notes.filter(|notes| notes.unchecked == 0);
    let home_url = screen
        .frame
        .url(if words.children { "/?children" } else { "/" });
    let people: Vec<_> = screen.room().people().map(|name| name.as_str()).collect();
    let books: Vec<_> = screen.room().book_ids().map(|id| id.to_string()).collect();
    html! {
        header
            #bar
            .bar
            data-code=(screen.code)
            data-title=(home::listed_title(words, screen.table))
            data-alone[screen.options().alone]
            data-names=(home::first_names(words, screen.table))
            data-people=(people.join(", "))
            data-books=(books.join(" "))
            data-next-commit=(screen.room().next_commit())
            data-commit=[notes.and_then(|notes| notes.commit.as_ref())]
        {
            a.quiet href=(home_url) aria-label=(say!(words, "go-home")) { (icon("cup")) }
            h1 {
                span { (title) }
                small { (subtitle(screen)) }
            }
            (panel_button(words, "rules", "help", "how-to-play"))
            (panel_button(words, "tally", "trophy", "scores"))
            (panel_button(words, "menu", "menu", "menu"))
        }
    }
}

fn subtitle(screen: &Screen) -> Markup {
    let words = screen.words;
    // A table's own name takes the game's place in the title.
    let is_named = !screen.options().name.is_empty();
    let has_hints = screen.options().hints && screen.rules().has_choices();
    let mut parts = Vec::new();
    if is_named {
        parts.push(words.title(screen.variant()));
    }
    if let Some(table_round) = screen.latest_round() {
        parts.push(say!(words, "round-number", number = table_round.number).into());
    }
    // Nobody can join a table in the app, so its code would only puzzle.
    if !screen.frame.site.is_app() {
        parts.push(screen.code.to_string());
    }
    html! {
        (parts.join(" · "))
        @if has_hints {
            " · "
            b { (say!(words, "hints-on")) }
        }
    }
}

/// A button that opens `panel`, and shows only the icon named `drawing`.
fn panel_button(words: Words, panel: &str, drawing: &str, label_key: &str) -> Markup {
    let label = say!(words, label_key);
    html! {
        button #{ "open-" (panel) }.quiet data-panel=(panel) aria-label=(label) title=(label) {
            (icon(drawing))
        }
    }
}
