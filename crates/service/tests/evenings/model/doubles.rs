//! Games that a book has twice. The API says which those are, and the model that they look alike
//! and count once.

use super::book::{Book, Outcome};
use crate::shown::{BookResult, Shown};

impl Book {
    pub fn follow_doubles(&mut self, shown: &Shown) {
        for given in &shown.book.results {
            if let Some(result) = self.results.get_mut(&given.id) {
                result.is_double = given.double_of.is_some();
            }
            if let Some(original) = &given.double_of {
                self.note_twins(&given.id, original);
            }
        }

        // Twins share what is done to either of them, in more ways than the model has.
        let mut twins = self.results.values().filter(|result| result.has_had_twin);
        let is_corrected = twins.any(|result| result.is_corrected);
        self.tangle_if(is_corrected);
        for given in &shown.book.results {
            let result = self.results.get_mut(&given.id);
            if let Some(twin) = result.filter(|result| result.has_had_twin) {
                twin.is_taken_out = given.taken_out;
                if is_corrected {
                    twin.take_figures(given);
                }
            }
        }
    }

    fn note_twins(&mut self, double: &str, original: &str) {
        let [one, other] = [double, original].map(|id| &self.results[id]);
        assert!(
            !(one.is_played && other.is_played),
            "two rounds that were played count as one"
        );
        let may_differ = one.is_corrected || other.is_corrected || self.is_tangled;
        assert!(
            may_differ || self.look_alike(one, other),
            "two different games count as one"
        );
        let shares_debts = !one.is_past && !other.is_past;
        self.tangle_if(shares_debts);
        for id in [double, original] {
            self.results.get_mut(id).unwrap().has_had_twin = true;
        }
    }
}

impl Outcome {
    fn take_figures(&mut self, given: &BookResult) {
        self.date = given.date.clone();
        for (line, given) in self.lines.iter_mut().zip(&given.players) {
            line.is_bot = given.bot.is_some();
            line.place = given.place.unwrap_or(0);
            line.score = given.score;
            line.chips = given.net.unwrap_or(0);
        }
    }
}
