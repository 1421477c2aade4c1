//! What a screen shows of a round beyond its position: the dice lying there, the score sheet, and
//! the last few moves.

use std::{collections::VecDeque, sync::Arc};

use dicecup_rules::{Dice, Event, Move, Position, Round, Seat, TieFor, phrase::Moment};

use super::{Mover, Origin};

/// How many moves a recap keeps.
const MAX_RECENT_MOVES: usize = 8;

/// One move, as it is told.
#[derive(Clone, Debug)]
pub struct PlayedMove {
    /// Its number in the round, from 1.
    pub number: usize,
    /// Whose move it was.
    pub seat: Option<Seat>,
    /// Who made it.
    pub by: Mover,
    /// Whether it was part of the roll for first.
    pub for_first: bool,
    /// What it brought about.
    pub events: Vec<Event>,
    /// What was most remarkable about it.
    pub moment: Option<Moment>,
}

impl PlayedMove {
    /// The move of this `number` in `round`, which led from the position `before` to the one
    /// `after`.
    pub(super) fn new(
        round: &Round,
        number: usize,
        before: &Position,
        after: &Position,
        events: Vec<Event>,
        by: Mover,
    ) -> PlayedMove {
        // Whoever is still on their starting score has not fallen behind, but has yet to begin.
        let start = round.setup().position();
        let has_begun = |seat| before.score(seat) != start.score(seat);
        let is_earned =
            |moment: &Moment| moment.name != "takes-lead" || moment.seats.iter().all(has_begun);
        PlayedMove {
            number,
            seat: before.next().seat(),
            by,
            for_first: before.is_rolling_for_first(),
            moment: after.moment(before, &events).filter(is_earned),
            events,
        }
    }

    /// Every move of `round`, each as if its own player had made it.
    pub fn all(round: &Round) -> impl Iterator<Item = PlayedMove> {
        let mut history = round.history().peekable();
        let mut number = 0;
        std::iter::from_fn(move || {
            let (before, _, events) = history.next()?;
            let after = match history.peek() {
                Some((before_next, _, _)) => before_next,
                None => round.position(),
            };
            number += 1;
            Some(PlayedMove::new(
                round,
                number,
                &before,
                after,
                events,
                Mover::Player,
            ))
        })
    }
}

/// The dice last thrown.
#[derive(Clone, Copy, Debug)]
pub struct Throw {
    /// Who threw them.
    pub seat: Seat,
    /// The dice, as they fell.
    pub dice: Dice,
    /// The dice that were kept back from this throw, in 421.
    pub held: Dice,
    /// The number of the move.
    pub number: usize,
    /// Whether it was part of the roll for first.
    pub for_first: bool,
}

/// A cell of the score sheet.
#[derive(Clone, Copy, Debug)]
pub struct Cell {
    /// The number of its move, or of the last move of its turn.
    pub number: usize,
    /// How many turns its player has had, this one included.
    pub turn: usize,
    /// A score, a loss, a Blitz, a skip or an adjustment.
    pub mv: Move,
    /// What a third Blitz in a row has cost.
    pub penalty: u32,
    /// Whether it has been corrected.
    pub corrected: bool,
}

/// What a screen shows of a round beyond its position.
#[derive(Clone, Debug)]
pub struct Recap {
    /// The last few moves, oldest first.
    pub recent_moves: VecDeque<Arc<PlayedMove>>,
    /// The dice last thrown.
    pub throw: Option<Throw>,
    /// Blitz: the dice set aside in this turn, throw by throw, since the last hot dice.
    pub aside: Vec<Dice>,
    /// Blitz: each seat's column of the score sheet.
    pub sheet: Vec<Vec<Cell>>,
    /// 421: each seat's figure in this bout, or in the last until the next one has its first throw.
    pub figures: Vec<Option<Dice>>,
    /// 421: each seat's latest throw to break a tie between those figures.
    pub tie_breaks: Vec<Option<Dice>>,
    /// The seat that was to move, for each move.
    pub(super) seats_in_turn: Vec<Option<Seat>>,
    /// 421: the dice that are kept back from the next throw.
    held: Dice,
    /// 421: whether the next throw is to break a tie.
    tied: bool,
    /// 421: whether the next throw opens another bout.
    bout_over: bool,
}

impl Recap {
    /// The recap of `round` so far.
    pub fn of(round: &Round) -> Recap {
        Recap::with_origins(round, &[])
    }

    /// The recap of `round`, whose moves have these `origins`. A move that has none counts as made
    /// by its own player.
    pub(super) fn with_origins(round: &Round, origins: &[Origin]) -> Recap {
        let origin_of = |number: usize| origins.get(number - 1).copied().unwrap_or_default();
        let seats = round.players().len();
        let mut recap = Recap {
            recent_moves: VecDeque::new(),
            throw: None,
            aside: Vec::new(),
            sheet: vec![Vec::new(); seats],
            figures: vec![None; seats],
            tie_breaks: vec![None; seats],
            seats_in_turn: Vec::new(),
            held: Dice::NONE,
            tied: false,
            bout_over: false,
        };
        for mut played in PlayedMove::all(round) {
            played.by = origin_of(played.number).by;
            recap.add(played);
        }
        for cell in recap.sheet.iter_mut().flatten() {
            cell.corrected = origin_of(cell.number).corrected;
        }
        recap
    }

    /// The latest move.
    pub fn last(&self) -> Option<&PlayedMove> {
        self.recent_moves.back().map(Arc::as_ref)
    }

    /// The latest move, with the skips that the table has made after it.
    pub fn last_with_skips(&self) -> impl Iterator<Item = &Arc<PlayedMove>> {
        let is_entered = |played: &Arc<PlayedMove>| played.by != Mover::Table;
        let last_entered = self.recent_moves.iter().rposition(is_entered);
        self.recent_moves.range(last_entered.unwrap_or(0)..)
    }

    /// Gives each recent move a new address. Sentences are cached by that address, and those that
    /// were made before a rename must not be used again.
    pub(super) fn renew_recent_moves(&mut self) {
        for played in &mut self.recent_moves {
            *played = Arc::new(PlayedMove::clone(played));
        }
    }

    /// Goes on by the move `played`.
    pub fn add(&mut self, played: PlayedMove) {
        for event in &played.events {
            self.add_event(event, &played);
        }
        self.seats_in_turn.push(played.seat);
        // The table's skips come with the move before them, and must not push it out of sight.
        while self.recent_moves.len() >= MAX_RECENT_MOVES && played.by != Mover::Table {
            self.recent_moves.pop_front();
        }
        self.recent_moves.push_back(Arc::new(played));
    }

    fn add_event(&mut self, event: &Event, played: &PlayedMove) {
        match *event {
            Event::Rolled { seat, dice } => self.add_throw(seat, dice, played),
            Event::Kept { dice, .. } => self.aside.push(dice),
            Event::HotDice { .. } => self.aside.clear(),
            Event::Banked { seat, points, .. } => self.add_cell(seat, Move::Score(points), played),
            Event::Scored { seat, points, .. } => {
                self.add_cell(seat, Move::whole_turn(points.into()), played);
            }
            Event::Blitzed { seat, .. } => self.add_cell(seat, Move::Blitz, played),
            Event::Skipped { seat } => self.add_cell(seat, Move::Skip, played),
            Event::Adjusted { seat, points, .. } | Event::AdjustedFreely { seat, points, .. } => {
                self.add_cell(seat, Move::Adjust(seat, points), played);
            }
            Event::Penalised { seat, points, .. } => {
                if let Some(cell) = self.sheet[seat.index()].last_mut() {
                    cell.penalty = points;
                }
            }
            Event::Held { dice, .. } => self.held = dice,
            Event::Made { seat, figure } => self.figures[seat.index()] = Some(figure),
            Event::Loaded { .. } | Event::Gave { .. } => {
                self.bout_over = true;
                self.tied = false;
            }
            Event::Tied {
                contest: TieFor::Best | TieFor::Worst,
                ..
            } => self.tied = true,
            _ => {}
        }
    }

    fn add_throw(&mut self, seat: Seat, dice: Dice, played: &PlayedMove) {
        self.throw = Some(Throw {
            seat,
            dice,
            held: self.held,
            number: played.number,
            for_first: played.for_first,
        });
        self.held = Dice::NONE;
        if self.bout_over {
            self.bout_over = false;
            self.figures.fill(None);
            self.tie_breaks.fill(None);
        }
        self.tie_breaks[seat.index()] = self.tied.then_some(dice);
    }

    /// Writes `mv` in the column of `seat`.
    fn add_cell(&mut self, seat: Seat, mv: Move, played: &PlayedMove) {
        let column = &mut self.sheet[seat.index()];
        let mut turn = column.last().map_or(0, |cell| cell.turn);
        if !mv.is_for_table() {
            turn += 1;
        }
        column.push(Cell {
            number: played.number,
            turn,
            mv,
            penalty: 0,
            corrected: false,
        });

        self.aside.clear();
        // Only the throw that this move made or banked stays. A turn that was entered as a total
        // leaves no dice lying.
        if let Some(throw) = self.throw {
            let is_recent = throw.number + 1 >= played.number;
            if throw.seat != seat || throw.for_first || !is_recent {
                self.throw = None;
            }
        }
    }
}
