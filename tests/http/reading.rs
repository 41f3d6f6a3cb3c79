//! Following a game, and looking at it.

use std::time::Duration;

use reqwest::Method;
use serde_json::json;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufStream};
use tokio::{net::TcpStream, time::timeout};

use crate::support::{Reply, Server, Table, bank, simulated_bridge, types};

#[tokio::test]
async fn a_long_poll_on_one_node_ends_with_a_step_on_another() {
    let server = Server::start().await;
    let other = server.second_node().await;
    let table = Table::new(&server, bank()).await;
    let (ben, version) = (table.players[1].on(&other), table.view(0).await["version"].clone());
    let quiet = ben.get(&table.path(&format!("/events?after={version}&wait=1"))).await.ok();
    assert_eq!(quiet, json!({"items": [], "version": version}));

    let path = table.path(&format!("/events?after={version}&wait=60"));
    let step = table.send(0, json!({"type": "end_turn"}));
    let (polled, stepped) = other.during(ben.get(&path), step).await;
    assert_eq!(polled.ok()["items"], stepped.ok()["events"]);
    let page = ben.get(&table.path("/events?after=1&limit=2")).await.ok();
    assert_eq!(types(&page["items"]), ["player_joined", "player_joined"]);
}

#[tokio::test]
async fn an_unchanged_game_is_a_304_and_replies_are_gzipped_on_request() {
    let server = Server::start().await;
    let table = Table::new(&server, bank()).await;
    let get = |seat: usize| table.players[seat].request(Method::GET, &table.path(""));
    let tag = Reply::to(get(0)).await.header("etag").to_owned();
    let status = async |seat| Reply::to(get(seat).header("If-None-Match", &tag)).await.status;
    assert_eq!((status(0).await, status(1).await), (304, 200));
    table.send(0, json!({"type": "end_turn"})).await.ok();
    assert_eq!(status(0).await, 200);

    let zipped = get(0).header("Accept-Encoding", "gzip").send().await.unwrap();
    assert_eq!(zipped.headers()["content-encoding"], "gzip");
    assert!(zipped.bytes().await.unwrap().starts_with(&[0x1f, 0x8b]));
}

#[tokio::test]
async fn an_aim_is_previewed_without_a_trace_and_a_placement_can_be_watched_again() {
    let server = Server::start().await;
    let table = Table::new(&server, simulated_bridge()).await;
    let ada = &table.players[0];
    let game = table.play(1).await;
    let (mut place, preview) = (game["actions"][0].clone(), table.path("/preview"));
    assert_eq!(ada.post(&preview, place["place"].clone()).await.ok()["legal"], true);
    assert_eq!(table.view(0).await, game);

    let placed = table.send(0, place.clone()).await.ok();
    let seq = &placed["events"][0]["seq"];
    let film = ada.get(&table.path(&format!("/events/{seq}/frames"))).await.ok();
    assert_eq!(film["piece"], place["place"]["piece"]);
    assert!(film["frames"].as_array().unwrap().len() > 1);
    for seq in [0, 1, 9999] {
        ada.get(&table.path(&format!("/events/{seq}/frames"))).await.refused(404, "not_found");
    }

    place["place"]["aim"]["x_um"] = 2_000_000_000.into();
    let refusal = ada.post(&preview, place["place"].clone()).await;
    assert!(
        matches!(refusal.status, 400 | 422) && refusal.text.contains("x_um"),
        "{}",
        refusal.text
    );
    let without_physics = Table::of(&table.players, bank()).await.path("/preview");
    ada.post(&without_physics, place["place"].clone()).await.refused(422, "illegal_move");
}

#[tokio::test]
async fn head_is_answered_as_get_without_its_body() {
    let server = Server::start().await;
    let table = Table::new(&server, bank()).await;
    let (game, stream) = (table.path(""), table.path("/stream"));
    let ada = format!("Authorization: Bearer {}\r\n", table.players[0].token);
    let last = "Connection: close\r\n";
    // On one connection, so that a body or a stream that ran on would get in the next one's way.
    let asked = [("/healthz", ""), (&game, ""), (&game, &ada), (&stream, &ada), ("/", last)];
    let mut socket = BufStream::new(TcpStream::connect(server.address()).await.unwrap());
    let mut statuses = Vec::new();
    for (path, header) in asked {
        let request = format!("HEAD {path} HTTP/1.1\r\nHost: test\r\n{header}\r\n");
        socket.write_all(request.as_bytes()).await.unwrap();
        socket.flush().await.unwrap();
        let mut reply = String::new();
        while !reply.ends_with("\r\n\r\n") {
            let line = timeout(Duration::from_secs(90), socket.read_line(&mut reply)).await;
            assert_ne!(line.unwrap().unwrap(), 0, "the server hung up on {path}");
        }
        statuses.push(reply.strip_prefix("HTTP/1.1 ").unwrap()[..3].to_owned());
    }
    assert_eq!(statuses, ["200", "401", "200", "200", "200"]);
    assert_eq!(socket.read_line(&mut String::new()).await.unwrap(), 0);
}
