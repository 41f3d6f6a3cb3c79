//! Carries revocations to this node's streams, finishes erasures, and drops what has expired.

use std::sync::Arc;
use std::time::Duration;

use crate::{app::App, problem::Result, store};

pub const ERASE_EVERY: Duration = Duration::from_secs(1);
pub const EXPIRE_EVERY: Duration = Duration::from_secs(600);

pub async fn revocations(app: Arc<App>) -> Result<()> {
    app.accounts.revocations.poll(&app.db).await
}

pub async fn erase(app: Arc<App>) -> Result<()> {
    app.accounts.finish_erasures(&app.play).await
}

pub async fn expire(app: Arc<App>) -> Result<()> {
    store::identities::forget_old_nonces(&app.db).await?;
    Ok(store::sessions::forget_old_revocations(&app.db).await?)
}
