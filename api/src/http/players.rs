//! Signing up, and the caller's own account.

use actix_web::{HttpResponse, get, patch, post, web::Data, web::Json};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::body::Body;
use crate::accounts::{Caller, Name, Player, Role};
use crate::problem::{Code, Problem, Result};
use crate::{app::App, store};

pub fn routes(config: &mut ServiceConfig<'_>) {
    config.service(create_player).service(get_me).service(rename_me);
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Naming {
    name: Name,
}

#[derive(Serialize, ToSchema)]
struct SignedIn {
    player: Player,
    /// Shown only now. Send it as `Authorization: Bearer <token>`.
    #[schema(examples("mng_5f0c…"))]
    token: String,
}

/// Sign up
#[utoipa::path(
    tag = "players",
    security(()),
    request_body = Naming,
    responses((status = 201, body = SignedIn))
)]
#[post("/v1/players")]
async fn create_player(app: Data<App>, body: Body<Naming>) -> Result<HttpResponse> {
    let (player, token) = app.accounts.sign_up(body.value.name, Role::Player).await?;
    Ok(HttpResponse::Created().json(SignedIn { player, token }))
}

/// Read your account
#[utoipa::path(tag = "players", responses((status = 200, body = Player)))]
#[get("/v1/players/me")]
async fn get_me(app: Data<App>, caller: Caller) -> Result<Json<Player>> {
    account(&app, caller).await.map(Json)
}

/// Change your name
#[utoipa::path(tag = "players", request_body = Naming, responses((status = 200, body = Player)))]
#[patch("/v1/players/me")]
async fn rename_me(app: Data<App>, caller: Caller, body: Body<Naming>) -> Result<Json<Player>> {
    app.accounts.rename(caller.id, body.value.name).await?;
    account(&app, caller).await.map(Json)
}

async fn account(app: &App, caller: Caller) -> Result<Player> {
    let player = store::players::by_id(&app.db, caller.id).await?;
    player.ok_or_else(|| Problem::new(Code::Unauthenticated, "this account was erased"))
}
