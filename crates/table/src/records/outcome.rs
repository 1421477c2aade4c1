//! What the record book keeps of one round: a small fact, without its turns.

use dicecup_rules::{Date, Ending, Event, Move, Round, Rules, Seat, Setup, Variant};

use super::{ChipValue, Edit, Id, Others};
use crate::{PlayedBy, table::Progress};

/// How far a round got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// It has a result.
    Finished,
    /// The players gave it up.
    Abandoned,
    /// It was in play when a copy came in, and another round went on.
    Unfinished,
    /// Its end was taken back, so it is in play again.
    Reopened,
}

/// How a round came into the book.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    /// It was added afterwards, and counts only in the standings.
    Past,
    /// It was played at the table, and counts in the tally and the debts too.
    Table,
}

/// One player's part in a round.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub(crate) person: Id,
    /// Their place, from 1. It is 0 in a round without a result.
    pub place: usize,
    /// Chips gained, with the whole pot for the winner. See [`NamedLine::net`](super::NamedLine).
    pub(crate) net: Option<i64>,
    /// The final score, in a game for points. Without a referee it may be below zero.
    pub score: Option<i64>,
    /// The most points banked in one turn, if any were.
    pub best_turn: Option<u32>,
    /// Who made the moves.
    pub played_by: PlayedBy,
}

impl Line {
    /// What a correction can change of it, apart from whose it is.
    pub(super) fn figures(&self) -> (usize, Option<i64>, Option<i64>) {
        (self.place, self.score, self.net)
    }

    /// Whether a bot made all the moves, so that the line does not count for any person.
    pub fn is_bot(&self) -> bool {
        matches!(self.played_by, PlayedBy::Bot(_))
    }
}

/// What a result keeps of its turns.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TurnsNote {
    /// What they are stored under.
    pub key: Id,
    /// What they count for in the size of the book.
    pub bytes: usize,
    /// What the same game is known again by. `None` where only the end was written down.
    pub digest: Option<Id>,
}

/// Where a round stands among the others. No correction changes this.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Origin {
    pub source: Source,
    /// When the round began. A past game has the time of the table's latest round, and stands just
    /// before that.
    pub time: u64,
    /// Its place among the past games of the same `time`.
    pub index: u32,
    /// The round whose unwon pot was on the table when it began.
    pub pot_from: Option<Id>,
    /// How far it was played, and at which tables. A past game has none.
    pub progress: Option<Progress>,
    /// What the first releases called a past game, as in `12-0`. Their links still use it.
    pub released_id: Option<String>,
}

/// What a corrected result keeps of itself as it was entered.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Correction {
    /// When it was last corrected, but in any case later than the time before.
    pub at: u64,
    /// The games that looked like it then.
    pub others: Others,
    pub entered_date: Option<Date>,
    /// They have the chips as they were played.
    pub entered_lines: Vec<Line>,
}

/// One round in the record book.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    /// Its id.
    pub id: Id,
    pub(crate) edit: Edit,
    pub(crate) origin: Origin,
    /// How far it got.
    pub state: State,
    /// Whether the owner has taken it out.
    pub taken_out: bool,
    pub(crate) correction: Option<Box<Correction>>,
    /// What it came in with, unless it was played here. All that a release stored came in together,
    /// and so did all of a contest's results.
    pub(crate) upload: Option<Id>,
    /// The games that looked like it as it came in, or when the owner said that it is another.
    pub(crate) others: Others,

    /// When it was played.
    pub date: Option<Date>,
    /// The game or preset by which it is known.
    pub game: String,
    /// The house rules that are not the game's own, and any head start, as keys and values.
    pub rules: Vec<(String, String)>,
    /// Whether a program rolled its dice.
    pub has_virtual_dice: bool,
    /// Each player's part, by seat.
    pub lines: Vec<Line>,
    /// The index of the seat that had the first turn.
    pub first: usize,
    /// The index of the seat that lost, in a game that names a loser.
    pub loser: Option<usize>,
    /// The pot at the start.
    pub(crate) pot: u32,
    /// The pot that stayed, where nobody won.
    pub(crate) unwon: Option<u32>,
    pub(crate) chip_value: ChipValue,
    /// It is `None` only where the turns were damaged before they were stored apart.
    pub(crate) turns: Option<TurnsNote>,

    /// Its number among this table's rounds. Another device may number it differently.
    pub number: Option<u32>,
    /// Whether it came to this table in a copy, so that the table cannot vouch for its dice.
    pub(crate) is_from_copy: bool,
}

impl Outcome {
    /// The outcome of `round`, whose seats these `people` had. The bots are those of its notes.
    pub(crate) fn of(id: Id, edit: Edit, origin: Origin, round: &Round, people: &[Id]) -> Outcome {
        let setup = round.setup();
        let end = round.position();
        let summary = Summary::of(round);
        let state = match end.ending() {
            None => State::Reopened,
            Some(Ending::Abandoned) => State::Abandoned,
            Some(_) => State::Finished,
        };
        let loser = match end.ending() {
            Some(Ending::Loser(seat)) => Some(seat.index()),
            _ => None,
        };
        let unwon = match end.ending() {
            Some(Ending::Nobody) => Some(end.pot()),
            _ => None,
        };
        let game = Variant::from(setup).known_as();
        Outcome {
            id,
            edit,
            origin,
            state,
            taken_out: false,
            correction: None,
            upload: None,
            others: Others::default(),
            date: round.notes().date,
            game: game.to_owned(),
            rules: unusual_settings(setup, game),
            has_virtual_dice: round.notes().rolls == dicecup_rules::Rolls::Virtual,
            lines: lines(round, people, &summary),
            first: summary.starter.map_or(0, Seat::index),
            loser,
            pot: setup.position().pot(),
            unwon,
            chip_value: ChipValue::default(),
            turns: None,
            number: None,
            is_from_copy: false,
        }
    }

    /// Whether it counts in the standings, unless it is a double.
    pub(crate) fn counts(&self) -> bool {
        self.state == State::Finished && !self.taken_out
    }

    /// Whether the owner has corrected it.
    pub fn is_corrected(&self) -> bool {
        self.correction.is_some()
    }

    pub(super) fn corrected_at(&self) -> Option<u64> {
        self.correction.as_ref().map(|correction| correction.at)
    }

    /// Its date before any correction.
    pub(crate) fn entered_date(&self) -> Option<Date> {
        let correction = self.correction.as_ref();
        correction.map_or(self.date, |correction| correction.entered_date)
    }

    /// Its lines before any correction.
    pub(crate) fn entered_lines(&self) -> &[Line] {
        let correction = self.correction.as_ref();
        correction.map_or(&self.lines, |correction| &correction.entered_lines)
    }

    /// What it keeps of itself if it is corrected `at` that time, among these `others`.
    pub(crate) fn correction(&self, at: u64, others: Others) -> Box<Correction> {
        Box::new(Correction {
            at,
            others,
            entered_date: self.entered_date(),
            entered_lines: self.entered_lines().to_vec(),
        })
    }

    /// Whether it was really played at a table, and did not come from a file.
    pub(super) fn is_played(&self) -> bool {
        self.origin.progress.is_some()
    }

    /// Where it stands in the order in which the book got its rounds.
    pub(super) fn rank(&self) -> (u64, u32, Id) {
        (self.origin.time, self.origin.index, self.id)
    }

    /// How it came into the book.
    pub fn source(&self) -> Source {
        self.origin.source
    }

    /// What tells this version of it from every other.
    pub fn edit_id(&self) -> Id {
        self.edit.id
    }

    /// What its turns are stored under.
    pub fn turns_key(&self) -> Option<Id> {
        self.turns.map(|turns| turns.key)
    }

    /// Whether more than its end was written down.
    pub fn has_turns(&self) -> bool {
        self.turns.is_some_and(|turns| turns.digest.is_some())
    }

    /// Whether `line`, which is one of its own, counts as a win: a first place, unless nobody won.
    pub fn is_won_by(&self, line: &Line) -> bool {
        line.place == 1 && self.unwon.is_none()
    }

    /// Whether it has a review, which takes turns that were played under a referee.
    pub fn has_review(&self) -> bool {
        // Having a referee is the default, so the key is listed only where there was none.
        let had_referee = !self.rules.iter().any(|(key, _)| key == "referee");
        had_referee && self.has_turns()
    }

    /// Whether a correction can give it more players or fewer, since nothing else says who played.
    pub fn takes_other_seats(&self) -> bool {
        !self.has_turns() && !self.was_for_chips()
    }

    /// Whether chips changed hands in it.
    pub(crate) fn is_for_chips(&self) -> bool {
        self.lines.iter().any(|line| line.net.is_some())
    }

    /// Whether they did as it was played. No correction changes that.
    pub(super) fn was_for_chips(&self) -> bool {
        self.entered_lines().iter().any(|line| line.net.is_some())
    }

    /// Whether it has the same places, scores and chips as `other`.
    pub(crate) fn has_figures_of(&self, other: &Outcome) -> bool {
        let own = self.lines.iter().map(Line::figures);
        self.state == other.state && own.eq(other.lines.iter().map(Line::figures))
    }

    /// Whether it began with the pot that nobody won in `earlier`.
    pub(crate) fn takes_pot_of(&self, earlier: &Outcome) -> bool {
        self.is_for_chips() && earlier.unwon.is_some_and(|unwon| self.pot >= unwon)
    }
}

/// The lines of `round`, whose seats these `people` had.
pub(super) fn lines_of(round: &Round, people: &[Id]) -> Vec<Line> {
    lines(round, people, &Summary::of(round))
}

fn lines(round: &Round, people: &[Id], summary: &Summary) -> Vec<Line> {
    let places = round.places();
    let net = round.net();
    // Of a game that was entered by its places alone, the scores are unknown and not 0.
    let is_places_alone = matches!(round.moves(), [Move::Places(_)]);
    let has_scores = round.setup().game().is_for_points()
        && (!is_places_alone || round.setup().start().is_some());

    let mut lines = Vec::new();
    for (index, &person) in people.iter().enumerate() {
        let seat = Seat::from_index(index);
        lines.push(Line {
            person,
            place: places.as_ref().map_or(0, |places| places[index]),
            net: net.as_ref().map(|net| net[index]),
            score: has_scores.then(|| round.position().score(seat)),
            best_turn: summary.best_turns[index],
            played_by: match round.notes().bots.get(&seat) {
                Some(&bot) => PlayedBy::Bot(bot),
                None => PlayedBy::Person,
            },
        });
    }
    lines
}

/// What an outcome takes from a round's turns.
struct Summary {
    /// Who had the first turn.
    starter: Option<Seat>,
    /// The most points that each seat banked in one turn.
    best_turns: Vec<Option<u32>>,
}

impl Summary {
    fn of(round: &Round) -> Summary {
        let mut starter = None;
        let mut best_turns = vec![None; round.players().len()];
        for (before, _, events) in round.history() {
            if starter.is_none() && !before.is_rolling_for_first() {
                starter = before.next().seat();
            }
            let (seat, points) = match events.first() {
                Some(&Event::Banked { seat, points, .. }) => (seat, points),
                Some(&Event::Scored { seat, points, .. }) if points > 0 => {
                    (seat, points.cast_unsigned())
                }
                _ => continue,
            };
            best_turns[seat.index()] = best_turns[seat.index()].max(Some(points));
        }
        Summary {
            starter,
            best_turns,
        }
    }
}

/// The settings of `setup` that the name `game` does not imply, apart from the pot.
fn unusual_settings(setup: &Setup, game: &'static str) -> Vec<(String, String)> {
    let usual: Rules = game.parse().expect("rules are known by a game or a preset");
    let mut unusual = Vec::new();
    for (key, value) in setup.settings() {
        let is_unusual = match key {
            "start" => true,
            "players" | "first" | "pot" => false,
            _ => usual.get(key).as_ref() != Some(&value),
        };
        if is_unusual {
            unusual.push((key.to_owned(), value));
        }
    }
    unusual
}
