//! Passes. Whoever has that of one of a contest's tables can open a table for its people, which
//! then reports its result. A pass can change nothing else.

use dicecup_rules::{Rolls, Round};
use sha2::{Digest, Sha256};

use super::{ContestFault, ContestRound, ContestTable};
use crate::{
    Change, Code, Context, Device, NewRound, ReadingKey, Refusal, Room, Table, commands::Draft,
    fair::sha256, records::Id,
};

const PASS_DIGITS: usize = 24;

/// What ties a table to the contest for which it was opened.
#[derive(Clone, Debug, PartialEq)]
pub struct ContestLink {
    /// The code of the table that keeps the contest. Nobody at this table may be shown it.
    pub contest: Code,
    /// The key that only reads that table.
    pub key: ReadingKey,
    /// Which of the contest's tables this is.
    pub table: Id,
    /// The pass of that table.
    pub pass: String,
    /// Its people, in the order of their seats. The pass holds even if that order changes later.
    pub(crate) people: Vec<Id>,
}

/// What a table tells its contest.
#[derive(Clone, Debug)]
pub struct Report {
    pub(super) table: Id,
    pub(super) pass: String,
    pub(super) round: Round,
    /// The contest's person in each seat of the round.
    pub(super) people: Vec<Id>,
}

impl ContestLink {
    /// Whether it leads to the same table as `other`.
    pub fn is_like(&self, other: &ContestLink) -> bool {
        self.contest == other.contest && self.pass == other.pass
    }

    /// The codes that the table may have, of which it takes the first that is free. They follow
    /// from its pass, so that all who have that come to one table.
    pub fn codes(&self) -> impl Iterator<Item = Code> {
        (0..).map(|attempt: u32| {
            let hash = Sha256::digest(format!("code {attempt} {}", self.pass));
            Code::new(std::array::from_fn(|index| hash[index]))
        })
    }
}

impl Table {
    /// Whether it keeps a contest, and nobody plays at it.
    pub fn is_only_contest(&self) -> bool {
        self.room.seats.is_empty() && self.latest_round.is_none() && self.book.contest().is_some()
    }

    /// The pass of its contest's table with this `id`.
    pub fn pass_for(&self, id: Id) -> Option<String> {
        let secret = self.room.pass_secret.as_ref()?;
        let mut pass = sha256(&format!("pass {} {id}", secret.reveal()));
        pass.truncate(PASS_DIGITS);
        Some(pass)
    }

    /// Its contest's table with this `id`, with its round, if this is its `pass`.
    pub fn table_with_pass(
        &self,
        id: Id,
        pass: &str,
    ) -> Result<(&ContestRound, &ContestTable), Refusal> {
        // Hashes are compared, so that the time which this takes tells nothing of the right pass.
        let is_right = self
            .pass_for(id)
            .is_some_and(|right| sha256(&right) == sha256(pass));
        let found = self.book.contest().and_then(|contest| contest.table(id));
        Ok(found
            .filter(|_| is_right)
            .ok_or(ContestFault::NoSuchTable)?)
    }

    /// The link to its contest's table with this `id`, if this is its `pass`. `code` and `key` are
    /// those of this table.
    pub fn link_by_pass(
        &self,
        code: Code,
        key: ReadingKey,
        id: Id,
        pass: &str,
    ) -> Result<ContestLink, Refusal> {
        let (_, table) = self.table_with_pass(id, pass)?;
        Ok(ContestLink {
            contest: code,
            key,
            table: id,
            pass: pass.to_owned(),
            people: table.drawn.clone(),
        })
    }

    /// The changes that open the table to which `link` leads, and start its round with the dice
    /// that `rolls` says. `host` holds every seat, until others take theirs.
    pub fn open_by_pass(
        &self,
        link: ContestLink,
        host: &Device,
        rolls: Rolls,
        context: &Context,
    ) -> Result<Vec<Change>, Refusal> {
        let (_, table) = self.table_with_pass(link.table, &link.pass)?;
        if table.has_result() {
            return Err(ContestFault::HasResult.into());
        }
        let mut plan = self.room.plan.clone();
        // The draw has settled the order of the seats, and head starts are for other people.
        plan.first = Some("1".to_owned());
        plan.start = None;
        let mut room = Room::new(host, plan, (context.seed_for)(1));
        for seat in &table.players {
            room.add_seat(seat.name.clone(), host, None);
        }
        room.options.rolls = room.plan.rolls(Some(rolls), rolls)?;
        room.options.locked = true;
        // The seats may have been swapped since the link was made.
        let people = table.drawn.clone();
        room.contest_link = Some(ContestLink { people, ..link });

        let opening = Table::opening(room, context)?;
        let start = Draft::new(&opening.table, host, context).start_round(&NewRound::default())?;
        Ok(vec![opening, start])
    }

    /// What it has to tell its contest, until a round follows the first that has a result. A round
    /// in play is told too, since an undo may have taken its result back.
    pub fn report(&self) -> Option<Report> {
        let link = self.room.contest_link.as_ref()?;
        // Until a round has ended here, there is nothing to tell or to take back.
        if self.book.outcomes.is_empty() {
            return None;
        }
        if let Some(first_result) = self.book.results().next()
            && self.latest_outcome()?.id != first_result.outcome.id
        {
            return None;
        }
        let round = &self.latest_round.as_ref()?.round;
        let mut people = Vec::new();
        for name in round.players() {
            // The players were seated in the order of the draw, and keep their ids whatever follows.
            let index = self.room.named(name)?.id as usize - 1;
            people.push(*link.people.get(index)?);
        }
        Some(Report {
            table: link.table,
            pass: link.pass.clone(),
            round: round.clone(),
            people,
        })
    }
}

impl Draft<'_> {
    /// Gives a table that keeps a contest the secret from which its passes follow, if it has none.
    pub(crate) fn make_pass_secret(&mut self) {
        if self.room.pass_secret.is_none() && !self.book.contest_facts.is_empty() {
            self.room.pass_secret = Some((self.context.seed_for)(0));
        }
    }

    /// Gives the sender, who has this table's pass, the seat of the player with this `id`.
    pub(crate) fn take_seat(mut self, id: u32) -> Result<Option<Change>, Refusal> {
        let mut seats = self.room.seats.iter_mut();
        let player = seats.find(|player| player.id == id && !player.is_bot());
        player.ok_or(Refusal::NoSuchSeat)?.hand_to(self.sender);
        self.finish()
    }
}
