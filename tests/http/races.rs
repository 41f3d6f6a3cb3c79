//! Commands that arrive together, again, or on different nodes.

use futures_util::future::join_all;
use serde_json::{Value, json};
use tokio::{io::AsyncWriteExt, net::TcpStream};

use crate::support::{Client, Server, Table, bank, reported_bridge};

/// `count` copies of a player, on the two nodes in turn.
fn spread(player: &Client, other: &Server, count: usize) -> Vec<Client> {
    [player.clone(), player.on(other)].into_iter().cycle().take(count).collect()
}

fn caused_by(events: &[Value], command: &str) -> usize {
    events.iter().filter(|event| event["cause"]["command"]["type"] == command).count()
}

#[tokio::test]
async fn a_request_sent_many_times_at_once_with_one_key_happens_once() {
    let server = Server::start().await;
    let other = server.second_node().await;
    for (setup, command) in [(bank(), "collect"), (reported_bridge(), "roll")] {
        let table = Table::new(&server, setup.clone()).await;
        let (path, copies) = (table.path("/commands"), spread(&table.players[0], &other, 10));
        let sent = copies.iter().map(|copy| copy.post_once(&path, "k", json!({"type": command})));
        let replies: Vec<Value> =
            join_all(sent).await.into_iter().map(|reply| reply.ok()).collect();
        assert!(replies.iter().all(|reply| *reply == replies[0]));
        assert_eq!(caused_by(&table.events(0).await, command), 1);

        copies[1]
            .post_once(&path, "k", json!({"type": "resign"}))
            .await
            .refused(422, "idempotency_mismatch");
        // The key is the caller's own, and it outlives the game.
        table.players[1].post_once(&path, "k", json!({"type": "resign"})).await.ok();
        let late =
            copies[1].post_once(&path, "k", json!({"type": command, "seat": null})).await.ok();
        assert_eq!(
            (&late["events"], &late["receipt"]),
            (&replies[0]["events"], &replies[0]["receipt"])
        );
        assert_eq!(late["game"]["status"], "finished");

        let sent = copies.iter().map(|copy| copy.post_once("/v1/games", "k", setup.clone()));
        let games: Vec<Value> =
            join_all(sent).await.into_iter().map(|reply| reply.expect(201)).collect();
        assert!(games.iter().all(|game| *game == games[0]));
        let another = json!({"kind": "animal_bank", "seats": 3});
        copies[0].post_once("/v1/games", "k", another).await.refused(422, "idempotency_mismatch");
    }
    assert_eq!(server.db.ask("SELECT count(*) FROM games").await, "4");
}

#[tokio::test]
async fn of_commands_for_one_version_and_joins_for_one_seat_exactly_one_wins() {
    let server = Server::start().await;
    let other = server.second_node().await;
    let table = Table::new(&server, bank()).await;
    let (path, copies) = (table.path("/commands"), spread(&table.players[0], &other, 12));
    let command = json!({"type": "end_turn", "expected_version": table.view(0).await["version"]});
    let replies = join_all(copies.iter().map(|copy| copy.post(&path, command.clone()))).await;
    let (won, lost): (Vec<_>, Vec<_>) = replies.into_iter().partition(|reply| reply.status == 200);
    assert_eq!(won.len(), 1);
    lost.into_iter().for_each(|reply| drop(reply.refused(409, "stale_version")));

    let public = json!({"kind": "animal_bank", "seats": 2, "visibility": "public"});
    let seats = Table::of(&table.players[..1], public).await.path("/seats");
    let rivals =
        join_all([&server, &other].repeat(4).into_iter().map(|node| node.player("Rival"))).await;
    let replies = join_all(rivals.iter().map(|rival| rival.post(&seats, json!({})))).await;
    let (won, lost): (Vec<_>, Vec<_>) = replies.into_iter().partition(|reply| reply.status == 200);
    assert_eq!(won.len(), 1);
    lost.into_iter().for_each(|reply| drop(reply.refused(409, "game_full")));
}

#[tokio::test]
async fn three_players_who_feed_in_the_same_instant_on_two_nodes_all_succeed() {
    let server = Server::start().await;
    let other = server.second_node().await;
    let setup = json!({"kind": "animal_bank", "seats": 3, "first_seat": 0});
    let mut table = Table::new(&server, setup).await;
    table.players[1] = table.players[1].on(&other);
    while table.view(0).await["status"] == "playing" {
        // Each node's cache is behind when its player moves.
        for _ in 0..3 {
            let seat = table.view(0).await["awaiting"][0].as_u64().unwrap() as usize;
            table.send(seat, json!({"type": "end_turn"})).await.ok();
        }
        let feed = json!({"type": "feed", "expected_turn": table.view(0).await["turn"]});
        let replies = join_all((0..3).map(|seat| table.send(seat, feed.clone()))).await;
        replies.into_iter().for_each(|reply| drop(reply.ok()));
    }
    assert_eq!(caused_by(&table.events(1).await, "feed"), 18);
}

#[tokio::test]
async fn a_game_whose_row_is_locked_does_not_fail_the_games_that_share_its_commit() {
    let server = Server::start().await;
    let first = Table::new(&server, bank()).await;
    let rest = join_all((0..8).map(|_| Table::of(&first.players, bank()))).await;
    let lock = format!("UPDATE games SET version = version WHERE id = '{}'", first.id);
    let holder = server.db.hold(&lock).await;

    let tables = std::iter::once(&first).chain(&rest);
    let mut replies =
        join_all(tables.map(|table| table.send(0, json!({"type": "end_turn"})))).await;
    let stuck = replies.remove(0);
    assert_eq!(stuck.header("retry-after"), "1");
    stuck.refused(503, "unavailable");
    replies.into_iter().for_each(|reply| drop(reply.ok()));
    drop(holder);
    first.send(0, json!({"type": "end_turn"})).await.ok();
}

#[tokio::test]
async fn past_its_capacity_a_node_refuses_at_once_rather_than_queue() {
    let server = Server::with(&["--max-commands", "1"]).await;
    let table = Table::new(&server, bank()).await;
    let holder = server.db.hold("LOCK games IN SHARE MODE").await;
    let (created, ()) = tokio::join!(table.players[0].post("/v1/games", bank()), async {
        server.db.until_waiting("games", 1).await;
        let reply = table.send(0, json!({"type": "end_turn"})).await;
        assert!(reply.refused(503, "unavailable").contains("capacity"));
        drop(holder);
    });
    created.expect(201);
    table.send(0, json!({"type": "end_turn"})).await.ok();
}

#[tokio::test]
async fn clients_that_hang_up_in_mid_command_leave_each_command_whole_or_absent() {
    let server = Server::with(&["--pool-size", "4"]).await;
    let ada = server.player("Ada").await;
    let body = json!({"kind": "animal_bank", "seats": 2, "guests": ["Gus"]}).to_string();
    for attempt in 0..150_u64 {
        let mut socket = TcpStream::connect(server.address()).await.unwrap();
        let request = format!(
            "POST /v1/games HTTP/1.1\r\nHost: test\r\nAuthorization: Bearer {}\r\n\
             Idempotency-Key: {attempt}\r\nContent-Length: {}\r\n\r\n{body}",
            ada.token,
            body.len()
        );
        socket.write_all(request.as_bytes()).await.unwrap();
        tokio::time::sleep(std::time::Duration::from_millis(attempt % 8)).await;
        socket.set_zero_linger().unwrap();
    }
    let none_is_left_open = "SELECT count(*) = 0 FROM pg_stat_activity
        WHERE datname = current_database() AND state LIKE 'idle in transaction%'";
    server.db.until(none_is_left_open).await;
    for attempt in 0..150 {
        let game = ada.post_once("/v1/games", &attempt.to_string(), body.parse().unwrap()).await;
        assert_eq!(game.expect(201)["seats"][1]["name"], "Gus");
    }
    assert_eq!(server.db.ask("SELECT count(*) FROM games").await, "150");
    let all_there = "SELECT (SELECT sum(version) FROM games) = (SELECT count(*) FROM events)";
    assert_eq!(server.db.ask(all_there).await, "true");
}
