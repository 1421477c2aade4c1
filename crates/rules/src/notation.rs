//! Reading a move as people type it.

use crate::{
    Detail, Dice, Error, ErrorKind, Move, Name, Position, Reason, blitz::Totals, name, parse,
};

const VERBS: [&str; 7] = ["keep", "bank", "stop", "take", "score", "blitz", "abandon"];
const RARER_VERBS: [&str; 5] = ["skip", "adjust", "result", "pick-up", "fresh"];

/// A whole turn as it is written on paper: its points, or a mark for none.
pub(crate) fn whole_turn(text: &str) -> Option<Move> {
    let mark = parse::fold(text.trim_end_matches(['!', '.']));
    match parse::number(text) {
        Some(0) => Some(Move::Blitz),
        Some(points) => Some(Move::Score(points)),
        None if ["x", "bust", "blitz", "farkle", "farkel", "zilch"].contains(&mark.as_str()) => {
            Some(Move::Blitz)
        }
        None => text
            .strip_prefix(parse::MINUS)
            .filter(|rest| rest.is_empty())
            .map(|_| Move::Blitz),
    }
}

/// Reads `Ann -500`. A name may hold a hyphen, so the sign is the last.
fn adjustment(text: &str, players: &[Name]) -> Option<Result<Move, Error>> {
    let (name, points) =
        text.split_at(text.rfind(|sign| sign == '+' || parse::MINUS.contains(&sign))?);
    let points = parse::signed(points).filter(|_| !name.is_empty())?;
    Some(name::find(players, name, ErrorKind::Move).map(|seat| Move::Adjust(seat, points)))
}

fn result(scores: &str, seats: usize) -> Result<Move, Detail> {
    let listed = if scores.is_empty() {
        Some(Vec::new())
    } else {
        parse::numbers(scores, seats)
    };
    Totals::new(&listed.ok_or(Detail::ExpectedScores { seats })?).map(Move::Result)
}

impl Move {
    pub(crate) fn read(text: &str, position: &Position, players: &[Name]) -> Result<Move, Error> {
        let text = parse::unquote(text);
        let (verb, rest) = text.split_at(
            text.find(|sign: char| !sign.is_alphabetic())
                .unwrap_or(text.len()),
        );
        let (verb, rest) = (parse::fold(verb), rest.trim());
        let refuse = |hint| {
            Error::new(
                ErrorKind::Move,
                Reason::NotAMove {
                    text: parse::excerpt(text),
                    hint,
                },
            )
        };
        let (game, bare) = (
            position.board().gameplay(),
            rest.trim_matches(['!', '.']).is_empty(),
        );
        let chosen = |choose: fn(Dice) -> Move| match bare.then(|| game.implied_dice()) {
            _ if parse::word(rest) == "none" => Ok(choose(Dice::NONE)),
            // Where none of them is legal, the refusal is about the first.
            Some(Some(implied)) => {
                let (choices, mut moves) = (position.choices(), implied.into_iter().map(choose));
                Ok(moves
                    .clone()
                    .find(|input| choices.contains(input))
                    .or(moves.next())
                    .unwrap_or(choose(Dice::NONE)))
            }
            Some(None) => Err(refuse(Detail::ExpectedDiceToKeep)),
            None => parse::fold(rest).parse().map(choose),
        };
        let for_points = position.rules().game().is_for_points();
        // No die shows 0, so a number that ends in one is points.
        let on_paper = whole_turn(text)
            .filter(|turn| !matches!(turn, Move::Score(points) if points % 10 != 0));
        match verb.as_str() {
            _ if for_points && let Some(turn) = on_paper => Ok(turn),
            "" if for_points && parse::signed(text).is_some_and(|points| points % 10 == 0) => {
                Err(refuse(Detail::ExpectedAdjustment))
            }
            "pick" | "pickup" if ["pickup", "pick-up"].contains(&parse::word(text).as_str()) => {
                Ok(Move::PickUp)
            }
            "fresh" if bare => Ok(Move::Fresh),
            "skip" if bare => Ok(Move::Skip),
            "adjust" => {
                adjustment(rest, players).unwrap_or_else(|| Err(refuse(Detail::ExpectedAdjustment)))
            }
            "result" => result(rest, players.len()).map_err(refuse),
            "keep" => chosen(Move::Keep),
            "bank" if for_points => chosen(Move::Bank),
            "bank" => Err(refuse(Detail::NoBank)),
            "stop" if bare => Ok(Move::Stop),
            "blitz" | "farkle" if bare => Ok(Move::Blitz),
            "abandon" if bare => Ok(Move::Abandon),
            "stop" | "blitz" | "abandon" | "skip" | "fresh" => {
                Err(refuse(Detail::ExpectedAlone { verb: vec![verb] }))
            }
            "score" => whole_turn(rest).ok_or_else(|| refuse(Detail::ExpectedPoints)),
            "take" if rest.is_empty() => Err(refuse(Detail::ExpectedPlayer)),
            "take" => {
                let find = |text| name::find(players, text, ErrorKind::Move);
                let after_from = rest
                    .split_once(char::is_whitespace)
                    .filter(|(word, _)| parse::fold(word) == "from");
                find(rest)
                    .or_else(|error| after_from.map_or(Err(error), |(_, name)| find(name)))
                    .map(Move::Take)
            }
            _ => {
                let dice = if position.is_rolling_for_first() {
                    parse::fold(text).parse()
                } else {
                    game.read_dice(text)
                };
                match dice {
                    Ok(dice) if !dice.is_empty() => Ok(Move::Roll(dice)),
                    Err(_)
                        if let Some(near) =
                            parse::nearest(&verb, VERBS.into_iter().chain(RARER_VERBS)) =>
                    {
                        Err(refuse(Detail::DidYouMeanMove {
                            verb: vec![near.into()],
                        }))
                    }
                    Err(error) if verb.chars().count() <= 3 => Err(error),
                    _ => Err(refuse(Detail::ExpectedMove {
                        verbs: parse::owned(VERBS),
                    })),
                }
            }
        }
    }
}
