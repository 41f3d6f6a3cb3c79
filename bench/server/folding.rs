//! What folding stored events costs, beside only parsing them.

use std::hint::black_box;
use std::time::Instant;

use anyhow::{Result, ensure};
use menagerie_domain::{Entry, State};
use serde::de::DeserializeOwned;
use sqlx::{Connection, PgConnection};

const GAMES: &str = "SELECT array_agg(body::text ORDER BY seq) FROM events
    WHERE game_id IN (SELECT id FROM games WHERE status = 'finished' LIMIT 500) GROUP BY game_id";
const ROUNDS: usize = 9;

pub async fn compare(database_url: &str) -> Result<()> {
    let mut connection = PgConnection::connect(database_url).await?;
    let games: Vec<Vec<String>> = sqlx::query_scalar(GAMES).fetch_all(&mut connection).await?;
    ensure!(!games.is_empty(), "no game has finished");
    let events = games.iter().map(Vec::len).sum::<usize>() as f64;
    let mut best = [f64::MAX; 3];
    for _ in 0..ROUNDS {
        for (work, best) in [fold, parse::<Entry>, parse::<serde_json::Value>].iter().zip(&mut best)
        {
            let started = Instant::now();
            games.iter().try_for_each(|game| work(game))?;
            *best = best.min(started.elapsed().as_secs_f64() * 1e6 / events);
        }
    }
    let [folded, typed, untyped] = best;
    println!("Folding: {folded:.2} microseconds an event, parsing included");
    crate::ratio("against only parsing into events", folded, typed);
    crate::ratio("against only parsing into JSON values", folded, untyped);
    Ok(())
}

fn parse<T: DeserializeOwned>(events: &[String]) -> Result<()> {
    for event in events {
        black_box(serde_json::from_str::<T>(event)?);
    }
    Ok(())
}

fn fold(events: &[String]) -> Result<()> {
    let mut state = State::begin(&serde_json::from_str(&events[0])?)?;
    for event in &events[1..] {
        state.apply(&serde_json::from_str(event)?)?;
    }
    black_box(state);
    Ok(())
}
