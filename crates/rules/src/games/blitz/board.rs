//! A turn: throwing, setting aside, and banking or losing the points.

use super::{Finish, HotDice, MAX_PLAYERS, Rules};
use crate::{
    Detail, Dice, Ending, Event, Move, Next, Seat, Seats,
    common_state::CommonState,
    games::Gameplay,
    phrase::{Facts, Moment},
};

/// What a position of Blitz has beside the banked scores.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(super) rules: Rules,
    pub(super) turn_points: u32,
    throw: Dice,
    pub(super) offer: Option<Offer>,
    /// Whether the points in hand were picked up, and no die has been thrown since.
    picked_up: bool,
    // What no rule in play asks about stays at zero, so that positions with equal futures are equal.
    blitzes: [u8; MAX_PLAYERS],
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

    /// The throw to choose from, rising; no dice unless some are to be set aside.
    pub fn throw(&self) -> Dice {
        self.throw
    }

    /// What the player in turn may pick up, while that choice is due.
    pub fn offer(&self) -> Option<Offer> {
        self.offer
    }

    /// How many Blitzes in a row count against `seat`: 0 to 2, and always 0 where the third costs nothing.
    pub fn blitzes(&self, seat: Seat) -> usize {
        self.blitzes
            .get(seat.index())
            .map_or(0, |&count| count.into())
    }

    /// Those of the throw's [`keeps`](Rules::keeps) that a player with `score` banked may set aside.
    pub fn keeps(&self, score: u32) -> Vec<(Dice, u32)> {
        let mut keeps = self.rules.keeps(self.throw);
        keeps.retain(|&(_, points)| {
            self.room(score)
                .is_none_or(|room| self.turn_with(points) <= room)
        });
        keeps
    }

    /// Whether a player with `score` banked may throw on after setting aside so many `points` of the throw.
    pub fn may_keep(&self, score: u32, points: u32) -> bool {
        self.room(score)
            .is_none_or(|room| self.turn_with(points) < room)
    }

    /// Whether a player with `score` banked may bank `dice`, which are among the throw's keeps and worth `points`.
    pub fn may_bank(&self, score: u32, dice: Dice, points: u32) -> bool {
        self.objection_to_bank(
            score,
            self.turn_with(points),
            dice.len() == self.throw.len(),
        )
        .is_none()
    }

    /// The dice to throw after setting aside `kept`: all of them again, where none are left.
    pub fn dice_left(&self, kept: Dice) -> usize {
        match self.throw.len().saturating_sub(kept.len()) {
            0 => self.rules.dice as usize,
            left => left,
        }
    }

    /// Why a player with `score` may not bank a turn of so many `points`.
    pub(super) fn objection_to_bank(&self, score: u32, points: u32, hot: bool) -> Option<Detail> {
        let least = self.rules.least_bank(score);
        match self.room(score) {
            Some(room) if points > room => Some(Detail::PastTarget { room, points }),
            Some(room) if points == room => None,
            _ if hot && self.rules.hot_dice == HotDice::Forced => Some(Detail::MustThrowHotDice),
            _ if points >= least => None,
            _ if least > self.rules.minimum => Some(Detail::UnderOpening { least, points }),
            _ => Some(Detail::UnderMinimum { least, points }),
        }
    }

    fn turn_with(&self, points: u32) -> u32 {
        self.turn_points.saturating_add(points)
    }

    /// `left` is the dice that were not thrown on, where that is known.
    pub(super) fn bank(
        &mut self,
        seat: Seat,
        points: u32,
        left: Option<usize>,
        common: &mut CommonState,
        events: &mut Vec<Event>,
    ) {
        common[seat] = common[seat].saturating_add(points);
        self.blitzes[seat.index()] = 0;
        events.push(Event::Banked {
            seat,
            points,
            total: common[seat],
        });
        let offer = left
            .filter(|_| self.rules.piggyback && common.seats() > 1)
            .map(|dice| Offer { points, dice });
        self.end_turn(seat, offer, common, events);
    }

    pub(super) fn blitz(&mut self, seat: Seat, common: &mut CommonState, events: &mut Vec<Event>) {
        events.push(Event::Blitzed {
            seat,
            points: self.turn_points,
        });
        if self.rules.three_blitzes > 0 {
            self.blitzes[seat.index()] = (self.blitzes[seat.index()] + 1) % 3;
            if self.blitzes(seat) == 0 {
                let points = self.rules.three_blitzes.min(common[seat]);
                common[seat] -= points;
                events.push(Event::Penalised {
                    seat,
                    points,
                    total: common[seat],
                });
            }
        }
        self.end_turn(seat, None, common, events);
    }

    pub(super) fn end_turn(
        &mut self,
        seat: Seat,
        offer: Option<Offer>,
        common: &mut CommonState,
        events: &mut Vec<Event>,
    ) {
        (self.turn_points, self.throw, self.offer) = (0, Dice::NONE, None);
        if !self.ends_round(seat, common, events) {
            self.start_turn(seat.left(common.seats()), offer, common);
        }
    }

    pub(super) fn start_turn(
        &mut self,
        seat: Seat,
        offer: Option<Offer>,
        common: &mut CommonState,
    ) {
        let on_board = common[seat] > 0;
        self.offer = offer.filter(|offer| on_board && self.may_keep(common[seat], offer.points));
        common.next = match self.offer {
            Some(_) => Next::Choice { seat },
            None => Next::Roll {
                seat,
                dice: self.rules.dice as usize,
            },
        };
    }
}

impl Gameplay for Board {
    fn begin(&mut self, seat: Seat, common: &mut CommonState) {
        self.first =
            matches!(self.rules.finish(), Finish::Turns(_) | Finish::EqualTurns).then_some(seat);
        self.start_turn(seat, None, common);
    }

    fn roll(&mut self, seat: Seat, dice: Dice, common: &mut CommonState, events: &mut Vec<Event>) {
        self.picked_up = false;
        if self.rules.wins_at_once(dice) {
            events.push(Event::SuddenWin { seat });
            return common.end(Ending::Winner(seat), events);
        }
        self.throw = dice.rising();
        if self.rules.is_blitz(dice)
            || self.rules.exact_finish && self.keeps(common[seat]).is_empty()
        {
            return self.blitz(seat, common, events);
        }
        common.next = Next::Choice { seat };
    }

    fn starts_turn(&self) -> bool {
        self.turn_points == 0 || self.picked_up
    }

    fn choices(&self, seat: Seat, common: &CommonState) -> Vec<Move> {
        if self.offer.is_some() {
            return vec![Move::PickUp, Move::Fresh];
        }
        let (keeps, score) = (self.keeps(common[seat]), common[seat]);
        let kept = keeps
            .iter()
            .filter(|&&(_, points)| self.may_keep(score, points));
        let banked = keeps
            .iter()
            .filter(|&&(dice, points)| self.may_bank(score, dice, points));
        kept.map(|&(dice, _)| Move::Keep(dice))
            .chain(banked.map(|&(dice, _)| Move::Bank(dice)))
            .collect()
    }

    fn choose(
        &mut self,
        seat: Seat,
        choice: Move,
        common: &mut CommonState,
        events: &mut Vec<Event>,
    ) {
        let worth = |dice| self.rules.score(dice).unwrap_or(0);
        match (choice, self.offer) {
            (Move::Keep(dice), _) => {
                let (points, hot) = (worth(dice), dice.len() == self.throw.len());
                common.next = Next::Roll {
                    seat,
                    dice: self.dice_left(dice),
                };
                (self.turn_points, self.throw) = (self.turn_with(points), Dice::NONE);
                events.push(Event::Kept {
                    seat,
                    dice,
                    points,
                    turn: self.turn_points,
                });
                events.extend(hot.then_some(Event::HotDice { seat }));
            }
            (Move::Bank(dice), _) => self.bank(
                seat,
                self.turn_with(worth(dice)),
                Some(self.dice_left(dice)),
                common,
                events,
            ),
            (Move::PickUp, Some(Offer { points, dice })) => {
                (self.turn_points, self.offer, self.picked_up) = (points, None, true);
                events.push(Event::PickedUp {
                    seat,
                    points,
                    count: dice,
                });
                common.next = Next::Roll { seat, dice };
            }
            (Move::Fresh, _) => {
                events.push(Event::StartedFresh { seat });
                self.start_turn(seat, None, common);
            }
            (entry, _) => self.enter(seat, entry, common, events),
        }
    }

    fn facts(&self, common: &CommonState) -> Facts {
        let turns_left = common
            .next
            .seat()
            .and_then(|mover| self.turns_left(mover, common.seats()));
        let offer = self.offer.iter().flat_map(|offer| {
            [
                ("offer_points", offer.points.into()),
                ("offer_dice", offer.dice.into()),
            ]
        });
        let blitzes = (self.rules.three_blitzes > 0)
            .then(|| ("blitzes", self.blitzes[..common.seats()].to_vec().into()));
        let always = [
            ("turn_points", self.turn_points.into()),
            ("final_round", self.closer.is_some().into()),
        ];
        always
            .into_iter()
            .chain(turns_left.map(|left| ("turns_left", left.into())))
            .chain(offer)
            .chain(blitzes)
            .collect()
    }

    fn remarks(&self, seat: Seat, in_turn: bool, common: &CommonState) -> Facts {
        let off_board = (common[seat] == 0 && self.rules.opening > 0)
            .then(|| ("off-board", self.rules.opening.into()));
        let blitzes = (self.blitzes(seat) > 0).then(|| ("blitzes", self.blitzes(seat).into()));
        let needs = self
            .needs(seat, common)
            .map(|points| ("needs", points.into()));
        let to_go = self
            .room(common[seat])
            .filter(|room| (1..=1000).contains(room))
            .map(|room| ("exactly", room.into()));
        let in_hand =
            (in_turn && self.turn_points > 0).then(|| ("turn-points", self.turn_points.into()));
        [off_board, blitzes, needs, to_go, in_hand]
            .into_iter()
            .flatten()
            .collect()
    }

    fn moment(
        &self,
        before: &CommonState,
        after: &CommonState,
        events: &[Event],
    ) -> Option<Moment> {
        const MANY_POINTS: u32 = 750;
        let lead = Seats::all(before.seats())
            .iter()
            .map(|seat| before[seat])
            .max()
            .unwrap_or(0);
        events.iter().rev().find_map(|event| match *event {
            Event::FinalRound { seat } | Event::EqualTurns { seat } => {
                Moment::at("last-turns", true, seat)
            }
            Event::HotDice { seat } => Moment::at("hot-dice", true, seat),
            Event::Blitzed {
                seat,
                points: MANY_POINTS..,
            } => Moment::at("big-blitz", false, seat),
            Event::Banked { seat, .. }
                if lead - before[seat] >= MANY_POINTS && after[seat] > lead =>
            {
                Moment::at("takes-lead", true, seat)
            }
            _ => None,
        })
    }

    fn merit(&self, score: u32, _: usize) -> (i64, usize) {
        (score.into(), 0)
    }

    fn implied_dice(&self) -> Option<Vec<Dice>> {
        Some(
            self.rules
                .keeps(self.throw)
                .into_iter()
                .map(|(dice, _)| dice)
                .collect(),
        )
    }

    fn objection(&self, seat: Seat, choice: Move, common: &CommonState) -> Option<Detail> {
        let (Move::Keep(dice) | Move::Bank(dice)) = choice else {
            return None;
        };
        match self.rules.score(dice) {
            _ if self.offer.is_some() => None,
            _ if dice.is_empty() => Some(Detail::NothingSetAside),
            _ if !self.throw.includes(dice) => Some(Detail::NotThrown {
                dice,
                throw: self.throw,
            }),
            None => Some(Detail::NotScoring { dice }),
            Some(_)
                if !self
                    .rules
                    .keeps(self.throw)
                    .iter()
                    .any(|(kept, _)| *kept == dice) =>
            {
                Some(Detail::MustSetAsideAll)
            }
            Some(points) => self
                .objection_to_bank(
                    common[seat],
                    self.turn_with(points),
                    dice.len() == self.throw.len(),
                )
                .or(Some(Detail::MustBank)),
        }
    }

    fn allows_entry(
        &self,
        seat: Seat,
        entry: Move,
        common: &CommonState,
    ) -> Option<Result<(), (Seat, Detail)>> {
        self.throw
            .is_empty()
            .then(|| self.check_entry(seat, entry, common))
    }
}
