//! Opening a table: from the host's settings, or from a game file.

use dicecup_rules::{Record, Rolls, Round, RulesFile, Seat};

use super::{Context, Refusal, Settings, rounds::start_entry};
use crate::{
    Device, Entry, Mover, Plan, Room, Table, TableRound,
    records::{BookEvent, Outcome, RoundId},
    room::MAX_NAMES,
    stored::RoomJson,
};

/// The most rounds in a game file that opens a table.
const MAX_IMPORTED_ROUNDS: usize = 5000;

impl Table {
    /// The entries that open a table with these `settings` for `host`.
    pub fn open(
        host: &Device,
        settings: &Settings,
        context: &Context,
    ) -> Result<Vec<Entry>, Refusal> {
        let changed = settings.apply_to_plan(None)?;
        let mut room = Room::new(host, changed.plan, (context.seed_for)(1));
        for name in changed.players {
            room.add_seat(name, host, None);
        }
        settings.apply_to_options(&mut room.options, &room.plan)?;
        Ok(vec![Entry::with_room(context.now, &room, None)])
    }

    /// The entries that open a table from a game `file`. `host` holds every person's seat, and a
    /// header without moves is the plan for the next round. `rolls` changes the dice from here on.
    pub fn import(
        host: &Device,
        file: &[u8],
        rolls: Option<Rolls>,
        context: &Context,
    ) -> Result<Vec<Entry>, Refusal> {
        let first_seed = (context.seed_for)(1);
        if let Some(rules_file) = RulesFile::from_bytes(file)? {
            let mut room = Room::new(host, Plan::from_rules_file(&rules_file), first_seed);
            room.options.rolls = room
                .plan
                .rolls(rolls.or(rules_file.rolls), Rolls::Virtual)?;
            return Ok(vec![Entry::with_room(context.now, &room, None)]);
        }

        // The default counts only for a file without moves. One with moves had real dice.
        let record = Record::from_bytes_with(file, &[], &[("rolls", "virtual")])?;
        check_fits_a_table(&record, context)?;
        let last = record.last();
        let mut room = Room::new(host, Plan::from_setup(last.setup()), first_seed);
        seat_players(&mut room, last, host);
        room.options.rolls = room.plan.rolls(rolls, last.notes().rolls)?;
        imported_entries(room, &record, context)
    }

    /// A table with no log, at the last round of `record`, for a shell that keeps the game file
    /// itself. `host` holds every person's seat. The first `fixed` moves of that round cannot be
    /// undone, and nor can those that would have been final at any table.
    pub fn resume(
        host: &Device,
        record: &Record,
        fixed: usize,
        context: &Context,
    ) -> Result<Table, Refusal> {
        let round = record.last();
        let number = record.rounds().len() as u32;
        let mut room = Room::new(host, Plan::after(round), (context.seed_for)(number + 1));
        seat_players(&mut room, round, host);
        room.options.rolls = round.notes().rolls;

        let mut table_round = TableRound::new(number, round.clone(), (context.seed_for)(number));
        table_round.fixed = fixed;
        for (index, (before, mv, _)) in round.history().enumerate() {
            let by = match before.next().seat() {
                Some(seat) if round.notes().bots.contains_key(&seat) => Mover::Bot,
                _ => Mover::Player,
            };
            if table_round.is_final(mv, by) {
                table_round.fixed = table_round.fixed.max(index + 1);
            }
        }

        let room_json = RoomJson::of(&room);
        let mut table = Table::new(0, room, room_json);
        table.latest_round = Some(table_round);
        Ok(table)
    }
}

fn check_fits_a_table(record: &Record, context: &Context) -> Result<(), Refusal> {
    if record.rounds().len() > MAX_IMPORTED_ROUNDS {
        return Err(Refusal::FileTooLong("rounds", MAX_IMPORTED_ROUNDS));
    }
    let is_too_long = |round: &Round| round.moves().len() > context.max_moves;
    if record.rounds().iter().any(is_too_long) {
        return Err(Refusal::FileTooLong("moves", context.max_moves));
    }
    if record.tally().standings().len() > MAX_NAMES {
        return Err(Refusal::FileTooLong("names", MAX_NAMES));
    }
    Ok(())
}

/// Seats the players of `round`, with `host` holding every person's seat.
fn seat_players(room: &mut Room, round: &Round, host: &Device) {
    for (index, name) in round.players().iter().enumerate() {
        let bot = round.notes().bots.get(&Seat::from_index(index)).copied();
        room.add_seat(name.clone(), host, bot);
    }
}

/// The entry that opens a table with `room`, and one that starts each round of `record`.
fn imported_entries(
    mut room: Room,
    record: &Record,
    context: &Context,
) -> Result<Vec<Entry>, Refusal> {
    let plan = room.plan.clone();
    let mut entries = vec![Entry::with_room(context.now, &room, None)];
    let mut previous = None;
    for (number, round) in (1..).zip(record.rounds()) {
        // Only the last round can be without moves, and then it is the plan.
        if round.moves().is_empty() {
            if previous.is_some() {
                room.plan = plan;
                entries.push(Entry::with_room(context.now, &room, None));
            }
            break;
        }

        let mut book_events = Vec::new();
        if let Some(previous) = previous {
            let outcome = Outcome::of(previous, RoundId::Played(number - 1));
            book_events.extend(outcome.map(BookEvent::Finished));
            room.ledger
                .add_round(&mut room.tally, previous, &room.round_chip_value);
        }
        let mut imported = round.clone();
        if imported.position().ending().is_none() {
            prepare_to_play_on(&mut imported, room.options.rolls, context)?;
        }
        entries.push(start_entry(
            &mut room,
            number,
            imported,
            book_events,
            context,
        ));
        previous = Some(round);
    }
    Ok(entries)
}

/// Readies an unfinished `round` to be played on with the dice that `rolls` says.
fn prepare_to_play_on(round: &mut Round, rolls: Rolls, context: &Context) -> Result<(), Refusal> {
    let notes = round.notes_mut();
    notes.rolls = rolls;
    notes.date = notes.date.or(context.today());
    if rolls == Rolls::Virtual && round.moves().iter().any(|mv| mv.is_on_paper()) {
        // Turns that were entered as totals rule virtual dice out. The reader of game files gives
        // that refusal, with the line of the first such turn.
        Record::new(round.clone()).to_string().parse::<Record>()?;
    }
    Ok(())
}
