//! Rounds of which only the end is known: each player's total, their place, or both.

use dicecup_rules::{Date, Error, First, Move, Name, Round, Seat, Setup, Variant};

/// How a round ended.
pub(super) struct End {
    pub players: Vec<Name>,
    /// Each player's final score, in a game for points.
    pub scores: Option<Vec<i64>>,
    /// Each player's place. Without these, the highest score is first.
    pub places: Option<Vec<usize>>,
}

impl End {
    /// A round of `variant` on this `date` that ends so, and has no turns.
    pub fn round(&self, mut variant: Variant, date: Option<Date>) -> Result<Round, Error> {
        if variant.rules.game().is_for_points() {
            // Nobody knows by which rules these totals came about, so any numbers will do.
            variant.rules.set("referee", "false")?;
        }
        let first = First::Seat(Seat::from_index(0));
        let setup = Setup::from_scores(variant, self.players.clone(), Some(first), None)?;
        let mut round = Round::new(setup);
        round.notes_mut().date = date;

        if let Some(scores) = &self.scores {
            let mut by_scores = round.clone();
            by_scores.play(by_scores.read_move(&as_move("result", scores))?)?;
            if self.places.is_none() || self.places == by_scores.places() {
                return Ok(by_scores);
            }
            for (index, &score) in scores.iter().enumerate() {
                if score != 0 {
                    // The rules have just taken this score as a total, so it is small enough.
                    round.play(Move::Adjust(Seat::from_index(index), score as i32))?;
                }
            }
        }
        let places = self.places.as_deref().unwrap_or_default();
        round.play(round.read_move(&as_move("places", places))?)?;
        Ok(round)
    }
}

/// The text of a move that is a `verb` with `numbers`. The rules check those as they read them.
fn as_move(verb: &str, numbers: &[impl ToString]) -> String {
    let numbers: Vec<String> = numbers.iter().map(ToString::to_string).collect();
    format!("{verb} {}", numbers.join(", "))
}
