//! Clients as they should be written: they retry with the same key on either node, and resume
//! streams and the feed where they left off.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use reqwest::Method;
use serde_json::{Value, json};
use tokio::time::{sleep, timeout};
use uuid::Uuid;

use super::{attempt, dice::Dice};
use crate::support::{Client, Reply, Table, eventually};

const THINKING: Duration = Duration::from_millis(20);

pub struct Shared {
    pub node_urls: [String; 2],
    pub acknowledged: AtomicUsize,
    pub retries: AtomicUsize,
    /// Players then resign, and start no other game.
    pub is_closing: AtomicBool,
}

pub struct App {
    pub shared: Arc<Shared>,
    pub dice: Dice,
}

/// What the clients of one game were told.
pub struct Witnessed {
    pub table: Table,
    /// The events in each acknowledged command's reply.
    pub commands: Vec<Vec<Value>>,
    pub streamed: Vec<Value>,
}

impl App {
    /// Plays one game after another.
    pub async fn play(mut self, players: Vec<Client>, setup: Value) -> Vec<Witnessed> {
        let mut games = Vec::new();
        while !self.shared.is_closing.load(Relaxed) {
            let game = self.post(&players[0], "/v1/games", &setup).await.expect(201);
            let table = Table { id: game["id"].as_str().unwrap().into(), players: players.clone() };
            for player in &players[1..] {
                let invite = json!({"invite_code": game["invite_code"]});
                self.post(player, &table.path("/seats"), &invite).await.ok();
            }
            let dice = Dice(self.dice.below(usize::MAX) as u64);
            let mut follower = Self { shared: self.shared.clone(), dice };
            let has_bots = setup.get("bots").is_some();
            let (commands, streamed) =
                tokio::join!(self.finish(&table, has_bots), follower.follow(&table));
            games.push(Witnessed { table, commands, streamed });
        }
        games
    }

    async fn finish(&mut self, table: &Table, has_bots: bool) -> Vec<Vec<Value>> {
        let (mut commands, mut seat) = (Vec::new(), 0);
        loop {
            sleep(THINKING).await;
            let game = self.send(&table.players[seat], &table.path(""), None).await.ok();
            if game["status"] != "playing" {
                return commands;
            }
            if !game["awaiting"].as_array().unwrap().contains(&seat.into()) {
                seat = (seat + 1) % table.players.len();
                continue;
            }
            let resigns = self.shared.is_closing.load(Relaxed);
            let actions = game["actions"].as_array().unwrap().iter();
            let moves: Vec<_> = actions.filter(|it| (it["type"] == "resign") == resigns).collect();
            let mut command = moves[self.dice.below(moves.len())].clone();
            // Only a bot can get in between. Elsewhere, the key alone keeps a repeat out.
            if has_bots {
                command["expected_version"] = game["version"].clone();
            }
            let reply = self.post(&table.players[seat], &table.path("/commands"), &command).await;
            if !(has_bots && reply.status == 409) {
                commands.push(reply.ok()["events"].as_array().unwrap().clone());
                self.shared.acknowledged.fetch_add(1, Relaxed);
            }
        }
    }

    /// Every message of the game's stream, over as many connections as it takes.
    async fn follow(&mut self, table: &Table) -> Vec<Value> {
        let mut events: Vec<Value> = Vec::new();
        loop {
            sleep(THINKING).await;
            let last_id = events.last().map_or(0, |event| event["seq"].as_u64().unwrap());
            let request = self.on_either(&table.players[0]);
            let request = request.request(Method::GET, &table.path("/stream"));
            let opened = request.header("Last-Event-ID", last_id).send();
            let Ok(Ok(mut response)) = timeout(Duration::from_secs(3), opened).await else {
                continue;
            };
            assert!(matches!(response.status().as_u16(), 200 | 503), "{}", response.status());
            let mut unread = Vec::new();
            while let Ok(Some(chunk)) = response.chunk().await {
                unread.extend(chunk);
                while let Some(end) = unread.iter().position(|byte| *byte == b'\n') {
                    let line: Vec<u8> = unread.drain(..=end).collect();
                    let Some(data) = line.strip_prefix(b"data: ") else { continue };
                    events.push(serde_json::from_slice(data).unwrap());
                    if events[events.len() - 1]["type"] == "game_ended" {
                        return events;
                    }
                }
            }
        }
    }

    /// Each game's events, in the feed's order, until a page is empty after `is_last` said so.
    pub async fn read_feed(
        mut self,
        admin: Client,
        is_last: Arc<AtomicBool>,
    ) -> BTreeMap<String, Vec<Value>> {
        let mut games: BTreeMap<String, Vec<Value>> = BTreeMap::new();
        let mut path = "/v1/feed".to_owned();
        loop {
            let is_last = is_last.load(Relaxed);
            let page = self.send(&admin, &path, None).await.ok();
            path = format!("/v1/feed?cursor={}", page["next_cursor"].as_str().unwrap());
            let events = page["items"].as_array().unwrap();
            for event in events {
                let game = event["game_id"].as_str().unwrap().into();
                games.entry(game).or_default().push(event.clone());
            }
            if events.is_empty() && is_last {
                return games;
            }
            if events.len() < 100 {
                sleep(Duration::from_millis(200)).await;
            }
        }
    }

    async fn post(&mut self, client: &Client, path: &str, body: &Value) -> Reply {
        self.send(client, path, Some((&Uuid::now_v7().to_string(), body))).await
    }

    async fn send(&mut self, client: &Client, path: &str, post: Option<(&str, &Value)>) -> Reply {
        let started = std::time::Instant::now();
        loop {
            if let Some(reply) = attempt(&self.on_either(client), path, post).await {
                return reply;
            }
            assert!(started.elapsed() < Duration::from_secs(120), "no node answers {path}");
            self.shared.retries.fetch_add(1, Relaxed);
            sleep(THINKING).await;
        }
    }

    fn on_either(&mut self, client: &Client) -> Client {
        let mut client = client.clone();
        client.url = self.shared.node_urls[self.dice.below(2)].clone();
        client
    }
}

impl Shared {
    pub async fn until_play_goes_on(&self) {
        let enough = self.acknowledged.load(Relaxed) + 10;
        let goes_on = async || (self.acknowledged.load(Relaxed) >= enough).then_some(());
        eventually("commands are acknowledged again", goes_on).await;
    }
}
