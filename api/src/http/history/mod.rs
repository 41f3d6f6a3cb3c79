//! History across games. Each route first waits for the feed, so what was just played is found.

mod cursor;
mod events;
mod export;
mod games;
mod params;
mod ratings;
mod shown;
mod statistics;

use utoipa_actix_web::service_config::ServiceConfig;

pub fn routes(config: &mut ServiceConfig<'_>) {
    config
        .configure(games::routes)
        .configure(events::routes)
        .configure(ratings::routes)
        .configure(statistics::routes);
}
