//! Bad input gets a problem document that names the cause, and appends nothing.

use reqwest::Method;
use serde_json::json;

use crate::support::{Reply, Server, Table, bank};

#[tokio::test]
async fn a_bad_command_is_refused_with_its_cause_and_changes_nothing() {
    let server = Server::start().await;
    let table = Table::new(&server, bank()).await;
    let before = table.view(0).await;
    let send = |body: Vec<u8>| {
        Reply::to(table.players[0].request(Method::POST, &table.path("/commands")).body(body))
    };
    for (body, cause) in [
        (r#"{"type":"collect""#, "not valid JSON"),
        (r#"{"type":"collect"} x"#, "not valid JSON"),
        (&"[".repeat(60_000), "not valid JSON"),
        ("[]", "object"),
        ("", "type"),
        (r#"{"type":7}"#, "type"),
        (r#"{"type":"colect"}"#, "colect"),
        (r#"{"type":"collect","extra":1}"#, "extra"),
        (r#"{"type":"collect","collect":{"any_is":"fish"}}"#, "any_is"),
        (r#"{"type":"collect","feed":{}}"#, "feed"),
        (r#"{"type":"collect","expected_turn":"4"}"#, "expected_turn"),
        (r#"{"type":"collect","expected_turn":1.5}"#, "expected_turn"),
        (r#"{"type":"collect","expected_version":-1}"#, "expected_version"),
        (r#"{"type":"collect","seat":-1}"#, "seat"),
        (r#"{"type":"offer_trade","offer_trade":{"to":1,"give":{"fish":-1}}}"#, "give.fish"),
        (r#"{"type":"offer_trade","offer_trade":{"to":1,"get":{"fish":4294967296}}}"#, "get.fish"),
    ] {
        send(body.into()).await.invalid(cause);
    }
    send(b"{\"type\":\"\xff\"}".into()).await.invalid("not valid JSON");
    let padded = |size: usize| format!(r#"{{"type":"develop"}}{}"#, " ".repeat(size - 18));
    assert!(send(padded(65_537).into()).await.refused(413, "too_large").contains("64 KiB"));
    let chunks = futures_util::stream::iter([padded(40_000), padded(40_000)].map(Ok::<_, String>));
    let chunked = table.players[0].request(Method::POST, &table.path("/commands"));
    Reply::to(chunked.body(reqwest::Body::wrap_stream(chunks))).await.refused(413, "too_large");

    let illegal = send(padded(65_536).into()).await;
    assert_eq!(illegal.json["reason"], "not_enough_food");
    assert!(illegal.refused(422, "illegal_move").contains("develop"));
    table.send(0, json!({"type": "roll"})).await.refused(422, "illegal_move");
    table.send(1, json!({"type": "collect"})).await.refused(409, "not_your_turn");
    table
        .send(0, json!({"type": "collect", "expected_turn": 9}))
        .await
        .refused(409, "stale_version");
    table
        .send(0, json!({"type": "collect", "expected_version": 1}))
        .await
        .refused(409, "stale_version");
    let long_key = "k".repeat(256);
    let keyed = table.players[0]
        .post_once(&table.path("/commands"), &long_key, json!({"type": "collect"}))
        .await;
    keyed.invalid("Idempotency-Key");
    assert_eq!(table.view(0).await, before);

    let generated =
        "\u{feff}{\"type\":\"collect\",\"collect\":{\"any_as\":null},\"feed\":null,\"seat\":null}";
    send(generated.into()).await.ok();
}

#[tokio::test]
async fn a_bad_set_up_is_refused_with_its_cause_and_creates_nothing() {
    let server = Server::start().await;
    let ada = server.player("Ada").await;
    for (field, value, cause) in [
        ("kind", json!("chess"), "chess"),
        ("seats", json!(1), "seats"),
        ("seats", json!(2_147_483_647), "seats"),
        ("seats", json!("two"), "seats"),
        ("seats", json!(null), "seats"),
        ("bots", json!(-1), "bots"),
        ("bots", json!(2), "bots"),
        ("guests", json!(["a", "b"]), "guests"),
        ("turn_seconds", json!(-1), "turn_seconds"),
        ("turn_seconds", json!(1_209_601), "turn_seconds"),
        ("turn_seconds", json!(true), "turn_seconds"),
        ("first_seat", json!(2), "first_seat"),
        ("first_seat", json!(-1), "first_seat"),
        ("visibility", json!("secret"), "visibility"),
        ("entropy", json!("xyz"), "entropy"),
        ("animal", json!("\0"), "animal"),
        ("animal_bank", json!({"rounds": 0}), "rounds"),
        ("animal_bank", json!({"round": 3}), "round"),
        ("animal_bank", json!({"trade_cards": []}), "trade_cards"),
        ("animal_bank", json!([]), "animal_bank"),
        ("balancing_bridge", json!({}), "balancing_bridge"),
        ("colour", json!("red"), "colour"),
    ] {
        let mut setup = bank();
        setup[field] = value;
        ada.post("/v1/games", setup).await.invalid(cause);
    }
    assert_eq!(server.db.ask("SELECT count(*) FROM games").await, "0");
}

#[tokio::test]
async fn the_frameworks_own_errors_are_problem_documents_too() {
    let server = Server::start().await;
    let table = Table::new(&server, bank()).await;
    let ada = &table.players[0];
    for (rest, cause) in [
        ("?at=0", "at must be"),
        ("?at=999", "at must be"),
        ("?at=x", "at"),
        ("?at=1&at=2", "at"),
        ("?seat=5", "seat"),
        ("?version=1", "version"),
        ("/events?limit=0", "limit"),
        ("/events?after=-1", "after"),
        ("/events?wait=-1", "wait"),
    ] {
        ada.get(&table.path(rest)).await.invalid(cause);
    }
    ada.get("/v1/players/me?x=1").await.invalid("`x`");
    ada.get(&table.path("/events?limit=99999999999&after=2147483647")).await.ok();
    ada.get("/v1/players/%6De").await.ok();
    ada.get("/v1/games/nonsense").await.refused(404, "not_found");
    ada.get("/v1/nothing").await.refused(404, "not_found");
    ada.get("/docs/nothing").await.refused(404, "not_found");
    let wrong_method = ada.delete(&table.path("/commands")).await;
    assert_eq!(wrong_method.header("allow"), "POST");
    wrong_method.refused(405, "method_not_allowed");

    let anonymous = server.anonymous().post("/v1/games", json!({"bad": 1})).await;
    assert_eq!(anonymous.header("www-authenticate"), "Bearer");
    anonymous.refused(401, "unauthenticated");
    ada.with_token("mng_guess").get(&table.path("")).await.refused(401, "unauthenticated");
}
