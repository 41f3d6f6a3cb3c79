//! Disputes, cases and rulings.

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::support::{Client, Reply, Server, Table, bank, simulated_bridge, types};

async fn dispute(table: &Table, seat: usize, seq: i64) -> Reply {
    let body = json!({"seq": seq, "reason": " That was rigged.\nI saw it. "});
    table.players[seat].post(&table.path("/disputes"), body).await
}

/// Opens a dispute, and returns its path.
async fn case(table: &Table, seat: usize, seq: i64) -> String {
    let reply = dispute(table, seat, seq).await;
    assert_eq!((reply.status, &reply.json["status"]), (201, &json!("open")), "{}", reply.text);
    reply.header("location").into()
}

async fn rule(referee: &Client, case: &str, verdict: &str, winners: &[i32]) -> Reply {
    let ruling = json!({"verdict": verdict, "winners": winners, "note": "So ruled."});
    referee.post(&format!("{case}/ruling"), ruling).await
}

#[tokio::test]
async fn a_case_has_the_command_the_table_before_and_after_and_the_audit() {
    let server = Server::start().await;
    let (table, referee) =
        tokio::join!(Table::new(&server, simulated_bridge()), server.staff("referee"));
    let command = table.play(1).await["actions"][0]["place"].take();
    let events =
        table.send(0, json!({"type": "place", "place": command})).await.ok()["events"].take();
    let last = events.as_array().unwrap().last().unwrap();
    let seq = last["seq"].as_i64().unwrap();
    let path = case(&table, 1, seq).await;

    for (caller, rules) in [(&referee, "passed"), (&table.players[0], "waiting")] {
        let case = caller.get(&path).await.ok();
        assert_eq!(case["reason"], "That was rigged.\nI saw it.");
        assert_eq!((&case["seat"], &case["player_id"]), (&json!(1), &json!(table.players[1].id)));
        assert_eq!(case["cause"]["command"]["place"], command);
        let step = case["step"].as_array().unwrap().iter().map(|moment| &moment["event"]);
        assert_eq!(json!(step.collect::<Vec<_>>()), events);
        for (side, at) in [("before", seq - 1), ("after", seq)] {
            assert_eq!(case[side], caller.get(&table.path(&format!("?at={at}"))).await.ok());
        }
        assert_eq!(case["audit"]["checks"][6]["status"], rules);
    }
    server.player("Eve").await.get(&path).await.refused(404, "not_found");
}

#[tokio::test]
async fn each_verdict_on_a_running_and_on_a_finished_game() {
    let server = Server::start().await;
    let referee = server.staff("referee").await;
    for (is_over, verdict, named, status, winners) in [
        (false, "dismissed", &[][..], "playing", Value::Null),
        (false, "voided", &[], "void", json!([])),
        (false, "awarded", &[0], "finished", json!([0])),
        (true, "dismissed", &[], "finished", json!([1])),
        (true, "voided", &[], "void", json!([])),
        (true, "awarded", &[0], "finished", json!([0])),
    ] {
        let table = Table::new(&server, bank()).await;
        if is_over {
            table.send(0, json!({"type": "resign"})).await.ok();
        }
        let (earlier, path) = (table.events(0).await, case(&table, 0, 5).await);
        let ruled = rule(&referee, &path, verdict, named).await.ok();
        assert_eq!(ruled["status"], "ruled");
        assert_eq!(ruled["ruling"]["verdict"], verdict);
        assert_eq!(ruled["ruling"]["winners"], json!(named));
        assert_eq!(table.players[1].get(&path).await.ok()["ruling"]["note"], "So ruled.");

        let (game, upheld) = (table.view(0).await, verdict != "dismissed");
        assert_eq!((&game["status"], &game["result"]["winners"]), (&json!(status), &winners));
        assert_eq!(game["original_result"]["winners"] == json!([1]), is_over && upheld);

        let events = table.events(0).await;
        let (kept, added) = events.split_at(earlier.len());
        let expected = ["dispute_opened", "dispute_ruled", "game_ended"];
        assert_eq!(kept, earlier);
        assert_eq!(types(&json!(added)), expected[..2 + usize::from(upheld && !is_over)]);
        assert_eq!(ruled["receipt"]["hash"], events.last().unwrap()["hash"]);
        assert_eq!(referee.get(&table.path("/audit")).await.ok()["ok"], true);
    }
    let leaks = "SELECT count(*) FROM events WHERE body::text ~ 'rigged|So ruled'";
    assert_eq!(server.db.ask(leaks).await, "0");
}

#[tokio::test]
async fn a_refused_dispute_or_ruling_appends_nothing() {
    let server = Server::start().await;
    let (seated, referee) = (server.staff("referee").await, server.staff("referee").await);
    let table = Table::of(&[seated.clone(), server.player("Ben").await], bank()).await;
    let (ben, route) = (&table.players[1], table.path("/disputes"));
    let path = case(&table, 0, 5).await;
    let version = table.view(0).await["version"].take();

    dispute(&table, 0, 6).await.refused(409, "already_disputed");
    dispute(&table, 1, 5).await.refused(409, "already_disputed");
    dispute(&table, 1, 0).await.invalid("seq must be from 1");
    dispute(&table, 1, 999).await.invalid("seq must be from 1");
    for (reason, cause) in [(" ", "blank"), (&"é".repeat(2001), "2000"), ("a\0b", "U+0000")] {
        ben.post(&route, json!({"seq": 6, "reason": reason})).await.invalid(cause);
    }
    let body = json!({"seq": 6, "reason": "No."});
    referee.post(&route, body.clone()).await.refused(403, "forbidden");
    server.player("Eve").await.post(&route, body).await.refused(404, "not_found");

    rule(ben, &path, "awarded", &[1]).await.refused(403, "forbidden");
    assert!(rule(&seated, &path, "voided", &[]).await.refused(403, "forbidden").contains("sat in"));
    rule(&referee, &path, "awarded", &[]).await.invalid("winners");
    rule(&referee, &path, "awarded", &[2]).await.invalid("winners");
    rule(&referee, &path, "voided", &[0]).await.invalid("winners");
    rule(&referee, &path, "upheld", &[]).await.invalid("verdict");

    assert_eq!(table.view(0).await["version"], version);
    assert_eq!(referee.get("/v1/disputes?status=open").await.ok()["items"][0]["seq"], 5);
}

#[tokio::test]
async fn retries_and_races_on_two_nodes_open_and_rule_a_case_once() {
    let server = Server::start().await;
    let (node, referee) = (server.second_node().await, server.staff("referee").await);
    let table = Table::new(&server, bank()).await;
    let on_both = |client: &Client| [&server, &node, &server, &node].map(|it| client.on(it));

    let (route, body) = (table.path("/disputes"), json!({"seq": 5, "reason": "No."}));
    let phones = on_both(&table.players[0]);
    let opened = join_all(phones.iter().map(|it| it.post_once(&route, "k", body.clone()))).await;
    assert!(opened.iter().all(|it| it.status == 201 && it.text == opened[0].text), "{opened:?}");

    let (path, desks) = (opened[0].header("location"), on_both(&referee));
    let rulings = desks.iter().zip([0, 1, 0, 1]);
    let ruled = rulings.map(async |(desk, seat)| rule(desk, path, "awarded", &[seat]).await);
    let (won, lost): (Vec<_>, Vec<_>) =
        join_all(ruled).await.into_iter().partition(|it| it.status == 200);
    assert_eq!(won.len(), 1);
    lost.into_iter().for_each(|reply| drop(reply.refused(409, "already_ruled")));
    let stored = referee.get(path).await.ok();
    assert_eq!(stored["ruling"]["winners"], table.view(0).await["result"]["winners"]);
}

#[tokio::test]
async fn the_queue_pages_and_a_player_sees_only_their_own_games() {
    let server = Server::start().await;
    let referee = server.staff("referee").await;
    let (one, other) = (Table::new(&server, bank()).await, Table::new(&server, bank()).await);
    let first = case(&one, 0, 1).await;
    case(&one, 1, 2).await;
    case(&other, 0, 3).await;
    rule(&referee, &first, "dismissed", &[]).await.ok();
    case(&one, 0, 4).await;
    assert_eq!(referee.get(&first).await.ok().get("before"), None);

    let list = async |caller: &Client, query: &str| {
        let page = caller.get(&format!("/v1/disputes?{query}")).await.ok();
        let seqs = page["items"].as_array().unwrap().iter().map(|it| it["seq"].as_i64().unwrap());
        (seqs.collect::<Vec<_>>(), page["next_cursor"].as_str().map(str::to_owned))
    };
    let (newest, cursor) = list(&referee, "status=open&limit=2").await;
    let rest = format!("status=open&limit=1&cursor={}", cursor.unwrap());
    assert_eq!((newest, list(&referee, &rest).await), (vec![4, 3], (vec![2], None)));
    assert_eq!(list(&referee, "status=ruled").await.0, [1]);
    assert_eq!(list(&referee, &format!("game={}", other.id)).await.0, [3]);
    assert_eq!(list(&one.players[1], "").await.0, [4, 2, 1]);
    referee.get("/v1/disputes?cursor=x").await.invalid("cursor");
    referee.get("/v1/disputes?status=closed").await.invalid("status");
}
