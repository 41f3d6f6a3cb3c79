//! Telling other nodes that games have moved on. It is only a hint: they poll as well.

use sqlx::{PgPool, Result, postgres::PgListener};
use uuid::Uuid;

const CHANNEL: &str = "menagerie_steps";
/// A payload must stay under 8,000 bytes.
const PER_PAYLOAD: usize = 150;

/// Sent after the commits, because a NOTIFY inside each append would serialise them all.
pub async fn send(db: &PgPool, versions: &[(Uuid, i32)]) -> Result<()> {
    let payload = |versions: &[(Uuid, i32)]| -> String {
        versions.iter().map(|(game, version)| format!("{}:{version} ", game.simple())).collect()
    };
    sqlx::query("SELECT pg_notify($1, payload) FROM unnest($2::text[]) AS payload")
        .bind(CHANNEL)
        .bind(versions.chunks(PER_PAYLOAD).map(payload).collect::<Vec<_>>())
        .execute(db)
        .await
        .map(drop)
}

pub struct Listener(PgListener);

impl Listener {
    pub async fn connect(db: &PgPool) -> Result<Self> {
        let mut listener = PgListener::connect_with(db).await?;
        listener.listen(CHANNEL).await?;
        Ok(Self(listener))
    }

    pub async fn next(&mut self) -> Result<Vec<(Uuid, i32)>> {
        let parse = |pair: &str| {
            let (game, version) = pair.split_once(':')?;
            Some((game.parse().ok()?, version.parse().ok()?))
        };
        Ok(self.0.recv().await?.payload().split(' ').filter_map(parse).collect())
    }
}
