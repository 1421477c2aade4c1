//! What a person is asked, and what their answer means.

use dicecup_rules::{Board, Bot, Error, Move, Next, Rolls, Round};
use dicecup_table::{Words, say};

use crate::output::{DIM, GOLD, pad, widest};

/// What a line of input asks for.
pub enum Entry {
    Move(Move),
    Roll,
    Help,
    Hint,
    Rules,
    Board,
    Undo,
    Quit,
}

/// The choice that Enter makes.
fn obvious(round: &Round) -> Option<Move> {
    dicecup_odds::choose(Bot::Casual, round.position(), None, 0)
}

fn lettered(round: &Round) -> impl Iterator<Item = (Option<char>, Move)> {
    ('a'..='z').map(Some).chain(std::iter::repeat(None)).zip(round.position().choices())
}

fn takes_totals(round: &Round) -> bool {
    round.notes().rolls == Rolls::Real && round.position().clone().play(Move::Blitz).is_ok()
}

/// What a choice leads to.
fn outcome(round: &Round, choice: Move, words: Words) -> String {
    let (position, mut after) = (round.position(), round.position().clone());
    after.play_unchecked(choice, &mut Vec::new());
    let mover = position.next().seat().map_or(0, |seat| seat.index());
    match (choice, position.board(), after.board(), after.next()) {
        (Move::Keep(_), _, Board::Blitz(board), Next::Roll { dice, .. }) => {
            say!(words, "offer-keep", points = board.turn_points(), count = dice)
        }
        (Move::Keep(_), _, _, Next::Roll { dice, .. }) => say!(words, "offer-rethrow", count = dice),
        (Move::Bank(_), ..) => say!(words, "offer-bank", points = after.holdings()[mover] - position.holdings()[mover]),
        (Move::Stop, Board::Four21(board), ..) => say!(words, "offer-stop", figure = words.figure(board.hand())),
        (Move::Take(seat), ..) => words.holding(round.setup().game(), position.holdings()[seat.index()]).into(),
        _ => "".into(),
    }
    .into()
}

/// The choices, a line each.
pub fn menu(round: &Round, words: Words) -> Vec<String> {
    let texts: Vec<String> = lettered(round).map(|(_, choice)| round.write_move(choice)).collect();
    let width = widest(texts.iter().map(String::as_str));
    let line = |((letter, choice), text): ((Option<char>, Move), &String)| {
        format!(
            "  {GOLD}{}{GOLD:#}  {}  {DIM}{}{DIM:#}",
            letter.unwrap_or(' '),
            pad(text, width),
            outcome(round, choice, words)
        )
    };
    lettered(round).zip(&texts).map(line).collect()
}

pub fn question(round: &Round, words: Words) -> String {
    let name = round.position().next().seat().map_or("", |seat| round.players()[seat.index()].as_str());
    match round.position().next() {
        Next::Roll { dice, .. } if round.notes().rolls == Rolls::Virtual => {
            say!(words, "ask-roll", name = name, count = dice)
        }
        Next::Roll { dice, .. } if takes_totals(round) => say!(words, "ask-faces-or-total", name = name, count = dice),
        Next::Roll { dice, .. } => say!(words, "ask-faces", name = name, count = dice),
        _ => say!(
            words,
            "ask-choice",
            name = name,
            default = obvious(round).map(|choice| round.write_move(choice)).unwrap_or_default()
        ),
    }
    .into()
}

pub fn read(line: &str, round: &Round) -> Result<Entry, Error> {
    let (word, choosing) = (line.to_lowercase(), matches!(round.position().next(), Next::Choice { .. }));
    if let Some((_, choice)) =
        lettered(round).find(|(letter, _)| letter.is_some_and(|letter| word == letter.to_string()))
    {
        return Ok(Entry::Move(choice));
    }
    Ok(match word.as_str() {
        "help" | "?" | "aide" => Entry::Help,
        "hint" => Entry::Hint,
        "rules" => Entry::Rules,
        "board" => Entry::Board,
        "undo" => Entry::Undo,
        "quit" | "exit" | "q" => Entry::Quit,
        "" if choosing => obvious(round).map_or(Entry::Board, Entry::Move),
        "" | "roll" if !choosing => Entry::Roll,
        "0" if takes_totals(round) => Entry::Move(Move::Blitz),
        // A total ends in 0, which no die shows.
        _ if takes_totals(round) && word.ends_with('0') && word.starts_with(|sign: char| sign.is_ascii_digit()) => {
            Entry::Move(round.read_move(&format!("score {line}"))?)
        }
        _ => {
            // Where a choice is due, dice alone mean keep, and a name alone means take.
            let short = ["take", "keep"].iter().filter_map(|verb| round.read_move(&format!("{verb} {line}")).ok());
            let offered = round.position().choices();
            let same_kind = |step: &Move| {
                offered.iter().any(|choice| std::mem::discriminant(choice) == std::mem::discriminant(step))
            };
            Entry::Move(short.into_iter().find(same_kind).map_or_else(|| round.read_move(line), Ok)?)
        }
    })
}
