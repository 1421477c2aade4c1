//! What a person is asked, and what their answer means.

use std::mem;

use dicecup_host::report::{AdviceReport, ChoiceReport};
use dicecup_odds::{Fate, Method, Unit};
use dicecup_rules::{Bot, Event, Move, Next, Rolls, Round};
use dicecup_words::{Words, say};

use crate::output::{DIM, GOLD, pad, widest};

/// What can be typed at the prompt beside moves, in English.
const COMMANDS: [&str; 6] = ["help", "hint", "rules", "board", "undo", "quit"];

/// The choice that Enter makes, which is the casual bot's.
fn default_choice(round: &Round) -> Option<Move> {
    dicecup_odds::choose(Bot::Casual, round.position(), None, 0)
}

/// The letter that picks the choice at `index` of the menu. Past `z` there is none.
fn letter(index: usize) -> Option<char> {
    ('a'..='z').nth(index)
}

/// The choice whose letter `line` is.
fn choice_by_letter(line: &str, round: &Round) -> Option<Move> {
    let typed: char = line.parse().ok()?;
    let index = ('a'..='z').position(|letter| letter.eq_ignore_ascii_case(&typed))?;
    round.position().choices().get(index).copied()
}

/// The choices of `round`, a line each: its letter, how it is typed and what it leads to.
pub fn menu(round: &Round, words: Words) -> Vec<String> {
    let choices = round.position().choices();
    let texts = choices.iter().map(|&choice| round.write_move(choice));
    let texts = column_of_moves(texts, words);

    let mut lines = Vec::new();
    for (index, &choice) in choices.iter().enumerate() {
        let letter = letter(index).unwrap_or(' ');
        let text = &texts[index];
        let effect = effect(round, choice, words);
        lines.push(format!(
            "  {GOLD}{letter}{GOLD:#}  {text}  {DIM}{effect}{DIM:#}"
        ));
    }
    lines
}

/// What `choice` leads to, in a few words.
fn effect(round: &Round, choice: Move, words: Words) -> String {
    let mut after = round.position().clone();
    let mut events = Vec::new();
    after.play_unchecked(choice, &mut events);

    let effect = match (events.first(), after.next()) {
        (Some(Event::Kept { turn, .. }), Next::Roll { dice, .. }) => {
            say!(words, "offer-keep", points = turn, count = dice)
        }
        (Some(Event::Held { .. }), Next::Roll { dice, .. }) => {
            say!(words, "offer-rethrow", count = dice)
        }
        (Some(Event::PickedUp { points, count, .. }), _) => {
            say!(words, "offer-pick-up", points = points, count = count)
        }
        (Some(Event::Banked { points, .. }), _) => say!(words, "offer-bank", points = points),
        (Some(&Event::Made { figure, .. }), _) => {
            say!(words, "offer-stop", figure = words.figure(figure))
        }
        (Some(&Event::Took { from, .. }), _) => {
            // What the other player holds is what decides whom to take from.
            let held = round.position().score(from);
            return words.holding(round.setup().game(), held);
        }
        _ => return String::new(),
    };
    effect.into_owned()
}

/// Translates written `moves` into the language of `words`, and pads them to one width.
fn column_of_moves(moves: impl Iterator<Item = String>, words: Words) -> Vec<String> {
    let texts: Vec<String> = moves.map(|text| words.localize(&text)).collect();
    let width = widest(texts.iter().map(String::as_str));
    texts.iter().map(|text| pad(text, width)).collect()
}

/// Every choice of `advice`, best first, a line each; or a line to say that there is no hint.
pub fn hint(round: &Round, advice: Option<&AdviceReport>, words: Words) -> Vec<String> {
    let advice = match advice {
        Some(advice) if !advice.choices.is_empty() => advice,
        _ => return vec![say!(words, "play-no-hint").into_owned()],
    };
    let texts = advice.choices.iter().map(|choice| choice.text.clone());
    let texts = column_of_moves(texts, words);

    let mut lines = Vec::new();
    for (choice, text) in advice.choices.iter().zip(texts) {
        let worth = worth(round, advice, choice, words);
        lines.push(format!("  {text}  {worth}"));
    }
    if advice.method != Method::Exact {
        lines.push(say!(words, "hint-estimated").into_owned());
    }
    lines
}

/// What `choice` is worth: a chance, or for a lone player a score or a number of turns.
fn worth(round: &Round, advice: &AdviceReport, choice: &ChoiceReport, words: Words) -> String {
    let worth = if let Some(score) = choice.mean_score {
        say!(words, "hint-score", score = words.decimal(score, 0))
    } else if let Some(turns) = choice.mean_turns
        && advice.unit == Unit::Turns
    {
        say!(words, "hint-turns", turns = words.decimal(turns, 2))
    } else {
        let fate = Fate::of(round.setup().game());
        let chance = words.chance(crate::advise::chance_after(round, choice, advice.method), 2);
        say!(words, "hint-line", chance = chance, goal = fate.name())
    };
    worth.into_owned()
}

/// Says how to end a `round` without a referee, once somebody has the target.
pub fn offer_to_finish(round: &Round, words: Words) -> Option<String> {
    let name = round.players()[round.leader_at_target()?.index()].as_str();
    let target = round.setup().rules().target()?;
    Some(say!(words, "play-offer-finish", name = name, target = target).into_owned())
}

/// What the person whose move it is in `round` is asked.
pub fn question(round: &Round, words: Words) -> String {
    let position = round.position();
    let name = match position.next().seat() {
        Some(seat) => round.players()[seat.index()].as_str(),
        None => "",
    };
    let question = match position.next() {
        Next::Roll { dice, .. } if round.notes().rolls == Rolls::Virtual => {
            say!(words, "ask-roll", name = name, count = dice)
        }
        Next::Roll { .. } if !position.rules().has_referee() => {
            say!(words, "ask-total", name = name)
        }
        Next::Roll { dice, .. } if position.takes_totals() => {
            say!(words, "ask-faces-or-total", name = name, count = dice)
        }
        Next::Roll { dice, .. } => say!(words, "ask-faces", name = name, count = dice),
        Next::Choice { .. } | Next::Over(_) => {
            let default = match default_choice(round) {
                Some(choice) => words.localize(&round.write_move(choice)),
                None => String::new(),
            };
            say!(words, "ask-choice", name = name, default = default)
        }
    };
    question.into_owned()
}

/// Writes out the short cuts in a typed `line`, and puts it into English. The result is a command
/// such as `help`, or else the text of a move for the table to read.
pub fn expand(line: &str, round: &Round, words: Words) -> String {
    if let Some(choice) = choice_by_letter(line, round) {
        return choice.to_string();
    }
    if line.is_empty()
        && let Some(choice) = default_choice(round)
    {
        return choice.to_string();
    }

    let english = words.anglicize(line);
    if english.is_empty() && round.setup().rules().has_referee() {
        return "roll".to_owned();
    }
    if COMMANDS.contains(&english.as_str()) {
        return english;
    }
    // Where a choice is due, a name alone means take, and dice alone mean keep. A name is taken as
    // it was typed, since it must not be translated.
    for written_out in [format!("take {line}"), format!("keep {english}")] {
        if is_of_an_offered_kind(&written_out, round) {
            return written_out;
        }
    }
    english
}

/// Whether `text` is a move of the same kind as one of the choices. It need not be legal: if it is
/// not, the table says why.
fn is_of_an_offered_kind(text: &str, round: &Round) -> bool {
    let Ok(typed) = round.read_move(text) else {
        return false;
    };
    let choices = round.position().choices();
    choices
        .iter()
        .any(|choice| mem::discriminant(choice) == mem::discriminant(&typed))
}
