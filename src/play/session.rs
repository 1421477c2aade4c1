//! The terminal's shell round a host: it asks for a move, saves the game, and tells what happened.

use std::ops::ControlFlow::{self, Break, Continue};

use anyhow::{Context as _, Result, anyhow};
use dicecup_host::Host;
use dicecup_rules::{Dice, Record, Round};
use dicecup_service::Solutions;
use dicecup_table::{
    Change, Command, Context, Device, NewMove, NewRound, Pace, Refusal, Settings, Table,
    TableRound, fair::Seed,
};
use dicecup_words::{Medium, Words, say};

use super::{console::Console, prompt, save::SaveFile};
use crate::{failure::Failure, output::DIM, rules};

/// The milliseconds between a bot's moves.
const BOT_PACE_MILLIS: u64 = 900;

struct Session<'a> {
    host: Host,
    /// The terminal, which holds every person's seat.
    device: Device,
    /// Its time passes only while a bot is waited for.
    context: Context<'a>,
    /// Every round so far, which is what gets saved.
    record: Record,
    save: Option<SaveFile>,
    solutions: Solutions,
    console: Console,
    words: Words,
    /// The board as it was last shown, so that it is not shown twice.
    last_board: String,
}

/// Plays on from `record` until the player leaves. The first `fixed_moves` of its last round cannot
/// be taken back. With a `seed`, the dice are the same in every run.
pub fn play(
    record: Record,
    fixed_moves: usize,
    console: Console,
    save: Option<SaveFile>,
    seed: Option<u64>,
) -> Result<()> {
    let first_seed = match seed {
        Some(number) => number.to_string(),
        None => random_seed()?,
    };
    let seed_for = |round| Seed::numbered(&first_seed, round);
    let context = Context {
        commits: false,
        max_moves: usize::MAX,
        pace: BOT_PACE_MILLIS,
        ..Context::new(0, &seed_for)
    };
    let device = Device::of("terminal");
    let words = console.painter.words;
    let table = Table::resume(&device, &record, fixed_moves, &context)
        .map_err(|refusal| anyhow!(words.refusal(&refusal, Medium::Terminal)))?;

    let session = Session {
        host: Host::new(table, &context),
        device,
        context,
        record,
        save,
        solutions: Solutions::new(1),
        console,
        words,
        last_board: String::new(),
    };
    session.run()
}

fn random_seed() -> Result<String> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes)
        .ok()
        .context(Failure::new("no-randomness"))?;
    Ok(Seed::new(bytes).reveal())
}

impl Session<'_> {
    fn run(mut self) -> Result<()> {
        self.command(Command::Configure(Settings {
            odds: Some(false),
            hints: Some(true),
            pace: Some(Pace::Normal),
            ..Settings::default()
        }))?;
        self.show_start_of_round()?;
        if self.has_people() {
            let intro = say!(self.words, "play-intro");
            self.console.show(format!("{DIM}{intro}{DIM:#}"))?;
        }

        while self.step()?.is_continue() {}

        if let Some(save) = &self.save {
            self.console
                .show(say!(self.words, "play-saved", file = save.name.as_str()))?;
        }
        Ok(())
    }

    fn latest(&self) -> &TableRound {
        self.host
            .table()
            .latest_round
            .as_ref()
            .expect("a resumed table has a round")
    }

    fn round(&self) -> &Round {
        &self.latest().round
    }

    fn has_people(&self) -> bool {
        self.round().notes().bots.len() < self.round().players().len()
    }

    /// Runs a command, and returns whether it changed anything.
    fn command(&mut self, command: Command) -> Result<bool> {
        let decided = self
            .host
            .command(&self.device, &command, None, &self.context);
        self.carry_out(decided)
    }

    /// Saves what the host has decided, or shows why it refused. Returns whether anything changed.
    fn carry_out(&mut self, decided: Result<Option<Change>, Refusal>) -> Result<bool> {
        let change = match decided {
            Ok(Some(change)) => change,
            Ok(None) => return Ok(false),
            Err(refusal) => {
                self.console
                    .show_refusal(self.words.refusal(&refusal, Medium::Terminal))?;
                if refusal.is_about_points() && self.host.table().can_drop_referee() {
                    self.console
                        .show(say!(self.words, "play-offer-no-referee"))?;
                }
                return Ok(false);
            }
        };
        if let Some(latest) = &change.table.latest_round {
            if change.entry.starts_round().is_some() {
                self.record.push(latest.round.clone());
            } else {
                self.record.last_mut().clone_from(&latest.round);
            }
        }
        // As at any table, a change is shown only once it is saved.
        if let Some(save) = &self.save {
            save.write(&self.record)?;
        }
        self.host.commit(change);
        Ok(true)
    }

    /// Does the host's analysis on the spot. A hint is worked out only if it `wants_hint`.
    fn analyse(&mut self, wants_hint: bool) {
        while let Some(job) = self.host.poll_job(wants_hint) {
            let analyst = self.solutions.solve_now(job.setup());
            self.host.finish_job(job.work(&analyst));
        }
    }

    /// Lets a bot move, or asks a person what to do. It breaks when the game is left.
    fn step(&mut self) -> Result<ControlFlow<()>> {
        self.analyse(false);
        match self.host.next_wake(&self.context) {
            Some(due) => self.let_bot_move(due),
            None if self.latest().is_over() => self.end_round(),
            None => self.ask_person(),
        }
    }

    fn let_bot_move(&mut self, due: u64) -> Result<ControlFlow<()>> {
        self.console.pause(due.saturating_sub(self.context.now));
        self.context.now = due.max(self.context.now);
        let decided = self.host.wake(&self.context);
        if !self.carry_out(decided)? {
            return Ok(Break(()));
        }
        self.show_last_move()?;
        Ok(Continue(()))
    }

    fn ask_person(&mut self) -> Result<ControlFlow<()>> {
        if self.round().position().starts_turn() {
            self.show_board()?;
        }
        for line in prompt::menu(self.round(), self.words) {
            self.console.show(line)?;
        }
        if let Some(offer) = prompt::offer_to_finish(self.round(), self.words) {
            self.console.show(offer)?;
        }
        let question = prompt::question(self.round(), self.words);
        let Some(answer) = self.console.ask(&question)? else {
            return Ok(Break(()));
        };

        match prompt::expand(&answer, self.round(), self.words).as_str() {
            "quit" => return Ok(Break(())),
            "help" => self.console.show(say!(self.words, "play-help"))?,
            "hint" => self.show_hint()?,
            "rules" => {
                let rules = rules::how_to_play(self.round().setup().into(), self.words);
                self.console.show(rules)?;
            }
            "board" => {
                self.last_board.clear();
                self.show_board()?;
            }
            text => self.make_move(text)?,
        }
        Ok(Continue(()))
    }

    /// Makes a move, or takes one back.
    fn make_move(&mut self, text: &str) -> Result<()> {
        let new_move = NewMove {
            version: self.host.table().version,
            text: text.into(),
        };
        if !self.command(Command::Move(new_move))? {
            return Ok(());
        }
        match self.latest().revision {
            Some(revision) => self
                .console
                .show(self.words.revision(revision, self.round()))?,
            None => self.show_last_move()?,
        }
        Ok(())
    }

    /// Shows how the round ended, and asks whether to play another.
    fn end_round(&mut self) -> Result<ControlFlow<()>> {
        self.show_board()?;
        let tally = self.record.tally();
        if !tally.standings().is_empty() {
            self.console.show(self.console.painter.tally(&tally))?;
        }
        // In a script, bots alone have nobody to ask.
        if !self.has_people() && !self.console.is_terminal() {
            return Ok(Break(()));
        }

        loop {
            let Some(answer) = self.console.ask(&say!(self.words, "ask-again"))? else {
                return Ok(Break(()));
            };
            match self.words.anglicize(&answer).as_str() {
                "" | "yes" => {
                    let date = self.round().notes().date;
                    if self.command(Command::Start(NewRound { date }))? {
                        self.show_start_of_round()?;
                        return Ok(Continue(()));
                    }
                }
                "no" | "quit" => return Ok(Break(())),
                "undo" => {
                    self.make_move("undo")?;
                    return Ok(Continue(()));
                }
                _ => {}
            }
        }
    }

    fn show_start_of_round(&self) -> Result<()> {
        let round = self.round();
        let number = self.latest().number as usize;
        self.console
            .show(self.console.painter.heading(number, round))?;
        if round.moves().is_empty() && round.position().is_rolling_for_first() {
            self.console.show(say!(self.words, "roll-for-first"))?;
        }
        self.show_last_move()
    }

    fn show_last_move(&self) -> Result<()> {
        let recap = &self.latest().recap;
        let Some(last_move) = recap.last() else {
            return Ok(());
        };
        let held = recap.throw.map_or(Dice::NONE, |throw| throw.held);
        self.console.show(
            self.console
                .painter
                .played_move(last_move, held, self.round()),
        )?;
        Ok(())
    }

    fn show_board(&mut self) -> Result<()> {
        let board = self
            .console
            .painter
            .board(self.round(), &self.latest().recap);
        if board != self.last_board {
            self.console.show(format!("\n{board}\n"))?;
            self.last_board = board;
        }
        Ok(())
    }

    fn show_hint(&mut self) -> Result<()> {
        if let Err(error) = self.round().setup().rules().check_analysable() {
            self.console
                .show_refusal(self.words.error(&error, Medium::Terminal))?;
            return Ok(());
        }
        let is_choosing = !self.round().position().choices().is_empty();
        self.analyse(is_choosing);
        let lines = prompt::hint(self.round(), self.host.view().advice(), self.words);
        self.console.show(lines.join("\n"))?;
        Ok(())
    }
}
