//! History across games: the feed, and all that is derived as it grows.

mod batch;
mod counts;
pub mod feed;
mod fold;
mod ratings;
mod runs;
mod summary;
mod types;

use std::time::{Duration, Instant};

use tokio::sync::{Notify, watch};

pub use self::fold::FedStep;

pub struct History {
    cache: feed::Cache,
    /// Everything that was committed before this moment has been fed.
    fed_until: watch::Sender<Instant>,
    reader_waits: Notify,
}

impl History {
    pub fn new(cached_games: usize) -> Self {
        Self {
            cache: feed::Cache::new(cached_games),
            fed_until: watch::Sender::new(Instant::now()),
            reader_waits: Notify::new(),
        }
    }

    /// How long ago this node last saw the feed with nothing left to do.
    #[allow(dead_code, reason = "the metrics will read it")]
    pub fn lag(&self) -> Duration {
        self.fed_until.borrow().elapsed()
    }

    pub fn note_fed_until(&self, moment: Instant) {
        self.fed_until.send_replace(moment);
    }

    pub async fn until_a_reader_waits(&self) {
        self.reader_waits.notified().await;
    }
}
