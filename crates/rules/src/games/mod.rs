//! The list of games, and the three enums that stand for any of them.

pub mod blitz;
pub mod four21;
pub mod lcr;
pub mod neighbor;

mod game;
mod preset;
mod rules;
mod traits;

pub(crate) use game::find_variant;
pub(crate) use preset::Preset;
use traits::{GameInfo, GameRules, Holdings};
pub(crate) use traits::{Gameplay, Merit, Objection};

use crate::{Detail, Ending, Error, Face, HouseRule, house_rule::HouseRuleSet, phrase::Facts};

/// Declares [`Game`], [`Rules`] and [`Board`] with a variant for each `Variant in module`, and the
/// methods that only pass a call on to that module's own `Rules` or `Board`.
macro_rules! games {
    ($($(#[$doc:meta])* $game:ident in $module:ident,)*) => {
        /// One of the games. It displays as its name in game files, and parses from that or an
        /// alias.
        ///
        /// ```
        /// # use dicecup_rules::Game;
        /// let game: Game = "Help Your Neighbour".parse()?;
        /// assert_eq!(game.name(), "neighbor");
        /// assert_eq!(game.players(), 2..=6);
        /// # Ok::<(), dicecup_rules::Error>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Game {
            $($(#[$doc])* $game,)*
        }

        /// A game with a value for each of its house rules. It parses from the name of a game or a
        /// preset.
        ///
        /// ```
        /// # use dicecup_rules::Rules;
        /// let rules: Rules = "farkle".parse()?;
        /// assert_eq!(rules.get("dice").as_deref(), Some("6"));
        /// assert!(matches!(rules, Rules::Blitz(blitz) if blitz.final_round));
        /// # Ok::<(), dicecup_rules::Error>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Rules {
            $($(#[$doc])* $game($module::Rules),)*
        }

        /// The part of a [`Position`](crate::Position) that is particular to its game.
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Board {
            $($(#[$doc])* $game($module::Board),)*
        }

        impl Game {
            /// Every game.
            pub const ALL: &[Game] = &[$(Game::$game),*];

            /// Its house rules.
            pub fn house_rules(self) -> &'static [HouseRule] {
                match self { $(Game::$game => $module::Rules::ALL,)* }
            }

            /// Its rules with every default.
            pub fn rules(self) -> Rules {
                match self { $(Game::$game => Rules::$game(Default::default()),)* }
            }

            fn info(self) -> GameInfo {
                match self { $(Game::$game => $module::Rules::INFO,)* }
            }
        }

        impl Rules {
            /// The game that these are the rules of.
            pub fn game(&self) -> Game {
                match self { $(Rules::$game(_) => Game::$game,)* }
            }

            /// The value of the house rule `key` in its written form, if the game has that key.
            pub fn get(&self, key: &str) -> Option<String> {
                match self { $(Rules::$game(rules) => rules.get(key),)* }
            }

            /// Whether the players have choices to make, rather than only dice to throw.
            pub fn has_choices(&self) -> bool {
                match self { $(Rules::$game(rules) => rules.has_choices(),)* }
            }

            /// The sign on `face`, such as `L`, where the game has one in place of pips.
            pub fn sign(&self, face: Face) -> Option<char> {
                match self { $(Rules::$game(rules) => rules.sign(face),)* }
            }

            /// The holding that the players race to, where there is one.
            pub fn target(&self) -> Option<u32> {
                match self { $(Rules::$game(rules) => rules.target(),)* }
            }

            /// What "How to play" states beside the house rules' own values.
            #[doc(hidden)]
            pub fn facts(&self) -> Facts {
                match self { $(Rules::$game(rules) => rules.facts(),)* }
            }

            /// Sets `rule`, which is one of this game's, from its typed `text`.
            pub(crate) fn set_rule(&mut self, rule: &HouseRule, text: &str) -> Result<(), Error> {
                match self { $(Rules::$game(rules) => rules.set(rule, text),)* }
            }

            /// Refuses a value that its house rule does not take, and rules that clash.
            pub(crate) fn check(&self) -> Result<(), Error> {
                match self { $(Rules::$game(rules) => rules.check_values()?,)* }
                match self { $(Rules::$game(rules) => rules.check_combination(),)* }
            }

            pub(crate) fn even_start(&self) -> u32 {
                match self { $(Rules::$game(rules) => rules.even_start(),)* }
            }

            pub(crate) fn check_start(&self, start: &[u32]) -> Result<(), Detail> {
                match self { $(Rules::$game(rules) => rules.check_start(start),)* }
            }

            pub(crate) fn starting_pot(&self, start: &[u32]) -> u32 {
                match self { $(Rules::$game(rules) => rules.starting_pot(start),)* }
            }

            pub(crate) fn new_board(&self, seat_count: usize) -> Board {
                match self { $(Rules::$game(rules) => Board::$game(rules.new_board(seat_count)),)* }
            }

            pub(crate) fn carry_over(&mut self, ending: Ending, pot: u32) {
                match self { $(Rules::$game(rules) => rules.carry_over(ending, pot),)* }
            }
        }

        impl Board {
            pub(crate) fn rules(&self) -> Rules {
                match self { $(Board::$game(board) => Rules::$game(*board.rules()),)* }
            }

            pub(crate) fn gameplay(&self) -> &dyn Gameplay {
                match self { $(Board::$game(board) => board,)* }
            }

            pub(crate) fn gameplay_mut(&mut self) -> &mut dyn Gameplay {
                match self { $(Board::$game(board) => board,)* }
            }
        }
    };
}

games! {
    /// Left Center Right, and LCR Wild.
    Lcr in lcr,
    /// Help Your Neighbor.
    Neighbor in neighbor,
    /// Blitz, and the Farkle family.
    Blitz in blitz,
    /// The French game 421.
    Four21 in four21,
}
