//! The public keys of receipts.

use actix_web::{get, web::Data, web::Json};
use menagerie_domain::{Time, record::PublicKey};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use crate::{app::App, problem::Result, store};

pub fn routes(config: &mut ServiceConfig<'_>) {
    config.service(list_keys);
}

#[derive(Serialize, ToSchema)]
struct KeyList {
    items: Vec<Key>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = ReceiptKey)]
struct Key {
    #[serde(flatten)]
    key: PublicKey,
    /// Known values: `current`, `retired`. A retired key's receipts are still good.
    #[schema(examples("current"))]
    status: &'static str,
    created_at: Time,
}

/// List the keys that receipts are signed with
///
/// The current key comes first.
#[utoipa::path(tag = "proof", security(()), responses((status = 200, body = KeyList)))]
#[get("/v1/keys")]
async fn list_keys(app: Data<App>) -> Result<Json<KeyList>> {
    let current = app.play.signer.public_key();
    let mut keys = store::keys::all(&app.db).await?;
    keys.sort_by_key(|(key, _)| key != current);
    let key = |(key, created_at)| Key {
        status: if key == *current { "current" } else { "retired" },
        key,
        created_at,
    };
    Ok(Json(KeyList { items: keys.into_iter().map(key).collect() }))
}
