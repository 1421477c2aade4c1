//! Standings: one pure function of dated results.

use std::{cmp::Ordering, collections::HashMap};

use dicecup_rules::{Date, Error, Game, Name, Variant};
use serde::Serialize;
use utoipa::ToSchema;

use super::{Line, Outcome, parse_if_given};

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
    /// Reads the values of `game`, `since` and `until`. One that is blank counts as not given.
    pub fn read(
        game: Option<&str>,
        since: Option<&str>,
        until: Option<&str>,
    ) -> Result<Filter, Error> {
        let variant: Option<Variant> = parse_if_given(game)?;
        Ok(Filter {
            game: variant.map(|variant| variant.name),
            since: parse_if_given(since)?,
            until: parse_if_given(until)?,
        })
    }

    /// Those of the `outcomes` that count: by date, then as given, and the undated ones last.
    pub fn apply<'a>(&self, outcomes: impl IntoIterator<Item = &'a Outcome>) -> Vec<&'a Outcome> {
        let game_names = self.game_names();
        let mut counted = Vec::new();
        for outcome in outcomes {
            let has_game = self.game.is_none() || game_names.contains(&outcome.game.as_str());
            if has_game && self.covers(outcome.date) {
                counted.push(outcome);
            }
        }
        counted.sort_by_key(|outcome| (outcome.date.is_none(), outcome.date));
        counted
    }

    /// The names that its `game` stands for.
    fn game_names(&self) -> Vec<&'static str> {
        let mut names = Vec::from_iter(self.game);
        for game in Game::ALL {
            if self.game == Some(game.name()) {
                names.extend(game.presets());
            }
        }
        names
    }

    /// Whether a round of this `date` is within its days.
    fn covers(&self, date: Option<Date>) -> bool {
        let Some(date) = date else {
            return self.since.is_none() && self.until.is_none();
        };
        let is_too_early = self.since.is_some_and(|since| date < since);
        let is_too_late = self.until.is_some_and(|until| date > until);
        !is_too_early && !is_too_late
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
    pub best_score: Option<i64>,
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
    /// The standings of `rounds`, which are in the order in which they were played.
    pub fn of(rounds: &[&Outcome]) -> Standings {
        let mut careers = HashMap::new();
        for outcome in rounds {
            for (seat_index, line) in outcome.lines.iter().enumerate() {
                let career = careers
                    .entry(&line.name)
                    .or_insert_with(|| Career::new(line));
                career.add(outcome, seat_index);
            }
        }

        let mut players: Vec<Standing> = careers.into_values().map(Career::finish).collect();
        // The second sort is stable, so players who are level stay in the order of their names.
        players.sort_by_cached_key(|player| player.name.as_str().to_lowercase());
        players.sort_by(compare_rank);
        let mut place = 1;
        for level in players.chunk_by_mut(|one, other| compare_rank(one, other).is_eq()) {
            for player in level.iter_mut() {
                player.place = place;
            }
            place += level.len();
        }
        Standings {
            rounds: rounds.len(),
            players,
        }
    }
}

/// Puts more wins first, and then the better mean place.
fn compare_rank(one: &Standing, other: &Standing) -> Ordering {
    let by_wins = other.won.cmp(&one.won);
    by_wins.then(one.mean_place.total_cmp(&other.mean_place))
}

/// One player's results while they are being added up.
struct Career {
    standing: Standing,
    sum_of_places: f64,
    /// How many of their latest rounds they have won in a row.
    streak: usize,
}

impl Career {
    /// A career with no rounds yet, for the player of `line`.
    fn new(line: &Line) -> Career {
        let standing = Standing {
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
        Career {
            standing,
            sum_of_places: 0.0,
            streak: 0,
        }
    }

    /// Counts `outcome`, in which the player had the seat at `seat_index`.
    fn add(&mut self, outcome: &Outcome, seat_index: usize) {
        let line = &outcome.lines[seat_index];
        let standing = &mut self.standing;
        standing.rounds += 1;
        if outcome.is_won_by(line) {
            standing.won += 1;
            self.streak += 1;
        } else {
            self.streak = 0;
        }
        if outcome.loser == Some(seat_index) {
            standing.lost += 1;
        }
        self.sum_of_places += line.place as f64;
        standing.bot |= line.bot;
        standing.net += line.net.unwrap_or(0);
        standing.longest_streak = standing.longest_streak.max(self.streak);
        standing.best_turn = standing.best_turn.max(line.best_turn);
        standing.best_score = standing.best_score.max(line.score);
    }

    fn finish(self) -> Standing {
        Standing {
            mean_place: self.sum_of_places / self.standing.rounds as f64,
            ..self.standing
        }
    }
}
