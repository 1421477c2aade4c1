//! The results of a record book.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    people::{People, PersonId},
    rounds::Play,
};
use crate::{
    command::{Figures, PastGame, ResultChange},
    server::Answer,
    shown::{BookResult, Shown},
};

/// What a chip is worth.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stake {
    pub chip_value: i64,
    pub currency: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub person: PersonId,
    pub is_bot: bool,
    pub place: usize,
    pub score: Option<i64>,
    pub chips: i64,
}

/// What somebody is owed, or with a negative amount owes.
#[derive(Clone, Debug, PartialEq)]
pub struct Claim {
    pub person: PersonId,
    pub currency: String,
    pub amount: i64,
}

#[derive(Clone, Debug)]
pub struct Outcome {
    pub game: String,
    pub date: Option<String>,
    pub lines: Vec<Line>,
    /// Its lines before any correction.
    entered: Vec<Line>,
    /// Whether it was played at a table, and has not come from a file.
    pub is_played: bool,
    is_for_chips: bool,
    pub is_double: bool,
    pub has_had_twin: bool,
    pub is_past: bool,
    pub is_taken_out: bool,
    /// False for a round that was abandoned, set aside, or undone past its end.
    pub is_finished: bool,
    pub is_corrected: bool,
    pub nobody_won: bool,
    /// Who has won its pot, in this round or in a later one.
    pub pot_winner: Option<Line>,
    pub stake: Stake,
    /// `None` for its first version, which never wins over an edit.
    pub edited_at: Option<u64>,
    /// Its claims as they were when it was last settled.
    pub paid: Vec<Claim>,
    pub settled_at: Option<u64>,
}

impl Outcome {
    pub fn counts(&self) -> bool {
        !self.is_taken_out && self.is_finished && !self.is_double
    }

    pub fn moves_chips(&self) -> bool {
        let is_decided = self.nobody_won || winner(&self.lines).is_some();
        self.counts() && !self.is_past && self.is_for_chips && is_decided
    }

    /// What the owner has done to a result outlasts an undo at the table, and so does a payment.
    fn keep_from(&mut self, old: Outcome) {
        self.is_taken_out = old.is_taken_out;
        self.is_corrected = old.is_corrected;
        self.has_had_twin = old.has_had_twin;
        self.paid = old.paid;
        self.settled_at = old.settled_at;
        if old.is_finished {
            self.stake = old.stake;
        }
        if old.is_corrected {
            self.date = old.date;
        }
        if old.is_corrected && old.lines.len() == self.lines.len() {
            for (line, old_line) in self.lines.iter_mut().zip(old.lines) {
                line.person = old_line.person;
            }
        }
    }
}

/// The seat that is first alone.
fn winner(lines: &[Line]) -> Option<usize> {
    let mut first = (0..lines.len()).filter(|&seat| lines[seat].place == 1);
    first.next().filter(|_| first.next().is_none())
}

#[derive(Clone)]
pub struct Book {
    /// The codes of the tables at which it and the books joined to it were begun.
    pub origins: BTreeSet<String>,
    pub people: People,
    /// Everybody who has paid or been paid.
    pub have_paid: BTreeSet<PersonId>,
    /// The rounds that have ended, by their ids.
    pub results: BTreeMap<String, Outcome>,
    /// Whether it has come to where the manual does not say who is who. From then on the model
    /// takes the names from the API, and does not know the debts.
    pub is_tangled: bool,
    /// Whether a pot may have had chips that no player lost.
    pub has_house_pot: bool,
}

/// Places as 1, 2, 2, 4 from `keys`, of which the lowest is best.
fn rank(keys: &[i64]) -> Vec<usize> {
    let ahead = |key: &i64| keys.iter().filter(|other| *other < key).count();
    keys.iter().map(|key| 1 + ahead(key)).collect()
}

impl Figures {
    fn places(&self) -> Option<Vec<usize>> {
        let keys: Vec<i64> = match self {
            Figures::Unchanged => return None,
            Figures::Scores(scores) => scores.iter().map(|score| -score).collect(),
            Figures::Places(places) => places.iter().map(|&place| place as i64).collect(),
        };
        Some(rank(&keys))
    }

    fn score(&self, seat: usize) -> Option<i64> {
        match self {
            Figures::Scores(scores) => Some(scores[seat]),
            _ => None,
        }
    }
}

impl Book {
    pub fn new(code: &str) -> Book {
        Book {
            origins: BTreeSet::from([code.to_owned()]),
            people: People::default(),
            have_paid: BTreeSet::new(),
            results: BTreeMap::new(),
            is_tangled: false,
            has_house_pot: false,
        }
    }

    /// Whether a result counts for whoever has this name.
    pub fn has_played(&self, name: &str) -> bool {
        let counted = self.results.values().filter(|result| result.counts());
        let mut lines = counted.flat_map(|result| &result.lines);
        !self.is_tangled
            && lines.any(|line| !line.is_bot && self.people.name_of(&line.person) == name)
    }

    /// The rounds that the API shows and the model does not have.
    pub fn unknown<'a>(&self, shown: &'a Shown) -> Vec<&'a BookResult> {
        let all = shown.book.results.iter();
        all.filter(|result| !self.results.contains_key(&result.id))
            .collect()
    }

    /// Takes a round from the API, where it has come from a file or has been set aside.
    pub fn take_as_shown(&mut self, given: &BookResult) {
        let mut lines = Vec::new();
        for line in &given.players {
            lines.push(Line {
                person: self.people.named(&line.name),
                is_bot: line.bot.is_some(),
                place: line.place.unwrap_or(0),
                score: line.score,
                chips: line.net.unwrap_or(0),
            });
        }
        let mut outcome = new_outcome(&given.game, given.date.clone(), lines);
        outcome.is_past = given.past;
        outcome.is_finished = given.is_finished();
        // Only its chips tell a round that nobody won.
        outcome.is_for_chips = given.players[0].net.is_some();
        let has_gain = outcome.lines.iter().any(|line| line.chips > 0);
        outcome.nobody_won = given.game == "lcr" && outcome.is_for_chips && !has_gain;
        self.results.insert(given.id.clone(), outcome);
    }

    /// Books the round that `after` shows and these `people` have played, and returns its id.
    pub fn end_round(
        &mut self,
        play: &Play,
        people: Vec<PersonId>,
        after: &Shown,
        now: u64,
    ) -> String {
        let mut results = after.book.results.iter();
        let given = results.rfind(|result| result.number == Some(after.table.round_number));
        let given = given.expect("a finished round is not in the book");
        let round = after.table.round.as_ref().unwrap();

        // A round that was ended by its places before anybody played has no scores.
        let has_scores =
            round.game == "blitz" && (round.moves > 1 || given.players[0].score.is_some());
        let mut lines = Vec::new();
        for (seat, person) in people.into_iter().enumerate() {
            let mover = play.movers[seat];
            let is_bot = given.players[seat].bot.is_some();
            if !round.has_real_dice() {
                assert!(
                    !(is_bot && mover.person),
                    "a person's round is booked as a bot's"
                );
                let is_all_bot = mover.bot && !mover.person && !mover.other;
                assert!(
                    is_bot || !is_all_bot,
                    "a bot's round is booked as a person's"
                );
            }
            lines.push(Line {
                person,
                is_bot,
                place: round.places.as_ref().map_or(0, |places| places[seat]),
                score: has_scores.then(|| round.holdings[seat]),
                chips: round.net.as_ref().map_or(0, |net| net[seat]),
            });
        }
        let game = round.preset.as_ref().unwrap_or(&round.game);
        let mut outcome = new_outcome(game, round.date.clone(), lines);
        outcome.is_played = true;
        outcome.is_for_chips = round.net.is_some();
        outcome.is_finished = !round.abandoned;
        outcome.nobody_won = round.game == "lcr" && round.winner.is_none() && round.net.is_some();
        outcome.stake = play.stake.clone();
        if let Some(old) = self.results.remove(&given.id) {
            outcome.keep_from(old);
            outcome.edited_at = Some(now);
        }
        self.results.insert(given.id.clone(), outcome);
        self.tangle_if(self.has_somebody_twice());
        given.id.clone()
    }

    pub fn reopen(&mut self, id: &str, now: u64) {
        let result = self.results.get_mut(id).unwrap();
        result.is_finished = false;
        result.edited_at = Some(now);
    }

    pub fn add_past(&mut self, game: &PastGame, answer: Option<&Answer>, after: &Shown) {
        let places = game.figures.places().unwrap();
        let mut lines = Vec::new();
        for (seat, name) in game.names.iter().enumerate() {
            lines.push(Line {
                person: self.named_in_sheet(name),
                is_bot: false,
                place: places[seat],
                score: game.figures.score(seat),
                chips: 0,
            });
        }
        let mut outcome = new_outcome(game.game, Some(game.date.to_owned()), lines);
        outcome.is_past = true;

        let added = self.unknown(after);
        if let Some(answer) = answer {
            let counts: serde_json::Value = answer.parse();
            assert_eq!(
                counts["added"],
                added.len(),
                "it has added other than it says"
            );
        }
        let all = self.results.values();
        let mut alike = all.filter(|other| self.look_alike(other, &outcome));
        // A corrected result is also known by what it was entered as.
        let has_corrections = self.results.values().any(|result| result.is_corrected);
        let Some(added) = added.first() else {
            assert!(
                !game.again,
                "a past game was left out against the owner's word"
            );
            return assert!(
                alike.next().is_some() || has_corrections || self.is_tangled,
                "a past game is lost"
            );
        };
        let is_double = alike.any(|other| {
            other.is_past && other.counts() && self.figures_of(other) == self.figures_of(&outcome)
        });
        assert!(
            game.again || !is_double || self.is_tangled,
            "a past game counts twice"
        );
        self.results.insert(added.id.clone(), outcome);
    }

    /// Each player's name, place and score, in no order.
    pub fn figures_of(&self, result: &Outcome) -> BTreeSet<(&str, usize, Option<i64>)> {
        let figures = |line: &Line| (self.people.name_of(&line.person), line.place, line.score);
        result.lines.iter().map(figures).collect()
    }

    /// Whether two results have the same date, game and people.
    pub fn look_alike(&self, one: &Outcome, other: &Outcome) -> bool {
        let names = |result: &Outcome| -> BTreeSet<&str> {
            result
                .lines
                .iter()
                .map(|line| self.people.name_of(&line.person))
                .collect()
        };
        one.date == other.date && one.game == other.game && names(one) == names(other)
    }

    pub fn take_out_past(&mut self, id: &str, now: u64) {
        let result = self.results.get_mut(id).expect("it is no past game");
        assert!(result.is_past, "it is no past game");
        result.is_taken_out = true;
        result.edited_at = Some(now);
    }

    pub fn change(&mut self, id: &str, change: &ResultChange, after: &Shown, now: u64) {
        let mut result = self.results[id].clone();
        match change {
            ResultChange::Date(date) => result.date = date.map(str::to_owned),
            ResultChange::AnotherGame => {
                assert!(
                    after.result(id).unwrap().double_of.is_none(),
                    "it is still a double"
                );
                result.edited_at = result.is_double.then_some(now).or(result.edited_at);
            }
            ResultChange::TakenOut(is_taken_out) => result.is_taken_out = *is_taken_out,
            ResultChange::Players(names, figures) => {
                self.correct(&mut result, names, figures);
            }
        }
        let old = &self.results[id];
        let is_corrected = result.date != old.date || result.lines != old.lines;
        result.is_corrected |= is_corrected;
        if is_corrected || result.is_taken_out != old.is_taken_out {
            result.edited_at = Some(now);
        }
        self.results.insert(id.to_owned(), result);
    }

    fn correct(&mut self, result: &mut Outcome, names: &[String], figures: &Figures) {
        let old_people: Vec<PersonId> = result
            .lines
            .iter()
            .map(|line| line.person.clone())
            .collect();
        for (line, name) in result.lines.iter_mut().zip(names) {
            // Somebody who was joined stays who they are, so that the join can be undone.
            let staying = old_people
                .iter()
                .find(|old| self.people.name_of(old) == name);
            line.person = staying
                .cloned()
                .unwrap_or_else(|| self.named_in_sheet(name));
        }
        let Some(places) = figures.places() else {
            return;
        };
        for (seat, line) in result.lines.iter_mut().enumerate() {
            line.place = places[seat];
            line.score = figures.score(seat).or(line.score);
        }
        let mut chips: Vec<i64> = result.entered.iter().map(|line| line.chips).collect();
        match (winner(&result.entered), winner(&result.lines)) {
            (Some(old), Some(new)) => chips.swap(old, new),
            // A shared first place moves no chips.
            _ => chips.fill(0),
        }
        for (line, chips) in result.lines.iter_mut().zip(chips) {
            line.chips = chips;
        }
    }

    pub fn revalue(&mut self, stake: &Stake, now: u64) {
        for result in self.results.values_mut() {
            // A tie by correction moves no chips, but another correction may undo it.
            let was_for_chips = result.counts() && !result.is_past && result.is_for_chips;
            if result.settled_at.is_none() && was_for_chips && result.stake != *stake {
                result.stake = stake.clone();
                result.edited_at = Some(now);
            }
        }
    }

    pub fn compare(&self, shown: &Shown) {
        let unknown = self.unknown(shown);
        assert!(
            unknown.is_empty(),
            "a result came from nowhere: {unknown:?}"
        );
        for (id, result) in &self.results {
            let mut given = shown
                .book
                .results
                .iter()
                .filter(|given| given.id == *id && given.is_finished());
            if !result.is_finished {
                assert!(
                    given.next().is_none(),
                    "a round that was undone has a result"
                );
                continue;
            }
            let first = given
                .next()
                .unwrap_or_else(|| panic!("a result is lost: {id} {result:?}"));
            assert!(given.next().is_none(), "a result is there twice");
            assert!(
                self.is_as_shown(result, first),
                "a result differs: {first:?} is not {result:?}"
            );
            let names: BTreeSet<&String> = first.players.iter().map(|line| &line.name).collect();
            assert!(
                names.len() == first.players.len() || !result.counts(),
                "somebody has played themselves"
            );
        }
        self.compare_sums(shown);
    }

    fn is_as_shown(&self, result: &Outcome, given: &BookResult) -> bool {
        let is_same_line = |(line, given): (&Line, &crate::shown::Line)| {
            (self.is_tangled || self.people.name_of(&line.person) == given.name)
                && line.is_bot == given.bot.is_some()
                && Some(line.place) == given.place
                && line.score == given.score
                && (!result.counts() || line.chips == given.net.unwrap_or(0))
        };
        result.game == given.game
            && result.date == given.date
            && result.is_past == given.past
            && result.is_taken_out == given.taken_out
            && result.lines.len() == given.players.len()
            && result.lines.iter().zip(&given.players).all(is_same_line)
    }
}

fn new_outcome(game: &str, date: Option<String>, lines: Vec<Line>) -> Outcome {
    Outcome {
        game: game.to_owned(),
        date,
        entered: lines.clone(),
        lines,
        is_played: false,
        is_for_chips: false,
        is_double: false,
        has_had_twin: false,
        is_past: false,
        is_taken_out: false,
        is_finished: true,
        is_corrected: false,
        nobody_won: false,
        pot_winner: None,
        stake: Stake::default(),
        edited_at: None,
        paid: Vec::new(),
        settled_at: None,
    }
}
