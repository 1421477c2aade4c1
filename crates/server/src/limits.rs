//! Counting what each address and each table uses.

use std::{
    collections::{HashMap, VecDeque},
    hash::Hash,
    net::IpAddr,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use dicecup_service::Counted;
use dicecup_table::Code;

use crate::{config::Limits, lock};

const MINUTE: Duration = Duration::from_secs(60);
const HOUR: Duration = Duration::from_secs(3600);

/// An address may have this many plain connections for each live socket that it may have.
const CONNECTIONS_PER_SOCKET: usize = 4;

/// One address may fill this fraction of the queue for analysis: a quarter.
const ADDRESSES_TO_FILL_THE_QUEUE: usize = 4;

/// Allows an address at most `limit` events in any span of time as long as `window`.
///
/// A token bucket would let a burst and a refill add up to more than that, and could not be asked
/// without being spent.
pub(crate) struct RateLimit {
    limit: usize,
    window: Duration,
    /// The times of each address's latest events, the oldest first.
    events: Mutex<HashMap<IpAddr, VecDeque<Instant>>>,
}

impl RateLimit {
    fn new(limit: usize, window: Duration) -> RateLimit {
        RateLimit {
            limit,
            window,
            events: Mutex::default(),
        }
    }

    /// Counts an event and returns true, unless that would pass the limit.
    pub fn allow(&self, address: IpAddr) -> bool {
        let mut all = lock(&self.events);
        let events = all.entry(address).or_default();
        self.drop_old(events);
        if events.len() >= self.limit {
            return false;
        }
        events.push_back(Instant::now());
        true
    }

    /// Whether one more event would pass the limit.
    pub fn is_spent(&self, address: IpAddr) -> bool {
        let mut all = lock(&self.events);
        let Some(events) = all.get_mut(&address) else {
            return false;
        };
        self.drop_old(events);
        events.len() >= self.limit
    }

    /// How long it is until one more event is within the limit. `None` if the limit is zero.
    pub fn wait(&self, address: IpAddr) -> Option<Duration> {
        if self.limit == 0 {
            return None;
        }
        let all = lock(&self.events);
        match all.get(&address) {
            Some(events) if events.len() >= self.limit => {
                Some(self.window.saturating_sub(events[0].elapsed()))
            }
            _ => Some(Duration::ZERO),
        }
    }

    fn drop_old(&self, events: &mut VecDeque<Instant>) {
        while events.front().is_some_and(|at| at.elapsed() >= self.window) {
            events.pop_front();
        }
    }

    fn forget_quiet_addresses(&self) {
        lock(&self.events).retain(|_, events| {
            self.drop_old(events);
            !events.is_empty()
        });
    }
}

/// Allows each key at most `limit` places at once.
pub(crate) struct Quota<K> {
    limit: usize,
    taken: Arc<Mutex<HashMap<K, usize>>>,
}

/// One place in a [`Quota`]. Dropping it gives the place back.
pub(crate) struct Place<K: Hash + Eq> {
    key: K,
    taken: Arc<Mutex<HashMap<K, usize>>>,
}

impl<K: Hash + Eq + Copy> Quota<K> {
    fn new(limit: usize) -> Quota<K> {
        Quota {
            limit,
            taken: Arc::default(),
        }
    }

    /// Takes a place for `key`, unless it has all that it may.
    pub fn take(&self, key: K) -> Option<Place<K>> {
        let mut taken = lock(&self.taken);
        let count = taken.get(&key).copied().unwrap_or(0);
        if count >= self.limit {
            return None;
        }
        taken.insert(key, count + 1);
        Some(Place {
            key,
            taken: self.taken.clone(),
        })
    }

    /// The places that all keys have taken.
    pub fn total(&self) -> usize {
        lock(&self.taken).values().sum()
    }
}

impl<K: Hash + Eq> Drop for Place<K> {
    fn drop(&mut self) {
        let mut taken = lock(&self.taken);
        match taken.get_mut(&self.key) {
            Some(count) if *count > 1 => *count -= 1,
            // A key with no places is removed, or the map would grow with every address ever seen.
            _ => {
                taken.remove(&self.key);
            }
        }
    }
}

/// What is in use of each of the server's limits.
pub(crate) struct Usage {
    new_tables: RateLimit,
    wrong_codes: RateLimit,
    changes: RateLimit,
    pub connections: Quota<IpAddr>,
    pub sockets_by_address: Quota<IpAddr>,
    pub sockets_by_table: Quota<Code>,
    /// The requests that wait for analysis, from everybody.
    pub queue: Quota<()>,
    pub queue_by_address: Quota<IpAddr>,
    /// One large upload is read and answered at a time.
    pub large_uploads: Quota<()>,
}

impl Usage {
    pub fn new(limits: &Limits) -> Usage {
        let connections = limits
            .sockets_per_address
            .saturating_mul(CONNECTIONS_PER_SOCKET);
        let queue = usize::from(limits.analysis_queue);
        Usage {
            new_tables: RateLimit::new(limits.tables_per_hour, HOUR),
            wrong_codes: RateLimit::new(limits.guesses_per_minute, MINUTE),
            changes: RateLimit::new(limits.changes_per_minute, MINUTE),
            connections: Quota::new(connections),
            sockets_by_address: Quota::new(limits.sockets_per_address),
            sockets_by_table: Quota::new(limits.sockets_per_table),
            queue: Quota::new(queue),
            queue_by_address: Quota::new(queue.div_ceil(ADDRESSES_TO_FILL_THE_QUEUE)),
            large_uploads: Quota::new(1),
        }
    }

    /// The limit on how often an address may do `action`.
    pub fn rate_of(&self, action: Counted) -> &RateLimit {
        match action {
            Counted::NewTable => &self.new_tables,
            Counted::WrongCode => &self.wrong_codes,
            Counted::Change => &self.changes,
        }
    }

    /// Frees the memory of addresses that have nothing counted against them.
    pub fn forget_quiet_addresses(&self) {
        self.new_tables.forget_quiet_addresses();
        self.wrong_codes.forget_quiet_addresses();
        self.changes.forget_quiet_addresses();
    }
}
