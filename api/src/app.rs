//! What the routes and the workers of one node share.

use menagerie_domain::record::Signer;
use sqlx::PgPool;
use tokio_util::sync::CancellationToken;

use crate::history::History;
use crate::notices::Inboxes;
use crate::{accounts::Accounts, limits::Limits, play::Play, records::Records, settings::Settings};

pub struct App {
    pub settings: Settings,
    pub db: PgPool,
    pub accounts: Accounts,
    pub limits: Limits,
    pub play: Play,
    pub history: History,
    pub inboxes: Inboxes,
    pub records: Records,
    /// Cancelled when the node begins to shut down, which ends long polls and streams.
    pub stopping: CancellationToken,
}

impl App {
    pub fn new(settings: Settings, db: PgPool, signer: Signer) -> Self {
        Self {
            accounts: Accounts::new(db.clone(), &settings.oidc),
            limits: Limits::new(&settings),
            play: Play::new(db.clone(), signer, &settings),
            records: Records::new(),
            inboxes: Inboxes::default(),
            history: History::new(db.clone(), settings.cached_games),
            stopping: CancellationToken::new(),
            settings,
            db,
        }
    }
}
