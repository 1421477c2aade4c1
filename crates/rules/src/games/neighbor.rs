//! Help Your Neighbor: pay a chip whenever your number is rolled, and be the first to have none.

use super::{GameInfo, GameRules, Gameplay, Holdings};
use crate::{
    Detail, Dice, Ending, Event, Face, Next, Seat, Seats, TieFor, Values,
    common_state::CommonState,
    house_rule::{house_rules, one_of},
    phrase::{Fact, Facts, Moment},
};

house_rules! {
    /// The house rules of Help Your Neighbor.
    Rules {
        /// Chips each.
        chips: u32 = 10, "chips", Values::range(1, 50);
        /// Whether your own numbers cost you nothing on your own turn.
        safe_turns: bool = false, "safe-turns", Values::Switch;
        /// What happens when one roll empties several players.
        ties: Ties = Ties::RollOff, "ties", Ties::VALUES;
    }
}

one_of! {
    /// What happens when one roll empties several players.
    Ties {
        /// The chips are paid, and the roller throws until one of the tied players' numbers show most.
        RollOff = "roll-off",
        /// The roll is void, and the roller throws again.
        Rethrow = "rethrow",
    }
}

const MAX_START: u32 = 250;

/// Who owns `face` at a table of so many seats. Four players leave out 5 and 6, and five leave out 6.
pub fn owner(face: Face, seats: usize) -> Option<Seat> {
    let index = face
        .index()
        .checked_div(Face::ALL.len().checked_div(seats)?)?;
    (index < seats).then(|| Seat::from_index(index))
}

/// The numbers that `seat` owns at a table of so many seats.
pub fn numbers(seat: Seat, seats: usize) -> Dice {
    Face::ALL
        .into_iter()
        .filter(|&face| owner(face, seats) == Some(seat))
        .collect()
}

impl GameRules for Rules {
    const INFO: GameInfo = GameInfo {
        names: &["neighbor", "help-your-neighbor", "hyn"],
        presets: &[],
        players: 2..=6,
        rolls_for_first: false,
        holdings: Holdings::Chips,
        names_a_loser: false,
        suits_children: true,
    };
    type Board = Board;

    fn even_start(&self) -> u32 {
        self.chips
    }

    fn open(&self, start: &[u32]) -> Result<(Board, u32), Detail> {
        if start.contains(&0) {
            return Err(Detail::OneHasNoChips);
        }
        if start.iter().any(|&chips| chips > MAX_START) {
            return Err(Detail::TooManyChips { most: MAX_START });
        }
        Ok((
            Board {
                rules: *self,
                tied: Seats::default(),
                rethrowing: false,
            },
            0,
        ))
    }

    fn has_choices(&self) -> bool {
        false
    }
}

/// What a position of Help Your Neighbor has beside the chips.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    rules: Rules,
    tied: Seats,
    rethrowing: bool,
}

impl Board {
    /// The house rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The players still in the roll-off; none when there is no roll-off.
    pub fn tied(&self) -> Seats {
        self.tied
    }

    fn decide(&mut self, level: Seats, common: &mut CommonState, events: &mut Vec<Event>) {
        if let Some(winner) = level.only() {
            self.tied = Seats::default();
            common.end(Ending::Winner(winner), events);
        } else {
            self.tied = level;
            events.push(Event::Tied {
                seats: level,
                contest: TieFor::Win,
            });
        }
    }
}

impl Gameplay for Board {
    fn begin(&mut self, seat: Seat, common: &mut CommonState) {
        common.next = Next::Roll { seat, dice: 3 };
    }

    fn roll(
        &mut self,
        roller: Seat,
        dice: Dice,
        common: &mut CommonState,
        events: &mut Vec<Event>,
    ) {
        let seats = common.seats();
        let shown = |seat| {
            dice.into_iter()
                .filter(|&face| owner(face, seats) == Some(seat))
                .count() as u32
        };
        if !self.tied.is_empty() {
            return self.decide(self.tied.highest(shown), common, events);
        }
        let payers = Seats::all(seats)
            .filter(|seat| shown(seat) > 0 && !(self.rules.safe_turns && seat == roller));
        let emptied = payers.filter(|seat| shown(seat) >= common[seat]);
        self.rethrowing = emptied.len() > 1 && self.rules.ties == Ties::Rethrow;
        if self.rethrowing {
            return events.push(Event::Voided { seat: roller });
        }
        events.extend(payers.iter().map(|seat| Event::Paid {
            seat,
            chips: common.pay(seat, shown(seat)),
        }));
        if payers.is_empty() {
            events.push(Event::Unmoved { seat: roller });
        }
        if emptied.is_empty() {
            self.begin(roller.left(seats), common)
        } else {
            self.decide(emptied, common, events)
        }
    }

    fn starts_turn(&self) -> bool {
        self.tied.is_empty() && !self.rethrowing
    }

    fn facts(&self, common: &CommonState) -> Facts {
        let owned = Seats::all(common.seats())
            .iter()
            .map(|seat| numbers(seat, common.seats()))
            .collect();
        vec![
            ("numbers", Fact::BySeat(owned)),
            ("tied", Fact::Seats(self.tied)),
        ]
    }

    fn moment(&self, before: &CommonState, after: &CommonState, _: &[Event]) -> Option<Moment> {
        let close = after
            .holders()
            .filter(|seat| after[seat] == 1 && before[seat] > 1 && self.tied.is_empty());
        Moment::of("one-to-go", true, close)
    }

    fn merit(&self, chips: u32, _: usize) -> (i64, usize) {
        (-i64::from(chips), 0)
    }

    fn remarks(&self, seat: Seat, _: bool, common: &CommonState) -> Facts {
        vec![("owns", numbers(seat, common.seats()).into())]
    }
}
