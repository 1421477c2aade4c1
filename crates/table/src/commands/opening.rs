//! Opening a table: from the host's settings, or from rounds that were played elsewhere.

use dicecup_rules::{Error, Record, Rolls, Round, RulesFile, Seat};

use super::{Change, Context, Draft, Refusal, Settings};
use crate::{
    Device, Entry, Mover, Plan, Room, Table, TableRound,
    records::{Additions, Book},
    stored::RoomJson,
    table::{Lineage, NO_DAY},
};

impl Table {
    /// The change that opens a table with these `settings` for `host`.
    pub fn open(host: &Device, settings: &Settings, context: &Context) -> Result<Change, Refusal> {
        let changed = settings.apply_to_plan(None)?;
        let mut room = Room::new(host, changed.plan, (context.seed_for)(1));
        for name in changed.players {
            name.check_visible()?;
            room.add_seat(name, host, None);
        }
        settings.apply_to_options(&mut room.options, &room.plan)?;
        Table::opening(room, context)
    }

    /// The change that opens a table with `room`.
    pub(crate) fn opening(room: Room, context: &Context) -> Result<Change, Refusal> {
        let entry = Entry::opening(context.now, &room);
        Ok(Change {
            table: Table::load_dated(1, &entry, NO_DAY)?,
            entry,
            additions: Additions::default(),
        })
    }

    /// The changes that open a table from a game `file`. `host` holds every person's seat, and a
    /// header without moves is the plan for the next round. `rolls` changes the dice from here on.
    pub fn import(
        host: &Device,
        file: &[u8],
        rolls: Option<Rolls>,
        context: &Context,
    ) -> Result<Vec<Change>, Refusal> {
        if let Some(rules_file) = RulesFile::from_bytes(file)? {
            let first_seed = (context.seed_for)(1);
            let mut room = Room::new(host, Plan::from_rules_file(&rules_file), first_seed);
            room.options.rolls = room
                .plan
                .rolls(rolls.or(rules_file.rolls), Rolls::Virtual)?;
            return Ok(vec![Table::opening(room, context)?]);
        }

        Table::from_record(host, &Table::read_game_file(file)?, rolls, context)
    }

    /// Reads a game `file` that is to open a table.
    pub fn read_game_file(file: &[u8]) -> Result<Record, Error> {
        // The default counts only for a file without moves. One with moves had real dice.
        Record::from_bytes_with(file, &[], &[("rolls", "virtual")])
    }

    /// The changes that open a table with the rounds of `record`, as [`Table::import`] does.
    pub fn from_record(
        host: &Device,
        record: &Record,
        rolls: Option<Rolls>,
        context: &Context,
    ) -> Result<Vec<Change>, Refusal> {
        check_fits_a_table(record, context)?;
        let first_seed = (context.seed_for)(1);
        let last = record.last();
        let mut room = Room::new(host, Plan::from_setup(last.setup()), first_seed);
        seat_players(&mut room, last, host);
        room.options.rolls = room.plan.rolls(rolls, last.notes().rolls)?;
        let opening = Table::opening(room, context)?;
        let rounds = Draft::new(&opening.table, host, context).import_rounds(record)?;
        Ok([opening].into_iter().chain(rounds).collect())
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
        table.lineage = Some(Lineage::from_seed(number, table_round.seed(), context.now));
        table.latest_round = Some(table_round);
        Ok(table)
    }
}

fn check_fits_a_table(record: &Record, context: &Context) -> Result<(), Refusal> {
    // The header of the next round may follow the last that the book has.
    if record.rounds().len() > Book::MAX_ROUNDS + 1 {
        return Err(Refusal::BookFull);
    }
    let last = record.last();
    if last.position().ending().is_none() && last.moves().len() > context.max_moves {
        return Err(Refusal::FileTooLong(context.max_moves));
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

impl Draft<'_> {
    /// Makes the rounds of `record` the table's first, and the last that has moves its latest.
    fn import_rounds(mut self, record: &Record) -> Result<Option<Change>, Refusal> {
        // Only the last round can be without moves, and then it is the plan.
        let mut rounds = record.rounds();
        let is_planned = record.last().moves().is_empty();
        if is_planned {
            rounds = &rounds[..rounds.len() - 1];
        }
        let Some(latest) = rounds.last() else {
            return Ok(None);
        };
        let mut round = latest.clone();
        let number = rounds.len() as u32;
        let last_ended = self.add_to_book(|draft| draft.add_played(rounds));
        if round.position().ending().is_none() {
            prepare_to_play_on(&mut round, self.room.options.rolls, self.context)?;
        }
        if !is_planned {
            self.room.plan = Plan::after(&round);
        }
        self.room.adopt_chip_value();

        let seed = self.take_next_seed(number, &mut round);
        let mut lineage = Lineage::from_seed(number, &seed, self.context.now + u64::from(number));
        match last_ended.map(|id| &self.book.outcomes[&id]) {
            Some(own) if own.number == Some(number) => {
                lineage.outcome = Some(own.id);
                lineage.pot_from = own.origin.pot_from;
            }
            Some(previous) => lineage.pot_from = previous.pot_left_by(),
            None => {}
        }
        self.start(number, round, seed, lineage).map(Some)
    }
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
