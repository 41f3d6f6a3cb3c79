//! The caller's devices.

use actix_web::web::{Data, Json, Path};
use actix_web::{HttpResponse, delete, get, patch, put};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::body::Body;
use crate::accounts::{Caller, Name};
use crate::app::App;
use crate::problem::{Problem, Result};
use crate::store::sessions::{self, PushTarget, Session};

const MAX_SERVICE_BYTES: usize = 32;
/// Room for a Web Push subscription.
const MAX_PUSH_TOKEN_BYTES: usize = 4096;

pub fn routes(config: &mut ServiceConfig<'_>) {
    config
        .service(list_sessions)
        .service(label_session)
        .service(revoke_session)
        .service(set_push_token)
        .service(delete_push_token);
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct Which {
    /// A session's id, or `me` for the one that is asking.
    #[param(example = "me")]
    id: String,
}

impl Which {
    fn of(&self, caller: Caller) -> Result<Uuid> {
        match self.id.as_str() {
            "me" => Ok(caller.session),
            id => id.parse().map_err(|_| Problem::no_such("session: the id is malformed")),
        }
    }
}

#[derive(Serialize, ToSchema)]
struct SessionList {
    items: Vec<Session>,
}

/// List your signed-in devices
#[utoipa::path(tag = "accounts", responses((status = 200, body = SessionList)))]
#[get("/v1/sessions")]
async fn list_sessions(app: Data<App>, caller: Caller) -> Result<Json<SessionList>> {
    Ok(Json(SessionList { items: sessions::of(&app.db, caller, None).await? }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct SessionLabel {
    label: Name,
}

/// Name a device
#[utoipa::path(
    tag = "accounts",
    params(Which),
    request_body(content = SessionLabel, example = json!({"label": "Ada's phone"})),
    responses((status = 200, body = Session))
)]
#[patch("/v1/sessions/{id}")]
async fn label_session(
    app: Data<App>,
    caller: Caller,
    which: Path<Which>,
    body: Body<SessionLabel>,
) -> Result<Json<Session>> {
    let id = which.of(caller)?;
    sessions::set_label(&app.db, caller.id, id, body.value.label.into()).await?;
    session(&app, caller, id).await
}

/// Sign a device out
///
/// Within 5 seconds every node refuses its token and closes its streams. Its push token goes too.
#[utoipa::path(tag = "accounts", params(Which), responses((status = 204, description = "Revoked")))]
#[delete("/v1/sessions/{id}")]
async fn revoke_session(
    app: Data<App>,
    caller: Caller,
    which: Path<Which>,
) -> Result<HttpResponse> {
    app.accounts.revoke(caller.id, which.of(caller)?).await?;
    Ok(HttpResponse::NoContent().finish())
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewPushToken {
    /// Any name that your relay knows, such as `apns`, `apns_sandbox` or `fcm`.
    #[schema(examples("apns"), min_length = 1, max_length = 32)]
    service: String,
    #[schema(examples("740f4707bebcf74f"), min_length = 1, max_length = 4096)]
    token: String,
}

/// Store a device's push token
///
/// Webhooks pass it on. If another session held the same token, that one loses it.
#[utoipa::path(
    tag = "accounts",
    params(Which),
    request_body = NewPushToken,
    responses((status = 200, body = Session))
)]
#[put("/v1/sessions/{id}/push")]
async fn set_push_token(
    app: Data<App>,
    caller: Caller,
    which: Path<Which>,
    body: Body<NewPushToken>,
) -> Result<Json<Session>> {
    let (id, NewPushToken { service, token }) = (which.of(caller)?, body.value);
    check_ascii("service", &service, MAX_SERVICE_BYTES)?;
    check_ascii("token", &token, MAX_PUSH_TOKEN_BYTES)?;
    sessions::set_push(&app.db, id, &PushTarget { player_id: caller.id, service, token }).await?;
    session(&app, caller, id).await
}

/// Forget a device's push token
#[utoipa::path(tag = "accounts", params(Which), responses((status = 200, body = Session)))]
#[delete("/v1/sessions/{id}/push")]
async fn delete_push_token(
    app: Data<App>,
    caller: Caller,
    which: Path<Which>,
) -> Result<Json<Session>> {
    let id = which.of(caller)?;
    sessions::clear_push(&app.db, caller.id, id).await?;
    session(&app, caller, id).await
}

async fn session(app: &App, caller: Caller, id: Uuid) -> Result<Json<Session>> {
    let found = sessions::of(&app.db, caller, Some(id)).await?.pop();
    found.map(Json).ok_or_else(|| Problem::no_such("session"))
}

fn check_ascii(field: &str, text: &str, most: usize) -> Result<()> {
    let is_printable = text.bytes().all(|byte| (b' '..=b'~').contains(&byte));
    match is_printable && !text.trim().is_empty() && text.len() <= most {
        true => Ok(()),
        false => {
            Err(Problem::invalid(format!("{field} must be 1 to {most} printable ASCII characters")))
        }
    }
}
