//! Budgets count the moves of simulated games. These tests count the turns that are solved on the
//! way, which must not come to more than the budget again.

use std::cell::Cell;

use dicecup_rules::Setup;

use crate::{Analyst, Budget, Trial, simulate};

thread_local! {
    /// The work of all the turns that this thread has solved.
    static SOLVED: Cell<f64> = const { Cell::new(0.0) };
}

pub(super) fn count_solved_turn(work: f64) {
    SOLVED.set(SOLVED.get() + work);
}

/// The work of the turns that `task` solves on this thread.
fn work_of_turns<T>(task: impl FnOnce() -> T) -> f64 {
    let before = SOLVED.get();
    task();
    SOLVED.get() - before
}

#[test]
fn a_rollout_under_a_penalty_solves_few_turns() {
    for players in ["2", "4"] {
        let settings = [
            ("players", players),
            ("three-blitzes", "1000"),
            ("piggyback", "on"),
        ];
        let setup = Setup::new("farkle", settings).unwrap();
        let budget = Budget::brief();
        let analyst = Analyst::for_setup(&setup, budget);
        let share = work_of_turns(|| analyst.odds(setup.position())) / budget.rollout;
        assert!(0.0 < share && share < 0.5, "{players} players: {share}");
    }
}

#[test]
fn more_games_of_a_lone_player_solve_hardly_any_more_turns() {
    const GAMES: u64 = 2000;
    /// About the work of a game of two.
    const WORK_PER_GAME: f64 = 20_000.0;

    for game in ["ten-turns", "farkle", "blitz"] {
        let setup = Setup::new(game, [("players", "1")]).unwrap();
        let analyst = Analyst::for_setup(&setup, Budget::quick());
        let play = |seed| {
            let trial = Trial {
                games: Some(GAMES),
                seed,
                ..Trial::default()
            };
            simulate(setup.position(), &trial, Some(&analyst), Budget::quick())
        };
        assert!(work_of_turns(|| play(1)) > 0.0, "{game}");
        let per_game = work_of_turns(|| play(2)) / GAMES as f64;
        assert!(per_game < WORK_PER_GAME / 4.0, "{game}: {per_game}");
    }
}
