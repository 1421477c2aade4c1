//! Remembering something for each state of a duel, within a limit on memory.

use std::{
    borrow::Cow,
    sync::{
        OnceLock,
        atomic::{AtomicIsize, Ordering::Relaxed},
    },
};

use super::{Layout, STREAKS, State};

/// Keeps items until its memory is full, and never drops one. So many threads can borrow from it
/// without a lock.
pub(super) struct Cache<T> {
    layout: Layout,
    /// A page is allocated when the first of its states is asked for.
    pages: Vec<OnceLock<Vec<OnceLock<T>>>>,
    /// The last item may take this below zero.
    free_bytes: AtomicIsize,
}

impl<T: Clone> Cache<T> {
    pub(super) fn new(table_layout: Layout, bytes: f64) -> Cache<T> {
        // A stand-in's turns depend on the streaks even where its table does not.
        let layout = Layout {
            streaks: STREAKS,
            ..table_layout
        };
        Cache {
            layout,
            pages: (0..layout.pages()).map(|_| OnceLock::new()).collect(),
            free_bytes: AtomicIsize::new(bytes as isize),
        }
    }

    pub(super) fn free_bytes(&self) -> usize {
        self.free_bytes.load(Relaxed).max(0) as usize
    }

    /// The item for `state`. If it is not there, `make` makes it, and it is kept if there is room
    /// for its `bytes`.
    pub(super) fn get_or_make(
        &self,
        state: State,
        bytes: usize,
        make: impl FnOnce() -> T,
    ) -> Cow<'_, T> {
        if let Some(page) = self.page(state) {
            let place = &page[state.theirs];
            if place.get().is_some() || self.reserve(bytes) {
                return Cow::Borrowed(place.get_or_init(make));
            }
        }
        Cow::Owned(make())
    }

    /// The page of `state`, unless it is new and there is no room for it.
    fn page(&self, state: State) -> Option<&[OnceLock<T>]> {
        let page = &self.pages[self.layout.page(state)];
        let places = self.layout.target;
        if page.get().is_none() && !self.reserve(places * size_of::<OnceLock<T>>()) {
            return None;
        }
        Some(page.get_or_init(|| vec![OnceLock::new(); places]))
    }

    /// Takes `bytes` from the free memory, if any is left.
    fn reserve(&self, bytes: usize) -> bool {
        // Looking first keeps a full cache from counting down until it overflows.
        self.free_bytes() > 0 && self.free_bytes.fetch_sub(bytes as isize, Relaxed) > 0
    }
}
