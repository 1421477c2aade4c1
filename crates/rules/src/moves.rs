//! Moves, and their notation.

use std::fmt;

use crate::{Detail, Dice, Error, ErrorKind, Name, Position, Reason, Seat, name, typed};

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
        let refuse = |hint| Error::new(ErrorKind::Move, Reason::NotAMove { text: typed::excerpt(text), hint });
        let (game, bare) = (position.board().play(), rest.trim_matches(['!', '.']).is_empty());
        let chosen = |choose: fn(Dice) -> Move| match bare.then(|| game.implied_dice()) {
            _ if typed::word(rest) == "none" => Ok(choose(Dice::NONE)),
            // Where none of them is legal, the refusal is about the first.
            Some(Some(implied)) => {
                let (choices, mut moves) = (position.choices(), implied.into_iter().map(choose));
                Ok(moves.clone().find(|input| choices.contains(input)).or(moves.next()).unwrap_or(choose(Dice::NONE)))
            }
            Some(None) => Err(refuse(Detail::ExpectedDiceToKeep)),
            None => typed::fold(rest).parse().map(choose),
        };
        match verb.as_str() {
            "keep" => chosen(Move::Keep),
            "bank" if position.rules().game().is_for_points() => chosen(Move::Bank),
            "bank" => Err(refuse(Detail::NoBank)),
            "stop" if bare => Ok(Move::Stop),
            "blitz" | "farkle" if bare => Ok(Move::Blitz),
            "abandon" if bare => Ok(Move::Abandon),
            "stop" | "blitz" | "abandon" => Err(refuse(Detail::ExpectedAlone { verb: vec![verb] })),
            "score" => typed::number(rest).map(Move::Score).ok_or_else(|| refuse(Detail::ExpectedPoints)),
            "take" if rest.is_empty() => Err(refuse(Detail::ExpectedPlayer)),
            "take" => {
                let find = |text| name::find(players, text, ErrorKind::Move);
                let after_from = rest.split_once(char::is_whitespace).filter(|(word, _)| typed::fold(word) == "from");
                find(rest).or_else(|error| after_from.map_or(Err(error), |(_, name)| find(name))).map(Move::Take)
            }
            _ => {
                let dice =
                    if position.is_rolling_for_first() { typed::fold(text).parse() } else { game.read_dice(text) };
                match dice {
                    Ok(dice) if !dice.is_empty() => Ok(Move::Roll(dice)),
                    Err(_) if let Some(near) = typed::nearest(&verb, VERBS) => {
                        Err(refuse(Detail::DidYouMeanMove { verb: vec![near.into()] }))
                    }
                    Err(error) if verb.chars().count() <= 3 => Err(error),
                    _ => Err(refuse(Detail::ExpectedMove { verbs: typed::owned(VERBS) })),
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
