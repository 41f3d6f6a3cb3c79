//! What an operator can set. Each flag also has a variable.

use clap::{Args, ValueEnum};

use crate::webhooks::WebhookSettings;
use crate::{accounts::IssuerSetting, http::cors::Origin, limits::LimitSettings};

#[derive(Args, Clone)]
pub struct Settings {
    /// The address to listen on. Port 0 takes any free port
    #[arg(
        long,
        env = "MENAGERIE_LISTEN",
        default_value = "127.0.0.1:8080",
        value_name = "ADDRESS"
    )]
    pub listen: String,

    /// `off` lifts the rate limits, and the caps on open games and streams
    #[arg(long, env = "MENAGERIE_RATE_LIMIT", default_value = "on")]
    pub rate_limit: Switch,

    /// The key that signs receipts, as 64 hex digits, the same on every node
    /// [default: signing.key under the data directory, made on the first start]
    #[arg(long, env = "MENAGERIE_SIGNING_KEY", hide_env_values = true, value_name = "HEX")]
    pub signing_key: Option<String>,

    /// After an outage, how long players get before an overdue turn is played for them
    #[arg(long, env = "MENAGERIE_GRACE_SECONDS", default_value_t = 60, value_name = "N")]
    pub grace_seconds: u32,

    /// How long a game waits for its seats to fill before it expires
    #[arg(long, env = "MENAGERIE_WAITING_SECONDS", default_value_t = 604_800, value_name = "N")]
    pub waiting_seconds: u32,

    /// How long a stream may be silent before it sends a heartbeat
    #[arg(long, env = "MENAGERIE_HEARTBEAT_SECONDS", default_value_t = 15, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    pub heartbeat_seconds: u32,

    /// How long a client may take none of the data sent to it before it is dropped
    #[arg(long, env = "MENAGERIE_STALL_SECONDS", default_value_t = 30, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    pub stall_seconds: u32,

    /// How many folded games this node keeps in memory
    #[arg(long, env = "MENAGERIE_CACHED_GAMES", default_value_t = 20_000, value_name = "N")]
    pub cached_games: usize,

    /// How many commands this node works on at once. More get a 503
    #[arg(long, env = "MENAGERIE_MAX_COMMANDS", default_value_t = 1024, value_name = "N")]
    pub max_commands: u32,

    /// An OpenID Connect issuer that players may sign in with, and your apps' client ids there.
    /// Repeat it, or separate issuers by spaces
    #[arg(long, env = "MENAGERIE_OIDC", value_delimiter = ' ', value_name = "ISSUER=AUDIENCE,…")]
    pub oidc: Vec<IssuerSetting>,

    /// Web origins whose pages may call the API, or * for all
    #[arg(long, env = "MENAGERIE_CORS_ORIGIN", value_delimiter = ',', value_name = "ORIGIN,…")]
    pub cors_origin: Vec<Origin>,

    #[command(flatten)]
    pub webhooks: WebhookSettings,

    #[command(flatten)]
    pub limits: LimitSettings,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Switch {
    On,
    Off,
}
