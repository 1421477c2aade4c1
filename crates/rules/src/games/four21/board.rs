//! A bout of 421: everybody makes a figure, and then the best and the worst settle up.

use super::{DICE, Kind, Lead, Rules, Throws};
use crate::{
    Detail, Dice, Ending, Event, Move, Next, Seat, Seats, TieFor,
    common_state::CommonState,
    games::{Gameplay, Merit},
    phrase::{Fact, Facts, Moment},
    playoff::Playoff,
};

const THROWS_IN_LOADING: usize = 1;
const MAX_THROWS_IN_UNLOADING: usize = 3;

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
    /// Who has the best figure, once that is settled. The worst is looked for only then.
    best: Option<Seat>,
}

/// Whether the pot still has tokens to load onto the players.
fn is_loading(common: &CommonState) -> bool {
    common.pot > 0
}

/// Who takes part in a bout: everybody in loading, and then those who hold tokens.
fn playing(common: &CommonState) -> Seats {
    if is_loading(common) {
        common.everybody()
    } else {
        common.holders()
    }
}

fn ask_for_all_dice(seat: Seat, common: &mut CommonState) {
    common.next = Next::Roll { seat, dice: DICE };
}

impl Board {
    /// A bout of loading that the first seat leads, in which nobody has thrown.
    pub(super) fn new(rules: Rules, seat_count: usize) -> Board {
        Board {
            rules,
            leader: Seat::from_index(0),
            figures: vec![None; seat_count],
            allowed: THROWS_IN_LOADING,
            thrown: 0,
            hand: Dice::NONE,
            playoff: None,
            best: None,
        }
    }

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

    /// The most throws that the player in turn may make: 1 in loading, 3 for the leader, and then
    /// the leader's number.
    pub fn allowed(&self) -> usize {
        self.allowed
    }

    /// The throws that the player in turn has made.
    pub fn thrown(&self) -> usize {
        self.thrown
    }

    /// The dice in front of the player in turn, from high to low: three when a choice is due, and
    /// otherwise those that were kept.
    pub fn hand(&self) -> Dice {
        self.hand
    }

    /// What the tie that is being broken is about, if there is one.
    pub fn tie_for(&self) -> Option<TieFor> {
        self.playoff.map(|playoff| playoff.tie_for)
    }

    /// The tie-break that is under way. A throw scores its [strength](Rules::strength) in a tie for
    /// the best figure, and minus that in a tie for the worst.
    pub fn playoff(&self) -> Option<Playoff> {
        self.playoff
    }

    /// Who has the best figure, while a tie for the worst is being broken.
    pub fn best(&self) -> Option<Seat> {
        self.best
    }

    /// The best and the worst figure so far in this bout.
    pub fn extremes(&self) -> Option<(Dice, Dice)> {
        let best = self
            .figures_made()
            .max_by_key(|&figure| self.rules.strength(figure))?;
        Some((best, self.worst_figure()?))
    }

    /// The stake of this bout, going by the figures so far.
    pub fn stake(&self) -> u32 {
        let Some((best, worst)) = self.extremes() else {
            return 0;
        };
        let sharing_best = self.figures_made().filter(|&figure| figure == best).count();
        if sharing_best > 1 {
            self.rules.tied_stake(best, worst)
        } else {
            self.rules.stake(best, worst)
        }
    }

    fn figures_made(&self) -> impl Iterator<Item = Dice> {
        self.figures.iter().flatten().copied()
    }

    fn worst_figure(&self) -> Option<Dice> {
        self.figures_made()
            .min_by_key(|&figure| self.rules.strength(figure))
    }

    fn throws_left(&self) -> usize {
        self.allowed - self.thrown
    }

    fn may_stop(&self, seat: Seat) -> bool {
        seat == self.leader || self.rules.throws == Throws::AtMost
    }

    /// Which figure is looked for once all have thrown: the best, and then the worst.
    fn sought(&self) -> TieFor {
        match self.best {
            None => TieFor::Best,
            Some(_) => TieFor::Worst,
        }
    }

    /// A number that is highest for the [sought](Board::sought) kind of `figure`.
    fn search_score(&self, figure: Dice) -> i32 {
        match self.sought() {
            TieFor::Best => self.rules.strength(figure),
            _ => -self.rules.strength(figure),
        }
    }

    /// Makes the hand the figure of `seat`, and passes the dice on.
    fn end_turn(&mut self, seat: Seat, common: &mut CommonState, events: &mut Vec<Event>) {
        let figure = self.hand;
        events.push(Event::Made { seat, figure });
        self.figures[seat.index()] = Some(figure);
        if seat == self.leader {
            self.allowed = self.thrown;
        }
        self.thrown = 0;
        self.hand = Dice::NONE;

        let waiting = playing(common).filter(|seat| self.figures[seat.index()].is_none());
        match waiting.first_from(seat) {
            Some(next) => ask_for_all_dice(next, common),
            None => self.compare_figures(common, events),
        }
    }

    /// Finds who has the [sought](Board::sought) figure, or starts a playoff if several share it.
    fn compare_figures(&mut self, common: &mut CommonState, events: &mut Vec<Event>) {
        // Where all are level, whoever won the tie for best cannot also be the worst.
        let rivals = playing(common).filter(|seat| Some(seat) != self.best);
        let score = |seat: Seat| self.figures[seat.index()].map(|figure| self.search_score(figure));
        let level = rivals.highest(score);
        if let Some(seat) = level.only() {
            self.end_search(seat, common, events);
            return;
        }
        let playoff = Playoff::new(self.sought(), level, self.leader);
        self.playoff = Some(playoff);
        events.push(Event::Tied {
            seats: level,
            contest: playoff.tie_for,
        });
        ask_for_all_dice(playoff.thrower(), common);
    }

    /// Goes on once it is settled that `seat` has the [sought](Board::sought) figure.
    fn end_search(&mut self, seat: Seat, common: &mut CommonState, events: &mut Vec<Event>) {
        self.playoff = None;
        match self.best {
            None => {
                self.best = Some(seat);
                self.compare_figures(common, events);
            }
            Some(best) => self.end_bout(best, seat, common, events),
        }
    }

    /// Moves the stake to the seat `worst`, and starts the next bout or ends the round.
    fn end_bout(
        &mut self,
        best: Seat,
        worst: Seat,
        common: &mut CommonState,
        events: &mut Vec<Event>,
    ) {
        let stake = self.stake();
        let was_loading = is_loading(common);
        let took_part = playing(common);
        if was_loading {
            let tokens = common.draw(worst, stake);
            events.push(Event::Loaded {
                seat: worst,
                tokens,
                best,
            });
        } else {
            let tokens = common.pass(best, worst, stake);
            events.push(Event::Gave {
                seat: best,
                to: worst,
                tokens,
            });
        }

        // This comes before the check for the end, so that a finished round shows no figures.
        let next_leader = match self.rules.lead {
            Lead::Best => best,
            Lead::Worst => worst,
        };
        self.begin(next_leader, common);

        if common.holding(worst) == self.rules.tokens {
            common.end(Ending::Loser(worst), events);
            return;
        }
        if is_loading(common) {
            return;
        }
        if was_loading {
            events.push(Event::Unloading);
        }
        for seat in took_part.iter() {
            if common.holding(seat) == 0 {
                events.push(Event::Safe { seat });
            }
        }
    }
}

impl Gameplay for Board {
    fn begin(&mut self, first: Seat, common: &mut CommonState) {
        *self = Board::new(self.rules, common.seat_count());
        // If `first` is safe and out, the next player leads.
        self.leader = playing(common).first_from(first).unwrap_or(first);
        if !is_loading(common) {
            self.allowed = MAX_THROWS_IN_UNLOADING;
        }
        ask_for_all_dice(self.leader, common);
    }

    fn roll(&mut self, seat: Seat, dice: Dice, common: &mut CommonState, events: &mut Vec<Event>) {
        if let Some(mut playoff) = self.playoff {
            if let Some(winner) = playoff.record_throw(self.search_score(dice), events) {
                self.end_search(winner, common, events);
            } else {
                self.playoff = Some(playoff);
                ask_for_all_dice(playoff.thrower(), common);
            }
            return;
        }
        self.thrown += 1;
        self.hand = self.hand.and(dice).falling();
        if self.thrown == self.allowed {
            self.end_turn(seat, common, events);
        } else {
            common.next = Next::Choice { seat };
        }
    }

    fn starts_turn(&self) -> bool {
        self.thrown == 0 && self.playoff.is_none()
    }

    fn choices(&self, seat: Seat, _common: &CommonState) -> Vec<Move> {
        let selections = self.hand.selections();
        let mut choices = Vec::with_capacity(selections.len());
        if self.may_stop(seat) {
            choices.push(Move::Stop);
        }
        for kept in selections.into_iter().rev() {
            if kept.len() < DICE {
                choices.push(Move::Keep(kept.falling()));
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
        let Move::Keep(kept) = choice else {
            // The only other choice is to stop.
            self.end_turn(seat, common, events);
            return;
        };
        self.hand = kept;
        events.push(Event::Held { seat, dice: kept });
        let dice = DICE - kept.len();
        common.next = Next::Roll { seat, dice };
    }

    fn objection(&self, _seat: Seat, choice: Move, _common: &CommonState) -> Option<Detail> {
        let hand = self.hand;
        match choice {
            Move::Stop => Some(Detail::MustThrowAgain {
                throws: self.allowed,
            }),
            Move::Keep(dice) if hand.includes(dice) => Some(Detail::KeepsAll),
            Move::Keep(dice) => Some(Detail::NotInHand { dice, hand }),
            _ => None,
        }
    }

    fn is_in(&self, seat: Seat, common: &CommonState) -> bool {
        playing(common).contains(seat)
    }

    fn is_out_of_the_running(&self, seat: Seat, common: &CommonState) -> bool {
        !self.is_in(seat, common)
    }

    /// Places go by who was safe first.
    fn merit(&self, _tokens: i64, moves_lasted: usize) -> Merit {
        Merit::new(-(moves_lasted as i64))
    }

    fn facts(&self, common: &CommonState) -> Facts {
        let phase = if is_loading(common) {
            "loading"
        } else {
            "unloading"
        };
        let figures = self
            .figures
            .iter()
            .map(|figure| figure.unwrap_or(Dice::NONE));
        let to_beat = self.worst_figure().unwrap_or(Dice::NONE);
        vec![
            ("phase", Fact::Text(phase.to_owned())),
            ("figures", Fact::BySeat(figures.collect())),
            ("hand", self.hand.into()),
            ("to_beat", to_beat.into()),
            ("throws_left", self.throws_left().into()),
        ]
    }

    fn remarks(&self, seat: Seat, in_turn: Option<Seat>, common: &CommonState) -> Facts {
        let mut remarks = Facts::new();
        if let Some(figure) = self.figures[seat.index()] {
            remarks.push(("figure", Fact::Figure(figure)));
        }
        if in_turn != Some(seat) {
            return remarks;
        }
        if let Some(worst) = self.worst_figure() {
            remarks.push(("to-beat", Fact::Figure(worst)));
        }
        if !is_loading(common) && self.playoff.is_none() {
            remarks.push(("throws-left", self.throws_left().into()));
        }
        remarks
    }

    fn moment(
        &self,
        before: &CommonState,
        after: &CommonState,
        events: &[Event],
    ) -> Option<Moment> {
        let everybody = after.everybody();
        let still_playing = playing(after);
        if playing(before) == everybody && still_playing != everybody {
            let safe = everybody.filter(|seat| !still_playing.contains(seat));
            return Some(Moment::good("first-safe", safe));
        }
        events.iter().find_map(|event| {
            let &Event::Made { seat, figure } = event else {
                return None;
            };
            match Kind::of(figure) {
                Kind::Top => Some(Moment::good("top-figure", Seats::one(seat))),
                Kind::Nenette => Some(Moment::bad("nenette", Seats::one(seat))),
                _ => None,
            }
        })
    }
}
