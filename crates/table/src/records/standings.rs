//! Standings: one pure function of dated results.

use std::{cmp::Ordering, collections::HashMap};

use dicecup_rules::{Date, Error, Game, Name, Round, Variant};
use serde::Serialize;
use utoipa::ToSchema;

use super::{NamedLine, NamedOutcome, Outcome, parse_if_given};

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

    /// Those of the `outcomes` that pass: by date, then as given, and the undated ones last.
    pub fn apply<'a>(
        &self,
        outcomes: impl IntoIterator<Item = &'a NamedOutcome>,
    ) -> Vec<&'a NamedOutcome> {
        let game_names = self.game_names();
        let mut counted = Vec::new();
        for named in outcomes {
            let outcome = &named.outcome;
            if self.admits(&game_names, &outcome.game, outcome.date) {
                counted.push(named);
            }
        }
        counted.sort_by_key(|named| (named.outcome.date.is_none(), named.outcome.date));
        counted
    }

    /// Whether `round` would pass, if it had a result.
    pub fn would_count(&self, round: &Round) -> bool {
        let game = Variant::from(round.setup()).known_as();
        self.admits(&self.game_names(), game, round.notes().date)
    }

    fn admits(&self, game_names: &[&str], game: &str, date: Option<Date>) -> bool {
        let has_game = self.game.is_none() || game_names.contains(&game);
        has_game && self.covers(date)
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
    /// Whether these are the rounds that a bot played under this name. They count for no person.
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
    pub fn of(rounds: &[&NamedOutcome]) -> Standings {
        let mut players = careers(rounds.iter().copied());
        // The second sort is stable, so players who are level stay in the order of their names.
        players.sort_by_cached_key(|player| (player.name.as_str().to_lowercase(), player.bot));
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

/// What `rounds` come to for each player, in the order in which they first played. Nobody has a
/// place yet.
pub(super) fn careers<'a>(rounds: impl Iterator<Item = &'a NamedOutcome>) -> Vec<Standing> {
    let mut careers = Vec::new();
    let mut indexes = HashMap::new();
    for named in rounds {
        for (seat_index, part) in named.lines().enumerate() {
            let index = *indexes
                .entry((part.name, part.line.is_bot()))
                .or_insert_with(|| {
                    careers.push(Career::new(part));
                    careers.len() - 1
                });
            careers[index].add(&named.outcome, seat_index, part.net);
        }
    }
    careers.into_iter().map(Career::finish).collect()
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
    /// A career with no rounds yet, for the player of this `part`.
    fn new(part: NamedLine) -> Career {
        let standing = Standing {
            place: 0,
            name: part.name.clone(),
            bot: part.line.is_bot(),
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

    /// Counts `outcome`, in which the player had the seat at `seat_index` and gained `net` chips.
    fn add(&mut self, outcome: &Outcome, seat_index: usize, net: Option<i64>) {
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
        standing.net += net.unwrap_or(0);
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
