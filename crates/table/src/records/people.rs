//! Who is who, as names change and turn out to be one person's.

use std::collections::HashMap;

use dicecup_rules::Name;

/// Somebody whom [`People`] knows, whatever becomes of their name.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct PersonId(usize);

enum Person {
    /// They go by this name.
    Named(Name),
    /// They have turned out to be this other person.
    SameAs(PersonId),
}

/// Everybody who has had a name at one table.
#[derive(Default)]
pub(crate) struct People {
    all: Vec<Person>,
    by_name: HashMap<Name, PersonId>,
    /// Names that were given up, by which old score sheets may still call somebody.
    by_former_name: HashMap<Name, PersonId>,
}

impl People {
    /// Who has `name` at the table. If nobody has, it is a new person.
    pub fn at_table(&mut self, name: &Name) -> PersonId {
        if let Some(&person) = self.by_name.get(name) {
            return person;
        }
        let person = PersonId(self.all.len());
        self.all.push(Person::Named(name.clone()));
        self.by_name.insert(name.clone(), person);
        person
    }

    /// Who is meant by `name` in a past game, where it may be a name that they have given up.
    pub fn in_past_game(&mut self, name: &Name) -> PersonId {
        match self.look_up(name) {
            Some(person) => person,
            None => self.at_table(name),
        }
    }

    /// The latest name of whoever a past game would mean by `name`.
    pub fn latest_name<'a>(&'a self, name: &'a Name) -> &'a Name {
        match self.look_up(name) {
            Some(person) => self.name(person),
            None => name,
        }
    }

    /// Gives whoever has the name `from` the name `to`. If somebody has that, the two are one.
    pub fn rename(&mut self, from: &Name, to: &Name) {
        let person = self.at_table(from);
        self.by_name.remove(from);
        self.by_former_name.insert(from.clone(), person);
        self.all[person.0] = match self.by_name.get(to) {
            Some(&other) => Person::SameAs(other),
            None => {
                self.by_name.insert(to.clone(), person);
                Person::Named(to.clone())
            }
        };
    }

    /// The latest name of `person`.
    pub fn name(&self, mut person: PersonId) -> &Name {
        loop {
            match &self.all[person.0] {
                Person::Named(name) => return name,
                Person::SameAs(other) => person = *other,
            }
        }
    }

    fn look_up(&self, name: &Name) -> Option<PersonId> {
        let current = self.by_name.get(name);
        current.or(self.by_former_name.get(name)).copied()
    }
}
