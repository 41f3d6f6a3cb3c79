//! Wakes the players on this node who have a new notice.
//!
//! The node reads on from the last notice that it saw. That costs the same however many wait, and
//! needs no LISTEN.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use sqlx::PgPool;
use tokio::sync::watch;
use uuid::Uuid;

use crate::{problem::Result, store};

#[derive(Default)]
pub struct Inboxes(Mutex<Inner>);

#[derive(Default)]
struct Inner {
    followed: HashMap<Uuid, watch::Sender<()>>,
    /// Nothing while nobody follows.
    seen: Option<i64>,
    polls: u32,
}

impl Inboxes {
    pub const POLL_EVERY: Duration = Duration::from_millis(100);
    const POLLS_PER_CLEAN_UP: u32 = 50;

    /// Follow first and read second, or a notice could fall between the two.
    pub fn follow(&self, player: Uuid) -> watch::Receiver<()> {
        self.lock().followed.entry(player).or_default().subscribe()
    }

    pub async fn poll(&self, db: &PgPool) -> Result<()> {
        let Some(seen) = self.lock().begin_poll() else { return Ok(()) };
        let (latest, players) = store::notices::players_after(db, seen.unwrap_or(i64::MAX)).await?;
        let mut inner = self.lock();
        // A database that went back, as in a restore, is as unknown as one never read.
        if seen.is_some_and(|seen| seen <= latest) {
            let woken = players.iter().filter_map(|player| inner.followed.get(player));
            woken.for_each(|sender| sender.send_replace(()));
        } else {
            inner.followed.values().for_each(|sender| sender.send_replace(()));
        }
        inner.seen = Some(latest);
        Ok(())
    }

    fn lock(&self) -> MutexGuard<'_, Inner> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Inner {
    /// Where to read on from, if anybody follows.
    fn begin_poll(&mut self) -> Option<Option<i64>> {
        self.polls = (self.polls + 1) % Inboxes::POLLS_PER_CLEAN_UP;
        if self.polls == 0 {
            self.followed.retain(|_, sender| sender.receiver_count() > 0);
        }
        if self.followed.is_empty() {
            self.seen = None;
            return None;
        }
        Some(self.seen)
    }
}
