//! Starting a round, and adding to its seed beforehand.

use std::{mem, ops::RangeInclusive};

use dicecup_rules::{Bot, Rolls, Round, Seat};

use super::{Change, Context, Draft, Entropy, NewRound, Refusal};
use crate::{
    Table,
    fair::Seed,
    records::mark_unchecked,
    room::{AddedEntropy, Plan},
    table::{Growth, Lineage},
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

        self.room.clear_left_seats();
        for player in &mut self.room.seats {
            // A stand-in from a virtual round has no part in one with real dice.
            player.bot = player.bot_with(round.notes().rolls);
        }
        self.room.forget_those_without_results(&self.book);
        self.room.plan = Plan::after(&round);
        self.room.adopt_chip_value();
        self.room.lineup_changed_at = self.context.now.max(self.room.lineup_changed_at + 1);
        self.growth = Growth::Rounds;

        let number = self.next_number();
        let seed = self.take_next_seed(number, &mut round);
        let after_the_last = self.table.lineage.as_ref().map_or(0, |last| last.time + 1);
        let mut lineage = Lineage::from_seed(number, &seed, self.context.now.max(after_the_last));
        lineage.pot_from = self.table.pot_left();
        self.start(number, round, seed, lineage)
    }

    /// The number for a new round. A copy may have brought rounds with higher ones than the latest.
    pub fn next_number(&self) -> u32 {
        let latest = self
            .table
            .latest_round
            .as_ref()
            .map_or(0, |latest| latest.number);
        latest.max(self.book.last_number()) + 1
    }

    /// Gives `round`, which is to have this `number`, the seed whose hash the table has shown and
    /// what the devices have added to it. The room gets a fresh one.
    pub fn take_next_seed(&mut self, number: u32, round: &mut Round) -> Seed {
        let fresh = (self.context.seed_for)(number + 1);
        let seed = mem::replace(&mut self.room.next_seed, fresh);
        let entropy = mem::take(&mut self.room.entropy);
        let digits = entropy.into_iter().map(|added| added.digits).collect();
        begin_round(round, &seed, digits, self.context);
        seed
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

/// Makes the notes of `round` say that its dice follow from `seed` and the devices' `entropy`.
pub(crate) fn begin_round(round: &mut Round, seed: &Seed, entropy: Vec<String>, context: &Context) {
    // A round from elsewhere has moves already, and what vouched for them vouches no more.
    mark_unchecked(round);
    let is_over = round.position().ending().is_some();
    let notes = round.notes_mut();
    if context.commits && notes.rolls == Rolls::Virtual && !is_over {
        notes.commit = Some(seed.commit(notes.unchecked));
        notes.entropy = entropy;
    }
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
}
