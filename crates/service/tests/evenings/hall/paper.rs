//! A contest as its organiser would keep it on paper, by docs/contest.md.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    order::{DrawBy, Entry, Request},
    view::View,
};

const MOST_ROUNDS: usize = 20;

pub type People = BTreeSet<String>;
pub type Scores = BTreeMap<String, i64>;

/// Some people at one table in one round, whose number is from 1.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Table {
    pub round: usize,
    pub people: People,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Outcome {
    scores: Scores,
    is_typed: bool,
}

/// One person in the ranking.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Line {
    pub rank: usize,
    pub score: i64,
    /// Place points in twelfths of a hundred, which are whole at tables of up to four.
    pub twelfths: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Paper {
    pub size: usize,
    pub is_by_places: bool,
    pub present: BTreeMap<String, bool>,
    pub rounds: Vec<Vec<People>>,
    /// Whether the last of those is the final.
    pub has_final: bool,
    roll_off: Vec<String>,
    results: BTreeMap<Table, Outcome>,
}

impl Paper {
    pub fn new(names: Vec<String>) -> Paper {
        Paper {
            size: 4,
            is_by_places: false,
            present: names.into_iter().map(|name| (name, true)).collect(),
            rounds: Vec::new(),
            has_final: false,
            roll_off: Vec::new(),
            results: BTreeMap::new(),
        }
    }

    pub fn allows(&self, request: &Request) -> bool {
        let is_entered = |name: &String| self.present.contains_key(name);
        match request {
            Request::Attend(name, is_present) => *is_present || is_entered(name),
            Request::Size(size) => *size >= 2,
            Request::RankByPlaces(_) | Request::TakeIn(_) => true,
            Request::RollOff(names) => names.iter().all(is_entered) && names[0] != names[1],
            Request::Draw(number, by) => self.allows_draw(*number, *by),
            Request::Swap(number, pair) => {
                let has_played = |table: &Table| {
                    table.round == *number && pair.iter().any(|name| table.people.contains(name))
                };
                (1..=self.rounds.len()).contains(number)
                    && pair.iter().all(is_entered)
                    && !self.results.keys().any(has_played)
            }
            Request::TakeBack(number) => {
                let has_result = self.results.keys().any(|table| table.round == *number);
                *number > 0 && *number == self.rounds.len() && !has_result
            }
            Request::Enter(entry) => {
                let known = self.results.get(&entry.table).map(|result| &result.scores);
                let seen = entry.seen.as_ref().map(|(scores, _)| scores);
                self.seats(&entry.table) && known == seen
            }
        }
    }

    fn allows_draw(&self, number: usize, by: DrawBy) -> bool {
        let mut ranks: Vec<usize> = self.ranks_of_those_present().into_values().collect();
        if number != self.rounds.len() + 1 || self.has_final || ranks.len() < 2 {
            return false;
        }
        if by != DrawBy::Final {
            return number <= MOST_ROUNDS;
        }
        ranks.sort();
        ranks.len() <= self.size || ranks[self.size - 1] != ranks[self.size]
    }

    /// The paper once `request` has been carried out, if it can be. A draw is taken from `view`.
    pub fn after(&self, request: &Request, view: &View) -> Option<Paper> {
        if !self.allows(request) {
            return None;
        }
        let mut paper = self.clone();
        match request {
            Request::Attend(name, is_present) => {
                paper.present.insert(name.clone(), *is_present);
            }
            Request::Size(size) => paper.size = *size,
            Request::RankByPlaces(is_by_places) => paper.is_by_places = *is_by_places,
            Request::RollOff(names) => paper.roll_off = names.clone(),
            Request::Draw(number, by) => {
                let tables = view.rounds.get(number - 1)?.seating();
                if !self.could_draw(&tables, *by) {
                    return None;
                }
                paper.rounds.push(tables);
                paper.has_final = *by == DrawBy::Final;
                if !paper.has_final {
                    paper.roll_off.clear();
                }
            }
            Request::Swap(number, pair) => paper.swap(*number, pair),
            Request::TakeBack(_) => {
                paper.rounds.pop();
                paper.has_final = false;
            }
            Request::Enter(entry) => paper.enter(entry),
            Request::TakeIn(_) => {}
        }
        Some(paper)
    }

    fn could_draw(&self, tables: &[People], by: DrawBy) -> bool {
        let ranks = self.ranks_of_those_present();
        if by == DrawBy::Final {
            let mut best_first: Vec<&String> = ranks.keys().collect();
            best_first.sort_by_key(|&name| ranks[name]);
            let best: People = best_first.into_iter().take(self.size).cloned().collect();
            return tables == [best];
        }

        let mut seated: Vec<&String> = tables.iter().flatten().collect();
        seated.sort();
        if !seated.into_iter().eq(ranks.keys()) {
            return false;
        }
        let smallest = tables.iter().map(People::len).min().unwrap();
        let largest = tables.iter().map(People::len).max().unwrap();
        // At tables of two, one of three saves the last person from sitting alone.
        let has_right_sizes = smallest >= 2 && largest <= self.size.max(3).min(smallest + 1);
        let is_in_order = tables.windows(2).all(|pair| {
            let worst_above = pair[0].iter().map(|name| ranks[name]).max();
            let best_below = pair[1].iter().map(|name| ranks[name]).min();
            worst_above <= best_below
        });
        has_right_sizes && (by == DrawBy::Lot || is_in_order)
    }

    fn swap(&mut self, number: usize, [one, other]: &[String; 2]) {
        let swapped = |name: &String| {
            if name == one {
                other.clone()
            } else if name == other {
                one.clone()
            } else {
                name.clone()
            }
        };
        for people in &mut self.rounds[number - 1] {
            *people = people.iter().map(swapped).collect();
        }
    }

    fn enter(&mut self, entry: &Entry) {
        // Saving what a table has reported is no correction.
        if matches!(&entry.seen, Some((seen, _)) if *seen == entry.scores) {
            return;
        }
        let result = Outcome {
            scores: entry.scores.clone(),
            is_typed: true,
        };
        self.results.insert(entry.table.clone(), result);
    }

    /// The paper once these tables have told what result they have, if any.
    pub fn with_reports(&self, reports: &BTreeMap<Table, Option<Scores>>) -> Paper {
        let mut paper = self.clone();
        for (table, scores) in reports {
            let is_typed = self.results.get(table).is_some_and(|known| known.is_typed);
            if is_typed || !self.seats(table) {
                continue;
            }
            match scores.clone() {
                Some(scores) => paper
                    .results
                    .insert(table.clone(), Outcome { scores, is_typed }),
                None => paper.results.remove(table),
            };
        }
        paper
    }

    fn seats(&self, table: &Table) -> bool {
        let round = self.rounds.get(table.round - 1);
        round.is_some_and(|tables| tables.contains(&table.people))
    }

    pub fn has_reported_result(&self) -> bool {
        self.results.values().any(|result| !result.is_typed)
    }

    pub fn scores(&self) -> BTreeMap<Table, Scores> {
        let results = self.results.iter();
        let scores = results.map(|(table, result)| (table.clone(), result.scores.clone()));
        scores.collect()
    }

    fn ranks_of_those_present(&self) -> BTreeMap<String, usize> {
        let lines = self.ranking().into_iter();
        let present = lines.filter(|(name, _)| self.present[name]);
        present.map(|(name, line)| (name, line.rank)).collect()
    }

    pub fn ranking(&self) -> BTreeMap<String, Line> {
        let mut lines: BTreeMap<String, Line> = BTreeMap::new();
        for (name, _) in self.present.iter().filter(|(_, is_present)| **is_present) {
            lines.insert(name.clone(), Line::default());
        }
        let mut final_scores = Scores::new();
        for (table, Outcome { scores, .. }) in &self.results {
            let is_final = self.has_final && table.round == self.rounds.len();
            for (name, score) in scores {
                let line = lines.entry(name.clone()).or_default();
                if is_final {
                    final_scores.insert(name.clone(), *score);
                    continue;
                }
                let beaten = scores.values().filter(|&other| other < score).count();
                let level = scores.values().filter(|&other| other == score).count() - 1;
                line.score += score;
                line.twelfths += (6 * (2 * beaten + level) / (scores.len() - 1)) as i64;
            }
        }

        let mut merits = BTreeMap::new();
        for (name, line) in &lines {
            merits.insert(name.clone(), self.merit(name, line, &final_scores));
        }
        for (name, line) in &mut lines {
            line.rank = 1 + merits
                .values()
                .filter(|&other| *other > merits[name])
                .count();
        }
        lines
    }

    /// What somebody is ranked by. More is better, and the first difference decides.
    fn merit(&self, name: &String, line: &Line, final_scores: &Scores) -> [i64; 4] {
        if let Some(&score) = final_scores.get(name) {
            return [1, score, 0, 0];
        }
        let mut last_first = self.roll_off.iter().rev();
        let position = last_first.position(|winner| winner == name);
        let roll_off = position.map_or(0, |position| 1 + position as i64);
        if self.is_by_places {
            [0, line.twelfths, line.score, roll_off]
        } else {
            [0, line.score, line.twelfths, roll_off]
        }
    }
}
