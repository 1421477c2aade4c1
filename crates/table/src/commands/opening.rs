//! Opening a table from a game file.

use dicecup_rules::{Error, Name, Reason, Record, Rolls, Round, Seat};

use crate::{
    Context, Device, Entry, Plan, Refusal, Room, Table, TableRound,
    commands::refusal::require,
    commands::seating::{MAX_NAMES, most_seats},
    table::last_changed::LastChanged,
};
use crate::{
    Mover,
    records::{BookEvent, Outcome, RoundId},
};

const MAX_ROUNDS: usize = 5000;

/// The start of the names that stand in for the players of a file that holds only house rules.
const NOBODY: &str = "(nobody)";

/// Reads a file. A header may leave its players out, and still name who starts or give a head start: then stand-ins are
/// seated until those fit.
fn read(file: &[u8]) -> Result<Record, Error> {
    let with = |first: &[String], count: usize| {
        let players: Vec<_> = first
            .iter()
            .cloned()
            .chain((0..count).map(|index| format!("{NOBODY} {index}")))
            .collect();
        Record::from_bytes_with(
            file,
            &[],
            &[("players", &players.join(", ")), ("rolls", "virtual")],
        )
    };
    with(&[], 2).or_else(|error| {
        let first = match error.reason() {
            Reason::BadFirst { text, .. } if text.parse::<Name>().is_ok() => vec![text.clone()],
            Reason::BadFirst { .. } | Reason::BadValue { key: "start", .. } => Vec::new(),
            _ => return Err(error),
        };
        (1..=most_seats())
            .find_map(|count| with(&first, count).ok())
            .ok_or(error)
    })
}

/// Seats the players of `round`, with `host` holding every person's seat.
fn seat_players(room: &mut Room, round: &Round, host: &Device) {
    for (index, name) in round.players().iter().enumerate() {
        room.seat(
            name.clone(),
            host,
            round.notes().bots.get(&Seat::from_index(index)).copied(),
        );
    }
}

impl Table {
    /// A table with no log, at the last round of `record`: for a shell that keeps the game file itself. The first `fixed`
    /// moves of that round stand, and so do those that would have stood at any table.
    pub fn resume(
        host: &Device,
        record: &Record,
        fixed: usize,
        context: &Context,
    ) -> Result<Table, Refusal> {
        let (round, number) = (record.last(), record.rounds().len() as u32);
        let mut room = Room::new(host, Plan::after(round)?, (context.seed_for)(number + 1));
        seat_players(&mut room, round, host);
        room.options.rolls = round.notes().rolls;
        let mut play = TableRound::new(number, round.clone(), (context.seed_for)(number));
        let by_bot = |seat: Seat| round.notes().bots.contains_key(&seat).then_some(Mover::Bot);
        let stand = round.history().map(|(before, input, _)| {
            play.stands(
                input,
                before.next().seat().and_then(by_bot).unwrap_or_default(),
            )
        });
        play.fixed = (1..)
            .zip(stand)
            .filter(|&(_, stands)| stands)
            .fold(fixed, |fixed, (count, _)| fixed.max(count));
        Ok(Table {
            version: 0,
            room: room.into(),
            play: Some(play),
            changes: 0,
            marks: LastChanged::default(),
            book_events: Default::default(),
        })
    }

    /// The entries that open a table from a game file. The host holds every person's seat, and a header without moves
    /// is the plan for the next round. `rolls` changes the dice from here on.
    pub fn import(
        host: &Device,
        file: &[u8],
        rolls: Option<Rolls>,
        context: &Context,
    ) -> Result<Vec<Entry>, Refusal> {
        let record = read(file)?;
        let (rounds, last) = (record.rounds(), record.last());
        require(
            rounds.len() <= MAX_ROUNDS,
            Refusal::FileTooLong("rounds", MAX_ROUNDS),
        )?;
        require(
            rounds
                .iter()
                .all(|round| round.moves().len() <= context.max_moves),
            Refusal::FileTooLong("moves", context.max_moves),
        )?;

        require(
            record.tally().standings().len() <= MAX_NAMES,
            Refusal::FileTooLong("names", MAX_NAMES),
        )?;

        let is_nobody = |name: &str| name.starts_with(NOBODY);
        let header_only = last.players().iter().any(|name| is_nobody(name.as_str()));
        let header = last
            .setup()
            .settings()
            .filter(|(key, value)| !header_only || *key != "players" && !is_nobody(value));
        let (plan, _) = Plan::new(
            last.setup().name(),
            header.map(|(key, value)| (key.to_owned(), value)),
        )?;
        let mut room = Room::new(host, plan.clone(), (context.seed_for)(1));
        if !header_only {
            seat_players(&mut room, last, host);
        }
        room.options.rolls = rolls.unwrap_or(last.notes().rolls);

        let mut entries = vec![Entry::new(context, Some(room.clone()), None)];
        for (index, round) in rounds
            .iter()
            .enumerate()
            .filter(|(_, round)| !round.moves().is_empty())
        {
            let mut earlier = Vec::new();
            if let Some(before) = rounds[..index].last() {
                earlier.extend(
                    Outcome::of(before, RoundId::Played(index as u32)).map(BookEvent::Finished),
                );
                room.ledger.enter(
                    &mut room.tally,
                    before,
                    room.round_chip_value,
                    &room.round_currency,
                );
            }
            let mut round = round.clone();
            if round.position().ending().is_none() {
                round.notes_mut().rolls = room.options.rolls;
                round.notes_mut().date = round.notes().date.or((context.day_of)(context.now));
                // Turns that were entered as totals rule virtual dice out.
                Record::new(round.clone()).to_string().parse::<Record>()?;
            }
            entries.push(Entry::start(
                context,
                &mut room,
                index as u32 + 1,
                round,
                earlier,
            )?);
        }
        if rounds.len() > 1 && last.moves().is_empty() {
            room.plan = plan;
            entries.push(Entry::new(context, Some(room), None));
        }
        Ok(entries)
    }
}
