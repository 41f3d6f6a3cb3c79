//! Prometheus metrics.

use reqwest::Method;
use serde_json::json;

use crate::support::{Server, Table, bank, eventually};

async fn metric(server: &Server, series: &str) -> f64 {
    let text = server.anonymous().get("/metrics").await.text;
    let value = text.lines().find_map(|line| line.strip_prefix(&format!("menagerie_{series} ")));
    value.unwrap_or_else(|| panic!("no {series} in\n{text}")).parse().unwrap()
}

#[tokio::test]
async fn they_count_what_happened_and_show_a_worker_that_is_stuck() {
    let server = Server::start().await;
    let table = Table::new(&server, bank()).await;
    table.send(0, json!({"type": "end_turn"})).await.ok();
    table.send(0, json!({"type": "end_turn"})).await.refused(409, "not_your_turn");
    let _stream =
        table.players[0].request(Method::GET, &table.path("/stream")).send().await.unwrap();
    for (series, value) in [
        (r#"commands_total{kind="animal_bank",by="player"}"#, 3.0),
        (r#"refusals_total{code="not_your_turn"}"#, 1.0),
        (r#"request_seconds_count{operation="send_command"}"#, 2.0),
        ("streams", 1.0),
    ] {
        assert_eq!(metric(&server, series).await, value, "{series}");
    }
    assert!(metric(&server, r#"pool_connections{state="busy"}"#).await >= 1.0);

    let lag = async |worker: &str| {
        metric(&server, &format!(r#"worker_lag_seconds{{worker="{worker}"}}"#)).await
    };
    for (worker, name) in [("clock", "uptime"), ("feed", "outbox")] {
        server.db.execute(format!("ALTER TABLE {name} RENAME TO hidden")).await.unwrap();
        eventually("it lags", async || (lag(worker).await > 1.5).then_some(())).await;
        server.db.execute(format!("ALTER TABLE hidden RENAME TO {name}")).await.unwrap();
        eventually("it recovers", async || (lag(worker).await < 1.0).then_some(())).await;
    }
}
