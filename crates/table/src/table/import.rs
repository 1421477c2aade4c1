//! Opening a table from a game file.

use dicecup_rules::{Record, Rolls, Round, Seat};

use super::{Context, Device, Entry, Plan, Play, Refusal, Room, Sitter, Table, refusal::require, seating::MAX_NAMES};
use crate::Mover;

const MAX_ROUNDS: u32 = 250;

/// Stands in for the players of a file that holds only house rules.
const NOBODY: &str = "(nobody), (no one)";

/// The players of `round`, with `host` holding every person's seat.
fn sitters(round: &Round, host: &Device) -> impl Iterator<Item = Sitter> {
    let bot = |index| round.notes().bots.get(&Seat::from_index(index)).copied();
    round.players().iter().enumerate().map(move |(index, name)| Sitter::new(name.clone(), host, bot(index)))
}

impl Table {
    /// A table with no log, at the last round of `record`: for a shell that keeps the game file itself. The first `fixed`
    /// moves of that round stand, and so do those that would have stood at any table.
    pub fn resume(host: &Device, record: &Record, fixed: usize, context: &Context) -> Result<Table, Refusal> {
        let (round, number) = (record.last(), record.rounds().len() as u32);
        let mut room = Room::new(host, Plan::after(round)?, (context.seed_for)(number + 1));
        (room.seats, room.options.rolls) = (sitters(round, host).collect(), round.notes().rolls);
        let mut play = Play::new(number, round.clone(), (context.seed_for)(number));
        let by_bot = |seat: Seat| round.notes().bots.contains_key(&seat).then_some(Mover::Bot);
        let stand = round
            .history()
            .map(|(before, input, _)| play.stands(input, before.next().seat().and_then(by_bot).unwrap_or_default()));
        play.fixed = (1..).zip(stand).filter(|&(_, stands)| stands).fold(fixed, |fixed, (count, _)| fixed.max(count));
        Ok(Table { version: 0, room: room.into(), play: Some(play), changes: 0 })
    }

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
        let mut room = Room::new(host, plan.clone(), (context.seed_for)(1));
        room.seats = sitters(last, host).take(players.len()).collect();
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
