//! What a person is asked, and what their answer means.

use dicecup_host::report::AdviceReport;
use dicecup_odds::{Fate, Method, Unit};
use dicecup_rules::{Bot, Event, Move, Next, Rolls, Round};
use dicecup_words::{Words, say};

use crate::output::{DIM, GOLD, pad, widest};

/// The choice that Enter makes.
fn obvious(round: &Round) -> Option<Move> {
    dicecup_odds::choose(Bot::Casual, round.position(), None, 0)
}

fn lettered(round: &Round) -> impl Iterator<Item = (Option<char>, Move)> {
    ('a'..='z')
        .map(Some)
        .chain(std::iter::repeat(None))
        .zip(round.position().choices())
}

fn takes_totals(round: &Round) -> bool {
    round.notes().rolls == Rolls::Real && round.position().takes_totals()
}

/// What a choice leads to.
fn outcome(round: &Round, choice: Move, words: Words) -> String {
    let (mut after, mut events) = (round.position().clone(), Vec::new());
    after.play_unchecked(choice, &mut events);
    match (events.first(), after.next()) {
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
        (Some(Event::Took { from, .. }), _) => words
            .holding(
                round.setup().game(),
                round.position().holdings()[from.index()],
            )
            .into(),
        _ => "".into(),
    }
    .into()
}

/// Moves as they are typed, filled to one width.
fn column(moves: impl Iterator<Item = String>, words: Words) -> Vec<String> {
    let texts: Vec<String> = moves.map(|text| words.localize(&text)).collect();
    let width = widest(texts.iter().map(String::as_str));
    texts.iter().map(|text| pad(text, width)).collect()
}

/// The choices, a line each.
pub fn menu(round: &Round, words: Words) -> Vec<String> {
    let texts = column(
        lettered(round).map(|(_, choice)| round.write_move(choice)),
        words,
    );
    let line = |((letter, choice), text): ((Option<char>, Move), String)| {
        format!(
            "  {GOLD}{}{GOLD:#}  {text}  {DIM}{}{DIM:#}",
            letter.unwrap_or(' '),
            outcome(round, choice, words)
        )
    };
    lettered(round).zip(texts).map(line).collect()
}

/// Every choice, best first, a line each.
pub fn hint(round: &Round, advice: Option<&AdviceReport>, words: Words) -> Vec<String> {
    let Some(advice) = advice.filter(|advice| !advice.choices.is_empty()) else {
        return vec![say!(words, "play-no-hint").into()];
    };
    let (texts, goal) = (
        column(
            advice.choices.iter().map(|choice| choice.text.clone()),
            words,
        ),
        Fate::of(round.setup().game()).name(),
    );
    let lines = advice.choices.iter().zip(texts).map(|(choice, text)| {
        let worth = match (advice.unit, choice.mean_turns) {
            _ if let Some(score) = choice.mean_score => {
                say!(words, "hint-score", score = words.decimal(score, 0))
            }
            (Unit::Turns, Some(turns)) => {
                say!(words, "hint-turns", turns = words.decimal(turns, 2))
            }
            _ => say!(
                words,
                "hint-line",
                chance = words.chance(choice.chance, 2),
                goal = goal
            ),
        };
        format!("  {text}  {worth}")
    });
    lines
        .chain((advice.method != Method::Exact).then(|| say!(words, "hint-estimated").into()))
        .collect()
}

pub fn question(round: &Round, words: Words) -> String {
    let name = round
        .position()
        .next()
        .seat()
        .map_or("", |seat| round.players()[seat.index()].as_str());
    match round.position().next() {
        Next::Roll { dice, .. } if round.notes().rolls == Rolls::Virtual => {
            say!(words, "ask-roll", name = name, count = dice)
        }
        Next::Roll { dice, .. } if takes_totals(round) => {
            say!(words, "ask-faces-or-total", name = name, count = dice)
        }
        Next::Roll { dice, .. } => say!(words, "ask-faces", name = name, count = dice),
        _ => {
            let default = obvious(round)
                .map(|choice| round.write_move(choice))
                .unwrap_or_default();
            say!(
                words,
                "ask-choice",
                name = name,
                default = words.localize(&default)
            )
        }
    }
    .into()
}

/// A line of input with its short cuts written out, in English: a command such as `help`, or else a move for the table.
pub fn expand(line: &str, round: &Round, words: Words) -> String {
    let named = |letter: char| line.eq_ignore_ascii_case(&letter.to_string());
    let picked = lettered(round)
        .find(|(letter, _)| letter.is_some_and(named))
        .map(|(_, choice)| choice);
    if let Some(choice) = picked.or_else(|| obvious(round).filter(|_| line.is_empty())) {
        return choice.to_string();
    }
    match words.anglicize(line).as_str() {
        "" => "roll".into(),
        command @ ("help" | "hint" | "rules" | "board" | "undo" | "quit") => command.into(),
        text => {
            // Where a choice is due, dice alone mean keep, and a name alone means take.
            let offered = round.position().choices();
            let same_kind = |input: Move| {
                offered
                    .iter()
                    .any(|choice| std::mem::discriminant(choice) == std::mem::discriminant(&input))
            };
            let short = [format!("take {line}"), format!("keep {text}")];
            short
                .into_iter()
                .find(|text| round.read_move(text).is_ok_and(same_kind))
                .unwrap_or(text.into())
        }
    }
}
