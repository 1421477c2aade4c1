//! What a screen shows of a round beyond its position: the dice lying there, the score sheet, the last few moves.

use std::{collections::VecDeque, sync::Arc};

use dicecup_rules::{Contest, Dice, Event, Position, Round, Seat};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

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
pub struct Beat {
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
}

impl Beat {
    /// The move of this `number`, made from the position `before`.
    pub fn new(number: usize, before: &Position, events: Vec<Event>, by: Mover) -> Beat {
        Beat { number, seat: before.next().seat(), by, for_first: before.is_rolling_for_first(), events }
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

/// What a screen shows of a round beyond its position.
#[derive(Clone, Debug)]
pub struct Story {
    /// The last few moves, oldest first.
    pub beats: VecDeque<Arc<Beat>>,
    /// The dice last thrown.
    pub throw: Option<Throw>,
    /// Blitz: the dice set aside in this turn, throw by throw, since the last hot dice.
    pub aside: Vec<Dice>,
    /// Blitz: each seat's turns, as the points banked; 0 for a Blitz.
    pub sheet: Vec<Vec<u32>>,
    /// 421: each seat's figure in this bout, or in the last until the next one has its first throw.
    pub figures: Vec<Option<Dice>>,
    /// 421: each seat's latest throw to break a tie between those figures.
    pub tie_breaks: Vec<Option<Dice>>,
    held: Dice,
    tied: bool,
    bout_over: bool,
}

const BEATS: usize = 8;

impl Story {
    /// The story of a round so far.
    pub fn of(round: &Round) -> Story {
        Story::with_movers(round, &[])
    }

    /// The same, where it is known who made each move.
    pub(crate) fn with_movers(round: &Round, movers: &[Mover]) -> Story {
        let seats = round.players().len();
        let mut story = Story {
            beats: VecDeque::new(),
            throw: None,
            aside: Vec::new(),
            sheet: vec![Vec::new(); seats],
            figures: vec![None; seats],
            tie_breaks: vec![None; seats],
            held: Dice::NONE,
            tied: false,
            bout_over: false,
        };
        for (number, (before, _, events)) in (1..).zip(round.history()) {
            story.add(Beat::new(number, &before, events, movers.get(number - 1).copied().unwrap_or_default()));
        }
        story
    }

    /// The latest move.
    pub fn last(&self) -> Option<&Beat> {
        self.beats.back().map(Arc::as_ref)
    }

    /// Makes the beats new ones, so that no sentence that was made of them before a rename is used again.
    pub(crate) fn renew(&mut self) {
        self.beats.iter_mut().for_each(|beat| *beat = Arc::new(Beat::clone(beat)));
    }

    /// Goes on by one move.
    pub fn add(&mut self, beat: Beat) {
        for event in &beat.events {
            match *event {
                Event::Rolled { seat, dice } => {
                    let held = std::mem::replace(&mut self.held, Dice::NONE);
                    self.throw = Some(Throw { seat, dice, held, number: beat.number, for_first: beat.for_first });
                    if std::mem::take(&mut self.bout_over) {
                        self.figures.fill(None);
                        self.tie_breaks.fill(None);
                    }
                    self.tie_breaks[seat.index()] = self.tied.then_some(dice);
                }
                Event::Kept { dice, .. } => self.aside.push(dice),
                Event::HotDice { .. } => self.aside.clear(),
                Event::Banked { seat, points, .. } => self.end_turn(seat, points, &beat),
                Event::Blitzed { seat, .. } => self.end_turn(seat, 0, &beat),
                Event::Held { dice, .. } => self.held = dice,
                Event::Made { seat, figure } => self.figures[seat.index()] = Some(figure),
                Event::Loaded { .. } | Event::Gave { .. } => (self.bout_over, self.tied) = (true, false),
                Event::Tied { contest: Contest::Best | Contest::Worst, .. } => self.tied = true,
                _ => {}
            }
        }
        if self.beats.len() == BEATS {
            self.beats.pop_front();
        }
        self.beats.push_back(Arc::new(beat));
    }

    fn end_turn(&mut self, seat: Seat, points: u32, beat: &Beat) {
        self.aside.clear();
        self.sheet[seat.index()].push(points);
        // A turn entered as a total leaves no dice lying.
        self.throw.take_if(|throw| throw.seat != seat || throw.for_first || throw.number + 1 < beat.number);
    }
}
