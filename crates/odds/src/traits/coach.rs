//! What every game with choices provides.

use dicecup_rules::{Move, Next, Position, Seat};

use crate::{
    Unsolved,
    api::odds::{add_scaled, settled},
    estimators::first,
    estimators::playout::Playout,
};

/// The tables of a game with choices. It is asked only about positions of its own rules and seats, in which the roll
/// for first is over and the round is not.
pub(crate) trait Coach: Send + Sync {
    /// The bound on the error of what it says about `position`, or else why that is only an estimate.
    fn error(&self, position: &Position) -> Result<f64, Unsolved>;

    /// The chance of each outcome: one for each seat, and then one for nobody.
    fn outcomes(&self, position: &Position) -> Vec<f64>;

    /// Every choice of `seat`, with its chance of a good end; or for a lone player, minus the turns still to start, or
    /// the mean final score.
    fn rate(&self, position: &Position, seat: Seat) -> Vec<(Move, f64)>;

    /// The choice of the `best` bot.
    fn best(&self, position: &Position, seat: Seat) -> Option<Move> {
        top(self.rate(position, seat)).map(|(choice, _)| choice)
    }

    /// Another coach for bots to play by, where this one is too slow for many games.
    fn bot(&self) -> Option<&dyn Coach> {
        None
    }

    /// Makes one move of a rollout, and counts no luck.
    fn step(&self, game: &mut Playout) {
        game.work += 100.0;
        if let Next::Roll { .. } = game.position.next() {
            _ = game.roll()
        } else {
            self.choose(game)
        }
    }

    /// Makes the choice that is due in a rollout.
    fn choose(&self, game: &mut Playout) {
        let best = game
            .position
            .next()
            .seat()
            .and_then(|seat| self.best(&game.position, seat));
        game.work += 1500.0;
        game.play(best.unwrap_or(Move::Abandon));
    }

    /// Plays one or more moves of a rollout, and counts their luck; `None` if it has no rollouts.
    fn play_on(&self, _game: &mut Playout) -> Option<()> {
        None
    }

    /// How far from a rollout's cost its own may stand, in errors of that rollout.
    fn leeway(&self) -> f64 {
        1.0
    }

    /// What it could not afford to solve.
    fn lacks(&self) -> Option<Unsolved> {
        None
    }

    /// Where three are solved: the most that a player gains by playing one turn otherwise.
    fn gain_by_deviating(&self) -> Option<f64> {
        None
    }

    /// The work of one move of a simulated game, on average.
    fn move_work(&self, seats: usize) -> f64;

    /// How many simulated games its estimates are about as good as.
    fn trust(&self) -> f64 {
        1000.0
    }

    /// Whether a review should show its estimates, where they are not exact, rather than simulate each position.
    fn guides_reviews(&self) -> bool {
        true
    }

    /// The mean number of turns yet to start, if it knows.
    fn mean_turns(&self, _position: &Position) -> Option<f64> {
        None
    }

    /// For a lone player with a fixed number of turns: the mean final score.
    fn mean_score(&self, _position: &Position) -> Option<f64> {
        None
    }

    /// The numbers from which it can be made again without solving, if that took more than a moment.
    fn save(&self) -> Option<Vec<f64>> {
        None
    }
}

/// What a coach makes of any position of its game.
pub(crate) fn outcomes(coach: &dyn Coach, position: &Position) -> Vec<f64> {
    settled(position).unwrap_or_else(|| {
        let mut outcomes = vec![0.0; position.holdings().len() + 1];
        for (beginning, chance) in first::beginnings(position) {
            add_scaled(&mut outcomes, chance, &coach.outcomes(&beginning));
        }
        outcomes
    })
}

/// The legal choices, with takes clockwise from the mover. The rules list them from seat 1, and whatever picks the
/// first of equals from that list would rob the low seats most.
pub(crate) fn choices_clockwise(position: &Position) -> Vec<Move> {
    let (mut choices, mover) = (position.choices(), position.next().seat());
    let before_mover = choices
        .iter()
        .filter(|choice| matches!(choice, Move::Take(from) if Some(*from) < mover))
        .count();
    choices.rotate_left(before_mover);
    choices
}

/// The first of the highest rated.
pub(crate) fn top<T>(rated: impl IntoIterator<Item = (T, f64)>) -> Option<(T, f64)> {
    rated
        .into_iter()
        .reduce(|best, next| if next.1 > best.1 { next } else { best })
}

/// Outcomes in which `seat` has `chance`, and the other seats share the rest by their `weights`.
pub(crate) fn share_out(mut weights: Vec<f64>, seat: usize, chance: f64) -> Vec<f64> {
    weights[seat] = 0.0;
    let total = weights.iter().sum::<f64>().max(f64::MIN_POSITIVE);
    weights
        .iter_mut()
        .for_each(|weight| *weight = *weight / total * (1.0 - chance));
    weights[seat] = chance;
    weights.push(0.0);
    weights
}
