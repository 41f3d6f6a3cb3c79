//! Backup and restore, by the commands in the docs.

use std::path::Path;

use serde_json::{Value, json};

use crate::support::{Client, Cluster, Database, Server, Stream, Table, bank, reported_bridge};

/// Runs the block of `docs/operating.md` that begins with `comment`.
async fn run_documented(comment: &str, server: &Server, directory: &Path) {
    let mut blocks = include_str!("../../docs/operating.md").split("```");
    let script = blocks.find_map(|it| it.strip_prefix("sh\n").filter(|it| it.starts_with(comment)));
    let mut shell = tokio::process::Command::new("sh");
    shell.args(["-ec", script.expect(comment)]).current_dir(directory);
    shell.env("DATABASE_URL", &server.db.url).env("MENAGERIE_DATA_DIR", server.data_dir());
    let output = shell.output().await.unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

fn after(path: &str, page: &Value) -> String {
    format!("{path}&cursor={}", page["next_cursor"].as_str().unwrap())
}

fn hashes(events: &[Value]) -> Vec<&Value> {
    events.iter().map(|event| &event["hash"]).collect()
}

#[tokio::test]
async fn cursors_audits_and_play_carry_on_in_a_new_cluster() {
    let mut old = Server::unstarted_on(Database::local().await, &[]);
    let (cluster, ()) = tokio::join!(Cluster::start(), old.resume());
    let admin = old.staff("admin").await;
    let (ended, running) =
        (Table::new(&old, reported_bridge()).await, Table::new(&old, bank()).await);
    ended.play(6).await;
    ended.send(0, json!({"type": "resign"})).await.ok();
    let (commands, flip) = (running.path("/commands"), json!({"type": "flip_trade_cards"}));
    let flipped = running.players[0].post_once(&commands, "flip", flip.clone()).await.ok();
    let fed = admin.get("/v1/feed?limit=1000").await.ok();
    let mut pages = Vec::new();
    for list in ["/v1/games?limit=1", "/v1/events?limit=5"] {
        let second = after(list, &admin.get(list).await.ok());
        pages.push((admin.get(&second).await.ok(), second));
    }

    let backup = tempfile::tempdir().unwrap();
    run_documented("# Back up", &old, backup.path()).await;
    running.play(1).await;
    let lost = after("/v1/feed?limit=1", &admin.get("/v1/feed?limit=1000").await.ok());
    let mut new = Server::unstarted_on(cluster.database().await, &[]);
    run_documented("# Restore", &new, backup.path()).await;
    new.resume().await;
    let admin = admin.on(&new);
    let moved = |table: Table| {
        let players: Vec<Client> = table.players.iter().map(|player| player.on(&new)).collect();
        Table { players, ..table }
    };
    let (ended, running) = (moved(ended), moved(running));

    admin.get(&lost).await.invalid("restored");
    for (page, path) in pages {
        assert_eq!(admin.get(&path).await.ok(), page);
    }
    let again = running.players[0].post_once(&commands, "flip", flip).await.ok();
    assert_eq!((&again["events"], &again["receipt"]), (&flipped["events"], &flipped["receipt"]));

    let version = flipped["game"]["version"].to_string();
    let mut stream = Stream::resume(&running.players[0], &running.path("/stream"), &version).await;
    running.play_to_the_end().await;
    let since = running.events(0).await.split_off(version.parse().unwrap());
    assert_eq!(hashes(&stream.until("game_ended").await), hashes(&since));
    let fed_since = admin.get(&after("/v1/feed?limit=1000", &fed)).await.ok();
    assert_eq!(hashes(fed_since["items"].as_array().unwrap()), hashes(&since));
    for table in [ended, running] {
        assert_eq!(table.players[0].get(&table.path("/audit")).await.ok()["ok"], true);
    }
    let refusal = new.db.execute("DELETE FROM events").await.unwrap_err();
    assert!(refusal.to_string().contains("append-only"));
}
