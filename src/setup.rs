//! The SETUP arguments that several commands share, and reading a game file.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use clap::{Arg, ArgMatches, Command, FromArgMatches};
use dicecup_rules::{Game, Record, Round, Setup, Values};
use dicecup_words::{Words, say};

use crate::failure::Failure;

/// A game with its house rules and perhaps some moves, from flags or from a file.
#[derive(clap::Args, Clone)]
pub struct SetupArgs {
    /// lcr, neighbor, blitz or 421, or a preset such as farkle; dicecup rules lists them all
    #[arg(conflicts_with = "from")]
    pub game: Option<String>,
    /// Start from a game file: a game in progress, or just a header (- is standard input)
    #[arg(long, value_name = "FILE")]
    pub from: Option<PathBuf>,
    /// Moves made so far, as in a game file: '1 5 3 5 2; keep 1'
    #[arg(long)]
    moves: Option<String>,
    #[command(flatten)]
    pub keys: Keys,
}

/// A flag for each key of the rules.
#[derive(Clone, Default)]
pub struct Keys(Vec<(&'static str, String)>);

fn took_the_game(key: &str, value: &str) -> bool {
    value.parse::<Game>().is_ok_and(|game| {
        game.house_rules()
            .iter()
            .any(|rule| rule.key == key && rule.values == Values::Switch)
    })
}

impl Keys {
    pub fn get(&self, key: &str) -> Option<&str> {
        self.0
            .iter()
            .find(|(given, _)| *given == key)
            .map(|(_, value)| value.as_str())
    }

    pub fn set(&mut self, key: &'static str, value: String) {
        self.0.retain(|(given, _)| *given != key);
        self.0.push((key, value));
    }

    /// The game, where a switch before it has taken it for its value: `--safe-turns neighbor`.
    pub fn swallowed_game(&self) -> Option<&str> {
        self.0
            .iter()
            .find(|(key, value)| took_the_game(key, value))
            .map(|(_, game)| game.as_str())
    }

    pub fn pairs(&self) -> Vec<(&str, &str)> {
        self.0
            .iter()
            .map(|(key, value)| {
                (
                    *key,
                    if took_the_game(key, value) {
                        "true"
                    } else {
                        value
                    },
                )
            })
            .collect()
    }

    fn flags() -> Vec<Arg> {
        let words = Words::default();
        let flag = |key: &'static str| {
            Arg::new(key)
                .long(key)
                .help(say!(words, format!("help-{key}")).into_owned())
        };
        let mut flags: Vec<Arg> = Setup::KEYS
            .iter()
            .copied()
            .map(|key| flag(key).value_name(key.to_uppercase()))
            .collect();
        for (game, rule) in Game::ALL
            .iter()
            .flat_map(|game| game.house_rules().iter().map(move |rule| (game, rule)))
        {
            if flags.iter().any(|known| known.get_id() == rule.key) {
                continue;
            }
            let sharing = Game::ALL
                .iter()
                .filter(|game| game.rules().get(rule.key).is_some());
            let heading = if sharing.clone().count() > 1 {
                words.list(sharing)
            } else {
                game.to_string()
            };
            // There are too many for -h, which points to --help for them.
            let flag = flag(rule.key)
                .help_heading(format!("House rules of {heading}"))
                .hide_short_help(true);
            flags.push(match rule.values {
                Values::Switch => flag
                    .value_name("true|false")
                    .num_args(0..=1)
                    .default_missing_value("true"),
                Values::OneOf(options) => flag.value_name(options.join("|")),
                Values::Faces => flag.value_name("FACES"),
                Values::SetScore | Values::PointsOrPlus => flag.value_name("SCORE"),
                Values::Ladder => flag.value_name("FIGURES"),
                _ => flag.value_name("N").allow_negative_numbers(true),
            });
        }
        flags
    }
}

impl clap::Args for Keys {
    fn augment_args(command: Command) -> Command {
        command.args(Keys::flags())
    }

    fn augment_args_for_update(command: Command) -> Command {
        Keys::augment_args(command)
    }
}

impl FromArgMatches for Keys {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Keys, clap::Error> {
        let mut keys = Keys::default();
        keys.update_from_arg_matches(matches).map(|()| keys)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        let house_rules = Game::ALL
            .iter()
            .flat_map(|game| game.house_rules())
            .map(|rule| rule.key);
        for key in Setup::KEYS.iter().copied().chain(house_rules) {
            if let Some(value) = matches.get_one::<String>(key) {
                self.set(key, value.clone());
            }
        }
        Ok(())
    }
}

impl SetupArgs {
    /// The round to analyse. It starts at seat 1 unless `first` is given. Where `players` is not given, there are as
    /// many as `start` has numbers, or else `seats`.
    pub fn round(&self, seats: usize) -> Result<Round> {
        let file = self.from.as_deref().map(read_bytes).transpose()?;
        let with = |seats: usize| {
            self.record(
                file.as_deref(),
                &[("players", &seats.to_string()), ("first", "1")],
            )
        };
        let mut record = match self.keys.get("start") {
            None => with(seats),
            // Commas and spaces may part the numbers or group their digits, so the count is the first that reads.
            Some(start) => {
                let counts = [
                    start.split(", ").count(),
                    start.split(',').count(),
                    start.split_whitespace().count(),
                ];
                let mut tries = counts
                    .into_iter()
                    .filter(|&count| count > 1)
                    .chain([1])
                    .map(with);
                let first = tries.next().unwrap_or_else(|| with(seats));
                first.or_else(|error| tries.find(Result::is_ok).unwrap_or(Err(error)))
            }
        }?;
        self.play_moves(record.last_mut())?;
        Ok(record.last().clone())
    }

    pub fn game(&self) -> Option<&str> {
        self.game.as_deref().or(self.keys.swallowed_game())
    }

    /// The game before `--moves`. `file` is what `--from` holds.
    pub fn record(&self, file: Option<&[u8]>, defaults: &[(&str, &str)]) -> Result<Record> {
        let mut settings = self.keys.pairs();
        match (file, self.game()) {
            (Some(bytes), _) => Ok(Record::from_bytes_with(bytes, &settings, defaults)?),
            (None, Some(game)) => {
                settings.extend(
                    defaults.iter().filter(|(key, _)| {
                        Setup::KEYS.contains(key) && self.keys.get(key).is_none()
                    }),
                );
                Ok(Record::new(Round::new(Setup::new(game, settings)?)))
            }
            (None, None) => Err(Failure::usage("needs-game").into()),
        }
    }

    /// Makes the moves of `--moves`.
    pub fn play_moves(&self, round: &mut Round) -> Result<()> {
        let moves = self
            .moves
            .iter()
            .flat_map(|moves| moves.split([';', '\n']))
            .filter(|text| !text.trim().is_empty());
        for (number, text) in (1..).zip(moves) {
            round
                .read_move(text)
                .and_then(|input| round.play(input))
                .with_context(|| Failure::new("in-moves").with("number", number))?;
        }
        Ok(())
    }
}

/// A file's bytes, or standard input's for `-`. It stops one byte past the limit, so endless input is refused at once.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    let read = || -> std::io::Result<Vec<u8>> {
        let source: Box<dyn Read> = if path == "-" {
            Box::new(std::io::stdin())
        } else {
            Box::new(File::open(path)?)
        };
        let mut bytes = Vec::new();
        source
            .take(Record::MAX_BYTES as u64 + 1)
            .read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    read().with_context(|| Failure::new("cannot-read").with("file", path.display()))
}

/// The game in a file, or on standard input for `-`.
pub fn read_record(path: &Path) -> Result<Record> {
    Ok(Record::from_bytes(&read_bytes(path)?)?)
}
