//! Left Center Right: the dice pass your chips along, and the last to hold any wins.

mod board;
mod symbol;

pub use board::Board;
pub use symbol::Symbol;

use super::{GameInfo, GameRules, Holdings, Preset};
use crate::{
    Detail, Ending, Error, Face, Reason, Values,
    house_rule::{RuleValue, house_rules, one_of},
};

const MAX_POT: u32 = 1_000_000;

/// The most chips that one player can start with.
const MAX_START: u32 = 1000;

const USUAL_FACES: [Symbol; 6] = [
    Symbol::Dot,
    Symbol::Dot,
    Symbol::Dot,
    Symbol::Left,
    Symbol::Center,
    Symbol::Right,
];

house_rules! {
    /// The house rules of Left Center Right.
    Rules {
        /// Chips each.
        chips: u32 = 3, "chips", Values::range(1, 20);
        /// What 1 to 6 mean, before `wild` is applied; see [`Rules::symbol`].
        faces: [Symbol; 6] = USUAL_FACES, "faces", Values::Faces;
        /// How the last holder wins.
        finish: Finish = Finish::Last, "finish", Finish::VALUES;
        /// Chips already in the pot.
        pot: u32 = 0, "pot", Values::range(0, MAX_POT);
        /// Whether the first dot is a Wild.
        wild: bool = false, "wild", Values::Switch;
        /// What three Wilds do.
        three_wilds: ThreeWilds = ThreeWilds::Pot, "three-wilds", ThreeWilds::VALUES;
    }
}

one_of! {
    /// How the last holder wins.
    Finish {
        /// By being the last.
        Last = "last",
        /// By a roll, made as the last holder, that shows no L, C or R.
        Dots = "dots",
    }
}

one_of! {
    /// What three Wilds do.
    ThreeWilds {
        /// The roller takes the pot, and play goes on.
        Pot = "pot",
        /// The roller wins at once.
        Win = "win",
    }
}

impl Rules {
    /// What `face` means under these rules.
    ///
    /// ```
    /// # use dicecup_rules::{Face, lcr::{Rules, Symbol}};
    /// let mut rules = Rules::default();
    /// assert_eq!(rules.symbol(Face::ALL[0]), Symbol::Dot);
    /// rules.wild = true;
    /// assert_eq!(rules.symbol(Face::ALL[0]), Symbol::Wild);
    /// ```
    pub fn symbol(&self, face: Face) -> Symbol {
        if self.wild && self.first_dot() == Some(face.index()) {
            return Symbol::Wild;
        }
        self.faces[face.index()]
    }

    /// The index of the lowest face that is a dot.
    fn first_dot(&self) -> Option<usize> {
        self.faces.iter().position(|&symbol| symbol == Symbol::Dot)
    }
}

impl GameRules for Rules {
    const INFO: GameInfo = GameInfo {
        names: &["lcr", "lrc", "left-center-right", "left-right-center"],
        presets: &[Preset {
            names: &["lcr-wild", "lrc-wild", "left-center-right-wild", "wild"],
            is_shorthand: true,
            settings: &[("wild", "true")],
        }],
        players: 2..=40,
        rolls_for_first: false,
        holdings: Holdings::Chips,
        names_a_loser: false,
        suits_children: true,
    };
    type Board = Board;

    fn check_combination(&self) -> Result<(), Error> {
        if self.wild && self.first_dot().is_none() {
            let reason = Reason::NoDotForWild {
                wild: "wild",
                key: "faces",
                faces: self.faces.write(),
            };
            return Err(Error::setting("faces", reason));
        }
        Ok(())
    }

    fn even_start(&self) -> u32 {
        self.chips
    }

    fn check_start(&self, start: &[u32]) -> Result<(), Detail> {
        let holders = start.iter().filter(|&&chips| chips > 0).count();
        if holders == 0 {
            return Err(Detail::NobodyHoldsChips);
        }
        if holders == 1 && self.finish == Finish::Last {
            return Err(Detail::OneHoldsChips);
        }
        if start.iter().any(|&chips| chips > MAX_START) {
            return Err(Detail::TooManyChips { most: MAX_START });
        }
        Ok(())
    }

    fn starting_pot(&self, _start: &[u32]) -> u32 {
        self.pot
    }

    fn new_board(&self, _seat_count: usize) -> Board {
        Board::new(*self)
    }

    fn has_choices(&self) -> bool {
        self.wild
    }

    fn sign(&self, face: Face) -> Option<char> {
        Some(self.symbol(face).sign())
    }

    /// A pot stays only if it was not won.
    fn carry_over(&mut self, ending: Ending, pot: u32) {
        match ending {
            Ending::Nobody => self.pot = pot.min(MAX_POT),
            // Where the players agree on places, the pot goes back to those who staked it.
            Ending::Winner(_) | Ending::Level => self.pot = 0,
            // An abandoned round leaves the pot as it found it.
            Ending::Abandoned | Ending::Loser(_) => {}
        }
    }
}
