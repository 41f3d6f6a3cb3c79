//! Exports: whole, broken and stalled.

use reqwest::Method;
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpSocket, TcpStream};

use super::{archive, exported};
use crate::support::{Client, Table, bank};

/// Asks for an export, and reads only the start of the reply.
async fn stalled(caller: &Client, version: &str) -> (TcpStream, String) {
    let socket = TcpSocket::new_v4().unwrap();
    socket.set_recv_buffer_size(4096).unwrap();
    let mut socket = socket.connect(caller.url["http://".len()..].parse().unwrap()).await.unwrap();
    let request = format!(
        "GET /v1/events?format=ndjson HTTP/{version}\r\nHost: test\r\nAuthorization: Bearer {}\r\n\r\n",
        caller.token
    );
    socket.write_all(request.as_bytes()).await.unwrap();
    let mut start = [0; 12];
    socket.read_exact(&mut start).await.unwrap();
    (socket, String::from_utf8_lossy(&start[9..]).into())
}

#[tokio::test]
async fn an_export_is_whole_or_plainly_broken_and_holds_no_connection() {
    let (mut server, admin) = archive::with_games(100).await;
    let events = exported(&admin, "").await;
    assert_eq!(events.len().to_string(), server.db.ask("SELECT count(*) FROM events").await);

    let csv = admin.get("/v1/events?format=csv&limit=2500").await.text;
    let mut rows = csv::Reader::from_reader(csv.as_bytes());
    let columns = rows.headers().unwrap().clone();
    let rows: Vec<_> = rows.records().map(Result::unwrap).collect();
    assert_eq!(rows.len(), 2500);
    for (row, event) in rows.iter().zip(&events) {
        let details = &event[event["type"].as_str().unwrap()];
        for (column, cell) in columns.iter().zip(row) {
            let expected = match column {
                "kind" | "turn" | "round" | "player_id" => &event["context"][column],
                "seat" => details.get("from").unwrap_or(&details["seat"]),
                "details" => details,
                _ => &event[column],
            };
            match expected {
                Value::Null => assert_eq!(cell, ""),
                Value::String(text) => assert_eq!(cell, text),
                _ => assert_eq!(&serde_json::from_str::<Value>(cell).unwrap(), expected),
            }
        }
    }

    server.flags.extend(["--pool-size".into(), "4".into()]);
    server.restart().await;
    assert_eq!(stalled(&admin, "1.0").await.1, "400");
    let mut readers = Vec::new();
    for _ in 0..5 {
        let (reader, status) = stalled(&admin, "1.1").await;
        assert_eq!(status, "200");
        readers.push(reader);
    }
    let table = Table::new(&server, bank()).await;
    table.play(4).await;
    drop(readers);

    let other_node =
        server.db.hold("SELECT pg_advisory_xact_lock(hashtext('menagerie feed'))").await;
    table.play(1).await;
    admin.get("/v1/events?format=csv").await.refused(503, "unavailable");
    drop(other_node);
    server.db.until_all_is_fed().await;

    let formula = json!({"type": "=1+1", "hash": "@SUM(A1)"});
    let tamper =
        format!("UPDATE events SET body = '{formula}' WHERE game_id = '{}' AND seq = 1", table.id);
    server.db.tamper(&tamper).await;
    let csv =
        admin.get(&format!("/v1/events?format=csv&type=game_created&game={}", table.id)).await.text;
    assert!(csv.contains(",'=1+1,") && csv.contains(",'@SUM(A1)"), "{csv}");

    server.db.execute("UPDATE event_runs SET marks = '' WHERE at = 1735689600").await.unwrap();
    let mut reply = admin.request(Method::GET, "/v1/events?format=ndjson").send().await.unwrap();
    let mut text = Vec::new();
    while let Ok(chunk) = reply.chunk().await {
        text.extend(chunk.expect("a failed export ended as if it were whole"));
    }
    let last = str::from_utf8(&text).unwrap().lines().last().unwrap();
    assert!(last.contains("incomplete") && serde_json::from_str::<Value>(last).is_err(), "{last}");
}
