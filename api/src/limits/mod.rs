//! Rate limits and caps. `--rate-limit off` lifts them all.
//!
//! Rates and streams are counted in each node's memory, so a command costs no trip to the database.

mod address;
mod rate;
mod settings;
mod streams;

use futures_util::future::BoxFuture;
use governor::Quota;
use menagerie_domain::State;
use sqlx::{PgConnection, PgExecutor};
use uuid::Uuid;

pub use self::{address::Address, settings::LimitSettings, streams::StreamPermit};
use self::{rate::Rate, streams::Streams};
use crate::accounts::{Caller, Role};
use crate::problem::{Code, Problem, Result};
use crate::settings::{Settings, Switch};
use crate::store;

/// A cap frees up when the player acts, so its `Retry-After` is only a pace for asking again.
const STREAM_RETRY_SECONDS: u32 = 15;
const GAME_RETRY_SECONDS: u32 = 60;

pub struct Limits {
    is_on: bool,
    settings: LimitSettings,
    requests: Rate<Uuid>,
    sign_ups: Rate<Address>,
    sign_ins: Rate<Address>,
    invite_codes: Rate<Address>,
    streams: Streams,
}

/// What is limited by address, because a new account costs nothing.
#[derive(Clone, Copy)]
pub enum Attempt {
    SignUp,
    SignIn,
    InviteCode,
}

impl Limits {
    pub fn new(settings: &Settings) -> Self {
        let limits = &settings.limits;
        Self {
            is_on: settings.rate_limit == Switch::On,
            settings: limits.clone(),
            requests: Rate::new(Quota::per_minute(limits.requests_per_minute)),
            sign_ups: Rate::new(Quota::per_hour(limits.sign_ups_per_hour)),
            sign_ins: Rate::new(Quota::per_hour(limits.sign_ins_per_hour)),
            invite_codes: Rate::new(Quota::per_hour(limits.invite_codes_per_hour)),
            streams: Streams::default(),
        }
    }

    /// Admins are exempt: they read the feed as fast as it goes.
    pub fn check_request(&self, caller: Caller) -> Result<()> {
        if !self.is_on || caller.role == Role::Admin {
            return Ok(());
        }
        self.requests.take(&caller.id).map_err(|seconds| {
            let most = self.requests.allowance();
            refusal(format!("an account may make {most} requests a minute"), seconds)
        })
    }

    pub fn check_address(&self, address: Address, attempt: Attempt) -> Result<()> {
        if !self.is_on {
            return Ok(());
        }
        let (rate, what) = match attempt {
            Attempt::SignUp => (&self.sign_ups, "sign-ups"),
            Attempt::SignIn => (&self.sign_ins, "sign-in requests"),
            Attempt::InviteCode => (&self.invite_codes, "tries of invite codes"),
        };
        rate.take(&address).map_err(|seconds| {
            refusal(format!("one address may make {} {what} an hour", rate.allowance()), seconds)
        })
    }

    /// Hold the permit for as long as the stream is open.
    pub fn open_stream(&self, player: Uuid) -> Result<StreamPermit> {
        let most = if self.is_on { self.settings.max_streams.get() } else { u32::MAX };
        self.streams.open(player, most).ok_or_else(|| {
            let detail = format!("you have {most} streams or long polls open; close one first");
            refusal(detail, STREAM_RETRY_SECONDS)
        })
    }

    /// Refuses a player who is at the cap on open games.
    pub async fn check_room_for_game(&self, db: impl PgExecutor<'_>, player: Uuid) -> Result<()> {
        let most = self.settings.max_open_games.get();
        if self.is_on && store::players::open_games(db, player).await?.len() >= most as usize {
            return Err(too_many_games(most));
        }
        Ok(())
    }

    /// To run alongside the step that seats `player`. In its transaction the count is exact under
    /// races, and the repeat of a request that reached the cap still gets its first reply.
    pub fn game_cap(
        &self,
        player: Uuid,
    ) -> Option<impl for<'a> Fn(&'a mut PgConnection, &'a State) -> BoxFuture<'a, Result<()>> + use<>>
    {
        let most = self.is_on.then_some(self.settings.max_open_games.get())?;
        Some(for_any_lifetime(move |tx, _| {
            Box::pin(async move {
                store::players::lock(tx, player).await?;
                match store::players::open_games(tx, player).await?.len() > most as usize {
                    true => Err(too_many_games(most)),
                    false => Ok(()),
                }
            })
        }))
    }
}

/// Tells the compiler that a closure's future borrows from its arguments.
fn for_any_lifetime<F>(closure: F) -> F
where
    F: for<'a> Fn(&'a mut PgConnection, &'a State) -> BoxFuture<'a, Result<()>>,
{
    closure
}

fn too_many_games(most: u32) -> Problem {
    refusal(format!("you sit in {most} open games; finish or leave one first"), GAME_RETRY_SECONDS)
}

fn refusal(detail: String, seconds: u32) -> Problem {
    Problem { retry_after_seconds: Some(seconds), ..Problem::new(Code::RateLimited, detail) }
}
