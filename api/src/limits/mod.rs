//! Rate limits and caps. `--rate-limit off` lifts them all.

mod settings;
mod streams;

use sqlx::PgExecutor;
use uuid::Uuid;

use self::streams::Streams;
pub use self::{settings::LimitSettings, streams::StreamPermit};
use crate::problem::{Code, Problem, Result};
use crate::settings::{Settings, Switch};
use crate::store;

/// A cap frees up when the player acts, so its `Retry-After` is only a pace for asking again.
const STREAM_RETRY_SECONDS: u32 = 15;
const GAME_RETRY_SECONDS: u32 = 60;

pub struct Limits {
    is_on: bool,
    settings: LimitSettings,
    streams: Streams,
}

impl Limits {
    pub fn new(settings: &Settings) -> Self {
        Self {
            is_on: settings.rate_limit == Switch::On,
            settings: settings.limits.clone(),
            streams: Streams::default(),
        }
    }

    /// Hold the permit for as long as the stream is open.
    #[allow(dead_code, reason = "streams will use it")]
    pub fn open_stream(&self, player: Uuid) -> Result<StreamPermit> {
        let most = if self.is_on { self.settings.max_streams.get() } else { u32::MAX };
        self.streams.open(player, most).ok_or_else(|| {
            let detail = format!("you have {most} streams or long polls open; close one first");
            refusal(detail, STREAM_RETRY_SECONDS)
        })
    }

    /// Refuses a player who is at the cap on open games.
    #[allow(dead_code, reason = "matchmaking will use it")]
    pub async fn check_room_for_game(&self, db: impl PgExecutor<'_>, player: Uuid) -> Result<()> {
        let most = self.settings.max_open_games.get();
        if self.is_on && store::players::open_games(db, player).await?.len() >= most as usize {
            return Err(too_many_games(most));
        }
        Ok(())
    }
}

fn too_many_games(most: u32) -> Problem {
    refusal(format!("you sit in {most} open games; finish or leave one first"), GAME_RETRY_SECONDS)
}

fn refusal(detail: String, seconds: u32) -> Problem {
    Problem { retry_after_seconds: Some(seconds), ..Problem::new(Code::RateLimited, detail) }
}
