//! Linking an OpenID Connect identity, and signing in with it on another device.

use actix_web::web::{Data, Json, Path};
use actix_web::{HttpResponse, delete, get, post};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::{body::Body, players::SignedIn};
use crate::accounts::{Caller, Name, SignInNonce};
use crate::app::App;
use crate::limits::{Address, Attempt};
use crate::problem::{Problem, Result};
use crate::store::identities::{self, Identity};

pub fn routes(config: &mut ServiceConfig<'_>) {
    config
        .service(create_nonce)
        .service(sign_in)
        .service(link_identity)
        .service(list_identities)
        .service(unlink_identity);
}

/// Get a nonce for an ID token
///
/// The first step of linking and of signing in.
#[utoipa::path(tag = "accounts", security(()), responses((status = 201, body = SignInNonce)))]
#[post("/v1/nonces")]
async fn create_nonce(app: Data<App>, address: Address) -> Result<HttpResponse> {
    app.limits.check_address(address, Attempt::SignIn)?;
    Ok(HttpResponse::Created().json(app.accounts.new_nonce().await?))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct SignInRequest {
    #[schema(examples("eyJhbGciOiJSUzI1NiJ9.…"))]
    id_token: String,
    /// From `POST /v1/nonces`. The ID token holds it or its hash.
    #[schema(examples("9b1c…"))]
    nonce: String,
    /// What to call this device.
    label: Option<Name>,
}

/// Sign in with a linked identity
///
/// Gives this device a token of its own.
#[utoipa::path(
    tag = "accounts",
    security(()),
    request_body = SignInRequest,
    responses(
        (status = 201, body = SignedIn),
        (status = 404, description = "No account has this identity. Sign up, and link the same ID token"),
        (status = 422, description = "`invalid_id_token`"),
    )
)]
#[post("/v1/sessions")]
async fn sign_in(
    app: Data<App>,
    address: Address,
    body: Body<SignInRequest>,
) -> Result<HttpResponse> {
    app.limits.check_address(address, Attempt::SignIn)?;
    let SignInRequest { id_token, nonce, label } = body.value;
    let (player, token) = app.accounts.sign_in(id_token.trim(), &nonce, label).await?;
    Ok(HttpResponse::Created().json(SignedIn { player, token }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct LinkRequest {
    #[schema(examples("eyJhbGciOiJSUzI1NiJ9.…"))]
    id_token: String,
    /// From `POST /v1/nonces`. The ID token holds it or its hash.
    #[schema(examples("9b1c…"))]
    nonce: String,
}

/// Link an identity to your account
#[utoipa::path(
    tag = "accounts",
    request_body = LinkRequest,
    responses(
        (status = 201, body = Identity),
        (status = 403, description = "Your account has 20 identities"),
        (status = 404, description = "This is a repeat, and the identity has since been unlinked"),
        (status = 409, description = "`already_linked` to another account. The same ID token signs in to that one"),
        (status = 422, description = "`invalid_id_token` or `idempotency_mismatch`"),
    )
)]
#[post("/v1/players/me/identities")]
async fn link_identity(
    app: Data<App>,
    caller: Caller,
    address: Address,
    body: Body<LinkRequest>,
) -> Result<HttpResponse> {
    app.limits.check_address(address, Attempt::SignIn)?;
    let LinkRequest { id_token, nonce } = body.value;
    let identity = app.accounts.link(caller, id_token.trim(), &nonce, body.once).await?;
    Ok(HttpResponse::Created().json(identity))
}

#[derive(Serialize, ToSchema)]
struct LinkedIdentityList {
    items: Vec<Identity>,
}

/// List your linked identities
#[utoipa::path(tag = "accounts", responses((status = 200, body = LinkedIdentityList)))]
#[get("/v1/players/me/identities")]
async fn list_identities(app: Data<App>, caller: Caller) -> Result<Json<LinkedIdentityList>> {
    Ok(Json(LinkedIdentityList { items: identities::of(&app.db, caller.id).await? }))
}

/// Unlink an identity
///
/// Devices that signed in with it stay signed in.
#[utoipa::path(tag = "accounts", responses((status = 204, description = "Unlinked")))]
#[delete("/v1/players/me/identities/{id}")]
async fn unlink_identity(app: Data<App>, caller: Caller, id: Path<Uuid>) -> Result<HttpResponse> {
    match identities::unlink(&app.db, caller.id, *id).await? {
        true => Ok(HttpResponse::NoContent().finish()),
        false => Err(Problem::no_such("identity")),
    }
}
