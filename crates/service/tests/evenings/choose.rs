//! What the people at a table might try next. Most of it makes sense, and some of it does not.

use std::rc::Rc;

use serde_json::{Value, json};

use crate::{
    command::{Command, Figures, Order, PastGame, ResultChange, Saved, SeatChange},
    model::Table,
    random::Random,
    shown::{self, Round},
};

/// There are few names and dates, so that they often meet.
const NAMES: [&str; 7] = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus"];
const DATES: [&str; 2] = ["2026-03-01", "2026-02-01"];

/// A way to choose a command, under the name by which it is counted.
pub struct Kind {
    pub name: &'static str,
    pub weight: usize,
    choose: fn(&mut Chooser) -> Option<Command>,
}

const fn kind(
    name: &'static str,
    weight: usize,
    choose: fn(&mut Chooser) -> Option<Command>,
) -> Kind {
    Kind {
        name,
        weight,
        choose,
    }
}

pub const RESTORE: Kind = kind("restore", 1, |_| Some(Command::Restore));

pub const KINDS: &[Kind] = &[
    kind("open", 1, |it| Some(Command::Open(opening(it.random)))),
    kind("import", 2, |it| {
        Some(Command::Import(it.upload(it.files)?))
    }),
    kind("open a copy", 4, |it| {
        Some(Command::OpenCopy(it.upload(it.copies)?))
    }),
    kind("sit down", 10, |it| Some(it.sit_down())),
    kind("add a bot", 2, |it| Some(it.add_bot())),
    kind("rename", 4, |it| {
        it.change_seat(|it| SeatChange::Name(it.name()))
    }),
    kind("stand in", 3, |it| {
        it.change_seat(|it| SeatChange::Bot(it.random.pick(&[None, Some("casual")])))
    }),
    kind("roll for me", 1, |it| {
        it.change_seat(|it| SeatChange::Auto(it.flip()))
    }),
    kind("sit out", 3, |it| {
        it.change_seat(|it| SeatChange::Out(it.flip()))
    }),
    kind("picture", 2, |it| {
        it.change_seat(|it| SeatChange::Picture(it.random.pick(&["cat", "owl", "fox"])))
    }),
    kind("reorder", 1, |it| {
        it.change_seat(|it| SeatChange::Position(it.seat()))
    }),
    kind("open a seat", 2, |it| {
        it.change_seat(|it| SeatChange::Open(!it.random.one_in(4)))
    }),
    kind("hand on", 2, |it| it.change_seat(|_| SeatChange::Host)),
    kind("deal in", 20, |it| it.deal_in()),
    kind("remove", 3, |it| Some(Command::RemoveSeat(it.seat()))),
    kind("change the game", 2, |it| {
        Some(Command::Configure(game(it.random)))
    }),
    kind("change an option", 6, |it| {
        Some(Command::Configure(it.option()))
    }),
    kind("start", 40, |it| it.start()),
    kind("move", 60, |it| it.turn()),
    kind("undo", 6, |it| it.with_round(|_, _| "undo".to_owned())),
    kind("abandon", 1, |it| {
        it.with_round(|_, _| "abandon".to_owned())
    }),
    kind("no referee", 2, |it| {
        it.with_round(|_, _| "no-referee".to_owned())
    }),
    kind("adjust", 1, |it| {
        it.with_round(|_, round| format!("adjust {} +50", round.players[0]))
    }),
    kind("end by hand", 4, |it| {
        it.with_round(|it, round| it.figures(round.players.len()).to_move())
    }),
    kind("correct a move", 5, |it| it.correct()),
    kind("entropy", 1, |it| {
        Some(Command::AddEntropy(it.shown().next_round.commit.clone()))
    }),
    kind("bid", 4, |_| Some(Command::Bid)),
    kind("drop a bid", 1, |_| Some(Command::DropBid)),
    kind("settle", 4, |_| Some(Command::Settle)),
    kind("delete", 1, |_| Some(Command::Delete)),
    kind("erase", 1, |it| it.flip().then_some(Command::Erase)),
    RESTORE,
    kind("add a result", 3, |it| Some(it.past_game(false))),
    kind("add a file", 2, |it| Some(it.past_game(true))),
    kind("add its own file", 12, |it| it.own_file()),
    kind("correct a result", 5, |it| it.correct_result()),
    kind("take out", 3, |it| {
        Some(Command::ChangeResult(
            it.result()?.id.clone(),
            ResultChange::TakenOut(it.flip()),
        ))
    }),
    kind("another game", 1, |it| {
        let results = &it.table.shown.book.results;
        let double = results.iter().find(|result| result.double_of.is_some());
        let id = double.or(results.first())?.id.clone();
        Some(Command::ChangeResult(id, ResultChange::AnotherGame))
    }),
    kind("take out a past game", 1, |it| {
        Some(Command::TakeOutPast(it.result()?.id.clone()))
    }),
    kind("join people", 4, |it| {
        Some(Command::JoinPeople(it.name().into(), it.name().into()))
    }),
    kind("part people", 15, |it| {
        let merge = it.random.pick_if_any(&it.table.shown.book.merges)?;
        Some(Command::PartPeople(merge.id.clone()))
    }),
    kind("take a copy in", 8, |it| {
        let query = it
            .random
            .pick(&["", "", "?round=table", "?round=copy", "?join=true"]);
        Some(Command::TakeIn(it.upload(it.copies)?, query))
    }),
    kind("take the ownership", 1, |it| {
        Some(Command::TakeOwnership(it.flip()))
    }),
    kind("make a host key", 1, |_| Some(Command::MakeKey)),
    kind("drop the host key", 1, |_| Some(Command::DropKey)),
    kind("use a host key", 10, |it| {
        Some(Command::UseKey(
            it.random.pick_if_any(&it.table.roles.keys_made)?.clone(),
        ))
    }),
];

/// A game that is over in a few moves.
fn game(random: &mut Random) -> Value {
    let mut game = match random.below(9) {
        0 | 1 => json!({ "game": "lcr", "rules": { "chips": 1, "faces": "..LCCR" } }),
        2 => json!({ "game": "lcr", "rules": { "chips": 1, "faces": ".CCCCR", "finish": "dots" } }),
        3 | 4 => json!({ "game": "neighbor", "rules": { "chips": 1 + random.below(2) } }),
        5 => json!({ "game": "421", "rules": { "tokens": 3 } }),
        6 => json!({ "game": "blitz", "rules": { "target": 200, "opening": 0 } }),
        7 => {
            let rules = json!({ "target": 500, "opening": 100, "first": 1 });
            return json!({ "game": "farkle", "rolls": "real", "rules": rules });
        }
        _ => return json!({ "game": "farkle", "rolls": "real", "rules": { "referee": false } }),
    };
    game["rolls"] = random.pick(&["real", "virtual"]).into();
    game
}

pub fn opening(random: &mut Random) -> Value {
    let mut settings = game(random);
    if !random.one_in(4) {
        settings["rules"]["players"] = random.pick(&["Ann, Bob", "Bob, Cy, Di"]).into();
    }
    settings["chip_value"] = random.pick(&[0, 10, 25]).into();
    if random.one_in(12) {
        settings["game"] = "chess".into();
    }
    settings
}

/// What the player in turn might enter.
pub fn legal_move(random: &mut Random, round: &Round) -> String {
    let Some(next) = &round.next else {
        return "roll".to_owned();
    };
    let Some(dice) = next.roll else {
        return random.pick(&next.choices);
    };
    if !round.has_real_dice() {
        return "roll".to_owned();
    }
    let takes_only_totals = round.rules.referee == Some(false);
    if takes_only_totals || (round.preset.is_some() && !random.one_in(5)) {
        return format!("score {}", random.pick(&[0, 100, 300, 550]));
    }
    let faces: Vec<String> = (0..dice)
        .map(|_| (1 + random.below(6)).to_string())
        .collect();
    faces.join(" ")
}

pub struct Chooser<'a> {
    pub random: &'a mut Random,
    pub table: &'a Table,
    pub copies: &'a [Rc<Saved>],
    pub files: &'a [Rc<Saved>],
}

impl<'a> Chooser<'a> {
    /// An order of this `kind`, unless there is nothing to make one from.
    pub fn order(&mut self, kind: &Kind) -> Option<Order> {
        let command = (kind.choose)(self)?;
        if command.opens_table() {
            return Some(Order {
                code: String::new(),
                token: None,
                command,
                seen: None,
            });
        }
        Some(Order {
            code: self.table.code.clone(),
            token: self.sender(&command),
            seen: self.seen(&command),
            command,
        })
    }

    /// Mostly somebody who has the right, and else somebody who has not, or has no longer.
    fn sender(&mut self, command: &Command) -> Option<String> {
        let mut senders = vec![None];
        senders.extend(self.table.roles.tokens.iter().map(Some));
        let is_for_newcomers = matches!(command, Command::SitDown(_) | Command::UseKey(_));
        if is_for_newcomers && self.flip() {
            return None;
        }
        let is_play = matches!(command, Command::Move(_) | Command::Start(_));
        let has_right = !self.random.one_in(if is_play { 10 } else { 4 });
        senders.retain(|token| self.table.may(token.map(String::as_str), command) == has_right);
        self.random.pick_if_any(&senders)?.cloned()
    }

    fn seen(&mut self, command: &Command) -> Option<u64> {
        let version = self.shown().version;
        if self.random.one_in(10) {
            let earlier = version.saturating_sub(1 + self.random.below(3) as u64);
            return Some(earlier.max(self.table.first_version()));
        }
        (command.names_version_in_body() || self.flip()).then_some(version)
    }

    fn shown(&self) -> &'a shown::Table {
        &self.table.shown.table
    }

    fn flip(&mut self) -> bool {
        self.random.one_in(2)
    }

    fn name(&mut self) -> &'static str {
        self.random.pick(&NAMES)
    }

    fn seat(&mut self) -> usize {
        1 + self.random.below(self.shown().seats.len().max(1))
    }

    fn result(&mut self) -> Option<&'a shown::BookResult> {
        self.random.pick_if_any(&self.table.shown.book.results)
    }

    /// One of the latest downloads, which now and then has been cut short.
    fn upload(&mut self, saved: &[Rc<Saved>]) -> Option<Rc<Saved>> {
        let latest = &saved[saved.len().saturating_sub(3)..];
        let whole = self.random.pick_if_any(latest)?;
        if !self.random.one_in(10) {
            return Some(whole.clone());
        }
        Some(Rc::new(Saved {
            bytes: whole.bytes.slice(..5),
            table: whole.table.clone(),
        }))
    }

    fn own_file(&mut self) -> Option<Command> {
        let file = self.files.last()?;
        let is_own = file.table.code == self.table.code;
        let is_current = file.table.shown.table.version == self.shown().version;
        (is_own && is_current).then(|| Command::AddOwnFile(file.clone()))
    }

    fn sit_down(&mut self) -> Command {
        let mut seat = json!({ "name": self.name() });
        match self.random.below(8) {
            0 => seat["out"] = true.into(),
            1 => seat["returning"] = false.into(),
            2 => seat["deal_in"] = true.into(),
            _ => {}
        }
        Command::SitDown(seat)
    }

    fn add_bot(&mut self) -> Command {
        let name = self.random.pick(&["Pip", "Zed", "Gus"]);
        let bot = self.random.pick(&["best", "casual"]);
        Command::SitDown(json!({ "name": name, "bot": bot }))
    }

    fn change_seat(&mut self, change: fn(&mut Self) -> SeatChange) -> Option<Command> {
        Some(Command::ChangeSeat(self.seat(), change(self)))
    }

    fn deal_in(&mut self) -> Option<Command> {
        let round = self.shown().round_in_play()?;
        let is_on_paper = round.game == "blitz" && round.has_real_dice();
        let latecomer = self
            .shown()
            .seats
            .iter()
            .position(|seat| seat.round_seat.is_none());
        let is_tried = is_on_paper || self.random.one_in(10);
        is_tried.then_some(Command::ChangeSeat(latecomer? + 1, SeatChange::DealIn))
    }

    fn option(&mut self) -> Value {
        match self.random.below(10) {
            0 => json!({ "name": self.random.pick(&["", "Sundays"]) }),
            1 => json!({ "timer": self.random.pick(&[0, 10]) }),
            2 => json!({ "locked": self.random.one_in(3) }),
            3 => json!({ "roll_for_all": self.flip() }),
            4 => json!({ "pace": self.random.pick(&["auto", "slow", "fastest"]) }),
            5 => json!({ "rolls": self.random.pick(&["real", "virtual"]) }),
            6 => json!({ "currency": self.random.pick(&["$", "kr"]) }),
            7 => json!({ "chip_value": self.random.pick(&[5, 50]), "revalue": true }),
            _ => json!({ "chip_value": self.random.pick(&[0, 10, 100]) }),
        }
    }

    fn start(&mut self) -> Option<Command> {
        let is_sensible = self.shown().round_in_play().is_none() && self.shown().seats.len() > 1;
        // A finished round often stays for a while, so that it is also undone and corrected.
        let is_tried = self.random.one_in(if is_sensible { 2 } else { 40 });
        is_tried.then(|| Command::Start(self.random.pick(&[None, None, Some(DATES[0])])))
    }

    fn turn(&mut self) -> Option<Command> {
        let round = self.shown().round.as_ref()?;
        if round.next.is_none() && !self.random.one_in(40) {
            return None;
        }
        if self.random.one_in(40) {
            return Some(Command::Move(
                self.random.pick(&["4", "6 6 6", "roll"]).to_owned(),
            ));
        }
        Some(Command::Move(legal_move(self.random, round)))
    }

    fn with_round(&mut self, text: fn(&mut Self, &Round) -> String) -> Option<Command> {
        let round = self.shown().round.as_ref()?;
        Some(Command::Move(text(self, round)))
    }

    fn correct(&mut self) -> Option<Command> {
        let round = self.shown().round.as_ref()?;
        let number = 1 + self.random.below(round.moves.max(1));
        let texts = match round.game.as_str() {
            "blitz" => ["score 150", "score 600", "blitz", "none"],
            "lcr" => ["1", "4", "6", "none"],
            _ => ["1 2 3", "4 4 4", "6 5 1", "none"],
        };
        Some(Command::Correct(
            number,
            self.random.pick(&texts).to_owned(),
            self.random.one_in(4),
        ))
    }

    fn figures(&mut self, count: usize) -> Figures {
        if self.flip() {
            Figures::Scores(
                (0..count)
                    .map(|_| self.random.pick(&[100, 250, 400]))
                    .collect(),
            )
        } else {
            Figures::Places((0..count).map(|_| 1 + self.random.below(count)).collect())
        }
    }

    fn past_game(&mut self, is_file: bool) -> Command {
        let count = 2 + self.random.below(2);
        // Three names are the likeliest, so that the same game comes twice.
        let pool = if self.flip() { &NAMES[..3] } else { &NAMES[..] };
        let first = self.random.below(pool.len());
        let names = pool.iter().cycle().skip(first).take(count);
        Command::AddPast(PastGame {
            game: self.random.pick(&["farkle", "farkle", "farkle", "421"]),
            date: self.random.pick(&DATES),
            names: names.map(|name| name.to_string()).collect(),
            figures: self.figures(count),
            is_file,
            again: self.random.one_in(5),
        })
    }

    fn correct_result(&mut self) -> Option<Command> {
        let result = self.result()?;
        let mut names: Vec<String> = result
            .players
            .iter()
            .map(|line| line.name.clone())
            .collect();
        let change = match self.random.below(5) {
            0 => ResultChange::Date(self.random.pick(&[None, Some(DATES[0]), Some(DATES[1])])),
            1 | 2 => {
                let seat = self.random.below(names.len());
                names[seat] = self.name().to_owned();
                ResultChange::Players(names, Figures::Unchanged)
            }
            _ => {
                let figures = self.figures(names.len());
                ResultChange::Players(names, figures)
            }
        };
        Some(Command::ChangeResult(result.id.clone(), change))
    }
}
