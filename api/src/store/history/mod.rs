//! The feed, and the tables that are derived as it grows.

pub mod event_search;
pub mod feed;
pub mod game_search;
pub mod leaderboard;
pub mod ratings;
pub mod rebuild;
pub mod runs;
pub mod summaries;
pub mod totals;

use sqlx::{AssertSqlSafe, PgPool, Postgres, Result, Transaction};
use uuid::Uuid;

/// A place in a list: a time, a rating or a position, then an id, then a `seq` or a rank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key(pub i64, pub Uuid, pub i32);

impl Key {
    /// Where a list that runs backwards begins, if it is to hold only what is less than `bound`.
    pub fn below(bound: Option<i64>) -> Self {
        Self(bound.map_or(i64::MAX, |bound| bound - 1), Uuid::max(), i32::MAX)
    }
}

/// Every query here is written for one index. Statistics gathered while a table was small, or a
/// plan cached then, would have it scanned instead. A node that freezes lets go of the feed's lock.
const BEGIN: &str = "BEGIN;
    SET LOCAL enable_seqscan = off; SET LOCAL enable_bitmapscan = off; SET LOCAL enable_sort = off;
    SET LOCAL enable_hashjoin = off; SET LOCAL enable_mergejoin = off; SET LOCAL jit = off;
    SET LOCAL max_parallel_workers_per_gather = 0; SET LOCAL plan_cache_mode = force_custom_plan;
    SET LOCAL idle_in_transaction_session_timeout = '20s'";

/// A search whose caller has been told to try again must not run on.
pub async fn begin_reading(db: &PgPool) -> Result<Transaction<'static, Postgres>> {
    db.begin_with(AssertSqlSafe(format!("{BEGIN}; SET LOCAL statement_timeout = '10s'"))).await
}

/// A transaction that may write the feed and what follows from it. There is one at a time.
pub async fn begin_writing(db: &PgPool) -> Result<Transaction<'static, Postgres>> {
    let mut tx = db.begin_with(BEGIN).await?;
    sqlx::query("SELECT pg_advisory_xact_lock(hashtext('menagerie feed'))")
        .execute(&mut *tx)
        .await?;
    Ok(tx)
}

/// One field of each row, to bind as an array.
fn column<'a, R, T>(rows: &'a [R], field: impl Fn(&'a R) -> T) -> Vec<T> {
    rows.iter().map(field).collect()
}
