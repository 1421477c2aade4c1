//! Who is who: the people of a book, and the name that each goes by.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    sync::Arc,
};

use dicecup_rules::Name;

use super::{Edit, Id, Outcome};

/// How much of a name is kept where a number must fit behind it.
const NUMBERED_NAME_CHARS: usize = 18;

/// Somebody who has played. Their name is only their label.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Person {
    pub id: Id,
    pub edit: Edit,
    pub name: Name,
    /// Whom they have turned out to be. Their results keep their own id, so this can be undone.
    pub same_as: Option<Id>,
}

impl Person {
    /// Somebody who comes into `book` under `name`, with an id that `is_used` does not know.
    ///
    /// The id follows from the name, so people who are added on two devices under one name are one.
    pub fn new(book: Id, name: &Name, is_used: impl Fn(Id) -> bool) -> Person {
        let lower_case = name.as_str().to_lowercase();
        let id = Id::first_unused(&format!("person {book} {lower_case}"), is_used);
        // It has no time, so that adding them on one device never undoes a rename on another.
        let edit = Edit {
            id: Id::of(&format!("edit {id} {name}")),
            ..Edit::default()
        };
        Person {
            id,
            edit,
            name: name.clone(),
            same_as: None,
        }
    }
}

/// Somebody whose results count as another person's.
#[derive(Clone, Debug, PartialEq)]
pub struct Join {
    /// Their id, by which the join is undone.
    pub id: Id,
    /// The name that they had.
    pub from: Name,
    /// The name that they count under.
    pub to: Name,
}

/// Who counts as whom, and under which name.
///
/// Edits on two devices can disagree: each may join a person to the other, or give two people one
/// name. This settles that from the facts alone, so that it comes out the same on every device.
#[derive(Default)]
pub(super) struct People {
    /// Whom each joined person counts as, after every join.
    counts_as: BTreeMap<Id, Id>,
    /// The name of everybody who has results, and is not joined to another.
    names: HashMap<Id, Name>,
    by_name: HashMap<Name, Id>,
    /// The joined people, by the names that they had.
    joined_by_name: HashMap<Name, Id>,
}

impl People {
    pub fn new(
        persons: &BTreeMap<Id, Arc<Person>>,
        outcomes: &[&Arc<Outcome>],
        beside_results: impl Iterator<Item = Id>,
    ) -> People {
        let mut people = People {
            counts_as: apply_joins(persons, outcomes),
            ..People::default()
        };
        for id in people.counts_as.keys() {
            people.joined_by_name.insert(persons[id].name.clone(), *id);
        }

        // Somebody who is in no result, settlement or contest holds on to no name.
        let mut in_use: HashSet<Id> = people.counts_as.values().copied().collect();
        for line in outcomes.iter().flat_map(|outcome| &outcome.lines) {
            in_use.insert(people.root(line.person));
        }
        in_use.extend(beside_results.map(|id| people.root(id)));
        let mut named: Vec<&Person> = persons.values().map(Arc::as_ref).collect();
        named.retain(|person| in_use.contains(&person.id));
        people.give_names(named);
        people
    }

    /// Of several `persons` with one name, whoever had it first keeps it, and the others get a
    /// number behind it.
    fn give_names(&mut self, mut persons: Vec<&Person>) {
        persons.sort_by_key(|person| (person.edit.at, person.id));
        let mut latecomers = Vec::new();
        for person in persons {
            if self.by_name.contains_key(&person.name) {
                latecomers.push(person);
            } else {
                self.give_name(person.id, person.name.clone());
            }
        }
        let mut numbers: HashMap<&Name, usize> = HashMap::new();
        for person in latecomers {
            let number = numbers.entry(&person.name).or_insert(2);
            while self.by_name.contains_key(&numbered(&person.name, *number)) {
                *number += 1;
            }
            self.give_name(person.id, numbered(&person.name, *number));
        }
    }

    fn give_name(&mut self, id: Id, name: Name) {
        self.by_name.insert(name.clone(), id);
        self.names.insert(id, name);
    }

    pub fn names(&self) -> impl Iterator<Item = &Name> {
        self.names.values()
    }

    /// Whom the person with this `id` counts as, which is themselves unless they are joined.
    pub fn root(&self, id: Id) -> Id {
        self.counts_as.get(&id).copied().unwrap_or(id)
    }

    /// The name under which the person with this `id` counts.
    pub fn name(&self, id: Id) -> Option<&Name> {
        self.names.get(&self.root(id))
    }

    /// Who has this `name` now.
    pub fn named(&self, name: &Name) -> Option<Id> {
        self.by_name.get(name).copied()
    }

    /// Who had this `name` until they were joined to another person.
    pub fn joined_named(&self, name: &Name) -> Option<Id> {
        self.joined_by_name.get(name).copied()
    }

    /// Everybody who counts as another person.
    pub fn joined(&self) -> impl Iterator<Item = Id> {
        self.counts_as.keys().copied()
    }
}

/// `name` with a `number` behind it.
pub(crate) fn numbered(name: &Name, number: usize) -> Name {
    let start: String = name.as_str().chars().take(NUMBERED_NAME_CHARS).collect();
    let text = format!("{start} {number}");
    text.parse()
        .expect("the start of a name, a space and a number make a name")
}

/// Whom each joined person counts as. A join is passed over if it would close a circle, or put one
/// person into a round twice.
fn apply_joins(
    persons: &BTreeMap<Id, Arc<Person>>,
    outcomes: &[&Arc<Outcome>],
) -> BTreeMap<Id, Id> {
    let mut joins = Vec::new();
    for person in persons.values() {
        if let Some(other) = person.same_as {
            joins.push((person.id, other));
        }
    }

    // The rounds of each person whom a join is about, and then of everybody who counts as them.
    let mut rounds: HashMap<Id, HashSet<Id>> = HashMap::new();
    for &(one, other) in &joins {
        rounds.entry(one).or_default();
        rounds.entry(other).or_default();
    }
    for outcome in outcomes.iter().filter(|outcome| outcome.counts()) {
        for line in &outcome.lines {
            if let Some(own_rounds) = rounds.get_mut(&line.person) {
                own_rounds.insert(outcome.id);
            }
        }
    }

    let mut parents = BTreeMap::new();
    for (id, other) in joins {
        let root = root_of(&mut parents, other);
        if root == id || !rounds[&id].is_disjoint(&rounds[&root]) {
            continue;
        }
        let mut fewer = rounds.remove(&id).unwrap_or_default();
        let more = rounds.entry(root).or_default();
        if fewer.len() > more.len() {
            std::mem::swap(&mut fewer, more);
        }
        more.extend(fewer);
        parents.insert(id, root);
    }
    let joined: Vec<Id> = parents.keys().copied().collect();
    for id in joined {
        root_of(&mut parents, id);
    }
    parents
}

/// Follows `parents` from `id` to its end, and makes everybody on the way lead straight there.
fn root_of(parents: &mut BTreeMap<Id, Id>, id: Id) -> Id {
    let mut way = Vec::new();
    let mut root = id;
    while let Some(&parent) = parents.get(&root) {
        way.push(root);
        root = parent;
    }
    for id in way {
        parents.insert(id, root);
    }
    root
}
