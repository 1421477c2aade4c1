//! 421: load the pot's tokens onto the worst figures, then unload them until one player holds them all.

mod figures;

pub use figures::{Kind, Ladder};

use super::{GameInfo, GameRules, Gameplay, Holdings};
use crate::{
    Detail, Dice, Ending, Event, Move, Next, Seat, Seats, TieFor, Values,
    common_state::CommonState,
    house_rule::{house_rules, one_of},
    phrase::{Fact, Facts, Moment},
    playoff::Playoff,
};

house_rules! {
    /// The house rules of 421.
    Rules {
        /// How many tokens there are.
        tokens: u32 = 21, "tokens", Values::range(3, 99);
        /// The value of 421; `None` is 10, or 8 with 11 tokens or fewer.
        top_value: Option<u32> = None, "top-value", Values::Number { min: 1, max: 99, step: 1, auto: true };
        /// Whether 666 or 611 is better, and so on down.
        order: Order = Order::TriplesFirst, "order", Order::VALUES;
        /// Who leads the next bout.
        lead: Lead = Lead::Best, "lead", Lead::VALUES;
        /// How the leader's number of throws binds the others.
        throws: Throws = Throws::AtMost, "throws", Throws::VALUES;
        /// Tokens added to the stake when the worst figure is 221.
        nenette: u32 = 0, "nenette", Values::range(0, 99);
        /// A café's own figures, in place of `order` and `top_value`.
        ladder: Ladder = Ladder::USUAL, "ladder", Values::Ladder;
        /// The stake where the best figure was shared.
        tie_stake: TieStake = TieStake::Figure, "tie-stake", TieStake::VALUES;
    }
}

one_of! {
    /// Whether 666 or 611 is better, and so on down.
    Order {
        /// 666 beats 611.
        TriplesFirst = "triples-first",
        /// 611 beats 666.
        AcesFirst = "aces-first",
    }
}

one_of! {
    /// Who leads the next bout.
    Lead {
        /// The best figure.
        Best = "best",
        /// The worst figure.
        Worst = "worst",
    }
}

one_of! {
    /// How the leader's number of throws binds the others.
    Throws {
        /// They may stop sooner.
        AtMost = "at-most",
        /// They may not stop sooner.
        Exactly = "exactly",
    }
}

one_of! {
    /// The stake where the best figure was shared.
    TieStake {
        /// The value of that figure, as ever.
        Figure = "figure",
        /// One token.
        One = "one",
    }
}

const DICE: usize = 3;
const MAX_THROWS: usize = 3;

impl GameRules for Rules {
    const INFO: GameInfo = GameInfo {
        names: &[
            "421",
            "quatre-vingt-et-un",
            "quatre-cent-vingt-et-un",
            "four-twenty-one",
        ],
        presets: &[],
        players: 2..=10,
        rolls_for_first: false,
        holdings: Holdings::Tokens,
        names_a_loser: true,
        suits_children: false,
    };
    type Board = Board;

    fn even_start(&self) -> u32 {
        0
    }

    fn open(&self, start: &[u32]) -> Result<(Board, u32), Detail> {
        let held = start
            .iter()
            .fold(0, |sum: u32, &tokens| sum.saturating_add(tokens));
        let pot = self.tokens.checked_sub(held).ok_or(Detail::TooManyTokens {
            held,
            tokens: self.tokens,
        })?;
        if start.contains(&self.tokens) {
            return Err(Detail::OneHoldsAllTokens);
        }
        Ok((Board::bout(*self, start.len(), Seat::from_index(0), 1), pot))
    }

    fn facts(&self) -> Facts {
        vec![("top-value", self.value(self.figures()[0]).into())]
    }
}

/// What a position of 421 has beside the tokens: the bout in play.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    rules: Rules,
    leader: Seat,
    figures: Vec<Option<Dice>>,
    allowed: usize,
    thrown: usize,
    hand: Dice,
    playoff: Option<Playoff>,
    best: Option<Seat>,
}

impl Board {
    /// The house rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Who leads this bout.
    pub fn leader(&self) -> Seat {
        self.leader
    }

    /// The figures made so far in this bout, by seat.
    pub fn figures(&self) -> &[Option<Dice>] {
        &self.figures
    }

    /// The most throws that the player in turn may make: 1 in loading, 3 for the leader, and then the leader's number.
    pub fn allowed(&self) -> usize {
        self.allowed
    }

    /// The throws that the player in turn has made.
    pub fn thrown(&self) -> usize {
        self.thrown
    }

    /// The dice in front of the player in turn, falling: three when a choice is due, and else those kept.
    pub fn hand(&self) -> Dice {
        self.hand
    }

    /// The tie that is being broken, if any.
    pub fn contest(&self) -> Option<TieFor> {
        self.playoff.map(|playoff| playoff.contest)
    }

    /// The best and the worst figure so far in this bout.
    pub fn extremes(&self) -> Option<(Dice, Dice)> {
        let made = || self.figures.iter().flatten().copied();
        let strength = |figure: &Dice| self.rules.strength(*figure);
        made().max_by_key(strength).zip(made().min_by_key(strength))
    }

    /// The stake of this bout, going by the figures so far.
    pub fn stake(&self) -> u32 {
        let Some((best, worst)) = self.extremes() else {
            return 0;
        };
        let shared = self
            .figures
            .iter()
            .filter(|&&figure| figure == Some(best))
            .count()
            > 1;
        if shared {
            self.rules.tied_stake(best, worst)
        } else {
            self.rules.stake(best, worst)
        }
    }

    fn bout(rules: Rules, seats: usize, leader: Seat, allowed: usize) -> Board {
        let figures = vec![None; seats];
        Board {
            rules,
            leader,
            figures,
            allowed,
            thrown: 0,
            hand: Dice::NONE,
            playoff: None,
            best: None,
        }
    }

    fn playing(common: &CommonState) -> Seats {
        if common.pot > 0 {
            Seats::all(common.seats())
        } else {
            common.holders()
        }
    }

    fn may_stop(&self, seat: Seat) -> bool {
        seat == self.leader || self.rules.throws == Throws::AtMost
    }

    /// A figure's score in the search for the best, or else for the worst.
    fn score(&self, figure: Dice) -> i32 {
        if self.best.is_none() {
            self.rules.strength(figure)
        } else {
            -self.rules.strength(figure)
        }
    }

    fn stand(&mut self, seat: Seat, common: &mut CommonState, events: &mut Vec<Event>) {
        events.push(Event::Made {
            seat,
            figure: self.hand,
        });
        self.figures[seat.index()] = Some(self.hand);
        if seat == self.leader {
            self.allowed = self.thrown;
        }
        (self.thrown, self.hand) = (0, Dice::NONE);
        match Board::playing(common)
            .filter(|seat| self.figures[seat.index()].is_none())
            .first_from(seat)
        {
            Some(seat) => common.next = Next::Roll { seat, dice: DICE },
            None => self.compare(common, events),
        }
    }

    /// Looks for the best figure, or once that is found for the worst.
    fn compare(&mut self, common: &mut CommonState, events: &mut Vec<Event>) {
        let rivals = Board::playing(common).filter(|seat| Some(seat) != self.best);
        let level =
            rivals.highest(|seat| self.figures[seat.index()].map(|figure| self.score(figure)));
        if let Some(seat) = level.only() {
            return self.found(seat, common, events);
        }
        let contest = if self.best.is_none() {
            TieFor::Best
        } else {
            TieFor::Worst
        };
        let playoff = self
            .playoff
            .insert(Playoff::new(contest, level, self.leader));
        events.push(Event::Tied {
            seats: level,
            contest,
        });
        common.next = Next::Roll {
            seat: playoff.thrower(),
            dice: DICE,
        };
    }

    fn found(&mut self, seat: Seat, common: &mut CommonState, events: &mut Vec<Event>) {
        self.playoff = None;
        match self.best {
            Some(best) => self.settle(best, seat, common, events),
            None => {
                self.best = Some(seat);
                self.compare(common, events);
            }
        }
    }

    fn settle(
        &mut self,
        best: Seat,
        worst: Seat,
        common: &mut CommonState,
        events: &mut Vec<Event>,
    ) {
        let stake = self.stake();
        let (loading, played) = (common.pot > 0, Board::playing(common));
        events.push(if loading {
            Event::Loaded {
                seat: worst,
                tokens: common.draw(worst, stake),
                best,
            }
        } else {
            Event::Gave {
                seat: best,
                to: worst,
                tokens: common.pass(best, worst, stake),
            }
        });
        self.begin(
            if self.rules.lead == Lead::Best {
                best
            } else {
                worst
            },
            common,
        );
        if common[worst] == self.rules.tokens {
            common.end(Ending::Loser(worst), events);
        } else if common.pot == 0 {
            events.extend(loading.then_some(Event::Unloading));
            events.extend(
                played
                    .iter()
                    .filter(|&seat| common[seat] == 0)
                    .map(|seat| Event::Safe { seat }),
            );
        }
    }
}

impl Gameplay for Board {
    fn begin(&mut self, first: Seat, common: &mut CommonState) {
        let leader = Board::playing(common).first_from(first).unwrap_or(first);
        *self = Board::bout(
            self.rules,
            common.seats(),
            leader,
            if common.pot > 0 { 1 } else { MAX_THROWS },
        );
        common.next = Next::Roll {
            seat: leader,
            dice: DICE,
        };
    }

    fn roll(&mut self, seat: Seat, dice: Dice, common: &mut CommonState, events: &mut Vec<Event>) {
        if let Some(mut playoff) = self.playoff {
            match playoff.throw(self.score(dice), events) {
                Some(seat) => self.found(seat, common, events),
                None => {
                    (self.playoff, common.next) = (
                        Some(playoff),
                        Next::Roll {
                            seat: playoff.thrower(),
                            dice: DICE,
                        },
                    )
                }
            }
            return;
        }
        (self.thrown, self.hand) = (self.thrown + 1, self.hand.and(dice).falling());
        if self.thrown == self.allowed {
            self.stand(seat, common, events)
        } else {
            common.next = Next::Choice { seat }
        }
    }

    fn starts_turn(&self) -> bool {
        self.thrown == 0 && self.playoff.is_none()
    }

    fn choices(&self, seat: Seat, _: &CommonState) -> Vec<Move> {
        let keeps = self
            .hand
            .selections()
            .into_iter()
            .rev()
            .filter(|dice| dice.len() < DICE);
        self.may_stop(seat)
            .then_some(Move::Stop)
            .into_iter()
            .chain(keeps.map(|dice| Move::Keep(dice.falling())))
            .collect()
    }

    fn choose(
        &mut self,
        seat: Seat,
        choice: Move,
        common: &mut CommonState,
        events: &mut Vec<Event>,
    ) {
        let Move::Keep(dice) = choice else {
            return self.stand(seat, common, events);
        };
        self.hand = dice;
        events.push(Event::Held { seat, dice });
        common.next = Next::Roll {
            seat,
            dice: DICE - dice.len(),
        };
    }

    fn facts(&self, common: &CommonState) -> Facts {
        vec![
            (
                "phase",
                if common.pot > 0 {
                    "loading"
                } else {
                    "unloading"
                }
                .to_owned()
                .into(),
            ),
            (
                "figures",
                Fact::BySeat(
                    self.figures
                        .iter()
                        .map(|figure| figure.unwrap_or(Dice::NONE))
                        .collect(),
                ),
            ),
            ("hand", self.hand.into()),
            (
                "to_beat",
                self.extremes()
                    .map_or(Dice::NONE, |(_, worst)| worst)
                    .into(),
            ),
            ("throws_left", (self.allowed - self.thrown).into()),
        ]
    }

    fn remarks(&self, seat: Seat, in_turn: bool, common: &CommonState) -> Facts {
        let made = self.figures[seat.index()].map(|figure| ("figure", Fact::Figure(figure)));
        let to_beat = self
            .extremes()
            .filter(|_| in_turn)
            .map(|(_, worst)| ("to-beat", Fact::Figure(worst)));
        let may_rethrow = in_turn && common.pot == 0 && self.playoff.is_none();
        let throws = may_rethrow.then(|| ("throws-left", (self.allowed - self.thrown).into()));
        [made, to_beat, throws].into_iter().flatten().collect()
    }

    fn is_in(&self, seat: Seat, common: &CommonState) -> bool {
        Board::playing(common).contains(seat)
    }

    fn moment(
        &self,
        before: &CommonState,
        after: &CommonState,
        events: &[Event],
    ) -> Option<Moment> {
        let everybody = Seats::all(after.seats());
        let safe = everybody.filter(|seat| {
            Board::playing(before) == everybody && !Board::playing(after).contains(seat)
        });
        let figure = events.iter().find_map(|event| match *event {
            Event::Made { seat, figure } if Kind::of(figure) == Kind::Top => {
                Moment::at("top-figure", true, seat)
            }
            Event::Made { seat, figure } if Kind::of(figure) == Kind::Nenette => {
                Moment::at("nenette", false, seat)
            }
            _ => None,
        });
        Moment::of("first-safe", true, safe).or(figure)
    }

    fn merit(&self, _: u32, lasted: usize) -> (i64, usize) {
        (-(lasted as i64), 0)
    }

    fn objection(&self, _: Seat, choice: Move, _: &CommonState) -> Option<Detail> {
        match choice {
            Move::Stop => Some(Detail::MustThrowAgain {
                throws: self.allowed,
            }),
            Move::Keep(dice) if self.hand.includes(dice) => Some(Detail::KeepsAll),
            Move::Keep(dice) => Some(Detail::NotInHand {
                dice,
                hand: self.hand,
            }),
            _ => None,
        }
    }
}
