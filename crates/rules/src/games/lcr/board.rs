//! A turn of Left Center Right.

use super::{Finish, Rules, Symbol, ThreeWilds, symbol::words_to_signs};
use crate::{
    Detail, Dice, Ending, Error, Event, Face, Move, Next, Seat, Seats, Side,
    common_state::CommonState,
    games::{Gameplay, Merit},
    phrase::{Facts, Moment},
};

/// A player rolls a die for each chip, up to this many.
const MAX_DICE: u32 = 3;

/// What a position of Left Center Right has beside the chips.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    rules: Rules,
    takes: usize,
}

impl Board {
    pub(super) fn new(rules: Rules) -> Board {
        Board { rules, takes: 0 }
    }

    /// The house rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// How many chips the roller's Wilds may still take.
    pub fn takes(&self) -> usize {
        self.takes
    }

    /// How many of `dice` show `symbol`.
    fn count(&self, dice: Dice, symbol: Symbol) -> u32 {
        let showing = dice
            .into_iter()
            .filter(|&face| self.rules.symbol(face) == symbol);
        showing.count() as u32
    }

    /// Moves the chips of `seat` as the Ls, Rs and Cs among `dice` say, and returns how many moved.
    fn move_chips(
        &self,
        seat: Seat,
        dice: Dice,
        common: &mut CommonState,
        events: &mut Vec<Event>,
    ) -> u32 {
        let lefts = self.count(dice, Symbol::Left);
        let rights = self.count(dice, Symbol::Right);
        let centers = self.count(dice, Symbol::Center);
        if lefts > 0 {
            pass_chips(seat, Side::Left, lefts, common, events);
        }
        if rights > 0 {
            pass_chips(seat, Side::Right, rights, common, events);
        }
        if centers > 0 {
            let chips = common.pay(seat, centers);
            events.push(Event::Paid { seat, chips });
        }
        lefts + rights + centers
    }

    /// Asks `seat` whom its next Wild takes from, or else ends its turn.
    fn continue_turn(&mut self, seat: Seat, common: &mut CommonState, events: &mut Vec<Event>) {
        let holders = common.holders();
        if self.takes > 0 && !holders.without(seat).is_empty() {
            common.next = Next::Choice { seat };
            return;
        }
        // Any Wilds that are left have nobody to take from.
        self.takes = 0;

        if holders.is_empty() {
            common.end(Ending::Nobody, events);
            return;
        }
        if let Some(last) = holders.only() {
            if self.rules.finish == Finish::Last {
                common.end(Ending::Winner(last), events);
                return;
            }
            events.push(Event::LastHolder { seat: last });
        }
        self.begin(common.left_of(seat), common);
    }

    /// The face that a typed `sign` stands for. A letter is the lowest face that has its meaning.
    fn read_face(&self, sign: char) -> Option<Face> {
        if let Some(face) = Face::from_char(sign) {
            return Some(face);
        }
        let symbol = Symbol::from_sign(sign)?;
        Face::ALL
            .into_iter()
            .find(|&face| self.rules.symbol(face) == symbol)
    }
}

/// Passes `chips` from `seat` to its neighbour on `side`.
fn pass_chips(
    seat: Seat,
    side: Side,
    chips: u32,
    common: &mut CommonState,
    events: &mut Vec<Event>,
) {
    let to = match side {
        Side::Left => common.left_of(seat),
        Side::Right => common.right_of(seat),
    };
    common.pass(seat, to, chips);
    events.push(Event::Passed {
        seat,
        to,
        side,
        chips,
    });
}

impl Gameplay for Board {
    fn begin(&mut self, first: Seat, common: &mut CommonState) {
        // Players without chips are skipped.
        let seat = common.holders().first_from(first).unwrap_or(first);
        let dice = common.holding(seat).min(MAX_DICE) as usize;
        common.next = Next::Roll { seat, dice };
    }

    fn roll(&mut self, seat: Seat, dice: Dice, common: &mut CommonState, events: &mut Vec<Event>) {
        let was_last_holder = common.holders().len() == 1;
        let chips_moved = self.move_chips(seat, dice, common, events);
        let wilds = self.count(dice, Symbol::Wild);

        if wilds == MAX_DICE {
            if self.rules.three_wilds == ThreeWilds::Win {
                common.end(Ending::Winner(seat), events);
                return;
            }
            let chips = common.draw(seat, common.pot);
            events.push(Event::TookPot { seat, chips });
        }
        if was_last_holder && chips_moved == 0 {
            common.end(Ending::Winner(seat), events);
            return;
        }
        if chips_moved == 0 && wilds == 0 {
            events.push(Event::Unmoved { seat });
        }
        if wilds < MAX_DICE {
            self.takes = wilds as usize;
        }
        self.continue_turn(seat, common, events);
    }

    fn starts_turn(&self) -> bool {
        true
    }

    fn choices(&self, seat: Seat, common: &CommonState) -> Vec<Move> {
        let others = common.holders().without(seat);
        others.iter().map(Move::Take).collect()
    }

    fn choose(
        &mut self,
        seat: Seat,
        choice: Move,
        common: &mut CommonState,
        events: &mut Vec<Event>,
    ) {
        let Move::Take(from) = choice else { return };
        common.pass(from, seat, 1);
        self.takes -= 1;
        events.push(Event::Took { seat, from });
        self.continue_turn(seat, common, events);
    }

    fn objection(&self, _seat: Seat, choice: Move, _common: &CommonState) -> Option<Detail> {
        match choice {
            Move::Take(_) => Some(Detail::NothingToTake),
            _ => None,
        }
    }

    /// Dice may be numbers, letters or words.
    fn read_dice(&self, text: &str) -> Result<Dice, Error> {
        let meaning = |face: Face| format!("{} = {}", face.pips(), self.rules.symbol(face).sign());
        let expected = || Detail::PipsOrSigns {
            signs: Face::ALL.map(meaning).join(", "),
        };
        Dice::read(&words_to_signs(text), |sign| self.read_face(sign), expected)
    }

    /// Places go by chips, and then by who held one latest.
    fn merit(&self, chips: i64, moves_lasted: usize) -> Merit {
        Merit {
            value: chips,
            tie_break: moves_lasted,
        }
    }

    fn facts(&self, _common: &CommonState) -> Facts {
        let faces: String = Face::ALL
            .iter()
            .map(|&face| self.rules.symbol(face).sign())
            .collect();
        vec![("faces", faces.into()), ("takes", self.takes.into())]
    }

    fn moment(
        &self,
        before: &CommonState,
        after: &CommonState,
        events: &[Event],
    ) -> Option<Moment> {
        if let Some(&Event::TookPot { seat, chips }) = events.last()
            && chips > 0
        {
            return Some(Moment::good("jackpot", Seats::one(seat)));
        }
        let holders_before = before.holders();
        let holders = after.holders();
        if holders_before.len() > 2 && holders.len() == 2 {
            return Some(Moment::good("final-two", holders));
        }
        let back_in = holders.filter(|seat| !holders_before.contains(seat));
        if !back_in.is_empty() {
            return Some(Moment::good("comeback", back_in));
        }
        let emptied = holders_before.filter(|seat| !holders.contains(seat));
        if !emptied.is_empty() {
            return Some(Moment::bad("last-chip", emptied));
        }
        None
    }
}
