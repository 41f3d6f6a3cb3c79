//! Signing up, and the caller's own account.

use actix_web::{HttpResponse, delete, get, patch, post, web::Data, web::Json};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::body::Body;
use crate::accounts::{Caller, Name, Player, Role};
use crate::limits::{Address, Attempt};
use crate::problem::{Code, Problem, Result};
use crate::{app::App, store};

pub fn routes(config: &mut ServiceConfig<'_>) {
    config.service(create_player).service(get_me).service(rename_me).service(erase_me);
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Naming {
    name: Name,
}

#[derive(Serialize, ToSchema)]
pub struct SignedIn {
    pub player: Player,
    /// Shown only now. Send it as `Authorization: Bearer <token>`.
    #[schema(examples("mng_5f0c…"))]
    pub token: String,
}

/// Sign up
#[utoipa::path(
    tag = "players",
    security(()),
    request_body = Naming,
    responses((status = 201, body = SignedIn))
)]
#[post("/v1/players")]
async fn create_player(
    app: Data<App>,
    address: Address,
    body: Body<Naming>,
) -> Result<HttpResponse> {
    app.limits.check_address(address, Attempt::SignUp)?;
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

/// Erase your account
///
/// Removes your name, identities, devices, guests' names and free text, leaves your waiting games
/// and resigns your running ones. Your moves stay in their games. It cannot be undone.
#[utoipa::path(tag = "players", responses((status = 204, description = "Erased")))]
#[delete("/v1/players/me")]
async fn erase_me(app: Data<App>, caller: Caller) -> Result<HttpResponse> {
    app.accounts.erase(&app.play, caller.id).await?;
    Ok(HttpResponse::NoContent().finish())
}

async fn account(app: &App, caller: Caller) -> Result<Player> {
    let player = store::players::by_id(&app.db, caller.id).await?;
    player.ok_or_else(|| Problem::new(Code::Unauthenticated, "this account was erased"))
}
