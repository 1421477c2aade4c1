//! The round in play. The rules have their own tests, so this only watches who moves, and books
//! the round once it is over.

use super::{Table, book::Stake};
use crate::{
    command::Command,
    shown::{Round, Shown},
};

/// Who has moved for one seat of the round.
#[derive(Clone, Copy, Default)]
pub struct Movers {
    pub person: bool,
    pub bot: bool,
    /// The host, a timer, or somebody at another table.
    pub other: bool,
}

#[derive(Clone, Default)]
pub struct Play {
    /// By the round's seats.
    pub movers: Vec<Movers>,
    /// The id of its result, once it has had one.
    pub result: Option<String>,
    /// The version at which its moves last changed.
    pub moved_at: u64,
    /// The version at which anything about it last changed.
    pub changed_at: u64,
    /// With virtual dice, only these can be undone.
    choices_since_roll: usize,
    /// What its chips are worth.
    pub stake: Stake,
}

impl Play {
    /// A round that came from a file or a copy, and is played for this `stake`.
    pub fn taken_over(shown: &Shown, stake: Stake) -> Play {
        let table = &shown.table;
        let seats = table.round.as_ref().map_or(0, |round| round.players.len());
        let unknown = Movers {
            other: true,
            ..Movers::default()
        };
        let mut results = shown.book.results.iter();
        let result = results.rfind(|result| result.number == Some(table.round_number));
        Play {
            movers: vec![unknown; seats],
            result: result.map(|result| result.id.clone()),
            moved_at: 0,
            changed_at: table.version,
            choices_since_roll: 1,
            stake,
        }
    }
}

impl Table {
    fn round(&self) -> &Round {
        self.shown.table.round.as_ref().expect("there is no round")
    }

    fn holds_seat_in_turn(&self, token: Option<&str>) -> bool {
        let id = self.shown.table.seat_in_turn().map(|seat| seat.id);
        self.seats
            .iter()
            .any(|seat| Some(seat.id) == id && seat.is_held_by(token))
    }

    pub fn is_in_round(&self, token: Option<&str>) -> bool {
        let mut seats = self.seats.iter().zip(&self.shown.table.seats);
        seats.any(|(seat, given)| seat.is_held_by(token) && given.round_seat.is_some())
    }

    /// Whether somebody who is not the host may make the move `text`.
    pub fn may_move(&self, token: Option<&str>, text: &str) -> bool {
        match text.split(' ').next().unwrap() {
            "adjust" | "result" | "places" | "abandon" | "no-referee" => false,
            "undo" => self.is_in_round(token),
            _ => self.holds_seat_in_turn(token),
        }
    }

    pub fn is_bot_in_turn(&self) -> bool {
        // Without a referee the host writes down every score, a bot's too.
        if self.round().rules.referee == Some(false) {
            return false;
        }
        let is_virtual = !self.round().has_real_dice();
        let Some(given) = self.shown.table.seat_in_turn() else {
            return is_virtual;
        };
        let seat = self.seats.iter().find(|seat| seat.id == given.id).unwrap();
        (seat.is_bot() && !seat.is_left_by_person()) || (is_virtual && given.bot.is_some())
    }

    pub fn start(&mut self, date: Option<&str>, after: &Shown) {
        let before = &self.shown.table;
        assert!(
            before.round_in_play().is_none(),
            "a round started over another"
        );
        assert!(
            after.table.round_number > before.round_number,
            "no round has started"
        );
        let round = after.table.round_in_play().expect("no round has started");
        let playing = self.staying().filter(|(_, seat)| !seat.out);
        let names: Vec<&String> = playing.map(|(_, seat)| &seat.name).collect();
        assert_eq!(Vec::from_iter(&round.players), names, "the players differ");
        assert_eq!(round.game, before.next_round.game, "the game differs");
        assert_eq!(round.rolls, self.options["rolls"], "the dice differ");
        assert!(
            date.is_none() || round.date.as_deref() == date,
            "the date differs"
        );
        self.play.movers.clear();
        self.play.result = None;
        self.play.choices_since_roll = 0;
        self.play.stake = self.stake();
        self.clear_seats(round.has_real_dice());
    }

    fn movers_in_turn(&mut self) -> &mut Movers {
        let next = self
            .round()
            .next
            .as_ref()
            .expect("a move came after the end");
        let index = next.seat - 1;
        &mut self.play.movers[index]
    }

    fn count_choice(&mut self) {
        let is_choice = self
            .round()
            .next
            .as_ref()
            .is_some_and(|next| next.roll.is_none());
        self.play.choices_since_roll = if is_choice {
            self.play.choices_since_roll + 1
        } else {
            0
        };
    }

    pub fn check_move(&mut self, text: &str, token: Option<&str>, after: &Shown) {
        let shown = self.shown.clone();
        let before = shown
            .table
            .round
            .as_ref()
            .expect("a move came before the first round");
        let round = after.table.round.as_ref().unwrap();
        self.play.moved_at = after.table.version;
        self.play.changed_at = after.table.version;
        let (verb, rest) = text.split_once(' ').unwrap_or((text, ""));
        match verb {
            "undo" if before.has_real_dice() => {}
            "undo" => {
                assert!(
                    self.play.choices_since_roll > 0,
                    "a virtual roll was undone"
                );
                assert!(
                    before.next.is_some(),
                    "a round goes on whose seed has been revealed"
                );
                self.play.choices_since_roll -= 1;
                let movers = &mut self.play.movers[round.next.as_ref().unwrap().seat - 1];
                movers.other |= std::mem::take(&mut movers.person);
            }
            "abandon" => assert!(round.abandoned, "the round was not abandoned"),
            "no-referee" => {
                assert_eq!(round.rules.referee, Some(false), "the referee stays");
                self.options["rolls"] = "real".into();
            }
            "result" | "places" => {
                assert!(before.has_real_dice(), "virtual dice were overruled");
                assert!(round.places.is_some(), "the round has not ended");
            }
            "adjust" => {
                let gain = round.holdings.iter().sum::<i64>() - before.holdings.iter().sum::<i64>();
                assert_eq!(gain, 50, "the bonus differs");
            }
            _ => {
                assert!(round.moves > before.moves, "the move is not in the round");
                let names_faces = verb.starts_with(|first: char| first.is_ascii_digit());
                assert!(
                    before.has_real_dice() || !names_faces,
                    "virtual dice were named"
                );
                if verb == "score" {
                    let seat = before.next.as_ref().unwrap().seat - 1;
                    let gain = round.holdings[seat] - before.holdings[seat];
                    assert_eq!(gain.to_string(), rest, "the score differs");
                }
                self.count_choice();
                if self.holds_seat_in_turn(token) {
                    self.movers_in_turn().person = true;
                } else {
                    self.movers_in_turn().other = true;
                }
            }
        }
    }

    pub fn check_correction(&mut self, after: &Shown) {
        self.play.moved_at = after.table.version;
        self.play.changed_at = after.table.version;
        assert!(self.round().has_real_dice(), "virtual dice were corrected");
    }

    pub fn check_unasked_move(&mut self, after: &Shown) {
        self.count_choice();
        if self.is_bot_in_turn() {
            self.movers_in_turn().bot = true;
            return;
        }
        assert!(
            !self.round().has_real_dice(),
            "the table threw real dice for a person"
        );
        let is_allowed = match after.table.moved_by.as_deref() {
            Some("timer") => self.options["timer"] != 0,
            _ => {
                let seat = self.shown.table.seat_in_turn().unwrap();
                seat.auto || self.options["roll_for_all"] == true
            }
        };
        assert!(is_allowed, "the table moved for a person unasked");
        self.movers_in_turn().other = true;
    }

    pub fn check_round_is_left_alone(&self, command: &Command, after: &Shown) {
        let may_skip_or_deal_in = match command {
            Command::Start(_) | Command::Move(_) | Command::Correct(..) | Command::TakeIn(..) => {
                return;
            }
            Command::SitDown(_) | Command::RemoveSeat(_) | Command::ChangeSeat(..) => true,
            _ => false,
        };
        let before = &self.shown.table;
        assert_eq!(
            after.table.round_number, before.round_number,
            "a round has started"
        );
        let (Some(old), Some(new)) = (&before.round, &after.table.round) else {
            return;
        };
        let is_on_paper = old.next.is_some() && old.has_real_dice() && old.game == "blitz";
        assert!(
            new.stands_as(old) || (is_on_paper && may_skip_or_deal_in),
            "the round has changed"
        );
    }

    /// Keeps the book in step with the round, which may have ended or have been opened again.
    pub fn follow_round(&mut self, after: &Shown, now: u64) {
        let Some(round) = &after.table.round else {
            return;
        };
        let before = &self.shown.table;
        let version = after.table.version;
        self.play
            .movers
            .resize(round.players.len(), Movers::default());
        let is_same_round = after.table.round_number == before.round_number;
        let old = before.round.as_ref().filter(|_| is_same_round);
        if old != Some(round) {
            self.play.changed_at = version;
        }
        // A correction can leave the round as it stood.
        let has_moved = self.play.moved_at > before.version;
        if !has_moved && old.is_some_and(|old| round.stands_as(old)) {
            return;
        }
        self.play.moved_at = version;

        if round.next.is_none() {
            let people = self.people_in_round(&round.players);
            self.play.result = Some(self.book.end_round(&self.play, people, after, now));
        } else if let Some(id) = &self.play.result {
            self.book.reopen(id, now);
        }
    }
}
