//! The tests' own shell round the service.

use std::{
    collections::{HashMap, VecDeque},
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed},
    },
};

use async_trait::async_trait;
use dicecup_odds::SolutionKey;
use dicecup_pages::{Reach, Site};
use dicecup_rules::Date;
use dicecup_service::{
    BoxFuture, Credentials, Follower, Lane, Network, Reply, Request, Response, Runtime, Service,
    Settings, SolutionStore, Unlimited, Work, Workers,
};
use dicecup_table::{Code, DayOf, fair::sha256};
use dicecup_words::{Language, Words};
use serde_json::{Value, json};
use tokio::sync::watch;

use crate::memory::MemoryStore;

pub const HOUR: u64 = 3_600_000;

/// A clock that stands still until it is moved, and randomness that is the same in every run.
pub struct TestRuntime {
    now: watch::Sender<u64>,
    draws: AtomicU64,
}

impl Default for TestRuntime {
    fn default() -> TestRuntime {
        TestRuntime {
            now: watch::Sender::new(1000 * HOUR),
            draws: AtomicU64::new(0),
        }
    }
}

impl TestRuntime {
    /// Moves the clock on, and lets every task do what has become due.
    pub async fn pass(&self, millis: u64) {
        self.now.send_modify(|now| *now += millis);
        // Nothing here waits for the outside, so each yield lets every ready task take a step.
        for _ in 0..50 {
            tokio::task::yield_now().await;
        }
    }
}

impl Runtime for TestRuntime {
    fn now(&self) -> u64 {
        *self.now.borrow()
    }

    fn calendar(&self) -> DayOf {
        |_| Date::new(2026, 3, 8)
    }

    fn fill_random(&self, bytes: &mut [u8]) {
        let draw = self.draws.fetch_add(1, Relaxed);
        let hash = hex::decode(sha256(&draw.to_string())).unwrap();
        bytes.copy_from_slice(&hash[..bytes.len()]);
    }

    fn spawn(&self, task: BoxFuture<'static, ()>) {
        tokio::spawn(task);
    }

    fn sleep(&self, millis: u64) -> BoxFuture<'static, ()> {
        let due = self.now() + millis;
        let mut now = self.now.subscribe();
        Box::pin(async move { drop(now.wait_for(|&now| now >= due).await) })
    }
}

/// Does all work on the spot unless a test holds it, and keeps solved rules in memory.
#[derive(Default)]
pub struct TestWorkers {
    pub solutions: Mutex<HashMap<SolutionKey, Vec<u8>>>,
    /// How often rules have been solved and saved.
    pub saves: AtomicUsize,
    /// Whether analysis waits until the test [finishes](TestWorkers::finish) it, as if it ran on
    /// threads.
    pub holds_analysis: AtomicBool,
    held: Mutex<VecDeque<(Lane, Work)>>,
}

impl TestWorkers {
    /// Does the work that is under way in `lane`, and returns whether there was any.
    pub fn finish(&self, lane: Lane) -> bool {
        let mut held = self.held.lock().unwrap();
        let index = held.iter().position(|(its_lane, _)| *its_lane == lane);
        let Some((_, work)) = index.and_then(|index| held.remove(index)) else {
            return false;
        };
        drop(held);
        work();
        true
    }
}

impl Workers for TestWorkers {
    fn has_threads(&self) -> bool {
        self.holds_analysis.load(Relaxed)
    }

    fn run(&self, lane: Lane, work: Work) {
        if self.has_threads() && lane != Lane::Files {
            self.held.lock().unwrap().push_back((lane, work));
        } else {
            work();
        }
    }

    fn solution_store(&self) -> Option<&dyn SolutionStore> {
        Some(self)
    }
}

#[async_trait]
impl SolutionStore for TestWorkers {
    async fn load(&self, key: &SolutionKey) -> Option<Vec<u8>> {
        self.solutions.lock().unwrap().get(key).cloned()
    }

    async fn save(&self, key: &SolutionKey, bytes: Vec<u8>) {
        self.saves.fetch_add(1, Relaxed);
        self.solutions.lock().unwrap().insert(key.clone(), bytes);
    }
}

struct TestNetwork {
    has_phones: bool,
}

impl Network for TestNetwork {
    fn site(&self) -> Site {
        let url = "http://dice.test".to_owned();
        Site {
            base: String::new(),
            assets: "/assets/".to_owned(),
            is_keeper: false,
            reach: match self.has_phones {
                true => Reach::Network {
                    url,
                    can_pick: false,
                },
                false => Reach::Device(url),
            },
        }
    }
}

#[derive(Clone)]
pub struct Shell {
    /// Whether other devices can reach it, as they can a server.
    pub has_phones: bool,
    pub service: Arc<Service>,
    pub store: Arc<MemoryStore>,
    pub runtime: Arc<TestRuntime>,
    pub workers: Arc<TestWorkers>,
}

impl Shell {
    pub fn new() -> Shell {
        Shell::over(Arc::default(), Arc::default(), Arc::default())
    }

    /// A service on another device, with a store of its own and the same clock.
    pub fn elsewhere(&self) -> Shell {
        Shell::over(Arc::default(), self.runtime.clone(), Arc::default())
    }

    /// Another service over the same store: a second server or tab, or this one after a restart.
    pub fn another(&self) -> Shell {
        Shell::over(
            self.store.clone(),
            self.runtime.clone(),
            self.workers.clone(),
        )
    }

    fn over(
        store: Arc<MemoryStore>,
        runtime: Arc<TestRuntime>,
        workers: Arc<TestWorkers>,
    ) -> Shell {
        Shell {
            has_phones: false,
            service: Service::new(
                Settings::DEFAULT,
                store.clone(),
                runtime.clone(),
                workers.clone(),
            ),
            store,
            runtime,
            workers,
        }
    }

    /// Answers a `line` such as `GET /new?game=lcr`.
    async fn answer(&self, credentials: Credentials, line: &str, body: String) -> Reply {
        let (method, url) = line.split_once(' ').unwrap();
        let (path, query) = url.split_once('?').unwrap_or((url, ""));
        let request = Request {
            method: method.parse().unwrap(),
            path,
            query,
            body: body.into(),
            words: Words::new(Language::default()),
            from_script: false,
            credentials,
            network: &TestNetwork {
                has_phones: self.has_phones,
            },
            limits: &Unlimited,
        };
        self.service.answer(&request).await
    }

    pub async fn send_as(&self, credentials: Credentials, line: &str, body: &str) -> Response {
        match self.answer(credentials, line, body.to_owned()).await {
            Reply::Response(response) => response,
            Reply::Follow(_) => panic!("{line} is a stream"),
        }
    }

    /// Makes a call as the store's owner, and returns its status and its JSON.
    pub async fn try_call(&self, line: &str, body: Value) -> (u16, Value) {
        let response = self
            .send_as(Credentials::Owner, line, &body.to_string())
            .await;
        (response.status.as_u16(), json_of(&response.body))
    }

    /// Makes a call that must succeed.
    pub async fn call(&self, line: &str, body: Value) -> Value {
        let (status, answer) = self.try_call(line, body).await;
        assert!(status < 300, "{line}: {answer}");
        answer
    }

    pub async fn open(&self, settings: Value) -> Code {
        let opened = self.call("POST /api/tables", settings).await;
        Code::parse(opened["code"].as_str().unwrap()).unwrap()
    }

    /// Opens a table at which Ann and Bob keep the score of Farkle, and starts its round. The
    /// table is then at version 2, and it is Ann's turn.
    pub async fn start_on_paper(&self) -> Code {
        let rules = json!({ "players": "Ann, Bob", "first": "Ann" });
        let code = self
            .open(json!({ "game": "farkle", "rolls": "real", "rules": rules }))
            .await;
        self.call(&format!("POST /api/tables/{code}/rounds"), json!({}))
            .await;
        code
    }

    pub async fn table(&self, code: Code) -> Value {
        self.call(&format!("GET /api/tables/{code}"), json!({}))
            .await
    }

    /// Sends a move that answers `version`.
    pub async fn try_move(&self, code: Code, version: u64, text: &str) -> (u16, Value) {
        let body = json!({ "version": version, "move": text });
        self.try_call(&format!("POST /api/tables/{code}/moves"), body)
            .await
    }

    pub async fn follow(&self, code: Code) -> Box<Follower> {
        self.follow_at(&format!("GET /api/tables/{code}/live"))
            .await
    }

    /// Follows a table as its page does, for which odds are worked out.
    pub async fn follow_page(&self, code: Code) -> Box<Follower> {
        self.follow_at(&format!("GET /t/{code}/live")).await
    }

    async fn follow_at(&self, line: &str) -> Box<Follower> {
        match self.answer(Credentials::Owner, line, String::new()).await {
            Reply::Follow(follower) => follower,
            Reply::Response(response) => panic!("{response:?}"),
        }
    }
}

pub fn json_of(body: &[u8]) -> Value {
    if body.is_empty() {
        return Value::Null;
    }
    serde_json::from_slice(body).unwrap()
}
