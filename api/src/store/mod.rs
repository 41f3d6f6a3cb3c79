//! All the SQL.

pub mod append;
pub mod deliveries;
pub mod demo;
pub mod disputes;
pub mod erasures;
pub mod events;
pub mod games;
pub mod history;
pub mod identities;
pub mod keys;
pub mod logs;
pub mod notices;
pub mod notify;
pub mod players;
pub mod rematches;
pub mod requests;
pub mod schedule;
pub mod sessions;
pub mod tickets;
pub mod webhooks;

use std::time::Duration;

use anyhow::{Context, bail};
use menagerie_domain::Digest;
use sqlx::migrate::MigrateError;
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{ConnectOptions, Connection, PgPool};

/// A request waits this long for a connection, and then gets a 503.
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(3);
/// A connection that was idle for longer is checked before use. One that was not saves the trip.
const TRUSTED_IDLE: Duration = Duration::from_secs(1);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(15);

/// Brings the database up to date and returns a pool of connections to it.
pub async fn open(url: &str, pool_size: u32) -> anyhow::Result<PgPool> {
    if !["postgres://", "postgresql://"].iter().any(|scheme| url.starts_with(scheme)) {
        bail!("the database URL must look like postgres://user:password@host/database");
    }
    let options: PgConnectOptions = url.parse().context("cannot read the database URL")?;
    // PgBouncer refuses `extra_float_digits`.
    let options = options.extra_float_digits(None).disable_statement_logging();
    migrate(&options).await?;
    Ok(PgPoolOptions::new()
        .max_connections(pool_size)
        .acquire_timeout(ACQUIRE_TIMEOUT)
        .test_before_acquire(false)
        .before_acquire(|connection, state| {
            Box::pin(async move {
                if state.idle_for > TRUSTED_IDLE {
                    connection.ping().await?;
                }
                Ok(true)
            })
        })
        .connect_lazy_with(options))
}

/// All in one transaction, under a lock that ends with it: nodes may start together, and a pooler
/// in transaction mode would lose a session's lock.
async fn migrate(options: &PgConnectOptions) -> anyhow::Result<()> {
    let place = format!("{}:{}", options.get_host(), options.get_port());
    let mut connection = tokio::time::timeout(CONNECT_TIMEOUT, options.connect())
        .await
        .with_context(|| format!("the database at {place} does not answer"))?
        .map_err(|error| anyhow::anyhow!("cannot connect to the database at {place}: {error}"))?;
    let mut tx = connection.begin().await?;
    sqlx::query("SELECT pg_advisory_xact_lock(hashtext('menagerie migrations'))")
        .execute(&mut *tx)
        .await?;
    match sqlx::migrate!().set_locking(false).run(&mut *tx).await {
        Err(MigrateError::VersionMissing(version)) => {
            bail!("the database was written by a later release (migration {version}); upgrade")
        }
        migrated => migrated.context("cannot migrate the database")?,
    }
    tx.commit().await?;
    Ok(connection.close().await?)
}

pub async fn ping(db: &PgPool) -> sqlx::Result<()> {
    sqlx::query("SELECT FROM uptime").execute(db).await.map(drop)
}

fn digest(bytes: Vec<u8>) -> sqlx::Result<Digest> {
    let wrong = |_| sqlx::Error::Decode("a stored hash or seed is not 32 bytes".into());
    bytes.try_into().map(Digest).map_err(wrong)
}
