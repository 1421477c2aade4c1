//! The odds of a whole game under some rules, for the odds page and its API.

use std::collections::BTreeMap;

use dicecup_odds::{Analyst, Budget, Fractions, Lengths, Method, Odds, Simulation};
use dicecup_rules::{First, Round, Setup};
use dicecup_table::Refusal;

use crate::{
    csv::Sheet,
    report::{OddsReport, SeatChances},
};

/// What a query means if it leaves these keys out.
const DEFAULTS: [(&str, &str); 2] = [("players", "2"), ("first", "1")];

/// The most characters in the name of a download. File systems allow about 255.
const MAX_FILE_STEM: usize = 200;

/// The setup that the `pairs` of a query name with `game`, `players` and house rules. Two play
/// and seat 1 starts, unless the query says otherwise.
pub fn setup_from_query<'a>(
    pairs: impl Iterator<Item = (&'a str, &'a str)>,
) -> Result<Setup, Refusal> {
    let mut game = None;
    let mut settings = Vec::new();
    for (key, value) in pairs {
        // A form also sends the fields that were left empty.
        if value.is_empty() {
            continue;
        }
        if key == "game" {
            game = Some(value);
        } else {
            settings.push((key, value));
        }
    }
    for (key, default) in DEFAULTS {
        if !settings.iter().any(|&(given, _)| given == key) {
            settings.push((key, default));
        }
    }
    let game = game.ok_or(Refusal::NoGame)?;
    Ok(Setup::new(game, settings)?)
}

/// The part of a [`Study`] that a chart or a download is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// Each seat's chance.
    Odds,
    /// How many turns a game takes.
    Lengths,
}

impl Subject {
    /// Its name in paths and file names.
    pub fn name(self) -> &'static str {
        match self {
            Subject::Odds => "odds",
            Subject::Lengths => "lengths",
        }
    }
}

/// A game's odds, and how long it takes.
pub struct Study {
    /// The game.
    pub setup: Setup,
    /// Each seat's chance.
    pub odds: Odds,
    /// Simulated games, for their lengths.
    sample: Simulation,
    /// The lengths: exact where that is quick, and otherwise those of the simulated games.
    pub lengths: Lengths,
    /// The chances as fractions, for a tiny game without choices.
    pub fractions: Option<Fractions>,
    /// Whether [more solving](crate::Job::deepen) may give a closer answer.
    pub provisional: bool,
}

impl Study {
    /// Studies `setup` with an `analyst` for it. This takes about a second at most, so rules that
    /// would need longer are estimated.
    pub fn new(setup: Setup, analyst: &Analyst) -> Study {
        let position = setup.position();
        let budget = Budget::brief();
        let odds = analyst.odds_within(position, budget);
        let sample = analyst.sample(position, budget);
        let lengths = analyst
            .exact_lengths(position, budget)
            .unwrap_or_else(|| Lengths::from(&sample));
        let fractions = Fractions::of_tiny(position);
        let provisional = odds.method != Method::Exact && analyst.is_provisional();
        Study {
            setup,
            odds,
            sample,
            lengths,
            fractions,
            provisional,
        }
    }

    /// The mean length of a game, in turns.
    pub fn mean_turns(&self) -> Option<f64> {
        self.odds.mean_turns.or(self.sample.mean_turns())
    }

    /// The study as JSON, with the keys of `dicecup odds --json --lengths --fractions`.
    pub fn report(&self) -> OddsReport {
        let round = Round::new(self.setup.clone());
        let mut report = OddsReport::new(&round, &self.odds)
            .with_turn(&self.setup.rules())
            .with_lengths(Some(&self.lengths))
            .with_fractions(self.fractions.as_ref());
        report.mean_turns = self.mean_turns();
        report
    }

    /// The figures of `subject`, for a spreadsheet.
    pub fn sheet(&self, subject: Subject) -> Sheet {
        match subject {
            Subject::Odds => SeatChances::from(&self.odds).sheet(self.setup.players()),
            Subject::Lengths => self.lengths_sheet(),
        }
    }

    /// A file name without an extension, which starts with `subject` and tells these rules from
    /// others: `odds-lcr-3-chips-5`.
    pub fn file_stem(&self, subject: Subject) -> String {
        let rules = self.setup.rules();
        let seats = self.setup.players().len();
        let head_start = self.setup.settings().filter(|(key, _)| *key == "start");
        let mut stem = format!("{}-{}-{seats}", subject.name(), rules.game());
        for (key, value) in rules.changes().chain(head_start) {
            stem += &format!("-{key}-{value}");
        }
        match self.setup.first() {
            First::Seat(seat) if seat.number() == 1 => {}
            First::Seat(seat) => stem += &format!("-first-{seat}"),
            First::Roll => stem += "-first-roll",
        }
        // The dots among the faces of LCR would be taken for the start of an extension.
        let stem = stem.replace(", ", "-").replace('.', "o");
        stem.chars().take(MAX_FILE_STEM).collect()
    }

    /// A row for each length, with the number of simulated games that had it. Its share of all
    /// games is exact where it can be.
    fn lengths_sheet(&self) -> Sheet {
        let games_by_turns: BTreeMap<u64, u64> = self.sample.lengths().collect();
        let method = match self.lengths.games() {
            Some(_) => Method::Simulated,
            None => Method::Exact,
        };
        let rows = self.lengths.shares().map(|(turns, share)| {
            let games = games_by_turns.get(&turns).copied().unwrap_or(0);
            [
                turns.into(),
                games.into(),
                share.into(),
                method.name().into(),
            ]
        });
        Sheet::new(["turns", "games", "share", "method"], rows)
    }
}
