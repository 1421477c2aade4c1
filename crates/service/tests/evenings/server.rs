//! The real service in a shell of the evening's own.

use std::sync::{Arc, Mutex};

use bytes::Bytes;
use dicecup_pages::{Reach, Site};
use dicecup_service::{
    Credentials, Network, Reply, Request, Runtime, Service, Settings, Store, Unlimited, Update,
};
use dicecup_words::{Language, Words};
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::scheduler::{Clock, Scheduler};

/// A request as a device sends it.
#[derive(Clone)]
pub struct Call {
    /// Such as `POST /api/tables`.
    pub line: String,
    pub credentials: Credentials,
    pub body: Bytes,
    /// Whether it comes from whoever keeps the server.
    pub is_keeper: bool,
}

impl Call {
    pub fn get(path: &str) -> Call {
        Call::send(&format!("GET {path}"), Credentials::Anonymous, "")
    }

    pub fn send(line: &str, credentials: Credentials, body: impl Into<Bytes>) -> Call {
        Call {
            line: line.to_owned(),
            credentials,
            body: body.into(),
            is_keeper: false,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Answer {
    pub status: u16,
    pub body: Bytes,
}

impl Answer {
    pub fn is_success(&self) -> bool {
        self.status < 300
    }

    pub fn is_refusal(&self) -> bool {
        (400..500).contains(&self.status)
    }

    pub fn parse<T: DeserializeOwned>(&self) -> T {
        serde_json::from_slice(&self.body).unwrap_or_else(|error| panic!("{error} in {self:?}"))
    }

    /// The text that its JSON has under `key`.
    pub fn text(&self, key: &str) -> Option<String> {
        self.parse::<Value>()[key].as_str().map(str::to_owned)
    }
}

/// Where an answer arrives. That of a stream is its latest message.
#[derive(Clone, Default)]
pub struct Mailbox(Arc<Mutex<Option<Answer>>>);

impl Mailbox {
    pub fn answer(&self) -> Option<Answer> {
        self.0.lock().unwrap().clone()
    }

    fn put(&self, status: u16, body: Bytes) {
        let body = without_deadline(body);
        *self.0.lock().unwrap() = Some(Answer { status, body });
    }
}

/// A turn timer starts afresh when a table is loaded, so no two servers agree on its deadline.
fn without_deadline(body: Bytes) -> Bytes {
    let text = std::str::from_utf8(&body).unwrap();
    let Some((start, rest)) = text.split_once("\"deadline\":1") else {
        return body;
    };
    let end = rest.trim_start_matches(|next: char| next.is_ascii_digit());
    format!("{start}\"deadline\":1{end}").into()
}

struct Loopback {
    is_keeper: bool,
}

impl Network for Loopback {
    fn site(&self) -> Site {
        Site {
            base: String::new(),
            is_keeper: self.is_keeper,
            assets: "/assets/".to_owned(),
            reach: Reach::Network {
                url: "http://dice.test".to_owned(),
                can_pick: false,
            },
        }
    }
}

/// Dropping it is a crash.
pub struct Server {
    pub service: Arc<Service>,
    pub scheduler: Arc<Scheduler>,
}

impl Server {
    pub fn start(settings: &Settings, store: Arc<dyn Store>, clock: &Clock, seed: u64) -> Server {
        let scheduler = Arc::new(Scheduler::new(clock.clone(), seed));
        let workers = scheduler.clone();
        Server {
            service: Service::new(settings.clone(), store, scheduler.clone(), workers),
            scheduler,
        }
    }

    /// Hands it a request, which gets on as the server's tasks are run.
    pub fn send(&self, call: Call) -> Mailbox {
        let mailbox = Mailbox::default();
        let serving = serve(self.service.clone(), call, mailbox.clone());
        self.scheduler.spawn(Box::pin(serving));
        mailbox
    }

    /// Has it answer a request while nothing else goes on.
    pub fn call(&self, call: Call) -> Answer {
        let mailbox = self.send(call);
        self.scheduler.run_until_idle();
        mailbox.answer().expect("a request was never answered")
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.scheduler.kill();
    }
}

async fn serve(service: Arc<Service>, call: Call, mailbox: Mailbox) {
    let (method, url) = call.line.split_once(' ').unwrap();
    let (path, query) = url.split_once('?').unwrap_or((url, ""));
    let request = Request {
        method: method.parse().unwrap(),
        path,
        query,
        body: call.body,
        words: Words::new(Language::default()),
        from_script: false,
        credentials: call.credentials,
        network: &Loopback {
            is_keeper: call.is_keeper,
        },
        limits: &Unlimited,
    };
    let mut follower = match service.answer(&request).await {
        Reply::Response(response) => return mailbox.put(response.status.as_u16(), response.body),
        Reply::Follow(follower) => follower,
    };
    loop {
        match follower.next().await {
            Update::Message(message) => mailbox.put(200, message),
            Update::Deleted(_) => return mailbox.put(404, Bytes::new()),
            Update::Pulse | Update::Stalled(_) | Update::Stopping => {}
        }
    }
}
