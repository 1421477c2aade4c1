//! Standings: one pure function of dated results.

use std::{cmp::Reverse, collections::HashMap};

use dicecup_rules::{Date, Error, Game, Name};
use serde::Serialize;
use utoipa::ToSchema;

use super::Outcome;
use crate::Variant;

/// Which rounds count.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filter {
    /// A game, with its presets, or one preset.
    pub game: Option<&'static str>,
    /// The first day. With it or the last, undated rounds are left out.
    pub since: Option<Date>,
    /// The last day.
    pub until: Option<Date>,
}

impl Filter {
    /// Reads the game, the first day and the last. One that is empty counts as not given.
    pub fn read(given: [Option<&str>; 3]) -> Result<Filter, Error> {
        let [game, since, until] = given.map(|text| text.filter(|text| !text.trim().is_empty()));
        let [since, until] = [since, until].map(|text| text.map(str::parse).transpose());
        let game = game
            .map(str::parse::<Variant>)
            .transpose()?
            .map(|variant| variant.name);
        Ok(Filter {
            game,
            since: since?,
            until: until?,
        })
    }

    /// The rounds that count: by date, then as given, and the undated ones last.
    pub fn apply<'a>(&self, outcomes: impl IntoIterator<Item = &'a Outcome>) -> Vec<&'a Outcome> {
        let presets = Game::ALL
            .iter()
            .filter(|game| self.game == Some(game.name()))
            .flat_map(|game| game.presets());
        let names: Vec<&str> = self.game.into_iter().chain(presets).collect();
        let counts = |outcome: &&Outcome| {
            let in_time = outcome.date >= self.since
                && self
                    .until
                    .is_none_or(|until| outcome.date.is_some_and(|date| date <= until));
            in_time && (names.is_empty() || names.contains(&outcome.game.as_str()))
        };
        let mut rounds: Vec<_> = outcomes.into_iter().filter(counts).collect();
        rounds.sort_by_key(|outcome| (outcome.date.is_none(), outcome.date));
        rounds
    }
}

/// One player's results.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
#[schema(as = PlayerStanding)]
pub struct Standing {
    /// From 1. Players who are level on wins and mean place share one.
    pub place: usize,
    /// The player.
    #[schema(value_type = String)]
    pub name: Name,
    /// Whether a bot played under this name.
    pub bot: bool,
    /// Rounds played to a result.
    pub rounds: usize,
    /// First places.
    pub won: usize,
    /// Rounds of 421 lost.
    pub lost: usize,
    /// The mean of their places.
    pub mean_place: f64,
    /// Chips gained.
    pub net: i64,
    /// The most of their own rounds that they won in a row.
    pub longest_streak: usize,
    /// In Blitz: the most points banked in one turn.
    pub best_turn: Option<u32>,
    /// In Blitz: the highest final score.
    pub best_score: Option<u32>,
}

/// The standings of some rounds.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Standings {
    /// How many rounds have a result.
    pub rounds: usize,
    /// By wins, then mean place, then name.
    pub players: Vec<Standing>,
}

impl Standings {
    /// The standings of rounds that are in order.
    pub fn of(rounds: &[&Outcome]) -> Standings {
        let mut players = HashMap::<&Name, (Standing, usize)>::new();
        for (outcome, (seat, line)) in rounds.iter().flat_map(|outcome| {
            outcome
                .lines
                .iter()
                .enumerate()
                .map(move |line| (outcome, line))
        }) {
            let fresh = || Standing {
                place: 0,
                name: line.name.clone(),
                bot: false,
                rounds: 0,
                won: 0,
                lost: 0,
                mean_place: 0.0,
                net: 0,
                longest_streak: 0,
                best_turn: None,
                best_score: None,
            };
            let ((own, streak), won) = (
                players.entry(&line.name).or_insert_with(|| (fresh(), 0)),
                outcome.is_won_by(line),
            );
            *streak = if won { *streak + 1 } else { 0 };
            own.bot |= line.bot;
            own.rounds += 1;
            own.won += usize::from(won);
            own.lost += usize::from(outcome.loser == Some(seat));
            own.mean_place += line.place as f64;
            own.net += line.net.unwrap_or(0);
            own.longest_streak = own.longest_streak.max(*streak);
            (own.best_turn, own.best_score) = (
                own.best_turn.max(line.best_turn),
                own.best_score.max(line.score),
            );
        }
        let mut players: Vec<_> = players
            .into_values()
            .map(|(own, _)| Standing {
                mean_place: own.mean_place / own.rounds as f64,
                ..own
            })
            .collect();
        // Positive numbers are in the order of their bits.
        let rank = |own: &Standing| (Reverse(own.won), own.mean_place.to_bits());
        players.sort_by_cached_key(|own| (rank(own), own.name.as_str().to_lowercase()));
        let mut place = 1;
        for level in players.chunk_by_mut(|one, other| rank(one) == rank(other)) {
            level.iter_mut().for_each(|own| own.place = place);
            place += level.len();
        }
        Standings {
            rounds: rounds.len(),
            players,
        }
    }
}
