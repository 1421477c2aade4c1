//! Best play in 421.

mod casual;
mod crowd;
mod duel;
mod figures;

use crowd::Crowd;
use dicecup_rules::{Board, Bot, Dice, Move, Next, Position, Seat, four21};
use duel::Duel;
use figures::Go;

use crate::{
    Budget, Unsolved,
    api::odds::{add_scaled, after, settled},
    estimators::playout::Playout,
    traits::coach::{Coach, share_out, top},
    traits::solver::Solver,
};

pub(crate) struct Four21(pub(crate) four21::Rules);

impl Solver for Four21 {
    fn models(&self) -> &'static [&'static str] {
        &[
            "tokens",
            "top-value",
            "order",
            "lead",
            "throws",
            "nenette",
            "ladder",
            "tie-stake",
        ]
    }

    fn coach(&self, _: &Position, _: &Budget) -> Result<Box<dyn Coach>, Unsolved> {
        Ok(Box::new(Bouts::new(&self.0)))
    }

    fn casual(&self, _: Bot, position: &Position, _: Seat) -> Option<Move> {
        let Board::Four21(board) = position.board() else {
            return None;
        };
        casual::choose(board, &position.choices())
    }
}

struct Bouts {
    duel: Duel,
    crowd: Crowd,
}

/// The mover's one rival, where only two are left in the round.
fn rival(position: &Position, mover: usize) -> Option<usize> {
    let tokens = position.holdings();
    let mut rivals =
        (0..tokens.len()).filter(|&seat| seat != mover && (tokens[seat] > 0 || position.pot() > 0));
    rivals.next().filter(|_| rivals.next().is_none())
}

impl Bouts {
    fn new(rules: &four21::Rules) -> Bouts {
        let duel = Duel::new(rules);
        Bouts {
            crowd: Crowd::new(&duel, rules),
            duel,
        }
    }

    /// The rest of the mover's throws.
    fn go(&self, board: &four21::Board, position: &Position, mover: usize) -> Go {
        let Some(rival) = rival(position, mover) else {
            return self
                .crowd
                .go(&self.duel, board, position, mover, board.thrown());
        };
        let [mine, theirs] = [mover, rival].map(|seat| position.holdings()[seat] as usize);
        match board.figures()[rival].map(|figure| self.duel.figures.number(figure)) {
            Some(figure) => self
                .duel
                .follow(mine, theirs, figure, board.thrown(), board.allowed()),
            None => self.duel.lead(mine, theirs, board.thrown()),
        }
    }

    /// The mover's chance of not losing, where one rival is left.
    fn duel_chance(
        &self,
        board: &four21::Board,
        position: &Position,
        mover: usize,
        rival: usize,
    ) -> f64 {
        if board.contest().is_none() {
            return self
                .duel
                .figures
                .worth(&self.go(board, position, mover), board, position);
        }
        if mover == board.leader().index() {
            let [mine, theirs] = [mover, rival].map(|seat| position.holdings()[seat] as usize);
            let after = |won| self.duel.after(mine, theirs, won, board.stake() as usize);
            return after(true).midpoint(after(false));
        }
        // The leader has made a throw of the tie-break, and the rules know what beats it.
        let mut outcomes = vec![0.0; position.holdings().len()];
        for (throw, ways) in Dice::throws(3) {
            let next = after(position, Move::Roll(throw));
            add_scaled(
                &mut outcomes,
                f64::from(ways) / 216.0,
                &settled(&next).unwrap_or_else(|| self.outcomes(&next)),
            );
        }
        1.0 - outcomes[mover]
    }

    /// The risk of holding so many tokens, with a fair share of the pot still to come.
    fn risk(&self, held: u32, pot: u32, seats: usize) -> f64 {
        let (held, part) = (
            held as usize + pot as usize / seats,
            (pot as usize % seats) as f64 / seats as f64,
        );
        self.duel.risk(held) * (1.0 - part) + self.duel.risk(held + 1) * part
    }

    /// Plays a whole bout of loading. Whatever the stake, any seat is as likely to take it as any other.
    fn load(&self, game: &mut Playout) {
        let (before, pot) = (game.position.holdings().to_vec(), game.position.pot());
        while game.position.pot() == pot {
            self.step(game);
        }
        let (seats, left) = (before.len(), game.position.pot());
        let [spared, taking] = [0, pot - left].map(|more| {
            before
                .iter()
                .map(move |held| self.risk(held + more, left, seats))
        });
        let (spared, taking): (Vec<f64>, Vec<f64>) = (spared.collect(), taking.collect());
        let all: f64 = spared.iter().sum();
        for taker in 0..seats {
            let surprise =
                f64::from(game.position.holdings()[taker] > before[taker]) - 1.0 / seats as f64;
            let weight = surprise / (all + taking[taker] - spared[taker]);
            add_scaled(&mut game.luck, weight, &spared);
            game.luck[taker] += weight * (taking[taker] - spared[taker]);
        }
    }

    /// Plays the rest of the mover's throws, by one solution of them.
    fn throw(&self, go: &Go, mover: usize, weights: &[f64], game: &mut Playout) -> Option<()> {
        let (figures, mut luck) = (&self.duel.figures, 0.0);
        loop {
            let Board::Four21(board) = game.position.board() else {
                return None;
            };
            let stands = if let Next::Choice { .. } = game.position.next() {
                let (choice, _) = top(figures.rate(go, board, &game.position))?;
                game.play(choice);
                choice == Move::Stop
            } else {
                let (held, thrown, is_last) = (
                    board.hand(),
                    board.thrown(),
                    board.thrown() + 1 == board.allowed(),
                );
                luck += figures.luck(go, thrown, held, held.and(game.roll()).falling());
                is_last
            };
            game.work += 200.0;
            if stands {
                // Worths are of not losing, and outcomes of losing.
                game.credit(mover, -luck, weights);
                return Some(());
            }
        }
    }

    /// Each seat's risk among three or more. They add up to about one.
    fn risks(&self, board: &four21::Board, position: &Position, mover: usize) -> Vec<f64> {
        let (tokens, pot) = (position.holdings(), position.pot());
        let risk = |seat: usize| match board.figures()[seat] {
            _ if pot > 0 => self.risk(tokens[seat], pot, tokens.len()),
            _ if tokens[seat] == 0 => 0.0,
            Some(figure) => {
                let stand =
                    self.crowd
                        .stand(&self.duel, board, position, seat, board.allowed() - 1);
                1.0 - stand[self.duel.figures.number(figure)]
            }
            None if seat == mover => {
                1.0 - self
                    .duel
                    .figures
                    .worth(&self.go(board, position, mover), board, position)
            }
            None => 1.0 - self.crowd.go(&self.duel, board, position, seat, 0).worth(),
        };
        (0..tokens.len()).map(|seat| risk(seat).max(0.0)).collect()
    }
}

impl Coach for Bouts {
    fn error(&self, position: &Position) -> Result<f64, Unsolved> {
        let rival = position
            .next()
            .seat()
            .and_then(|mover| rival(position, mover.index()));
        rival.map(|_| self.duel.error).ok_or(Unsolved::NoMethod)
    }

    fn play_on(&self, game: &mut Playout) -> Option<()> {
        let (Board::Four21(board), mover) =
            (game.position.board(), game.position.next().seat()?.index())
        else {
            return None;
        };
        let (loading, begun) = (
            game.position.pot() > 0,
            board.figures().iter().any(Option::is_some),
        );
        match (loading, board.contest()) {
            (false, None) => {
                game.work += 3000.0;
                let exposure = self
                    .crowd
                    .exposure(&self.duel, board, &game.position, mover);
                self.throw(
                    &self.go(board, &game.position, mover),
                    mover,
                    &exposure,
                    game,
                )?;
            }
            (true, None) if !begun => self.load(game),
            _ => self.step(game),
        }
        Some(())
    }

    /// Its view of a crowd is rough.
    fn leeway(&self) -> f64 {
        0.25
    }

    fn move_work(&self, seats: usize) -> f64 {
        900.0 + 30.0 * seats as f64
    }

    fn outcomes(&self, position: &Position) -> Vec<f64> {
        let (Board::Four21(board), Some(mover)) = (position.board(), position.next().seat()) else {
            return Vec::new();
        };
        let mover = mover.index();
        if let Some(rival) = rival(position, mover) {
            let weights = (0..position.holdings().len())
                .map(|seat| f64::from(seat == rival))
                .collect();
            return share_out(
                weights,
                mover,
                1.0 - self.duel_chance(board, position, mover, rival),
            );
        }
        let risks = self.risks(board, position, mover);
        let chance = risks[mover] / risks.iter().sum::<f64>();
        share_out(risks, mover, chance)
    }

    fn rate(&self, position: &Position, seat: Seat) -> Vec<(Move, f64)> {
        let Board::Four21(board) = position.board() else {
            return Vec::new();
        };
        self.duel
            .figures
            .rate(&self.go(board, position, seat.index()), board, position)
    }
}
