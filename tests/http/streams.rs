//! Following a game.

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Reply, Server, Stream, Table, bank, eventually, reported_bridge};

#[tokio::test]
async fn a_stream_that_hops_between_nodes_has_no_gap_or_repeat() {
    let first = Server::with(&["--heartbeat-seconds", "1"]).await;
    let second = first.second_node().await;
    let table = Table::new(&first, bank()).await;
    let path = table.path("/stream");
    let follow = async {
        let (mut seen, mut last_id) = (Vec::<Value>::new(), String::new());
        for node in [&second, &first].into_iter().cycle() {
            let mut stream = Stream::resume(&table.players[1].on(node), &path, &last_id).await;
            for _ in 0..7 {
                seen.push(stream.next().await);
                assert_eq!(stream.last_id, seen.len().to_string());
                if seen[seen.len() - 1]["type"] == "game_ended" {
                    return (seen, stream);
                }
            }
            last_id = stream.last_id;
        }
        unreachable!()
    };
    let ((seen, mut stream), _) = tokio::join!(follow, table.play_to_the_end());
    assert_eq!(seen, table.events(1).await);
    for _ in 0..2 {
        assert_eq!(stream.frame().await.unwrap(), ":", "it stays open after the end");
    }

    // Reconnecting after the end gives what was missed. The header prevails over `after`.
    let mut late = Stream::open(&table.players[1], &format!("{path}?after=3")).await;
    assert_eq!(late.until("game_ended").await, seen[3..]);
    let mut late = Stream::resume(&table.players[1], &format!("{path}?after=3"), "9").await;
    assert_eq!(late.until("game_ended").await, seen[9..]);
}

#[tokio::test]
async fn a_stream_shows_only_what_its_reader_may_see_and_ends_with_the_node() {
    let mut server = Server::start().await;
    let table = Table::new(&server, reported_bridge()).await;
    let (ada, path) = (&table.players[0], table.path("/stream"));

    let gzip = ada.request(Method::GET, &path).header("Accept-Encoding", "gzip");
    let mut stream = Stream::of(gzip).await;
    let dealt = stream.until("turn_started").await;
    let cards = dealt.iter().filter_map(|event| event.get("assignment_dealt"));
    assert!(cards.clone().any(|card| card["seat"] == 1));
    assert!(cards.into_iter().all(|card| card["secret"].is_object() == (card["seat"] == 0)));
    let rolled = table.send(0, json!({"type": "roll"})).await.ok();
    assert_eq!(stream.next().await, rolled["events"][0], "gzip holds nothing back");

    let outsider = server.player("Cleo").await;
    outsider.get(&path).await.refused(404, "not_found");
    server.anonymous().get(&path).await.refused(401, "unauthenticated");
    ada.get(&format!("{path}?after=-1")).await.invalid("after");
    ada.get(&format!("{path}?after=9999")).await.invalid("9999");
    let garbled = ada.request(Method::GET, &path).header("Last-Event-ID", "x");
    Reply::to(garbled).await.invalid("Last-Event-ID");

    let three = json!({"kind": "animal_bank", "seats": 3});
    let waiting = Table::of(&[ada.clone(), outsider.clone()], three).await;
    let mut leaver = Stream::open(&outsider, &waiting.path("/stream?after=3")).await;
    outsider.delete(&waiting.path("/seats/me")).await.ok();
    assert_eq!(leaver.try_next().await, None);

    assert!(server.stop().await.success());
    while stream.try_next().await.is_some() {}
}

#[tokio::test]
async fn idle_streams_hold_no_connection_and_go_on_when_the_listener_is_killed() {
    let first = Server::start().await;
    let second = first.second_node().await;
    let table = Table::new(&first, bank()).await;
    let path = table.path(&format!("/stream?after={}", table.view(0).await["version"]));
    // Far more than the pool has connections.
    let mut streams = Vec::new();
    for _ in 0..120 {
        streams.push(Stream::open(&table.players[1].on(&second), &path).await);
    }
    let kill = "SELECT count(pg_terminate_backend(pid)) FROM pg_stat_activity
                WHERE datname = current_database() AND query LIKE 'LISTEN%'";
    // Behind a pooler there is no listening connection to kill.
    if std::env::var_os("MENAGERIE_TEST_DATABASE_URL").is_none() {
        eventually("a node listens", async || (first.db.ask(kill).await != "0").then_some(()))
            .await;
    }
    let moved = table.send(0, json!({"type": "end_turn"})).await.ok();
    for stream in &mut streams {
        assert_eq!(stream.next().await, moved["events"][0]);
    }
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_reader_that_stalls_is_dropped() {
    use tokio::io::AsyncWriteExt;

    let server = Server::with(&["--stall-seconds", "1", "--heartbeat-seconds", "1"]).await;
    let table = Table::new(&server, bank()).await;
    table.play_to_the_end().await;
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.set_recv_buffer_size(1024).unwrap();
    let mut stalled = socket.connect(server.address().parse().unwrap()).await.unwrap();
    let (path, token) = (table.path("/stream"), &table.players[0].token);
    let request =
        format!("GET {path} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {token}\r\n\r\n");

    // Reading or writing would end the stall, so the kernel's table says when the server lets go.
    let [near, far] = [stalled.peer_addr(), stalled.local_addr()].map(|end| end.unwrap().port());
    let servers_end = format!(":{near:04X} 0100007F:{far:04X} ");
    let is_held = || std::fs::read_to_string("/proc/net/tcp").unwrap().contains(&servers_end);
    eventually("the server holds it", async || is_held().then_some(())).await;
    stalled.write_all(request.as_bytes()).await.unwrap();
    let mut reading = Stream::open(&table.players[1], &path).await;
    reading.until("game_ended").await;
    eventually("the server drops it", async || (!is_held()).then_some(())).await;
    assert_eq!(reading.frame().await.unwrap(), ":");
}

#[tokio::test]
async fn streams_are_capped_and_end_on_every_node_when_their_device_is_revoked() {
    let first = Server::with(&["--rate-limit", "on", "--max-streams", "2"]).await;
    let second = first.second_node().await;
    let table = Table::new(&first, bank()).await;
    let (ada, paths) =
        (table.players[0].on(&second), [&table.path("/stream"), "/v1/players/me/stream"]);
    let mut streams = vec![Stream::open(&ada, paths[0]).await, Stream::open(&ada, paths[1]).await];
    for path in paths {
        ada.get(path).await.refused(429, "rate_limited");
    }
    // Hanging up frees the place.
    streams.pop();
    let reopen = async || {
        let response = ada.request(Method::GET, paths[1]).send().await.unwrap();
        (response.status() == 200).then(|| Stream::new(response))
    };
    streams.push(eventually("a place is free", reopen).await);

    let device = ada.get("/v1/sessions").await.ok()["items"][0]["id"].take();
    let revoke = format!("/v1/sessions/{}", device.as_str().unwrap());
    let here = ada.on(&first);
    let ticket = here.post("/v1/matchmaking", json!({"kind": "animal_bank", "seats": 2})).await;
    let long_poll = format!("{}?wait=60", ticket.header("location"));
    let (polled, revoked) = first.during(here.get(&long_poll), here.delete(&revoke)).await;
    revoked.expect(204);
    polled.refused(401, "unauthenticated");
    for mut stream in streams {
        while stream.try_next().await.is_some() {}
    }
}
