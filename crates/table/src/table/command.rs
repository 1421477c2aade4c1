//! What people can ask of a table, and how the table decides it.

use std::{collections::BTreeMap, sync::Arc};

use dicecup_rules::{Bot, Record, Rolls, Round, Seat};
use serde::Deserialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::{
    Claim, Device, Entry, MAX_CHANGES, Plan, Refusal, Room, SeatChange, Sitter, Step, Table, refusal::require,
};
use crate::fair::Seed;

/// What the table cannot know by itself.
#[derive(Clone, Copy)]
pub struct Context {
    /// The time, in milliseconds since 1970.
    pub now: u64,
    /// Draws a secret seed.
    pub fresh_seed: fn() -> Seed,
    /// The most moves in a round.
    pub max_moves: usize,
    /// Milliseconds between a bot's moves.
    pub pace: u64,
    /// Milliseconds for which the host can object to a bid to take over.
    pub takeover: u64,
}

/// Something asked of a table.
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "each variant's sentence names its fields")]
pub enum Command {
    /// Take a seat as `name`, or add a `bot`, perhaps sitting `out` for now.
    Join { name: String, bot: Option<String>, out: bool },
    /// Make a `change` to the `seat` of this number.
    ChangeSeat { seat: usize, change: SeatChange },
    /// Remove the `seat` of this number.
    RemoveSeat { seat: usize },
    /// Change the game, its rules or the host's switches.
    Configure(Settings),
    /// Start the first or the next round.
    Start,
    /// Answer `version` with the move in `text`, `roll` or `undo`.
    Move { version: u64, text: String },
    /// Add `entropy` to the seed that has this `commit`.
    AddEntropy { commit: String, entropy: String },
    /// Bid to take over as host; from the host, turn such a bid down.
    ClaimHost,
    /// Mark every debt as paid.
    Settle,
}

/// A table's game and switches. What is left out stays as it is.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    /// A game or a preset. Giving it puts every house rule that `rules` leaves out back to its default.
    #[schema(example = "lcr")]
    pub game: Option<String>,
    /// House rules by key, with `first` and `start`. In a new table, `players` gives the host those seats.
    #[schema(value_type = Option<Object>, example = json!({"chips": 5}))]
    pub rules: Option<BTreeMap<String, Value>>,
    /// `virtual` (the default) or `real`.
    #[schema(value_type = Option<String>, pattern = "^(real|virtual)$")]
    pub rolls: Option<Rolls>,
    /// Seconds after which the table moves for a player; 0 for no timer.
    #[schema(maximum = 3600)]
    pub timer: Option<u32>,
    /// Whether newcomers are kept from sitting down.
    pub locked: Option<bool>,
    /// Whether live odds are shown.
    pub odds: Option<bool>,
    /// Whether the coach gives hints.
    pub hints: Option<bool>,
    /// Whether this is the children's edition.
    pub children: Option<bool>,
    /// What a chip is worth, in hundredths: from the round in play on.
    #[schema(maximum = 100_000_000)]
    pub chip_value: Option<u32>,
    /// The sign shown with amounts.
    #[schema(max_length = 4)]
    pub currency: Option<String>,
}

/// A JSON value as it would be typed after `key =`.
fn typed(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Null => String::new(),
        Value::Array(items) => items.iter().map(typed).collect::<Vec<_>>().join(", "),
        other => other.to_string(),
    }
}

impl Settings {
    pub(super) fn typed_rules(&self) -> impl Iterator<Item = (String, String)> {
        self.rules.iter().flatten().map(|(key, value)| (key.clone(), typed(value)))
    }

    pub(super) fn set_options(&self, room: &mut Room) -> Result<(), Refusal> {
        let within = |key, value: Option<u32>, most| require(value <= Some(most), Refusal::OutOfRange(key, 0, most));
        within("timer", self.timer, 3600)?;
        within("chip_value", self.chip_value, 100_000_000)?;
        within("currency", self.currency.as_ref().map(|sign| sign.chars().take(5).count() as u32), 4)?;
        let options = &mut room.options;
        options.rolls = self.rolls.unwrap_or(options.rolls);
        options.timer = self.timer.unwrap_or(options.timer);
        options.locked = self.locked.unwrap_or(options.locked);
        options.odds = self.odds.unwrap_or(options.odds);
        options.hints = self.hints.unwrap_or(options.hints);
        options.children = self.children.unwrap_or(options.children);
        options.chip_value = self.chip_value.unwrap_or(options.chip_value);
        if let Some(sign) = &self.currency {
            options.currency = sign.replace(char::is_control, "");
        }
        Ok(())
    }
}

impl Entry {
    pub(super) fn new(context: &Context, room: Option<Room>, step: Option<Step>) -> Entry {
        Entry { at: context.now, room: room.map(Arc::new), step }
    }

    /// The entry that starts `round` with the room's next seed, and draws the one after.
    pub(super) fn start(context: &Context, room: &mut Room, number: u32, mut round: Round) -> Result<Entry, Refusal> {
        let seed = std::mem::replace(&mut room.next_seed, (context.fresh_seed)());
        let (over, imported) = (round.position().ending().is_some(), round.moves().len());
        let notes = round.notes_mut();
        let checkable = notes.rolls == Rolls::Virtual && !over;
        notes.commit = checkable.then(|| seed.commit(imported));
        notes.entropy = room.entropy.drain(..).map(|(_, entropy)| entropy).filter(|_| checkable).collect();
        (notes.seed, notes.unchecked) = (None, imported);
        (room.plan, room.round_chip_value) = (Plan::after(&round)?, room.options.chip_value);
        Ok(Entry::new(
            context,
            Some(room.clone()),
            Some(Step::Start { number, file: Record::new(round).to_string(), seed }),
        ))
    }
}

impl Table {
    /// The entries that open a table for `host`.
    pub fn open(host: &Device, settings: &Settings, context: &Context) -> Result<Vec<Entry>, Refusal> {
        let (plan, players) = Plan::new(settings.game.as_deref().ok_or(Refusal::NoGame)?, settings.typed_rules())?;
        let mut room = Room::new(host, plan, (context.fresh_seed)());
        room.seats = players.into_iter().map(|name| Sitter::new(name, host, None)).collect();
        settings.set_options(&mut room)?;
        Ok(vec![Entry::new(context, Some(room), None)])
    }

    /// The entry that a command from `device` makes, and the table after it; `None` where it changes nothing.
    pub fn run(
        &self,
        device: &Device,
        command: &Command,
        context: &Context,
    ) -> Result<Option<(Entry, Table)>, Refusal> {
        require(matches!(command, Command::Join { .. }) || self.room.knows(Some(device)), Refusal::Stranger)?;
        let host_only = || require(self.room.host == *device, Refusal::HostOnly);
        if let Command::Move { version, text } = command {
            return self.after(self.decide_move(device, *version, text, context)?).map(Some);
        }
        let (mut room, mut step) = (Room::clone(&self.room), None);
        match command {
            Command::Join { name, bot, out } => self.join(&mut room, device, name, bot.as_deref(), *out)?,
            Command::ChangeSeat { seat, change } => step = self.change_seat(&mut room, device, *seat, change)?,
            Command::RemoveSeat { seat } => self.remove_seat(&mut room, device, *seat)?,
            Command::Configure(settings) => host_only().and_then(|()| self.configure(&mut room, settings))?,
            Command::Start => return host_only().and_then(|()| self.after(self.start(room, context)?)).map(Some),
            Command::AddEntropy { commit, entropy } => add_entropy(&mut room, device, commit, entropy)?,
            Command::ClaimHost if room.host == *device => room.claim = None,
            Command::ClaimHost => {
                _ = room.claim.get_or_insert(Claim { device: device.clone(), due: context.now + context.takeover })
            }
            Command::Settle => {
                host_only().map(|()| self.results().1.into_iter().for_each(|paid| room.ledger.pay(paid)))?
            }
            Command::Move { .. } => {}
        }
        require(self.changes < MAX_CHANGES, Refusal::TooManyChanges(MAX_CHANGES as usize))?;
        if room.claim.as_ref().is_some_and(|claim| claim.device == room.host || !room.knows(Some(&claim.device))) {
            room.claim = None;
        }
        (room != *self.room || step.is_some()).then(|| self.after(Entry::new(context, Some(room), step))).transpose()
    }

    pub(super) fn after(&self, entry: Entry) -> Result<(Entry, Table), Refusal> {
        let mut table = self.clone();
        table.try_apply(&entry)?;
        Ok((entry, table))
    }

    fn configure(&self, room: &mut Room, settings: &Settings) -> Result<(), Refusal> {
        if settings.game.is_some() || settings.rules.is_some() {
            require(self.in_play().is_none(), Refusal::InPlay)?;
            let given: Vec<_> = settings.typed_rules().collect();
            let spelling = |key: &str| key.to_lowercase().replace(['-', '_', ' '], "");
            let stays =
                |key| settings.game.is_none() && !given.iter().any(|(given, _)| spelling(given) == spelling(key));
            let kept = room.plan.settings().filter(|(key, _)| stays(key)).map(|(key, value)| (key.to_owned(), value));
            let game = settings.game.as_deref().unwrap_or(room.plan.rules.game().name());
            let (plan, players) = Plan::new(game, kept.chain(given.iter().cloned()))?;
            require(players.is_empty(), Refusal::PlayersHaveSeats)?;
            room.plan = plan;
        }
        settings.set_options(room)?;
        if self.in_play().is_some() {
            room.round_chip_value = room.options.chip_value;
        }
        Ok(())
    }

    /// The round that would start now, or why none can.
    pub fn next_round(&self) -> Result<Round, Refusal> {
        require(self.in_play().is_none(), Refusal::InPlay)?;
        let mut round = self.room.plan.round(self.room.lineup(), self.play.as_ref().map(|play| &play.round))?;
        let game = round.setup().game();
        let bot = |(index, sitter): (usize, &Sitter)| {
            Some((Seat::from_index(index), sitter.bot?.check(game).unwrap_or(Bot::Casual)))
        };
        let notes = round.notes_mut();
        (notes.rolls, notes.bots) = (self.room.options.rolls, self.room.lineup().enumerate().filter_map(bot).collect());
        Ok(round)
    }

    fn start(&self, mut room: Room, context: &Context) -> Result<Entry, Refusal> {
        let round = self.next_round()?;
        (room.tally, room.ledger) = self.books();
        room.seats.retain(|sitter| !sitter.leaving);
        Entry::start(context, &mut room, self.play.as_ref().map_or(1, |play| play.number + 1), round)
    }
}

fn add_entropy(room: &mut Room, device: &Device, commit: &str, entropy: &str) -> Result<(), Refusal> {
    require(
        (2..=64).contains(&entropy.len()) && entropy.bytes().all(|byte| byte.is_ascii_hexdigit()),
        Refusal::BadEntropy,
    )?;
    require(commit.eq_ignore_ascii_case(&room.next_commit()), Refusal::OldCommit)?;
    let entropy = entropy.to_ascii_lowercase();
    match room.entropy.iter_mut().find(|(giver, _)| giver == device) {
        Some((_, given)) => *given = entropy,
        None => room.entropy.push((device.clone(), entropy)),
    }
    // Those who have left give way, so that the list is no longer than the table.
    room.entropy = std::mem::take(&mut room.entropy).into_iter().filter(|(giver, _)| room.knows(Some(giver))).collect();
    Ok(())
}
