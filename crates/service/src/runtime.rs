//! The clock, the randomness and the tasks that a shell lends to the service.

use std::pin::Pin;

use dicecup_table::DayOf;

/// A future whose type is hidden, so that it can pass through a trait object.
pub type BoxFuture<'a, T> = Pin<Box<dyn Future<Output = T> + Send + 'a>>;

/// Everything about the service that would differ from one run to the next.
pub trait Runtime: Send + Sync {
    /// The time, in milliseconds since 1970.
    fn now(&self) -> u64;

    /// The function that gives the local day of a time.
    fn calendar(&self) -> DayOf;

    /// Fills `bytes` with randomness that nobody can guess.
    fn fill_random(&self, bytes: &mut [u8]);

    /// Runs `task` to its end, whatever becomes of the caller.
    fn spawn(&self, task: BoxFuture<'static, ()>);

    /// Completes after `millis` milliseconds.
    fn sleep(&self, millis: u64) -> BoxFuture<'static, ()>;
}

impl dyn Runtime {
    /// `N` random bytes.
    pub(crate) fn random<const N: usize>(&self) -> [u8; N] {
        let mut bytes = [0; N];
        self.fill_random(&mut bytes);
        bytes
    }
}
