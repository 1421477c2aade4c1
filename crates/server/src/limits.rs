//! Counting what each address and table uses.

use std::{
    collections::{HashMap, VecDeque},
    hash::Hash,
    net::IpAddr,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use dicecup_table::Code;

use crate::{config::Limits, lock};

/// At most so many events from an address in any span of a given length.
///
/// Unlike a token bucket it never lets a burst and a refill add up to more, and it can be asked without being spent.
pub(crate) struct Rate {
    most: usize,
    span: Duration,
    events: Mutex<HashMap<IpAddr, VecDeque<Instant>>>,
}

impl Rate {
    fn new(most: usize, seconds: u64) -> Rate {
        Rate {
            most,
            span: Duration::from_secs(seconds),
            events: Mutex::default(),
        }
    }

    fn is_full(&self, events: &mut VecDeque<Instant>) -> bool {
        while events
            .pop_front_if(|event| event.elapsed() >= self.span)
            .is_some()
        {}
        events.len() >= self.most
    }

    pub fn is_spent(&self, address: IpAddr) -> bool {
        lock(&self.events)
            .get_mut(&address)
            .is_some_and(|events| self.is_full(events))
    }

    /// Counts an event, unless that would pass the limit.
    pub fn allow(&self, address: IpAddr) -> bool {
        let mut events = lock(&self.events);
        let events = events.entry(address).or_default();
        let allowed = !self.is_full(events);
        events.extend(allowed.then(Instant::now));
        allowed
    }

    fn forget_the_quiet(&self) {
        lock(&self.events).retain(|_, events| {
            events
                .back()
                .is_some_and(|event| event.elapsed() < self.span)
        });
    }
}

/// At most so many at once for each key.
pub(crate) struct Quota<K> {
    most: usize,
    used: Arc<Mutex<HashMap<K, usize>>>,
}

/// One place in a [`Quota`], given back when it is dropped.
pub(crate) struct Place<K: Hash + Eq> {
    key: K,
    used: Arc<Mutex<HashMap<K, usize>>>,
}

impl<K: Hash + Eq + Copy> Quota<K> {
    pub fn new(most: usize) -> Quota<K> {
        Quota {
            most,
            used: Arc::default(),
        }
    }

    pub fn take(&self, key: K) -> Option<Place<K>> {
        let mut used = lock(&self.used);
        let count = used.get(&key).copied().unwrap_or(0);
        (count < self.most).then(|| {
            used.insert(key, count + 1);
            Place {
                key,
                used: self.used.clone(),
            }
        })
    }

    pub fn total(&self) -> usize {
        lock(&self.used).values().sum()
    }
}

impl<K: Hash + Eq> Drop for Place<K> {
    fn drop(&mut self) {
        let mut used = lock(&self.used);
        match used.get_mut(&self.key) {
            Some(count) if *count > 1 => *count -= 1,
            _ => _ = used.remove(&self.key),
        }
    }
}

pub(crate) struct Guards {
    pub tables: Rate,
    pub guesses: Rate,
    pub changes: Rate,
    pub connections: Quota<IpAddr>,
    pub address_sockets: Quota<IpAddr>,
    pub table_sockets: Quota<Code>,
}

impl Guards {
    pub fn new(limits: &Limits) -> Guards {
        Guards {
            tables: Rate::new(limits.tables_per_hour, 3600),
            guesses: Rate::new(limits.guesses_per_minute, 60),
            changes: Rate::new(limits.changes_per_minute, 60),
            connections: Quota::new(limits.sockets_per_address.saturating_mul(4)),
            address_sockets: Quota::new(limits.sockets_per_address),
            table_sockets: Quota::new(limits.sockets_per_table),
        }
    }

    pub fn forget_the_quiet(&self) {
        [&self.tables, &self.guesses, &self.changes]
            .into_iter()
            .for_each(Rate::forget_the_quiet);
    }
}
