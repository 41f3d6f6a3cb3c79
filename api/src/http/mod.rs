//! The REST API: one file for each resource, and the conventions that they share.

mod auth;
mod body;
mod commands;
pub mod cors;
mod disputes;
mod envelope;
mod events;
mod game_stream;
mod games;
mod health;
mod history;
mod identities;
mod keys;
mod matchmaking;
pub mod openapi;
mod page;
mod paging;
mod physics;
mod pictures;
mod player_stream;
mod players;
mod problem;
mod query;
mod records;
mod rematches;
mod replays;
mod routes;
mod rulesets;
mod seats;
mod sessions;
mod shape;
mod sse;
mod webhooks;

use std::io;
use std::net::TcpListener;
use std::sync::Arc;
use std::time::Duration;

use actix_web::middleware::{Compress, from_fn};
use actix_web::{HttpServer, dev::Server, web};
use tokio::net::TcpSocket;
use utoipa_actix_web::service_config::ServiceConfig;

use self::routes::Routes;
use crate::{app::App, problem::Problem};

/// Longer than load balancers keep an idle connection, so that they are the ones to close it.
const KEEP_ALIVE: Duration = Duration::from_secs(75);
const SHUTDOWN_SECONDS: u64 = 15;
const BACKLOG: u32 = 4096;
const CONNECTIONS_PER_THREAD: usize = 100_000;

/// Every route of the API. What is registered here is also what the OpenAPI document describes.
fn api(config: &mut ServiceConfig<'_>) {
    config
        .configure(commands::routes)
        .configure(games::routes)
        .configure(seats::routes)
        .configure(events::routes)
        .configure(game_stream::routes)
        .configure(player_stream::routes)
        .configure(rematches::routes)
        .configure(matchmaking::routes)
        .configure(webhooks::routes)
        .configure(pictures::routes)
        .configure(physics::routes)
        .configure(records::routes)
        .configure(replays::routes)
        .configure(disputes::routes)
        .configure(history::routes)
        .configure(players::routes)
        .configure(sessions::routes)
        .configure(identities::routes)
        .configure(rulesets::routes)
        .configure(keys::routes)
        .configure(health::routes);
}

pub async fn bind(address: &str) -> io::Result<TcpListener> {
    let address = tokio::net::lookup_host(address).await?.next();
    let address = address.ok_or_else(|| io::Error::other("it names no address"))?;
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(true)?;
    socket.bind(address)?;
    socket.listen(BACKLOG)?.into_std()
}

/// Serves until the app is stopping and the requests in flight have finished.
pub fn serve(app: Arc<App>, listener: TcpListener) -> io::Result<Server> {
    let stopping = app.stopping.clone().cancelled_owned();
    let patience = Duration::from_secs(app.settings.stall_seconds.into());
    let document = openapi::document();
    let routes = web::Data::new(Routes::of(&document));
    let document = web::Bytes::from(document.to_string());
    let server = HttpServer::new(move || {
        let no_such = |_, _: &_| Problem::no_such("resource: the id is malformed").into();
        actix_web::App::new()
            .app_data(web::Data::from(app.clone()))
            .app_data(routes.clone())
            .app_data(web::PathConfig::default().error_handler(no_such))
            .configure(|config| api(&mut ServiceConfig::new(config)))
            .configure(|config| openapi::routes(config, document.clone()))
            .configure(page::routes)
            .default_service(web::to(routes::unknown))
            .wrap(from_fn(envelope::around))
            .wrap(cors::allow(&app.settings.cors_origin))
            .wrap(cors::explain(&app.settings.cors_origin))
            .wrap(Compress::default())
    });
    let server = server
        .keep_alive(KEEP_ALIVE)
        .tcp_nodelay(true)
        .on_connect(sse::drop_when_stalled(patience))
        // A client that hangs up frees its stream at once, and not at the next heartbeat but one.
        .h1_allow_half_closed(false)
        .max_connections(CONNECTIONS_PER_THREAD)
        .shutdown_signal(stopping)
        .shutdown_timeout(SHUTDOWN_SECONDS);
    Ok(server.listen(listener)?.run())
}
