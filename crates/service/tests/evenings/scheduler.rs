//! One server's tasks, timers and workers. Nothing runs until the evening says so, and the seed
//! decides in what order.

use std::{
    collections::{BTreeMap, BTreeSet},
    future::poll_fn,
    mem,
    sync::{
        Arc, Mutex,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    task::{Context, Poll, Wake, Waker},
};

use dicecup_host::{Answer, Job};
use dicecup_rules::Date;
use dicecup_service::{BoxFuture, Lane, Runtime, Work, Workers};
use dicecup_table::DayOf;
use tokio::sync::oneshot;

use crate::random::Random;

pub const SECOND: u64 = 1000;
pub const HOUR: u64 = 3600 * SECOND;
pub const DAY: u64 = 24 * HOUR;

/// The time that all servers share.
#[derive(Clone)]
pub struct Clock(Arc<AtomicU64>);

impl Clock {
    pub fn new() -> Clock {
        Clock(Arc::new(AtomicU64::new(20_000 * DAY)))
    }

    pub fn now(&self) -> u64 {
        self.0.load(Relaxed)
    }

    pub fn advance(&self, millis: u64) {
        self.0.fetch_add(millis, Relaxed);
    }
}

/// The tasks that can go on. It is sorted, so the order in which they were woken does not matter.
type ReadyTasks = Arc<Mutex<BTreeSet<u64>>>;

struct TaskWaker {
    id: u64,
    ready: ReadyTasks,
}

impl Wake for TaskWaker {
    fn wake(self: Arc<Self>) {
        self.ready.lock().unwrap().insert(self.id);
    }
}

struct Task {
    future: BoxFuture<'static, ()>,
    waker: Waker,
}

#[derive(Default)]
struct Timers {
    /// While this is false even an overdue timer waits. So the evening can tell what a table did
    /// by itself from what it was asked to do.
    may_ring: bool,
    sleepers: Vec<Waker>,
}

pub struct Scheduler {
    clock: Clock,
    random: Mutex<Random>,
    next_id: AtomicU64,
    tasks: Mutex<BTreeMap<u64, Task>>,
    ready: ReadyTasks,
    timers: Arc<Mutex<Timers>>,
    delayed_analysis: Mutex<Vec<Work>>,
}

impl Scheduler {
    pub fn new(clock: Clock, seed: u64) -> Scheduler {
        Scheduler {
            clock,
            random: Mutex::new(Random::new(seed)),
            next_id: AtomicU64::new(0),
            tasks: Mutex::default(),
            ready: Arc::default(),
            timers: Arc::default(),
            delayed_analysis: Mutex::default(),
        }
    }

    pub fn is_idle(&self) -> bool {
        self.ready.lock().unwrap().is_empty()
    }

    /// Lets one of the tasks that are ready go on until it next waits.
    pub fn poll_one(&self) {
        let mut ready = self.ready.lock().unwrap();
        let index = self.random.lock().unwrap().below(ready.len());
        let id = *ready.iter().nth(index).unwrap();
        ready.remove(&id);
        drop(ready);

        // A task can be woken after its end.
        let Some(mut task) = self.tasks.lock().unwrap().remove(&id) else {
            return;
        };
        let mut context = Context::from_waker(&task.waker);
        if task.future.as_mut().poll(&mut context).is_pending() {
            self.tasks.lock().unwrap().insert(id, task);
        }
    }

    pub fn run_until_idle(&self) {
        while !self.is_idle() {
            self.poll_one();
        }
    }

    pub fn let_timers_ring(&self) {
        let mut timers = self.timers.lock().unwrap();
        timers.may_ring = true;
        for sleeper in timers.sleepers.drain(..) {
            sleeper.wake();
        }
    }

    pub fn hold_timers(&self) {
        self.timers.lock().unwrap().may_ring = false;
    }

    /// Starts the analysis that has been kept waiting.
    pub fn release_analysis(&self) {
        for work in mem::take(&mut *self.delayed_analysis.lock().unwrap()) {
            self.spawn(Box::pin(async { work() }));
        }
    }

    /// Ends every task where it stands.
    pub fn kill(&self) {
        let tasks = mem::take(&mut *self.tasks.lock().unwrap());
        drop(tasks);
        self.delayed_analysis.lock().unwrap().clear();
    }
}

impl Runtime for Scheduler {
    fn now(&self) -> u64 {
        self.clock.now()
    }

    fn calendar(&self) -> DayOf {
        |millis| Date::new(2026, 3, (1 + millis / DAY % 28) as _)
    }

    fn fill_random(&self, bytes: &mut [u8]) {
        let mut random = self.random.lock().unwrap();
        bytes.fill_with(|| random.next() as u8);
    }

    fn spawn(&self, future: BoxFuture<'static, ()>) {
        let id = self.next_id.fetch_add(1, Relaxed);
        let ready = self.ready.clone();
        let waker = Waker::from(Arc::new(TaskWaker { id, ready }));
        waker.wake_by_ref();
        let task = Task { future, waker };
        self.tasks.lock().unwrap().insert(id, task);
    }

    fn sleep(&self, millis: u64) -> BoxFuture<'static, ()> {
        let due = self.now() + millis;
        let clock = self.clock.clone();
        let timers = self.timers.clone();
        Box::pin(poll_fn(move |context| {
            let mut timers = timers.lock().unwrap();
            if timers.may_ring && clock.now() >= due {
                return Poll::Ready(());
            }
            timers.sleepers.push(context.waker().clone());
            Poll::Pending
        }))
    }
}

impl Workers for Scheduler {
    fn has_threads(&self) -> bool {
        true
    }

    fn run(&self, _: Lane, work: Work) {
        self.spawn(Box::pin(async { work() }));
    }

    /// Solving takes longer than a whole evening, so each job is answered late and without it.
    fn send_away(&self, job: &Job) -> Option<BoxFuture<'static, Answer>> {
        let (sender, receiver) = oneshot::channel();
        let answer = job.give_up();
        // Sending fails only if the table has left memory.
        let work = Box::new(move || drop(sender.send(answer)));
        self.delayed_analysis.lock().unwrap().push(work);
        Some(Box::pin(async { receiver.await.unwrap() }))
    }
}

/// Lets any other task go first.
pub async fn give_way() {
    let mut has_waited = false;
    poll_fn(|context| {
        if mem::replace(&mut has_waited, true) {
            return Poll::Ready(());
        }
        context.waker().wake_by_ref();
        Poll::Pending
    })
    .await;
}
