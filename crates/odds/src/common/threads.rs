//! Running independent tasks side by side.

pub(super) use platform::map_in_order;

#[cfg(not(target_family = "wasm"))]
mod platform {
    use std::{
        num::NonZero,
        sync::{LazyLock, OnceLock},
        thread,
    };

    use rayon::{ThreadPool, ThreadPoolBuilder, prelude::*};

    /// Runs `task` on each of `items` on at most `threads` threads, and returns the results in the
    /// order of the items.
    pub(crate) fn map_in_order<T: Send, R: Send>(
        threads: usize,
        items: impl Iterator<Item = T> + Send,
        task: impl Fn(T) -> R + Sync,
    ) -> Vec<R> {
        let Some(pool) = pool(threads) else {
            return items.map(task).collect();
        };
        // A bridge hands out the items one by one, from the front. So progress is reported in
        // order, and an iterator that watches for a stop ends the work at once.
        let numbered = items.enumerate().par_bridge();
        let results = numbered.map(|(index, item)| (index, task(item)));
        let mut results: Vec<(usize, R)> = pool.install(|| results.collect());
        results.sort_unstable_by_key(|&(index, _)| index);
        results.into_iter().map(|(_, result)| result).collect()
    }

    /// The pool with `threads` threads, or with one for each core if that is fewer. It is `None`
    /// for a single thread, and where the system refuses to start threads.
    ///
    /// Rayon's global pool has a fixed size, and so cannot honour a budget's limit.
    fn pool(threads: usize) -> Option<&'static ThreadPool> {
        /// A place for the pool of each size, indexed by that size.
        static POOLS: LazyLock<Vec<OnceLock<Option<ThreadPool>>>> = LazyLock::new(|| {
            let cores = thread::available_parallelism().map_or(1, NonZero::get);
            (0..=cores).map(|_| OnceLock::new()).collect()
        });

        let size = threads.min(POOLS.len() - 1);
        if size <= 1 {
            return None;
        }
        let build = || ThreadPoolBuilder::new().num_threads(size).build().ok();
        POOLS[size].get_or_init(build).as_ref()
    }
}

#[cfg(target_family = "wasm")]
mod platform {
    /// Runs `task` on each of `items` in turn, because WebAssembly has no threads.
    pub(crate) fn map_in_order<T, R>(
        _threads: usize,
        items: impl Iterator<Item = T>,
        task: impl Fn(T) -> R,
    ) -> Vec<R> {
        items.map(task).collect()
    }
}
