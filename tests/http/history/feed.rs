//! Every event exactly once, whatever happens to the database.

use std::cell::Cell;
use std::collections::HashMap;

use futures_util::future::join_all;
use serde_json::{Value, json};
use sqlx::{AssertSqlSafe, Executor};

use super::{follow, game_ids, rated_game};
use crate::support::{Server, Table, bank};

async fn assert_is_the_whole_log(server: &Server, feed: &[Value]) {
    let mut versions = HashMap::new();
    for event in feed {
        let version = versions.entry(event["game_id"].as_str()).or_insert(0);
        *version += 1;
        assert_eq!(event["seq"], *version, "{event}");
    }
    assert_eq!(feed.len().to_string(), server.db.ask("SELECT count(*) FROM events").await);
}

#[tokio::test]
async fn it_has_every_event_once_with_writers_on_two_nodes_a_late_commit_and_a_long_transaction() {
    let server = Server::start().await;
    let (other, admin) = tokio::join!(server.second_node(), server.staff("admin"));
    let mut tables = join_all((0..7).map(|_| Table::new(&server, bank()))).await;
    for table in &mut tables {
        table.players[1] = table.players[1].on(&other);
    }
    let mut long = server.db.connect().await;
    long.execute(
        "BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT txid_current(), count(*) FROM outbox",
    )
    .await
    .unwrap();

    // A step that is written before all the others, and committed after them.
    let late = tables.pop().unwrap();
    let first = late.view(0).await["version"].as_i64().unwrap() + 1;
    let event = json!({
        "game_id": late.id, "seq": first, "at": "2100-01-01T00:00:00Z", "hash": "0".repeat(64),
        "type": "turn_timed_out", "turn_timed_out": {"seat": 0},
    });
    let mut slow = server.db.connect().await;
    let id = &late.id;
    let append = format!(
        "BEGIN; INSERT INTO events VALUES ('{id}', {first}, '{event}'); INSERT INTO outbox VALUES ('{id}', {first})"
    );
    slow.execute(AssertSqlSafe(append)).await.unwrap();

    let (mut feed, mut cursor) = (Vec::new(), String::new());
    let is_over = Cell::new(false);
    let playing = async {
        join_all(tables.iter().map(Table::play_to_the_end)).await;
        is_over.set(true);
    };
    let reading = async {
        for node in [&server, &other].into_iter().cycle().take_while(|_| !is_over.get()) {
            feed.extend(follow(&admin.on(node), &mut cursor, 23).await);
        }
    };
    tokio::join!(playing, reading);
    feed.extend(follow(&admin, &mut cursor, 23).await);
    assert_is_the_whole_log(&server, &feed).await;
    assert!(feed.iter().all(|event| event["context"]["kind"] == "animal_bank"));

    slow.execute("COMMIT").await.unwrap();
    feed.extend(follow(&admin, &mut cursor, 23).await);
    assert_is_the_whole_log(&server, &feed).await;
    assert_eq!(follow(&admin, &mut String::new(), 1000).await, feed);
}

#[tokio::test]
async fn a_damaged_game_is_passed_on_and_stalls_nothing() {
    let server = Server::start().await;
    let (admin, table) = tokio::join!(server.staff("admin"), Table::new(&server, bank()));
    let (id, seq) = (&table.id, table.view(0).await["version"].as_i64().unwrap() + 1);
    let mut cursor = String::new();
    follow(&admin, &mut cursor, 100).await;
    let event = json!({
        "game_id": id, "seq": seq, "at": "2100-01-01T00:00:00Z", "hash": "0".repeat(64),
        "type": "player_left", "player_left": {"seat": 5},
    });
    let append = format!(
        "INSERT INTO events VALUES ('{id}', {seq}, '{event}'); INSERT INTO outbox VALUES ('{id}', {seq})"
    );
    server.db.execute(append).await.unwrap();
    assert_eq!(follow(&admin, &mut cursor, 100).await, [event]);

    let later = rated_game(&table.players, 0).await;
    assert_eq!(game_ids(&admin, "").await, [later.id, id.clone()]);
    let rebuilt = server.run(&["rebuild"]).await;
    assert!(!rebuilt.status.success() && String::from_utf8_lossy(&rebuilt.stderr).contains(id));
    assert_eq!(game_ids(&admin, "").await.len(), 2);
}
