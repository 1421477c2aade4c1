//! The room, to and from its stored form.

use std::sync::Arc;

use dicecup_rules::Rolls;
use json_patch::Patch;
use serde::de::DeserializeOwned;
use serde_json::{Value, json, value::RawValue};

use super::{
    format, released,
    values::{read_name, read_variant},
};
use crate::{
    Claim, Device, Options, Pace, Plan, PlayFor, Player, Room,
    fair::Seed,
    records::ChipValue,
    room::{AddedEntropy, Departed, Holder, Participation},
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
        read_room(self.read_as()?)
    }

    /// Those of its fields that `T` has.
    pub(super) fn read_as<T: DeserializeOwned>(&self) -> Result<T, Fault> {
        serde_json::from_str(self.0.get()).or(Err(Fault::Room))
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
        self.read_as()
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
        owner: Some(write_device(&room.owner)),
        table_id: room.table_id,
        book_ids: room.book_ids.clone(),
        options_changed_at: room.options_changed_at,
        lineup_changed_at: room.lineup_changed_at,
        host_key: room.host_key.as_ref().map(write_device),
        deleted_at: room.deleted_at,
        claim: room.claim.as_ref().map(write_claim),
        seats: room.seats.iter().map(write_seat).collect(),
        plan: write_plan(&room.plan),
        options: write_options(&room.options),
        round_chip_value: room.round_chip_value.hundredths,
        round_currency: room.round_chip_value.currency.clone(),
        next_id: room.next_id,
        departed: room.departed.iter().map(write_departed).collect(),
        next_seed: room.next_seed.reveal(),
        entropy: room.entropy.iter().map(write_entropy).collect(),
        pass_secret: room.pass_secret.as_ref().map(Seed::reveal),
        contest_link: room.contest_link.as_ref().map(super::contest::write_link),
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
        owner: read_device(room.owner.unwrap_or_else(|| room.host.clone())),
        host: read_device(room.host),
        table_id: room.table_id,
        book_ids: room.book_ids,
        options_changed_at: room.options_changed_at,
        lineup_changed_at: room.lineup_changed_at,
        host_key: room.host_key.map(read_device),
        deleted_at: room.deleted_at,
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
        next_seed: Seed::from_hex(room.next_seed),
        entropy,
        pass_secret: room.pass_secret.map(Seed::from_hex),
        contest_link: room
            .contest_link
            .map(|link| super::contest::read_link(link).ok_or(Fault::Facts))
            .transpose()?,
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
        person: player.person,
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
        person: seat.person,
        bot: seat.bot.as_deref().map(str::parse).transpose()?,
        rolls_automatically: seat.auto,
        participation,
        holder,
        picture: seat.picture,
    })
}

pub(super) fn write_plan(plan: &Plan) -> format::Plan {
    let settings = plan.settings();
    format::Plan {
        game: plan.name.to_owned(),
        rules: settings
            .map(|(key, value)| (key.to_owned(), value))
            .collect(),
    }
}

pub(super) fn read_plan(mut plan: format::Plan) -> Result<Plan, Fault> {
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

pub(super) fn write_options(options: &Options) -> format::Options {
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
        alone: options.alone,
        treats: match options.play_for {
            PlayFor::Sweets => Some(format::Treats::Sweets),
            PlayFor::Presents => Some(format::Treats::Presents),
            PlayFor::Chips | PlayFor::Money => None,
        },
        paid_first: options.paid_first,
    }
}

pub(super) fn read_options(options: format::Options) -> Options {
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
        alone: options.alone,
        play_for: match options.treats {
            _ if options.chip_value > 0 => PlayFor::Money,
            Some(format::Treats::Sweets) => PlayFor::Sweets,
            Some(format::Treats::Presents) => PlayFor::Presents,
            None => PlayFor::Chips,
        },
        paid_first: options.paid_first,
    }
}
