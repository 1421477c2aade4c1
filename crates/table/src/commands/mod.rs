//! How a table decides a command.

mod book;
pub(crate) mod context;
mod moves;
mod opening;
pub(crate) mod refusal;
pub(crate) mod requests;
pub(crate) mod seating;

use std::sync::Arc;

use dicecup_rules::{Bot, Date, Record, Rolls, Round, Seat};

use serde_json::json;

use crate::records::BookEvent;
use crate::{
    Claim, Command, Context, Device, Entropy, Entry, Plan, Player, Refusal, Room, Settings, Table,
    commands::refusal::require, stored::Action,
};

/// This bounds the loading of a table.
const MAX_CHANGES: u32 = 2000;
/// The devices that can add to one seed. What one has added stays even if it leaves, since it will look for it later.
const MAX_ENTROPIES: usize = 120;
/// The currencies in which debts can be open at once.
const MAX_CURRENCIES: usize = 8;

/// What a table has decided, and does not show until it is stored.
pub struct Change {
    /// The entry to store.
    pub entry: Entry,
    /// The table after it.
    pub table: Table,
}

impl Entry {
    pub(crate) fn new(context: &Context, room: Option<Room>, action: Option<Action>) -> Entry {
        Entry {
            at: context.now,
            room: room.map(Arc::new),
            patch: None,
            action,
        }
    }

    /// The entry that starts `round` with the room's next seed, and draws the one after.
    pub(crate) fn start(
        context: &Context,
        room: &mut Room,
        number: u32,
        mut round: Round,
        earlier: Vec<BookEvent>,
    ) -> Result<Entry, Refusal> {
        let seed = std::mem::replace(&mut room.next_seed, (context.seed_for)(number + 1));
        let (over, imported) = (round.position().ending().is_some(), round.moves().len());
        let notes = round.notes_mut();
        let checkable = context.commits && notes.rolls == Rolls::Virtual && !over;
        notes.commit = checkable.then(|| seed.commit(imported));
        notes.entropy = room
            .entropy
            .drain(..)
            .map(|(_, entropy)| entropy)
            .filter(|_| checkable)
            .collect();
        (notes.seed, notes.unchecked) = (None, imported);
        room.plan = Plan::after(&round)?;
        room.adopt_chip_value();
        Ok(Entry::new(
            context,
            Some(room.clone()),
            Some(Action::Start {
                number,
                file: Record::new(round).to_string(),
                seed,
                earlier: Some(earlier),
            }),
        ))
    }
}

impl Table {
    /// The entries that open a table for `host`.
    pub fn open(
        host: &Device,
        settings: &Settings,
        context: &Context,
    ) -> Result<Vec<Entry>, Refusal> {
        let (plan, players) = Plan::new(
            settings.game.as_deref().ok_or(Refusal::NoGame)?,
            settings.typed_rules(),
        )?;
        let mut room = Room::new(host, plan, (context.seed_for)(1));
        players
            .into_iter()
            .for_each(|name| _ = room.seat(name, host, None));
        settings.set_options(&mut room)?;
        Ok(vec![Entry::new(context, Some(room), None)])
    }

    /// The change that a command from `device` makes; `None` where it changes nothing. Where its sender has `seen` a
    /// version, it is refused if what it is about has changed since.
    pub fn run(
        &self,
        device: &Device,
        command: &Command,
        seen: Option<u64>,
        context: &Context,
    ) -> Result<Option<Change>, Refusal> {
        require(
            matches!(command, Command::Join(_) | Command::UseHostKey(_))
                || self.room.knows(Some(device)),
            Refusal::Stranger,
        )?;
        let host_only = || require(self.room.host == *device, Refusal::HostOnly);
        match command {
            Command::Move(new) => return self.decide_move(device, new, context).map(Some),
            Command::Correct(correction) => {
                return self
                    .decide_correction(device, correction, context)
                    .map(Some);
            }
            _ => require(
                seen.is_none_or(|seen| (self.marks.of(command)..=self.version).contains(&seen)),
                Refusal::TableChanged,
            )?,
        }
        let (mut room, mut action) = (Room::clone(&self.room), None);
        match command {
            Command::Join(new) => action = self.join(&mut room, device, new)?,
            Command::ChangeSeat { seat, change } => {
                action = self.change_seat(&mut room, device, *seat, change)?
            }
            Command::RemoveSeat { seat } => self.remove_seat(&mut room, device, *seat)?,
            Command::Configure(settings) => {
                host_only().and_then(|()| self.configure(&mut room, settings))?
            }
            Command::Start(new) => {
                return host_only()
                    .and_then(|()| self.after(self.start(room, new.date, context)?))
                    .map(Some);
            }
            Command::AddEntropy(given) => add_entropy(&mut room, device, given)?,
            Command::ClaimHost | Command::WithdrawClaim if room.host == *device => {
                room.claim = None
            }
            Command::ClaimHost => bid(&mut room, device, context)?,
            Command::WithdrawClaim => _ = room.claim.take_if(|claim| claim.device == *device),
            Command::Settle => {
                host_only().map(|()| room.ledger.settle(|ledger| self.books(ledger).1))?
            }
            Command::SetHostKey(key) => {
                host_only().map(|()| room.host_key = key.as_deref().map(Device::of))?
            }
            Command::UseHostKey(key) => {
                require(room.host_key == Some(Device::of(key)), Refusal::WrongKey)
                    .map(|()| room.host = device.clone())?
            }
            Command::AddPast(rounds) => host_only().map(|()| action = book::past(rounds))?,
            &Command::Strike(whence) => {
                host_only().map(|()| action = Some(Action::Strike { whence }))?
            }
            Command::Merge { from, to } => {
                action = Some(host_only().and_then(|()| book::merge(&mut room, from, to))?)
            }
            Command::Move(_) | Command::Correct(_) => {}
        }
        require(
            self.changes < MAX_CHANGES,
            Refusal::TooManyChanges(MAX_CHANGES as usize),
        )?;
        room.deal_in();
        if room
            .claim
            .as_ref()
            .is_some_and(|claim| claim.device == room.host || !room.knows(Some(&claim.device)))
        {
            room.claim = None;
        }
        (room != *self.room || action.is_some())
            .then(|| self.amend(&room, action, context))
            .transpose()
    }

    fn amend(
        &self,
        room: &Room,
        action: Option<Action>,
        context: &Context,
    ) -> Result<Change, Refusal> {
        let patch = json_patch::diff(&json!(self.room), &json!(room));
        self.after(Entry {
            patch: Some(patch),
            ..Entry::new(context, None, action)
        })
    }

    pub(crate) fn after(&self, entry: Entry) -> Result<Change, Refusal> {
        let mut table = self.clone();
        table.try_apply(&entry)?;
        Ok(Change { entry, table })
    }

    /// Makes the bidder the host.
    pub fn hand_over(&self, context: &Context) -> Result<Change, Refusal> {
        let host = self
            .room
            .claim
            .as_ref()
            .map_or(&self.room.host, |claim| &claim.device)
            .clone();
        self.amend(
            &Room {
                host,
                claim: None,
                ..Room::clone(&self.room)
            },
            None,
            context,
        )
    }

    fn configure(&self, room: &mut Room, settings: &Settings) -> Result<(), Refusal> {
        if settings.game.is_some() || settings.rules.is_some() {
            require(self.in_play().is_none(), Refusal::InPlay)?;
            let given: Vec<_> = settings.typed_rules().collect();
            let spelling = |key: &str| key.to_lowercase().replace(['-', '_', ' '], "");
            let stays = |key| {
                settings.game.is_none()
                    && !given
                        .iter()
                        .any(|(given, _)| spelling(given) == spelling(key))
            };
            let kept = room
                .plan
                .settings()
                .filter(|(key, _)| stays(key))
                .map(|(key, value)| (key.to_owned(), value));
            let game = settings.game.as_deref().unwrap_or(room.plan.name);
            let (plan, players) = Plan::new(game, kept.chain(given.iter().cloned()))?;
            require(players.is_empty(), Refusal::PlayersHaveSeats)?;
            room.plan = plan;
        }
        settings.set_options(room)?;
        let same_sign = room.options.currency == self.room.options.currency;
        require(
            same_sign || settings.revalue || room.ledger.currencies() < MAX_CURRENCIES,
            Refusal::SettleFirst,
        )?;
        if settings.revalue {
            require(
                self.can_revalue() || self.results().1.is_empty(),
                Refusal::SettleFirst,
            )?;
            room.ledger
                .revalue(room.options.chip_value, &room.options.currency);
        }
        if settings.revalue || self.in_play().is_some() {
            room.adopt_chip_value();
        }
        Ok(())
    }

    /// The round that would start now, or why none can.
    pub fn next_round(&self) -> Result<Round, Refusal> {
        require(self.in_play().is_none(), Refusal::InPlay)?;
        let mut plan = self.room.plan.clone();
        // Somebody who sits out cannot start, and must not keep the others from it.
        plan.first.take_if(|first| {
            first
                .parse()
                .is_ok_and(|name| self.room.named(&name).is_some_and(|sitter| !sitter.is_in()))
        });
        let mut round = plan.round(
            self.room.lineup().map(|sitter| &sitter.name),
            self.play.as_ref().map(|play| &play.round),
        )?;
        let game = round.setup().game();
        let bot = |(index, sitter): (usize, &Player)| {
            Some((
                Seat::from_index(index),
                sitter.bot?.check(game).unwrap_or(Bot::Casual),
            ))
        };
        let notes = round.notes_mut();
        notes.date = None;
        (notes.rolls, notes.bots) = (
            self.room.options.rolls,
            self.room.lineup().enumerate().filter_map(bot).collect(),
        );
        Ok(round)
    }

    /// The game file of `rounds`, which are this table's; or before the first, its header.
    pub fn record(&self, rounds: Vec<Round>) -> String {
        let mut rounds = rounds.into_iter();
        let Ok(first) = rounds.next().map_or_else(|| self.next_round(), Ok) else {
            return self.room.plan.header();
        };
        let mut record = Record::new(first);
        rounds.for_each(|round| record.push(round));
        record.to_string()
    }

    fn start(
        &self,
        mut room: Room,
        date: Option<Date>,
        context: &Context,
    ) -> Result<Entry, Refusal> {
        let mut round = self.next_round()?;
        round.notes_mut().date = date.or((context.day_of)(context.now));
        (room.tally, room.ledger) = self.books(&room.ledger);
        room.departed.extend(
            room.seats
                .extract_if(.., |sitter| sitter.leaving)
                .map(|sitter| (sitter.id, sitter.name)),
        );
        room.departed
            .retain(|(_, name)| room.tally.standings().iter().any(|line| line.name == *name));
        Entry::start(
            context,
            &mut room,
            self.play.as_ref().map_or(1, |play| play.number + 1),
            round,
            self.book_events(),
        )
    }
}

fn add_entropy(
    room: &mut Room,
    device: &Device,
    Entropy { commit, entropy }: &Entropy,
) -> Result<(), Refusal> {
    require(
        (2..=64).contains(&entropy.len()) && entropy.bytes().all(|byte| byte.is_ascii_hexdigit()),
        Refusal::BadEntropy,
    )?;
    require(
        commit.eq_ignore_ascii_case(&room.next_commit()),
        Refusal::OldCommit,
    )?;
    let entropy = entropy.to_ascii_lowercase();
    let count = room.entropy.len();
    match room.entropy.iter_mut().find(|(giver, _)| giver == device) {
        Some((_, given)) => *given = entropy,
        None if count == MAX_ENTROPIES => return Err(Refusal::TooManyChanges(MAX_ENTROPIES)),
        None => room.entropy.push((device.clone(), entropy)),
    }
    Ok(())
}

fn bid(room: &mut Room, device: &Device, context: &Context) -> Result<(), Refusal> {
    let rival = room
        .claim
        .as_ref()
        .filter(|claim| claim.device != *device)
        .and_then(|claim| room.first_seat_of(Some(&claim.device)));
    rival.map_or(Ok(()), |rival| Err(Refusal::BidPending(rival.name.clone())))?;
    room.claim.get_or_insert(Claim {
        device: device.clone(),
        due: context.now + context.takeover,
    });
    Ok(())
}
