//! Changing a contest's format, and who is there.

use std::collections::HashSet;

use super::{Contest, ContestChange, ContestFault, Format, Measure, Part};
use crate::{Refusal, commands::Draft};

const USUAL_SIZE: usize = 4;

impl Draft<'_> {
    pub(super) fn change_contest(
        &mut self,
        contest: Option<&Contest>,
        change: &ContestChange,
    ) -> Result<(), Refusal> {
        if change.present.len().max(change.absent.len()) > Contest::MAX_ENTRANTS {
            return Err(ContestFault::TooManyEntrants.into());
        }
        let format = self.changed_format(contest, change)?;
        self.put_parts([Part::Format(format)]);

        let mut listed = HashSet::new();
        if let Some(name) = change.present.iter().find(|&name| !listed.insert(name)) {
            return Err(Refusal::NameAddedTwice(name.clone()));
        }
        let mut absent = HashSet::new();
        for name in &change.absent {
            absent.insert(self.entrant(contest, name)?);
        }
        let book = self.book.clone();
        self.add_to_book(|draft| {
            for person in draft.people_in_sheet(&change.present)? {
                draft.put_part(Part::Entrant {
                    person,
                    is_present: true,
                });
            }
            // Somebody who was entered under two names has left under both.
            for fact in book.contest_facts.values() {
                if let Part::Entrant { person, .. } = fact.part
                    && absent.contains(&book.root(person))
                {
                    draft.put_part(Part::Entrant {
                        person,
                        is_present: false,
                    });
                }
            }
            Ok::<_, Refusal>(())
        })?;

        let count = |contest: Option<&Contest>| contest.map_or(0, |contest| contest.entrants.len());
        if count(self.book.contest()) > count(contest).max(Contest::MAX_ENTRANTS) {
            return Err(ContestFault::TooManyEntrants.into());
        }
        Ok(())
    }

    fn changed_format(
        &self,
        contest: Option<&Contest>,
        change: &ContestChange,
    ) -> Result<Format, Refusal> {
        let is_for_points = self.room.plan.rules.game().is_for_points();
        let mut format = match contest {
            Some(contest) => contest.format.clone(),
            None => Format {
                size: USUAL_SIZE,
                ranking: if is_for_points {
                    Measure::Score
                } else {
                    Measure::Places
                },
                minutes: 0,
                roll_off: Vec::new(),
            },
        };
        if let Some(size) = change.size {
            self.check_size(size)?;
            format.size = size;
        }
        if change.ranking == Some(Measure::Score) && !is_for_points {
            return Err(Refusal::NoScores);
        }
        format.ranking = change.ranking.unwrap_or(format.ranking);
        format.minutes = change.minutes.unwrap_or(format.minutes);
        if format.minutes > Format::MAX_MINUTES {
            return Err(Refusal::OutOfRange("minutes", 0, Format::MAX_MINUTES));
        }
        if let Some(names) = &change.roll_off {
            format.roll_off.clear();
            for name in names {
                let person = self.entrant(contest, name)?;
                if format.roll_off.contains(&person) {
                    return Err(Refusal::NameAddedTwice(name.clone()));
                }
                format.roll_off.push(person);
            }
        }
        Ok(format)
    }

    /// Refuses tables of a `size` that the game cannot seat.
    pub(super) fn check_size(&self, size: usize) -> Result<(), Refusal> {
        let (least, most) = Format::SIZES.into_inner();
        let most = most.min(self.room.plan.max_players());
        if !(least..=most).contains(&size) {
            return Err(Refusal::OutOfRange("size", least as u32, most as u32));
        }
        Ok(())
    }
}
