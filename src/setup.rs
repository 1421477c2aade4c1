//! The arguments by which several commands are told which game, rules and position are meant.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use dicecup_rules::{Record, Round, Setup};

use crate::{failure::Failure, input, rule_flags::RuleFlags};

/// How many players an analysis has where nothing says.
pub const USUAL_SEATS: usize = 2;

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
    pub flags: RuleFlags,
}

impl SetupArgs {
    /// The name of the game or preset, if one was given.
    pub fn game(&self) -> Option<&str> {
        self.game.as_deref().or(self.flags.swallowed_game())
    }

    /// The bytes of the file that `--from` names, if any.
    pub fn read_file(&self) -> Result<Option<Vec<u8>>> {
        self.from.as_deref().map(input::read_bytes).transpose()
    }

    /// The round to analyse, after `--moves`. It starts at seat 1 unless `first` is given. Where
    /// `players` is not given, there are as many as `--start` has numbers, or else `seats`.
    pub fn round(&self, seats: usize) -> Result<Round> {
        let file = self.read_file()?;
        let file = file.as_deref();
        let mut record = match self.flags.get("start") {
            Some(start) => self.record_fitting_start(file, start)?,
            None => self.record_for_seats(file, seats)?,
        };
        record.last().setup().rules().check_analysable()?;
        self.play_moves(record.last_mut())?;
        Ok(record.last().clone())
    }

    /// The game for as many seats as `start` has numbers.
    ///
    /// Commas and spaces may part the numbers or group their digits, so each way of counting is
    /// tried in turn. If none reads, the error is that of the likeliest.
    fn record_fitting_start(&self, file: Option<&[u8]>, start: &str) -> Result<Record> {
        let mut counts = vec![
            start.split(", ").count(),
            start.split(',').count(),
            start.split_whitespace().count(),
        ];
        // A lone player comes last, or `100,200` would be one score and not two.
        counts.retain(|&count| count > 1);
        counts.push(1);

        let likeliest = self.record_for_seats(file, counts[0]);
        if likeliest.is_err() {
            for &count in &counts[1..] {
                if let Ok(record) = self.record_for_seats(file, count) {
                    return Ok(record);
                }
            }
        }
        likeliest
    }

    fn record_for_seats(&self, file: Option<&[u8]>, seats: usize) -> Result<Record> {
        self.record(file, &[("players", &seats.to_string()), ("first", "1")])
    }

    /// The game before `--moves`. `file` is what [`read_file`](Self::read_file) gave, and
    /// `defaults` are the values of keys that neither it nor a flag sets.
    pub fn record(&self, file: Option<&[u8]>, defaults: &[(&str, &str)]) -> Result<Record> {
        let mut settings = self.flags.settings();
        if let Some(bytes) = file {
            return Ok(Record::from_bytes_with(bytes, &settings, defaults)?);
        }
        let Some(game) = self.game() else {
            bail!(Failure::usage("needs-game"));
        };
        for &(key, value) in defaults {
            // A header has some keys, such as `rolls`, that are no part of a setup.
            if Setup::KEYS.contains(&key) && !self.flags.has(key) {
                settings.push((key, value));
            }
        }
        let setup = Setup::new(game, settings)?;
        Ok(Record::new(Round::new(setup)))
    }

    /// Makes the moves of `--moves` in `round`.
    pub fn play_moves(&self, round: &mut Round) -> Result<()> {
        let Some(moves) = &self.moves else {
            return Ok(());
        };
        let moves = moves
            .split([';', '\n'])
            .filter(|text| !text.trim().is_empty());
        for (number, text) in (1..).zip(moves) {
            let which_move = || Failure::new("in-moves").with("number", number);
            let next_move = round.read_move(text).with_context(which_move)?;
            round.play(next_move).with_context(which_move)?;
        }
        Ok(())
    }
}
