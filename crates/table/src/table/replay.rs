//! Reading a log from its stored rows, a few at a time, so that it need never be in memory whole.

use std::collections::HashMap;

use dicecup_rules::{Name, Round};

use super::{Damage, Entry, Table, log::Action};

/// A stretch of log that is being read. It must begin where the table opens or a round starts.
#[derive(Default)]
pub struct Replay {
    table: Option<Table>,
    /// The rounds before the latest, each with its players' places in `names`.
    earlier: Vec<(Round, Vec<usize>)>,
    /// Everybody's latest name, and the way back from it.
    names: Vec<Name>,
    places: HashMap<Name, usize>,
}

impl Replay {
    /// Goes on by some rows, each a version and its JSON.
    pub fn read<'a>(mut self, rows: impl IntoIterator<Item = (u64, &'a [u8])>) -> Result<Replay, Damage> {
        for row in rows {
            let version = self.table.as_ref().map_or(row.0, |table| table.version.saturating_add(1));
            let entry = Entry::read(row, version)?;
            match &entry.action {
                Some(Action::Start { .. }) => self.put_round_by(),
                Some(Action::Rename { from, to }) => {
                    if let Some(place) = self.places.remove(from) {
                        self.names[place] = to.clone();
                        self.places.insert(to.clone(), place);
                    }
                }
                _ => {}
            }
            match &mut self.table {
                Some(table) => table.apply(&entry)?,
                None => self.table = Some(Table::load(version, &entry)?),
            }
        }
        Ok(self)
    }

    fn put_round_by(&mut self) {
        let Some(play) = self.table.as_mut().and_then(|table| table.play.take()) else { return };
        let place = |name: &Name| {
            *self.places.entry(name.clone()).or_insert_with(|| {
                self.names.push(name.clone());
                self.names.len() - 1
            })
        };
        let places = play.round.players().iter().map(place).collect();
        self.earlier.push((play.round, places));
    }

    /// The table after the last row; `None` before the first.
    pub fn table(self) -> Option<Table> {
        self.table
    }

    /// Every round, under the players' latest names.
    pub fn rounds(self) -> Vec<Round> {
        let latest_names = |(round, places): (Round, Vec<usize>)| {
            // Only an abandoned round can have two players who end up with one name, and it keeps its own.
            renamed(&round, places.into_iter().map(|place| &self.names[place])).unwrap_or(round)
        };
        self.earlier
            .into_iter()
            .map(latest_names)
            .chain(self.table.and_then(|table| table.play).map(|play| play.round))
            .collect()
    }
}

/// Two players may have swapped names, so each goes by way of one that nobody has.
fn renamed<'a>(round: &Round, names: impl Iterator<Item = &'a Name>) -> Option<Round> {
    let changes = round.players().iter().zip(names).filter(|(old, new)| old.as_str() != new.as_str());
    let changes: Vec<(_, Name, _)> = changes
        .enumerate()
        .map(|(index, (old, new))| Some((old, format!("\u{e000}{index}").parse().ok()?, new)))
        .collect::<Option<_>>()?;
    let mut round = Some(round).filter(|_| !changes.is_empty())?.clone();
    changes.iter().try_for_each(|(old, between, _)| round.rename(old, between)).ok()?;
    changes.iter().try_for_each(|(_, between, new)| round.rename(between, new)).ok()?;
    Some(round)
}
