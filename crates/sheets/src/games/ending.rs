//! Giving a round its result.

use dicecup_rules::{Bot, Error, Move, Round, Seat, Setup, blitz::Totals, typed};

use super::play::{Played, without_referee};
use crate::{Note, Problem, layout::Paper};

/// The round of a `paper` that has totals or places, and no turns.
pub fn from_totals(paper: &mut Paper, setup: &Setup) -> Result<Round, Problem> {
    let row = paper.rows.last().expect("a paper has a row");
    let line = Some(row.line);
    let places: Option<Vec<i64>> = paper.players.iter().map(|player| player.place).collect();
    let has_no_scores = row.cells.iter().all(|cell| cell.is_empty());
    let mut round = match places {
        Some(places) if has_no_scores || !setup.game().is_for_points() => {
            if setup.game().is_for_chips() {
                paper.notes.push(Note::OnlyPlaces);
            }
            on_places(Round::new(setup.clone()), &places)?
        }
        _ => {
            let totals = read_totals(paper)?;
            on_totals(paper, setup, &totals).map_err(|error| Problem::Rules { line, error })?
        }
    };
    if round.setup().rules().has_referee() {
        for (index, player) in paper.players.iter().enumerate() {
            if player.is_bot {
                // The list does not say how a bot played, and a result does not depend on it.
                round
                    .notes_mut()
                    .bots
                    .insert(Seat::from_index(index), Bot::Casual);
            }
        }
    }
    Ok(round)
}

fn read_totals(paper: &Paper) -> Result<Vec<i64>, Problem> {
    let row = paper.rows.last().expect("a paper has a row");
    let mut totals = Vec::new();
    for (seat, cell) in row.cells.iter().enumerate() {
        totals.push(cell.number().ok_or_else(|| Problem::NotAScore {
            line: row.line,
            player: typed::excerpt(&paper.players[seat].written),
            text: cell.excerpt(),
            cell: paper.cell_of(seat, row.line),
        })?);
    }
    Ok(totals)
}

fn on_totals(paper: &mut Paper, setup: &Setup, totals: &[i64]) -> Result<Round, Error> {
    if let Some(places) = places_against(paper, &places_by(totals)) {
        let mut round = Round::new(without_referee(setup)?);
        for (index, total) in totals.iter().enumerate() {
            let seat = Seat::from_index(index);
            adjust(&mut round, seat, *total)?;
        }
        return on_marked_places(paper, round, &places);
    }
    let result = format!("result {}", spaced(totals));
    match play_text(Round::new(setup.clone()), &result) {
        Err(_) if setup.rules().has_referee() => {
            paper.notes.push(Note::OtherResult);
            play_text(Round::new(without_referee(setup)?), &result)
        }
        ended => ended,
    }
}

/// The round of the `played` turns of `paper`. Unless the rules have ended it, it is ended on its
/// scores if it `must_end`, if somebody has the target, or if a winner is marked.
pub fn after_turns(paper: &mut Paper, played: Played, must_end: bool) -> Result<Round, Problem> {
    let Played {
        mut round,
        mut notes,
        went_on,
        ..
    } = played;
    paper.notes.append(&mut notes);
    let totals = round.position().scores();
    let by_rules = match round.places() {
        Some(places) => places.into_iter().map(|place| place as i64).collect(),
        None => places_by(&totals),
    };
    if let Some(places) = places_against(paper, &by_rules) {
        return Ok(on_marked_places(paper, unrefereed(round)?, &places)?);
    }
    if round.position().ending().is_some() {
        return Ok(round);
    }

    let target = round.setup().rules().target().map(i64::from);
    let has_target = target.is_some_and(|target| totals.iter().any(|&total| total >= target));
    let has_winner = paper.players.iter().any(|player| player.is_marked_winner);
    if !(must_end || has_target || has_winner || went_on) {
        return Ok(round);
    }
    let has_referee = round.setup().rules().has_referee();
    if !has_winner && (has_referee || !(has_target || went_on)) {
        paper.notes.push(Note::EndedOnScores);
    }
    let result = Move::Result(Totals::default());
    if round.play(result).is_err() {
        // A referee takes no result with level leaders.
        paper.notes.push(Note::OtherResult);
        round = unrefereed(round)?;
        round.play(result)?;
    }
    Ok(round)
}

/// The place of each of `totals`, of which level ones share one.
fn places_by(totals: &[i64]) -> Vec<i64> {
    let place = |total: &i64| 1 + totals.iter().filter(|&other| other > total).count() as i64;
    totals.iter().map(place).collect()
}

/// The places that `paper` gives, if they are not those `by_rules`.
fn places_against(paper: &Paper, by_rules: &[i64]) -> Option<Vec<i64>> {
    let has_marks = paper.players.iter().any(|player| player.is_marked_winner);
    // The higher the merit, the better the place.
    let mut merits = Vec::new();
    for (player, &place) in paper.players.iter().zip(by_rules) {
        merits.push(match player.place {
            Some(listed) => -listed,
            None if has_marks && player.is_marked_winner => 0,
            None => -place,
        });
    }
    let places = places_by(&merits);
    (places != by_rules).then_some(places)
}

/// Ends `round`, which has no referee, on the `places` that `paper` gives.
fn on_marked_places(paper: &mut Paper, round: Round, places: &[i64]) -> Result<Round, Error> {
    let round = on_places(round, places)?;
    let winners = round.winners().iter();
    let winners = winners
        .map(|seat| round.players()[seat.index()].clone())
        .collect();
    paper.notes.push(Note::OtherWinner { winners });
    Ok(round)
}

fn on_places(round: Round, places: &[i64]) -> Result<Round, Error> {
    play_text(round, &format!("places {}", spaced(places)))
}

fn play_text(mut round: Round, text: &str) -> Result<Round, Error> {
    round.play(round.read_move(text)?)?;
    Ok(round)
}

fn spaced(numbers: &[i64]) -> String {
    let texts: Vec<String> = numbers.iter().map(i64::to_string).collect();
    texts.join(" ")
}

/// Brings the score of `seat` to `score`, in a `round` without a referee.
fn adjust(round: &mut Round, seat: Seat, score: i64) -> Result<(), Error> {
    let points = score - round.position().score(seat);
    if points != 0 {
        // The rules refuse so many points in any case.
        round.play(Move::Adjust(
            seat,
            i32::try_from(points).unwrap_or(i32::MAX),
        ))?;
    }
    Ok(())
}

/// The turns of `round` without a referee, to the same scores and with no ending.
fn unrefereed(round: Round) -> Result<Round, Error> {
    if !round.setup().rules().has_referee() {
        return Ok(round);
    }
    let mut refereed = Round::new(round.setup().clone());
    let mut free = Round::new(without_referee(round.setup())?);
    for &played in round.moves() {
        let mover = refereed.position().next().seat();
        refereed.play(played)?;
        let seat = match played {
            Move::Adjust(seat, _) => Some(seat),
            _ => {
                free.play(played)?;
                mover
            }
        };
        if let Some(seat) = seat {
            adjust(&mut free, seat, refereed.position().score(seat))?;
        }
    }
    Ok(free)
}
