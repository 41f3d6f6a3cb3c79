//! How many streams each player has open on this node.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use uuid::Uuid;

use crate::metrics::METRICS;

#[derive(Clone, Default)]
pub(super) struct Streams(Arc<Mutex<HashMap<Uuid, u32>>>);

/// A place under the cap, given back when it is dropped.
pub struct StreamPermit {
    streams: Streams,
    player: Uuid,
}

impl Streams {
    pub fn open(&self, player: Uuid, most: u32) -> Option<StreamPermit> {
        let mut open = self.lock();
        if open.get(&player).copied().unwrap_or(0) >= most {
            return None;
        }
        *open.entry(player).or_default() += 1;
        METRICS.streams.inc();
        Some(StreamPermit { streams: self.clone(), player })
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<Uuid, u32>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for StreamPermit {
    fn drop(&mut self) {
        METRICS.streams.dec();
        if let Entry::Occupied(mut count) = self.streams.lock().entry(self.player) {
            *count.get_mut() -= 1;
            if *count.get() == 0 {
                count.remove();
            }
        }
    }
}
