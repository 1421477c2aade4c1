//! A way to play Blitz that fits on a card, and how it fares against `best`.

use std::cmp::Reverse;

use dicecup_odds::{Analyst, Crib};
use dicecup_rules::{Board, Dice, Ending, Move, Position, Setup, blitz::STEP};
use dicecup_table::fair::Seed;

use super::play_out;
use crate::Z_95;

/// A card is for a game between two.
const SEATS: usize = 2;

/// The games that rate a card by what its choices cost, which needs exact odds.
const GAMES_BY_COST: u32 = 400;

/// The games that rate a card by its wins. Luck plays a part in those, so it takes more.
const GAMES_BY_WINS: u32 = 2000;

/// The figures on a card. The card's messages must say exactly what `Card::choose` does.
pub struct Card {
    /// When to bank, and the risk of throwing on, by the number of dice left.
    pub crib: Crib,
    /// From this score on, a rival who would still be ahead is a threat.
    pub threat: Option<u32>,
    /// The card's chance against `best`, when the two take turns to start.
    pub chance: f64,
    /// Half the width of the 95% interval of that chance.
    pub error: f64,
}

impl Card {
    /// Under a threat, the points needed for banking are multiplied by this.
    pub const THREAT_FACTOR: u32 = 3;

    /// An offer with at least this number of dice is picked up.
    pub const PICK_UP_DICE: usize = 3;

    /// So is an offer with at least these points.
    pub const PICK_UP_POINTS: u32 = 600;

    /// The card for a `setup` of two players, rated with an `analyst` for that setup. It is `None`
    /// in a game that has no card.
    pub fn new(setup: &Setup, analyst: &Analyst) -> Option<Card> {
        let rules = setup.rules();
        // A threat starts at nine tenths of the target, rounded down to a possible score.
        let threat = rules.target().map(|target| target * 9 / 10 / STEP * STEP);
        let mut card = Card {
            crib: Crib::of(&rules)?,
            threat,
            chance: 0.0,
            error: 0.0,
        };

        let start = setup.position();
        let results: Vec<f64> = if analyst.exact_odds(start).is_ok() {
            (0..GAMES_BY_COST)
                .map(|number| card.result_by_cost(start, number, analyst))
                .collect()
        } else {
            (0..GAMES_BY_WINS)
                .map(|number| card.result_by_win(start, number, analyst))
                .collect()
        };
        let games = results.len() as f64;
        let mean = results.iter().sum::<f64>() / games;
        let squared_deviations = results.iter().map(|result| (result - mean).powi(2));
        let variance = squared_deviations.sum::<f64>() / (games - 1.0);
        card.chance = mean;
        card.error = Z_95 * (variance / games).sqrt();
        Some(card)
    }

    /// An even chance, less what the card's choices cost in the game with this `number`. Its mean
    /// is the card's chance, and the luck of the dice drops out.
    fn result_by_cost(&self, start: &Position, number: u32, analyst: &Analyst) -> f64 {
        let mut total_cost = 0.0;
        play_against_best(start, number, analyst, |position| {
            let choice = self.choose(position)?;
            let advice = analyst.advise(position);
            let rated = advice.choices.iter().find(|rated| rated.step == choice)?;
            total_cost += rated.cost;
            Some(choice)
        });
        0.5 - total_cost
    }

    /// 1 if the card wins the game with this `number`, and otherwise 0.
    fn result_by_win(&self, start: &Position, number: u32, analyst: &Analyst) -> f64 {
        let won = play_against_best(start, number, analyst, |position| self.choose(position));
        f64::from(won)
    }

    /// What somebody who follows the card chooses at `position`.
    fn choose(&self, position: &Position) -> Option<Move> {
        let Board::Blitz(board) = position.board() else {
            return None;
        };
        let seat = position.next().seat()?;
        if let Some(offer) = board.offer() {
            if offer.dice >= Card::PICK_UP_DICE || offer.points >= Card::PICK_UP_POINTS {
                return Some(Move::PickUp);
            }
            return Some(Move::Fresh);
        }

        let score = position.holdings()[seat.index()];
        let rival_score = position.holdings()[1 - seat.index()];
        let keeps = board.keeps(score);
        let choices = position.choices();
        let &(richest_keep, richest_points) = keeps.first()?;
        let in_hand = board.turn_points() + richest_points;
        let would_lead = score + in_hand > rival_score;

        let wants_to_bank = if board.turns_left(seat, SEATS) == Some(1) {
            // On the last turn, only the lead counts.
            would_lead
        } else {
            let is_threat = !would_lead && self.threat.is_some_and(|threat| rival_score >= threat);
            let boldness = if is_threat { Card::THREAT_FACTOR } else { 1 };
            let bank_at = self.crib.bank_at[board.dice_left(richest_keep) - 1];
            let target = position.rules().target();
            bank_at.is_some_and(|least| in_hand >= boldness * least)
                || target.is_some_and(|target| score + in_hand >= target)
        };
        let bank = Move::Bank(richest_keep);
        if wants_to_bank && choices.contains(&bank) {
            return Some(bank);
        }

        let best_keep = keeps
            .iter()
            .filter(|&&(dice, _)| choices.contains(&Move::Keep(dice)))
            .max_by_key(|&&(dice, points)| KeepMerit::new(dice, points, board.throw()));
        match best_keep {
            Some(&(dice, _)) => Some(Move::Keep(dice)),
            None => choices.first().copied(),
        }
    }
}

/// How the card ranks the dice that it could keep. An earlier field outweighs the later ones.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct KeepMerit {
    uses_every_die: bool,
    /// The points for each die, in sixtieths, so that any number of dice divides them exactly.
    points_per_die: u32,
    fewest_dice: Reverse<usize>,
}

impl KeepMerit {
    /// The merit of keeping `dice`, which score `points`, out of `throw`.
    fn new(dice: Dice, points: u32, throw: Dice) -> KeepMerit {
        KeepMerit {
            uses_every_die: dice.len() == throw.len(),
            points_per_die: 60 * points / dice.len() as u32,
            fewest_dice: Reverse(dice.len()),
        }
    }
}

/// Plays the game with this `number` from `start`, between `choose` and `best`, who change seats
/// from game to game. It tells whether `choose` won.
fn play_against_best(
    start: &Position,
    number: u32,
    analyst: &Analyst,
    mut choose: impl FnMut(&Position) -> Option<Move>,
) -> bool {
    let own_index = number as usize % SEATS;
    let playout = play_out(start, &Seed::numbered("card", number), |position| {
        if position.next().seat()?.index() == own_index {
            choose(position)
        } else {
            analyst.best(position)
        }
    });
    matches!(playout.end.ending(), Some(Ending::Winner(seat)) if seat.index() == own_index)
}
