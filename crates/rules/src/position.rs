//! Where a round stands, and the one place where a move is checked.

use crate::{
    Board, Detail, Dice, Due, Ending, Error, ErrorKind, Event, First, Move, Next, Places, Reason,
    Rules, Seat, TieFor, blitz,
    common_state::{CommonState, nearest_holding},
    games::Objection,
    phrase::{Facts, Moment},
    playoff::Playoff,
};

/// Where a round stands. It holds no names and no history, so equal positions have equal futures.
///
/// [`Setup::position`](crate::Setup::position) gives the first. To look ahead, play on a clone:
///
/// ```
/// # use dicecup_rules::{Game, Move, Setup};
/// let setup = Setup::numbered(Game::Lcr.into(), 3)?;
/// let mut position = setup.position().clone();
/// position.play(Move::Roll("4 5 1".parse()?))?; // Left, Center and a dot
/// assert_eq!(position.holdings(), [1, 4, 3]);
/// assert_eq!(position.pot(), 1);
/// # Ok::<(), dicecup_rules::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    common: CommonState,
    board: Board,
    roll_for_first: Option<Playoff>,
}

/// How a refusal names the seats and writes the moves that it speaks of.
pub(crate) trait Wording {
    fn seat_name(&self, seat: Seat) -> String;
    fn move_text(&self, choice: Move) -> String;
}

/// The wording of a position on its own, which knows no names.
struct SeatNumbers;

impl Wording for SeatNumbers {
    fn seat_name(&self, seat: Seat) -> String {
        format!("seat {seat}")
    }

    fn move_text(&self, choice: Move) -> String {
        choice.to_string()
    }
}

impl Position {
    /// The position before the first move, where each seat has its element of `start`.
    pub(crate) fn new(rules: &Rules, start: &[i64], first: First) -> Result<Position, Error> {
        let holdings: Vec<u32> = start.iter().copied().map(nearest_holding).collect();
        let checked = if !rules.has_referee() {
            blitz::check_free_start(start)
        } else if start.iter().any(|&score| score < 0) {
            Err(Detail::BelowZero)
        } else {
            rules.check_start(&holdings)
        };
        if let Err(fault) = checked {
            let key = "start";
            return Err(Error::setting(key, Reason::BadStart { key, fault }));
        }
        let seat_one = Seat::from_index(0);
        let mut board = rules.new_board(holdings.len());
        let mut common = CommonState {
            pot: rules.starting_pot(&holdings),
            holdings,
            below_zero: Vec::new(),
            // This is the start of a roll for first. Beginning the game replaces it.
            next: Next::Roll {
                seat: seat_one,
                dice: 1,
            },
        };
        for (index, &score) in start.iter().enumerate() {
            if score < 0 {
                common.set_score(Seat::from_index(index), score);
            }
        }
        let mut roll_for_first = None;
        match first {
            First::Seat(seat) => board.gameplay_mut().begin(seat, &mut common),
            First::Roll if common.seat_count() == 1 => {
                board.gameplay_mut().begin(seat_one, &mut common);
            }
            First::Roll => {
                roll_for_first = Some(Playoff::new(TieFor::First, common.everybody(), seat_one));
            }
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

    /// The part of the position that is particular to the game.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Each seat's chips, banked points or tokens. At the end, they stand as they did before the
    /// winner collects the pot.
    ///
    /// Without a referee a score can be below zero. It is 0 here, and
    /// [`scores`](Position::scores) has it in full.
    pub fn holdings(&self) -> &[u32] {
        &self.common.holdings
    }

    /// The [holdings](Position::holdings), with any score that is below zero.
    ///
    /// ```
    /// # use dicecup_rules::{Round, Setup};
    /// let mut round = Round::new(Setup::new("farkle", [("players", "2"), ("referee", "false")])?);
    /// round.play(round.read_move("-35")?)?;
    /// assert_eq!(round.position().scores(), [-35, 0]);
    /// assert_eq!(round.position().holdings(), [0, 0]);
    /// # Ok::<(), dicecup_rules::Error>(())
    /// ```
    pub fn scores(&self) -> Vec<i64> {
        let seats = self.common.everybody().iter();
        seats.map(|seat| self.score(seat)).collect()
    }

    /// The element of the [scores](Position::scores) for `seat`.
    ///
    /// # Panics
    /// It panics if the round has no such seat.
    pub fn score(&self, seat: Seat) -> i64 {
        self.common.score(seat)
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
        match self.next() {
            Next::Over(ending) => Some(ending),
            _ => None,
        }
    }

    /// How the round ended, if it was played to a result and not abandoned.
    pub(crate) fn result(&self) -> Option<Ending> {
        self.ending().filter(|&ending| ending != Ending::Abandoned)
    }

    /// Whether the players are still rolling to see who starts.
    pub fn is_rolling_for_first(&self) -> bool {
        self.roll_for_first.is_some()
    }

    /// How the roll for first stands, while it is on. Its scores are pips. For `dicecup-odds` only.
    #[doc(hidden)]
    pub fn roll_for_first(&self) -> Option<&Playoff> {
        self.roll_for_first.as_ref()
    }

    /// Whether a roll is due that opens a turn. Further throws of a turn, tie-breaks and the roll
    /// for first do not.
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

    /// Whether a whole turn can be entered as its total, in place of the move that is due.
    #[doc(hidden)]
    pub fn takes_totals(&self) -> bool {
        self.check(Move::Blitz, &SeatNumbers).is_ok()
    }

    /// What a client needs to draw the game's own part of the round, by its key in JSON.
    #[doc(hidden)]
    pub fn facts(&self) -> Facts {
        self.board.gameplay().facts(&self.common)
    }

    /// What is worth saying of `seat` beside its holding, by the name of its message.
    #[doc(hidden)]
    pub fn remarks(&self, seat: Seat) -> Facts {
        self.board
            .gameplay()
            .remarks(seat, self.seat_in_turn(), &self.common)
    }

    /// What is most remarkable about the move that led here from `before` with these `events`,
    /// unless it ended the round.
    #[doc(hidden)]
    pub fn moment(&self, before: &Position, events: &[Event]) -> Option<Moment> {
        if self.ending().is_some() {
            return None;
        }
        self.board
            .gameplay()
            .moment(&before.common, &self.common, events)
    }

    /// Whether the rules leave no way for a round that is still going to single out `seat`: it can
    /// no longer win, or in 421 it is safe.
    #[doc(hidden)]
    pub fn is_out_of_the_running(&self, seat: Seat) -> bool {
        let gameplay = self.board.gameplay();
        gameplay.is_out_of_the_running(seat, &self.common)
    }

    /// Whether `seat` still has a part in the round.
    pub(crate) fn is_in(&self, seat: Seat) -> bool {
        self.board.gameplay().is_in(seat, &self.common)
    }

    /// Whose turn it is. It is nobody's during the roll for first and after the end.
    fn seat_in_turn(&self) -> Option<Seat> {
        if self.is_rolling_for_first() {
            return None;
        }
        self.next().seat()
    }

    /// Makes `next_move` and tells what happened. An illegal move changes nothing.
    pub fn play(&mut self, next_move: Move) -> Result<Vec<Event>, Error> {
        let legal_move = self.check(next_move, &SeatNumbers)?;
        let mut events = Vec::new();
        self.play_unchecked(legal_move, &mut events);
        Ok(events)
    }

    /// [`play`](Position::play) for simulators: there is no check, and what happened is added to
    /// your own `events`.
    ///
    /// # Panics
    /// It may panic, or leave a meaningless position, unless `next_move` is a roll of the dice that
    /// are due or one of the [`choices`](Position::choices).
    pub fn play_unchecked(&mut self, next_move: Move, events: &mut Vec<Event>) {
        let Some(seat) = self.next().seat() else {
            return;
        };
        match next_move {
            Move::Roll(dice) => {
                events.push(Event::Rolled { seat, dice });
                self.roll(seat, dice, events);
            }
            Move::Abandon => {
                self.roll_for_first = None;
                self.common.end(Ending::Abandoned, events);
            }
            Move::Places(places) => self.end_on_places(places, events),
            choice => self
                .board
                .gameplay_mut()
                .choose(seat, choice, &mut self.common, events),
        }
    }

    fn end_on_places(&mut self, places: Places, events: &mut Vec<Event>) {
        self.roll_for_first = None;
        let ending = places.ending(self.rules().game());
        self.common.next = Next::Over(ending);

        events.push(Event::Placed);
        let seats = places.first();
        if seats.len() > 1 {
            events.push(Event::SharedFirst { seats });
        }
        match ending {
            // No chips change hands, so the winner collects no pot.
            Ending::Winner(seat) => events.push(Event::Won { seat, pot: 0 }),
            Ending::Loser(seat) => events.push(Event::CameLast { seat }),
            _ => {}
        }
    }

    /// Applies the `dice` that `seat` threw, to the roll for first or else to the game.
    fn roll(&mut self, seat: Seat, dice: Dice, events: &mut Vec<Event>) {
        let game = self.board.gameplay_mut();
        let Some(playoff) = &mut self.roll_for_first else {
            game.roll(seat, dice, &mut self.common, events);
            return;
        };
        let pips = dice.faces()[0].pips();
        if let Some(first) = playoff.record_throw(pips.into(), events) {
            self.roll_for_first = None;
            events.push(Event::Starts { seat: first });
            game.begin(first, &mut self.common);
        } else {
            let seat = playoff.thrower();
            self.common.next = Next::Roll { seat, dice: 1 };
        }
    }

    /// Returns `next_move` as the choices list it, or else says in `wording` why it is illegal.
    pub(crate) fn check(&self, next_move: Move, wording: &dyn Wording) -> Result<Move, Error> {
        let illegal = |Objection { seat, detail }| {
            let reason = Reason::IllegalMove {
                player: wording.seat_name(seat),
                objection: detail,
            };
            Error::new(ErrorKind::Move, reason)
        };

        let game = self.board.gameplay();
        if next_move.is_on_paper()
            && game.takes_paper_moves()
            && let Some(mover) = self.seat_in_turn()
        {
            game.check_paper_move(mover, next_move, &self.common)
                .map_err(illegal)?;
            return Ok(next_move);
        }
        if let Move::Places(places) = next_move
            && let Some(seat) = self.next().seat()
            && places.seat_count() != self.common.seat_count()
        {
            let detail = Detail::NotSeated;
            return Err(illegal(Objection { seat, detail }));
        }
        match self.next() {
            Next::Over(_) => Err(Error::new(ErrorKind::Move, Reason::RoundOver)),
            _ if next_move.breaks_off() => Ok(next_move),
            Next::Roll { seat, dice } => match self.objection_to_roll(next_move, dice) {
                Some(detail) => Err(illegal(Objection { seat, detail })),
                None => Ok(next_move),
            },
            Next::Choice { seat } => self.check_choice(seat, next_move, wording),
        }
    }

    /// Why `next_move` is not the roll of `count` dice that is due.
    fn objection_to_roll(&self, next_move: Move, count: usize) -> Option<Detail> {
        if !self.board.has_referee() {
            return Some(Detail::OnlyPoints);
        }
        let due = if self.is_rolling_for_first() {
            Due::DieForFirst
        } else if count == 1 {
            Due::OneDie
        } else {
            Due::Dice { count }
        };
        match next_move {
            Move::Roll(dice) if dice.len() == count => None,
            Move::Roll(dice) => Some(Detail::WrongDiceCount {
                due,
                thrown: dice.len(),
            }),
            _ => Some(Detail::MustRoll { due }),
        }
    }

    /// Finds `next_move` among the choices of `seat`, whatever the order of its dice.
    fn check_choice(
        &self,
        seat: Seat,
        next_move: Move,
        wording: &dyn Wording,
    ) -> Result<Move, Error> {
        let wanted = next_move.with_sorted_dice();
        let choices = self.choices();
        if let Some(&choice) = choices
            .iter()
            .find(|choice| choice.with_sorted_dice() == wanted)
        {
            return Ok(choice);
        }
        let objection = self.board.gameplay().objection(seat, wanted, &self.common);
        let reason = Reason::IllegalChoice {
            player: wording.seat_name(seat),
            objection: objection.unwrap_or(Detail::MustChoose),
            choices: choices
                .iter()
                .map(|&choice| wording.move_text(choice))
                .collect(),
        };
        Err(Error::new(ErrorKind::Move, reason))
    }
}
