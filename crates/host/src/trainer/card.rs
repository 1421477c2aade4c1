//! A way to play Blitz that fits on a card, and how it fares against `best`.

use dicecup_odds::{Analyst, Crib};
use dicecup_rules::{Board, Dice, Ending, Move, Position, Setup, blitz::STEP};
use dicecup_table::fair::Seed;

use super::play_out;

/// The figures of a card. Its words must say just what `choose` does.
pub struct Card {
    /// When to bank, and the risk, by the dice left.
    pub crib: Crib,
    /// From this score on, a rival who would still be ahead is a threat.
    pub threat: Option<u32>,
    /// Its chance against `best`, between two who take turns to start.
    pub chance: f64,
    /// The 95% half-width of that.
    pub error: f64,
}

impl Card {
    /// Under a threat, the figures for banking are so many times higher.
    pub const BOLDER: u32 = 3;
    /// Points on offer are picked up with at least so many dice, or from so many points.
    pub const PICK_UP: (usize, u32) = (3, 600);

    /// The card for a setup of two players, in a game that has one.
    pub fn new(setup: &Setup, analyst: &Analyst) -> Option<Card> {
        let (rules, start) = (setup.rules(), setup.position());
        let threat = rules.target().map(|target| target * 9 / 10 / STEP * STEP);
        let mut card = Card {
            crib: Crib::of(&rules)?,
            threat,
            chance: 0.0,
            error: 0.0,
        };
        // With exact costs, a game's result is an even chance less what the card gave up, and luck drops out.
        let exact = analyst.exact_odds(start).is_ok();
        let play = |number: u32| {
            let (own, mut given_up) = (number as usize % 2, 0.0);
            let (_, end) = play_out(start, &Seed::numbered("card", number), |position| {
                if position.next().seat()?.index() != own {
                    return analyst.best(position);
                }
                let choice = card.choose(position)?;
                if exact {
                    given_up += analyst
                        .advise(position)
                        .choices
                        .iter()
                        .find(|rated| rated.step == choice)?
                        .cost;
                }
                Some(choice)
            });
            let won = matches!(end.ending(), Some(Ending::Winner(seat)) if seat.index() == own);
            if exact {
                0.5 - given_up
            } else {
                f64::from(won)
            }
        };
        let results: Vec<f64> = (0..if exact { 400 } else { 2000 }).map(play).collect();
        let (count, mean) = (
            results.len() as f64,
            results.iter().sum::<f64>() / results.len() as f64,
        );
        let variance = results
            .iter()
            .map(|result| (result - mean).powi(2))
            .sum::<f64>()
            / (count - 1.0);
        (card.chance, card.error) = (mean, 1.96 * (variance / count).sqrt());
        Some(card)
    }

    fn choose(&self, position: &Position) -> Option<Move> {
        let (Board::Blitz(board), seat) = (position.board(), position.next().seat()?) else {
            return None;
        };
        if let Some(offer) = board.offer() {
            let takes = offer.dice >= Card::PICK_UP.0 || offer.points >= Card::PICK_UP.1;
            return Some(if takes { Move::PickUp } else { Move::Fresh });
        }
        let (score, rival) = (
            position.holdings()[seat.index()],
            position.holdings()[1 - seat.index()],
        );
        let (keeps, choices) = (board.keeps(score), position.choices());
        let &(richest, points) = keeps.first()?;
        let in_hand = board.turn_points() + points;
        let ahead = score + in_hand > rival;
        let bolder = if !ahead && self.threat.is_some_and(|threat| rival >= threat) {
            Card::BOLDER
        } else {
            1
        };
        let enough = self.crib.bank_at[board.dice_left(richest) - 1]
            .is_some_and(|least| in_hand >= bolder * least);
        let banks = match board.turns_left(seat, 2) {
            Some(1) => ahead,
            _ => {
                enough
                    || position
                        .rules()
                        .target()
                        .is_some_and(|target| score + in_hand >= target)
            }
        };
        let merit = |&&(dice, points): &&(Dice, u32)| {
            (
                dice.len() == board.throw().len(),
                60 * points / dice.len() as u32,
                std::cmp::Reverse(dice.len()),
            )
        };
        let keep = keeps
            .iter()
            .filter(|&&(dice, _)| choices.contains(&Move::Keep(dice)))
            .max_by_key(merit);
        let bank = Some(Move::Bank(richest)).filter(|bank| choices.contains(bank));
        bank.filter(|_| banks)
            .or(keep.map(|&(dice, _)| Move::Keep(dice)))
            .or(choices.first().copied())
    }
}
