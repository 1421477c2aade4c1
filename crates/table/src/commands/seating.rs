//! Sitting down, changing a seat, and leaving.

use dicecup_rules::{Bot, Game, Name};

use crate::{
    Device, NewSeat, PICTURES, Player, Refusal, Room, SeatChange, Table,
    commands::refusal::require, stored::Action,
};

/// The most people who can have a line in one table's tally.
pub(crate) const MAX_NAMES: usize = 250;

pub(crate) fn most_seats() -> usize {
    Game::ALL
        .iter()
        .map(|game| *game.players().end())
        .max()
        .unwrap_or(0)
}

fn read_bot(room: &Room, text: Option<&str>) -> Result<Option<Bot>, Refusal> {
    Ok(text
        .map(|text| text.parse::<Bot>()?.check(room.plan.rules.game()))
        .transpose()?)
}

/// The index of the seat with this number, which `device` holds unless it is the host's.
fn own_seat(room: &Room, device: &Device, seat: usize) -> Result<usize, Refusal> {
    let index = seat
        .checked_sub(1)
        .filter(|&index| index < room.seats.len())
        .ok_or(Refusal::NoSuchSeat)?;
    let sitter = &room.seats[index];
    require(
        room.host == *device || sitter.is_held_by(Some(device)),
        Refusal::NotYours(sitter.name.clone()),
    )?;
    Ok(index)
}

impl Room {
    pub(crate) fn rename(&mut self, from: &Name, to: &Name) -> Action {
        self.seats
            .iter_mut()
            .filter(|sitter| sitter.name == *from)
            .for_each(|sitter| sitter.name = to.clone());
        self.tally.merge(from, to);
        self.ledger.rename(from, to);
        if let Some(first) = self
            .plan
            .first
            .as_mut()
            .filter(|first| first.parse().as_ref() == Ok(from))
        {
            *first = to.to_string();
        }
        Action::Rename {
            from: from.clone(),
            to: to.clone(),
        }
    }
}

impl Table {
    /// Whether somebody has played here under this name.
    fn has_history(&self, name: &Name) -> bool {
        self.play
            .as_ref()
            .is_some_and(|play| play.round.players().contains(name))
            || self
                .room
                .tally
                .standings()
                .iter()
                .any(|line| line.name == *name)
    }

    pub(crate) fn join(
        &self,
        room: &mut Room,
        device: &Device,
        new: &NewSeat,
    ) -> Result<Option<Action>, Refusal> {
        require(
            new.bot.is_none() && !new.deal_in || room.host == *device,
            Refusal::HostOnly,
        )?;
        self.sit_down(room, device, new)?;
        new.deal_in
            .then(|| self.deal_in(room, &new.name.parse()?))
            .transpose()
    }

    /// Seats a latecomer last in playing order, in the round and in the room.
    fn deal_in(&self, room: &mut Room, name: &Name) -> Result<Action, Refusal> {
        let play = self.in_play().ok_or(Refusal::NoRound)?;
        let index = room
            .seats
            .iter()
            .position(|sitter| sitter.name == *name)
            .ok_or(Refusal::NoSuchSeat)?;
        let sitter = Player {
            out: false,
            waiting: false,
            ..room.seats.remove(index)
        };
        let (name, before) = (
            sitter.name.clone(),
            play.round.players().get(play.latecomers_seat()),
        );
        let place = room
            .seats
            .iter()
            .position(|other| Some(&other.name) == before)
            .unwrap_or(room.seats.len());
        room.seats.insert(place, sitter);
        Ok(Action::DealIn { name })
    }

    fn sit_down(&self, room: &mut Room, device: &Device, new: &NewSeat) -> Result<(), Refusal> {
        let host = room.host == *device;
        let (name, bot): (Name, _) = (new.name.parse()?, read_bot(room, new.bot.as_deref())?);
        let (seated, full) = (
            room.seats.iter().position(|sitter| sitter.name == name),
            room.is_full(),
        );
        let open = match seated.map(|index| &room.seats[index]) {
            Some(sitter) if bot.is_some() || !sitter.open && !sitter.leaving => {
                return Err(Refusal::NameTaken(sitter.name.clone()));
            }
            sitter => sitter.is_some_and(|sitter| sitter.open),
        };
        require(open || host || !room.options.locked, Refusal::Locked)?;
        require(
            open || new.returning != Some(false) || !self.has_history(&name),
            Refusal::NameHasHistory(name.clone()),
        )?;
        if let Some(sitter) = seated.map(|index| &mut room.seats[index]) {
            if sitter.brings_role {
                room.host = device.clone();
            }
            // Whoever left may find their place in the next round taken.
            let waiting = sitter.waiting || sitter.leaving && full;
            *sitter = Player {
                out: sitter.out || waiting,
                waiting,
                picture: sitter.picture.take(),
                ..Player::new(sitter.id, sitter.name.clone(), device, None)
            };
            return Ok(());
        }
        require(
            room.tally.standings().len() < MAX_NAMES || self.has_history(&name),
            Refusal::TooManyNames(MAX_NAMES),
        )?;
        require(room.seats.len() < most_seats(), Refusal::Full(most_seats()))?;
        require(
            new.out || !full,
            Refusal::Full(*room.plan.rules.game().players().end()),
        )?;
        let sitter = room.seat(name, device, bot);
        (sitter.out, sitter.waiting) = (new.out, new.out && full);
        Ok(())
    }

    pub(crate) fn change_seat(
        &self,
        room: &mut Room,
        device: &Device,
        seat: usize,
        change: &SeatChange,
    ) -> Result<Option<Action>, Refusal> {
        let index = own_seat(room, device, seat)?;
        let needs_host = change.position.is_some()
            || change.open.is_some()
            || change.host.is_some()
            || change.deal_in;
        require(!needs_host || room.host == *device, Refusal::HostOnly)?;
        let action = change
            .name
            .as_ref()
            .map(|name| self.rename(room, index, name.parse()?))
            .transpose()?;
        let bot = change
            .bot
            .as_ref()
            .map(|bot| read_bot(room, bot.as_deref()))
            .transpose()?;
        require(
            change
                .picture
                .as_deref()
                .is_none_or(|picture| PICTURES.contains(&picture)),
            Refusal::NoSuchPicture,
        )?;
        let sitter = &mut room.seats[index];
        sitter.picture = change.picture.clone().or(sitter.picture.take());
        (sitter.auto, sitter.bot) = (
            change.auto.unwrap_or(sitter.auto),
            bot.unwrap_or(sitter.bot),
        );
        if let Some(out) = change.out {
            // Whoever wants in waits first, and is dealt in at once if there is room.
            (sitter.out, sitter.waiting) = (out || sitter.out, !out && sitter.out);
        }
        match change.open.filter(|&open| open != sitter.open) {
            Some(true) => {
                (sitter.open, sitter.leaving, sitter.last_device) =
                    (true, false, sitter.device.take())
            }
            Some(false) => {
                (sitter.open, sitter.brings_role, sitter.device) =
                    (false, false, sitter.last_device.take())
            }
            None => {}
        }
        if !sitter.open && sitter.bot.is_none() && sitter.device.is_none() {
            (sitter.device, sitter.leaving) = (Some(device.clone()), false);
        }
        match change.host {
            Some(brings_role) if sitter.open => sitter.brings_role = brings_role,
            Some(true) => room.host = sitter.device.clone().ok_or(Refusal::NoDevice)?,
            _ => {}
        }
        if let Some(position) = change.position {
            require(self.in_play().is_none(), Refusal::InPlay)?;
            let last = room.seats.len();
            require(
                (1..=last).contains(&position),
                Refusal::OutOfRange("position", 1, last as u32),
            )?;
            let sitter = room.seats.remove(index);
            room.seats.insert(position - 1, sitter);
        }
        match action {
            None if change.deal_in => self
                .deal_in(room, &room.seats[index].name.clone())
                .map(Some),
            _ => Ok(action),
        }
    }

    fn rename(&self, room: &mut Room, index: usize, to: Name) -> Result<Action, Refusal> {
        let from = room.seats[index].name.clone();
        require(
            from == to || !self.has_history(&to) && room.named(&to).is_none(),
            Refusal::NameTaken(to.clone()),
        )?;
        Ok(room.rename(&from, &to))
    }

    pub(crate) fn remove_seat(
        &self,
        room: &mut Room,
        device: &Device,
        seat: usize,
    ) -> Result<(), Refusal> {
        let index = own_seat(room, device, seat)?;
        let sitter = &mut room.seats[index];
        room.plan
            .first
            .take_if(|first| first.parse().as_ref() == Ok(&sitter.name));
        if self
            .in_play()
            .is_some_and(|play| play.round.players().contains(&sitter.name))
        {
            let stand_in = Player::new(
                sitter.id,
                sitter.name.clone(),
                device,
                sitter.bot.or(Some(Bot::Casual)),
            );
            *sitter = Player {
                leaving: true,
                ..stand_in
            };
        } else {
            let Player { id, name, .. } = room.seats.remove(index);
            room.departed
                .extend(self.has_history(&name).then_some((id, name)));
        }
        Ok(())
    }
}
