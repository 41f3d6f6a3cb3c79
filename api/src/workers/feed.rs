//! Keeps the feed, and all that follows from it, up with the log.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::history::{FedStep, feed::Round};
use crate::{app::App, notices::Outgoing, problem::Result, store};

/// However many readers wait, rounds are this far apart.
pub const LEAST_REST: Duration = Duration::from_millis(5);
/// The longer it rests, the more steps share the cost of a round.
const REST: Duration = Duration::from_millis(250);

pub async fn round(app: Arc<App>) -> Result<()> {
    let started = Instant::now();
    let has_more = store::history::feed::is_behind(&app.db).await? && feed(&app).await?;
    if !has_more {
        app.history.note_fed_until(started);
        let _ = tokio::time::timeout(REST, app.history.until_a_reader_waits()).await;
    }
    Ok(())
}

/// To act once on each step, gather what to do in `on_step`, and write it to `round.connection()`
/// before the commit. A rebuild does not come this way.
async fn feed(app: &App) -> Result<bool> {
    let mut notices = Outgoing::default();
    let mut on_step = |step: FedStep<'_>| notices.gather(&step);
    let mut round = Round::run(&app.history, &app.db, &mut on_step).await?;
    notices.write(round.connection()).await?;
    round.commit().await
}
