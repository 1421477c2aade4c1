//! The state machine that runs a table.

use std::sync::Arc;

use dicecup_rules::{Bot, Move, Next};
use dicecup_table::{
    Change, Command, Context, Damage, Device, Entry, Refusal, Table, TableRound, records::Facts,
};

use crate::{
    Answer, Crowd, Job, View,
    feedback::FeedbackRequest,
    job::{ForecastRequest, JobKind, JobResult},
    schedule::{self, Action, Task},
};

/// How long bots and timers wait after a change could not be stored, in milliseconds.
const RETRY_DELAY: u64 = 1000;

/// A table being run. Its caller does three things, in any order:
///
/// - It hands over each [`command`](Host::command), and calls [`wake`](Host::wake) at the time
///   that [`next_wake`](Host::next_wake) gives. Either may give a [`Change`], which the caller
///   stores and then hands back to [`commit`](Host::commit).
/// - It runs each job from [`poll_job`](Host::poll_job), and brings the answer to
///   [`finish_job`](Host::finish_job).
/// - It shows the [`view`](Host::view) whenever that is a new one.
pub struct Host {
    view: Arc<View>,
    /// No bot or timer acts before this time.
    resting_until: u64,
    bots: BotAnalysis,
    screens: ScreenAnalysis,
}

/// Whether a job of some kind is under way. A table has at most one of each kind.
#[derive(Clone, Copy, Default, PartialEq)]
enum Work {
    #[default]
    Idle,
    AwaitingAnswer,
}

/// Whether the rules need solving ahead of an opponent's first choice.
#[derive(Clone, Copy, Default, PartialEq)]
enum Preparation {
    /// The table is newly loaded, or its rules or bots may have changed.
    #[default]
    ToCheck,
    /// The solving has been asked for, or no bot needs it.
    Checked,
}

/// The analysis that the opponents need, which are the bots that play by the odds.
#[derive(Default)]
struct BotAnalysis {
    /// The search for a move.
    work: Work,
    /// The solving ahead. It may wait long behind other tables' work, so no move waits for it.
    preparing: Work,
    preparation: Preparation,
    bot_move: Option<BotMove>,
}

/// What an opponent chooses at one position.
#[derive(Clone, Copy)]
struct BotMove {
    /// The version of the table at which the round reached that position.
    version: u64,
    /// `None` if the analysis was given up. The bot then chooses as `casual` does.
    choice: Option<Move>,
}

/// The analysis that screens show. The latest requests are kept so that none is made twice.
#[derive(Default)]
struct ScreenAnalysis {
    work: Work,
    last_forecast: Option<ForecastRequest>,
    last_feedback: Option<FeedbackRequest>,
    /// The request about the last round with grades that has given way to another.
    earlier_feedback: Option<FeedbackRequest>,
    /// The job for that request, until it is handed out.
    earlier_job: Option<Job>,
    /// The number of the latest round for which longer solving was asked.
    last_deepened_round: Option<u32>,
}

impl Host {
    /// Takes over `table` as it was loaded. Its timers start again from `context.now`.
    pub fn new(mut table: Table, context: &Context) -> Host {
        table.restart_clocks(context);
        Host {
            view: Arc::new(View::new(table)),
            resting_until: 0,
            bots: BotAnalysis::default(),
            screens: ScreenAnalysis::default(),
        }
    }

    /// What screens show. Every change makes a new one, so callers can compare the pointers.
    pub fn view(&self) -> &Arc<View> {
        &self.view
    }

    /// The table as it is stored.
    pub fn table(&self) -> &Table {
        &self.view.table
    }

    /// Decides a `command` from `device`, whose sender has `seen` that version of the table, as
    /// [`Table::run`] does. Nothing changes until the result is [`commit`](Host::commit).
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
        self.next_task(context).map(|task| task.due)
    }

    /// Decides what a bot or a timer does at `context.now`, if anything is due.
    pub fn wake(&self, context: &Context) -> Result<Option<Change>, Refusal> {
        let Some(task) = self.next_task(context) else {
            return Ok(None);
        };
        if task.due > context.now {
            return Ok(None);
        }
        let table = self.table();
        let change = match task.action {
            Action::HandOver => table.hand_over(context)?,
            Action::Move { by, bot } => {
                let current = table.in_play().ok_or(Refusal::NoRound)?;
                table.make(self.move_of(bot, current), by, context)?
            }
        };
        Ok(Some(change))
    }

    /// Shows `change`, which the caller has stored.
    pub fn commit(&mut self, change: Change) {
        self.show(change.table);
    }

    fn show(&mut self, table: Table) {
        if !Arc::ptr_eq(&table.room, &self.table().room) {
            self.bots.preparation = Preparation::ToCheck;
        }
        let round_number = |table: &Table| table.latest_round.as_ref().map(|latest| latest.number);
        if round_number(&table) != round_number(self.table()) {
            self.keep_grades();
            let mut crowd = Crowd::clone(&self.view.crowd);
            crowd.picks.clear();
            self.show_crowd(crowd);
        }
        self.update_view(|view| view.table = Arc::new(table));
    }

    /// Lets the player of `device` pick whom the round in play will single out, by their id.
    pub fn pick(&mut self, device: &Device, backed: u32) -> Result<(), Refusal> {
        let mut crowd = Crowd::clone(&self.view.crowd);
        crowd.pick(self.table(), device, backed)?;
        self.show_crowd(crowd);
        Ok(())
    }

    /// Shows that the `gone` devices, and no others, have stopped showing the table.
    pub fn show_gone(&mut self, gone: Vec<Device>) {
        let picks = self.view.crowd.picks.clone();
        self.show_crowd(Crowd { picks, gone });
    }

    fn show_crowd(&mut self, crowd: Crowd) {
        if crowd != *self.view.crowd {
            self.update_view(|view| view.crowd = Arc::new(crowd));
        }
    }

    /// Sees to it that the grades of the latest round still come, as it gives way to another.
    fn keep_grades(&mut self) {
        let request = FeedbackRequest::of(self.table());
        if !request.as_ref().is_some_and(FeedbackRequest::has_grades) {
            return;
        }
        if let Some(feedback) = self.view.feedback.clone()
            && Some(&feedback.request) == request.as_ref()
        {
            self.update_view(|view| view.earlier_feedback = Some(feedback));
        }
        self.screens.earlier_job = self.feedback_job();
        self.screens.earlier_feedback = request;
    }

    /// Pauses bots and timers for a moment from `now`, after their change could not be stored.
    pub fn pause_after_failure(&mut self, now: u64) {
        self.resting_until = now + RETRY_DELAY;
    }

    /// Shows an `entry` that somebody else has stored: another server, or another tab. `facts`
    /// are those that were stored with it.
    pub fn apply(&mut self, entry: &Entry, facts: Option<&Facts>) -> Result<(), Damage> {
        let mut table = self.table().clone();
        table.apply(entry)?;
        if let Some(facts) = facts {
            table.add_facts([facts])?;
        }
        self.show(table);
        Ok(())
    }

    /// The next analysis that the table wants. Odds, hints and feedback are wanted only while a
    /// screen is `watching`.
    pub fn poll_job(&mut self, watching: bool) -> Option<Job> {
        if let Some(job) = self.deepening_job() {
            return Some(job);
        }
        if self.bots.work == Work::Idle
            && let Some(job) = self.bot_move_job()
        {
            self.bots.work = Work::AwaitingAnswer;
            return Some(job);
        }
        if self.bots.work == Work::Idle
            && self.bots.preparing == Work::Idle
            && let Some(job) = self.preparation_job()
        {
            self.bots.preparing = Work::AwaitingAnswer;
            return Some(job);
        }
        if watching
            && self.screens.work == Work::Idle
            && let Some(job) = self.screens_job()
        {
            self.screens.work = Work::AwaitingAnswer;
            return Some(job);
        }
        None
    }

    /// Takes the `answer` to a job. One that comes too late to matter has no effect on the table.
    pub fn finish_job(&mut self, answer: Answer) {
        match answer.0 {
            JobResult::Solved => self.bots.preparing = Work::Idle,
            // The forecast that is shown, or on its way, is an estimate, so it is asked for again.
            JobResult::Deepened => self.screens.last_forecast = None,
            JobResult::BotMove { version, choice } => {
                self.bots.work = Work::Idle;
                self.bots.bot_move = self.read_bot_move(version, choice.as_deref());
            }
            JobResult::Forecast(forecast) => {
                self.screens.work = Work::Idle;
                self.update_view(|view| view.forecast = Some(forecast));
            }
            JobResult::Feedback(feedback) => {
                self.screens.work = Work::Idle;
                if self.screens.earlier_feedback.as_ref() == Some(&feedback.request) {
                    self.update_view(|view| view.earlier_feedback = Some(feedback));
                } else {
                    self.update_view(|view| view.feedback = Some(feedback));
                }
            }
        }
    }

    /// Replaces the view by a copy that `update` has changed.
    fn update_view(&mut self, update: impl FnOnce(&mut View)) {
        let mut view = View::clone(&self.view);
        update(&mut view);
        self.view = Arc::new(view);
    }

    /// The earliest thing that the table can do by itself.
    fn next_task(&self, context: &Context) -> Option<Task> {
        // An opponent waits for its analysis rather than guess.
        let next_move = match self.round_awaiting_bot_move() {
            Some(_) => None,
            None => schedule::next_move(self.table(), context),
        };
        let tasks = [next_move, schedule::hand_over(self.table())];
        let mut task = tasks.into_iter().flatten().min_by_key(|task| task.due)?;
        task.due = task.due.max(self.resting_until);
        Some(task)
    }

    /// The move that `bot` makes in the `current` round.
    fn move_of(&self, bot: Bot, current: &TableRound) -> Move {
        if bot.is_opponent()
            && is_choice_due(current)
            && let Some(choice) = self.bots.bot_move.and_then(|found| found.choice)
        {
            return choice;
        }
        let position = current.round.position();
        match dicecup_odds::choose(bot, position, None, current.bot_randomness()) {
            Some(choice) => choice,
            // Bots roll virtual dice at any table.
            None => current.roll(),
        }
    }

    /// The round in play, if an opponent is to choose in it and does not know its move yet.
    fn round_awaiting_bot_move(&self) -> Option<&TableRound> {
        let current = self.table().in_play()?;
        let seat = current.round.position().next().seat()?;
        if !is_choice_due(current) || !self.table().bot_at(seat)?.is_opponent() {
            return None;
        }
        match self.bots.bot_move {
            Some(found) if found.version == current.changed_version => None,
            _ => Some(current),
        }
    }

    /// Reads the `choice` that was found for the round as it stood at `version`. It is `None` if
    /// the round has changed since.
    fn read_bot_move(&self, version: u64, choice: Option<&str>) -> Option<BotMove> {
        let current = self.table().in_play()?;
        if current.changed_version != version {
            return None;
        }
        // A choice that cannot be read counts as none, so that the bot still moves.
        let choice = choice.and_then(|text| current.round.read_move(text).ok());
        Some(BotMove { version, choice })
    }

    /// Asks for longer solving, once in a round, if that may give a closer forecast.
    fn deepening_job(&mut self) -> Option<Job> {
        let current = self.view.table.in_play()?;
        if !current.has_referee() {
            // Any forecast is from before the referee was dropped.
            return None;
        }
        let forecast = self.view.forecast.as_ref()?;
        let round_number = Some(forecast.request.round_number);
        if !forecast.provisional || self.screens.last_deepened_round == round_number {
            return None;
        }
        self.screens.last_deepened_round = round_number;
        Some(Job::deepen(current.round.setup()))
    }

    fn bot_move_job(&self) -> Option<Job> {
        let current = self.round_awaiting_bot_move()?;
        let seat = current.round.position().next().seat()?;
        let kind = JobKind::BotMove {
            version: current.changed_version,
            bot: self.table().bot_at(seat)?,
            random: current.bot_randomness(),
        };
        Some(Job::new(kind, current.round.clone()))
    }

    /// Starts solving as soon as an opponent sits down, so that it seldom has to be waited for.
    fn preparation_job(&mut self) -> Option<Job> {
        if self.bots.preparation == Preparation::Checked {
            return None;
        }
        self.bots.preparation = Preparation::Checked;

        let table = self.table();
        let mut lineup = table.room.lineup();
        if !lineup.any(|player| player.bot.is_some_and(Bot::is_opponent)) {
            return None;
        }
        let round = match table.in_play() {
            Some(current) => current.round.clone(),
            // While no round can start, there is nothing to solve.
            None => table.next_round().ok()?,
        };
        let rules = round.setup().rules();
        if !rules.has_choices() || !rules.has_referee() {
            return None;
        }
        Some(Job::new(JobKind::Solve, round))
    }

    fn screens_job(&mut self) -> Option<Job> {
        let earlier_job = self.screens.earlier_job.take();
        earlier_job
            .or_else(|| self.feedback_job())
            .or_else(|| self.forecast_job())
    }

    fn feedback_job(&mut self) -> Option<Job> {
        let request = FeedbackRequest::of(self.table())?;
        if self.screens.last_feedback.as_ref() == Some(&request) {
            return None;
        }
        let round = self.table().latest_round.as_ref()?.round.clone();
        self.screens.last_feedback = Some(request.clone());
        Some(Job::new(JobKind::Feedback(request), round))
    }

    fn forecast_job(&mut self) -> Option<Job> {
        let request = ForecastRequest::of(self.table())?;
        if self.screens.last_forecast == Some(request) {
            return None;
        }
        self.screens.last_forecast = Some(request);
        Job::forecast(self.table())
    }
}

fn is_choice_due(current: &TableRound) -> bool {
    matches!(current.round.position().next(), Next::Choice { .. })
}
