//! Tickets for a game against strangers.

use std::ops::RangeInclusive;
use std::time::Duration;

use actix_web::web::{Data, Json, Path};
use actix_web::{HttpResponse, delete, get, http::header::LOCATION, post};
use menagerie_domain::table::{Create, Join, Setup};
use menagerie_domain::{By, Cause, Kind, Seed, State};
use serde::{Deserialize, Serialize};
use tokio::time::{Instant, timeout_at};
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::{body::Body, events::MAX_WAIT_SECONDS, paging::Paging, query::Params};
use crate::problem::{Code, Problem, Result};
use crate::store::tickets::{self, Ticket, TicketStatus};
use crate::{accounts::Caller, app::App, play::now, store};

const DEFAULT_LIFE_SECONDS: i32 = 10 * 60;
const MAX_LIFE_SECONDS: i32 = 7 * 24 * 60 * 60;
/// A match wakes a long poll at once. Expiry and cancelling send no notice, and take this long.
const LOOK_AGAIN: Duration = Duration::from_secs(2);

pub fn routes(config: &mut ServiceConfig<'_>) {
    config.service(create_ticket).service(list_tickets).service(get_ticket).service(cancel_ticket);
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewMatchTicket {
    kind: Kind,
    seats: i32,
    /// As for a new game. Only tickets with the same clock are matched.
    turn_seconds: Option<i32>,
    /// After this long, bots take the seats that are still free. By default they never do.
    #[schema(minimum = 0)]
    bots_after_seconds: Option<i32>,
    /// 10 minutes by default, and at most 7 days.
    #[schema(minimum = 1, maximum = 604_800)]
    expires_after_seconds: Option<i32>,
    /// Up to 64 hex digits of your own, which enter every draw.
    entropy: Option<String>,
}

impl NewMatchTicket {
    fn checked(self, player_id: Uuid) -> Result<Ticket> {
        let Self { kind, seats, turn_seconds, bots_after_seconds, entropy, .. } = self;
        let (id, created_at) = (Uuid::now_v7(), now());
        let mut setup = Setup::new(kind.default_options(), seats);
        setup.turn_seconds = turn_seconds.unwrap_or(setup.turn_seconds);
        let turn_seconds = setup.turn_seconds;
        // The rules judge it now, on a game that is thrown away, so that a match cannot fail later.
        let trial = Create::new(setup, vec![Join::new(player_id, None, entropy.clone())]);
        State::create(
            id,
            &Cause::new(By::Player, None, trial),
            created_at,
            &Seed::from_bytes([0; 32]),
        )?;

        let after = |name, seconds: i32, allowed: RangeInclusive<i32>| {
            if allowed.contains(&seconds) {
                return Ok(created_at.plus_seconds(seconds.into()));
            }
            let (least, most) = allowed.into_inner();
            Err(Problem::invalid(format!("{name} must be from {least} to {most}, not {seconds}")))
        };
        let life = self.expires_after_seconds.unwrap_or(DEFAULT_LIFE_SECONDS);
        let expires_at = after("expires_after_seconds", life, 1..=MAX_LIFE_SECONDS)?;
        let bots_at =
            bots_after_seconds.map(|wait| after("bots_after_seconds", wait, 0..=life - 1));
        Ok(Ticket {
            id,
            player_id,
            kind,
            seats,
            turn_seconds,
            entropy,
            status: TicketStatus::Waiting,
            created_at,
            expires_at,
            bots_at: bots_at.transpose()?,
            game_id: None,
        })
    }
}

/// Ask for a game against strangers
///
/// The game is private and has no house rules. It starts as soon as enough tickets agree.
#[utoipa::path(
    tag = "matchmaking",
    request_body(content = NewMatchTicket, example = json!({
        "kind": "animal_bank", "seats": 2, "bots_after_seconds": 30
    })),
    responses(
        (status = 201, body = Ticket),
        (status = 409, description = "`already_queued`: a ticket of yours waits for this kind and seats"),
    )
)]
#[post("/v1/matchmaking")]
async fn create_ticket(
    app: Data<App>,
    caller: Caller,
    body: Body<NewMatchTicket>,
) -> Result<HttpResponse> {
    let created = |ticket: Ticket| {
        let location = (LOCATION, format!("/v1/matchmaking/{}", ticket.id));
        HttpResponse::Created().insert_header(location).json(ticket)
    };
    let ticket = body.value.checked(caller.id)?;
    let mut tx = app.db.begin().await?;
    if let Some(once) = &body.once
        && let Some(first) = store::requests::claim(&mut tx, once, ticket.id).await?
    {
        tx.rollback().await?;
        return find(&app, caller, first).await.map(created);
    }
    app.limits.check_room_for_game(&mut *tx, caller.id).await?;
    let waiting = tickets::insert(&mut tx, &ticket).await?;
    if waiting != ticket.id {
        let detail = format!("your ticket {waiting} already waits for this kind and seats");
        return Err(Problem::new(Code::AlreadyQueued, detail));
    }
    tx.commit().await?;
    Ok(created(ticket))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct TicketFilter {
    #[param(inline)]
    status: Option<TicketStatus>,
}

#[derive(Serialize, ToSchema)]
struct MatchTickets {
    items: Vec<Ticket>,
    #[serde(skip_serializing_if = "Option::is_none")]
    next_cursor: Option<String>,
}

/// List your tickets
#[utoipa::path(
    tag = "matchmaking",
    params(TicketFilter, Paging),
    responses((status = 200, body = MatchTickets))
)]
#[get("/v1/matchmaking")]
async fn list_tickets(
    app: Data<App>,
    caller: Caller,
    filter: Params<TicketFilter>,
    paging: Params<Paging>,
) -> Result<Json<MatchTickets>> {
    let page = paging.0.before(Uuid::max())?;
    let mut items =
        tickets::of_player(&app.db, caller.id, filter.0.status, page.before, page.fetch()).await?;
    Ok(Json(MatchTickets { next_cursor: page.cut(&mut items, |ticket| ticket.id), items }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Patience {
    /// While it is `waiting`, wait this many seconds for that to change. Clamped to 60.
    #[param(value_type = Option<i32>, minimum = 0)]
    wait: Option<u32>,
}

/// Read a ticket, or wait for its match
#[utoipa::path(tag = "matchmaking", params(Patience), responses((status = 200, body = Ticket)))]
#[get("/v1/matchmaking/{id}")]
async fn get_ticket(
    app: Data<App>,
    caller: Caller,
    id: Path<Uuid>,
    patience: Params<Patience>,
) -> Result<Json<Ticket>> {
    let wait = Duration::from_secs(patience.0.wait.unwrap_or(0).min(MAX_WAIT_SECONDS).into());
    let _permit = (!wait.is_zero()).then(|| app.limits.open_stream(caller.id)).transpose()?;
    let (until, mut news) = (Instant::now() + wait, app.inboxes.follow(caller.id));
    let mut session = app.accounts.revocations.watch(caller.session);
    loop {
        let ticket = find(&app, caller, *id).await?;
        let is_over = Instant::now() >= until || app.stopping.is_cancelled();
        if is_over || ticket.status != TicketStatus::Waiting {
            return Ok(Json(ticket));
        }
        let news = app.stopping.run_until_cancelled(news.changed());
        tokio::select! {
            _ = timeout_at(until.min(Instant::now() + LOOK_AGAIN), news) => {}
            () = session.revoked() => return Err(crate::accounts::revoked()),
        }
    }
}

/// Cancel a ticket
#[utoipa::path(
    tag = "matchmaking",
    responses(
        (status = 200, body = Ticket, description = "It is `cancelled`, or had `expired`"),
        (status = 409, description = "`already_matched`: its game has started"),
    )
)]
#[delete("/v1/matchmaking/{id}")]
async fn cancel_ticket(app: Data<App>, caller: Caller, id: Path<Uuid>) -> Result<Json<Ticket>> {
    tickets::cancel(&app.db, caller.id, *id).await?;
    let ticket = find(&app, caller, *id).await?;
    let Some(game) = ticket.game_id else { return Ok(Json(ticket)) };
    Err(Problem::new(Code::AlreadyMatched, format!("too late: you have a seat in game {game}")))
}

async fn find(app: &App, caller: Caller, id: Uuid) -> Result<Ticket> {
    tickets::by_id(&app.db, caller.id, id).await?.ok_or_else(|| Problem::no_such("ticket"))
}
