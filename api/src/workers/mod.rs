//! What a node does without being asked. Every node runs every worker.

mod accounts;
mod attendant;
mod clock;
mod dispatcher;
mod feed;
mod gossip;
mod live;
mod matchmaker;

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::task::JoinSet;

use crate::accounts::Revocations;
use crate::notices::Inboxes;
use crate::{app::App, metrics::METRICS, problem::Result, store};

const AFTER_FAILURE: Duration = Duration::from_secs(1);
/// A round that takes longer is given up: its connection may be dead without saying so.
const ROUND_TIMEOUT: Duration = Duration::from_secs(15);

/// The workers run until the set is dropped.
pub fn start(app: &Arc<App>) -> JoinSet<()> {
    let mut workers = JoinSet::new();
    workers.spawn(attendant::run(app.clone()));
    workers.spawn(every(Revocations::POLL_EVERY, "revoke", app.clone(), accounts::revocations));
    workers.spawn(every(accounts::ERASE_EVERY, "erase", app.clone(), accounts::erase));
    workers.spawn(every(accounts::EXPIRE_EVERY, "expire", app.clone(), accounts::expire));
    workers.spawn(gossip::listen(app.clone()));
    workers.spawn(every(clock::TICK, "clock", app.clone(), clock::tick));
    workers.spawn(every(feed::LEAST_REST, "feed", app.clone(), feed::round));
    workers.spawn(every(gossip::TELL_EVERY, "tell", app.clone(), gossip::tell));
    workers.spawn(every(gossip::POLL_EVERY, "poll", app.clone(), gossip::poll));
    workers.spawn(every(matchmaker::TICK, "match", app.clone(), matchmaker::round));
    workers.spawn(every(Inboxes::POLL_EVERY, "inboxes", app.clone(), live::inboxes));
    workers.spawn(every(live::SWEEP_EVERY, "sweep_live", app.clone(), live::sweep));
    workers.spawn(dispatcher::run(app.clone()));
    workers.spawn(every(Duration::from_secs(600), "sweep", app.clone(), sweep));
    workers.spawn(every(Duration::from_secs(2), "unblock", app.clone(), unblock));
    workers
}

pub use clock::note_start;

/// Runs `round` for ever, with `pause` between rounds. Neither an error nor a panic stops it.
async fn every<F>(pause: Duration, worker: &'static str, app: Arc<App>, round: fn(Arc<App>) -> F)
where
    F: Future<Output = Result<()>> + Send + 'static,
{
    METRICS.caught_up_until(worker, Instant::now());
    loop {
        let mut running = JoinSet::new();
        running.spawn(tokio::time::timeout(ROUND_TIMEOUT, round(app.clone())));
        let failure = match running.join_next().await {
            Some(Ok(Ok(Ok(())))) | None => None,
            Some(Ok(Ok(Err(problem)))) => Some(problem.to_string()),
            Some(Ok(Err(timeout))) => Some(timeout.to_string()),
            Some(Err(panic)) => Some(panic.to_string()),
        };
        if let Some(error) = failure {
            tracing::warn!(worker, error, "a worker's round failed");
            tokio::time::sleep(AFTER_FAILURE).await;
        } else {
            METRICS.caught_up_until(worker, Instant::now() + pause);
            tokio::time::sleep(pause).await;
        }
    }
}

async fn sweep(app: Arc<App>) -> Result<()> {
    Ok(store::requests::forget_old(&app.db).await?)
}

async fn unblock(app: Arc<App>) -> Result<()> {
    let transactions = store::connections::end_abandoned(&app.db).await?;
    if transactions > 0 {
        tracing::warn!(transactions, "rolled back what a silent node had left open");
    }
    Ok(())
}
