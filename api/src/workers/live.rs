//! Wakes players who have notices, and clears out old notices, deliveries and tickets.

use std::sync::Arc;
use std::time::Duration;

use crate::store::{deliveries, notices, tickets};
use crate::{app::App, problem::Result};

pub const SWEEP_EVERY: Duration = Duration::from_secs(600);

pub async fn inboxes(app: Arc<App>) -> Result<()> {
    app.inboxes.poll(&app.db).await
}

pub async fn sweep(app: Arc<App>) -> Result<()> {
    while notices::forget_some_old(&app.db).await? {}
    while deliveries::forget_some_old(&app.db).await? {}
    Ok(tickets::forget_old(&app.db).await?)
}
