//! Sitting down, changing a seat, and leaving.

use dicecup_rules::{Bot, Game, Name};

use super::{Device, NewSeat, Refusal, Room, SeatChange, Sitter, Table, log::Action, refusal::require};

/// The most people who can have a line in one table's tally.
pub(super) const MAX_NAMES: usize = 250;

fn most_seats() -> usize {
    Game::ALL.iter().map(|game| *game.players().end()).max().unwrap_or(0)
}

fn read_bot(room: &Room, text: Option<&str>) -> Result<Option<Bot>, Refusal> {
    Ok(text.map(|text| text.parse::<Bot>()?.check(room.plan.rules.game())).transpose()?)
}

/// The index of the seat with this number, which `device` holds unless it is the host's.
fn own_seat(room: &Room, device: &Device, seat: usize) -> Result<usize, Refusal> {
    let index = seat.checked_sub(1).filter(|&index| index < room.seats.len()).ok_or(Refusal::NoSuchSeat)?;
    let sitter = &room.seats[index];
    require(room.host == *device || sitter.is_held_by(Some(device)), Refusal::NotYours(sitter.name.clone()))?;
    Ok(index)
}

impl Table {
    pub(super) fn join(
        &self,
        room: &mut Room,
        device: &Device,
        &NewSeat { ref name, ref bot, out }: &NewSeat,
    ) -> Result<(), Refusal> {
        let host = room.host == *device;
        require(bot.is_none() || host, Refusal::HostOnly)?;
        let (name, bot): (Name, _) = (name.parse()?, read_bot(room, bot.as_deref())?);
        if let Some(sitter) = room.seats.iter_mut().find(|sitter| sitter.name == name) {
            require(sitter.open && bot.is_none(), Refusal::NameTaken(sitter.name.clone()))?;
            *sitter = Sitter { out: sitter.out, ..Sitter::new(sitter.name.clone(), device, None) };
            return Ok(());
        }
        require(host || !room.options.locked, Refusal::Locked)?;
        let standings = room.tally.standings();
        require(
            standings.len() < MAX_NAMES || standings.iter().any(|line| line.name == name),
            Refusal::TooManyNames(MAX_NAMES),
        )?;
        let most_playing = *room.plan.rules.game().players().end();
        require(room.seats.len() < most_seats(), Refusal::Full(most_seats()))?;
        require(out || !room.is_full(), Refusal::Full(most_playing))?;
        room.seats.push(Sitter { out, ..Sitter::new(name, device, bot) });
        Ok(())
    }

    pub(super) fn change_seat(
        &self,
        room: &mut Room,
        device: &Device,
        seat: usize,
        change: &SeatChange,
    ) -> Result<Option<Action>, Refusal> {
        let index = own_seat(room, device, seat)?;
        let needs_host = change.position.is_some() || change.open.is_some() || change.host.is_some();
        require(!needs_host || room.host == *device, Refusal::HostOnly)?;
        let action = change.name.as_ref().map(|name| self.rename(room, index, name.parse()?)).transpose()?;
        let bot = change.bot.as_ref().map(|bot| read_bot(room, bot.as_deref())).transpose()?;
        let sitter = &mut room.seats[index];
        (sitter.auto, sitter.out) = (change.auto.unwrap_or(sitter.auto), change.out.unwrap_or(sitter.out));
        (sitter.bot, sitter.open) = (bot.unwrap_or(sitter.bot), change.open.unwrap_or(sitter.open));
        if sitter.open {
            (sitter.device, sitter.leaving) = (None, false);
        } else if sitter.bot.is_none() && sitter.device.is_none() {
            (sitter.device, sitter.leaving) = (Some(device.clone()), false);
        }
        if change.host == Some(true) {
            room.host = sitter.device.clone().ok_or(Refusal::NoDevice)?;
        }
        if let Some(position) = change.position {
            require(self.in_play().is_none(), Refusal::InPlay)?;
            let last = room.seats.len();
            require((1..=last).contains(&position), Refusal::OutOfRange("position", 1, last as u32))?;
            let sitter = room.seats.remove(index);
            room.seats.insert(position - 1, sitter);
        }
        Ok(action)
    }

    fn rename(&self, room: &mut Room, index: usize, to: Name) -> Result<Action, Refusal> {
        let from = room.seats[index].name.clone();
        let in_round = self.play.as_ref().is_some_and(|play| play.round.players().contains(&to));
        let known = in_round || room.named(&to).is_some() || room.tally.standings().iter().any(|line| line.name == to);
        require(from == to || !known, Refusal::NameTaken(to.clone()))?;
        room.seats[index].name = to.clone();
        room.tally.rename(&from, &to);
        room.ledger.rename(&from, &to);
        if let Some(first) = room.plan.first.as_mut().filter(|first| first.parse().as_ref() == Ok(&from)) {
            *first = to.to_string();
        }
        Ok(Action::Rename { from, to })
    }

    pub(super) fn remove_seat(&self, room: &mut Room, device: &Device, seat: usize) -> Result<(), Refusal> {
        let index = own_seat(room, device, seat)?;
        let sitter = &mut room.seats[index];
        if self.in_play().is_some_and(|play| play.round.players().contains(&sitter.name)) {
            (sitter.device, sitter.open, sitter.leaving) = (None, false, true);
            sitter.bot.get_or_insert(Bot::Casual);
        } else {
            room.seats.remove(index);
        }
        Ok(())
    }
}
