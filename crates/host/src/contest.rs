//! Several tables as one: their joint standings, and wins by seat to set beside the exact odds.

use std::sync::Arc;

use dicecup_rules::Setup;
use dicecup_table::{
    Code, Table,
    records::{Book, Filter, Outcome},
};

/// One table of a contest.
pub struct JoinedTable {
    /// Its code.
    pub code: Code,
    /// As it stands.
    pub table: Arc<Table>,
    /// Its results.
    pub book: Book,
}

impl JoinedTable {
    /// The most tables in one contest.
    pub const MOST: usize = 64;

    /// The codes in a list as people type it, each once; or the first that cannot be a code.
    pub fn codes(list: &str) -> Result<Vec<Code>, String> {
        let mut codes = Vec::new();
        for word in list
            .split(|sign: char| !sign.is_alphanumeric())
            .filter(|word| !word.is_empty())
        {
            let code =
                Code::parse(word).ok_or_else(|| word.chars().take(12).collect::<String>())?;
            if codes.len() <= JoinedTable::MOST && !codes.contains(&code) {
                codes.push(code);
            }
        }
        Ok(codes)
    }

    /// The rounds of them all that count.
    pub fn rounds<'a>(all: &'a [JoinedTable], filter: &Filter) -> Vec<&'a Outcome> {
        filter.apply(all.iter().flat_map(|entrant| entrant.book.outcomes()))
    }
}

/// Rounds of a game without choices that had the same rules and as many players.
pub struct Sample {
    /// That game, with seat 1 to start.
    pub setup: Setup,
    /// How many there were.
    pub rounds: usize,
    /// The wins, in playing order.
    pub wins: Vec<usize>,
}

impl Sample {
    /// The few largest among some rounds.
    pub fn largest(rounds: &[&Outcome]) -> Vec<Sample> {
        let mut groups = std::collections::BTreeMap::<_, (usize, Vec<usize>)>::new();
        // A head start belongs to a seat, and does not move with the first roll.
        for round in rounds
            .iter()
            .filter(|round| round.rules.iter().all(|(key, _)| key != "start"))
        {
            let seats = round.lines.len();
            let (count, wins) = groups
                .entry((&round.game, &round.rules, seats))
                .or_insert_with(|| (0, vec![0; seats]));
            *count += 1;
            if let Some(winner) = round.lines.iter().position(|line| round.is_won_by(line)) {
                wins[(winner + seats - round.first % seats) % seats] += 1;
            }
        }
        let samples = groups
            .into_iter()
            .filter_map(|((game, rules, seats), (rounds, wins))| {
                let settings = rules
                    .iter()
                    .cloned()
                    .chain([("players".into(), seats.to_string())]);
                let setup = Setup::new(game, settings)
                    .ok()
                    .filter(|setup| !setup.rules().has_choices())?;
                Some(Sample {
                    setup,
                    rounds,
                    wins,
                })
            });
        let mut samples: Vec<_> = samples.collect();
        samples.sort_by_key(|sample| std::cmp::Reverse(sample.rounds));
        samples.truncate(2);
        samples
    }

    /// Where the chance behind so many `wins` lies, 95 times in 100: Wilson's interval.
    pub fn interval(&self, wins: usize) -> (f64, f64) {
        let (rounds, wins, z) = (self.rounds as f64, wins as f64, 1.96f64);
        let (middle, half) = (
            wins + z * z / 2.0,
            z * (wins * (rounds - wins) / rounds + z * z / 4.0).sqrt(),
        );
        (
            (middle - half).max(0.0) / (rounds + z * z),
            (middle + half) / (rounds + z * z),
        )
    }
}
