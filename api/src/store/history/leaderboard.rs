//! Reading ratings.

use serde::Serialize;
use sqlx::{FromRow, PgConnection, Result};
use utoipa::ToSchema;
use uuid::Uuid;

use super::Key;

/// A Weng-Lin rating, in hundredths. Everybody starts at a skill of 2500 ± 833.
#[derive(Serialize, ToSchema, FromRow)]
pub struct PlayerRating {
    /// `skill` less three times `uncertainty`: what the player has proved. It may be negative.
    #[schema(examples(1640))]
    pub rating: i32,
    #[schema(examples(3110))]
    skill: i32,
    #[schema(examples(490))]
    uncertainty: i32,
    #[sqlx(rename = "games")]
    rated_games: i32,
}

/// A player's place on a leaderboard.
#[derive(Serialize, ToSchema, FromRow)]
pub struct LeaderboardEntry {
    /// From 1.
    pub rank: i32,
    pub player_id: Uuid,
    #[schema(examples("Ada"))]
    name: String,
    #[serde(flatten)]
    #[sqlx(flatten)]
    pub rating: PlayerRating,
}

#[derive(FromRow)]
pub struct KindRating {
    pub kind: String,
    #[sqlx(flatten)]
    pub rating: PlayerRating,
}

pub async fn of_player(db: &mut PgConnection, player: Uuid) -> Result<Vec<KindRating>> {
    sqlx::query_as("SELECT * FROM ratings WHERE player_id = $1").bind(player).fetch_all(db).await
}

/// The best from `start` down, which holds the first one's rank. Erased accounts are left out.
pub async fn page(
    db: &mut PgConnection,
    kind: &str,
    Key(rating, player, rank): Key,
    limit: i32,
) -> Result<Vec<LeaderboardEntry>> {
    let mut entries: Vec<LeaderboardEntry> = sqlx::query_as(
        "SELECT 0 AS rank, * FROM ratings, LATERAL (
             SELECT name FROM players WHERE id = player_id AND name IS NOT NULL LIMIT 1) AS player
         WHERE kind = $1 AND (rating, player_id) <= ($2, $3)
         ORDER BY rating DESC, player_id DESC LIMIT $4",
    )
    .bind(kind)
    .bind(rating)
    .bind(player)
    .bind(limit)
    .fetch_all(db)
    .await?;
    (0..).zip(&mut entries).for_each(|(place, entry)| entry.rank = rank.saturating_add(place));
    Ok(entries)
}
