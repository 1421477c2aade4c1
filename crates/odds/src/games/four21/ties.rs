//! How a bout can end once its figures are made, and a tie is being broken.

use dicecup_rules::{Dice, four21::Board};

use crate::common::playoff::winners;

/// Who ends a bout with the best figure and who with the worst, as indexes of seats.
pub(super) struct Settlement {
    pub(super) best: usize,
    pub(super) worst: usize,
    pub(super) chance: f64,
}

/// Each way that the tie-break on `board` can end the bout; `None` if there is no tie-break.
pub(super) fn settlements(board: &Board) -> Option<Vec<Settlement>> {
    let playoff = board.playoff()?;
    let (_, worst_figure) = board.extremes()?;
    let sign = if board.best().is_some() { -1 } else { 1 };
    let scores: Vec<(i32, u32)> = Dice::throws(3)
        .into_iter()
        .map(|(throw, ways)| (sign * board.rules().strength(throw), ways))
        .collect();

    let mut settlements = Vec::new();
    for (winner, chance) in winners(playoff, &scores) {
        if let Some(best) = board.best() {
            settlements.push(Settlement {
                best: best.index(),
                worst: winner.index(),
                chance,
            });
            continue;
        }
        // A tie for the worst comes next, and favours nobody.
        let best = winner.index();
        let level: Vec<usize> = (0..board.figures().len())
            .filter(|&seat| seat != best && board.figures()[seat] == Some(worst_figure))
            .collect();
        settlements.extend(level.iter().map(|&worst| Settlement {
            best,
            worst,
            chance: chance / level.len() as f64,
        }));
    }
    Some(settlements)
}
