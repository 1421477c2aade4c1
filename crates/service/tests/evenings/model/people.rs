//! The people of a record book. A name is only a person's label.

use std::collections::{BTreeMap, BTreeSet};

use super::{Table, book::Book, seats::without_number};
use crate::shown::Shown;

/// The name that somebody first had in the book, and how many had begun with it before. So two
/// copies that add a person under one name have added one person.
pub type PersonId = (String, usize);

#[derive(Clone, Debug)]
pub struct Join {
    /// What undoes it.
    id: String,
    to: PersonId,
}

#[derive(Clone, Debug)]
pub struct Person {
    name: String,
    /// Their name with any number behind it. Somebody who is in no round, and has never paid,
    /// holds on to no name.
    label: Option<String>,
    pub join: Option<Join>,
    /// When they were last renamed, joined or parted.
    pub edited_at: Option<u64>,
}

#[derive(Clone, Debug, Default)]
pub struct People(pub BTreeMap<PersonId, Person>);

impl People {
    /// Whom the results of `id` count for.
    pub fn counted_as<'a>(&'a self, mut id: &'a PersonId) -> &'a PersonId {
        while let Some(join) = &self.0[id].join {
            id = &join.to;
        }
        id
    }

    pub fn name_of(&self, id: &PersonId) -> &str {
        let person = &self.0[self.counted_as(id)];
        person.label.as_ref().unwrap_or(&person.name)
    }

    fn first(&self, is_wanted: impl Fn(&Person) -> bool) -> Option<PersonId> {
        let (id, _) = self.0.iter().find(|(_, person)| is_wanted(person))?;
        Some(id.clone())
    }

    pub fn find(&self, name: &str) -> Option<PersonId> {
        self.first(|person| person.label.as_deref() == Some(name))
    }

    /// Whoever has this name now, or else a new person.
    pub fn named(&mut self, name: &str) -> PersonId {
        if let Some(id) = self.find(name) {
            return id;
        }
        let earlier = self.0.keys().filter(|(first, _)| first == name).count();
        let id = (name.to_owned(), earlier);
        self.add(id.clone(), name);
        id
    }

    fn add(&mut self, id: PersonId, name: &str) {
        let person = Person {
            name: name.to_owned(),
            label: Some(name.to_owned()),
            join: None,
            edited_at: None,
        };
        self.0.insert(id, person);
    }

    fn edit(&mut self, id: &PersonId, now: u64) -> &mut Person {
        let person = self.0.get_mut(id).unwrap();
        person.edited_at = Some(now);
        person
    }

    fn join(&mut self, id: &PersonId, join: Join, now: u64) {
        let person = self.edit(id, now);
        person.join = Some(join);
        person.label = None;
    }

    pub fn has_circle(&self) -> bool {
        let is_on_circle = |start: &PersonId| {
            let next = |id: &&PersonId| Some(&self.0[*id].join.as_ref()?.to);
            std::iter::successors(Some(start), next)
                .nth(self.0.len())
                .is_some()
        };
        self.0.keys().any(is_on_circle)
    }
}

/// The id of the join that `after` lists and `before` does not.
fn new_join(before: &Shown, after: &Shown) -> Option<String> {
    let is_old = |id: &str| before.book.merges.iter().any(|merge| merge.id == id);
    let merge = after.book.merges.iter().find(|merge| !is_old(&merge.id))?;
    Some(merge.id.clone())
}

impl Book {
    pub fn tangle_if(&mut self, is_unclear: bool) {
        self.is_tangled |= is_unclear;
        if self.is_tangled {
            self.people
                .0
                .values_mut()
                .for_each(|person| person.join = None);
        }
    }

    /// Whether two who have played each other are joined.
    pub fn has_somebody_twice(&self) -> bool {
        let mut counted = self.results.values().filter(|result| result.counts());
        counted.any(|result| {
            let people = result
                .lines
                .iter()
                .map(|line| self.people.counted_as(&line.person));
            people.collect::<BTreeSet<_>>().len() < result.lines.len()
        })
    }

    /// Who is meant by a name in a sheet. It may be one that somebody had until they were joined.
    pub fn named_in_sheet(&mut self, name: &str) -> PersonId {
        let had_it = |person: &Person| person.join.is_some() && person.name == name;
        let all = self.people.0.iter();
        let former: Vec<_> = all.filter(|(_, person)| had_it(person)).collect();
        if former.is_empty() || self.people.find(name).is_some() {
            return self.people.named(name);
        }
        self.is_tangled |= former.len() > 1;
        former[0].0.clone()
    }

    pub fn rename(&mut self, old: &str, new: &str, now: u64) {
        if old == new || self.is_tangled {
            return;
        }
        assert!(
            self.people.find(new).is_none(),
            "a rename took somebody's name"
        );
        if let Some(id) = self.people.find(old) {
            self.people.edit(&id, now).name = new.to_owned();
        }
    }

    /// A guest who sits down under a name that has results is listed as a join, so that the owner
    /// can say that they are two people. Returns who the guest then is.
    pub fn add_guest(
        &mut self,
        name: &str,
        before: &Shown,
        after: &Shown,
        now: u64,
    ) -> Option<PersonId> {
        let id = new_join(before, after).filter(|_| !self.is_tangled)?;
        let to = self
            .people
            .find(name)
            .expect("a guest was joined to a stranger");
        let guest = (id.clone(), 0);
        self.people.add(guest.clone(), name);
        self.people.join(&guest, Join { id, to }, now);
        Some(guest)
    }

    /// Gives everybody who is in a round their label. Of two with one name, the API says which has
    /// the number.
    pub fn label_people(&mut self, shown: &Shown) {
        if self.is_tangled {
            return;
        }
        let lines = self.results.values().flat_map(|result| &result.lines);
        let joins = self
            .people
            .0
            .values()
            .filter_map(|person| person.join.as_ref());
        let mentioned = lines
            .map(|line| &line.person)
            .chain(joins.map(|join| &join.to));
        let mentioned = mentioned.chain(&self.have_paid);
        let in_book: BTreeSet<PersonId> = mentioned
            .map(|id| self.people.counted_as(id).clone())
            .collect();

        let mut labels = BTreeMap::new();
        for id in &in_book {
            let name = &self.people.0[id].name;
            let bearers = in_book
                .iter()
                .filter(|other| self.people.0[*other].name == *name);
            let label = match bearers.count() {
                1 => Some(name.clone()),
                _ => self.shown_name(id, shown),
            };
            let Some(label) = label else {
                self.is_tangled = true;
                return;
            };
            assert!(
                label.starts_with(name),
                "somebody has another's name: {name} is {label}"
            );
            let is_shared = labels.values().any(|other| *other == label);
            // Joining two books joins their namesakes, also those whom no result had by then.
            if is_shared && self.origins.len() > 1 {
                self.is_tangled = true;
                return;
            }
            assert!(!is_shared, "two people are one: {label}");
            labels.insert(id, label);
        }
        for (id, person) in &mut self.people.0 {
            person.label = labels.remove(id);
        }
    }

    /// The name under which the API shows the rounds of `person`, if it shows any.
    fn shown_name(&self, person: &PersonId, shown: &Shown) -> Option<String> {
        shown.book.results.iter().find_map(|given| {
            let mut lines = self.results.get(&given.id)?.lines.iter();
            let seat = lines.position(|line| self.people.counted_as(&line.person) == person)?;
            Some(given.players[seat].name.clone())
        })
    }
}

impl Table {
    pub fn join_people(&mut self, from: &str, to: &str, after: &Shown, now: u64) {
        let mut joined = None;
        match new_join(&self.shown, after) {
            _ if self.book.is_tangled => {}
            // Nobody else has that name, so there is nobody to join.
            None => self.book.rename(from, to, now),
            Some(id) => {
                let listed = after
                    .book
                    .merges
                    .iter()
                    .find(|merge| merge.id == id)
                    .unwrap();
                assert_eq!(
                    [&listed.from, &listed.to].map(|name| without_number(name)),
                    [from, to].map(without_number),
                    "another join is listed"
                );
                let goes = self.book.people.named(from);
                let to = self.book.people.named(to);
                self.book.people.join(&goes, Join { id, to }, now);
                joined = Some(goes);
            }
        }
        if let Some(seat) = self.seats.iter_mut().find(|seat| seat.name == from) {
            // The seat keeps its name while somebody else has the new one in the latest round.
            let round = after.table.round.as_ref();
            let is_in_round =
                round.is_some_and(|round| round.players.iter().any(|name| name == to));
            if !is_in_round || after.table.seats.iter().any(|seat| seat.name == to) {
                seat.name = to.to_owned();
            }
            seat.person = seat.person.take().or(joined);
        }
    }

    /// Each gets their own rounds back.
    pub fn part_people(&mut self, id: &str, after: &Shown, now: u64) {
        let is_listed = after.book.merges.iter().any(|merge| merge.id == id);
        assert!(!is_listed, "the join is still listed");
        let is_that = |person: &Person| person.join.as_ref().is_some_and(|join| join.id == id);
        match self.book.people.first(is_that) {
            Some(parted) => self.book.people.edit(&parted, now).join = None,
            // Joining two books has made this one.
            None if self.book.origins.len() > 1 => self.book.is_tangled = true,
            None => assert!(self.book.is_tangled, "there was no such join"),
        }
        for (seat, given) in self.seats.iter_mut().zip(&after.table.seats) {
            seat.name = given.name.clone();
        }
    }

    /// A seat belongs to whoever has its name, unless it is that of somebody who is joined to them.
    pub fn people_in_round(&mut self, names: &[String]) -> Vec<PersonId> {
        let mut people = Vec::new();
        for name in names {
            let seat = self.seats.iter().find(|seat| seat.name == *name);
            let own = seat.and_then(|seat| seat.person.clone());
            people.push(own.unwrap_or_else(|| self.book.people.named(name)));
        }
        people
    }

    /// Forgets whose a seat is where its name says so again.
    pub fn match_seats_to_people(&mut self) {
        let people = &self.book.people;
        let mut is_unclear = false;
        for seat in &mut self.seats {
            if let Some(id) = seat.person.take_if(|id| people.0[id].join.is_none()) {
                // They were parted, but somebody else has sat down under their name meanwhile.
                is_unclear |= people.name_of(&id) != seat.name;
            }
        }
        self.book.tangle_if(is_unclear);
    }
}
