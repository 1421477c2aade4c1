//! Who was who in a released log, which knew people only by their names.

use std::collections::{BTreeMap, HashMap};

use dicecup_rules::Name;

use crate::{
    Room,
    records::{Editor, Id, Person, numbered},
};

/// Everybody who has had a result at one table.
pub(super) struct People {
    book: Id,
    pub all: BTreeMap<Id, Person>,
    by_name: HashMap<Name, Id>,
    /// Names that were given up, by which a past game could still call somebody.
    former_names: HashMap<Name, Former>,
    /// The person of each seat that was joined to somebody else, by the seat's id.
    pub joined_seats: HashMap<u32, Id>,
}

/// Whom a name that was given up still meant.
enum Former {
    Person(Id),
    /// Somebody without results so far, who took this name instead.
    Name(Name),
}

impl People {
    /// Nobody yet, in the book with this id.
    pub fn new(book: Id) -> People {
        People {
            book,
            all: BTreeMap::new(),
            by_name: HashMap::new(),
            former_names: HashMap::new(),
            joined_seats: HashMap::new(),
        }
    }

    /// Who has `name` at the table. If nobody has, it is a new person.
    pub fn at_table(&mut self, name: &Name) -> Id {
        if let Some(&id) = self.by_name.get(name) {
            return id;
        }
        let person = Person::new(self.book, name, |id| self.all.contains_key(&id));
        let id = person.id;
        self.all.insert(id, person);
        self.by_name.insert(name.clone(), id);
        id
    }

    /// Who has the seat with this `name` in `room`.
    pub fn in_seat(&mut self, name: &Name, room: &Room) -> Id {
        let seat = room.named(name);
        match seat.and_then(|player| self.joined_seats.get(&player.id)) {
            Some(&id) => id,
            None => self.at_table(name),
        }
    }

    /// Who was meant by `name` in a past game that was added while the table had this `room`.
    pub fn in_past_game(&mut self, name: &Name, room: &Room) -> Id {
        let mut name = name.clone();
        while !self.by_name.contains_key(&name) && room.named(&name).is_none() {
            match self.former_names.get(&name) {
                Some(Former::Person(id)) => return *id,
                Some(Former::Name(later)) => name = later.clone(),
                None => break,
            }
        }
        self.at_table(&name)
    }

    /// Who has this `name`, if they have a result.
    pub fn named(&self, name: &Name) -> Option<Id> {
        self.by_name.get(name).copied()
    }

    /// Whom the person with this `id` counts as.
    pub fn root(&self, mut id: Id) -> Id {
        while let Some(other) = self.all[&id].same_as {
            id = other;
        }
        id
    }

    /// Puts a number behind the `name` of whoever has it, so that somebody else can take it.
    pub fn free(&mut self, name: &Name, room: &Room, editor: Editor) {
        let mut candidates = (2..).map(|number| numbered(name, number));
        let is_free = |other: &Name| self.named(other).is_none() && room.named(other).is_none();
        if let Some(other) = candidates.find(is_free) {
            self.rename(name, &other, room, editor);
        }
    }

    /// Gives whoever had the name `from` in `room` the name `to`. If somebody has that, the two are
    /// joined.
    pub fn rename(&mut self, from: &Name, to: &Name, room: &Room, editor: Editor) {
        // A name that is in use leads nowhere else, so former names never form a circle.
        self.former_names.remove(to);
        let other = self.by_name.get(to).copied().filter(|_| from != to);
        if other.is_none() && !self.by_name.contains_key(from) {
            if from != to {
                self.former_names
                    .insert(from.clone(), Former::Name(to.clone()));
            }
            return;
        }

        let id = self.at_table(from);
        self.by_name.remove(from);
        self.former_names.insert(from.clone(), Former::Person(id));
        let person = self.all.get_mut(&id).expect("`at_table` has added them");
        person.edit = editor.after(&person.edit);
        person.same_as = other;
        if other.is_none() {
            person.name = to.clone();
            self.by_name.insert(to.clone(), id);
        } else if let Some(player) = room.named(from) {
            self.joined_seats.entry(player.id).or_insert(id);
        }
    }
}
