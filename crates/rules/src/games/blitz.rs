//! Blitz: set scoring dice aside, then bank the points or risk them on the rest.

use std::cmp::Reverse;

use super::{About, Holdings, Play, Preset, Rulebook};
use crate::{
    Detail, Dice, Ending, Error, Event, Move, Next, Reason, Seat, Values,
    house_rule::{house_rules, one_of},
    phrase::Facts,
    position::Felt,
};

/// Every score is a multiple of this.
pub const STEP: u32 = 50;

const MAX_TURN_TOTAL: u32 = 1_000_000;

const fn points(min: u32, max: u32) -> Values {
    Values::Number { min, max, step: STEP, auto: false }
}

house_rules! {
    /// The house rules of Blitz.
    Rules {
        /// The score that wins.
        target: u32 = 5000, "target", points(STEP, 100_000);
        /// The least first bank; 0 for none.
        opening: u32 = 500, "opening", points(0, 2000);
        /// How many dice there are.
        dice: u32 = 5, "dice", Values::range(5, 6);
        /// Which scoring dice are set aside.
        keep: Keep = Keep::Any, "keep", Keep::VALUES;
        /// What happens when every die has scored.
        hot_dice: HotDice = HotDice::Optional, "hot-dice", HotDice::VALUES;
        /// Whether the others have one more turn once someone reaches the target.
        final_round: bool = false, "final-round", Values::Switch;
        /// Points for three 1s.
        three_ones: u32 = 1000, "three-ones", points(0, 100_000);
        /// How four, five and six of a kind score.
        big_sets: BigSets = BigSets::None, "big-sets", BigSets::VALUES;
        /// Points for a run of all the dice; 0 is off.
        straight: u32 = 0, "straight", points(0, 100_000);
        /// Points for three pairs, or four of a kind with a pair; 0 is off.
        three_pairs: u32 = 0, "three-pairs", points(0, 100_000);
        /// Points for two different threes of a kind; 0 is off.
        two_triples: u32 = 0, "two-triples", points(0, 100_000);
    }
}

one_of! {
    /// Which scoring dice are set aside.
    Keep {
        /// Any of them, and at least one.
        Any = "any",
        /// Every one.
        All = "all",
    }
}

one_of! {
    /// What happens when every die has scored.
    HotDice {
        /// The player may throw them all again, or bank.
        Optional = "optional",
        /// The player may not bank a choice that sets aside every remaining die.
        Forced = "forced",
    }
}

one_of! {
    /// How four, five and six of a kind score.
    BigSets {
        /// Only as threes of a kind and single dice.
        None = "none",
        /// 2, 4 and 8 times the three of a kind.
        Double = "double",
        /// 1000, 2000 and 3000.
        Flat = "flat",
    }
}

impl Rules {
    /// The most that `dice` count for together, or `None` unless every one of them scores.
    pub fn score(&self, dice: Dice) -> Option<u32> {
        let counts = dice.counts();
        let by_face = (1..).zip(counts).map(|(pips, count)| self.score_alike(pips, count)).sum::<Option<u32>>();
        let whole = (dice.len() == self.dice as usize).then(|| self.score_pattern(counts));
        by_face.max(whole).filter(|&points| points > 0)
    }

    fn score_alike(&self, pips: u32, count: usize) -> Option<u32> {
        if count == 0 {
            return Some(0);
        }
        let triple = if pips == 1 { self.three_ones } else { 100 * pips };
        let set = |size: usize| match (size, self.big_sets) {
            (1, _) if pips == 1 => Some(100),
            (1, _) if pips == 5 => Some(50),
            (3, _) => Some(triple),
            (4.., BigSets::Double) => Some(triple << (size - 3)),
            (4.., BigSets::Flat) => Some(1000 * (size as u32 - 3)),
            _ => None,
        };
        (1..=count).filter_map(|size| Some(set(size)? + self.score_alike(pips, count - size)?)).max()
    }

    /// The points for a pattern that takes all the dice.
    fn score_pattern(&self, counts: [usize; 6]) -> u32 {
        let kinds_of = |size| counts.iter().filter(|&&count| count == size).count();
        match counts {
            [_, 1, 1, 1, 1, _] if counts[0] <= 1 && counts[5] <= 1 => self.straight,
            _ if kinds_of(2) == 3 || (kinds_of(2), kinds_of(4)) == (1, 1) => self.three_pairs,
            _ if kinds_of(3) == 2 => self.two_triples,
            _ => 0,
        }
    }

    /// What may be set aside from `throw`, rising, with its points: the highest-scoring first, and of equals the most
    /// dice. Empty for a Blitz.
    pub fn keeps(&self, throw: Dice) -> Vec<(Dice, u32)> {
        let mut keeps: Vec<_> =
            throw.selections().into_iter().filter_map(|dice| Some((dice, self.score(dice)?))).collect();
        if self.keep == Keep::All {
            return keeps.into_iter().max_by_key(|(dice, _)| dice.len()).into_iter().collect();
        }
        keeps.sort_unstable_by_key(|&(dice, points)| (Reverse((points, dice.len())), dice));
        keeps
    }

    /// The fewest points that a player with this score may bank.
    pub fn least_bank(&self, score: u32) -> u32 {
        if score == 0 { self.opening.max(STEP) } else { STEP }
    }

    fn is_blitz(&self, throw: Dice) -> bool {
        let some_score = |(pips, count)| (1..=count).any(|count| self.score_alike(pips, count).is_some());
        !(1..).zip(throw.counts()).any(some_score) && self.score(throw).is_none()
    }
}

impl Rulebook for Rules {
    const ABOUT: About = About {
        names: &["blitz", "5000"],
        presets: &[Preset {
            names: &["farkle", "farkel"],
            settings: &[
                ("dice", "6"),
                ("target", "10000"),
                ("three-ones", "300"),
                ("big-sets", "flat"),
                ("straight", "1500"),
                ("three-pairs", "1500"),
                ("two-triples", "2500"),
                ("final-round", "true"),
            ],
        }],
        players: 1..=12,
        rolls_for_first: true,
        holdings: Holdings::Points,
        names_a_loser: false,
        suits_children: false,
    };
    type Board = Board;

    fn check(&self) -> Result<(), Error> {
        let Rules { opening, target, .. } = *self;
        if opening > target {
            return Err(Error::setting("opening", Reason::OpeningOverTarget { key: "opening", opening, target }));
        }
        match [("three-pairs", self.three_pairs), ("two-triples", self.two_triples)]
            .iter()
            .find(|(_, points)| *points > 0)
        {
            Some(&(key, _)) if self.dice < 6 => Err(Error::setting(key, Reason::NeedsSixDice { key, dice: "dice" })),
            _ => Ok(()),
        }
    }

    fn even_start(&self) -> u32 {
        0
    }

    fn open(&self, start: &[u32]) -> Result<(Board, u32), Detail> {
        if let Some(&score) = start.iter().find(|&score| score % STEP != 0) {
            return Err(Detail::NotAMultiple { score, step: STEP });
        }
        if start.iter().any(|&score| score >= self.target) {
            return Err(Detail::TargetReached { target: self.target });
        }
        Ok((Board { rules: *self, turn_points: 0, throw: Dice::NONE, closer: None }, 0))
    }

    fn target(&self) -> Option<u32> {
        Some(self.target)
    }
}

/// What a position of Blitz has beside the banked scores.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    rules: Rules,
    turn_points: u32,
    throw: Dice,
    closer: Option<Seat>,
}

impl Board {
    /// The house rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The points set aside so far in this turn.
    pub fn turn_points(&self) -> u32 {
        self.turn_points
    }

    /// The throw to choose from, rising; no dice unless a choice is due.
    pub fn throw(&self) -> Dice {
        self.throw
    }

    /// Who reached the target first, while the final round is on.
    pub fn closer(&self) -> Option<Seat> {
        self.closer
    }

    /// Whether a player with `score` banked may bank `dice`, which are among the throw's keeps and worth `points`.
    pub fn may_bank(&self, score: u32, dice: Dice, points: u32) -> bool {
        self.turn_with(points) >= self.rules.least_bank(score) && !self.must_throw_on(dice)
    }

    fn short_of_opening(&self, banked: u32, total: u32) -> Option<Detail> {
        let least = self.rules.least_bank(banked);
        (total < least).then_some(Detail::UnderOpening { least, points: total })
    }

    fn must_throw_on(&self, kept: Dice) -> bool {
        self.rules.hot_dice == HotDice::Forced && kept.len() == self.throw.len()
    }

    fn turn_with(&self, points: u32) -> u32 {
        self.turn_points.saturating_add(points)
    }

    fn bank(&mut self, seat: Seat, points: u32, felt: &mut Felt, events: &mut Vec<Event>) {
        felt[seat] = felt[seat].saturating_add(points);
        events.push(Event::Banked { seat, points, total: felt[seat] });
        if felt[seat] >= self.rules.target && self.closer.is_none() {
            self.closer = Some(seat);
            if self.rules.final_round && felt.seats() > 1 {
                events.push(Event::FinalRound { seat });
            }
        }
        self.end_turn(seat, felt, events);
    }

    fn blitz(&mut self, seat: Seat, felt: &mut Felt, events: &mut Vec<Event>) {
        events.push(Event::Blitzed { seat, points: self.turn_points });
        self.end_turn(seat, felt, events);
    }

    fn end_turn(&mut self, seat: Seat, felt: &mut Felt, events: &mut Vec<Event>) {
        (self.turn_points, self.throw) = (0, Dice::NONE);
        let next = seat.left(felt.seats());
        match self.closer.take_if(|closer| *closer == next || !self.rules.final_round) {
            // Clockwise from the closer is the order in which the last scores were made.
            Some(closer) => {
                let winner = felt.holders().highest(|seat| felt[seat]).first_from(closer).unwrap_or(closer);
                felt.end(Ending::Winner(winner), events);
            }
            None => self.begin(next, felt),
        }
    }
}

impl Play for Board {
    fn begin(&mut self, seat: Seat, felt: &mut Felt) {
        felt.next = Next::Roll { seat, dice: self.rules.dice as usize };
    }

    fn roll(&mut self, seat: Seat, dice: Dice, felt: &mut Felt, events: &mut Vec<Event>) {
        if self.rules.is_blitz(dice) {
            return self.blitz(seat, felt, events);
        }
        self.throw = dice.rising();
        felt.next = Next::Choice { seat };
    }

    fn starts_turn(&self) -> bool {
        self.turn_points == 0
    }

    fn choices(&self, seat: Seat, felt: &Felt) -> Vec<Move> {
        let keeps = self.rules.keeps(self.throw);
        let banks = keeps.iter().filter(|&&(dice, points)| self.may_bank(felt[seat], dice, points));
        keeps.iter().map(|&(dice, _)| Move::Keep(dice)).chain(banks.map(|&(dice, _)| Move::Bank(dice))).collect()
    }

    fn choose(&mut self, seat: Seat, choice: Move, felt: &mut Felt, events: &mut Vec<Event>) {
        let worth = |dice| self.rules.score(dice).unwrap_or(0);
        match choice {
            Move::Keep(dice) => {
                let (points, left) = (worth(dice), self.throw.len() - dice.len());
                (self.turn_points, self.throw) = (self.turn_with(points), Dice::NONE);
                events.push(Event::Kept { seat, dice, points, turn: self.turn_points });
                felt.next = Next::Roll { seat, dice: left };
                if left == 0 {
                    events.push(Event::HotDice { seat });
                    self.begin(seat, felt);
                }
            }
            Move::Bank(dice) => self.bank(seat, self.turn_with(worth(dice)), felt, events),
            Move::Score(points) => self.bank(seat, points, felt, events),
            _ => self.blitz(seat, felt, events),
        }
    }

    fn facts(&self, _: &Felt) -> Facts {
        vec![("turn_points", self.turn_points.into()), ("final_round", self.closer.is_some().into())]
    }

    fn remarks(&self, seat: Seat, in_turn: bool, felt: &Felt) -> Facts {
        let off_board = (felt[seat] == 0 && self.rules.opening > 0).then(|| ("off-board", self.rules.opening.into()));
        let in_hand = (in_turn && self.turn_points > 0).then(|| ("turn-points", self.turn_points.into()));
        off_board.into_iter().chain(in_hand).collect()
    }

    fn implied_dice(&self) -> Option<Vec<Dice>> {
        Some(self.rules.keeps(self.throw).into_iter().map(|(dice, _)| dice).collect())
    }

    fn objection(&self, seat: Seat, choice: Move, felt: &Felt) -> Option<Detail> {
        let (Move::Keep(dice) | Move::Bank(dice)) = choice else { return None };
        match self.rules.score(dice) {
            _ if dice.is_empty() => Some(Detail::NothingSetAside),
            _ if !self.throw.includes(dice) => Some(Detail::NotThrown { dice, throw: self.throw }),
            None => Some(Detail::NotScoring { dice }),
            Some(_) if !self.rules.keeps(self.throw).iter().any(|(kept, _)| *kept == dice) => {
                Some(Detail::MustSetAsideAll)
            }
            Some(_) if self.must_throw_on(dice) => Some(Detail::MustThrowHotDice),
            Some(points) => self.short_of_opening(felt[seat], self.turn_with(points)),
        }
    }

    fn allows_whole_turn(&self, seat: Seat, whole_turn: Move, felt: &Felt) -> Option<Result<(), Detail>> {
        let objection = match whole_turn {
            _ if !self.starts_turn() => Some(Detail::MidTurn),
            Move::Score(0) => Some(Detail::ScoreOfZero),
            Move::Score(points) if points % STEP != 0 || points > MAX_TURN_TOTAL => {
                Some(Detail::BadTotal { points, step: STEP, most: MAX_TURN_TOTAL })
            }
            Move::Score(points) => self.short_of_opening(felt[seat], points),
            _ => None,
        };
        Some(objection.map_or(Ok(()), Err))
    }
}
