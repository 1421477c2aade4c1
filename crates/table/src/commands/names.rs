//! Keeping the names of the seats and of the latest round in step with the record book.
//!
//! A seat belongs to whoever has its name in the book. Somebody who has no result yet is not in the
//! book, and enters it under their seat's name with their first.

use std::collections::HashMap;

use dicecup_rules::Name;

use super::{Draft, Refusal};
use crate::{Device, Player, Table, records::Id, table::Action};

impl Table {
    /// Whether anybody has this `name`: in a seat, in the latest round or in the book.
    pub(super) fn knows_name(&self, name: &Name) -> bool {
        self.room.named(name).is_some()
            || self.round_players().contains(name)
            || self.book.person_named(name).is_some()
    }

    /// Refuses a `name` that is new here and could pass for another.
    pub(super) fn check_new_name(&self, name: &Name) -> Result<(), Refusal> {
        if !self.knows_name(name) {
            name.check_visible()?;
        }
        Ok(())
    }

    /// Refuses to let `device`, which may change the seat of `player`, rename them. By swapping two
    /// names, a host who has only taken over could give one person's results to another.
    pub fn authorize_rename(
        &self,
        device: Option<&Device>,
        player: &Player,
    ) -> Result<(), Refusal> {
        if !player.is_held_by(device) && self.book.has_results(&player.name) {
            self.room.check_owner(device)?;
        }
        Ok(())
    }

    /// Whether somebody has played here under this `name`.
    pub(super) fn has_history(&self, name: &Name) -> bool {
        self.round_players().contains(name) || self.book.has_results(name)
    }

    pub(crate) fn round_players(&self) -> &[Name] {
        match &self.latest_round {
            Some(latest) => latest.round.players(),
            None => &[],
        }
    }
}

impl Draft<'_> {
    /// Gives whoever has the name `from` the name `to`, which nobody else has.
    pub fn rename(&mut self, from: &Name, to: &Name) {
        if let Some(id) = self.book.person_named(from) {
            if self.book.name_of(id).as_str() != to.as_str() {
                self.add_to_book(|draft| {
                    draft.change_person(id, |person| person.name = to.clone())
                });
            }
            self.follow_names();
            return;
        }
        if let Some(index) = self.room.index_of(from) {
            self.room.seats[index].person = None;
        }
        self.relabel(&HashMap::from([(from.clone(), to.clone())]));
    }

    /// Gives each seat, and each player of the latest round, the name that their person has now.
    pub fn follow_names(&mut self) {
        let seated = self.room.seats.iter().map(|player| &player.name);
        let mut names: Vec<Name> = seated.cloned().collect();
        for name in self.table.round_players() {
            if !names.contains(name) {
                names.push(name.clone());
            }
        }
        let people: Vec<Option<Id>> = names.iter().map(|name| self.person_before(name)).collect();
        let mut new_names = names.clone();
        for (new_name, person) in new_names.iter_mut().zip(&people) {
            if let Some(id) = person {
                *new_name = self.book.name_of(*id).clone();
            }
        }
        keep_apart(&names, &mut new_names);

        for (index, player) in self.room.seats.iter_mut().enumerate() {
            let by_name = self.book.person_named(&new_names[index]);
            player.person =
                people[index].filter(|&id| by_name != Some(id) && self.book.is_named(id));
        }
        let mut renames: HashMap<Name, Name> = HashMap::new();
        for person in &self.room.departed {
            if let Some(id) = self.table.book.person_named(&person.name) {
                renames.insert(person.name.clone(), self.book.name_of(id).clone());
            }
        }
        renames.extend(names.into_iter().zip(new_names));
        self.relabel(&renames);
    }

    /// Who had this `name` at the table before the command.
    fn person_before(&self, name: &Name) -> Option<Id> {
        let of_seat = self.room.named(name).and_then(|player| player.person);
        of_seat.or_else(|| self.table.book.person_named(name))
    }

    /// Gives everybody in the room and the latest round the name that `renames` has for theirs.
    fn relabel(&mut self, renames: &HashMap<Name, Name>) {
        self.room.relabel(renames);
        let old_names = self.table.round_players();
        let renamed = |name| renames.get(name).unwrap_or(name).clone();
        let new_names: Vec<Name> = old_names.iter().map(renamed).collect();
        // Names that differ only in letter case are equal, so their texts are compared.
        if !old_names
            .iter()
            .map(Name::as_str)
            .eq(new_names.iter().map(Name::as_str))
        {
            self.action = Some(Action::Relabel(new_names));
        }
    }
}

/// Where two of the `new_names` are the same, one keeps what it has among the `old_names`. A copy
/// can bring that about, by a rename or a join that knew nothing of this table's seats.
fn keep_apart(old_names: &[Name], new_names: &mut [Name]) {
    let count = |names: &[Name], name: &Name| names.iter().filter(|&other| other == name).count();
    while let Some(index) = (0..new_names.len()).rfind(|&index| {
        new_names[index] != old_names[index] && count(new_names, &new_names[index]) > 1
    }) {
        new_names[index] = old_names[index].clone();
    }
}
