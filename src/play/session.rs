//! The loop of a terminal game: ask, move, save, tell.

use std::ops::ControlFlow::{self, Break, Continue};

use anyhow::{Context, Result};
use dicecup_odds::Analyst;
use dicecup_rules::{Bot, Dice, Move, Next, Record, Rolls, Round};
use dicecup_table::{Beat, Mover, Refusal, Story, Words, fair::Seed, say};

use super::{
    bots::Brain,
    console::Console,
    prompt::{self, Entry},
    save::SaveFile,
};
use crate::{output::DIM, rules};

pub struct Session {
    record: Record,
    /// How many moves of a resumed round stand, whatever dice it goes on with.
    fixed: usize,
    story: Story,
    console: Console,
    words: Words,
    save: Option<SaveFile>,
    /// `--seed`.
    numbered: Option<u64>,
    seed: Seed,
    brain: Brain,
    /// The board as it was last shown, so that it is not shown twice.
    shown: String,
}

fn seed(numbered: Option<u64>, record: &Record) -> Result<Seed> {
    if let Some(number) = numbered {
        return Ok(Seed::numbered(number, record.rounds().len()));
    }
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).ok().context("the operating system gives no randomness; use --seed")?;
    Ok(Seed::new(bytes))
}

impl Session {
    pub fn new(
        record: Record,
        fixed: usize,
        console: Console,
        save: Option<SaveFile>,
        numbered: Option<u64>,
    ) -> Result<Session> {
        let (story, seed, words) = (Story::of(record.last()), seed(numbered, &record)?, console.painter.words);
        Ok(Session {
            record,
            fixed,
            story,
            console,
            words,
            save,
            numbered,
            seed,
            brain: Brain::default(),
            shown: String::new(),
        })
    }

    pub fn run(mut self) -> Result<()> {
        self.open_round()?;
        if self.has_people() {
            self.console.show(format!("{DIM}{}{DIM:#}", say!(self.words, "play-intro")))?;
        }
        while self.step()?.is_continue() {}
        if let Some(save) = &self.save {
            self.console.show(say!(self.words, "play-saved", file = save.name.as_str()))?;
        }
        Ok(())
    }

    fn round(&self) -> &Round {
        self.record.last()
    }

    fn has_people(&self) -> bool {
        self.round().notes().bots.len() < self.round().players().len()
    }

    fn open_round(&mut self) -> Result<()> {
        self.save()?;
        self.console.show(self.console.painter.heading(self.record.rounds().len(), self.round()))?;
        if self.round().moves().is_empty() && self.round().position().is_rolling_for_first() {
            self.console.show(say!(self.words, "roll-for-first"))?;
        }
        self.tell_last_move()
    }

    fn tell_last_move(&self) -> Result<()> {
        let Some(beat) = self.story.last() else { return Ok(()) };
        let held = self.story.throw.map_or(Dice::NONE, |throw| throw.held);
        Ok(self.console.show(self.console.painter.beat(beat, held, self.round()))?)
    }

    fn save(&self) -> Result<()> {
        self.save.as_ref().map_or(Ok(()), |save| save.write(&self.record))
    }

    fn step(&mut self) -> Result<ControlFlow<()>> {
        let Some(seat) = self.round().position().next().seat() else { return self.end_round() };
        match self.round().notes().bots.get(&seat) {
            Some(&bot) => self.move_bot(bot).map(Continue),
            None => self.ask_person(),
        }
    }

    fn virtual_roll(&self) -> Option<Move> {
        let Next::Roll { dice, .. } = self.round().position().next() else { return None };
        Some(self.seed.cup(&[]).next(self.round(), dice))
    }

    fn move_bot(&mut self, bot: Bot) -> Result<()> {
        self.console.pause();
        let step = self.virtual_roll().or_else(|| self.brain.choose(bot, self.round(), &self.seed));
        self.make(step.context("the bot found no move")?)
    }

    fn make(&mut self, step: Move) -> Result<()> {
        let before = self.round().position().clone();
        let events = match self.record.last_mut().play(step) {
            Ok(events) => events,
            Err(error) => return Ok(self.console.object(error)?),
        };
        self.save()?;
        self.story.add(Beat::new(self.round().moves().len(), &before, events, Mover::Player));
        self.tell_last_move()
    }

    fn show_board(&mut self) -> Result<()> {
        let board = self.console.painter.board(self.round(), &self.story);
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
        prompt::menu(self.round(), self.words).iter().try_for_each(|line| self.console.show(line))?;
        let Some(line) = self.console.ask(&prompt::question(self.round(), self.words))? else { return Ok(Break(())) };
        let real = self.round().notes().rolls == Rolls::Real;
        match prompt::read(&line, self.round()) {
            Err(error) => self.console.object(error)?,
            Ok(Entry::Quit) => return Ok(Break(())),
            Ok(Entry::Roll) if real => self.console.object(Refusal::RealDice.say(self.words))?,
            Ok(Entry::Roll) => self.virtual_roll().map_or(Ok(()), |roll| self.make(roll))?,
            Ok(Entry::Move(Move::Roll(_))) if !real => self.console.object(Refusal::VirtualDice.say(self.words))?,
            Ok(Entry::Move(step)) => self.make(step)?,
            Ok(Entry::Undo) => self.undo()?,
            Ok(Entry::Help) => self.console.show(say!(self.words, "play-help"))?,
            Ok(Entry::Hint) => self.console.show(self.brain.hint(self.round(), self.words).join("\n"))?,
            Ok(Entry::Rules) => self.console.show(rules::how_to_play(&self.round().setup().rules(), self.words))?,
            Ok(Entry::Board) => {
                self.shown.clear();
                self.show_board()?;
            }
        }
        Ok(Continue(()))
    }

    fn undo(&mut self) -> Result<()> {
        let (round, notes) = (self.round(), self.round().notes());
        let by_bot = self.story.last().and_then(|beat| beat.seat).is_some_and(|seat| notes.bots.contains_key(&seat));
        let virtual_roll = notes.rolls == Rolls::Virtual && matches!(round.moves().last(), Some(Move::Roll(_)));
        let stands = by_bot || virtual_roll || round.moves().len() <= self.fixed || notes.seed.is_some();
        let Some(step) = (!stands).then(|| self.record.last_mut().undo()).flatten() else {
            return Ok(self.console.object(Refusal::NothingToUndo.say(self.words))?);
        };
        self.story = Story::of(self.round());
        self.save()?;
        Ok(self.console.show(say!(self.words, "play-undone", move = self.round().write_move(step)))?)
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
            match self.console.ask(&say!(self.words, "ask-again"))?.map(|answer| answer.to_lowercase()).as_deref() {
                Some("" | "y" | "yes" | "o" | "oui") => break,
                None | Some("n" | "no" | "non" | "q" | "quit" | "exit") => return Ok(Break(())),
                Some("undo") => return self.undo().map(Continue),
                Some(_) => {}
            }
        }
        let next = self.round().following::<&str, &str>([])?;
        if !Analyst::serves_both(next.setup(), self.round().setup()) {
            self.brain = Brain::default();
        }
        self.record.push(next);
        self.fixed = 0;
        (self.story, self.seed) = (Story::of(self.round()), seed(self.numbered, &self.record)?);
        self.open_round().map(Continue)
    }
}
