//! Tells open streams that their session was revoked. One query a second serves all of a node's.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use sqlx::PgPool;
use tokio::sync::watch;
use uuid::Uuid;

use crate::{problem::Result, store};

/// Each poll looks back this far past the last one: a revocation commits after its time stamp, and
/// a stream may open just after it, on a token that was still cached.
const OVERLAP: Duration = Duration::from_secs(30);

pub struct Revocations(Mutex<Inner>);

struct Inner {
    watched: HashMap<Uuid, watch::Sender<bool>>,
    polled_at: Instant,
}

/// Hold it for as long as the stream is open.
pub struct SessionWatch(watch::Receiver<bool>);

impl SessionWatch {
    /// Ends once the session is revoked, on any node. It is safe to cancel and to call again.
    pub async fn revoked(&mut self) {
        let _ = self.0.wait_for(|is_revoked| *is_revoked).await;
    }
}

impl Revocations {
    pub const POLL_EVERY: Duration = Duration::from_secs(1);

    pub(super) fn new() -> Self {
        Self(Mutex::new(Inner { watched: HashMap::new(), polled_at: Instant::now() }))
    }

    /// `session` is `Caller::session`.
    pub fn watch(&self, session: Uuid) -> SessionWatch {
        SessionWatch(self.lock().watched.entry(session).or_default().subscribe())
    }

    pub async fn poll(&self, db: &PgPool) -> Result<()> {
        let started = Instant::now();
        let span = {
            let mut inner = self.lock();
            inner.watched.retain(|_, sender| sender.receiver_count() > 0);
            (!inner.watched.is_empty()).then(|| inner.polled_at.elapsed() + OVERLAP)
        };
        if let Some(span) = span {
            self.announce(store::sessions::revoked_within(db, span).await?);
        }
        self.lock().polled_at = started;
        Ok(())
    }

    pub(super) fn announce(&self, sessions: impl IntoIterator<Item = Uuid>) {
        let inner = self.lock();
        for sender in sessions.into_iter().filter_map(|session| inner.watched.get(&session)) {
            sender.send_replace(true);
        }
    }

    fn lock(&self) -> MutexGuard<'_, Inner> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
