//! Faults that nothing announces, each made to strike at the worst moment.

use futures_util::future::join_all;
use nix::sys::signal::{Signal, kill};
use reqwest::Method;
use serde_json::json;
use sqlx::{AssertSqlSafe, PgConnection};

use super::{attempt, proxy::Proxy, until_ready};
use crate::support::{Database, Reply, Server, Table, bank, eventually};

const LISTENERS: &str =
    "FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%'";

async fn start(flags: &[&str]) -> Server {
    let mut server = Server::unstarted_on(Database::local().await, flags);
    server.resume().await;
    server
}

/// Until the connection is dropped.
async fn lock(db: &Database, tables: &str) -> PgConnection {
    let mut holder = db.connect().await;
    let sql = AssertSqlSafe(format!("BEGIN; LOCK {tables}"));
    sqlx::raw_sql(sql).execute(&mut holder).await.unwrap();
    holder
}

async fn until(db: &Database, sql: &str) {
    eventually(sql, async || (db.ask(sql).await == "true").then_some(())).await;
}

async fn until_waiting(db: &Database, table: &str, count: usize) {
    let waiters = format!(
        "pg_locks WHERE NOT granted AND relation = '{table}'::regclass
         AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"
    );
    until(db, &format!("SELECT count(*) >= {count} FROM {waiters}")).await;
}

async fn until_all_is_fed(db: &Database) {
    until(db, "SELECT max(position) = (SELECT count(*) FROM events) FROM feed").await;
}

#[tokio::test]
async fn a_node_recovers_when_every_connection_dies_in_mid_query_without_closing() {
    let mut server = start(&["--pool-size", "8", "--grace-seconds", "0"]).await;
    let db = server.db.clone();
    let table = Table::new(&server, bank()).await;
    let timed = Table::new(&server, json!({"kind": "animal_bank", "seats": 2, "turn_seconds": 2}));
    let timed = timed.await;
    server.kill();
    until(&db, &format!("SELECT count(*) = 0 {LISTENERS}")).await;
    let version = format!("SELECT version FROM games WHERE id = '{}'", timed.id);
    let overdue_at = db.ask(&version).await;

    // The overdue game's attendant stops at the lock, and readers fill the rest of the pool.
    let holder = lock(&db, "events").await;
    let proxy = Proxy::to(&db.url).await;
    server.database_url = proxy.url.clone();
    server.resume().await;
    let attendant = "SELECT count(*) > 0 FROM pg_stat_activity WHERE datname = current_database()
        AND wait_event_type = 'Lock' AND query LIKE 'SELECT body::text FROM events%'";
    until(&db, attendant).await;
    let (ada, path) = (&table.players[0], table.path(""));
    let readers = join_all((0..8).map(|_| attempt(ada, &path, None)));
    tokio::join!(readers, until_waiting(&db, "events", 8));
    proxy.silence_for_ever();
    drop(holder);

    until_ready(&server).await;
    let (path, collect) = (table.path("/commands"), json!({"type": "collect"}));
    let send = async || attempt(ada, &path, Some(("first", &collect))).await;
    eventually("a command is answered", send).await.ok();
    until(&db, &format!("({version}) > {overdue_at}")).await;
    until_all_is_fed(&db).await;
    until(&db, &format!("SELECT count(*) = 2 {LISTENERS}")).await;
}

#[tokio::test]
async fn a_frozen_node_does_not_keep_a_game_or_the_feed_from_the_others() {
    let frozen = start(&[]).await;
    let db = frozen.db.clone();
    let table = Table::new(&frozen, bank()).await;
    until_all_is_fed(&db).await;

    // A round of the feed stops with the feed's lock, and a dispute with its game's row.
    let holder = lock(&db, "feed, disputes IN SHARE MODE").await;
    table.send(0, json!({"type": "end_turn"})).await.ok();
    until_waiting(&db, "feed", 1).await;
    let (ben, path) = (table.players[1].clone(), table.path("/disputes"));
    let dispute = json!({"seq": 1, "reason": "Too soon"});
    let request = ben.request(Method::POST, &path).header("Idempotency-Key", "d").json(&dispute);
    let caught = tokio::spawn(Reply::first(request));
    until_waiting(&db, "disputes", 1).await;
    kill(frozen.pid(), Signal::SIGSTOP).unwrap();
    drop(holder);
    let lock_game = db.execute("SELECT FROM games FOR UPDATE NOWAIT").await;
    assert!(lock_game.unwrap_err().to_string().contains("could not obtain lock"));

    let other = frozen.second_node().await;
    let (ben, commands) = (ben.on(&other), table.path("/commands"));
    let end_turn = json!({"type": "end_turn"});
    let send = async || attempt(&ben, &commands, Some(("e", &end_turn))).await;
    eventually("the game goes on", send).await.ok();
    until_all_is_fed(&db).await;

    kill(frozen.pid(), Signal::SIGCONT).unwrap();
    caught.await.unwrap().refused(503, "unavailable");
    let retry = async || attempt(&table.players[1], &path, Some(("d", &dispute))).await;
    eventually("the thawed node answers", retry).await.expect(201);
    assert_eq!(db.ask("SELECT count(*) FROM disputes").await, "1");
}

#[tokio::test]
async fn a_node_on_a_read_only_database_is_not_ready() {
    let server = start(&[]).await;
    let table = Table::new(&server, bank()).await;
    let name = server.db.ask("current_database()").await;
    let mut operator = server.db.connect().await;
    let mut set_read_only = async |value: &str| {
        let set = format!("ALTER DATABASE {name} SET default_transaction_read_only = {value}");
        let reconnect = "SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity
            WHERE datname = current_database() AND pid <> pg_backend_pid()";
        for sql in [set, reconnect.into()] {
            sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut operator).await.unwrap();
        }
    };

    set_read_only("on").await;
    let says_so = async || {
        let detail = server.anonymous().get("/readyz").await.refused(503, "unavailable");
        detail.contains("read-only").then_some(())
    };
    eventually("it names the cause", says_so).await;
    table.send_impatiently(0, json!({"type": "collect"})).await.refused(503, "unavailable");
    set_read_only("off").await;
    until_ready(&server).await;
}
