//! Playing the cells of some rows as turns.

use dicecup_rules::{Error, Move, Name, Round, Seat, Setup, Variant};

use crate::{Holds, Line, Note, Problem, cells::Value, layout::Paper};

/// The turns of a paper, played.
pub struct Played {
    /// The round, which has no result unless the rules have given it one.
    pub round: Round,
    /// The indexes of the paper's rows that are its turns.
    pub rows: Vec<usize>,
    /// The scores after each of those rows.
    pub scores: Vec<Vec<i64>>,
    pub notes: Vec<Note>,
    /// Whether the rules had ended it, and the players went on.
    pub went_on: bool,
    /// Where the rules first gave another score than the cells add up to.
    departure: Option<Departure>,
}

impl Played {
    pub fn totals(&self) -> Vec<i64> {
        self.round.position().scores()
    }
}

/// A turn after which the rules give another score than the cells.
#[derive(Clone)]
struct Departure {
    line: Line,
    player: Name,
    /// Whether it is the rules' penalty. If not, a loss has stopped at 0.
    is_penalty: bool,
}

/// What one cell says of a turn.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Entry {
    /// The turn changed the score by this much.
    Points(i64),
    /// The turn left the score at this.
    Total(i64),
    Bust,
    Skip,
    /// The player has no entry in this row or any later one.
    Gone,
}

struct Turn {
    /// Its row's place among the rows that are played.
    position: usize,
    line: Line,
    seat: Seat,
    entry: Entry,
    /// Whether the player's last entry is in the row before.
    is_first_missed: bool,
}

/// The ways to play these `rows` of `paper`, whose cells are as `holds` says. The likeliest is
/// first. There are two where the rules and the cells give different scores.
pub fn play(
    paper: &Paper,
    rows: &[usize],
    holds: Holds,
    setup: &Setup,
) -> Result<Vec<Played>, Problem> {
    let turns = read_turns(paper, rows, holds, setup)?;
    if !setup.rules().has_referee() {
        return Ok(vec![play_as_written(&turns, rows, setup)?]);
    }
    let as_written = |note: Note| -> Result<Played, Problem> {
        let mut played = play_as_written(&turns, rows, &without_referee(setup)?)?;
        played.went_on = matches!(note, Note::PlayedOn { .. });
        played.notes.push(note);
        Ok(played)
    };
    let refereed = match play_refereed(&turns, rows, setup) {
        Ok(refereed) => refereed,
        Err(note) => return Ok(vec![as_written(note)?]),
    };
    let Some(Departure {
        line,
        player,
        is_penalty,
    }) = refereed.departure.clone()
    else {
        return Ok(vec![refereed]);
    };
    let written = as_written(Note::OtherScore { line, player })?;
    // Many leave a penalty to the rules, but a loss that is written down is meant.
    Ok(if is_penalty {
        vec![refereed, written]
    } else {
        vec![written, refereed]
    })
}

/// `setup` with `referee = false`.
pub fn without_referee(setup: &Setup) -> Result<Setup, Error> {
    let variant = Variant::from(setup).with_rules([("referee", "false")])?;
    Setup::from_scores(
        variant,
        setup.players().to_vec(),
        Some(setup.first()),
        setup.start(),
    )
}

/// The turns in playing order, in which each row starts with the seat that starts the round.
fn read_turns(
    paper: &Paper,
    rows: &[usize],
    holds: Holds,
    setup: &Setup,
) -> Result<Vec<Turn>, Problem> {
    let seat_count = paper.players.len();
    let is_blank = |value| matches!(value, Value::Empty | Value::Winner);
    let mut last_entries = Vec::new();
    for seat in 0..seat_count {
        let has_entry = |&row: &usize| !is_blank(paper.rows[row].cells[seat].value);
        last_entries.push(rows.iter().rposition(has_entry));
    }

    let first = setup.position().next().seat().map_or(0, Seat::index);
    let mut turns = Vec::new();
    for (position, &row) in rows.iter().enumerate() {
        let row = &paper.rows[row];
        for seat in (first..seat_count).chain(0..first) {
            let cell = row.cells[seat];
            let entry = match cell.value {
                _ if last_entries[seat] < Some(position) => Entry::Gone,
                Value::Number(0) | Value::Bust | Value::Rule | Value::Empty | Value::Winner => {
                    Entry::Bust
                }
                Value::Number(total) if holds == Holds::Running => Entry::Total(total),
                Value::Number(points) => Entry::Points(points),
                Value::Skip => Entry::Skip,
                _ => {
                    return Err(Problem::NotAScore {
                        line: row.line,
                        player: setup.players()[seat].to_string(),
                        text: cell.excerpt(),
                        cell: paper.cell_of(seat, row.line),
                    });
                }
            };
            turns.push(Turn {
                position,
                line: row.line,
                seat: Seat::from_index(seat),
                entry,
                is_first_missed: last_entries[seat].is_some_and(|last| last + 1 == position),
            });
        }
    }
    // At the end, a turn without an entry has not been played.
    while turns.last().is_some_and(|turn| turn.entry == Entry::Gone) {
        turns.pop();
    }
    Ok(turns)
}

impl Turn {
    /// How much it changes the score in `round`, going by its cell.
    fn change(&self, round: &Round) -> i64 {
        match self.entry {
            Entry::Points(points) => points,
            Entry::Total(total) => total - round.position().score(self.seat),
            Entry::Bust | Entry::Skip | Entry::Gone => 0,
        }
    }

    fn is_skipped(&self) -> bool {
        matches!(self.entry, Entry::Skip | Entry::Gone)
    }

    fn player(&self, round: &Round) -> Name {
        round.players()[self.seat.index()].clone()
    }
}

impl Played {
    fn new(rows: &[usize], setup: &Setup) -> Played {
        Played {
            round: Round::new(setup.clone()),
            rows: rows.to_vec(),
            scores: Vec::new(),
            notes: Vec::new(),
            went_on: false,
            departure: None,
        }
    }

    /// Notes the present scores for each row before the one at `position` that has none yet.
    fn close_rows_before(&mut self, position: usize) {
        while self.scores.len() < position {
            self.scores.push(self.round.position().scores());
        }
    }

    /// Notes that the player of `turn` has left, if this is where they did.
    fn note_leaver(&mut self, turn: &Turn) {
        if turn.is_first_missed {
            let player = turn.player(&self.round);
            self.notes.push(Note::Left {
                line: turn.line,
                player,
            });
        }
    }
}

/// Plays `turns` in a round of `setup`, which has no referee.
fn play_as_written(turns: &[Turn], rows: &[usize], setup: &Setup) -> Result<Played, Problem> {
    let mut played = Played::new(rows, setup);
    for turn in turns {
        played.close_rows_before(turn.position);
        played.note_leaver(turn);
        let next_move = if turn.is_skipped() {
            Move::Skip
        } else {
            Move::whole_turn(turn.change(&played.round))
        };
        let line = Some(turn.line);
        played
            .round
            .play(next_move)
            .map_err(|error| Problem::Rules { line, error })?;
    }
    played.close_rows_before(rows.len());
    Ok(played)
}

/// Plays `turns` in a round of `setup`, or tells of the first that its referee does not allow.
fn play_refereed(turns: &[Turn], rows: &[usize], setup: &Setup) -> Result<Played, Note> {
    let mut played = Played::new(rows, setup);
    for (index, turn) in turns.iter().enumerate() {
        played.close_rows_before(turn.position);
        if played.round.position().ending().is_some() {
            check_only_fillers(&turns[index..], &played.round)?;
            break;
        }
        played.note_leaver(turn);
        play_turn(&mut played, turn)?;
    }
    played.close_rows_before(rows.len());
    Ok(played)
}

/// People fill the rows after the end with dashes, or with the scores as they stood. This tells of
/// the first of the `turns` after the end of `round` if any is more than that.
fn check_only_fillers(turns: &[Turn], round: &Round) -> Result<(), Note> {
    if turns.iter().all(|turn| turn.change(round) == 0) {
        return Ok(());
    }
    let first = turns
        .iter()
        .find(|turn| !turn.is_skipped())
        .unwrap_or(&turns[0]);
    Err(Note::PlayedOn {
        line: first.line,
        player: first.player(round),
    })
}

fn play_turn(played: &mut Played, turn: &Turn) -> Result<(), Note> {
    let round = &mut played.round;
    let Turn {
        line, seat, entry, ..
    } = *turn;
    let player = turn.player(round);
    let change = turn.change(round);
    let written = round.position().score(seat) + change;
    let refused = |error| Note::Refused {
        line,
        player: player.clone(),
        error,
    };

    // Under the rules, only a bust can lose points.
    let next_move = if turn.is_skipped() {
        Move::Skip
    } else {
        Move::whole_turn(change.max(0))
    };
    round.play(next_move).map_err(refused)?;
    let is_loss = matches!(entry, Entry::Points(..0));
    let shortfall = written - round.position().score(seat);
    if is_loss && shortfall != 0 {
        // What the rules' own penalty does not account for is an adjustment.
        let points = i32::try_from(shortfall).unwrap_or(i32::MIN);
        round.play(Move::Adjust(seat, points)).map_err(refused)?;
    }

    let score = round.position().score(seat);
    if score == written {
        return Ok(());
    }
    if matches!(entry, Entry::Total(_)) {
        return Err(Note::OtherScore { line, player });
    }
    if !is_loss {
        let player = player.clone();
        let points = written - score;
        played.notes.push(Note::Penalty {
            line,
            player,
            points,
        });
    }
    played.departure.get_or_insert(Departure {
        line,
        player,
        is_penalty: !is_loss,
    });
    Ok(())
}
