//! What was understood of a file, shown before any of it is stored.
//!
//! Each control stands for a pair of the query by which the file is read. The script sends the file
//! again with the changed query, and "Add" sends that same query to the API.

mod cells;
mod controls;
mod game;
mod people;

use dicecup_rules::Name;
use dicecup_sheets::{Choices, Game, Holds, Part, Problem, Question, Reading};
use dicecup_table::records::Verdict;
use dicecup_words::{Words, say};
use maud::{Markup, html};

use crate::widgets::{
    fields::{self, SelectOption},
    import_form,
};

/// A year of weekly games fits on one page.
const GAMES_PER_PAGE: usize = 60;

/// A file as it was read, and what would become of it.
pub struct Preview<'a> {
    /// What was understood.
    pub reading: &'a Reading,
    /// What it was read with.
    pub choices: &'a Choices,
    /// The record book that it is for. Without one, it opens a new table.
    pub book: Option<BookOutlook<'a>>,
}

/// What a record book would make of a file's games.
pub struct BookOutlook<'a> {
    /// Everybody who has a result or a seat.
    pub names: Vec<&'a Name>,
    /// The verdict on each game that is wanted and could be read, in order.
    pub verdicts: Vec<Verdict>,
    /// The version of the table that gave those.
    pub version: u64,
}

/// One game of a preview.
struct Entry<'a> {
    /// Its number in the file, from 1.
    number: usize,
    game: &'a Game,
    verdict: Option<&'a Verdict>,
}

impl Entry<'_> {
    /// Whether nothing can be added until this game is put right or left out.
    fn is_in_the_way(&self) -> bool {
        let is_refused = matches!(self.verdict, Some(Verdict::Refused(_)));
        !self.game.is_left_out && (self.game.round.is_err() || is_refused)
    }

    fn will_be_added(&self) -> bool {
        match self.verdict {
            Some(verdict) => matches!(verdict, Verdict::New | Verdict::Another(_)),
            None => !self.game.is_left_out && self.game.round.is_ok(),
        }
    }

    fn asks_turns_or_running(&self) -> bool {
        let asks = matches!(
            self.game.round,
            Err(Problem::Question(Question::TurnsOrRunning { .. }))
        );
        asks && !self.game.is_left_out
    }
}

impl<'a> Preview<'a> {
    /// Whether it has cells, which a game file has not.
    fn is_of_sheet(&self) -> bool {
        !self.reading.tabs.is_empty()
    }

    /// Its games. Those that need an answer come first, so that none hides on a later page.
    fn entries(&self) -> Vec<Entry<'_>> {
        let mut verdicts = self.book.iter().flat_map(|book| &book.verdicts);
        let mut entries = Vec::new();
        for (number, game) in (1..).zip(&self.reading.games) {
            let is_judged = !game.is_left_out && game.round.is_ok();
            let verdict = if is_judged { verdicts.next() } else { None };
            entries.push(Entry {
                number,
                game,
                verdict,
            });
        }
        entries.sort_by_key(|entry| !entry.is_in_the_way());
        entries
    }
}

/// The inside of the dialog that shows `preview`, with the games of the `page` of that number.
pub fn content(words: Words, preview: &Preview, page: usize) -> String {
    let entries = preview.entries();
    let page_count = entries.len().div_ceil(GAMES_PER_PAGE).max(1);
    let page = page.clamp(1, page_count);
    let shown = entries.chunks(GAMES_PER_PAGE).nth(page - 1);
    let content = html! {
        div #preview-content data-version=[preview.book.as_ref().map(|book| book.version)] {
            p.lead { (say!(words, "preview-found", count = entries.len())) }
            (question_for_all(words, &entries))
            @if preview.is_of_sheet() {
                (import_form::game_field(words, preview.choices.variant.name))
            }
            (people::who_is_who(words, preview))
            (lines_left_out(words, preview))
            (corrections(words, preview))
            @for entry in shown.unwrap_or_default() { (game::card(words, preview, entry)) }
            @for tab in preview.reading.tabs_without_games() {
                p.note { (say!(words, "import-tab-without-games", tab = words.sheet_tab(tab))) }
            }
            @if preview.is_of_sheet() { (layout_fields(words, preview.choices)) }
            (pager(words, page, page_count))
            (footer(words, preview, &entries))
        }
    };
    content.into_string()
}

/// The inside of the dialog for a file that has house rules for the game of this `title`, and no
/// players.
pub fn house_rules_content(words: Words, title: &str) -> String {
    let content = html! {
        div #preview-content {
            p.lead { (say!(words, "preview-house-rules", game = title)) }
            footer { (controls::accept(&say!(words, "sheet-open"), true)) }
        }
    };
    content.into_string()
}

/// Where several games ask the same, one tap answers for all of them.
fn question_for_all(words: Words, entries: &[Entry]) -> Markup {
    let asking = entries.iter().filter(|entry| entry.asks_turns_or_running());
    let count = asking.count();
    if count < 2 {
        return html! {};
    }
    html! {
        section #question-for-all.card.asks {
            p.asked { (say!(words, "preview-ask-all", count = count)) }
            div.actions {
                @for holds in [Holds::Turns, Holds::Running] {
                    ({
                        controls::choose(
                            "if-unsure",
                            holds.word(),
                            &controls::holds_label(words, holds),
                        )
                    })
                }
            }
        }
    }
}

fn layout_fields(words: Words, choices: &Choices) -> Markup {
    let mut names = vec![controls::as_found(words)];
    for word in ["top", "side"] {
        names.push(SelectOption::new(
            word,
            say!(words, format!("import-answer-{word}")),
        ));
    }
    let names_label = say!(words, "preview-names-stand");
    let chosen_names = choices.names.map_or("", |names| names.word());
    html! {
        details #sheet-layout {
            summary { (say!(words, "preview-how-read")) }
            (controls::holds_field(words, "totals", choices.holds))
            (fields::select("names", &names_label, chosen_names, &names))
        }
    }
}

/// The rows and columns that are left out. The games that had them may be gone, so they are
/// listed apart.
fn lines_left_out(words: Words, preview: &Preview) -> Markup {
    let mut items = Vec::new();
    for part in &preview.choices.left_out {
        let (tab, line) = match *part {
            Part::Line(tab, line) => (tab, line),
            Part::Column { tab, column, .. } => (tab, dicecup_sheets::Line::Column(column)),
            Part::Tab(_) | Part::Game(_) => continue,
        };
        let mut place = vec![words.sheet_line(line)];
        place.extend(game::tab_name(words, preview.reading, tab));
        items.push(html! {
            li {
                span { (say!(words, "preview-line-left-out", place = place.join(", "))) }
                ({
                    controls::withdraw(
                        "leave-out",
                        part,
                        &say!(words, "preview-put-back"),
                    )
                })
            }
        });
    }
    html! {
        ul #lines-left-out.joins hidden[items.is_empty()] {
            @for item in items { (item) }
        }
    }
}

/// The cells that were given another text, which can be changed again here.
fn corrections(words: Words, preview: &Preview) -> Markup {
    let mut fields = Vec::new();
    for (&id, text) in &preview.choices.cells {
        let mut label = vec![words.sheet_correction(id)];
        label.extend(game::tab_name(words, preview.reading, id.tab));
        let field = controls::cell_field(id, &label.join(", "), Some(text));
        fields.push(html! {
            div id={ "corrected-" (id) } { (field) }
        });
    }
    html! {
        div #corrections hidden[fields.is_empty()] {
            @for field in fields { (field) }
        }
    }
}

fn pager(words: Words, page: usize, count: usize) -> Markup {
    html! {
        nav #preview-pages.actions hidden[count == 1] {
            @if page > 1 { (controls::choose("page", page - 1, &say!(words, "preview-earlier"))) }
            span { (say!(words, "preview-page", page = page, count = count)) }
            @if page < count { (controls::choose("page", page + 1, &say!(words, "preview-later"))) }
        }
    }
}

fn footer(words: Words, preview: &Preview, entries: &[Entry]) -> Markup {
    let in_the_way = entries.iter().filter(|entry| entry.is_in_the_way()).count();
    let count = entries.iter().filter(|entry| entry.will_be_added()).count();
    let label = match preview.book {
        Some(_) => say!(words, "preview-add", count = count),
        None => say!(words, "sheet-open"),
    };
    html! {
        footer {
            p.note role="status" {
                @if in_the_way > 0 { (say!(words, "preview-in-the-way", count = in_the_way)) } @else if count == 0 {
                    (say!(words, "preview-nothing-new"))
                } @else { (say!(words, "preview-not-stored")) }
            }
            (controls::accept(&label, in_the_way == 0 && count > 0))
        }
    }
}
