//! Entering a result by its totals or its places, and correcting one. Its turns never change.

use dicecup_rules::{Date, Ending, Name, Round, Variant};
use serde::Deserialize;
use utoipa::ToSchema;

use super::{
    Book, BookDraft, Id, Line, LookAlikes, NamedOutcome, Outcome, State, looks::Looks,
    outcome::lines_of, totals::End,
};
use crate::{PlayedBy, Refusal, commands::present};

/// A past game of which only the end is known.
#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewResult {
    /// A game or a preset.
    #[schema(example = "farkle")]
    pub game: String,
    /// When it was played.
    #[schema(value_type = Option<String>, format = Date, example = "2026-03-08")]
    pub date: Option<Date>,
    /// Two players or more.
    pub players: Vec<NewLine>,
}

/// One player's part in a result. Everybody has a `score`, or a `place`, or both.
#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewLine {
    /// It means whoever has that name now, or else a new person.
    #[schema(value_type = String, example = "Ann")]
    pub name: Name,
    /// Their final score, in a game for points.
    pub score: Option<i64>,
    /// Their place, from 1. Without places, the highest score is first.
    pub place: Option<usize>,
    /// In a correction, true says that they played a round that is booked as a bot's.
    #[serde(default)]
    pub in_person: bool,
}

/// A change to a result. What is left out stays as it is.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ResultChange {
    /// Its date, or null for none.
    #[serde(default, deserialize_with = "present")]
    #[schema(value_type = Option<String>, format = Date)]
    pub date: Option<Option<Date>>,
    /// Each player's part, in the order of the seats. Only a result without turns can get more
    /// players or fewer. If nobody has a score or a place, only the people change.
    pub players: Option<Vec<NewLine>>,
    /// True takes it out of the standings, the tally and the debts. False puts it back.
    pub taken_out: Option<bool>,
    /// True says that a double is another game than the one that it was taken for.
    #[serde(default)]
    pub another_game: bool,
    /// The result's `edit`, as the sender saw it. The change is refused if there has been another.
    pub edit: Option<String>,
}

impl NewResult {
    /// The round that has this end.
    pub fn round(&self) -> Result<Round, Refusal> {
        let variant: Variant = self.game.parse()?;
        round_of(variant, self.date, &self.players)
    }
}

/// The value that each of the `players` has; `None` if nobody has one.
fn everybodys<T>(
    players: &[NewLine],
    value: impl Fn(&NewLine) -> Option<T>,
) -> Result<Option<Vec<T>>, Refusal> {
    let values: Vec<T> = players.iter().filter_map(&value).collect();
    if values.is_empty() {
        return Ok(None);
    }
    match players.iter().find(|player| value(player).is_none()) {
        Some(player) => Err(Refusal::NoTotal(player.name.clone())),
        None => Ok(Some(values)),
    }
}

/// The round of `variant` on this `date` that ends as its `players` say.
pub(crate) fn round_of(
    variant: Variant,
    date: Option<Date>,
    players: &[NewLine],
) -> Result<Round, Refusal> {
    let [first, _, ..] = players else {
        return Err(Refusal::Alone);
    };
    let end = End {
        players: players.iter().map(|player| player.name.clone()).collect(),
        scores: everybodys(players, |player| player.score)?,
        places: everybodys(players, |player| player.place)?,
    };
    if end.scores.is_none() && end.places.is_none() {
        return Err(Refusal::NoTotal(first.name.clone()));
    }
    if end.scores.is_some() && !variant.rules.game().is_for_points() {
        return Err(Refusal::NoScores);
    }
    Ok(end.round(variant, date)?)
}

impl BookDraft<'_> {
    /// Makes a `change` to the result `named`.
    pub fn change_result(
        &mut self,
        named: &NamedOutcome,
        change: &ResultChange,
    ) -> Result<(), Refusal> {
        let old = &*named.outcome;
        if change
            .edit
            .as_ref()
            .is_some_and(|seen| *seen != old.edit.id.to_string())
        {
            return Err(Refusal::TableChanged);
        }

        let mut corrected = old.clone();
        corrected.date = change.date.unwrap_or(old.date);
        if let Some(players) = &change.players {
            if old.state != State::Finished {
                return Err(Refusal::NoResult);
            }
            self.correct_lines(&mut corrected, named, players)?;
        }

        // What is listed may have some of what was done to its doubles, which stays theirs.
        let book = self.book;
        let stored = &*book.outcomes[&old.id];
        let mut new = stored.clone();
        let is_corrected = corrected != *old;
        if is_corrected {
            self.mark_corrected(&mut corrected, old);
            new = Outcome {
                taken_out: stored.taken_out,
                chip_value: stored.chip_value.clone(),
                ..corrected
            };
        }
        let mut twins: Vec<Id> = book.doubles().twins(old.id).collect();
        let is_parted = change.another_game && !twins.is_empty();
        if is_parted {
            LookAlikes::in_book(book).tell_apart(&mut new);
            twins.clear();
        }
        match change.taken_out {
            // A double counts for nothing as it is, and must not take its game out with it.
            Some(true) if named.double_of.is_some() && !is_parted => {}
            Some(taken_out) => new.taken_out = taken_out,
            None => {}
        }

        for id in twins {
            let mut twin = Outcome::clone(&book.outcomes[&id]);
            twin.taken_out &= change.taken_out != Some(false);
            // A twin that was known by an earlier correction would no longer be known by this one.
            if is_corrected && Looks::as_entered(&twin, book) != Looks::as_entered(&new, book) {
                twin.take_correction_of(&new, book);
            }
            self.put_if_changed(twin);
        }
        if new.counts() {
            self.check_nobody_twice(&new)?;
        }
        self.put_if_changed(new);
        Ok(())
    }

    fn put_if_changed(&mut self, outcome: Outcome) {
        if outcome != *self.book.outcomes[&outcome.id] {
            self.put(outcome);
        }
    }

    /// Marks a result as `corrected`, which was as `old`.
    fn mark_corrected(&self, corrected: &mut Outcome, old: &Outcome) {
        let book = self.book;
        let last_time = book.as_listed(old.id).corrected_at();
        let at = last_time.map_or(0, |at| at + 1).max(self.editor.now);

        corrected.correction = Some(old.correction(at, old.others));
        if Looks::of(corrected, book) != Looks::as_entered(old, book) {
            let others = book.others_like_corrected(corrected);
            corrected.correction = Some(old.correction(at, others));
        }
    }

    /// Refuses an `outcome` that has two people who were joined while it was taken out.
    fn check_nobody_twice(&self, outcome: &Outcome) -> Result<(), Refusal> {
        for (index, line) in outcome.lines.iter().enumerate() {
            let root = self.book.root(line.person);
            let mut earlier_lines = outcome.lines[..index].iter();
            if let Some(earlier) = earlier_lines.find(|other| self.book.root(other.person) == root)
            {
                let own_name = |line: &Line| self.book.people[&line.person].name.clone();
                return Err(Refusal::TwoPeople(own_name(earlier), own_name(line)));
            }
        }
        Ok(())
    }

    /// Gives `new`, which is a correction of `named`, the lines of these `players`.
    fn correct_lines(
        &mut self,
        new: &mut Outcome,
        named: &NamedOutcome,
        players: &[NewLine],
    ) -> Result<(), Refusal> {
        let old = &*named.outcome;
        let has_same_seats = players.len() == old.lines.len();
        let is_only_people = players
            .iter()
            .all(|new| new.score.is_none() && new.place.is_none());
        if !has_same_seats && (!old.takes_other_seats() || is_only_people) {
            return Err(Refusal::OtherSeats(old.lines.len()));
        }

        let names: Vec<Name> = players.iter().map(|player| player.name.clone()).collect();
        let mut people = self.people_in_sheet(&names)?;
        for person in &mut people {
            // Somebody who was joined keeps their own id here, so that the join can be undone.
            let mut old_people = old.lines.iter().map(|line| line.person);
            if let Some(same) = old_people.find(|&old| self.book.root(old) == *person) {
                *person = same;
            }
        }

        if let ([line], [player]) = (&mut new.lines[..], players) {
            // Somebody who plays alone has no place to correct.
            line.score = player.score.or(line.score);
        } else if !is_only_people {
            let round = round_of(old.game.parse()?, None, players)?;
            let ends = lines_of(&round, &people);
            if has_same_seats {
                take_ends(new, &ends, old.entered_lines());
            } else {
                new.lines = ends;
                new.first = 0;
            }
            new.loser = match round.position().ending() {
                Some(Ending::Loser(seat)) => Some(seat.index()),
                _ => None,
            };
        }
        for ((line, person), player) in new.lines.iter_mut().zip(people).zip(players) {
            line.person = person;
            if player.in_person && line.is_bot() {
                line.played_by = PlayedBy::Person;
            }
        }
        Ok(())
    }
}

impl Outcome {
    /// Takes over the correction of `twin`, which is the same game in `book`, if it has one.
    pub(super) fn take_correction_of(&mut self, twin: &Outcome, book: &Book) {
        let Some(correction) = &twin.correction else {
            return;
        };
        self.correction = Some(self.correction(correction.at, correction.others));
        self.date = twin.date;
        if self.lines.len() != twin.lines.len() {
            // Chips say who played, as they do when it is corrected itself.
            if !self.was_for_chips() {
                self.lines = twin.lines.clone();
                self.first = twin.first;
                self.loser = twin.loser;
            }
            return;
        }

        let seats = same_seats(&self.lines, &twin.lines, book);
        let ends: Vec<Line> = seats.iter().map(|&seat| twin.lines[seat].clone()).collect();
        let entered = self.entered_lines().to_vec();
        take_ends(self, &ends, &entered);
        self.loser = seats.iter().position(|&seat| Some(seat) == twin.loser);
        let people: Vec<Id> = self.lines.iter().map(|one| book.root(one.person)).collect();
        for (line, end) in self.lines.iter_mut().zip(ends) {
            if !people.contains(&book.root(end.person)) {
                line.person = end.person;
            }
            if twin.has_turns() {
                line.best_turn = end.best_turn;
                line.played_by = end.played_by;
            }
        }
    }
}

/// For each of `lines`, the index of the same person among as many `others`. Those who are in only
/// one of the two stand for each other in their order.
fn same_seats(lines: &[Line], others: &[Line], book: &Book) -> Vec<usize> {
    let mut free: Vec<usize> = (0..others.len()).collect();
    let mut found = Vec::new();
    for line in lines {
        let is_theirs = |&seat: &usize| book.root(others[seat].person) == book.root(line.person);
        let index = free.iter().position(is_theirs);
        found.push(index.map(|index| free.remove(index)));
    }
    let or_next_free = |seat: Option<usize>| seat.unwrap_or_else(|| free.remove(0));
    found.into_iter().map(or_next_free).collect()
}

/// Gives the lines of `outcome` the places of `ends`, and their scores if they have any. Its chips
/// follow from those of the lines that were `entered`, whatever corrections came between.
fn take_ends(outcome: &mut Outcome, ends: &[Line], entered: &[Line]) {
    for (line, end) in outcome.lines.iter_mut().zip(ends) {
        line.place = end.place;
        line.score = end.score.or(line.score);
    }
    if outcome.unwon.is_some() || entered.len() != ends.len() {
        return;
    }
    let mut nets: Vec<Option<i64>> = entered.iter().map(|line| line.net).collect();
    match (sole_winner(entered), sole_winner(ends)) {
        // The pot goes to whoever has won, and the other pays what that player would have.
        (Some(old), Some(new)) => nets.swap(old, new),
        // As after `places`, a shared first place moves no chips.
        _ => nets.fill(None),
    }
    for (line, net) in outcome.lines.iter_mut().zip(nets) {
        line.net = net;
    }
}

/// The index of the one of `lines` that is first alone.
fn sole_winner(lines: &[Line]) -> Option<usize> {
    let first = lines.iter().position(|line| line.place == 1)?;
    let last = lines.iter().rposition(|line| line.place == 1)?;
    (first == last).then_some(first)
}
