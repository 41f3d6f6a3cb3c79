//! Signed-in devices.

use std::time::Duration;

use serde::Serialize;
use sqlx::{FromRow, PgExecutor, PgPool, Result};
use utoipa::ToSchema;
use uuid::Uuid;

/// Where to send a player's notifications.
#[derive(Clone, Debug, Serialize, ToSchema, FromRow)]
#[allow(dead_code, reason = "webhooks will use it")]
pub struct PushTarget {
    #[serde(skip)]
    pub player_id: Uuid,
    /// As the app named it, such as `apns` or `fcm`.
    #[schema(examples("apns"))]
    pub service: String,
    pub token: String,
}

/// One for each of the players' devices that has stored a push token.
#[allow(dead_code, reason = "webhooks will use it")]
pub async fn push_targets(db: impl PgExecutor<'_>, players: &[Uuid]) -> Result<Vec<PushTarget>> {
    sqlx::query_as(
        "SELECT player_id, push_service AS service, push_token AS token FROM sessions
         WHERE player_id = ANY($1) AND push_token IS NOT NULL ORDER BY id",
    )
    .bind(players)
    .fetch_all(db)
    .await
}

pub async fn revoked_within(db: &PgPool, span: Duration) -> Result<Vec<Uuid>> {
    sqlx::query_scalar(
        "SELECT session_id FROM revocations WHERE revoked_at > now() - make_interval(secs => $1)",
    )
    .bind(span.as_secs_f64())
    .fetch_all(db)
    .await
}
