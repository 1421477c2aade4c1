//! What a table's copy and its game file carry, and how two books merge.

use std::collections::BTreeSet;

use super::{Table, book::Book, rounds::Play};
use crate::shown::Shown;

impl Table {
    pub fn open_from_copy(&mut self, source: &Table) {
        self.book = source.book.clone();
        self.options = source.options.clone();
        self.play.stake = source.play.stake.clone();
        let new = &self.shown.table;
        let old = &source.shown.table;
        for (_, seat) in source.staying() {
            let is_kept = new.seats.iter().any(|kept| kept.name == seat.name);
            assert!(is_kept, "a copy has lost a seat");
        }
        assert_eq!(new.round, old.round, "a copy has another round");
        assert_eq!(new.debts, old.debts, "a copy has other debts");
    }

    /// A game file has the same standings as its table, but no debts.
    pub fn open_from_file(&mut self, source: &Table) {
        let shown = self.shown.clone();
        for result in self.book.unknown(&shown) {
            self.book.take_as_shown(result);
        }
        // A file cannot say that nobody won a corrected round, which it has by its places alone, or
        // that a pot came from a round that it leaves out.
        let mut unwon = source
            .book
            .results
            .values()
            .filter(|result| result.nobody_won);
        let is_changed = unwon.any(|result| result.is_corrected || !result.counts());
        if is_changed || source.book.has_house_pot {
            self.book.has_house_pot = true;
            return;
        }
        let has_all_chips = source
            .book
            .results
            .values()
            .all(|result| !result.is_corrected);
        let figures = |shown: &Shown| -> BTreeSet<(String, bool, usize, usize, i64)> {
            let mut figures = BTreeSet::new();
            for player in &shown.standings.players {
                let chips = if has_all_chips { player.net } else { 0 };
                figures.insert((
                    player.name.clone(),
                    player.bot,
                    player.rounds,
                    player.won,
                    chips,
                ));
            }
            figures
        };
        assert_eq!(
            figures(&shown),
            figures(&source.shown),
            "a game file has other standings"
        );
    }

    /// The book has every game of its own file, unless it has changed since that was saved.
    pub fn add_own_file(&mut self, source: &Table, after: &Shown) {
        if source.shown.table.version == self.shown.table.version {
            return;
        }
        for result in self.book.unknown(after) {
            self.book.take_as_shown(result);
        }
    }

    pub fn take_in(&mut self, source: &Table, query: &str, after: &Shown) {
        let is_same_book = !self.book.origins.is_disjoint(&source.book.origins);
        assert!(
            is_same_book || query == "?join=true",
            "another book was joined unasked"
        );
        let old_people = self.book.people.clone();
        self.book.merge(&source.book, after);
        // A seat cannot follow a copy's rename to the name of another seat.
        let is_left_behind = after.table.seats.iter().any(|seat| {
            let person = old_people.find(&seat.name);
            person.is_some_and(|id| self.book.people.name_of(&id) != seat.name)
        });
        self.book.tangle_if(is_left_behind);

        let options = &after.table.options;
        // A game without a referee brings real dice with it.
        let is_like = |other: &Table| {
            let mut all = options.iter();
            all.all(|(key, value)| *value == other.options[key] || value == "real")
        };
        assert!(
            is_like(self) || is_like(source),
            "a copy has made up options"
        );
        if after.table.version > self.shown.table.version {
            self.options = options.clone();
            self.take_seats_as_shown(after);
            self.follow_copied_round(source, after);
        }
    }

    fn follow_copied_round(&mut self, source: &Table, after: &Shown) {
        let Some(round) = &after.table.round else {
            return assert!(
                self.shown.table.round.is_none(),
                "a copy has lost the round"
            );
        };
        let has_it = |table: &Table| {
            let own = table.shown.table.round.as_ref();
            own.is_some_and(|own| own.stands_as(round) && own.game == round.game)
        };
        // On paper, the turn of a guest who sits out here passes as soon as the round has come.
        let is_on_paper = round.has_real_dice() && round.game == "blitz";
        let has_skipped = is_on_paper
            && source
                .shown
                .table
                .round_in_play()
                .is_some_and(|theirs| theirs.holdings == round.holdings);
        let stake = match (has_it(self), has_it(source) || has_skipped) {
            (false, false) => panic!("a copy has made up a round"),
            (false, true) => source.play.stake.clone(),
            (true, may_be_theirs) => {
                self.book.is_tangled |= may_be_theirs && self.play.stake != source.play.stake;
                self.play.stake.clone()
            }
        };
        self.play = Play::taken_over(after, stake);
    }
}

impl Book {
    /// Both sides' results stay, and of two versions of one thing the later edit wins.
    fn merge(&mut self, copy: &Book, after: &Shown) {
        self.origins.extend(copy.origins.iter().cloned());
        self.is_tangled |= copy.is_tangled;
        self.has_house_pot |= copy.has_house_pot;
        self.have_paid.extend(copy.have_paid.iter().cloned());

        for (id, theirs) in &copy.results {
            let ours = self
                .results
                .entry(id.clone())
                .or_insert_with(|| theirs.clone());
            let has_had_twin = ours.has_had_twin || theirs.has_had_twin;
            let last_settled = if theirs.settled_at > ours.settled_at {
                theirs.clone()
            } else {
                ours.clone()
            };
            // Both may have added one game, with its players in another order.
            let is_listed_as_theirs = after.result(id).is_some_and(|given| {
                let names = theirs
                    .lines
                    .iter()
                    .map(|line| copy.people.name_of(&line.person));
                names.eq(given.players.iter().map(|line| &line.name))
            });
            let is_unedited_past = ours.is_past && ours.edited_at.is_none();
            if theirs.edited_at > ours.edited_at || (is_unedited_past && is_listed_as_theirs) {
                *ours = theirs.clone();
            }
            ours.has_had_twin = has_had_twin;
            ours.paid = last_settled.paid;
            ours.settled_at = last_settled.settled_at;
        }

        self.merge_people(copy);
        self.label_people(after);
        for set_aside in self.unknown(after) {
            assert!(!set_aside.is_finished(), "a copy has made up a result");
            self.take_as_shown(set_aside);
        }
    }

    fn merge_people(&mut self, copy: &Book) {
        // The people of two books have different ids, and are matched by their names.
        let mut everybody = self.people.0.values().chain(copy.people.0.values());
        let has_edits = everybody.any(|person| person.edited_at.is_some());
        self.is_tangled |= self.origins.len() > 1 && has_edits;

        for (id, theirs) in &copy.people.0 {
            let ours = self.people.0.get(id);
            if ours.is_none_or(|ours| ours.edited_at < theirs.edited_at) {
                self.people.0.insert(id.clone(), theirs.clone());
            }
        }
        // Joins that were made apart can contradict each other, or the other side's results.
        self.tangle_if(self.people.has_circle() || self.has_somebody_twice());
    }
}
