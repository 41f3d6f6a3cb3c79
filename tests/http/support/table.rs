//! A game with a player at each seat, played through the API alone.

use serde_json::{Value, json};

use super::{Client, Reply, Server};

/// A short game for two, which seat 0 begins.
pub fn bank() -> Value {
    json!({"kind": "animal_bank", "seats": 2, "first_seat": 0, "animal_bank": {"rounds": 2}})
}

pub fn reported_bridge() -> Value {
    json!({"kind": "balancing_bridge", "seats": 2, "first_seat": 0, "balancing_bridge": {"mode": "reported"}})
}

pub fn simulated_bridge() -> Value {
    json!({"kind": "balancing_bridge", "seats": 2, "first_seat": 0})
}

pub fn types(events: &Value) -> Vec<&str> {
    events.as_array().unwrap().iter().map(|event| event["type"].as_str().unwrap()).collect()
}

pub struct Table {
    pub id: String,
    /// By seat.
    pub players: Vec<Client>,
}

impl Table {
    /// Signs up a player for each seat that `setup` leaves to people, and starts the game.
    pub async fn new(server: &Server, setup: Value) -> Self {
        let people = setup["seats"].as_u64().unwrap() - setup["bots"].as_u64().unwrap_or(0);
        let mut players = Vec::new();
        for name in &["Ada", "Ben", "Cleo", "Dev", "Eli", "Fay"][..people as usize] {
            players.push(server.player(name).await);
        }
        Self::of(&players, setup).await
    }

    pub async fn of(players: &[Client], setup: Value) -> Self {
        let game = players[0].post("/v1/games", setup).await.expect(201);
        let table = Self { id: game["id"].as_str().unwrap().into(), players: players.to_vec() };
        for player in &players[1..] {
            player
                .post(&table.path("/seats"), json!({"invite_code": game["invite_code"]}))
                .await
                .ok();
        }
        table
    }

    /// `/v1/games/{id}` and then `rest`.
    pub fn path(&self, rest: &str) -> String {
        format!("/v1/games/{}{rest}", self.id)
    }

    pub async fn view(&self, seat: usize) -> Value {
        self.players[seat].get(&self.path("")).await.ok()
    }

    pub async fn send(&self, seat: usize, command: Value) -> Reply {
        self.players[seat].post(&self.path("/commands"), command).await
    }

    /// Every event, as `seat` sees it.
    pub async fn events(&self, seat: usize) -> Vec<Value> {
        let mut events = Vec::new();
        loop {
            let path = self.path(&format!("/events?limit=1000&after={}", events.len()));
            let page = self.players[seat].get(&path).await.ok();
            events.extend(page["items"].as_array().unwrap().iter().cloned());
            if page["version"] == events.len() {
                return events;
            }
        }
    }

    /// Makes up to `count` moves, picked from `actions`, and waits for bots. Returns seat 0's view.
    pub async fn play(&self, count: usize) -> Value {
        let mut game = self.view(0).await;
        let mut moves = 0;
        while moves < count && game["status"] == "playing" {
            let mut awaited = game["awaiting"].as_array().unwrap().iter();
            let seat = awaited.find_map(|seat| {
                Some(seat.as_u64()? as usize).filter(|it| *it < self.players.len())
            });
            let Some(seat) = seat else {
                let wait = self.path(&format!("/events?wait=30&after={}", game["version"]));
                assert_ne!(
                    self.players[0].get(&wait).await.ok()["items"],
                    json!([]),
                    "a bot is stuck"
                );
                game = self.view(0).await;
                continue;
            };
            if game["you"] != seat {
                game = self.view(seat).await;
            }
            let reply = self.send(seat, pick(&game)).await;
            // A bot may have moved since the view was read.
            let lost_a_race = matches!(reply.status, 409 | 422)
                && self.view(seat).await["version"] != game["version"];
            game = if lost_a_race { self.view(seat).await } else { reply.ok()["game"].take() };
            moves += 1;
        }
        self.view(0).await
    }

    /// Resigns, unless the dice have ended the game: four animals can complete three cards.
    pub async fn end(&self) {
        if self.view(0).await["status"] == "playing" {
            self.send(0, json!({"type": "resign"})).await.ok();
        }
    }

    pub async fn play_to_the_end(&self) -> Value {
        let game = self.play(5000).await;
        assert_eq!(game["status"], "finished");
        game
    }
}

/// Any listed move but resigning, the same for the same version.
fn pick(game: &Value) -> Value {
    let actions = game["actions"].as_array().unwrap().iter();
    let moves: Vec<&Value> = actions.filter(|action| action["type"] != "resign").collect();
    let scrambled = game["version"].as_u64().unwrap().wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40;
    moves[scrambled as usize % moves.len()].clone()
}
