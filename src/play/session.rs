//! The terminal's shell round a host: ask, save, tell.

use std::ops::ControlFlow::{self, Break, Continue};

use anyhow::{Context as _, Result, anyhow};
use dicecup_host::Host;
use dicecup_odds::{Analyst, Budget};
use dicecup_rules::{Dice, Record, Round, Setup};
use dicecup_table::{
    Change, Command, Context, Device, NewMove, NewRound, Pace, Refusal, Settings, Table,
    TableRound, fair::Seed,
};
use dicecup_words::{Medium, Words, say};

use super::{console::Console, prompt, save::SaveFile};
use crate::{failure::Failure, output::DIM, rules};

/// Milliseconds between a bot's moves.
const PACE: u64 = 900;

struct Session<'a> {
    host: Host,
    /// It holds every person's seat.
    device: Device,
    /// Its time passes only while a bot is waited for.
    context: Context<'a>,
    /// Every round so far, which is what gets saved.
    record: Record,
    save: Option<SaveFile>,
    solved: Option<(Setup, Analyst)>,
    console: Console,
    words: Words,
    /// The board as it was last shown, so that it is not shown twice.
    shown: String,
}

/// Plays on from `record`, of whose last round the first `fixed` moves stand, until the player leaves.
pub fn play(
    record: Record,
    fixed: usize,
    console: Console,
    save: Option<SaveFile>,
    seed: Option<u64>,
) -> Result<()> {
    let series = seed.map_or_else(secret, |number| Ok(number.to_string()))?;
    let seed_for = &|number| Seed::numbered(&series, number);
    let context = Context {
        commits: false,
        max_moves: usize::MAX,
        pace: PACE,
        ..Context::new(0, seed_for)
    };
    let (device, words) = (Device::of("terminal"), console.painter.words);
    let refused = |refusal| anyhow!(words.refusal(&refusal, Medium::Terminal));
    let host = Host::new(
        Table::resume(&device, &record, fixed, &context).map_err(refused)?,
        &context,
    );
    let mut session = Session {
        host,
        device,
        context,
        record,
        save,
        solved: None,
        console,
        words,
        shown: String::new(),
    };
    session.command(Command::Configure(Settings {
        odds: Some(false),
        hints: Some(true),
        pace: Some(Pace::Normal),
        ..Settings::default()
    }))?;
    session.open_round()?;
    if session.has_people() {
        session
            .console
            .show(format!("{DIM}{}{DIM:#}", say!(words, "play-intro")))?;
    }
    while session.go_on()?.is_continue() {}
    if let Some(save) = &session.save {
        session
            .console
            .show(say!(words, "play-saved", file = save.name.as_str()))?;
    }
    Ok(())
}

fn secret() -> Result<String> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes)
        .ok()
        .context(Failure::new("no-randomness"))?;
    Ok(Seed::new(bytes).reveal())
}

impl Session<'_> {
    fn play(&self) -> &TableRound {
        self.host
            .table()
            .play
            .as_ref()
            .expect("a resumed table has a round")
    }

    fn round(&self) -> &Round {
        &self.play().round
    }

    fn has_people(&self) -> bool {
        self.round().notes().bots.len() < self.round().players().len()
    }

    /// Runs a command, and tells whether it went through.
    fn command(&mut self, command: Command) -> Result<bool> {
        self.store(
            self.host
                .command(&self.device, &command, None, &self.context),
        )
    }

    fn store(&mut self, decided: Result<Option<Change>, Refusal>) -> Result<bool> {
        let change = match decided {
            Ok(Some(change)) => change,
            Ok(None) => return Ok(false),
            Err(refusal) => {
                return Ok(self
                    .console
                    .object(self.words.refusal(&refusal, Medium::Terminal))
                    .map(|()| false)?);
            }
        };
        match &change.table.play {
            Some(play) if change.entry.starts_round().is_some() => {
                self.record.push(play.round.clone())
            }
            Some(play) => self.record.last_mut().clone_from(&play.round),
            None => {}
        }
        self.save
            .iter()
            .try_for_each(|save| save.write(&self.record))?;
        self.host.stored(change);
        Ok(true)
    }

    /// Does the host's analysis on the spot, within the budget for people who are waiting.
    fn work(&mut self, hints: bool) {
        while let Some(job) = self.host.poll_job(hints) {
            let setup = job.setup();
            self.solved
                .take_if(|(known, _)| !Analyst::serves_both(known, setup));
            let (_, analyst) = self.solved.get_or_insert_with(|| {
                (setup.clone(), Analyst::for_setup(setup, Budget::at_table()))
            });
            self.host.finish(job.work(analyst));
        }
    }

    fn go_on(&mut self) -> Result<ControlFlow<()>> {
        self.work(false);
        let Some(at) = self.host.next_wake(&self.context) else {
            return if self.play().is_over() {
                self.end_round()
            } else {
                self.ask_person()
            };
        };
        self.console.pause(at.saturating_sub(self.context.now));
        self.context.now = at.max(self.context.now);
        if !self.store(self.host.wake(&self.context))? {
            return Ok(Break(()));
        }
        self.tell_last_move().map(Continue)
    }

    fn open_round(&mut self) -> Result<()> {
        self.console.show(
            self.console
                .painter
                .heading(self.play().number as usize, self.round()),
        )?;
        if self.round().moves().is_empty() && self.round().position().is_rolling_for_first() {
            self.console.show(say!(self.words, "roll-for-first"))?;
        }
        self.tell_last_move()
    }

    fn tell_last_move(&self) -> Result<()> {
        let Some(beat) = self.play().recap.last() else {
            return Ok(());
        };
        let held = self
            .play()
            .recap
            .throw
            .map_or(Dice::NONE, |throw| throw.held);
        Ok(self
            .console
            .show(self.console.painter.beat(beat, held, self.round()))?)
    }

    fn show_board(&mut self) -> Result<()> {
        let board = self.console.painter.board(self.round(), &self.play().recap);
        if board != self.shown {
            self.console.show(format!("\n{board}\n"))?;
            self.shown = board;
        }
        Ok(())
    }

    fn ask_person(&mut self) -> Result<ControlFlow<()>> {
        if self.round().position().starts_turn() {
            self.show_board()?;
        }
        prompt::menu(self.round(), self.words)
            .iter()
            .try_for_each(|line| self.console.show(line))?;
        let Some(line) = self
            .console
            .ask(&prompt::question(self.round(), self.words))?
        else {
            return Ok(Break(()));
        };
        match prompt::expand(&line, self.round(), self.words).as_str() {
            "quit" => return Ok(Break(())),
            "help" => self.console.show(say!(self.words, "play-help"))?,
            "hint" => {
                self.work(!self.round().position().choices().is_empty());
                self.console.show(
                    prompt::hint(self.round(), self.host.view().advice(), self.words).join("\n"),
                )?;
            }
            "rules" => self
                .console
                .show(rules::how_to_play(self.round().setup().into(), self.words))?,
            "board" => {
                self.shown.clear();
                self.show_board()?;
            }
            text => self.make(text)?,
        }
        Ok(Continue(()))
    }

    /// Makes a move, or takes one back.
    fn make(&mut self, text: &str) -> Result<()> {
        let made = self.command(Command::Move(NewMove {
            version: self.host.table().version,
            text: text.into(),
        }))?;
        match self.play().revision {
            _ if !made => Ok(()),
            Some(revision) => Ok(self
                .console
                .show(self.words.revision(revision, self.round()))?),
            None => self.tell_last_move(),
        }
    }

    fn end_round(&mut self) -> Result<ControlFlow<()>> {
        self.show_board()?;
        let tally = self.record.tally();
        if !tally.standings().is_empty() {
            self.console.show(self.console.painter.tally(&tally))?;
        }
        if !self.has_people() && !self.console.is_terminal() {
            return Ok(Break(()));
        }
        loop {
            match self
                .console
                .ask(&say!(self.words, "ask-again"))?
                .map(|answer| self.words.anglicize(&answer))
                .as_deref()
            {
                Some("" | "yes")
                    if self.command(Command::Start(NewRound {
                        date: self.round().notes().date,
                    }))? =>
                {
                    return self.open_round().map(Continue);
                }
                None | Some("no" | "quit") => return Ok(Break(())),
                Some("undo") => return self.make("undo").map(Continue),
                Some(_) => {}
            }
        }
    }
}
