//! Liveness, readiness and metrics.

use std::time::Duration;

use actix_web::{HttpResponse, get, web::Data, web::Json};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use crate::problem::{Problem, Result};
use crate::{app::App, metrics::METRICS, store};

const PATIENCE: Duration = Duration::from_secs(1);

pub fn routes(config: &mut ServiceConfig<'_>) {
    config.service(check_health).service(check_readiness).service(get_metrics);
}

#[derive(Serialize, ToSchema)]
struct Health {
    #[schema(examples("ok"))]
    status: &'static str,
}

/// Whether the process is alive
#[utoipa::path(tag = "operations", security(()), responses((status = 200, body = Health)))]
#[get("/healthz")]
async fn check_health() -> Json<Health> {
    Json(Health { status: "ok" })
}

/// Whether this node can take commands
///
/// It can if it is not shutting down and its database is writable and answers within a second.
#[utoipa::path(tag = "operations", security(()), responses((status = 200, body = Health)))]
#[get("/readyz")]
async fn check_readiness(app: Data<App>) -> Result<Json<Health>> {
    if app.stopping.is_cancelled() {
        return Err(Problem::unavailable("the server is shutting down"));
    }
    let not_ready = Problem::unavailable("the database is not answering");
    match tokio::time::timeout(PATIENCE, store::is_writable(&app.db)).await {
        Ok(Ok(true)) => Ok(Json(Health { status: "ok" })),
        Ok(Ok(false)) => Err(Problem::unavailable("the database is read-only")),
        Ok(Err(error)) => Err(not_ready.because(error)),
        Err(timeout) => Err(not_ready.because(timeout)),
    }
}

/// This node's metrics, for Prometheus
#[utoipa::path(
    tag = "operations",
    security(()),
    responses((
        status = 200,
        content_type = "application/openmetrics-text",
        body = String,
        example = "menagerie_streams 0\n# EOF\n"
    ))
)]
#[get("/metrics")]
async fn get_metrics(app: Data<App>) -> Result<HttpResponse> {
    let text =
        METRICS.render(&app.db, &[("feed", app.history.lag())]).map_err(Problem::internal)?;
    let media_type = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    Ok(HttpResponse::Ok().content_type(media_type).body(text))
}
