//! Leaderboards.

use actix_web::get;
use actix_web::web::{Data, Json, Path};
use menagerie_domain::Kind;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::cursor::List;
use crate::http::query::{Params, page_size};
use crate::problem::{Code, Problem, Result};
use crate::store::history::Key;
use crate::store::history::leaderboard::{self, LeaderboardEntry};
use crate::{app::App, history::Lane};

pub fn routes(config: &mut ServiceConfig<'_>) {
    config.service(get_leaderboard);
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Place {
    /// The `next_cursor` of the page before.
    cursor: Option<String>,
    /// 100 by default, and clamped to 1000.
    #[param(value_type = Option<i32>, minimum = 1)]
    limit: Option<i64>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct KindPath {
    #[param(value_type = Kind, inline)]
    kind: String,
}

impl KindPath {
    pub fn kind(&self) -> Result<Kind> {
        self.kind.parse().map_err(|error| Problem::new(Code::NotFound, format!("kind: {error}")))
    }
}

#[derive(Serialize, ToSchema)]
struct Leaderboard {
    items: Vec<LeaderboardEntry>,
    #[serde(skip_serializing_if = "Option::is_none")]
    next_cursor: Option<String>,
}

/// Rank a game's players, best first
///
/// Games with bots, guests, house rules or reported placements are unrated, and so is one that
/// somebody resigned before everybody had finished a turn.
#[utoipa::path(tag = "history", params(KindPath, Place), responses((status = 200, body = Leaderboard)))]
#[get("/v1/leaderboards/{kind}")]
async fn get_leaderboard(
    app: Data<App>,
    path: Path<KindPath>,
    place: Params<Place>,
) -> Result<Json<Leaderboard>> {
    let (kind, limit) = (path.kind()?.as_str(), page_size(place.0.limit)?);
    let start =
        List(kind).place(place.0.cursor.as_deref())?.unwrap_or(Key(i64::MAX, Uuid::max(), 1));
    app.history.catch_up().await?;
    let find = async |db: &mut _| Ok(leaderboard::page(db, kind, start, limit + 1).await?);
    let mut items = app.history.read(Lane::Search, find).await?;
    let next = items.get(limit as usize);
    let next = next.map(|next| Key(next.rating.rating.into(), next.player_id, next.rank));
    items.truncate(limit as usize);
    Ok(Json(Leaderboard { items, next_cursor: next.map(|key| List(kind).cursor(key)) }))
}
