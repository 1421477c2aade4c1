//! Starting a round, and adding to its seed beforehand.

use std::ops::RangeInclusive;

use dicecup_rules::{Bot, Record, Rolls, Round, RulesFile, Seat, Variant};

use super::{Change, Context, Draft, Entropy, NewRound, Refusal};
use crate::{
    Entry, Room, Table,
    records::BookEvent,
    room::{AddedEntropy, Plan},
    table::{Action, RoundStart},
};

/// The most devices that can add to one seed. What one has added stays even if it leaves, since it
/// will look for it later.
const MAX_ENTROPIES: usize = 120;
/// How many hex digits a device can add.
const ENTROPY_DIGITS: RangeInclusive<usize> = 2..=64;

impl Draft<'_> {
    /// Starts the first or the next round.
    pub fn start_round(mut self, request: &NewRound) -> Result<Change, Refusal> {
        self.check_from_host()?;
        let mut round = self.table.next_round()?;
        round.notes_mut().date = request.date.or(self.context.today());

        // The latest round can no longer change, so it goes into the room's own totals.
        let totals = self.table.totals();
        self.room.tally = totals.tally;
        self.room.ledger = totals.ledger;
        self.room.clear_left_seats();

        let number = match &self.table.latest_round {
            Some(latest) => latest.number + 1,
            None => 1,
        };
        let book_events = self.table.book_events();
        let entry = start_entry(&mut self.room, number, round, book_events, self.context);
        self.table.change_by(entry)
    }

    /// Adds the sender's randomness to the next round's seed, in place of any that it added before.
    pub fn add_entropy(mut self, request: &Entropy) -> Result<Option<Change>, Refusal> {
        let is_hex = request.entropy.bytes().all(|byte| byte.is_ascii_hexdigit());
        if !is_hex || !ENTROPY_DIGITS.contains(&request.entropy.len()) {
            return Err(Refusal::BadEntropy);
        }
        if !request
            .commit
            .eq_ignore_ascii_case(&self.room.next_commit())
        {
            return Err(Refusal::OldCommit);
        }

        let digits = request.entropy.to_ascii_lowercase();
        let all = &mut self.room.entropy;
        if let Some(own) = all.iter_mut().find(|added| added.device == *self.sender) {
            own.digits = digits;
        } else if all.len() < MAX_ENTROPIES {
            let device = self.sender.clone();
            all.push(AddedEntropy { device, digits });
        } else {
            return Err(Refusal::TooManyChanges(MAX_ENTROPIES));
        }
        self.finish()
    }
}

/// The entry that starts `round` as the table's round of this `number`, and readies `room` for the
/// one after. `book_events` are what the record book has gained since the round before began.
pub(super) fn start_entry(
    room: &mut Room,
    number: u32,
    mut round: Round,
    book_events: Vec<BookEvent>,
    context: &Context,
) -> Entry {
    let seed = std::mem::replace(&mut room.next_seed, (context.seed_for)(number + 1));
    let entropy = std::mem::take(&mut room.entropy);

    // A round from a game file has moves already, and what vouched for them vouches no more.
    let imported_moves = round.moves().len();
    let is_over = round.position().ending().is_some();
    let notes = round.notes_mut();
    notes.unchecked = imported_moves;
    notes.seed = None;
    if context.commits && notes.rolls == Rolls::Virtual && !is_over {
        notes.commit = Some(seed.commit(imported_moves));
        notes.entropy = entropy.into_iter().map(|added| added.digits).collect();
    } else {
        notes.commit = None;
        notes.entropy = Vec::new();
    }

    room.plan = Plan::after(&round);
    room.adopt_chip_value();
    let action = Action::Start(Box::new(RoundStart {
        number,
        round,
        seed,
        book_events: Some(book_events),
    }));
    Entry::with_room(context.now, room, Some(&action))
}

impl Table {
    /// The round that would start now, or why none can.
    pub fn next_round(&self) -> Result<Round, Refusal> {
        if self.in_play().is_some() {
            return Err(Refusal::InPlay);
        }
        let mut plan = self.room.plan.clone();
        for player in &self.room.seats {
            // Somebody who sits out cannot start, and must not keep the others from it.
            if !player.plays_next_round() && plan.is_started_by(&player.name) {
                plan.first = None;
            }
        }
        let players = self.room.lineup().map(|player| player.name.clone());
        let previous = self.latest_round.as_ref().map(|latest| &latest.round);
        let mut round = plan.round(players.collect(), previous)?;

        let notes = round.notes_mut();
        notes.date = None;
        notes.rolls = self.room.options.rolls;
        for (index, player) in self.room.lineup().enumerate() {
            if let Some(bot) = player.bot_with(notes.rolls) {
                // A bot that cannot play this game gives way to one that plays them all.
                let bot = bot.check(plan.rules.game()).unwrap_or(Bot::Casual);
                notes.bots.insert(Seat::from_index(index), bot);
            }
        }
        round.check_notes()?;
        Ok(round)
    }

    /// The game file of `rounds`, which are this table's. Before the first round it is the header
    /// of the next, or only the house rules if no round can start yet.
    pub fn record(&self, rounds: Vec<Round>) -> String {
        let mut rounds = rounds.into_iter();
        let Some(first) = rounds.next().or_else(|| self.next_round().ok()) else {
            return RulesFile::write(Variant::from(&self.room.plan));
        };
        let mut record = Record::new(first);
        for round in rounds {
            record.push(round);
        }
        record.to_string()
    }
}
