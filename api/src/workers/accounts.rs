//! Carries revocations to this node's streams.

use std::sync::Arc;

use crate::{app::App, problem::Result};

pub async fn revocations(app: Arc<App>) -> Result<()> {
    app.accounts.revocations.poll(&app.db).await
}
