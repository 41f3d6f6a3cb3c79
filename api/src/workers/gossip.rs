//! Carries news of steps between nodes: quickly by LISTEN, and surely by polling, because a dead
//! LISTEN is silent and PgBouncer has none.

use std::sync::Arc;
use std::time::Duration;

use crate::store::{self, notify};
use crate::{app::App, problem::Result};

pub const TELL_EVERY: Duration = Duration::from_millis(20);
pub const POLL_EVERY: Duration = Duration::from_secs(1);
const GAMES_PER_POLL: usize = 2000;

pub async fn tell(app: Arc<App>) -> Result<()> {
    let versions = app.play.hub.take_untold();
    if !versions.is_empty() {
        notify::send(&app.db, &versions).await?;
    }
    Ok(())
}

pub async fn poll(app: Arc<App>) -> Result<()> {
    for games in app.play.hub.followed().chunks(GAMES_PER_POLL) {
        app.play.hub.heard(&store::games::versions(&app.db, games).await?);
    }
    Ok(())
}

pub async fn listen(app: Arc<App>) {
    loop {
        if let Ok(mut listener) = notify::Listener::connect(&app.db).await {
            while let Ok(versions) = listener.next().await {
                app.play.hub.heard(&versions);
            }
        }
        tokio::time::sleep(POLL_EVERY).await;
    }
}
