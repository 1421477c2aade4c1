//! Sitting down, changing a seat, and leaving.
//!
//! A seat has two states, which change apart from each other: who holds it ([`Holder`]), and how it
//! takes part in the next round ([`Participation`]). This is one seat over an evening:
//!
//! | What happens | Holder | Participation |
//! |---|---|---|
//! | Ann joins while the game is full, and so with `out` | her phone | waiting |
//! | Bob leaves, which makes room | her phone | playing |
//! | She hands her turns to a bot for a while | her phone, with the bot standing in | playing |
//! | Her phone dies, and the host opens her seat | open | playing |
//! | A tablet joins under the name Ann | the tablet | playing |
//! | She asks to sit the next round out | the tablet | sitting out |
//! | She is removed while a round that she is in goes on | left | |
//! | The next round starts, and the seat goes | | |
//!
//! With real dice no bot stands in for her. If the score is kept on paper, her turns are skipped
//! while she sits out or has left; in the other games the host throws for her.
//!
//! Her results stay in the book. If she joins again, she has them back, and her id too.

use dicecup_rules::{Bot, Name};

use super::{Change, Draft, NewSeat, Refusal, SeatChange, SeatOrder};
use crate::{
    PICTURES,
    room::{Departed, Holder, Participation, max_seats},
    table::Action,
};

impl Draft<'_> {
    /// Seats the sender or a bot, in a new seat or in one that waits for that name.
    pub fn join(mut self, request: &NewSeat) -> Result<Option<Change>, Refusal> {
        if request.bot.is_some() || request.deal_in {
            self.check_from_host()?;
        }
        let name: Name = request.name.parse()?;
        self.table.check_new_name(&name)?;
        let bot = self.read_bot(request.bot.as_deref())?;

        let index = match self.room.index_of(&name) {
            Some(index) => {
                self.take_over_seat(index, &name, request)?;
                index
            }
            None => {
                self.take_new_seat(name, bot, request)?;
                self.room.seats.len() - 1
            }
        };
        if request.deal_in {
            self.deal_in(index)?;
        }
        self.finish()
    }

    /// Gives the sender the seat at `index`, which has this `name`, if it is open or has been left.
    fn take_over_seat(
        &mut self,
        index: usize,
        name: &Name,
        request: &NewSeat,
    ) -> Result<(), Refusal> {
        let player = &self.room.seats[index];
        let is_free = player.is_open() || player.has_left();
        if !is_free || request.bot.is_some() {
            let name = player.name.clone();
            if self.is_from_host() {
                return Err(Refusal::NameAddedTwice(name));
            }
            return Err(Refusal::NameTaken(name));
        }

        if let Holder::Open {
            brings_host_role, ..
        } = player.holder
        {
            // The host has opened the seat for this person, so not even a lock keeps them out.
            if brings_host_role {
                self.room.hand_on(self.sender);
            }
        } else {
            self.check_may_come_in(name, request)?;
            // Whoever left may find their place in the next round taken.
            if self.room.is_full() {
                self.room.seats[index].participation = Participation::Waiting;
            }
        }
        self.room.seats[index].hand_to(self.sender);
        Ok(())
    }

    /// Adds a seat for `name`, which the sender holds unless it is a `bot`'s.
    fn take_new_seat(
        &mut self,
        name: Name,
        bot: Option<Bot>,
        request: &NewSeat,
    ) -> Result<(), Refusal> {
        self.check_may_come_in(&name, request)?;
        if self.room.seats.len() >= max_seats() {
            return Err(Refusal::Full(max_seats()));
        }
        let participation = match (request.out, self.room.is_full()) {
            (false, false) => Participation::Playing,
            (false, true) => return Err(Refusal::Full(self.room.plan.max_players())),
            (true, false) => Participation::SittingOut,
            // They had no choice but to sit out, so they play as soon as there is room.
            (true, true) => Participation::Waiting,
        };
        // The owner knows who is who. Anybody else only says so, and the owner can undo that.
        let mut person = None;
        if let Some(known) = self.book.person_named(&name)
            && !self.is_from_owner()
            && bot.is_none()
            && !self.table.round_players().contains(&name)
        {
            person = Some(self.add_to_book(|draft| draft.add_claimant(&name, known)));
        }
        let player = self.room.add_seat(name, self.sender, bot);
        player.participation = participation;
        player.person = person;
        Ok(())
    }

    /// Refuses a guest at a locked table, and a newcomer who would get the results of somebody else
    /// who had this `name`.
    fn check_may_come_in(&self, name: &Name, request: &NewSeat) -> Result<(), Refusal> {
        if self.room.options.locked && !self.is_from_host() {
            return Err(Refusal::Locked);
        }
        if request.returning == Some(false) && self.table.has_history(name) {
            return Err(Refusal::NameHasHistory(name.clone()));
        }
        Ok(())
    }

    /// Makes a `change` to the seat of this `number`.
    pub fn change_seat(
        mut self,
        number: usize,
        change: &SeatChange,
    ) -> Result<Option<Change>, Refusal> {
        let index = self.own_seat(number)?;
        if change.is_for_host_only() {
            self.check_from_host()?;
        }

        // An entry has one action, and each of these is one.
        if change.name.is_some() && change.deal_in {
            return Err(Refusal::RenameFirst);
        }

        if let Some(name) = &change.name {
            self.rename_player(index, name.parse()?)?;
        }
        self.change_preferences(index, change)?;
        self.change_holder(index, change);
        self.pass_host_role(index, change)?;
        if let Some(position) = change.position {
            self.move_seat(index, position)?;
        }
        // `index` still holds if a round is in play, since no seat can be moved then.
        if change.deal_in {
            self.deal_in(index)?;
        }
        self.finish()
    }

    fn rename_player(&mut self, index: usize, to: Name) -> Result<(), Refusal> {
        let from = self.room.seats[index].name.clone();
        // Names that differ only in letter case are equal, so anybody can change that of their own.
        if self.table.knows_name(&to) && to != from {
            return Err(Refusal::NameTaken(to));
        }
        self.table.check_new_name(&to)?;
        self.table
            .authorize_rename(Some(self.sender), &self.room.seats[index])?;
        self.rename(&from, &to);
        Ok(())
    }

    /// Changes what the player at `index` can choose: a bot, a picture, "roll for me", and whether
    /// they play the next round.
    fn change_preferences(&mut self, index: usize, change: &SeatChange) -> Result<(), Refusal> {
        if let Some(bot) = &change.bot {
            let bot = self.read_bot(bot.as_deref())?;
            if bot.is_some() && !self.table.takes_bot(&self.room.seats[index]) {
                return Err(Refusal::NoStandIn);
            }
            self.room.seats[index].bot = bot;
        }
        let player = &mut self.room.seats[index];
        if let Some(picture) = &change.picture {
            if !PICTURES.contains(&picture.as_str()) {
                return Err(Refusal::NoSuchPicture);
            }
            player.picture = Some(picture.clone());
        }
        if let Some(auto) = change.auto {
            player.rolls_automatically = auto;
        }
        match change.out {
            Some(true) => player.participation = Participation::SittingOut,
            // They wait first, and `finish` lets them in at once if there is room.
            Some(false) => player.ask_to_play(),
            None => {}
        }
        Ok(())
    }

    /// Opens or closes the seat at `index`. If that leaves it with neither a bot nor a device, the
    /// sender gets it, since somebody must move for it. A seat that was left stays so, unless the
    /// change asks for no bot.
    fn change_holder(&mut self, index: usize, change: &SeatChange) {
        let was_full = self.room.is_full();
        let player = &mut self.room.seats[index];
        let had_left = player.has_left();
        if had_left {
            // Once such a seat is open, a bot that it had would pass for its owner.
            player.bot = player.bot_with(self.table.rolls());
        }
        match change.open {
            Some(true) => player.open(),
            Some(false) => player.close(),
            None => {}
        }
        let is_taken_over = match player.holder {
            Holder::Bot => player.bot.is_none(),
            Holder::Left { .. } => change.bot == Some(None),
            Holder::Device(_) | Holder::Open { .. } => false,
        };
        if is_taken_over {
            player.holder = Holder::Device(self.sender.clone());
        }
        // Whoever had left may find their place in the next round taken.
        if had_left && player.plays_next_round() && was_full {
            player.participation = Participation::Waiting;
        }
    }

    /// Passes the host's role to the seat at `index`, at once or when it is taken.
    fn pass_host_role(&mut self, index: usize, change: &SeatChange) -> Result<(), Refusal> {
        let Some(becomes_host) = change.host else {
            return Ok(());
        };
        match &mut self.room.seats[index].holder {
            Holder::Open {
                brings_host_role, ..
            } => *brings_host_role = becomes_host,
            _ if !becomes_host => {}
            Holder::Device(device) => {
                let device = device.clone();
                self.room.hand_on(&device);
            }
            Holder::Bot | Holder::Left { .. } => return Err(Refusal::NoDevice),
        }
        Ok(())
    }

    /// Moves the seat at `index` so that it has the number `position`.
    fn move_seat(&mut self, index: usize, position: usize) -> Result<(), Refusal> {
        if self.table.in_play().is_some() {
            return Err(Refusal::InPlay);
        }
        let last = self.room.seats.len();
        if !(1..=last).contains(&position) {
            return Err(Refusal::OutOfRange("position", 1, last as u32));
        }
        let player = self.room.seats.remove(index);
        self.room.seats.insert(position - 1, player);
        Ok(())
    }

    /// Moves those whom `order` names to the first seats, in that order.
    pub fn order_seats(mut self, order: &SeatOrder) -> Result<Option<Change>, Refusal> {
        self.check_from_host()?;
        for (placed, text) in order.names.iter().enumerate() {
            let name: Name = text.parse()?;
            let index = self.room.index_of(&name).ok_or(Refusal::NoSuchSeat)?;
            if index < placed {
                return Err(Refusal::NameAddedTwice(name));
            }
            self.move_seat(index, placed + 1)?;
        }
        self.finish()
    }

    /// Deals the player at `index` into the round in play, last in playing order. Their seat in the
    /// room moves to the same place, so that later rounds have the same order.
    fn deal_in(&mut self, index: usize) -> Result<(), Refusal> {
        let table_round = self.table.in_play().ok_or(Refusal::NoRound)?;
        let mut latecomer = self.room.seats.remove(index);
        latecomer.participation = Participation::Playing;
        self.action = Some(Action::Amend(table_round.decide_deal_in(&latecomer.name)?));

        let seat = table_round.latecomers_seat();
        let next_player = table_round.round.players().get(seat.index());
        match next_player.and_then(|name| self.room.index_of(name)) {
            Some(place) => self.room.seats.insert(place, latecomer),
            None => self.room.seats.push(latecomer),
        }
        Ok(())
    }

    /// Removes the seat of this `number`. One that is in the round in play stays until the next.
    pub fn remove_seat(mut self, number: usize) -> Result<Option<Change>, Refusal> {
        let index = self.own_seat(number)?;
        let name = &self.room.seats[index].name;
        if self.room.plan.is_started_by(name) {
            self.room.plan.first = None;
        }

        if let Some(table_round) = self.table.in_play()
            && table_round.round.players().contains(name)
        {
            self.room.seats[index].leave(self.table.rolls());
        } else {
            let player = self.room.seats.remove(index);
            self.room.departed.push(Departed::from(&player));
            self.room.forget_those_without_results(&self.book);
        }
        self.finish()
    }

    /// The index of the seat of this `number`, if the sender holds it or is the host.
    fn own_seat(&self, number: usize) -> Result<usize, Refusal> {
        let index = number.checked_sub(1).ok_or(Refusal::NoSuchSeat)?;
        let player = self.room.seats.get(index).ok_or(Refusal::NoSuchSeat)?;
        if !self.is_from_host() && !player.is_held_by(Some(self.sender)) {
            return Err(Refusal::NotYours(player.name.clone()));
        }
        Ok(index)
    }

    /// Reads the `name` of a bot, if one is given. It must be able to play the next round's game.
    fn read_bot(&self, name: Option<&str>) -> Result<Option<Bot>, Refusal> {
        let Some(name) = name else {
            return Ok(None);
        };
        let rules = &self.room.plan.rules;
        let bot = name.parse::<Bot>()?.check(rules.game())?;
        rules.check_bots_can_play()?;
        Ok(Some(bot))
    }
}

impl SeatChange {
    fn is_for_host_only(&self) -> bool {
        self.position.is_some() || self.open.is_some() || self.host.is_some() || self.deal_in
    }
}
