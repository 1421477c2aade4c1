//! Reading a game file: a title, then for each round a header and its moves.

use super::{FORMAT, Record, RulesFile, decode, notes};
use crate::{
    Detail, Error, ErrorKind, First, Game, Move, Reason, Rolls, Round, Seat, Setup, Variant, name,
    parse,
    settings::{Settings, known_key},
};

/// A `key = value` statement.
#[derive(Clone, Copy)]
struct Assignment<'a> {
    /// `None` for one that the caller laid over the file.
    line: Option<usize>,
    key: &'a str,
    value: &'a str,
}

const FILE_KEYS: [&str; 2] = ["format", "game"];

/// Far more than there are keys, so a longer header has an error among its first lines.
const MAX_ASSIGNMENTS: usize = 100;

fn misplaced(line: impl Into<Option<usize>>, reason: Reason) -> Error {
    Error::new(ErrorKind::File, reason).at(line.into())
}

fn every_key() -> impl Iterator<Item = &'static str> + Clone {
    let house_rules = Game::ALL
        .iter()
        .flat_map(|game| game.house_rules())
        .map(|rule| rule.key);
    FILE_KEYS
        .into_iter()
        .chain(Setup::KEYS.iter().copied())
        .chain(house_rules)
        .chain(notes::KEYS)
}

/// The keys that a line of the title may not look like. Stored files have titles that look like
/// other keys, such as `Turns 10`, and these must stay titles, so this list never grows.
const KEYS_REFUSED_IN_TITLES: &[&str] = &[
    "format",
    "game",
    "players",
    "first",
    "start",
    "chips",
    "faces",
    "finish",
    "pot",
    "wild",
    "three-wilds",
    "safe-turns",
    "ties",
    "target",
    "opening",
    "dice",
    "keep",
    "hot-dice",
    "final-round",
    "three-ones",
    "big-sets",
    "straight",
    "three-pairs",
    "two-triples",
    "tokens",
    "top-value",
    "order",
    "lead",
    "throws",
    "nenette",
    "rolls",
    "bots",
    "commit",
    "entropy",
    "seed",
    "unchecked",
];

fn assignment(line: usize, text: &str) -> Option<Assignment<'_>> {
    let (key, value) = text.split_once('=')?;
    (key.contains(char::is_alphanumeric) && !key.contains(':')).then(|| Assignment {
        line: Some(line),
        key: key.trim(),
        value: value.trim(),
    })
}

/// Catches a setting typed without its `=`, which must not pass for a title or be blamed on a player. What the first
/// release took for a title stays one, so only its own keys and games count there.
fn lost_equals(line: usize, text: &str, in_title: bool) -> Option<Error> {
    let (key, value) = text
        .split_once(':')
        .or_else(|| text.rsplit_once(char::is_whitespace))?;
    let keys: Vec<_> = if in_title {
        KEYS_REFUSED_IN_TITLES.to_vec()
    } else {
        every_key().collect()
    };
    let key = known_key(key, keys.clone())
        .or_else(|| parse::nearest(key, keys).filter(|_| text.contains(':')))?;
    let takes =
        |game: &Game| game.rules().get(key).is_some() && game.rules().set(key, value).is_ok();
    let numbers = parse::items(value).all(|item| parse::number(item).is_some());
    let plausible = match key {
        "game" => Game::find(value)
            .is_ok_and(|(_, preset)| !in_title || preset.is_none_or(|preset| preset.first_release)),
        "date" => value.parse::<crate::Date>().is_ok(),
        "players" => numbers || text.contains(':') && value.contains(','),
        "first" => numbers || text.contains(':'),
        "start" => numbers,
        _ => Game::ALL.iter().any(takes),
    };
    plausible.then(|| {
        misplaced(
            line,
            Reason::NoEqualsSign {
                text: parse::excerpt(text),
                key,
            },
        )
    })
}

/// Reads into an empty `record`, which after an error holds what came before it.
pub(super) fn rounds(
    record: &mut Record,
    text: &str,
    changes: &[(&str, &str)],
    defaults: &[(&str, &str)],
) -> Result<(), Error> {
    let mut statements = decode::statements(text).peekable();
    while let Some((line, title)) =
        statements.next_if(|&(line, text)| assignment(line, text).is_none())
    {
        lost_equals(line, title, true).map_or(Ok(()), Err)?;
    }

    while statements.peek().is_some() {
        let mut header = Vec::new();
        while let Some(next) = statements
            .peek()
            .and_then(|&(line, text)| assignment(line, text))
            .filter(|_| header.len() < MAX_ASSIGNMENTS)
        {
            header.push(next);
            statements.next();
        }
        if record.rounds.is_empty() && statements.peek().is_none() {
            header = overlaid(header, changes, defaults);
        } else if let Some((key, _)) = changes.first() {
            return Err(Error::new(
                ErrorKind::Setting,
                Reason::FileHasMoves {
                    text: parse::excerpt(key),
                },
            ));
        }
        let entries = statements
            .clone()
            .map_while(|(line, text)| assignment(line, text).is_none().then_some(text));
        let opened = open(&header, record.rounds.last(), entries);
        let round = opened.map_err(|error| {
            let cause = statements
                .peek()
                .and_then(|&(line, text)| lost_equals(line, text, false));
            cause
                .filter(|_| matches!(error.key(), Some("players" | "game")))
                .unwrap_or(error)
        })?;
        let (round, lines) = (
            record.rounds.push_mut(round),
            record.lines.push_mut(Vec::new()),
        );
        while let Some((line, text)) =
            statements.next_if(|&(line, text)| assignment(line, text).is_none())
        {
            round
                .read_move(text)
                .and_then(|input| round.play(input))
                .map_err(|error| {
                    let by_player = text.split_once(':').is_some_and(|(name, _)| {
                        name.parse()
                            .is_ok_and(|name| round.players().contains(&name))
                    });
                    lost_equals(line, text, false)
                        .filter(|_| !by_player)
                        .unwrap_or(error.at(Some(line)))
                })?;
            lines.push(line as u32);
        }
    }
    if record.rounds.is_empty() {
        return Err(misplaced(1, Reason::NoHeader));
    }
    Ok(())
}

fn overlaid<'a>(
    mut header: Vec<Assignment<'a>>,
    changes: &[(&'a str, &'a str)],
    defaults: &[(&'a str, &'a str)],
) -> Vec<Assignment<'a>> {
    let written = |key| known_key(key, every_key());
    let changed = |key| {
        changes
            .iter()
            .any(|(changed, _)| written(changed) == Some(key))
    };
    let by_seat = |key| matches!(key, "first" | "start" | "bots");
    header.retain(|assignment| {
        written(assignment.key)
            .is_none_or(|key| !(changed(key) || by_seat(key) && changed("players")))
    });
    header.extend(changes.iter().map(|&(key, value)| Assignment {
        line: None,
        key,
        value,
    }));
    for &(key, value) in defaults {
        if !header
            .iter()
            .any(|assignment| written(assignment.key) == written(key))
        {
            header.push(Assignment {
                line: None,
                key,
                value,
            });
        }
    }
    header
}

/// Who starts where the header does not say and the score is kept on paper: whoever the first turn names.
fn first_on_paper<'a>(round: &Round, entries: impl Iterator<Item = &'a str>) -> Option<Seat> {
    let usual = if let First::Seat(seat) = round.setup().first() {
        seat
    } else {
        Seat::from_index(0)
    };
    let mut first = None;
    for text in entries {
        let (named, text) = text
            .split_once(':')
            .map_or((None, text), |(name, text)| (Some(name), text));
        let Ok(entry) = round.read_move(text) else {
            break;
        };
        first = first.or(entry.is_on_paper().then_some(usual));
        if !matches!(entry, Move::Adjust(..)) {
            return first
                .and(named.and_then(|name| name::find(round.players(), name, ErrorKind::Move).ok()))
                .or(first);
        }
    }
    first
}

/// The round that a header sets up, before its `entries`.
fn open<'a>(
    header: &[Assignment],
    previous: Option<&Round>,
    entries: impl Iterator<Item = &'a str>,
) -> Result<Round, Error> {
    let find = |key| find(header, key);
    if let Some(format) = find("format") {
        check_format(&format)?;
    }
    let top = header[0].line;
    if previous.is_some_and(|round| round.position().ending().is_none()) {
        return Err(misplaced(
            top,
            match find("game") {
                Some(_) => Reason::RoundUnfinished,
                None => Reason::KeyAfterMove {
                    text: parse::excerpt(header[0].key),
                },
            },
        ));
    }
    let (variant, settings) = read_settings(header)?;
    let game = variant.rules.game();
    let blame = |error| blame(header, error);
    let round = match previous {
        Some(round) => round.following_from_settings(round.carry_rules_into(variant), &settings),
        None => Setup::from_settings(variant, &settings, None).map(Round::new),
    };
    let mut round = round.map_err(blame)?;
    let unsaid = find("first").is_none() && round.players().len() > 1 && game.is_for_points();
    if let Some(seat) = unsaid.then(|| first_on_paper(&round, entries)).flatten() {
        let notes = round.notes().clone();
        round = Round::new(round.setup().with_first(First::Seat(seat))?);
        *round.notes_mut() = notes;
    }
    let setup = round.setup().clone();
    round.notes_mut().rolls = Rolls::Real;
    round
        .notes_mut()
        .read(&settings, Some(&setup))
        .map_err(blame)?;
    Ok(round)
}

fn find<'a>(header: &[Assignment<'a>], key: &'static str) -> Option<Assignment<'a>> {
    let is_key = |assignment: &Assignment| known_key(assignment.key, [key]).is_some();
    header.iter().copied().find(is_key)
}

/// The game or preset that `header` names, and all its keys.
fn read_settings(header: &[Assignment]) -> Result<(Variant, Settings), Error> {
    let named = find(header, "game").ok_or_else(|| missing_game(header))?;
    let variant = named
        .value
        .parse::<Variant>()
        .map_err(|error| error.at(named.line))?;
    let extra_keys = [&FILE_KEYS[..], &notes::KEYS].concat();
    let mut settings = Settings::default();
    for assignment in header {
        settings
            .add(
                variant.rules.game(),
                &extra_keys,
                assignment.key,
                assignment.value,
            )
            .map_err(|error| error.at(assignment.line))?;
    }
    Ok((variant, settings))
}

/// Places `error` on the line of `header` that is at fault.
fn blame(header: &[Assignment], error: Error) -> Error {
    let suspects = [error.key(), error.key().and_then(related), Some("game")];
    let culprit = suspects
        .into_iter()
        .flatten()
        .find_map(|key| find(header, key));
    error.at(culprit.and_then(|assignment| assignment.line))
}

/// Reads `text` if it is one header, with no players and no moves.
pub(super) fn rules_file(text: &str) -> Result<Option<RulesFile>, Error> {
    let mut header = Vec::new();
    for (line, text) in decode::statements(text) {
        match assignment(line, text) {
            Some(assignment) if header.len() < MAX_ASSIGNMENTS => header.push(assignment),
            None if header.is_empty() && lost_equals(line, text, true).is_none() => {}
            _ => return Ok(None),
        }
    }
    if header.is_empty() || find(&header, "players").is_some() {
        return Ok(None);
    }
    if let Some(format) = find(&header, "format") {
        check_format(&format)?;
    }
    let (variant, settings) = read_settings(&header)?;
    let file = RulesFile::from_settings(variant, &settings);
    file.map(Some).map_err(|error| blame(&header, error))
}

/// The key that can put another's unstated value in the wrong.
fn related(key: &str) -> Option<&'static str> {
    match key {
        "opening" => Some("target"),
        "faces" => Some("wild"),
        _ => None,
    }
}

fn check_format(assignment: &Assignment) -> Result<(), Error> {
    match parse::number(assignment.value) {
        Some(FORMAT) => Ok(()),
        Some(newer) if newer > FORMAT => Err(misplaced(
            assignment.line,
            Reason::NewerFormat {
                format: newer,
                known: FORMAT,
            },
        )),
        _ => {
            let expected = Detail::OneOf {
                words: vec![FORMAT.to_string()],
            };
            Err(misplaced(
                assignment.line,
                Reason::BadValue {
                    key: "format",
                    text: parse::excerpt(assignment.value),
                    expected,
                },
            ))
        }
    }
}

fn missing_game(header: &[Assignment]) -> Error {
    match header
        .iter()
        .find(|assignment| known_key(assignment.key, every_key()).is_none())
    {
        // Something that is no game file at all, such as a photo, may still have an equals sign in it.
        Some(_)
            if header
                .iter()
                .all(|assignment| parse::nearest(assignment.key, every_key()).is_none()) =>
        {
            misplaced(1, Reason::NoHeader)
        }
        Some(Assignment { line, key, .. }) => misplaced(
            *line,
            Reason::UnknownKey {
                text: parse::excerpt(key),
                hint: parse::suggest(key, every_key()),
            },
        ),
        None => Error::setting("game", Reason::HeaderWithoutGame).at(header[0].line),
    }
}
