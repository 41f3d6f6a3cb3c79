//! Hands and the seed stay secret until the end, on every route.

use serde_json::{Value, json};

use crate::support::{Client, Server, Table, reported_bridge};

/// The seats whose cards a game or a list of events shows.
fn hands(reply: &Value) -> Vec<u64> {
    let players = reply["balancing_bridge"]["players"].as_array().into_iter().flatten();
    let dealt =
        reply["items"].as_array().into_iter().flatten().map(|event| &event["assignment_dealt"]);
    let shown = players.chain(dealt).filter(|it| it.get("hand").or(it.get("secret")).is_some());
    let mut seats: Vec<u64> = shown.map(|it| it["seat"].as_u64().unwrap()).collect();
    seats.sort_unstable();
    seats.dedup();
    seats
}

async fn check_sees(viewer: &Client, table: &Table, version: &Value, seats: &[u64]) {
    for rest in ["".into(), format!("?at={version}"), "/events".into()] {
        assert_eq!(hands(&viewer.get(&table.path(&rest)).await.ok()), seats, "{rest}");
    }
    for seat in 0..2 {
        for route in ["", "/picture.svg"] {
            let reply = viewer.get(&table.path(&format!("{route}?seat={seat}&at={version}"))).await;
            assert_eq!(reply.status, if seats.contains(&seat) { 200 } else { 403 });
            assert!(hands(&reply.json).iter().all(|shown| *shown == seat));
        }
    }
}

#[tokio::test]
async fn a_hand_is_shown_to_its_owner_and_an_unseated_referee_and_after_the_end_to_all() {
    let server = Server::start().await;
    let (seated_referee, referee) = (server.staff("referee").await, server.staff("referee").await);
    let (ben, spectator) = (server.player("Ben").await, server.player("Sam").await);
    let mut setup = reported_bridge();
    setup["visibility"] = "public".into();
    let table = Table::of(&[seated_referee.clone(), ben.clone()], setup).await;
    let start = table.view(0).await["version"].clone();
    table.play(2).await;

    check_sees(&seated_referee, &table, &start, &[0]).await;
    check_sees(&ben, &table, &start, &[1]).await;
    check_sees(&spectator, &table, &start, &[]).await;
    check_sees(&referee, &table, &start, &[0, 1]).await;
    assert_eq!(spectator.get(&table.path("")).await.ok()["actions"], json!([]));
    let hashes =
        |events: Vec<Value>| events.iter().map(|it| it["hash"].clone()).collect::<Vec<_>>();
    assert_eq!(hashes(table.events(0).await), hashes(table.events(1).await));
    let picture = async |viewer: &Client, query: &str| {
        viewer.get(&table.path(&format!("/picture.svg{query}"))).await.text
    };
    assert_eq!(picture(&ben, "").await, picture(&referee, "?seat=1").await);
    assert_ne!(picture(&ben, "").await, picture(&spectator, "").await);

    let seed = server.db.ask("SELECT encode(seed, 'hex') FROM games").await;
    for rest in ["", "/events", "/picture.svg"] {
        assert!(!referee.get(&table.path(rest)).await.text.contains(&seed));
    }
    let ended = table.send(1, json!({"type": "resign"})).await.ok();
    assert!(ended["events"].to_string().contains(&seed));
    check_sees(&spectator, &table, &start, &[0, 1]).await;
}
