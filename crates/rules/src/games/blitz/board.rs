//! A turn: throwing, setting aside, and banking or losing the points.

use super::{Finish, HotDice, MAX_PLAYERS, Rules, commentary};
use crate::{
    Detail, Dice, Ending, Event, Move, Next, Seat,
    common_state::CommonState,
    games::{Gameplay, Merit, Objection},
    phrase::{Facts, Moment},
};

/// How many Blitzes in a row bring the penalty of the house rule `three-blitzes`.
const BLITZES_FOR_PENALTY: u8 = 3;

/// What a position of Blitz has beside the banked scores.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(super) rules: Rules,
    pub(super) turn_points: u32,
    throw: Dice,
    pub(super) offer: Option<Offer>,
    /// Whether the points in hand were picked up, and no die has been thrown since.
    picked_up: bool,

    // Each field below is kept up only under the house rules that need it, so that positions with
    // equal futures are equal.
    pub(super) blitzes: [u8; MAX_PLAYERS],
    /// Who reached the target first, while others have their last turns.
    pub(super) closer: Option<Seat>,
    pub(super) first: Option<Seat>,
    pub(super) turns_taken: u32,
}

/// What a bank leaves for the next player to pick up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Offer {
    /// The points that they would have in hand.
    pub points: u32,
    /// The dice that they would throw.
    pub dice: usize,
}

impl Board {
    pub(super) fn new(rules: Rules) -> Board {
        Board {
            rules,
            turn_points: 0,
            throw: Dice::NONE,
            offer: None,
            picked_up: false,
            blitzes: [0; MAX_PLAYERS],
            closer: None,
            first: None,
            turns_taken: 0,
        }
    }

    /// The house rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The points set aside so far in this turn.
    pub fn turn_points(&self) -> u32 {
        self.turn_points
    }

    /// The throw to choose from, from low to high; no dice unless some are to be set aside.
    pub fn throw(&self) -> Dice {
        self.throw
    }

    /// What the player in turn may pick up, while that choice is due.
    pub fn offer(&self) -> Option<Offer> {
        self.offer
    }

    /// How many Blitzes in a row count against `seat`: 0 to 2, and always 0 where the third costs
    /// nothing.
    pub fn blitzes(&self, seat: Seat) -> usize {
        self.blitzes.get(seat.index()).copied().unwrap_or(0).into()
    }

    /// Those of the throw's [`keeps`](Rules::keeps) that a player with `score` banked may set
    /// aside.
    pub fn keeps(&self, score: u32) -> Vec<(Dice, u32)> {
        let mut keeps = self.rules.keeps(self.throw);
        if let Some(room) = self.room_to_exact_finish(score) {
            keeps.retain(|&(_, points)| self.turn_points_with(points) <= room);
        }
        keeps
    }

    /// Whether a player with `score` banked may throw on after setting aside dice worth `points`.
    pub fn may_keep(&self, score: u32, points: u32) -> bool {
        match self.room_to_exact_finish(score) {
            Some(room) => self.turn_points_with(points) < room,
            None => true,
        }
    }

    /// Whether a player with `score` banked may bank `dice`, which are among the throw's keeps and
    /// worth `points`.
    pub fn may_bank(&self, score: u32, dice: Dice, points: u32) -> bool {
        self.objection_to_bank(score, dice, points).is_none()
    }

    /// The dice to throw after setting aside `kept`: all of them again, where none are left.
    pub fn dice_left(&self, kept: Dice) -> usize {
        match self.throw.len().saturating_sub(kept.len()) {
            0 => self.rules.dice_count(),
            left => left,
        }
    }

    /// Whether setting aside `kept` uses up the throw.
    fn is_hot_dice(&self, kept: Dice) -> bool {
        kept.len() == self.throw.len()
    }

    fn turn_points_with(&self, points: u32) -> u32 {
        self.turn_points.saturating_add(points)
    }

    /// Why a player with `score` banked may not bank `dice`, which are worth `points`.
    fn objection_to_bank(&self, score: u32, dice: Dice, points: u32) -> Option<Detail> {
        // Dice that land on an exact finish cannot be thrown on, so they are banked even if hot.
        if self.rules.hot_dice == HotDice::Forced
            && self.is_hot_dice(dice)
            && self.may_keep(score, points)
        {
            return Some(Detail::MustThrowHotDice);
        }
        self.objection_to_turn_total(score, self.turn_points_with(points))
    }

    /// Why a player with `score` banked may not bank a whole turn of `points`.
    pub(super) fn objection_to_turn_total(&self, score: u32, points: u32) -> Option<Detail> {
        if let Some(room) = self.room_to_exact_finish(score) {
            if points > room {
                return Some(Detail::PastTarget { room, points });
            }
            if points == room {
                // Landing on the target overrides the opening and the minimum.
                return None;
            }
        }
        let least = self.rules.least_bank(score);
        if points >= least {
            None
        } else if least > self.rules.minimum {
            Some(Detail::UnderOpening { least, points })
        } else {
            Some(Detail::UnderMinimum { least, points })
        }
    }

    /// The points of `dice`, which a legal choice has set aside.
    fn points_of(&self, dice: Dice) -> u32 {
        self.rules.score(dice).unwrap_or(0)
    }

    /// Sets `kept` aside, and asks `seat` to throw the rest.
    fn keep(&mut self, seat: Seat, kept: Dice, common: &mut CommonState, events: &mut Vec<Event>) {
        let points = self.points_of(kept);
        self.turn_points = self.turn_points_with(points);
        events.push(Event::Kept {
            seat,
            dice: kept,
            points,
            turn: self.turn_points,
        });
        if self.is_hot_dice(kept) {
            events.push(Event::HotDice { seat });
        }
        let dice = self.dice_left(kept);
        common.next = Next::Roll { seat, dice };
        self.throw = Dice::NONE;
    }

    /// Sets `kept` aside, and banks the turn of `seat`.
    fn bank(&mut self, seat: Seat, kept: Dice, common: &mut CommonState, events: &mut Vec<Event>) {
        let points = self.turn_points_with(self.points_of(kept));
        self.add_to_score(seat, points, common, events);

        let mut offer = None;
        if self.rules.piggyback && common.seat_count() > 1 {
            let dice = self.dice_left(kept);
            offer = Some(Offer { points, dice });
        }
        self.end_turn(seat, offer, common, events);
    }

    /// Adds the `points` of a whole turn to the score of `seat`.
    pub(super) fn add_to_score(
        &mut self,
        seat: Seat,
        points: u32,
        common: &mut CommonState,
        events: &mut Vec<Event>,
    ) {
        let total = common.holding(seat).saturating_add(points);
        common.set_holding(seat, total);
        self.blitzes[seat.index()] = 0;
        events.push(Event::Banked {
            seat,
            points,
            total,
        });
    }

    /// Ends the turn of `seat` without points.
    pub(super) fn blitz(&mut self, seat: Seat, common: &mut CommonState, events: &mut Vec<Event>) {
        let points = self.turn_points;
        events.push(Event::Blitzed { seat, points });
        if self.rules.three_blitzes > 0 {
            self.count_blitz(seat, common, events);
        }
        self.end_turn(seat, None, common, events);
    }

    /// Counts a Blitz against `seat`, and takes the penalty if it is the third in a row.
    fn count_blitz(&mut self, seat: Seat, common: &mut CommonState, events: &mut Vec<Event>) {
        let in_a_row = &mut self.blitzes[seat.index()];
        *in_a_row += 1;
        if *in_a_row < BLITZES_FOR_PENALTY {
            return;
        }
        *in_a_row = 0;
        let score = common.holding(seat);
        let points = self.rules.three_blitzes.min(score);
        let total = score - points;
        common.set_holding(seat, total);
        events.push(Event::Penalised {
            seat,
            points,
            total,
        });
    }

    /// Puts the points on offer in the hand of `seat`, who then throws the dice on offer.
    fn pick_up(&mut self, seat: Seat, common: &mut CommonState, events: &mut Vec<Event>) {
        let Some(Offer { points, dice }) = self.offer.take() else {
            return;
        };
        self.turn_points = points;
        self.picked_up = true;
        events.push(Event::PickedUp {
            seat,
            points,
            count: dice,
        });
        common.next = Next::Roll { seat, dice };
    }

    /// Ends the turn of `seat`. Unless that ends the round, the next player is left the `offer`.
    pub(super) fn end_turn(
        &mut self,
        seat: Seat,
        offer: Option<Offer>,
        common: &mut CommonState,
        events: &mut Vec<Event>,
    ) {
        self.turn_points = 0;
        self.throw = Dice::NONE;
        self.offer = None;
        match self.count_turn(seat, common, events) {
            Some(winner) => common.end(Ending::Winner(winner), events),
            None => self.start_turn(common.left_of(seat), offer, common),
        }
    }

    /// Starts the turn of `seat`, with the choice of picking up the `offer` if it may.
    pub(super) fn start_turn(
        &mut self,
        seat: Seat,
        offer: Option<Offer>,
        common: &mut CommonState,
    ) {
        // Only a player with a score may pick up, and only with room left to throw on.
        let score = common.holding(seat);
        self.offer = offer.filter(|offer| score > 0 && self.may_keep(score, offer.points));
        common.next = match self.offer {
            Some(_) => Next::Choice { seat },
            None => Next::Roll {
                seat,
                dice: self.rules.dice_count(),
            },
        };
    }
}

impl Gameplay for Board {
    fn begin(&mut self, first: Seat, common: &mut CommonState) {
        if matches!(self.rules.finish(), Finish::Turns(_) | Finish::EqualTurns) {
            self.first = Some(first);
        }
        self.start_turn(first, None, common);
    }

    fn roll(&mut self, seat: Seat, dice: Dice, common: &mut CommonState, events: &mut Vec<Event>) {
        self.picked_up = false;
        if self.rules.wins_at_once(dice) {
            events.push(Event::SuddenWin { seat });
            common.end(Ending::Winner(seat), events);
            return;
        }
        self.throw = dice.rising();
        // Under an exact finish it is also a Blitz if all that scores would pass the target.
        let is_blitz = self.rules.is_blitz(dice)
            || (self.rules.exact_finish && self.keeps(common.holding(seat)).is_empty());
        if is_blitz {
            self.blitz(seat, common, events);
        } else {
            common.next = Next::Choice { seat };
        }
    }

    fn starts_turn(&self) -> bool {
        self.turn_points == 0 || self.picked_up
    }

    fn choices(&self, seat: Seat, common: &CommonState) -> Vec<Move> {
        if self.offer.is_some() {
            return vec![Move::PickUp, Move::Fresh];
        }
        let score = common.holding(seat);
        let keeps = self.keeps(score);
        let mut choices = Vec::new();
        for &(dice, points) in &keeps {
            if self.may_keep(score, points) {
                choices.push(Move::Keep(dice));
            }
        }
        for &(dice, points) in &keeps {
            if self.may_bank(score, dice, points) {
                choices.push(Move::Bank(dice));
            }
        }
        choices
    }

    fn choose(
        &mut self,
        seat: Seat,
        choice: Move,
        common: &mut CommonState,
        events: &mut Vec<Event>,
    ) {
        match choice {
            Move::Keep(dice) => self.keep(seat, dice, common, events),
            Move::Bank(dice) => self.bank(seat, dice, common, events),
            Move::PickUp => self.pick_up(seat, common, events),
            Move::Fresh => {
                events.push(Event::StartedFresh { seat });
                self.start_turn(seat, None, common);
            }
            paper_move => self.play_on_paper(seat, paper_move, common, events),
        }
    }

    fn objection(&self, seat: Seat, choice: Move, common: &CommonState) -> Option<Detail> {
        let (Move::Keep(dice) | Move::Bank(dice)) = choice else {
            return None;
        };
        if self.offer.is_some() {
            return None;
        }
        let throw = self.throw;
        if dice.is_empty() {
            return Some(Detail::NothingSetAside);
        }
        if !throw.includes(dice) {
            return Some(Detail::NotThrown { dice, throw });
        }
        let Some(points) = self.rules.score(dice) else {
            return Some(Detail::NotScoring { dice });
        };
        if self
            .rules
            .keeps(throw)
            .iter()
            .all(|&(kept, _)| kept != dice)
        {
            return Some(Detail::MustSetAsideAll);
        }
        // If these dice may be banked, then it is throwing on that is refused.
        let objection = self.objection_to_bank(common.holding(seat), dice, points);
        Some(objection.unwrap_or(Detail::MustBank))
    }

    fn takes_paper_moves(&self) -> bool {
        self.throw.is_empty()
    }

    fn check_paper_move(
        &self,
        mover: Seat,
        paper_move: Move,
        common: &CommonState,
    ) -> Result<(), Objection> {
        self.check_on_paper(mover, paper_move, common)
    }

    fn implied_dice(&self) -> Option<Vec<Dice>> {
        let keeps = self.rules.keeps(self.throw);
        Some(keeps.into_iter().map(|(dice, _)| dice).collect())
    }

    /// Places go by score.
    fn merit(&self, score: i64, _moves_lasted: usize) -> Merit {
        Merit::new(score)
    }

    fn facts(&self, common: &CommonState) -> Facts {
        commentary::facts(self, common)
    }

    fn is_out_of_the_running(&self, seat: Seat, common: &CommonState) -> bool {
        commentary::is_beaten(self, seat, common)
    }

    fn remarks(&self, seat: Seat, in_turn: Option<Seat>, common: &CommonState) -> Facts {
        if !self.rules.referee {
            // Every remark is about a rule, and none is applied.
            return Facts::new();
        }
        commentary::remarks(self, seat, in_turn, common)
    }

    fn moment(
        &self,
        before: &CommonState,
        after: &CommonState,
        events: &[Event],
    ) -> Option<Moment> {
        commentary::moment(before, after, events)
    }
}
