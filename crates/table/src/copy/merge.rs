//! Taking a copy in: its facts, its settings, its seats and its round, in one entry.

use std::{mem, sync::Arc};

use dicecup_rules::{Name, Round};

use super::{
    CopiedRound, CopiedSeat, GoesOn, TableCopy, check::MAX_BOOKS, facts::Numbers, round::Decision,
};
use crate::{
    Change, Context, Device, Options, Plan, Refusal, Room, Table,
    commands::{Draft, begin_round},
    contest::ContestFault,
    records::{Book, Id, Outcome, TurnsByKey},
    room::{Departed, Participation, max_seats},
};

/// A copy that is to be merged into a table.
#[derive(Clone)]
pub struct TakeIn {
    /// The copy, which has been checked as it was read.
    pub copy: Arc<TableCopy>,
    /// Whose round goes on, if both have one under way.
    pub goes_on: Option<GoesOn>,
    /// Whether the copy may be of another book, which is then joined with the table's.
    pub join: bool,
    /// The turns that [`Table::turns_to_compare`] asks for, by their keys.
    pub own_turns: TurnsByKey,
}

impl std::fmt::Debug for TakeIn {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("TakeIn").finish_non_exhaustive()
    }
}

impl Table {
    /// The changes that open a table from `copy`, at which `host` holds every person's seat.
    pub fn open_from_copy(
        host: &Device,
        copy: Arc<TableCopy>,
        context: &Context,
    ) -> Result<Vec<Change>, Refusal> {
        let mut room = Room::new(host, copy.plan.clone(), (context.seed_for)(1));
        room.book_ids = copy.book_ids.clone();
        room.options = copy.options.clone();
        room.options_changed_at = copy.options_changed_at.min(context.now);
        room.lineup_changed_at = copy.lineup_changed_at.min(context.now);
        room.take_seats(&copy.seats, host);
        let opening = Table::opening(room, context)?;

        let request = TakeIn {
            copy,
            goes_on: None,
            join: false,
            own_turns: TurnsByKey::new(),
        };
        let merged = Draft::new(&opening.table, host, context).take_in(&request)?;
        Ok([opening].into_iter().chain(merged).collect())
    }
}

impl Draft<'_> {
    /// Merges a copy into the table.
    pub(crate) fn take_in(mut self, request: &TakeIn) -> Result<Option<Change>, Refusal> {
        self.check_from_owner()?;
        let copy = &*request.copy;
        let is_same_book = copy.is_of(self.table);
        if !is_same_book && !request.join {
            return Err(Refusal::OtherBook);
        }
        if !is_same_book && self.book.contest().is_some() && copy.book.contest().is_some() {
            return Err(ContestFault::TwoContests.into());
        }
        let decision = self.table.decide_rounds(request)?;

        self.merge_books(copy, decision)?;
        self.make_pass_secret();
        self.follow_names();
        if is_same_book {
            self.take_later_options(copy);
        }
        let taken_round = match decision {
            Decision::Take | Decision::TakeAndSetAside => copy.latest_round.as_ref(),
            Decision::Keep | Decision::KeepAndSetAside => None,
        };
        let has_later_lineup =
            copy.lineup_changed_at.min(self.context.now) > self.room.lineup_changed_at;
        let takes_lineup = match taken_round {
            Some(copied) if copied.round.position().ending().is_none() => true,
            None if self.table.in_play().is_some() => false,
            _ => is_same_book && has_later_lineup,
        };
        if takes_lineup {
            self.take_lineup(copy);
        }
        self.room.options.rolls = self.room.plan.rolls(None, self.room.options.rolls)?;
        match taken_round {
            Some(copied) => self.take_round(copy, copied).map(Some),
            None => self.finish_undated(),
        }
    }

    fn merge_books(&mut self, copy: &TableCopy, decision: Decision) -> Result<(), Refusal> {
        let table = self.table;
        let mut numbers = Numbers::of(&table.book);
        if let (Some(in_play), Some(lineage)) = (table.in_play(), &table.lineage) {
            match decision {
                Decision::Keep | Decision::KeepAndSetAside => drop(numbers.take(in_play.number)),
                Decision::Take => {}
                Decision::TakeAndSetAside => self.add_to_book(|draft| {
                    let people = table.people_in_round(draft);
                    draft.set_aside(&in_play.round, lineage, &people);
                }),
            }
        }
        let before = self.book.clone();
        let with_unfinished;
        let mut copy = copy;
        if decision == Decision::KeepAndSetAside {
            with_unfinished = copy.with_round_set_aside(self.editor());
            copy = &with_unfinished;
        }

        self.add_to_book(|draft| draft.merge(copy, &mut numbers));
        if copy.book_ids != table.room.book_ids {
            self.add_to_book(|draft| draft.join_namesakes(copy, &before));
        }
        self.room.book_ids.extend(&copy.book_ids);
        if self.room.book_ids.len() > MAX_BOOKS {
            return Err(Refusal::BookFull);
        }
        Ok(())
    }

    fn take_later_options(&mut self, copy: &TableCopy) {
        // Of two that were set at the same time, every device must pick the same.
        let rank = |options: &Options, at: u64| (at.min(self.context.now), format!("{options:?}"));
        let own_rank = rank(&self.room.options, self.room.options_changed_at);
        let copied_rank = rank(&copy.options, copy.options_changed_at);
        // Even where they are the same, their time must beat what a third device set in between.
        if copied_rank > own_rank {
            self.room.options = copy.options.clone();
            self.room.options_changed_at = copied_rank.0;
        }
    }

    /// Takes the plan and the seats of `copy`.
    fn take_lineup(&mut self, copy: &TableCopy) {
        let mut seats = copy.seats.clone();
        for seat in &mut seats {
            seat.name = copy.name_in(&self.book, &seat.name);
        }
        let before = self.room.clone();
        self.room.plan = copy.plan.clone();
        self.room.take_seats(&seats, self.sender);
        self.room.forget_those_without_results(&self.book);
        if self.room != before {
            self.room.lineup_changed_at = copy.lineup_changed_at.min(self.context.now);
        }
    }

    /// Makes the `copied` round, which is that of `copy`, the table's latest.
    fn take_round(mut self, copy: &TableCopy, copied: &CopiedRound) -> Result<Change, Refusal> {
        let mut round = under_present_names(copy, &copied.round, &self.book);
        if round.position().ending().is_none() {
            self.room.plan = Plan::after(&round);
        }
        self.room.round_chip_value = copied.chip_value.clone();

        let mut lineage = copied.lineage.clone();
        if round.position().ending().is_none() {
            lineage.part_from_earlier_end(self.editor().entry);
        }

        let (number, seed) = if round.moves().is_empty() {
            // It starts as any new round does, so every device can check its dice.
            let is_first = self.table.latest_round.is_none();
            let number = self
                .next_number()
                .max(if is_first { copied.number } else { 0 });
            (number, self.take_next_seed(number, &mut round))
        } else {
            // The next round keeps the seed whose hash the table has shown.
            let number = self.number_for(copied, lineage.outcome);
            let seed = (self.context.seed_for)(number);
            begin_round(&mut round, &seed, Vec::new(), self.context);
            (number, seed)
        };
        self.start(number, round, seed, lineage)
    }

    /// The number for the `copied` round, which must be the table's highest. Its outcome, which has
    /// `own_id`, gets that number too.
    fn number_for(&mut self, copied: &CopiedRound, own_id: Option<Id>) -> u32 {
        let others = self
            .book
            .outcomes
            .values()
            .filter(|outcome| Some(outcome.id) != own_id);
        let after_others = others
            .filter_map(|outcome| outcome.number)
            .max()
            .unwrap_or(0)
            + 1;
        let latest = self
            .table
            .latest_round
            .as_ref()
            .map_or(0, |latest| latest.number);
        let number = after_others.max(latest).max(copied.number);

        if let Some(own) = own_id.and_then(|id| self.book.outcomes.get(&id))
            && own.number != Some(number)
        {
            // This is no edit, since the number is the table's own.
            let renumbered = Arc::new(Outcome {
                number: Some(number),
                ..Outcome::clone(own)
            });
            self.add_to_book(|draft| draft.additions.facts.outcomes.push(renumbered));
        }
        number
    }
}

/// `round`, which is from `copy`, with the names that its players have in `book`.
fn under_present_names(copy: &TableCopy, round: &Round, book: &Book) -> Round {
    let names = round.players().iter();
    let new_names: Vec<Name> = names.map(|name| copy.name_in(book, name)).collect();
    let mut renamed = round.clone();
    match renamed.rename_all(round.players().iter().zip(&new_names)) {
        Ok(()) => renamed,
        // Two of its players are one person here. It ends under the names that it began with.
        Err(_) => round.clone(),
    }
}

impl Room {
    /// Gives it these `copied` seats, of which `holder` gets the new ones that are not bots'.
    /// Guests with phones of their own keep their seats, whatever the copy says.
    fn take_seats(&mut self, copied: &[CopiedSeat], holder: &Device) {
        let mut old_seats = mem::take(&mut self.seats);
        let is_guest = |player: &crate::Player| {
            player.is_open() || player.device().is_some_and(|device| device != holder)
        };
        let guests = old_seats.iter().filter(|player| is_guest(player)).count();
        let mut free_seats = max_seats() - guests;

        for seat in copied {
            let old = old_seats.iter().position(|player| player.name == seat.name);
            let old = old.map(|index| old_seats.remove(index));
            if let Some(guest) = old.as_ref().filter(|player| is_guest(player)) {
                self.seats.push(guest.clone());
                continue;
            }
            if let Some(player) = &old {
                self.departed.push(Departed::from(player));
            }
            if free_seats == 0 || self.named(&seat.name).is_some() {
                continue;
            }
            free_seats -= 1;
            let player = self.add_seat(seat.name.clone(), holder, seat.bot);
            if let Some(old) = old.filter(|old| !old.has_left()) {
                player.person = old.person;
                player.picture = old.picture;
                player.rolls_automatically = old.rolls_automatically;
            }
            if player.picture() != seat.picture {
                player.picture = Some(seat.picture.clone());
            }
            if !seat.plays_next_round {
                player.participation = Participation::SittingOut;
            }
        }
        for player in old_seats {
            match is_guest(&player) {
                true => self.seats.push(player),
                false => self.departed.push(Departed::from(&player)),
            }
        }

        let most = self.plan.max_players();
        let playing = self
            .seats
            .iter_mut()
            .filter(|player| player.plays_next_round());
        for player in playing.skip(most) {
            player.participation = Participation::Waiting;
        }
    }
}
