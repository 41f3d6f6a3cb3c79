//! Rate limits and caps.

use std::time::Duration;

use futures_util::future::{join_all, select_all};
use reqwest::Method;
use serde_json::json;

use crate::support::{Client, Reply, Server, Table, bank};

async fn limited(flags: &[&str]) -> Server {
    Server::with(&[&["--rate-limit", "on"], flags].concat()).await
}

/// Returns the seconds in `Retry-After`.
#[track_caller]
fn too_many(reply: Reply, cause: &str) -> u64 {
    let seconds = reply.header("retry-after").parse().unwrap_or_default();
    let detail = reply.refused(429, "rate_limited");
    assert!(detail.contains(cause) && seconds > 0, "{detail}; retry after {seconds}");
    seconds
}

async fn sign_up_via(server: &Server, forwarded_for: &str) -> Reply {
    let request = server.anonymous().request(Method::POST, "/v1/players");
    Reply::to(request.header("x-forwarded-for", forwarded_for).json(&json!({"name": "Ada"}))).await
}

#[tokio::test]
async fn a_player_who_floods_is_told_when_to_come_back_and_slows_nobody_else() {
    let server = limited(&["--requests-per-minute", "30"]).await;
    let (table, admin) = (Table::new(&server, bank()).await, server.staff("admin").await);
    let flood = async |client: &Client| {
        let mut replies = Vec::new();
        for _ in 0..60 {
            replies.push(client.get("/v1/players/me").await);
        }
        replies.into_iter().filter(|reply| reply.status != 200).collect::<Vec<_>>()
    };
    assert!(flood(&admin).await.is_empty());
    let refused = flood(&table.players[0]).await;
    assert!((1..=31).contains(&refused.len()), "{}", refused.len());
    let seconds = refused.into_iter().map(|reply| too_many(reply, "30 requests a minute")).max();
    assert!(seconds <= Some(3));
    assert_eq!(table.view(1).await["status"], "playing");
    tokio::time::sleep(Duration::from_secs(seconds.unwrap())).await;
    table.send(0, json!({"type": "resign"})).await.ok();
}

#[tokio::test]
async fn an_address_is_limited_in_sign_ups_sign_ins_and_invite_codes_whatever_its_account() {
    let server =
        limited(&["--sign-ups-per-hour=3", "--sign-ins-per-hour=2", "--invite-codes-per-hour=2"])
            .await;
    let [ada, ben, cleo] =
        [server.player("Ada").await, server.player("Ben").await, server.player("Cleo").await];
    assert!(too_many(sign_up_via(&server, "203.0.113.1").await, "3 sign-ups an hour") > 600);

    let proof = json!({"id_token": "", "nonce": ""});
    ada.post("/v1/nonces", json!({})).await.expect(201);
    ada.post("/v1/sessions", proof.clone()).await.expect(422);
    for path in ["/v1/nonces", "/v1/sessions", "/v1/players/me/identities"] {
        too_many(ben.post(path, proof.clone()).await, "sign-in");
    }

    let game = ada.post("/v1/games", bank()).await.expect(201);
    let seats = format!("/v1/games/{}/seats", game["id"].as_str().unwrap());
    ben.get("/v1/invites/AAAAAAAA").await.expect(404);
    ben.post(&seats, json!({"invite_code": "BBBBBBBB"})).await.expect(404);
    // The right code too, or the refusals would tell it from the wrong ones.
    let code = game["invite_code"].as_str().unwrap();
    too_many(cleo.get(&format!("/v1/invites/{code}")).await, "invite codes");
    too_many(cleo.post(&seats, json!({"invite_code": code})).await, "invite codes");
    let mut public = bank();
    public["visibility"] = "public".into();
    let game = ada.post("/v1/games", public).await.expect(201);
    cleo.post(&format!("/v1/games/{}/seats", game["id"].as_str().unwrap()), json!({})).await.ok();
}

#[tokio::test]
async fn behind_a_trusted_proxy_each_caller_has_a_limit_that_they_cannot_forge() {
    let server = limited(&["--sign-ups-per-hour=1", "--trusted-proxy=127.0.0.1,10.0.0.0/8"]).await;
    for (forwarded_for, status) in [
        ("203.0.113.1", 201),
        ("203.0.113.2, 10.0.0.7", 201),
        ("203.0.113.2", 429),
        ("198.51.100.9, 203.0.113.1", 429),
        ("2001:db8:0:1::1", 201),
        ("2001:db8:0:1::2", 429),
    ] {
        assert_eq!(sign_up_via(&server, forwarded_for).await.status, status, "{forwarded_for}");
    }
}

#[tokio::test]
async fn open_games_and_long_polls_are_capped_exactly_and_free_up() {
    let server = limited(&["--max-open-games=3", "--max-streams=2"]).await;
    let second = server.second_node().await;
    let (ada, ben) = (server.player("Ada").await, server.player("Ben").await);
    let table = Table::of(&[ada.clone(), ben.clone()], bank()).await;
    let phones = [ada.clone(), ada.on(&second)];
    let keys = ["a", "b", "c", "d", "e", "f", "g", "h"];
    let create = |(key, number): (_, usize)| phones[number % 2].post_once("/v1/games", key, bank());
    let raced = join_all(keys.into_iter().zip(0..).map(create)).await;
    assert_eq!(raced.iter().filter(|reply| reply.status == 201).count(), 2);
    for (key, first) in keys.into_iter().zip(raced) {
        let repeat = ada.post_once("/v1/games", key, bank()).await;
        match first.status {
            201 => assert_eq!(repeat.expect(201)["id"], first.json["id"]),
            _ => assert_eq!(too_many(first, "3 open games"), too_many(repeat, "3 open games")),
        }
    }

    let waiting = ben.post("/v1/games", bank()).await.expect(201);
    let path = format!("/v1/games/{}", waiting["id"].as_str().unwrap());
    let (seats, code) = (format!("{path}/seats"), json!({"invite_code": waiting["invite_code"]}));
    too_many(ada.post_once(&seats, "join", code.clone()).await, "open games");
    assert_eq!(ben.get(&path).await.ok()["version"], waiting["version"]);

    let wait = table.path(&format!("/events?wait=60&after={}", table.view(0).await["version"]));
    let (third, _, polls) = select_all((0..3).map(|_| Box::pin(ada.get(&wait)))).await;
    too_many(third, "2 streams");
    table.send(1, json!({"type": "resign"})).await.ok();
    assert!(join_all(polls).await.iter().all(|poll| poll.status == 200));
    ada.get(&table.path("/events?wait=1&after=9999")).await.ok();

    for _ in 0..2 {
        assert_eq!(ada.post_once(&seats, "join", code.clone()).await.ok()["status"], "playing");
    }
}

#[tokio::test]
async fn real_play_meets_no_default_limit_and_off_lifts_them_all() {
    let mut server = limited(&[]).await;
    Table::new(&server, bank()).await.play_to_the_end().await;

    let limits = "requests-per-minute sign-ups-per-hour sign-ins-per-hour invite-codes-per-hour \
                  max-open-games max-streams";
    server.flags = limits.split(' ').map(|limit| format!("--{limit}=1")).collect();
    server.flags.push("--rate-limit=off".into());
    server.restart().await;
    let table = Table::new(&server, bank()).await;
    Table::of(&table.players, bank()).await;
    let (ada, wait) = (&table.players[0], table.path("/events?wait=1&after=9999"));
    for _ in 0..2 {
        ada.post("/v1/nonces", json!({})).await.expect(201);
    }
    assert!(join_all([ada.get(&wait), ada.get(&wait)]).await.iter().all(|it| it.status == 200));
}
