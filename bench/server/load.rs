//! 64 clients, each playing whole two-player games of Animal Bank, one after another.

use std::fmt;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use futures_util::future::try_join_all;
use serde::{Deserialize, de::IgnoredAny};
use serde_json::value::RawValue;

use crate::{connection::Connection, node::Node};

pub const CLIENTS: usize = 64;
pub const WARM_UP: Duration = Duration::from_secs(5);

#[derive(Clone, Copy)]
pub struct Load {
    duration: Duration,
    /// The time from one of a client's commands to its next, unless it goes as fast as it can.
    interval: Option<Duration>,
}

pub struct Measured {
    pub per_second: f64,
    /// Medians over games.
    pub first_ms: f64,
    pub last_ms: f64,
    sorted_ms: Vec<f64>,
}

#[derive(Deserialize)]
pub struct Created {
    pub id: String,
    #[serde(default)]
    pub invite_code: String,
}

#[derive(Deserialize)]
struct Reply<'a> {
    #[serde(borrow)]
    game: Game<'a>,
    #[serde(rename = "receipt")]
    _receipt: IgnoredAny,
}

#[derive(Deserialize)]
struct Game<'a> {
    awaiting: Vec<usize>,
    #[serde(borrow)]
    actions: Vec<&'a RawValue>,
    animal_bank: Bank<'a>,
}

#[derive(Deserialize)]
struct Bank<'a> {
    phase: &'a str,
}

impl Load {
    pub fn flat_out(duration: Duration) -> Self {
        Self { duration, interval: None }
    }

    pub fn paced(per_second: f64, duration: Duration) -> Self {
        Self { duration, interval: Some(Duration::from_secs_f64(CLIENTS as f64 / per_second)) }
    }

    pub async fn run(self, node: &Node) -> Result<Measured> {
        let begun = Instant::now();
        let clients = (0..CLIENTS).map(|number| {
            let address = node.address.clone();
            tokio::spawn(
                async move { Client::new(self, &address, number, begun).await?.play().await },
            )
        });
        let times = try_join_all(clients).await?.into_iter().collect::<Result<Vec<_>>>()?;
        let sorted = |part: fn(&Times) -> &Vec<f64>| {
            let mut all: Vec<f64> = times.iter().flat_map(part).copied().collect();
            all.sort_by(f64::total_cmp);
            all
        };
        let sorted_ms = sorted(|times| &times.all);
        Ok(Measured {
            per_second: sorted_ms.len() as f64 / self.duration.as_secs_f64(),
            first_ms: quantile(&sorted(|times| &times.firsts), 0.5),
            last_ms: quantile(&sorted(|times| &times.lasts), 0.5),
            sorted_ms,
        })
    }
}

#[derive(Default)]
struct Times {
    all: Vec<f64>,
    firsts: Vec<f64>,
    lasts: Vec<f64>,
}

struct Client {
    connection: Connection,
    tokens: [String; 2],
    load: Load,
    counted_from: Instant,
    next_due: Instant,
    /// Commands to send unpaced in the warm-up, or all 64 games would begin and end together.
    head_start: usize,
    choices: u64,
    times: Times,
}

impl Client {
    async fn new(load: Load, address: &str, number: usize, begun: Instant) -> Result<Self> {
        let mut connection = Connection::open(address).await?;
        let tokens = [connection.sign_up().await?, connection.sign_up().await?];
        let offset = load.interval.unwrap_or_default().mul_f64(number as f64 / CLIENTS as f64);
        let (counted_from, next_due) = (begun + WARM_UP, begun + offset);
        let (head_start, choices, times) = (number, number as u64, Times::default());
        Ok(Self { connection, tokens, load, counted_from, next_due, head_start, choices, times })
    }

    async fn play(mut self) -> Result<Times> {
        while self.play_one_game().await? {}
        Ok(self.times)
    }

    /// Whether there is time for another. Creating and joining take their share of the time, but
    /// are not counted as commands.
    async fn play_one_game(&mut self) -> Result<bool> {
        let path = new_game(&mut self.connection, &self.tokens).await? + "/commands";
        let (mut seat, mut command, mut is_first) = (0, opening("day"), true);
        loop {
            let sent = self.wait_until_due().await;
            let reply: Reply<'_> =
                self.connection.post(&path, &self.tokens[seat], &command).await?;
            let (game, answered) = (reply.game, Instant::now());
            if answered > self.counted_from + self.load.duration {
                return Ok(false);
            }
            if answered > self.counted_from {
                let ms = (answered - sent).as_secs_f64() * 1000.0;
                self.times.all.push(ms);
                self.times.firsts.extend(is_first.then_some(ms));
                self.times.lasts.extend(game.awaiting.is_empty().then_some(ms));
            }
            is_first = false;
            if game.awaiting.contains(&seat) {
                self.choices = self.choices.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
                command = choose(&game.actions, (self.choices >> 33) as usize)?;
            } else if let Some(next) = game.awaiting.first() {
                (seat, command) = (*next, opening(game.animal_bank.phase));
            } else {
                return Ok(true);
            }
        }
    }

    /// When the command counts as sent. One that is overdue counts from when it was due, so that a
    /// stall is not hidden by the commands that it held back.
    async fn wait_until_due(&mut self) -> Instant {
        let Some(interval) = self.load.interval else { return Instant::now() };
        if self.head_start > 0 {
            self.head_start -= 1;
            return Instant::now();
        }
        let due = self.next_due;
        self.next_due += interval;
        if due < Instant::now() {
            return due;
        }
        tokio::time::sleep_until(due.into()).await;
        Instant::now()
    }
}

/// Starts a game at default options, and returns its path.
pub async fn new_game(connection: &mut Connection, tokens: &[String; 2]) -> Result<String> {
    let setup = r#"{"kind":"animal_bank","seats":2,"first_seat":0}"#;
    let Created { id, invite_code } = connection.post("/v1/games", &tokens[0], setup).await?;
    let (path, joining) =
        (format!("/v1/games/{id}"), format!(r#"{{"invite_code":"{invite_code}"}}"#));
    connection.post::<IgnoredAny>(&format!("{path}/seats"), &tokens[1], &joining).await?;
    Ok(path)
}

/// A move that is always legal for a seat that the turn has just passed to.
fn opening(phase: &str) -> String {
    if phase == "night" { r#"{"type":"feed"}"# } else { r#"{"type":"collect"}"# }.into()
}

/// Any listed move that uses the turn and needs no answer.
fn choose(actions: &[&RawValue], chance: usize) -> Result<String> {
    let is_one_of = |action: &str, types: &[&str]| types.iter().any(|name| action.contains(name));
    let actions = actions.iter().map(|action| action.get());
    let moves: Vec<&str> = actions
        .filter(|action| !is_one_of(action, &["resign", "offer_trade", "end_turn"]))
        .collect();
    Ok((*moves.get(chance % moves.len().max(1)).context("no move is listed")?).into())
}

pub fn quantile(sorted: &[f64], share: f64) -> f64 {
    sorted.get((share * sorted.len() as f64) as usize).copied().unwrap_or(f64::NAN)
}

impl Measured {
    pub fn quantile(&self, share: f64) -> f64 {
        quantile(&self.sorted_ms, share)
    }
}

impl fmt::Display for Measured {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (median, p99) = (self.quantile(0.5), self.quantile(0.99));
        write!(
            f,
            "{:.0} commands a second, median {median:.2} ms, p99 {p99:.2} ms",
            self.per_second
        )
    }
}
