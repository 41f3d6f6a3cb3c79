//! A game's events, and the long poll for more.

use std::time::Duration;

use actix_web::get;
use actix_web::web::{Data, Json, Path};
use menagerie_domain::{Entry, Viewer, record::redact};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use utoipa::openapi::{RefOr, Schema};
use utoipa::{IntoParams, PartialSchema, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::query::{Params, page_size};
use crate::accounts::{self, Caller};
use crate::app::App;
use crate::problem::{Problem, Result};

pub const MAX_WAIT_SECONDS: u32 = 60;

pub fn routes(config: &mut ServiceConfig<'_>) {
    config.service(list_game_events);
}

/// An `Entry` as its stored text.
#[derive(Serialize)]
pub struct Event(Box<RawValue>);

impl PartialSchema for Event {
    fn schema() -> RefOr<Schema> {
        Entry::schema()
    }
}

impl ToSchema for Event {
    fn schemas(all: &mut Vec<(String, RefOr<Schema>)>) {
        Entry::schemas(all);
    }
}

impl Event {
    pub fn all_for(stored: &[String], viewer: Viewer) -> Result<Vec<Self>> {
        let redacted = |event: &String| RawValue::from_string(redact(event, viewer).into_owned());
        stored.iter().map(|event| Ok(Self(redacted(event)?))).collect()
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Range {
    /// Only events after this `seq`.
    #[param(minimum = 0)]
    after: Option<i32>,
    /// 100 by default, and clamped to 1000.
    #[param(value_type = Option<i32>, minimum = 1)]
    limit: Option<i64>,
    /// If there are none yet, wait this many seconds for one. Clamped to 60.
    #[param(value_type = Option<i32>, minimum = 0)]
    wait: Option<u32>,
}

#[derive(Serialize, ToSchema)]
struct GameEvents {
    items: Vec<Event>,
    /// The `seq` of the game's last event. Until you have that one, ask again with `after`.
    version: i32,
}

/// List a game's events, oldest first
#[utoipa::path(tag = "play", params(Range), responses((status = 200, body = GameEvents)))]
#[get("/v1/games/{id}/events")]
async fn list_game_events(
    app: Data<App>,
    caller: Caller,
    id: Path<Uuid>,
    range: Params<Range>,
) -> Result<Json<GameEvents>> {
    let Range { after, limit, wait } = range.0;
    let (after, limit) = (after.unwrap_or(0), page_size(limit)?);
    if after < 0 {
        return Err(Problem::invalid(format!("after must be at least 0, not {after}")));
    }
    let wait = Duration::from_secs(wait.unwrap_or(0).min(MAX_WAIT_SECONDS).into());
    let news = (!wait.is_zero()).then(|| app.play.hub.follow(*id));
    let mut game = app.play.games.load(*id).await?;
    game.viewer(caller)?;
    if let Some(mut news) = news.filter(|_| game.state.version() <= after) {
        let _permit = app.limits.open_stream(caller.id)?;
        let mut session = app.accounts.revocations.watch(caller.session);
        let heard =
            async { news.wait_for(|version| *version > after).await.map(|version| *version) };
        let heard = tokio::select! {
            heard = tokio::time::timeout(wait, app.stopping.run_until_cancelled(heard)) => heard,
            () = session.revoked() => return Err(accounts::revoked()),
        };
        if let Ok(Some(Ok(version))) = heard {
            game = app.play.games.load_at_least(*id, version).await?;
        }
    }
    let seqs = after.saturating_add(1)..=after.saturating_add(limit);
    let items = Event::all_for(&app.play.games.events(&game, seqs).await?, game.viewer(caller)?)?;
    Ok(Json(GameEvents { items, version: game.state.version() }))
}
