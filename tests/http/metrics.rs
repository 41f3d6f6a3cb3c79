//! Prometheus metrics.

use futures_util::future::join_all;
use serde_json::json;

use crate::support::{Server, Stream, Table, bank, eventually};

#[tokio::test]
async fn they_count_what_happened_and_show_a_worker_that_is_stuck() {
    let server = Server::start().await;
    let table = Table::new(&server, bank()).await;
    table.send(0, json!({"type": "end_turn"})).await.ok();
    table.send(0, json!({"type": "end_turn"})).await.refused(409, "not_your_turn");
    let _stream = Stream::open(&table.players[0], &table.path("/stream")).await;
    for (series, value) in [
        (r#"commands_total{kind="animal_bank",by="player"}"#, 3.0),
        (r#"refusals_total{code="not_your_turn"}"#, 1.0),
        (r#"request_seconds_count{operation="send_command"}"#, 2.0),
        ("streams", 1.0),
    ] {
        assert_eq!(server.metric(series).await, value, "{series}");
    }

    let holder = server.db.hold("LOCK players IN SHARE MODE").await;
    tokio::join!(join_all((0..3).map(|_| server.player("Late"))), async {
        server.db.until_waiting("players", 3).await;
        assert!(server.metric(r#"pool_connections{state="busy"}"#).await >= 3.0);
        drop(holder);
    });

    let lag = async |worker: &str| {
        server.metric(&format!(r#"worker_lag_seconds{{worker="{worker}"}}"#)).await
    };
    for (worker, name) in [("clock", "uptime"), ("feed", "outbox")] {
        server.db.execute(format!("ALTER TABLE {name} RENAME TO hidden")).await.unwrap();
        eventually("it lags", async || (lag(worker).await > 1.5).then_some(())).await;
        server.db.execute(format!("ALTER TABLE hidden RENAME TO {name}")).await.unwrap();
        eventually("it recovers", async || (lag(worker).await < 1.0).then_some(())).await;
    }
}
