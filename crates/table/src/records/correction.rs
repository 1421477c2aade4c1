//! Entering a result by its totals or its places, and correcting one. Its turns never change.

use dicecup_rules::{Date, Ending, Name, Round, Variant};
use serde::Deserialize;
use utoipa::ToSchema;

use super::{BookDraft, Line, NamedOutcome, Outcome, State, outcome::lines_of, totals::End};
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

fn round_of(variant: Variant, date: Option<Date>, players: &[NewLine]) -> Result<Round, Refusal> {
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

        let mut new = old.clone();
        new.date = change.date.unwrap_or(old.date);
        if let Some(players) = &change.players {
            if old.state != State::Finished {
                return Err(Refusal::NoResult);
            }
            self.correct_lines(&mut new, named, players)?;
        }
        new.corrected |= new != *old;
        new.taken_out = change.taken_out.unwrap_or(old.taken_out);
        if new.counts() {
            self.check_nobody_twice(&new)?;
        }
        if new != *old {
            self.put(new);
        }
        Ok(())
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
                take_ends(new, &ends);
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

/// Gives the lines of `outcome` the places of `ends`, and their scores if they have any.
fn take_ends(outcome: &mut Outcome, ends: &[Line]) {
    let old_winner = sole_winner(&outcome.lines);
    for (line, end) in outcome.lines.iter_mut().zip(ends) {
        line.place = end.place;
        line.score = end.score.or(line.score);
    }
    if outcome.unwon.is_some() {
        return;
    }
    match (old_winner, sole_winner(ends)) {
        // The pot goes to whoever has won, and the other pays what that player would have.
        (Some(old), Some(new)) => {
            let winnings = outcome.lines[old].net;
            outcome.lines[old].net = outcome.lines[new].net;
            outcome.lines[new].net = winnings;
        }
        // As after `places`, a shared first place moves no chips.
        _ => {
            for line in &mut outcome.lines {
                line.net = None;
            }
        }
    }
}

/// The index of the one of `lines` that is first alone.
fn sole_winner(lines: &[Line]) -> Option<usize> {
    let first = lines.iter().position(|line| line.place == 1)?;
    let last = lines.iter().rposition(|line| line.place == 1)?;
    (first == last).then_some(first)
}
