//! One game of a preview: its result, what is worth telling, and its cells.

use dicecup_sheets::{Answer, Game, Holds, Note, Part, Player, Problem, Question, Reading};
use dicecup_table::records::Verdict;
use dicecup_words::{Medium, Words, say};
use maud::{Markup, html};

use super::{Entry, Preview, cells, controls};
use crate::widgets::{fields, pieces::icon};

/// In a file with at most this many games, the cells of each are unfolded.
const FEW_GAMES: usize = 3;

pub(super) fn card(words: Words, preview: &Preview, entry: &Entry) -> Markup {
    let game = entry.game;
    let id = format!("game-{}", game.id);
    if game.is_left_out {
        let put_back = controls::withdraw("leave-out", game.id, &say!(words, "preview-put-back"));
        return html! {
            section.card.found id=(id) {
                (heading(words, preview, entry, put_back))
                p.note { (say!(words, "import-role-left-out")) }
            }
        };
    }

    let leave_out = controls::choose("leave-out", game.id, &say!(words, "preview-leave-out"));
    let date = game.date.map(String::from);
    let date_key = format!("date.{}", game.id);
    html! {
        section.card.found.asks[entry.is_in_the_way()] id=(id) {
            (heading(words, preview, entry, leave_out))
            div.understood {
                @if let Err(problem) = &game.round { (question(words, game, problem)) }
                (result(words, game))
                @if let Some(verdict) = entry.verdict { (outlook(words, game, verdict)) }
                @for note in &game.notes { (note_line(words, game, note)) }
                (fields::date(&date_key, &say!(words, "rule-date"), date.as_deref()))
            }
            (cells_section(words, preview, entry))
        }
    }
}

/// What the tab of this `number` is called within a sentence, if it has a name.
pub(super) fn tab_name(words: Words, reading: &Reading, number: usize) -> Option<String> {
    let tab = reading.tab(number).filter(|tab| !tab.name.is_empty())?;
    Some(words.sheet_tab(tab))
}

fn heading(words: Words, preview: &Preview, entry: &Entry, button: Markup) -> Markup {
    let mut facts = Vec::new();
    if let Ok(round) = &entry.game.round {
        facts.push(words.title(round.setup()));
    }
    facts.extend(tab_name(words, preview.reading, entry.game.id.tab));
    html! {
        div.heading {
            h3 {
                (say!(words, "import-game", number = entry.number))
                " "
                small { (facts.join(", ")) }
            }
            (button)
        }
    }
}

fn question(words: Words, game: &Game, problem: &Problem) -> Markup {
    let answer_button = |answer: Answer| {
        let (key, value) = answer.pair(game.id);
        // Other games may hold something else, and a question of their own asks about all of them.
        let key = match problem {
            Problem::Question(Question::TurnsOrRunning { .. }) => format!("{key}.{}", game.id),
            Problem::Question(Question::WinnerHasNoScore { .. })
                if answer == Answer::Holds(Holds::Places) =>
            {
                format!("{key}.{}", game.id)
            }
            _ => key.to_owned(),
        };
        controls::choose(&key, value, &words.sheet_answer(answer))
    };
    html! {
        p.asked { (words.sheet_problem(problem, Medium::Page)) }
        @if let Some(cell) = problem.cell() {
            // The id keeps what was typed for one cell out of the field for the next.
            div id={ "correct-" (cell) } {
                (controls::cell_field(cell, &words.sheet_correction(cell), None))
            }
        }
        div.actions {
            @for answer in problem.answers() { (answer_button(answer)) }
        }
    }
}

fn result(words: Words, game: &Game) -> Markup {
    html! {
        table.ledger {
            @for player in &game.players { (player_row(words, player)) }
        }
        @if let Some(winners) = words.sheet_winners(game) {
            p.winners { (icon("trophy")) (winners) }
        }
    }
}

fn player_row(words: Words, player: &Player) -> Markup {
    let name = player
        .name
        .as_ref()
        .map_or(&*player.written, |name| name.as_str());
    html! {
        tr {
            th scope="row" { (name) }
            td {
                @if let Some(total) = player.total { (words.score(total)) } @else if let Some(place) = player.place {
                    (say!(words, "preview-place", place = place))
                }
            }
        }
    }
}

/// What the book makes of `game`, unless it simply adds it.
fn outlook(words: Words, game: &Game, verdict: &Verdict) -> Markup {
    html! {
        @match verdict {
            Verdict::New => {}
            Verdict::Known(_) => {
                p.outlook { (say!(words, "preview-known")) }
                ({
                    controls::choose(
                        "again",
                        game.id,
                        &say!(words, "preview-is-another"),
                    )
                })
            }
            Verdict::Another(_) => {
                p.outlook { (say!(words, "preview-another")) }
                (controls::withdraw("again", game.id, &say!(words, "preview-is-same")))
            }
            Verdict::Unfinished => {
                p.outlook { (say!(words, "preview-unfinished")) }
            }
            Verdict::Refused(refusal) => {
                p.asked { (words.refusal(refusal, Medium::Page)) }
            }
        }
    }
}

/// A `note`. One that says that a row or a column was not counted offers to count it.
fn note_line(words: Words, game: &Game, note: &Note) -> Markup {
    let uncounted = match *note {
        Note::ReadAsTotals { line } | Note::NotAPlayer { line, .. } | Note::PassedOver { line } => {
            Some(line)
        }
        _ => None,
    };
    html! {
        p.note {
            (words.sheet_note(note, Medium::Page))
            @if let Some(line) = uncounted {
                " "
                ({
                    controls::choose(
                        "take",
                        Part::of_game(game.id, line),
                        &words.sheet_answer(Answer::Take(line)),
                    )
                })
            }
        }
    }
}

fn cells_section(words: Words, preview: &Preview, entry: &Entry) -> Markup {
    let game = entry.game;
    let Some(tab) = preview.reading.tab(game.id.tab) else {
        return html! {};
    };
    let is_open = entry.is_in_the_way() || preview.reading.games.len() <= FEW_GAMES;
    let key = format!("totals.{}", game.id);
    html! {
        details.as-read open[is_open] {
            summary { (say!(words, "preview-cells")) }
            p.note { (say!(words, "preview-cells-help")) }
            (cells::grid(words, tab, game))
            (controls::holds_field(words, &key, game.holds))
        }
    }
}
