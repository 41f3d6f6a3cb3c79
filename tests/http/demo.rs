//! `serve --demo`.

use serde_json::json;

use crate::support::{Client, Server, Table, bank};

/// Whoever the printed link signs in.
async fn follow_link(server: &mut Server) -> Client {
    let line = server.next_printed_line().await;
    let (words, token) = line.trim().split_once("/#token=").unwrap_or_else(|| panic!("{line}"));
    assert!(words.ends_with(&server.url), "{line}");
    assert!(!server.log().contains(token));
    server.anonymous().with_token(token)
}

async fn role(client: &Client) -> serde_json::Value {
    client.get("/v1/players/me").await.ok()["role"].take()
}

async fn stored(server: &Server) -> (i64, i64, i64) {
    let counts = "SELECT (SELECT count(*) FROM players), (SELECT count(*) FROM events),
                  (SELECT count(*) FROM disputes)";
    sqlx::query_as(counts).fetch_one(&mut server.db.connect().await).await.unwrap()
}

#[tokio::test]
async fn the_demo_is_added_once_and_its_link_never_opens_a_database_of_real_games() {
    let mut server = Server::unstarted(&["--demo"]).await;
    let mut other = server.unstarted_node();
    tokio::join!(server.resume(), other.resume());
    let referee = follow_link(&mut server).await;
    assert_eq!(role(&follow_link(&mut other).await).await, "referee");
    other.kill();

    let games: Vec<(uuid::Uuid, String)> =
        sqlx::query_as("SELECT id, kind FROM games ORDER BY kind")
            .fetch_all(&mut server.db.connect().await)
            .await
            .unwrap();
    let kinds: Vec<_> = games.iter().map(|(_, kind)| kind).collect();
    assert_eq!(kinds, ["animal_bank", "balancing_bridge"]);
    for (id, _) in &games {
        assert_eq!(referee.get(&format!("/v1/games/{id}")).await.ok()["status"], "finished");
        assert_eq!(referee.get(&format!("/v1/games/{id}/audit")).await.ok()["ok"], true);
    }
    let queue = referee.get("/v1/disputes?status=open").await.ok();
    let ruling = format!("/v1/disputes/{}/ruling", queue["items"][0]["id"].as_str().unwrap());
    referee.post(&ruling, json!({"verdict": "dismissed", "note": "It fell."})).await.ok();
    let first = stored(&server).await;
    assert_eq!((first.0, first.2), (2, 1));

    server.restart().await;
    let referee = follow_link(&mut server).await;
    assert_eq!(role(&referee).await, "referee");
    assert_eq!(stored(&server).await, first);

    let real = Table::new(&server, bank()).await;
    server.restart().await;
    let player = follow_link(&mut server).await;
    referee.get("/v1/players/me").await.refused(401, "unauthenticated");
    player.get(&real.path("")).await.refused(404, "not_found");
    player.get(&format!("/v1/games/{}", games[0].0)).await.ok();

    server.flags.retain(|flag| flag != "--demo");
    server.restart().await;
    player.get("/v1/players/me").await.refused(401, "unauthenticated");
}

#[tokio::test]
async fn a_start_that_was_cut_short_is_finished_by_the_next() {
    let mut server = Server::with(&["--demo"]).await;
    server.db.until("SELECT count(*) > 0 FROM events").await;
    server.restart().await;
    let queue = follow_link(&mut server).await.get("/v1/disputes?status=open").await.ok();
    assert_eq!(queue["items"].as_array().unwrap().len(), 1);
    let statuses = sqlx::query_scalar::<_, String>("SELECT status FROM games");
    assert_eq!(statuses.fetch_all(&mut server.db.connect().await).await.unwrap(), ["finished"; 2]);
}
