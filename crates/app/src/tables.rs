//! The tables of this device, each run by a host that stores first and then shows.

use std::{collections::HashMap, sync::LazyLock};

use dicecup_host::Host;
use dicecup_table::{Change, Code, Context, Device, Entry, Refusal, Table};

use crate::{
    browser,
    failure::{Failure, damaged},
    store,
};

/// With no network there is nobody to tell apart, so every browser is this one device.
pub(crate) static DEVICE: LazyLock<Device> = LazyLock::new(|| Device::of("app"));

/// The tables that a page has asked about.
#[derive(Default)]
pub(crate) struct Tables(HashMap<Code, Host>);

/// Replays the latest round only: its first entry holds all that came before.
pub(crate) async fn load(code: Code) -> Result<Table, Failure> {
    store::since(code, None)
        .await?
        .replay()?
        .table()
        .ok_or(Failure::NoTable)
}

/// Stores a new table under a fresh code.
pub(crate) async fn create(entries: &[Entry]) -> Result<Code, Failure> {
    loop {
        let code = Code::new(browser::random());
        match store::add(code, 1, entries).await {
            Err(Failure::Conflict) => {}
            stored => return stored.map(|()| code),
        }
    }
}

impl Tables {
    pub fn loaded(&mut self, code: Code) -> Option<&mut Host> {
        self.0.get_mut(&code)
    }

    pub async fn find(&mut self, code: Code) -> Result<&mut Host, Failure> {
        if self.loaded(code).is_none() {
            self.0
                .insert(code, Host::new(load(code).await?, &browser::context()));
        }
        self.loaded(code).ok_or(Failure::NoTable)
    }

    /// Stores what `decide` makes of a table. Where another tab got there first, it decides again on the result.
    pub async fn change(
        &mut self,
        code: Code,
        decide: impl Fn(&Host, &Context) -> Result<Option<Change>, Refusal>,
    ) -> Result<(), Failure> {
        loop {
            let host = self.find(code).await?;
            let Some(change) = decide(host, &browser::context())? else {
                return Ok(());
            };
            let version = change.table.version;
            match store::add(code, version, std::slice::from_ref(&change.entry)).await {
                Ok(()) => {
                    host.stored(change);
                    return Ok(());
                }
                Err(Failure::Conflict) => {}
                Err(failure) => return Err(failure),
            }
            if self.catch_up(code).await? < version {
                return Err(Failure::Conflict);
            }
        }
    }

    /// Reads what other tabs have stored, and gives the table's version.
    async fn catch_up(&mut self, code: Code) -> Result<u64, Failure> {
        let host = self.find(code).await?;
        // The entry that the table has already is fetched too, to show that the log is still there.
        let version = host.table().version;
        let entries = store::since(code, Some(version)).await?.entries(version)?;
        if entries.is_empty() {
            self.0.remove(&code);
            return Err(Failure::NoTable);
        }
        entries
            .into_iter()
            .skip(1)
            .try_for_each(|entry| host.apply(entry))
            .map_err(damaged)?;
        Ok(host.table().version)
    }

    /// Makes the move of a bot or a timer, if one is due.
    pub async fn wake(&mut self, code: Code, behind: bool) -> Result<(), Failure> {
        if behind {
            self.catch_up(code).await?;
        }
        let outcome = self.change(code, Host::wake).await;
        if let Some(host) = self.loaded(code).filter(|_| outcome.is_err()) {
            host.rest(browser::context().now);
        }
        outcome
    }

    pub async fn delete(&mut self, code: Code) -> Result<(), Failure> {
        store::remove(code).await.map(|()| _ = self.0.remove(&code))
    }
}
