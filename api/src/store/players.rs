//! Accounts.

use clap::ValueEnum;
use serde::Serialize;
use sqlx::{FromRow, PgConnection, PgExecutor, PgPool, Result};
use utoipa::ToSchema;
use uuid::Uuid;

/// What an account may do. Known values: `player`, `referee`, and `admin`, a referee who also
/// operates the server.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema, ValueEnum, sqlx::Type,
)]
#[serde(rename_all = "snake_case")]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum Role {
    Player,
    Referee,
    Admin,
}

/// An account.
#[derive(Debug, Serialize, ToSchema, FromRow)]
pub struct Player {
    pub id: Uuid,
    #[schema(examples("Ada"))]
    pub name: String,
    pub role: Role,
}

/// The account behind a token.
#[derive(Clone, Copy, Debug)]
pub struct Caller {
    pub id: Uuid,
    pub role: Role,
    pub session: Uuid,
}

impl Caller {
    pub fn is_referee(self) -> bool {
        self.role >= Role::Referee
    }
}

pub async fn insert(db: &mut PgConnection, player: &Player) -> Result<()> {
    sqlx::query("INSERT INTO players (id, name, role) VALUES ($1, $2, $3)")
        .bind(player.id)
        .bind(&player.name)
        .bind(player.role)
        .execute(db)
        .await
        .map(drop)
}

/// Holds the account until the transaction ends. Nothing for an erased one.
pub async fn lock(tx: &mut PgConnection, id: Uuid) -> Result<Option<Player>> {
    sqlx::query_as(
        "SELECT id, name, role FROM players WHERE id = $1 AND name IS NOT NULL FOR NO KEY UPDATE",
    )
    .bind(id)
    .fetch_optional(tx)
    .await
}

/// Nothing for an erased account.
pub async fn by_id(db: &PgPool, id: Uuid) -> Result<Option<Player>> {
    sqlx::query_as("SELECT id, name, role FROM players WHERE id = $1 AND name IS NOT NULL")
        .bind(id)
        .fetch_optional(db)
        .await
}

pub async fn rename(db: &PgPool, id: Uuid, name: &str) -> Result<()> {
    sqlx::query("UPDATE players SET name = $2 WHERE id = $1 AND name IS NOT NULL")
        .bind(id)
        .bind(name)
        .execute(db)
        .await
        .map(drop)
}

pub async fn names(db: &PgPool, ids: &[Uuid]) -> Result<Vec<(Uuid, Option<String>)>> {
    sqlx::query_as("SELECT id, name FROM players WHERE id = ANY($1)").bind(ids).fetch_all(db).await
}

/// The waiting and running games that the player sits in.
pub async fn open_games(db: impl PgExecutor<'_>, player: Uuid) -> Result<Vec<Uuid>> {
    sqlx::query_scalar(
        "SELECT id FROM games WHERE players @> ARRAY[$1] AND status IN ('waiting', 'playing')",
    )
    .bind(player)
    .fetch_all(db)
    .await
}
