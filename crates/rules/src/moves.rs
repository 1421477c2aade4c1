//! Moves, and their notation.

use std::fmt;

use crate::{Board, Dice, Error, ErrorKind, Face, Name, Position, Seat, name, typed};

/// An input to a round: a throw, or a player's choice.
///
/// It displays as in a game file, with a seat number where [`Round::write_move`](crate::Round::write_move) puts a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// The dice just thrown.
    Roll(Dice),
    /// Blitz and 421: keep these dice, and throw the rest.
    Keep(Dice),
    /// Blitz: set these dice aside, and bank the turn's points.
    Bank(Dice),
    /// 421: stand on the figure.
    Stop,
    /// LCR Wild: take a chip from this seat.
    Take(Seat),
    /// Blitz with real dice: a whole turn that banked so many points.
    Score(u32),
    /// Blitz with real dice: a whole turn that ended in a Blitz.
    Blitz,
    /// End the round without a result.
    Abandon,
}

const VERBS: [&str; 7] = ["keep", "bank", "stop", "take", "score", "blitz", "abandon"];

impl Move {
    /// The order of the dice in a choice does not matter.
    pub(crate) fn sorted(self) -> Move {
        match self {
            Move::Keep(dice) => Move::Keep(dice.rising()),
            Move::Bank(dice) => Move::Bank(dice.rising()),
            other => other,
        }
    }

    pub(crate) fn read(text: &str, position: &Position, players: &[Name]) -> Result<Move, Error> {
        let text = typed::unquote(text);
        let (verb, rest) = text.split_at(text.find(|sign: char| !sign.is_alphabetic()).unwrap_or(text.len()));
        let (verb, rest) = (typed::fold(verb), rest.trim());
        let refuse =
            |expected: &str| Error::new(ErrorKind::Move, format!("{} is not a move; {expected}", typed::quoted(text)));
        let bare = rest.trim_matches(['!', '.']).is_empty();
        let chosen = |choose: fn(Dice) -> Move| match position.board() {
            _ if typed::word(rest) == "none" => Ok(choose(Dice::NONE)),
            // The choices list the highest-scoring first. Where there is none, the refusal is about the best dice.
            Board::Blitz(board) if bare => {
                let keeps = board.rules().keeps(board.throw());
                let (choices, mut moves) = (position.choices(), keeps.iter().map(|&(dice, _)| choose(dice)));
                Ok(moves.clone().find(|step| choices.contains(step)).or(moves.next()).unwrap_or(choose(Dice::NONE)))
            }
            _ if bare => Err(refuse("expected the dice to keep, as in keep 4 2, or keep none")),
            _ => typed::fold(rest).parse().map(choose),
        };
        match verb.as_str() {
            "keep" => chosen(Move::Keep),
            "bank" if matches!(position.board(), Board::Blitz(_)) => chosen(Move::Bank),
            "bank" => Err(refuse("only Blitz has bank")),
            "stop" if bare => Ok(Move::Stop),
            "blitz" | "farkle" if bare => Ok(Move::Blitz),
            "abandon" if bare => Ok(Move::Abandon),
            "stop" | "blitz" | "abandon" => Err(refuse(&format!("expected {verb} alone"))),
            "score" => typed::number(rest).map(Move::Score).ok_or_else(|| refuse("expected points, as in score 350")),
            "take" if rest.is_empty() => Err(refuse("expected a player to take from, as in take Ann")),
            "take" => {
                let find = |text| name::find(players, text, ErrorKind::Move);
                let after_from = rest.split_once(char::is_whitespace).filter(|(word, _)| typed::fold(word) == "from");
                find(rest).or_else(|error| after_from.map_or(Err(error), |(_, name)| find(name))).map(Move::Take)
            }
            _ => {
                let dice = match position.board() {
                    Board::Lcr(board) if !position.is_rolling_for_first() => board.rules().read_dice(text),
                    _ => Dice::read(&typed::fold(text), Face::from_char, "faces from 1 to 6"),
                };
                match dice {
                    Ok(dice) if !dice.is_empty() => Ok(Move::Roll(dice)),
                    Err(_) if let Some(near) = typed::nearest(&verb, VERBS) => {
                        Err(refuse(&format!("did you mean {near}?")))
                    }
                    Err(error) if verb.chars().count() <= 3 => Err(error),
                    _ => Err(refuse(&format!("expected the dice thrown, or {}", typed::either(VERBS)))),
                }
            }
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Move::Roll(dice) => dice.fmt(f),
            Move::Keep(dice) if dice.is_empty() => f.write_str("keep none"),
            Move::Keep(dice) => write!(f, "keep {dice}"),
            Move::Bank(dice) => write!(f, "bank {dice}"),
            Move::Stop => f.write_str("stop"),
            Move::Take(seat) => write!(f, "take {seat}"),
            Move::Score(points) => write!(f, "score {points}"),
            Move::Blitz => f.write_str("blitz"),
            Move::Abandon => f.write_str("abandon"),
        }
    }
}
