//! Help Your Neighbor: pay a chip whenever your number is rolled, and be the first to have none.

use super::{GameInfo, GameRules, Gameplay, Holdings, Merit};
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
        /// The chips are paid, and the roller throws until one tied player's numbers show most.
        RollOff = "roll-off",
        /// The roll is void, and the roller throws again.
        Rethrow = "rethrow",
    }
}

const DICE: usize = 3;

/// The most chips that one player can start with.
const MAX_START: u32 = 250;

/// Who owns `face` at a table of `seat_count` seats. Four players leave out 5 and 6, and five leave
/// out 6.
pub fn owner(face: Face, seat_count: usize) -> Option<Seat> {
    // The divisions fail only for no seats or more than six, where nobody owns anything.
    let faces_each = Face::ALL.len().checked_div(seat_count)?;
    let index = face.index().checked_div(faces_each)?;
    (index < seat_count).then(|| Seat::from_index(index))
}

/// The numbers that `seat` owns at a table of `seat_count` seats.
///
/// ```
/// # use dicecup_rules::{Seat, neighbor};
/// assert_eq!(neighbor::numbers(Seat::from_index(1), 3).to_string(), "3 4");
/// ```
pub fn numbers(seat: Seat, seat_count: usize) -> Dice {
    Face::ALL
        .into_iter()
        .filter(|&face| owner(face, seat_count) == Some(seat))
        .collect()
}

/// How many of `dice` show a number that `seat` owns at a table of `seat_count` seats.
fn count_owned(dice: Dice, seat: Seat, seat_count: usize) -> u32 {
    let owned = dice
        .into_iter()
        .filter(|&face| owner(face, seat_count) == Some(seat));
    owned.count() as u32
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

    fn check_start(&self, start: &[u32]) -> Result<(), Detail> {
        if start.contains(&0) {
            return Err(Detail::OneHasNoChips);
        }
        if start.iter().any(|&chips| chips > MAX_START) {
            return Err(Detail::TooManyChips { most: MAX_START });
        }
        Ok(())
    }

    fn new_board(&self, _seat_count: usize) -> Board {
        Board {
            rules: *self,
            tied: Seats::default(),
            rethrowing: false,
        }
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
    /// Whether the last roll was void, so that the next belongs to the same turn.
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

    /// Ends the round if `contenders` is one seat, or else has the roller throw for them again.
    fn win_or_roll_off(
        &mut self,
        contenders: Seats,
        common: &mut CommonState,
        events: &mut Vec<Event>,
    ) {
        if let Some(winner) = contenders.only() {
            self.tied = Seats::default();
            common.end(Ending::Winner(winner), events);
        } else {
            self.tied = contenders;
            events.push(Event::Tied {
                seats: contenders,
                contest: TieFor::Win,
            });
        }
    }
}

impl Gameplay for Board {
    fn begin(&mut self, seat: Seat, common: &mut CommonState) {
        common.next = Next::Roll { seat, dice: DICE };
    }

    fn roll(
        &mut self,
        roller: Seat,
        dice: Dice,
        common: &mut CommonState,
        events: &mut Vec<Event>,
    ) {
        let seat_count = common.seat_count();
        let hits = |seat| count_owned(dice, seat, seat_count);
        if !self.tied.is_empty() {
            // A throw of the roll-off moves no chips.
            self.win_or_roll_off(self.tied.highest(hits), common, events);
            return;
        }

        let mut payers = common.everybody().filter(|seat| hits(seat) > 0);
        if self.rules.safe_turns {
            payers = payers.without(roller);
        }
        let emptied = payers.filter(|seat| hits(seat) >= common.holding(seat));
        self.rethrowing = emptied.len() > 1 && self.rules.ties == Ties::Rethrow;
        if self.rethrowing {
            // The same roll stays due.
            events.push(Event::Voided { seat: roller });
            return;
        }

        for seat in payers.iter() {
            let chips = common.pay(seat, hits(seat));
            events.push(Event::Paid { seat, chips });
        }
        if payers.is_empty() {
            events.push(Event::Unmoved { seat: roller });
        }
        if emptied.is_empty() {
            self.begin(common.left_of(roller), common);
        } else {
            self.win_or_roll_off(emptied, common, events);
        }
    }

    fn starts_turn(&self) -> bool {
        self.tied.is_empty() && !self.rethrowing
    }

    /// Places go by fewest chips.
    fn merit(&self, chips: i64, _moves_lasted: usize) -> Merit {
        Merit::new(-chips)
    }

    fn facts(&self, common: &CommonState) -> Facts {
        let owned = common
            .everybody()
            .iter()
            .map(|seat| numbers(seat, common.seat_count()))
            .collect();
        vec![
            ("numbers", Fact::BySeat(owned)),
            ("tied", Fact::Seats(self.tied)),
        ]
    }

    fn remarks(&self, seat: Seat, _in_turn: Option<Seat>, common: &CommonState) -> Facts {
        vec![("owns", numbers(seat, common.seat_count()).into())]
    }

    fn moment(
        &self,
        before: &CommonState,
        after: &CommonState,
        _events: &[Event],
    ) -> Option<Moment> {
        let down_to_one = after
            .everybody()
            .filter(|seat| after.holding(seat) == 1 && before.holding(seat) > 1);
        // During a roll-off, those who still hold a chip have already lost.
        if down_to_one.is_empty() || !self.tied.is_empty() {
            return None;
        }
        Some(Moment::good("one-to-go", down_to_one))
    }
}
