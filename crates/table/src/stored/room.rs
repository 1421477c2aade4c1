//! The room, to and from its stored form.

use std::{collections::BTreeMap, sync::Arc};

use dicecup_rules::{Rolls, Tally};
use json_patch::Patch;
use serde_json::{Value, json, value::RawValue};

use super::{
    format, released,
    values::{read_name, read_variant},
};
use crate::{
    Claim, Device, Options, Pace, Payment, Plan, Player, Room,
    fair::Seed,
    room::{Account, AddedEntropy, Amounts, ChipValue, Departed, Holder, Ledger, Participation},
    table::Fault,
};

/// A room's JSON exactly as the log has it: the last whole room, with the patches since.
///
/// A patch names the keys that it removes or replaces, so it fits only the JSON that it was made
/// from. Writing the room afresh would not give that JSON, once a house rule or a field is added.
#[derive(Clone)]
pub(crate) struct RoomJson(Arc<RawValue>);

impl RoomJson {
    /// `room` as this version writes it.
    pub fn of(room: &Room) -> RoomJson {
        RoomJson::from_serializable(&write_room(room))
    }

    /// The whole room that an entry holds as `raw` JSON.
    pub(super) fn from_stored(raw: &RawValue) -> Result<RoomJson, Fault> {
        // A parser's own message may quote the room, and with it the next seed.
        match released::upgraded_room(raw).or(Err(Fault::Room))? {
            Some(upgraded) => Ok(RoomJson::from_serializable(&upgraded)),
            None => Ok(RoomJson(raw.to_owned().into())),
        }
    }

    fn from_serializable(room: &impl serde::Serialize) -> RoomJson {
        let raw = serde_json::value::to_raw_value(room);
        RoomJson(raw.expect("a room has only string and number keys").into())
    }

    /// The room that this JSON describes.
    pub fn read(&self) -> Result<Room, Fault> {
        read_room(serde_json::from_str(self.0.get()).or(Err(Fault::Room))?)
    }

    pub(super) fn to_raw(&self) -> Box<RawValue> {
        RawValue::to_owned(&self.0)
    }

    /// The patch that makes this JSON describe `room`.
    pub(super) fn patch_to(&self, room: &Room) -> Result<Patch, Fault> {
        Ok(json_patch::diff(
            &self.to_value()?,
            &json!(write_room(room)),
        ))
    }

    pub(super) fn patched(&self, patch: &Patch) -> Result<RoomJson, Fault> {
        let mut room = self.to_value()?;
        // This is "unsafe" only in leaving `room` half changed if it fails.
        json_patch::patch_unsafe(&mut room, patch).or(Err(Fault::Patch))?;
        Ok(RoomJson::from_serializable(&room))
    }

    fn to_value(&self) -> Result<Value, Fault> {
        serde_json::from_str(self.0.get()).or(Err(Fault::Room))
    }
}

fn write_room(room: &Room) -> format::Room {
    let write_claim = |claim: &Claim| format::Claim {
        device: write_device(&claim.device),
        due: claim.due,
    };
    let write_departed = |person: &Departed| (person.id, person.name.to_string());
    let write_entropy = |added: &AddedEntropy| (write_device(&added.device), added.digits.clone());
    format::Room {
        host: write_device(&room.host),
        host_key: room.host_key.as_ref().map(write_device),
        claim: room.claim.as_ref().map(write_claim),
        seats: room.seats.iter().map(write_seat).collect(),
        plan: write_plan(&room.plan),
        options: write_options(&room.options),
        round_chip_value: room.round_chip_value.hundredths,
        round_currency: room.round_chip_value.currency.clone(),
        next_id: room.next_id,
        departed: room.departed.iter().map(write_departed).collect(),
        tally: write_tally(&room.tally),
        ledger: write_ledger(&room.ledger),
        next_seed: room.next_seed.reveal(),
        entropy: room.entropy.iter().map(write_entropy).collect(),
    }
}

fn read_room(room: format::Room) -> Result<Room, Fault> {
    let claim = room.claim.map(|claim| Claim {
        device: read_device(claim.device),
        due: claim.due,
    });
    let mut seats = Vec::new();
    for seat in room.seats {
        seats.push(read_seat(seat)?);
    }
    let mut departed = Vec::new();
    for (id, name) in room.departed {
        let name = read_name(&name)?;
        departed.push(Departed { id, name });
    }
    let mut entropy = Vec::new();
    for (device, digits) in room.entropy {
        let device = read_device(device);
        entropy.push(AddedEntropy { device, digits });
    }
    Ok(Room {
        host: read_device(room.host),
        host_key: room.host_key.map(read_device),
        claim,
        seats,
        plan: read_plan(room.plan)?,
        options: read_options(room.options),
        round_chip_value: ChipValue {
            hundredths: room.round_chip_value,
            currency: room.round_currency,
        },
        next_id: room.next_id,
        departed,
        tally: read_tally(&room.tally)?,
        ledger: read_ledger(room.ledger)?,
        next_seed: Seed::from_hex(room.next_seed),
        entropy,
    })
}

fn write_device(device: &Device) -> String {
    device.hash.clone()
}

fn read_device(hash: String) -> Device {
    Device { hash }
}

fn write_seat(player: &Player) -> format::Seat {
    let mut seat = format::Seat {
        id: player.id,
        name: player.name.to_string(),
        device: player.device().map(write_device),
        bot: player.bot.map(|bot| bot.to_string()),
        auto: player.rolls_automatically,
        out: player.is_out(),
        waiting: player.is_waiting(),
        open: player.is_open(),
        last_device: None,
        brings_role: false,
        leaving: player.has_left(),
        was_bot: player.has_left() && player.is_bot(),
        picture: player.picture.clone(),
    };
    if let Holder::Open {
        last_device,
        brings_host_role,
    } = &player.holder
    {
        seat.last_device = last_device.as_ref().map(write_device);
        seat.brings_role = *brings_host_role;
    }
    seat
}

fn read_seat(seat: format::Seat) -> Result<Player, Fault> {
    let participation = if seat.waiting {
        Participation::Waiting
    } else if seat.out {
        Participation::SittingOut
    } else {
        Participation::Playing
    };
    let holder = if seat.open {
        Holder::Open {
            last_device: seat.last_device.map(read_device),
            brings_host_role: seat.brings_role,
        }
    } else if seat.leaving {
        Holder::Left {
            was_bot: seat.was_bot,
        }
    } else if let Some(device) = seat.device {
        Holder::Device(read_device(device))
    } else {
        Holder::Bot
    };
    Ok(Player {
        id: seat.id,
        name: read_name(&seat.name)?,
        bot: seat.bot.as_deref().map(str::parse).transpose()?,
        rolls_automatically: seat.auto,
        participation,
        holder,
        picture: seat.picture,
    })
}

fn write_plan(plan: &Plan) -> format::Plan {
    let settings = plan.settings();
    format::Plan {
        game: plan.name.to_owned(),
        rules: settings
            .map(|(key, value)| (key.to_owned(), value))
            .collect(),
    }
}

fn read_plan(mut plan: format::Plan) -> Result<Plan, Fault> {
    // These two depend on who is seated, so they are checked only when a round starts.
    let first = plan.rules.remove("first");
    let start = plan.rules.remove("start");
    let house_rules = plan.rules.iter();
    let house_rules = house_rules.map(|(key, value)| (key.as_str(), value.as_str()));
    let variant = read_variant(&plan.game, house_rules, None)?;
    Ok(Plan {
        name: variant.name,
        rules: variant.rules,
        first,
        start,
    })
}

fn write_options(options: &Options) -> format::Options {
    format::Options {
        rolls: match options.rolls {
            Rolls::Real => format::Rolls::Real,
            Rolls::Virtual => format::Rolls::Virtual,
        },
        timer: options.timer,
        locked: options.locked,
        odds: options.odds,
        hints: options.hints,
        children: options.children,
        chip_value: options.chip_value,
        currency: options.currency.clone(),
        name: options.name.clone(),
        pace: match options.pace {
            Pace::Auto => format::Pace::Auto,
            Pace::Slow => format::Pace::Slow,
            Pace::Normal => format::Pace::Normal,
            Pace::Quick => format::Pace::Quick,
            Pace::Fastest => format::Pace::Fastest,
        },
        roll_for_all: options.roll_for_all,
        reactions: options.reactions,
        verdicts: options.verdicts,
    }
}

fn read_options(options: format::Options) -> Options {
    Options {
        rolls: match options.rolls {
            format::Rolls::Real => Rolls::Real,
            format::Rolls::Virtual => Rolls::Virtual,
        },
        timer: options.timer,
        locked: options.locked,
        odds: options.odds,
        hints: options.hints,
        children: options.children,
        chip_value: options.chip_value,
        currency: options.currency,
        name: options.name,
        pace: match options.pace {
            format::Pace::Auto => Pace::Auto,
            format::Pace::Slow => Pace::Slow,
            format::Pace::Normal => Pace::Normal,
            format::Pace::Quick => Pace::Quick,
            format::Pace::Fastest => Pace::Fastest,
        },
        roll_for_all: options.roll_for_all,
        reactions: options.reactions,
        verdicts: options.verdicts,
    }
}

// A `Tally` shows its stakes, and is built from its parts, only through its own serde form. That
// form has the same fields as the stored one. If it ever differs, these two functions must adapt.

fn write_tally(tally: &Tally) -> format::Tally {
    serde_json::from_value(json!(tally)).expect("a tally has the fields of a stored tally")
}

fn read_tally(tally: &format::Tally) -> Result<Tally, Fault> {
    serde_json::from_value(json!(tally)).or(Err(Fault::Room))
}

fn write_ledger(ledger: &Ledger) -> format::Ledger {
    let mut money = BTreeMap::new();
    for (currency, account) in &ledger.money {
        money.insert(currency.clone(), write_account(account));
    }
    let write_payment = |payment: &Payment| format::Payment {
        from: payment.from.to_string(),
        to: payment.to.to_string(),
        amount: payment.amount,
        currency: payment.currency.clone(),
    };
    format::Ledger {
        money,
        chips: write_account(&ledger.chips),
        inherited: ledger.inherited,
        paid: ledger.paid.iter().map(write_payment).collect(),
    }
}

fn read_ledger(ledger: format::Ledger) -> Result<Ledger, Fault> {
    let mut money = BTreeMap::new();
    for (currency, account) in ledger.money {
        money.insert(currency, read_account(&account)?);
    }
    let mut paid = Vec::new();
    for payment in ledger.paid {
        paid.push(Payment {
            from: read_name(&payment.from)?,
            to: read_name(&payment.to)?,
            amount: payment.amount,
            currency: payment.currency,
        });
    }
    Ok(Ledger {
        money,
        chips: read_account(&ledger.chips)?,
        inherited: ledger.inherited,
        paid,
    })
}

fn write_account(account: &Account) -> format::Account {
    format::Account {
        owed: write_amounts(&account.owed),
        staked: write_amounts(&account.staked),
    }
}

fn read_account(account: &format::Account) -> Result<Account, Fault> {
    Ok(Account {
        owed: read_amounts(&account.owed)?,
        staked: read_amounts(&account.staked)?,
    })
}

fn write_amounts(amounts: &Amounts) -> Vec<(String, i64)> {
    let items = amounts.0.iter();
    items
        .map(|(name, amount)| (name.to_string(), *amount))
        .collect()
}

fn read_amounts(stored: &[(String, i64)]) -> Result<Amounts, Fault> {
    let mut amounts = Vec::new();
    for (name, amount) in stored {
        amounts.push((read_name(name)?, *amount));
    }
    Ok(Amounts(amounts))
}
