//! Equal work is done once, and shared by all who ask for it.

use std::{
    collections::VecDeque,
    pin::Pin,
    sync::{Arc, Mutex},
};

use tokio::sync::OnceCell;

use crate::{lock, problem::Problem};

type Work<V> = Arc<OnceCell<Result<V, Problem>>>;

/// Work under way, and the latest `KEPT` results.
pub(crate) struct Shelf<K, V, const KEPT: usize>(Mutex<VecDeque<(K, Work<V>)>>);

impl<K, V, const KEPT: usize> Default for Shelf<K, V, KEPT> {
    fn default() -> Self {
        Shelf(Mutex::default())
    }
}

impl<K: PartialEq + Clone, V: Clone, const KEPT: usize> Shelf<K, V, KEPT> {
    /// The result for `key`, from `make` unless it is there or on its way. Those who wait share a failure too, so that
    /// they do not each wait for one of their own. `make` is boxed, or every request would carry room for four of it.
    pub async fn get(
        &self,
        key: &K,
        make: Pin<Box<impl Future<Output = Result<V, Problem>>>>,
    ) -> Result<V, Problem> {
        let work = {
            let mut shelf = lock(&self.0);
            let known = shelf
                .iter()
                .find(|(known, _)| known == key)
                .map(|(_, work)| work.clone());
            known.unwrap_or_else(|| {
                shelf
                    .push_front_mut((key.clone(), Work::default()))
                    .1
                    .clone()
            })
        };
        let result = work.get_or_init(|| make).await.clone();
        let mut kept = 0;
        lock(&self.0).retain(|(_, work)| match work.get() {
            // Whoever asked may have gone.
            None => Arc::strong_count(work) > 1,
            Some(result) => {
                kept += usize::from(result.is_ok());
                result.is_ok() && kept <= KEPT
            }
        });
        result
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    #[tokio::test]
    async fn those_who_ask_together_share_one_result_or_one_failure() {
        let (shelf, made) = (Shelf::<u8, u8, 1>::default(), Cell::new(0));
        let ask = async |key: u8| {
            let make = async {
                made.set(made.get() + 1);
                tokio::task::yield_now().await;
                if key > 0 {
                    Ok(key)
                } else {
                    Err(Problem::Storage)
                }
            };
            shelf.get(&key, Box::pin(make)).await.ok()
        };
        assert_eq!(
            (tokio::join!(ask(1), ask(0), ask(1), ask(0)), made.get()),
            ((Some(1), None, Some(1), None), 2)
        );
        // A result is kept until a later one takes its place, and a failure is not.
        assert_eq!(
            (
                [ask(1).await, ask(0).await, ask(2).await, ask(1).await],
                made.get()
            ),
            ([Some(1), None, Some(2), Some(1)], 5)
        );
    }
}
