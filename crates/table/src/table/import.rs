//! Opening a table from a game file.

use dicecup_rules::{Record, Rolls, Seat};

use super::{Context, Device, Entry, Plan, Refusal, Room, Sitter, Table, refusal::require, seating::MAX_NAMES};

const MAX_ROUNDS: u32 = 250;

/// Stands in for the players of a file that holds only house rules.
const NOBODY: &str = "(nobody), (no one)";

impl Table {
    /// The entries that open a table from a game file. The host holds every person's seat, and a header without moves
    /// is the plan for the next round. `rolls` changes the dice from here on.
    pub fn import(host: &Device, file: &[u8], rolls: Option<Rolls>, context: &Context) -> Result<Vec<Entry>, Refusal> {
        let record = Record::from_bytes_with(file, &[], &[("players", NOBODY), ("rolls", "virtual")])?;
        let (rounds, last) = (record.rounds(), record.last());
        require(rounds.len() <= MAX_ROUNDS as usize, Refusal::OutOfRange("rounds", 1, MAX_ROUNDS))?;
        require(
            rounds.iter().all(|round| round.moves().len() <= context.max_moves),
            Refusal::TooManyMoves(context.max_moves),
        )?;

        require(record.tally().standings().len() <= MAX_NAMES, Refusal::TooManyNames(MAX_NAMES))?;

        let header = last.setup().settings().filter(|(_, value)| !NOBODY.starts_with(value.as_str()));
        let (plan, players) =
            Plan::new(last.setup().game().name(), header.map(|(key, value)| (key.to_owned(), value)))?;
        let mut room = Room::new(host, plan.clone(), (context.fresh_seed)());
        let bot = |index| last.notes().bots.get(&Seat::from_index(index)).copied();
        room.seats = players.into_iter().enumerate().map(|(index, name)| Sitter::new(name, host, bot(index))).collect();
        room.options.rolls = rolls.unwrap_or(last.notes().rolls);

        let mut entries = vec![Entry::new(context, Some(room.clone()), None)];
        for (index, round) in rounds.iter().enumerate().filter(|(_, round)| !round.moves().is_empty()) {
            if let Some(before) = rounds[..index].last() {
                room.ledger.enter(&mut room.tally, before, room.round_chip_value);
            }
            let mut round = round.clone();
            if round.position().ending().is_none() {
                round.notes_mut().rolls = room.options.rolls;
                // Turns that were entered as totals rule virtual dice out.
                Record::new(round.clone()).to_string().parse::<Record>()?;
            }
            entries.push(Entry::start(context, &mut room, index as u32 + 1, round)?);
        }
        if rounds.len() > 1 && last.moves().is_empty() {
            entries.push(Entry::new(context, Some(Room { plan, ..room }), None));
        }
        Ok(entries)
    }
}
