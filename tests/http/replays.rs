//! Scrubbing through a stored game or an uploaded record.

use serde_json::{Value, json};

use crate::support::{Server, Table, bank, simulated_bridge};

#[tokio::test]
async fn a_replay_agrees_with_the_games_own_routes_and_with_its_uploaded_record() {
    let server = Server::start().await;
    for setup in [bank(), simulated_bridge()] {
        let table = Table::new(&server, setup).await;
        let version = table.play(4).await["version"].take();
        let ben = &table.players[1];
        let record = ben.get(&table.path("/record")).await.ok();

        let whole = ben.get(&table.path("/replay")).await.ok();
        let moments = whole["moments"].as_array().unwrap();
        let told: Vec<Value> = moments.iter().map(|moment| moment["event"].clone()).collect();
        assert_eq!(told, table.events(1).await);
        assert_eq!((&whole["version"], &whole["scene"]["game"]["version"]), (&version, &version));
        assert!(moments[2]["sentence"].as_str().unwrap().starts_with("Ben joins"));
        assert!(moments.last_chunk::<4>().unwrap().iter().any(|it| it["changes"] != json!([])));

        for at in [json!(1), json!(6), version] {
            let query = format!("?at={at}&seat=1&after=2&limit=1");
            let replay = ben.get(&table.path(&format!("/replay{query}"))).await.ok();
            let game = ben.get(&table.path(&format!("?at={at}"))).await.ok();
            let picture = ben.get(&table.path(&format!("/picture.svg?at={at}"))).await.text;
            assert_eq!(replay["scene"]["game"], game);
            assert_eq!(replay["scene"]["picture"], picture);
            assert_eq!(replay["moments"], json!([moments[2]]));

            let path = format!("/v1/records/inspect{query}&audit=false");
            assert_eq!(ben.post(&path, record.clone()).await.ok(), json!({"replay": replay}));
        }
    }
}

#[tokio::test]
async fn a_placement_comes_with_its_frames() {
    let server = Server::start().await;
    let table = Table::new(&server, simulated_bridge()).await;
    table.play(2).await;
    let events = table.events(0).await;
    let seq = events.iter().position(|event| event["type"] == "animal_placed").unwrap() + 1;
    let scene = async |at: usize| {
        let path = table.path(&format!("/replay?at={at}&limit=0"));
        table.players[1].get(&path).await.ok()["scene"].take()
    };
    let frames = scene(seq).await["frames"].take();
    assert!(frames["seq"] == seq && frames["frames"].as_array().unwrap().len() > 1);
    assert_eq!(scene(seq - 1).await.get("frames"), None);
}

#[tokio::test]
async fn a_replay_shows_a_hand_only_to_those_who_may_see_it() {
    let server = Server::start().await;
    let mut setup = simulated_bridge();
    setup["visibility"] = "public".into();
    let table = Table::new(&server, setup).await;
    let (spectator, referee) = (server.player("Eve").await, server.staff("referee").await);
    let ada = &table.players[0];

    for (caller, query, hands) in
        [(ada, "", 1), (&spectator, "", 0), (&referee, "", 2), (&referee, "?seat=1", 1)]
    {
        let replay = caller.get(&table.path(&format!("/replay{query}"))).await;
        assert_eq!(replay.text.matches("\"salt\"").count(), 3 * hands);
        assert_eq!(replay.json["scene"]["game"].to_string().matches("\"hand\"").count(), hands);
    }
    ada.get(&table.path("/replay?seat=1")).await.refused(403, "forbidden");
    ada.get(&table.path("/replay?seat=2")).await.invalid("seat must be from 0 to 1");
    ada.get(&table.path("/replay?at=0")).await.invalid("at must be from 1 to");
    ada.get(&table.path("/replay?after=-1")).await.invalid("after");

    table.send(0, json!({"type": "resign"})).await.ok();
    let replay = spectator.get(&table.path("/replay?seat=1")).await;
    assert_eq!(replay.text.matches("\"salt\"").count(), 3);
}
