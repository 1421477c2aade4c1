//! The list of games, and what each must provide.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use crate::{
    Detail, Dice, Ending, Error, Event, Face, First, HouseRule, Move, Reason, Seat, Variant,
    common_state::CommonState,
    house_rule::HouseRuleSet,
    parse,
    phrase::{Facts, Moment},
    settings,
};

pub mod blitz;
pub mod four21;
pub mod lcr;
pub mod neighbor;

/// The fixed facts of a game.
pub(crate) struct GameInfo {
    /// The written name, then its aliases.
    names: &'static [&'static str],
    presets: &'static [Preset],
    players: RangeInclusive<usize>,
    pub(crate) rolls_for_first: bool,
    holdings: Holdings,
    names_a_loser: bool,
    suits_children: bool,
}

/// What a game's players hold.
#[derive(PartialEq)]
enum Holdings {
    /// Their own stake, so that a round has a net gain for each.
    Chips,
    /// Counters that belong to the game.
    Tokens,
    /// A score. There is no pot.
    Points,
}

/// A game with some house rules set, under a name of its own.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Preset {
    names: &'static [&'static str],
    /// Whether the first release had it.
    pub(crate) first_release: bool,
    /// Each `key=value`, parted by spaces.
    settings: &'static str,
}

impl Preset {
    pub(crate) fn name(&self) -> &'static str {
        self.names[0]
    }

    fn settings(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.settings
            .split(' ')
            .filter_map(|setting| setting.split_once('='))
    }

    /// `rules` with the house rules of this preset laid over them.
    pub(crate) fn laid_over(&self, mut rules: Rules) -> Rules {
        for (key, text) in self.settings() {
            rules
                .try_set(key, text)
                .expect("a preset gives its own game's house rules values that they take");
        }
        rules
    }
}

/// How a game is set up.
pub(crate) trait GameRules: HouseRuleSet {
    const INFO: GameInfo;
    type Board: Gameplay;

    /// Refuses house rules that do not go together.
    fn check(&self) -> Result<(), Error> {
        Ok(())
    }

    /// What each player holds at the start.
    fn even_start(&self) -> u32;

    /// The board and the pot for a round from `start`, or what is wrong with `start`.
    fn open(&self, start: &[u32]) -> Result<(Self::Board, u32), Detail>;

    fn has_choices(&self) -> bool {
        true
    }

    /// The sign on a face, where it has one in place of pips.
    fn sign(&self, _face: Face) -> Option<char> {
        None
    }

    /// The holding that the players race to.
    fn target(&self) -> Option<u32> {
        None
    }

    /// What "How to play" states that is not a house rule's own value.
    fn facts(&self) -> Facts {
        Vec::new()
    }

    /// Takes what a round that ended so, with this pot, leaves to the next.
    fn carry_over(&mut self, _ending: Ending, _pot: u32) {}
}

/// How a game is played. Moves reach it checked, and it leaves in `felt.next` what it needs next.
pub(crate) trait Gameplay {
    fn begin(&mut self, first: Seat, common: &mut CommonState);

    fn roll(&mut self, seat: Seat, dice: Dice, common: &mut CommonState, events: &mut Vec<Event>);

    /// Whether the roll that is due opens a turn.
    fn starts_turn(&self) -> bool;

    fn choices(&self, _seat: Seat, _felt: &CommonState) -> Vec<Move> {
        Vec::new()
    }

    fn choose(
        &mut self,
        _seat: Seat,
        _choice: Move,
        _felt: &mut CommonState,
        _events: &mut Vec<Event>,
    ) {
    }

    /// See [`Position::facts`](crate::Position::facts).
    fn facts(&self, common: &CommonState) -> Facts;

    /// See [`Position::remarks`](crate::Position::remarks).
    fn remarks(&self, _seat: Seat, _in_turn: bool, _felt: &CommonState) -> Facts {
        Vec::new()
    }

    /// See [`Position::moment`](crate::Position::moment).
    fn moment(&self, before: &CommonState, after: &CommonState, events: &[Event])
    -> Option<Moment>;

    /// Whether a seat still has a part in the round.
    fn is_in(&self, seat: Seat, common: &CommonState) -> bool {
        common[seat] > 0
    }

    /// What decides the places behind the winner, from a seat's last holding and the move until which it
    /// [was in](Gameplay::is_in). Higher is better.
    fn merit(&self, holding: u32, lasted: usize) -> (i64, usize);

    /// Reads a throw as people type it.
    fn read_dice(&self, text: &str) -> Result<Dice, Error> {
        parse::fold(text).parse()
    }

    /// The dice that a choice which names none may mean, the likeliest first; `None` where it must name them.
    fn implied_dice(&self) -> Option<Vec<Dice>> {
        None
    }

    /// Why a choice is not among the choices.
    fn objection(&self, _seat: Seat, _choice: Move, _felt: &CommonState) -> Option<Detail> {
        None
    }

    /// Whether a paper `entry` may be made now, or else whom it is about and why not; `None` where none can be.
    fn allows_entry(
        &self,
        _mover: Seat,
        _entry: Move,
        _felt: &CommonState,
    ) -> Option<Result<(), (Seat, Detail)>> {
        None
    }
}

macro_rules! games {
    ($($(#[$doc:meta])* $game:ident in $module:ident,)*) => {
        /// One of the games. It displays as its name in game files, and parses from that or an alias.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Game { $($(#[$doc])* $game,)* }

        /// A game with a value for each of its house rules. It parses from the name of a game or a preset.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Rules { $($(#[$doc])* $game($module::Rules),)* }

        /// The part of a [`Position`](crate::Position) that is particular to its game.
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Board { $($(#[$doc])* $game($module::Board),)* }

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

            pub(crate) fn info(self) -> GameInfo {
                match self { $(Game::$game => $module::Rules::INFO,)* }
            }
        }

        impl Rules {
            /// The game that these are the rules of.
            pub fn game(&self) -> Game {
                match self { $(Rules::$game(_) => Game::$game,)* }
            }

            /// The value of a house rule in its written form, if the game has that key.
            pub fn get(&self, key: &str) -> Option<String> {
                match self { $(Rules::$game(rules) => rules.get(key),)* }
            }

            /// Whether the players have choices to make, rather than only dice to throw.
            pub fn has_choices(&self) -> bool {
                match self { $(Rules::$game(rules) => rules.has_choices(),)* }
            }

            /// The sign on a face, such as `L`, where the game has one in place of pips.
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

            pub(crate) fn carry_over(&mut self, ending: Ending, pot: u32) {
                match self { $(Rules::$game(rules) => rules.carry_over(ending, pot),)* }
            }

            fn try_set(&mut self, key: &str, text: &str) -> Option<()> {
                match self { $(Rules::$game(rules) => rules.set(key, text),)* }
            }

            pub(crate) fn check(&self) -> Result<(), Error> {
                match self { $(Rules::$game(rules) => {
                    rules.check_values()?;
                    rules.check()
                })* }
            }

            pub(crate) fn even_start(&self) -> u32 {
                match self { $(Rules::$game(rules) => rules.even_start(),)* }
            }

            pub(crate) fn open(&self, start: &[u32]) -> Result<(Board, u32), Detail> {
                match self { $(Rules::$game(rules) => rules.open(start).map(|(board, pot)| (Board::$game(board), pot)),)* }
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

impl Game {
    /// Its name in game files and JSON.
    pub fn name(self) -> &'static str {
        self.info().names[0]
    }

    /// The name of every game, each followed by those of its presets.
    pub fn names() -> impl Iterator<Item = &'static str> {
        Game::ALL
            .iter()
            .flat_map(|game| std::iter::once(game.name()).chain(game.presets()))
    }

    /// The names of its presets, such as `farkle`.
    pub fn presets(self) -> impl Iterator<Item = &'static str> {
        self.info().presets.iter().map(Preset::name)
    }

    /// Its preset whose written name is `name`.
    pub(crate) fn preset(self, name: &str) -> Option<&'static Preset> {
        let presets = self.info().presets;
        presets.iter().find(|preset| preset.name() == name)
    }

    /// Its house rule whose written key is `key`.
    pub(crate) fn house_rule(self, key: &str) -> Option<&'static HouseRule> {
        self.house_rules().iter().find(|rule| rule.key == key)
    }

    /// The keys of its house rules.
    pub(crate) fn house_rule_keys(self) -> impl Iterator<Item = &'static str> + Clone {
        self.house_rules().iter().map(|rule| rule.key)
    }

    /// Who starts where the setup does not say.
    pub fn usual_first(self) -> First {
        if self.info().rolls_for_first {
            First::Roll
        } else {
            First::Seat(Seat::from_index(0))
        }
    }

    /// How many can play.
    pub fn players(self) -> RangeInclusive<usize> {
        self.info().players
    }

    /// Whether players put chips at stake, so that each has a net gain when a round ends.
    pub fn is_for_chips(self) -> bool {
        self.info().holdings == Holdings::Chips
    }

    /// Whether holdings are scores, rather than chips or tokens that move between the players and a pot.
    pub fn is_for_points(self) -> bool {
        self.info().holdings == Holdings::Points
    }

    /// Whether a round ends by singling out a loser, rather than a winner.
    pub fn names_a_loser(self) -> bool {
        self.info().names_a_loser
    }

    /// Whether it can be played by pictures, without sums.
    pub fn suits_children(self) -> bool {
        self.info().suits_children
    }

    pub(crate) fn find(text: &str) -> Result<(Game, Option<&'static Preset>), Error> {
        let word = parse::word(text)
            .replace("centre", "center")
            .replace("neighbour", "neighbor")
            .replace('-', "");
        let among = |names: &[&str]| names.iter().any(|name| name.replace('-', "") == word);
        let mut aliases = Vec::new();
        for &game in Game::ALL {
            let GameInfo { names, presets, .. } = game.info();
            let preset = presets.iter().find(|preset| among(preset.names));
            if preset.is_some() || among(names) {
                return Ok((game, preset));
            }
            aliases.extend(
                names
                    .iter()
                    .chain(presets.iter().flat_map(|preset| preset.names)),
            );
        }
        let hint = parse::suggest_among(text, aliases, Game::names());
        Err(Error::setting(
            "game",
            Reason::NotAGame {
                text: parse::excerpt(text),
                hint,
            },
        ))
    }
}

impl Rules {
    /// Each house rule's key and written value.
    pub fn settings(&self) -> impl Iterator<Item = (&'static str, String)> + use<> {
        let rules = *self;
        self.game()
            .house_rules()
            .iter()
            .filter_map(move |rule| Some((rule.key, rules.get(rule.key)?)))
    }

    /// Those of the [`settings`](Rules::settings) that differ from the game's defaults.
    pub fn changes(&self) -> impl Iterator<Item = (&'static str, String)> + use<> {
        self.differences_from(self.game().rules())
    }

    /// Those of the [`settings`](Rules::settings) that differ from `other`'s.
    pub(crate) fn differences_from(
        &self,
        other: Rules,
    ) -> impl Iterator<Item = (&'static str, String)> + use<> {
        self.settings()
            .filter(move |(key, value)| other.get(key).as_ref() != Some(value))
    }

    /// Sets one house rule from its typed `key` and `text`. Whether it goes with the other house
    /// rules is checked when a [`Setup`](crate::Setup) is made.
    ///
    /// ```
    /// # use dicecup_rules::Game;
    /// let mut rules = Game::Lcr.rules();
    /// rules.set("wild", "yes")?;
    /// assert!(rules.has_choices());
    /// assert!(rules.set("chips", "0").is_err());
    /// # Ok::<(), dicecup_rules::Error>(())
    /// ```
    pub fn set(&mut self, key: &str, text: &str) -> Result<(), Error> {
        let game = self.game();
        let written_key = settings::known_key(key, game.house_rule_keys());
        match written_key.and_then(|key| game.house_rule(key)) {
            Some(rule) => self.set_rule(rule, text),
            None => Err(settings::unknown_key(game, &[], key)),
        }
    }

    /// Sets the house rule of this `key` to `number`, as [`Rules::set`] does.
    pub fn set_number(&mut self, key: &str, number: u32) -> Result<(), Error> {
        self.set(key, &number.to_string())
    }

    /// Sets `rule`, which is one of this game's, from its typed `text`.
    pub(crate) fn set_rule(&mut self, rule: &HouseRule, text: &str) -> Result<(), Error> {
        self.try_set(rule.key, text)
            .ok_or_else(|| Error::bad_value(rule.key, text, rule.values.detail()))
    }

    /// The chips that the house rules put in the pot before the first roll.
    pub fn pot(&self) -> u32 {
        match self {
            Rules::Lcr(rules) => rules.pot,
            _ => 0,
        }
    }

    /// These rules with `pot` chips in the pot before the first roll. A game without that house
    /// rule stays as it is.
    pub fn with_pot(mut self, pot: u32) -> Rules {
        if let Rules::Lcr(rules) = &mut self {
            rules.pot = pot;
        }
        self
    }

    /// The game or preset by which people know these rules, when they are played under `name`. A preset of which
    /// nothing is left gives way to the game, and the game to a preset of the first release, which wrote no such names.
    #[doc(hidden)]
    pub fn known_as(&self, name: &str) -> &'static str {
        let holds = |(key, value)| self.get(key).as_deref() == Some(value);
        let presets = || self.game().info().presets.iter();
        let named = presets().find(|preset| preset.name() == name && preset.settings().any(holds));
        let implied =
            || presets().find(|preset| preset.first_release && preset.settings().all(holds));
        named
            .or_else(implied)
            .map_or(self.game().name(), Preset::name)
    }
}

impl FromStr for Game {
    type Err = Error;

    fn from_str(text: &str) -> Result<Game, Error> {
        Game::find(text).map(|(game, _)| game)
    }
}

impl FromStr for Rules {
    type Err = Error;

    fn from_str(text: &str) -> Result<Rules, Error> {
        Ok(text.parse::<Variant>()?.rules)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.name().fmt(f)
    }
}
