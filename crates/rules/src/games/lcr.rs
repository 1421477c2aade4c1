//! Left Center Right: the dice pass your chips along, and the last to hold any wins.

use super::{GameInfo, GameRules, Gameplay, Holdings, Preset};
use crate::{
    Detail, Dice, Ending, Error, Event, Face, Move, Next, Reason, Seat, Side, Values,
    common_state::CommonState,
    house_rule::{RuleValue, house_rules, one_of},
    parse,
    phrase::{Facts, Moment},
};

house_rules! {
    /// The house rules of Left Center Right.
    Rules {
        /// Chips each.
        chips: u32 = 3, "chips", Values::range(1, 20);
        /// What 1 to 6 mean, before `wild` is applied; see [`Rules::symbol`].
        faces: [Symbol; 6] = [Symbol::Dot, Symbol::Dot, Symbol::Dot, Symbol::Left, Symbol::Center, Symbol::Right],
            "faces", Values::Faces;
        /// How the last holder wins.
        finish: Finish = Finish::Last, "finish", Finish::VALUES;
        /// Chips already in the pot.
        pot: u32 = 0, "pot", Values::range(0, MAX_POT);
        /// Whether the first dot is a Wild.
        wild: bool = false, "wild", Values::Switch;
        /// What three Wilds do.
        three_wilds: ThreeWilds = ThreeWilds::Pot, "three-wilds", ThreeWilds::VALUES;
    }
}

one_of! {
    /// How the last holder wins.
    Finish {
        /// By being the last.
        Last = "last",
        /// By a roll, made as the last holder, that shows no L, C or R.
        Dots = "dots",
    }
}

one_of! {
    /// What three Wilds do.
    ThreeWilds {
        /// The roller takes the pot, and play goes on.
        Pot = "pot",
        /// The roller wins at once.
        Win = "win",
    }
}

const MAX_POT: u32 = 1_000_000;
const MAX_START: u32 = 1000;

/// What a face means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symbol {
    /// Pass a chip to the next seat.
    Left,
    /// Pay a chip to the pot.
    Center,
    /// Pass a chip to the seat before.
    Right,
    /// Nothing.
    Dot,
    /// Take a chip from any other player.
    Wild,
}

impl Symbol {
    /// `L`, `C`, `R`, `.` or `W`.
    pub const fn sign(self) -> char {
        match self {
            Symbol::Left => 'L',
            Symbol::Center => 'C',
            Symbol::Right => 'R',
            Symbol::Dot => '.',
            Symbol::Wild => 'W',
        }
    }

    fn from_sign(sign: char) -> Option<Symbol> {
        match sign {
            'l' => Some(Symbol::Left),
            'c' | '*' | '★' => Some(Symbol::Center),
            'r' => Some(Symbol::Right),
            '.' | '•' | '·' | '●' => Some(Symbol::Dot),
            'w' => Some(Symbol::Wild),
            _ => None,
        }
    }
}

/// Typed faces with one sign each: `Left, dot` becomes `l, .`.
fn signs(text: &str) -> String {
    let words = [
        ("left", "l"),
        ("center", "c"),
        ("centre", "c"),
        ("right", "r"),
        ("dot", "."),
        ("wild", "w"),
    ];
    words
        .into_iter()
        .fold(parse::fold(parse::unquote(text)), |text, (word, sign)| {
            text.replace(word, sign)
        })
}

impl RuleValue for [Symbol; 6] {
    fn read(text: &str, _: Values) -> Option<[Symbol; 6]> {
        let signs = signs(text);
        let symbols = signs
            .chars()
            .filter(|&sign| !parse::parts_dice(sign))
            .map(Symbol::from_sign);
        let faces: [Symbol; 6] = symbols.collect::<Option<Vec<_>>>()?.try_into().ok()?;
        (faces.contains(&Symbol::Center) && !faces.contains(&Symbol::Wild)).then_some(faces)
    }

    fn write(&self) -> String {
        self.iter().map(|symbol| symbol.sign()).collect()
    }
}

impl Rules {
    /// What `face` means under these rules.
    pub fn symbol(&self, face: Face) -> Symbol {
        let wild = self.wild
            && self.faces.iter().position(|&symbol| symbol == Symbol::Dot) == Some(face.index());
        if wild {
            Symbol::Wild
        } else {
            self.faces[face.index()]
        }
    }
}

impl GameRules for Rules {
    const INFO: GameInfo = GameInfo {
        names: &["lcr", "lrc", "left-center-right", "left-right-center"],
        presets: &[Preset {
            names: &["lcr-wild", "lrc-wild", "left-center-right-wild", "wild"],
            first_release: true,
            settings: "wild=true",
        }],
        players: 2..=40,
        rolls_for_first: false,
        holdings: Holdings::Chips,
        names_a_loser: false,
        suits_children: true,
    };
    type Board = Board;

    fn check(&self) -> Result<(), Error> {
        if self.wild && !self.faces.contains(&Symbol::Dot) {
            return Err(Error::setting(
                "faces",
                Reason::NoDotForWild {
                    wild: "wild",
                    key: "faces",
                    faces: self.faces.write(),
                },
            ));
        }
        Ok(())
    }

    fn even_start(&self) -> u32 {
        self.chips
    }

    fn open(&self, start: &[u32]) -> Result<(Board, u32), Detail> {
        match start.iter().filter(|&&chips| chips > 0).count() {
            0 => Err(Detail::NobodyHoldsChips),
            1 if self.finish == Finish::Last => Err(Detail::OneHoldsChips),
            _ if start.iter().any(|&chips| chips > MAX_START) => {
                Err(Detail::TooManyChips { most: MAX_START })
            }
            _ => Ok((
                Board {
                    rules: *self,
                    takes: 0,
                },
                self.pot,
            )),
        }
    }

    fn has_choices(&self) -> bool {
        self.wild
    }

    fn sign(&self, face: Face) -> Option<char> {
        Some(self.symbol(face).sign())
    }

    /// A pot stays only if it was not won.
    fn carry_over(&mut self, ending: Ending, pot: u32) {
        match ending {
            Ending::Nobody => self.pot = pot.min(MAX_POT),
            Ending::Winner(_) => self.pot = 0,
            _ => {}
        }
    }
}

/// What a position of Left Center Right has beside the chips.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    rules: Rules,
    takes: usize,
}

impl Board {
    /// The house rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// How many chips the roller's Wilds may still take.
    pub fn takes(&self) -> usize {
        self.takes
    }

    /// Asks for the next take, or ends the turn.
    fn go_on(&mut self, seat: Seat, common: &mut CommonState, events: &mut Vec<Event>) {
        let holders = common.holders();
        if self.takes > 0 && !holders.without(seat).is_empty() {
            common.next = Next::Choice { seat };
            return;
        }
        self.takes = 0;
        match holders.only() {
            None if holders.is_empty() => return common.end(Ending::Nobody, events),
            Some(last) if self.rules.finish == Finish::Last => {
                return common.end(Ending::Winner(last), events);
            }
            Some(last) => events.push(Event::LastHolder { seat: last }),
            None => {}
        }
        self.begin(seat.left(common.seats()), common);
    }
}

impl Gameplay for Board {
    fn begin(&mut self, first: Seat, common: &mut CommonState) {
        let seat = common.holders().first_from(first).unwrap_or(first);
        common.next = Next::Roll {
            seat,
            dice: common[seat].min(3) as usize,
        };
    }

    fn roll(&mut self, seat: Seat, dice: Dice, common: &mut CommonState, events: &mut Vec<Event>) {
        let count = |symbol| {
            dice.into_iter()
                .filter(|&face| self.rules.symbol(face) == symbol)
                .count() as u32
        };
        let [left, center, right, wilds] =
            [Symbol::Left, Symbol::Center, Symbol::Right, Symbol::Wild].map(count);
        let alone = common.holders().len() == 1;
        let (next, before) = (seat.left(common.seats()), seat.right(common.seats()));
        for (side, to, chips) in [(Side::Left, next, left), (Side::Right, before, right)] {
            if chips > 0 {
                common.pass(seat, to, chips);
                events.push(Event::Passed {
                    seat,
                    to,
                    side,
                    chips,
                });
            }
        }
        if center > 0 {
            common.pay(seat, center);
            events.push(Event::Paid {
                seat,
                chips: center,
            });
        }
        match (wilds, self.rules.three_wilds) {
            (3, ThreeWilds::Win) => return common.end(Ending::Winner(seat), events),
            (3, ThreeWilds::Pot) => events.push(Event::TookPot {
                seat,
                chips: common.draw(seat, common.pot),
            }),
            _ => self.takes = wilds as usize,
        }
        match left + center + right {
            0 if alone => {
                self.takes = 0;
                return common.end(Ending::Winner(seat), events);
            }
            0 if wilds == 0 => events.push(Event::Unmoved { seat }),
            _ => {}
        }
        self.go_on(seat, common, events);
    }

    fn starts_turn(&self) -> bool {
        true
    }

    fn choices(&self, seat: Seat, common: &CommonState) -> Vec<Move> {
        common
            .holders()
            .without(seat)
            .iter()
            .map(Move::Take)
            .collect()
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
        self.go_on(seat, common, events);
    }

    fn facts(&self, _: &CommonState) -> Facts {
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
        let (had, have) = (before.holders(), after.holders());
        match events.last() {
            Some(&Event::TookPot { seat, chips: 1.. }) => Moment::at("jackpot", true, seat),
            _ if had.len() > 2 && have.len() == 2 => Moment::of("final-two", true, have),
            _ => Moment::of("comeback", true, have.filter(|seat| !had.contains(seat))).or(
                Moment::of("last-chip", false, had.filter(|seat| !have.contains(seat))),
            ),
        }
    }

    fn merit(&self, chips: u32, lasted: usize) -> (i64, usize) {
        (chips.into(), lasted)
    }

    /// Dice may be numbers, letters or words. A letter stands for the lowest face that has its meaning.
    fn read_dice(&self, text: &str) -> Result<Dice, Error> {
        let lowest = |symbol| {
            Face::ALL
                .into_iter()
                .find(|&face| self.rules.symbol(face) == symbol)
        };
        let face = |sign| Face::from_char(sign).or_else(|| lowest(Symbol::from_sign(sign)?));
        let meaning = |face: Face| format!("{} = {}", face.pips(), self.rules.symbol(face).sign());
        Dice::read(&signs(text), face, || Detail::PipsOrSigns {
            signs: Face::ALL.map(meaning).join(", "),
        })
    }

    fn objection(&self, _: Seat, choice: Move, _: &CommonState) -> Option<Detail> {
        matches!(choice, Move::Take(_)).then_some(Detail::NothingToTake)
    }
}
