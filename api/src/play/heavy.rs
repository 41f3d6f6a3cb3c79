//! Physics, bots and audits run on these: off the request threads, and on only some of the cores, so
//! that they cannot stall other games.

use std::sync::Arc;

use tokio::sync::Semaphore;

use super::past_capacity;
use crate::problem::{Problem, Result};

/// At some 10 ms a job, a full queue is about a second's wait.
const QUEUE_PER_THREAD: usize = 128;

pub struct Heavy {
    pub thread_count: usize,
    threads: Arc<Semaphore>,
    queue: Semaphore,
}

impl Heavy {
    pub fn new() -> Self {
        let thread_count = std::thread::available_parallelism().map_or(1, |n| n.get().div_ceil(2));
        Self {
            thread_count,
            threads: Arc::new(Semaphore::new(thread_count)),
            queue: Semaphore::new(thread_count * QUEUE_PER_THREAD),
        }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let _place = self.queue.try_acquire().map_err(|_| past_capacity())?;
        let thread = self.threads.clone().acquire_owned().await.map_err(Problem::internal)?;
        // The job keeps its thread even if whoever asked has gone.
        let job = move || (job(), drop(thread)).0;
        tokio::task::spawn_blocking(job).await.map_err(Problem::internal)
    }
}
