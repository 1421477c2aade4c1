//! Where a round stands, and the one place where a move is checked.

use crate::{
    Board, Detail, Due, Ending, Error, ErrorKind, Event, First, Move, Next, Reason, Rules, Seat,
    Seats, TieFor,
    common_state::CommonState,
    phrase::{Facts, Moment},
    playoff::Playoff,
};

/// Where a round stands. It holds no names and no history, so equal positions have equal futures.
///
/// [`Setup::position`](crate::Setup::position) gives the first.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    common: CommonState,
    board: Board,
    roll_for_first: Option<Playoff>,
}

impl Position {
    pub(crate) fn new(rules: &Rules, holdings: Vec<u32>, first: First) -> Result<Position, Error> {
        let refuse = |fault| {
            Error::setting(
                "start",
                Reason::BadStart {
                    key: "start",
                    fault,
                },
            )
        };
        let (mut board, pot) = rules.open(&holdings).map_err(refuse)?;
        let (seat, everyone) = (Seat::from_index(0), Seats::all(holdings.len()));
        let mut common = CommonState {
            holdings,
            pot,
            next: Next::Roll { seat, dice: 1 },
        };
        let mut roll_for_first = None;
        match first {
            First::Seat(first) => board.gameplay_mut().begin(first, &mut common),
            First::Roll if everyone.len() == 1 => board.gameplay_mut().begin(seat, &mut common),
            First::Roll => roll_for_first = Some(Playoff::new(TieFor::First, everyone, seat)),
        }
        Ok(Position {
            common,
            board,
            roll_for_first,
        })
    }

    /// The game and its house rules.
    pub fn rules(&self) -> Rules {
        self.board.rules()
    }

    /// What is particular to the game.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Each seat's chips, banked points or tokens. At the end, they stand as before the winner collects.
    pub fn holdings(&self) -> &[u32] {
        &self.common.holdings
    }

    /// The chips or tokens in the pot.
    pub fn pot(&self) -> u32 {
        self.common.pot
    }

    /// What the round needs next.
    pub fn next(&self) -> Next {
        self.common.next
    }

    /// How the round ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        if let Next::Over(ending) = self.next() {
            Some(ending)
        } else {
            None
        }
    }

    /// Whether the players are still rolling to see who starts.
    pub fn is_rolling_for_first(&self) -> bool {
        self.roll_for_first.is_some()
    }

    /// How the roll for first stands, while it is on. Its throws count in pips. For `dicecup-odds` only.
    #[doc(hidden)]
    pub fn roll_for_first(&self) -> Option<&Playoff> {
        self.roll_for_first.as_ref()
    }

    /// Whether a roll is due that opens a turn. Further throws of a turn, tie-breaks and the roll for first do not.
    pub fn starts_turn(&self) -> bool {
        matches!(self.next(), Next::Roll { .. })
            && !self.is_rolling_for_first()
            && self.board.gameplay().starts_turn()
    }

    /// The legal choices; none unless a choice is due.
    pub fn choices(&self) -> Vec<Move> {
        match self.next() {
            Next::Choice { seat } => self.board.gameplay().choices(seat, &self.common),
            _ => Vec::new(),
        }
    }

    /// Whether a whole turn can be entered now, as its total, in place of the move that is due.
    #[doc(hidden)]
    pub fn takes_totals(&self) -> bool {
        self.clone().play(Move::Blitz).is_ok()
    }

    /// What a client needs to draw the game's own part of the round, by its key in JSON.
    #[doc(hidden)]
    pub fn facts(&self) -> Facts {
        self.board.gameplay().facts(&self.common)
    }

    /// What is worth saying of a seat beside its holding, by the name of its message.
    #[doc(hidden)]
    pub fn remarks(&self, seat: Seat) -> Facts {
        self.board.gameplay().remarks(
            seat,
            self.next().seat() == Some(seat) && !self.is_rolling_for_first(),
            &self.common,
        )
    }

    /// What is most remarkable about the move that led here from `before`, short of ending the round.
    #[doc(hidden)]
    pub fn moment(&self, before: &Position, events: &[Event]) -> Option<Moment> {
        self.board
            .gameplay()
            .moment(&before.common, &self.common, events)
            .filter(|_| self.ending().is_none())
    }

    pub(crate) fn is_in(&self, seat: Seat) -> bool {
        self.board.gameplay().is_in(seat, &self.common)
    }

    /// Makes a move and tells what happened. An illegal move changes nothing.
    pub fn play(&mut self, input: Move) -> Result<Vec<Event>, Error> {
        let input = self.check(
            input,
            |seat| format!("seat {seat}"),
            |choice| choice.to_string(),
        )?;
        let mut events = Vec::new();
        self.play_unchecked(input, &mut events);
        Ok(events)
    }

    /// [`play`](Position::play) for simulators: no check, and the events are added to a buffer of yours.
    ///
    /// # Panics
    /// It may panic, or leave a meaningless position, unless `input` is a roll of the dice that are due or one of
    /// [`choices`](Position::choices).
    pub fn play_unchecked(&mut self, input: Move, events: &mut Vec<Event>) {
        let Some(seat) = self.next().seat() else {
            return;
        };
        let (game, common) = (self.board.gameplay_mut(), &mut self.common);
        if let Move::Roll(dice) = input {
            events.push(Event::Rolled { seat, dice });
        }
        match (input, &mut self.roll_for_first) {
            (Move::Abandon, _) => {
                self.roll_for_first = None;
                common.end(Ending::Abandoned, events);
            }
            (Move::Roll(dice), Some(playoff)) => {
                match playoff.throw(dice.faces()[0].pips().into(), events) {
                    Some(first) => {
                        self.roll_for_first = None;
                        events.push(Event::Starts { seat: first });
                        game.begin(first, common);
                    }
                    None => {
                        common.next = Next::Roll {
                            seat: playoff.thrower(),
                            dice: 1,
                        }
                    }
                }
            }
            (Move::Roll(dice), None) => game.roll(seat, dice, common, events),
            (choice, _) => game.choose(seat, choice, common, events),
        }
    }

    /// The move as the choices list it, or else why it is illegal, in words made with `name` and `write`.
    pub(crate) fn check(
        &self,
        input: Move,
        name: impl Fn(Seat) -> String,
        write: impl Fn(Move) -> String,
    ) -> Result<Move, Error> {
        let game = self.board.gameplay();
        let mover = self
            .next()
            .seat()
            .filter(|_| input.is_on_paper() && !self.is_rolling_for_first());
        if let Some(verdict) = mover.and_then(|mover| game.allows_entry(mover, input, &self.common))
        {
            let refusal = |(seat, objection)| Reason::IllegalMove {
                player: name(seat),
                objection,
            };
            return verdict
                .map(|()| input)
                .map_err(|fault| Error::new(ErrorKind::Move, refusal(fault)));
        }
        let reason = match (self.next(), input) {
            (Next::Over(_), _) => Reason::RoundOver,
            (_, Move::Abandon) => return Ok(input),
            (Next::Roll { dice, .. }, Move::Roll(thrown)) if thrown.len() == dice => {
                return Ok(input);
            }
            (Next::Roll { seat, dice }, _) => {
                let due = match dice {
                    _ if self.is_rolling_for_first() => Due::DieForFirst,
                    1 => Due::OneDie,
                    count => Due::Dice { count },
                };
                let objection = match input {
                    Move::Roll(thrown) => Detail::WrongDiceCount {
                        due,
                        thrown: thrown.len(),
                    },
                    _ => Detail::MustRoll { due },
                };
                Reason::IllegalMove {
                    player: name(seat),
                    objection,
                }
            }
            (Next::Choice { seat }, _) => {
                let (input, choices) = (input.sorted(), self.choices());
                if let Some(&choice) = choices.iter().find(|choice| choice.sorted() == input) {
                    return Ok(choice);
                }
                let objection = game
                    .objection(seat, input, &self.common)
                    .unwrap_or(Detail::MustChoose);
                Reason::IllegalChoice {
                    player: name(seat),
                    objection,
                    choices: choices.into_iter().map(write).collect(),
                }
            }
        };
        Err(Error::new(ErrorKind::Move, reason))
    }
}
