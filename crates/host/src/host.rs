//! The state machine that runs a table.

use std::sync::Arc;

use dicecup_rules::{Bot, Move, Next};
use dicecup_table::{Change, Command, Context, Damage, Device, Entry, Refusal, Table, TableRound};

use crate::{
    Answer, Job, View,
    feedback::Lookback,
    job::{Ask, Finding, Question},
    schedule::{self, Task},
};

/// How long bots and timers wait after a change could not be stored, in milliseconds.
const RETRY: u64 = 1000;

/// A table being run. Its shell does these, in any order:
///
/// - It hands over each [`command`](Host::command), and calls [`wake`](Host::wake) at [`next_wake`](Host::next_wake).
///   Either may give a [`Change`], which the shell stores and then hands back to [`stored`](Host::stored).
/// - It takes each [`poll_job`](Host::poll_job) away, and brings the answer to [`finish`](Host::finish).
/// - It shows the [`view`](Host::view) whenever that is a new one.
pub struct Host {
    view: Arc<View>,
    /// No bot or timer is tried before this time.
    resting_until: u64,
    /// Whether the rules or the bots may have changed since solving was last thought of.
    unprepared: bool,
    /// What `best` does at the position of this version.
    best: Option<(u64, Option<Move>)>,
    /// The bots have one job under way at most, and so have the screens.
    working_for_bots: bool,
    working_for_screens: bool,
    /// The last round for which more solving was asked.
    deepened: Option<u32>,
    asked: Option<Question>,
    looked_back: Option<Lookback>,
}

impl Host {
    /// Takes over a table as it was loaded.
    pub fn new(mut table: Table, context: &Context) -> Host {
        table.restart_clocks(context);
        Host {
            view: View {
                table: table.into(),
                forecast: None,
                feedback: None,
            }
            .into(),
            resting_until: 0,
            unprepared: true,
            best: None,
            working_for_bots: false,
            working_for_screens: false,
            deepened: None,
            asked: None,
            looked_back: None,
        }
    }

    /// What screens show.
    pub fn view(&self) -> &Arc<View> {
        &self.view
    }

    /// The table as it is stored.
    pub fn table(&self) -> &Table {
        &self.view.table
    }

    /// Decides a command, as [`Table::run`] does.
    pub fn command(
        &self,
        device: &Device,
        command: &Command,
        seen: Option<u64>,
        context: &Context,
    ) -> Result<Option<Change>, Refusal> {
        self.table().run(device, command, seen, context)
    }

    /// When a bot or a timer will next act.
    pub fn next_wake(&self, context: &Context) -> Option<u64> {
        self.next_task(context).map(|(at, _)| at)
    }

    /// Decides what a bot or a timer does now, if anything is due.
    pub fn wake(&self, context: &Context) -> Result<Option<Change>, Refusal> {
        let Some((_, task)) = self.next_task(context).filter(|&(at, _)| at <= context.now) else {
            return Ok(None);
        };
        let Task::Move(by, bot) = task else {
            return self.table().hand_over(context).map(Some);
        };
        let play = self.table().in_play().ok_or(Refusal::NoRound)?;
        let found = self
            .best
            .and_then(|(_, choice)| choice)
            .filter(|_| bot == Bot::Best && is_choosing(play));
        let choice = found.or_else(|| {
            dicecup_odds::choose(bot, play.round.position(), None, play.bot_randomness())
        });
        // Bots roll virtual dice at any table.
        self.table()
            .make(choice.unwrap_or_else(|| play.roll()), by, context)
            .map(Some)
    }

    fn next_task(&self, context: &Context) -> Option<(u64, Task)> {
        let ready = |&(_, task): &(u64, Task)| task == Task::HandOver || self.awaited().is_none();
        let (at, task) = schedule::tasks(self.table(), context)
            .filter(ready)
            .min_by_key(|&(at, _)| at)?;
        Some((at.max(self.resting_until), task))
    }

    /// The round, where a `best` bot is to choose and does not know its move yet. It waits rather than guess.
    fn awaited(&self) -> Option<&TableRound> {
        let play = self.table().in_play().filter(|play| is_choosing(play))?;
        let bot = self
            .table()
            .player_at(play.round.position().next().seat()?)?
            .bot?;
        (bot == Bot::Best && self.best.is_none_or(|(changed, _)| changed != play.changed))
            .then_some(play)
    }

    /// Shows a change, now that it is stored.
    pub fn stored(&mut self, change: Change) {
        self.unprepared |= !Arc::ptr_eq(&change.table.room, &self.table().room);
        self.view = View {
            table: change.table.into(),
            ..View::clone(&self.view)
        }
        .into();
    }

    /// Lets bots and timers rest for a moment, after a change of theirs could not be stored.
    pub fn rest(&mut self, now: u64) {
        self.resting_until = now + RETRY;
    }

    /// Shows an entry that somebody else has stored: another server, or another tab.
    pub fn apply(&mut self, entry: Entry) -> Result<(), Damage> {
        let mut table = self.table().clone();
        table
            .apply(&entry)
            .map(|()| self.stored(Change { entry, table }))
    }

    /// Analysis that the table wants. Odds and hints are wanted only while a screen is `watching`.
    pub fn poll_job(&mut self, watching: bool) -> Option<Job> {
        if let Some((play, forecast)) = self.view.table.in_play().zip(self.view.forecast.as_ref())
            && forecast.provisional
            && self.deepened.replace(forecast.question.round) != Some(forecast.question.round)
        {
            return Some(Job::deepen(play.round.setup()));
        }
        if !self.working_for_bots
            && let Some(job) = self.job_for_bots()
        {
            self.working_for_bots = true;
            return Some(job);
        }
        let lookback = Lookback::of(self.table())
            .filter(|&lookback| watching && self.looked_back != Some(lookback));
        if let (Some(lookback), Some(play), false) =
            (lookback, &self.view.table.play, self.working_for_screens)
        {
            (self.looked_back, self.working_for_screens) = (Some(lookback), true);
            return Some(Job {
                round: play.round.clone(),
                ask: Ask::Feedback(lookback),
            });
        }
        let question = Question::of(self.table())
            .filter(|&question| watching && self.asked != Some(question))?;
        let job = Job::forecast(self.table()).filter(|_| !self.working_for_screens)?;
        (self.asked, self.working_for_screens) = (Some(question), true);
        Some(job)
    }

    fn job_for_bots(&mut self) -> Option<Job> {
        if let Some(play) = self.awaited() {
            return Some(Job {
                round: play.round.clone(),
                ask: Ask::BestMove {
                    changed: play.changed,
                },
            });
        }
        // Solving starts as soon as a `best` bot sits down, so that it seldom has to be waited for.
        let (unprepared, table) = (std::mem::take(&mut self.unprepared), self.table());
        if !unprepared
            || !table
                .room
                .lineup()
                .any(|sitter| sitter.bot == Some(Bot::Best))
        {
            return None;
        }
        let round = table
            .in_play()
            .map(|play| play.round.clone())
            .or_else(|| table.next_round().ok())?;
        round.setup().rules().has_choices().then_some(Job {
            round,
            ask: Ask::Solve,
        })
    }

    /// Takes the answer to a job. One that comes too late to matter is dropped.
    pub fn finish(&mut self, answer: Answer) {
        match answer.0 {
            Finding::Solved => self.working_for_bots = false,
            // An estimate that is on show, or on its way, is asked for again.
            Finding::Deepened => self.asked = None,
            Finding::BestMove { changed, choice } => {
                self.working_for_bots = false;
                let play = self
                    .table()
                    .in_play()
                    .filter(|play| play.changed == changed);
                self.best = play.map(|play| {
                    (
                        changed,
                        choice.and_then(|text| play.round.read_move(&text).ok()),
                    )
                });
            }
            Finding::Forecast(forecast) => {
                self.working_for_screens = false;
                self.view = View {
                    forecast: Some(forecast),
                    ..View::clone(&self.view)
                }
                .into();
            }
            Finding::Feedback(feedback) => {
                self.working_for_screens = false;
                self.view = View {
                    feedback: Some(feedback),
                    ..View::clone(&self.view)
                }
                .into();
            }
        }
    }
}

fn is_choosing(play: &TableRound) -> bool {
    matches!(play.round.position().next(), Next::Choice { .. })
}
