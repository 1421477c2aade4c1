//! Reading a game file: a title, then for each round a header and its moves.

use super::{
    Record, file_error,
    header::{Header, Overrides, no_header},
    missing_equals,
    statement::{Statement, Statements},
};
use crate::{Error, ErrorKind, First, Move, Name, Reason, Rolls, Round, Seat, Setup, hint, name};

// A round or a move takes far more memory than its shortest text, so the size of a file alone would
// not bound what reading it takes.
const MAX_ROUNDS: usize = 1_000_000;
const MAX_MOVES: usize = 10_000_000;

/// Reads `text` into an empty `record`, which after an error holds what came before it.
pub(super) fn read_into(
    record: &mut Record,
    text: &str,
    overrides: Overrides,
) -> Result<(), Error> {
    let mut statements = Statements::new(text);
    skip_title(&mut statements)?;
    if statements.peek().is_none() {
        return Err(no_header());
    }

    let mut move_count = 0;
    while statements.peek().is_some() {
        if record.rounds.len() == MAX_ROUNDS {
            return Err(too_long());
        }
        let mut header = Header::take_from(&mut statements);
        let is_whole_file = record.rounds.is_empty() && statements.peek().is_none();
        if is_whole_file {
            header.apply(overrides);
        } else if let Some((key, _)) = overrides.changes.first() {
            let text = hint::excerpt(key);
            return Err(Error::new(
                ErrorKind::Setting,
                Reason::FileHasMoves { text },
            ));
        }

        let round = set_up_round(&header, record.rounds.last(), &statements)
            .map_err(|error| explain_bad_header(error, statements.peek()))?;
        let round = record.rounds.push_mut(round);
        let lines = record.lines.push_mut(Vec::new());
        while let Some(statement) = statements.next_unless_assignment() {
            move_count += 1;
            if move_count > MAX_MOVES {
                return Err(too_long());
            }
            if let Err(error) = play_move(round, statement.text) {
                return Err(explain_bad_move(error, statement, round.players()));
            }
            lines.push(statement.line as u32);
        }
    }
    Ok(())
}

fn too_long() -> Error {
    file_error(Reason::FileTooLong {
        rounds: MAX_ROUNDS,
        moves: MAX_MOVES,
    })
}

/// The header of `text`, if it is a file of one header and no moves, in a format that is known.
pub(super) fn lone_header(text: &str) -> Option<Header<'_>> {
    let mut statements = Statements::new(text);
    skip_title(&mut statements).ok()?;
    let header = Header::take_from(&mut statements);
    header.check_format().ok()?;
    if header.is_empty() || statements.peek().is_some() {
        return None;
    }
    Some(header)
}

/// Takes the `statements` before the first header, and refuses one that was meant as a setting.
fn skip_title(statements: &mut Statements) -> Result<(), Error> {
    while let Some(statement) = statements.next_unless_assignment() {
        if let Some(error) = missing_equals::in_title(statement) {
            return Err(error);
        }
    }
    Ok(())
}

/// The round that `header` sets up after the `previous` one. Its `moves` are not played yet, but
/// they may show who starts.
fn set_up_round(
    header: &Header,
    previous: Option<&Round>,
    moves: &Statements,
) -> Result<Round, Error> {
    header.check_format()?;
    if previous.is_some_and(|round| round.position().ending().is_none()) {
        return Err(header.refuse_in_mid_round());
    }
    let named = header.variant()?;
    let game = named.rules.game();
    let settings = header.settings(game)?;

    let round = match previous {
        Some(previous) => {
            let variant = previous.carry_rules_into(named);
            previous.following_from_settings(variant, &settings)
        }
        None => Setup::from_settings(named, &settings, None).map(Round::new),
    };
    let round = round.map_err(|error| header.blame(error))?;

    let mut setup = round.setup().clone();
    let is_first_open = !header.has("first") && round.players().len() > 1;
    if is_first_open
        && game.is_for_points()
        && let Some(seat) = first_on_paper(&round, moves.clone())
    {
        setup = setup.with_first(First::Seat(seat))?;
    }

    let mut notes = round.notes().clone();
    // In a file the kind of dice does not carry over: they are real unless the header says.
    notes.rolls = Rolls::Real;
    notes
        .read(&settings, Some(&setup))
        .map_err(|error| header.blame(error))?;
    if !setup.rules().has_referee() && !header.states("rolls") {
        // A caller's default of virtual dice is for rounds that can have them.
        notes.rolls = Rolls::Real;
    }

    let mut round = Round::new(setup);
    *round.notes_mut() = notes;
    round.check_notes().map_err(|error| header.blame(error))?;
    Ok(round)
}

/// Who starts `round` if its `moves` keep the score on paper, where no roll for first is written
/// down: whoever the first turn names, or else the usual seat. It is `None` if dice come first.
fn first_on_paper(round: &Round, mut moves: Statements) -> Option<Seat> {
    let mut first = match round.setup().first() {
        First::Seat(seat) => seat,
        First::Roll => Seat::from_index(0),
    };
    let mut is_on_paper = false;
    while let Some(Statement { text, .. }) = moves.next_unless_assignment() {
        let (named, text) = match text.split_once(':') {
            Some((typed_name, text)) => (name::seat_of(round.players(), typed_name), text),
            None => (None, text),
        };
        // A move that does not read is refused later, when it is played.
        let Ok(next_move) = round.read_move(text) else {
            break;
        };
        is_on_paper |= next_move.is_on_paper();
        // An adjustment is nobody's turn, so the search goes on past it.
        if !matches!(next_move, Move::Adjust(..)) {
            first = named.unwrap_or(first);
            break;
        }
    }
    is_on_paper.then_some(first)
}

fn play_move(round: &mut Round, text: &str) -> Result<(), Error> {
    round.play(round.read_move(text)?)?;
    Ok(())
}

/// The best refusal of a header that gave `error`, and is followed by the `next` statement.
fn explain_bad_header(error: Error, next: Option<Statement>) -> Error {
    // A line such as `players: Ann, Bob` ends the header early, and then a key seems to be missing.
    if matches!(error.key(), Some("players" | "game"))
        && let Some(cause) = next.and_then(missing_equals::among_moves)
    {
        return cause;
    }
    error
}

/// The best refusal of a `statement` that gave `error` as a move of one of `players`.
fn explain_bad_move(error: Error, statement: Statement, players: &[Name]) -> Error {
    // A player may have a name like a key, such as Pot.
    if !starts_with_player(statement.text, players)
        && let Some(cause) = missing_equals::among_moves(statement)
    {
        return cause;
    }
    error.on_line(statement.line)
}

/// Whether `text` starts with the `Name:` of one of `players`.
fn starts_with_player(text: &str, players: &[Name]) -> bool {
    let Some((typed_name, _)) = text.split_once(':') else {
        return false;
    };
    typed_name.parse().is_ok_and(|name| players.contains(&name))
}
