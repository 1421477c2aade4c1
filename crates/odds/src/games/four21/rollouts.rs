//! Playing 421 in a rollout, and counting its luck.

use dicecup_rules::{Move, Next};

use super::{
    adviser::{Bout, Four21Adviser},
    throws::SolvedThrows,
};
use crate::{
    common::math::add_scaled,
    traits::playout::{Playout, Rollouts},
};

/// The work of solving one player's throws.
const SOLVING_WORK: f64 = 3000.0;

/// The work of a throw or a choice, once the throws are solved.
const MOVE_WORK: f64 = 200.0;

impl Rollouts for Four21Adviser {
    fn play_on(&self, game: &mut Playout) {
        let Some(bout) = Bout::of(&game.position) else {
            return game.give_up();
        };
        let is_tie_break = bout.board.tie_for().is_some();
        let is_loading = game.position.pot() > 0;
        let has_begun = bout.board.figures().iter().any(Option::is_some);

        if is_tie_break || (is_loading && has_begun) {
            game.move_without_luck(self);
        } else if is_loading {
            self.play_loading_bout(game);
        } else {
            let mover = bout.mover;
            let exposure = self.crowd(&bout).exposure(mover);
            let throws = self.mover_throws(&bout);
            game.work += SOLVING_WORK;
            match self.play_throws(&throws, game) {
                // Values are of not losing, and outcomes are of losing.
                Some(luck) => game.credit(mover, -luck, &exposure),
                None => game.give_up(),
            }
        }
    }
}

impl Four21Adviser {
    /// Plays a whole bout of loading. Whatever the stake, any seat is as likely to take it as any
    /// other, so the luck is in who did.
    fn play_loading_bout(&self, game: &mut Playout) {
        let before = game.position.holdings().to_vec();
        let pot_before = game.position.pot();
        while game.position.pot() == pot_before {
            game.move_without_luck(self);
        }

        let seats = before.len();
        let pot = game.position.pot();
        let stake = pot_before - pot;
        let risk = |held: u32| self.loading_risk(held, pot, seats);
        let spared_risks: Vec<f64> = before.iter().map(|&held| risk(held)).collect();
        let spared_total: f64 = spared_risks.iter().sum();

        // If `taker` takes the stake, the outcomes are the risks with theirs raised, scaled to add
        // up to one. The luck is those outcomes for the real taker, less their mean over all
        // takers.
        for taker in 0..seats {
            let has_taken = game.position.holdings()[taker] > before[taker];
            let surprise = f64::from(has_taken) - 1.0 / seats as f64;
            let raised_risk = risk(before[taker] + stake);
            let weight = surprise / (spared_total + raised_risk - spared_risks[taker]);
            add_scaled(&mut game.luck, weight, &spared_risks);
            game.luck[taker] += weight * (raised_risk - spared_risks[taker]);
        }
    }

    /// Plays the rest of the mover's `throws`, and returns what the dice added to their value.
    fn play_throws(&self, throws: &SolvedThrows, game: &mut Playout) -> Option<f64> {
        let figures = &self.duel.figures;
        let mut luck = 0.0;
        loop {
            game.work += MOVE_WORK;
            let board = Bout::of(&game.position)?.board;

            if let Next::Choice { .. } = game.position.next() {
                let best = figures.best_choice(throws, board, &game.position)?;
                game.play(best);
                if best == Move::Stop {
                    return Some(luck);
                }
            } else {
                let held = board.hand();
                let thrown = board.thrown();
                let is_last_throw = thrown + 1 == board.allowed();
                let figure = held.and(game.roll()).falling();
                luck += figures.luck(throws, thrown, held, figure);
                if is_last_throw {
                    return Some(luck);
                }
            }
        }
    }
}
