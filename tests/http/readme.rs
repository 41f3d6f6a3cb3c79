//! The README's walk-through, run as it is written.

use serde_json::Value;

use crate::support::Server;

#[tokio::test]
async fn the_walk_through_plays_a_game_to_its_result() {
    let server = Server::start().await;
    let (_, rest) = include_str!("../../README.md").split_once("## A game with curl").unwrap();
    let script = rest.split("```").nth(1).unwrap().strip_prefix("sh").unwrap();
    let mut shell = tokio::process::Command::new("bash");
    shell.args(["-euo", "pipefail", "-c", script]).current_dir(server.data_dir());
    let output =
        shell.env("MENAGERIE_URL", &server.url).env("no_proxy", "*").output().await.unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success(), "{printed}{}", String::from_utf8_lossy(&output.stderr));

    let replies: Vec<Value> = printed.lines().map(|line| line.parse().unwrap()).collect();
    let [.., ended, past, audit, fed, rolled] = &replies[..] else { panic!("{printed}") };
    assert!(ended["game"]["result"]["winners"][0].is_number());
    assert_eq!((&past["version"], &audit["ok"]), (&8.into(), &true.into()));
    assert_eq!(fed["items"][0]["type"], "animals_fed");
    assert_eq!(rolled["events"][0]["type"], "die_rolled");
    let picture = std::fs::read_to_string(server.data_dir().join("bridge.svg")).unwrap();
    assert!(picture.contains("<svg") && picture.contains("Ada"));
}
