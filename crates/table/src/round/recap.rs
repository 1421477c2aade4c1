//! What a screen shows of a round beyond its position: the dice lying there, the score sheet, the last few moves.

use std::{collections::VecDeque, sync::Arc};

use dicecup_rules::{Dice, Event, Move, Position, Round, Seat, TieFor, phrase::Moment};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// How a move came to be.
#[derive(Clone, Copy, Default)]
pub(crate) struct Made {
    pub by: Mover,
    pub corrected: bool,
}

/// Who made a move for its seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Mover {
    /// The seat's own player.
    #[default]
    Player,
    /// The host, for somebody else.
    Host,
    /// The seat's bot, or its "roll for me" switch.
    Bot,
    /// The turn timer.
    Timer,
}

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
    /// The move of this `number`, which led from one position to the other.
    pub(crate) fn new(
        number: usize,
        [before, after]: [&Position; 2],
        events: Vec<Event>,
        by: Mover,
    ) -> PlayedMove {
        let (seat, for_first) = (before.next().seat(), before.is_rolling_for_first());
        PlayedMove {
            number,
            seat,
            by,
            for_first,
            moment: after.moment(before, &events),
            events,
        }
    }

    /// Every move of a round.
    pub fn all(round: &Round) -> impl Iterator<Item = PlayedMove> {
        let mut history = (1..).zip(round.history()).peekable();
        std::iter::from_fn(move || {
            let (number, (before, _, events)) = history.next()?;
            let after = history
                .peek()
                .map_or(round.position(), |(_, (after, ..))| after);
            Some(PlayedMove::new(
                number,
                [&before, after],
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

/// An entry on the score sheet.
#[derive(Clone, Copy, Debug)]
pub struct Cell {
    /// The number of its move, or of the last move of its turn.
    pub number: usize,
    /// How many turns its player has had with it.
    pub turn: usize,
    /// A score, a Blitz, a skip or an adjustment.
    pub entry: Move,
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
    held: Dice,
    tied: bool,
    bout_over: bool,
}

const BEATS: usize = 8;

impl Recap {
    /// The story of a round so far.
    pub fn of(round: &Round) -> Recap {
        Recap::as_made(round, &[])
    }

    /// The same, where it is known how each move was made.
    pub(crate) fn as_made(round: &Round, made: &[Made]) -> Recap {
        let seats = round.players().len();
        let mut story = Recap {
            recent_moves: VecDeque::new(),
            throw: None,
            aside: Vec::new(),
            sheet: vec![Vec::new(); seats],
            figures: vec![None; seats],
            tie_breaks: vec![None; seats],
            held: Dice::NONE,
            tied: false,
            bout_over: false,
        };
        for beat in PlayedMove::all(round) {
            story.add(PlayedMove {
                by: made.get(beat.number - 1).copied().unwrap_or_default().by,
                ..beat
            });
        }
        story.sheet.iter_mut().flatten().for_each(|cell| {
            cell.corrected = made.get(cell.number - 1).is_some_and(|made| made.corrected)
        });
        story
    }

    /// The latest move.
    pub fn last(&self) -> Option<&PlayedMove> {
        self.recent_moves.back().map(Arc::as_ref)
    }

    /// Makes the beats new ones, so that no sentence that was made of them before a rename is used again.
    pub(crate) fn renew(&mut self) {
        self.recent_moves
            .iter_mut()
            .for_each(|beat| *beat = Arc::new(PlayedMove::clone(beat)));
    }

    /// Goes on by one move.
    pub fn add(&mut self, beat: PlayedMove) {
        for event in &beat.events {
            match *event {
                Event::Rolled { seat, dice } => {
                    let held = std::mem::replace(&mut self.held, Dice::NONE);
                    self.throw = Some(Throw {
                        seat,
                        dice,
                        held,
                        number: beat.number,
                        for_first: beat.for_first,
                    });
                    if std::mem::take(&mut self.bout_over) {
                        self.figures.fill(None);
                        self.tie_breaks.fill(None);
                    }
                    self.tie_breaks[seat.index()] = self.tied.then_some(dice);
                }
                Event::Kept { dice, .. } => self.aside.push(dice),
                Event::HotDice { .. } => self.aside.clear(),
                Event::Banked { seat, points, .. } => self.enter(seat, Move::Score(points), &beat),
                Event::Blitzed { seat, .. } => self.enter(seat, Move::Blitz, &beat),
                Event::Skipped { seat } => self.enter(seat, Move::Skip, &beat),
                Event::Adjusted { seat, points, .. } => {
                    self.enter(seat, Move::Adjust(seat, points), &beat)
                }
                Event::Penalised { seat, points, .. } => self.sheet[seat.index()]
                    .last_mut()
                    .into_iter()
                    .for_each(|cell| cell.penalty = points),
                Event::Held { dice, .. } => self.held = dice,
                Event::Made { seat, figure } => self.figures[seat.index()] = Some(figure),
                Event::Loaded { .. } | Event::Gave { .. } => {
                    (self.bout_over, self.tied) = (true, false)
                }
                Event::Tied {
                    contest: TieFor::Best | TieFor::Worst,
                    ..
                } => self.tied = true,
                _ => {}
            }
        }
        if self.recent_moves.len() == BEATS {
            self.recent_moves.pop_front();
        }
        self.recent_moves.push_back(Arc::new(beat));
    }

    fn enter(&mut self, seat: Seat, entry: Move, beat: &PlayedMove) {
        self.aside.clear();
        let column = &mut self.sheet[seat.index()];
        let turn = column.last().map_or(0, |cell| cell.turn) + usize::from(!entry.is_for_table());
        column.push(Cell {
            number: beat.number,
            turn,
            entry,
            penalty: 0,
            corrected: false,
        });
        // A turn entered as a total leaves no dice lying.
        self.throw.take_if(|throw| {
            throw.seat != seat || throw.for_first || throw.number + 1 < beat.number
        });
    }
}
