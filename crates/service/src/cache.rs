//! Work that several requests want is done once, and its result is shared.
//!
//! moka would do this job on a server, but the app has this code too. moka 0.12 reads the system's
//! clock, and so panics as soon as a cache is made in WebAssembly.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex},
};

use tokio::sync::OnceCell;

use crate::{BoxFuture, Problem, lock};

/// The result of one piece of work, once there is one.
type Slot<V> = Arc<OnceCell<Result<V, Problem>>>;

/// Holds the work that is under way, and the latest results.
pub(crate) struct SharedCache<K, V> {
    /// The most results to keep. With 0, only those who ask at the same time share one.
    capacity: usize,
    /// The newest first. There are so few that searching them is quicker than hashing a key.
    slots: Mutex<VecDeque<(K, Slot<V>)>>,
}

impl<K: PartialEq, V: Clone> SharedCache<K, V> {
    pub fn new(capacity: usize) -> Self {
        SharedCache {
            capacity,
            slots: Mutex::default(),
        }
    }

    /// The result for `key`. `work` is run only if that is neither kept nor under way.
    ///
    /// Those who wait share a failure too. Otherwise each would wait out a stalled database in
    /// turn. A failure is not kept for later.
    pub async fn get(&self, key: K, work: BoxFuture<'_, Result<V, Problem>>) -> Result<V, Problem> {
        let slot = self.slot_for(key);
        let result = slot.get_or_init(|| work).await.clone();
        self.evict();
        result
    }

    fn slot_for(&self, key: K) -> Slot<V> {
        let mut slots = lock(&self.slots);
        if let Some((_, slot)) = slots.iter().find(|(known, _)| *known == key) {
            return slot.clone();
        }
        let slot = Slot::default();
        slots.push_front((key, slot.clone()));
        slot
    }

    fn evict(&self) {
        let mut results = 0;
        lock(&self.slots).retain(|(_, slot)| match slot.get() {
            // If only the cache holds an empty slot, then whoever asked for it has gone.
            None => Arc::strong_count(slot) > 1,
            Some(Err(_)) => false,
            Some(Ok(_)) => {
                results += 1;
                results <= self.capacity
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

    use super::*;

    #[tokio::test]
    async fn those_who_ask_together_share_one_result_or_one_failure() {
        let cache = SharedCache::new(1);
        let runs = AtomicUsize::new(0);
        // The work for key 0 fails.
        let ask = async |key: u8| {
            let work = async {
                runs.fetch_add(1, Relaxed);
                tokio::task::yield_now().await;
                if key > 0 { Ok(key) } else { Err(Problem::Busy) }
            };
            cache.get(key, Box::pin(work)).await.ok()
        };

        let together = tokio::join!(ask(1), ask(0), ask(1), ask(0));
        assert_eq!(together, (Some(1), None, Some(1), None));
        assert_eq!(runs.load(Relaxed), 2);

        // A result is kept until a later one takes its place, and a failure is not kept.
        let in_turn = [ask(1).await, ask(0).await, ask(2).await, ask(1).await];
        assert_eq!(in_turn, [Some(1), None, Some(2), Some(1)]);
        assert_eq!(runs.load(Relaxed), 5);
    }
}
