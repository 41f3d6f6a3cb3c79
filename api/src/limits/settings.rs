//! The limits that an operator can tune.

use std::num::NonZeroU32;

#[derive(clap::Args, Clone)]
pub struct LimitSettings {
    /// Waiting and running games that one player may sit in
    #[arg(long, env = "MENAGERIE_MAX_OPEN_GAMES", default_value = "200", value_name = "N")]
    pub max_open_games: NonZeroU32,

    /// Streams and long polls that one player may hold open on one node
    #[arg(long, env = "MENAGERIE_MAX_STREAMS", default_value = "50", value_name = "N")]
    pub max_streams: NonZeroU32,
}
