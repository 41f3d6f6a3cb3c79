//! Deadlines, expiry, and what is due across a restart.

use chrono::{DateTime, Utc};
use serde_json::{Value, json};

use crate::support::{Server, Table, bank, eventually, reported_bridge, simulated_bridge};

fn time(value: &Value) -> DateTime<Utc> {
    value.as_str().unwrap().parse().unwrap()
}

fn timed(mut setup: Value, seconds: i32) -> Value {
    setup["turn_seconds"] = seconds.into();
    setup
}

async fn first(table: &Table, kind: &str) -> Value {
    let find = async || table.events(0).await.into_iter().find(|event| event["type"] == kind);
    eventually(kind, find).await
}

#[tokio::test]
async fn with_two_nodes_each_missed_deadline_is_played_once_and_never_early() {
    let server = Server::start().await;
    let _other = server.second_node().await;
    let mut tables = Vec::new();
    for setup in [bank(), reported_bridge(), simulated_bridge()] {
        tables.push(Table::new(&server, timed(setup, 1)).await);
    }
    for table in tables {
        first(&table, "game_ended").await;
        let (mut deadline, mut time_outs) = (None, 0);
        for event in table.events(0).await {
            if event["cause"]["by"] == "clock" {
                assert!(
                    time(&event["at"]) >= deadline.take().expect("one time-out for a deadline")
                );
                time_outs += 1;
            }
            deadline =
                event[event["type"].as_str().unwrap()].get("deadline").map(time).or(deadline);
        }
        assert!(time_outs >= 3);
    }
}

#[tokio::test]
async fn after_an_outage_players_get_their_grace_and_bots_carry_on() {
    let mut server = Server::with(&["--grace-seconds", "2"]).await;
    server.db.stop_clocks().await;
    let overdue = Table::new(&server, timed(bank(), 3)).await;
    let deadline = time(&overdue.view(0).await["deadline"]);
    let unclocked = Table::of(&overdue.players, timed(bank(), 0)).await;
    let many_bots = json!({"kind": "balancing_bridge", "seats": 4, "bots": 3, "first_seat": 1});
    let with_bots = Table::of(&overdue.players[..1], many_bots).await;
    server.kill();
    server.db.disconnect_nodes().await;
    server.db.start_clocks().await;
    server.db.until(&format!("now() > '{deadline}'")).await;

    let resumed = Utc::now();
    server.resume().await;
    let timed_out = first(&overdue, "turn_timed_out").await;
    assert!(time(&timed_out["at"]).timestamp() >= resumed.timestamp() + 2);
    let reached = async || (with_bots.view(0).await["awaiting"] == json!([0])).then_some(());
    eventually("the bots have moved", reached).await;
    let game = unclocked.view(0).await;
    assert_eq!((game.get("deadline"), &game["turn"]), (None, &json!(1)));
}

#[tokio::test]
async fn a_waiting_game_expires_and_its_idempotency_records_outlast_it() {
    let server = Server::with(&["--waiting-seconds", "1"]).await;
    server.db.stop_clocks().await;
    let (ada, ben) = (server.player("Ada").await, server.player("Ben").await);
    let table =
        Table::of(&[ada], json!({"kind": "animal_bank", "seats": 3, "visibility": "public"})).await;
    let joined = ben.post_once(&table.path("/seats"), "k", json!({})).await.ok();
    server.db.start_clocks().await;
    assert_eq!(first(&table, "game_ended").await["game_ended"]["reason"], "expired");

    server.db.execute("UPDATE games SET wake_at = now()").await.unwrap();
    server.db.until("SELECT wake_at > now() + interval '24 hours' FROM games").await;
    let again = ben.post_once(&table.path("/seats"), "k", json!({})).await.ok();
    assert_eq!((&again["receipt"], &again["status"]), (&joined["receipt"], &json!("abandoned")));
}
