//! The tables in memory: finding one by its code, opening and deleting them, and keeping them in step with the store.

mod books;
mod keeper;
mod live;
mod log;

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::Duration,
};

use axum::{
    extract::{FromRequestParts, RawPathParams},
    http::request::Parts,
};
pub(crate) use books::{book, contest};
use dicecup_rules::Round;
use dicecup_table::{Code, Command, Device, Entry, NewSeat, Refusal, Table, records::BookEvent};
pub(crate) use live::{Live, News, PULSE, Snapshot, Watcher};
pub(crate) use log::{finished_round, record};

use crate::{
    App, lock, now,
    problem::Problem,
    shelf::Shelf,
    store::Failure,
    visitor::{Visitor, is_token, new_token},
};

#[derive(Default)]
pub(crate) struct Tables {
    live: Mutex<HashMap<Code, Arc<Live>>>,
    loads: Shelf<Code, Table, 0>,
    earlier_rounds: Shelf<(Code, u32), Arc<Round>, 0>,
    /// A TV asks for the standings of a whole contest every few seconds.
    histories: Shelf<(Code, u32), Arc<Vec<BookEvent>>, 64>,
}

impl Tables {
    fn get(&self, code: Code) -> Option<Arc<Live>> {
        lock(&self.live).get(&code).cloned()
    }

    pub fn all(&self) -> Vec<Arc<Live>> {
        lock(&self.live).values().cloned().collect()
    }
}

/// The table with this code, loaded if need be, and as new as the store has it.
pub(crate) async fn find(app: &App, code: Code) -> Result<Arc<Live>, Problem> {
    let live = match app.tables.get(code) {
        Some(live) => live,
        None => {
            let table = log::load(app, code).await?;
            lock(&app.tables.live)
                .entry(code)
                .or_insert_with(|| keeper::spawn(app.clone(), code, table))
                .clone()
        }
    };
    live.touch();
    if app.store.is_shared() {
        live.refresh().await?;
    }
    Ok(live)
}

/// The table with this code, without bringing it into memory or waking its bots.
pub(crate) async fn peek(app: &App, code: Code) -> Result<Table, Problem> {
    match app.tables.get(code) {
        Some(live) => Ok(Table::clone(&live.now().table)),
        None => log::load(app, code).await,
    }
}

/// Stores a new table under a fresh code.
pub(crate) async fn create(app: &App, entries: &[Entry]) -> Result<Code, Problem> {
    loop {
        let code = Code::new(crate::random());
        match app.store.create(code, entries).await {
            Err(Failure::Conflict) => {}
            stored => {
                stored?;
                app.metrics.tables_opened.add(1);
                tracing::info!(%code, "table opened");
                return Ok(code);
            }
        }
    }
}

pub(crate) async fn delete(app: &App, code: Code) -> Result<(), Problem> {
    app.store.delete(code).await?;
    tracing::info!(%code, "table deleted");
    if let Some(live) = app.tables.get(code) {
        // Finding its log gone, the keeper closes the table.
        let _ = live.refresh().await;
    }
    Ok(())
}

/// A request to the table whose code is in its path.
pub(crate) struct Visit {
    pub app: App,
    pub visitor: Visitor,
    pub device: Option<Device>,
    pub live: Arc<Live>,
    /// The other part of the path that varies, if there is one.
    pub detail: String,
    /// Whether the path has the code in its written form, as the cookies need.
    pub canonical: bool,
    /// The `version` in the query: the one that the visitor saw.
    pub seen: Option<u64>,
}

impl FromRequestParts<App> for Visit {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Visit, Problem> {
        let visitor = Visitor::from_request_parts(parts, app).await?;
        let params = RawPathParams::from_request_parts(parts, app).await.ok();
        let mut params = params.iter().flatten().map(|(_, value)| value);
        let (text, detail) = (
            params.next().unwrap_or_default(),
            params.next().unwrap_or_default().to_owned(),
        );
        let query = dicecup_pages::Query::parse(parts.uri.query().unwrap_or_default());
        let seen = query
            .get("version")
            .map(str::parse)
            .transpose()
            .or(Err(Problem::Invalid(
                "version must be a whole number".into(),
            )))?;
        let (guesses, device) = (&app.guards.guesses, visitor.device());
        let found = match Code::parse(text) {
            _ if device.is_none() && guesses.is_spent(visitor.address) => {
                return Err(Problem::TooManyGuesses);
            }
            Some(code) => find(app, code).await,
            None => Err(Problem::NoTable),
        };
        // Past the limit a right guess must look like a wrong one. Those with a seat play on.
        let live = match found {
            Err(Problem::NoTable) if !guesses.allow(visitor.address) => {
                Err(Problem::TooManyGuesses)
            }
            Ok(live)
                if guesses.is_spent(visitor.address)
                    && !live.now().table.room.knows(device.as_ref()) =>
            {
                Err(Problem::TooManyGuesses)
            }
            found => found,
        }?;
        Ok(Visit {
            app: app.clone(),
            visitor,
            device,
            canonical: text == live.code.as_str(),
            live,
            detail,
            seen,
        })
    }
}

impl Visit {
    /// Runs a command in the visitor's name, and gives the table once the change is stored.
    pub async fn run(&self, command: Command) -> Result<Arc<Snapshot>, Problem> {
        let device = self.device.clone().ok_or(Refusal::Stranger)?;
        if !matches!(command, Command::Move(_))
            && !self.app.guards.changes.allow(self.visitor.address)
        {
            return Err(Problem::TooManyChanges);
        }
        self.live.run(device, command, self.seen).await
    }

    /// The visitor's token, or a new one for a device that the table is about to get to know. A browser has its token
    /// from the table's page already, so it gets in even if it never hears the answer.
    pub fn admit(&mut self) -> Result<String, Refusal> {
        let known = self.live.now().table.room.knows(self.device.as_ref());
        let token = match self.visitor.token.take() {
            Some(token) if known => token,
            _ if self.visitor.bearer => return Err(Refusal::Stranger),
            cookie => cookie
                .filter(|token| is_token(token))
                .unwrap_or_else(new_token),
        };
        self.device = Some(Device::of(&token));
        Ok(token)
    }

    /// Refuses anybody but the host, before any work is done for them.
    pub fn require_host(&self) -> Result<(), Refusal> {
        let (room, device) = (&self.live.now().table.room, self.device.as_ref());
        match room.is_host(device) {
            true => Ok(()),
            false => Err(if room.knows(device) {
                Refusal::HostOnly
            } else {
                Refusal::Stranger
            }),
        }
    }

    /// Takes a seat, and gives its number with the visitor's token.
    pub async fn join(&mut self, new: NewSeat) -> Result<(usize, String), Problem> {
        if new.bot.is_some() {
            self.require_host()?;
        }
        let token = self.admit()?;
        let (name, snapshot) = (new.name.parse(), self.run(Command::Join(new)).await?);
        let seat = snapshot
            .table
            .room
            .seats
            .iter()
            .position(|sitter| Ok(&sitter.name) == name.as_ref());
        Ok((seat.ok_or(Refusal::NoSuchSeat)? + 1, token))
    }
}

/// Hears of other servers' changes, for as long as the server runs.
pub(crate) async fn follow_other_servers(app: App) {
    loop {
        match app.store.notices().await {
            Ok(None) => std::future::pending().await,
            Ok(Some(mut notices)) => {
                // Notices may have been missed while nobody was listening.
                app.tables.all().iter().for_each(|live| live.poke(None));
                while let Some((code, version)) = notices.next().await {
                    app.tables.get(code).inspect(|live| live.poke(version));
                }
            }
            Err(_) => {}
        }
        tokio::time::sleep(Duration::from_millis(500)).await;
    }
}

/// Deletes the tables whose time is up, at the start and then every ten minutes.
pub(crate) async fn expire(app: App) {
    const HOUR: u64 = 3_600_000;
    let limits = &app.config.limits;
    loop {
        let ago = |hours: u64| now().saturating_sub(hours * HOUR);
        let any = limits.retention.map_or(0, |days| ago(24 * u64::from(days)));
        let past_retention = app.store.expired(0, any).await.unwrap_or_default();
        for code in app
            .store
            .expired(ago(limits.expire_unstarted.into()), any)
            .await
            .unwrap_or_default()
        {
            let is_spared = !past_retention.contains(&code)
                && peek(&app, code).await.map_or_else(
                    |problem| matches!(problem, Problem::Storage),
                    |table| table.is_a_book(),
                );
            // A table that somebody is looking at stays. A failure has been logged, and the next pass tries again.
            if !is_spared && app.tables.get(code).is_none() {
                let _ = delete(&app, code).await;
            }
        }
        app.guards.forget_the_quiet();
        tokio::time::sleep(Duration::from_secs(600)).await;
    }
}
