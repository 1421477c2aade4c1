//! This computer's clock, randomness and threads, as the service asks for them.

use std::time::{Duration, UNIX_EPOCH};

use dicecup_rules::Date;
use dicecup_service::{BoxFuture, Lane, Runtime, Work, Workers};
use dicecup_table::DayOf;

/// The operating system, and the Tokio runtime that the server runs in.
pub(crate) struct System;

/// The time, in milliseconds since 1970.
pub(crate) fn now() -> u64 {
    let since_1970 = UNIX_EPOCH.elapsed().unwrap_or_default();
    since_1970.as_millis() as u64
}

/// The day of a time in milliseconds since 1970, in this computer's time zone.
fn local_day(time: u64) -> Option<Date> {
    let instant = jiff::Timestamp::from_millisecond(time.try_into().ok()?).ok()?;
    let local = instant.to_zoned(jiff::tz::TimeZone::system());
    Date::new(local.year(), local.month(), local.day())
}

impl Runtime for System {
    fn now(&self) -> u64 {
        now()
    }

    fn calendar(&self) -> DayOf {
        local_day
    }

    fn fill_random(&self, bytes: &mut [u8]) {
        getrandom::fill(bytes)
            .expect("no table is fair or private without the system's randomness");
    }

    fn spawn(&self, task: BoxFuture<'static, ()>) {
        tokio::spawn(task);
    }

    fn sleep(&self, millis: u64) -> BoxFuture<'static, ()> {
        Box::pin(tokio::time::sleep(Duration::from_millis(millis)))
    }
}

impl Workers for System {
    fn has_threads(&self) -> bool {
        true
    }

    fn run(&self, lane: Lane, work: Work) {
        if lane != Lane::Deepening {
            tokio::task::spawn_blocking(work);
            return;
        }
        // A runtime that is dropped waits for its own threads, and this work can take half a
        // minute.
        if let Err(error) = std::thread::Builder::new().spawn(work) {
            tracing::error!(%error, "cannot start a thread to solve on");
        }
    }
}
