//! What the server is measured against, on the same PostgreSQL.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use crate::load::{CLIENTS, WARM_UP};
use crate::node::{Cluster, execute};

const TABLES: &str = "
    CREATE TABLE games (id integer PRIMARY KEY, version integer NOT NULL) WITH (fillfactor = 80);
    INSERT INTO games SELECT id, 0 FROM generate_series(0, 6399) AS id;
    CREATE TABLE events (game_id integer, seq integer, body text NOT NULL, PRIMARY KEY (game_id, seq));
    ANALYZE";
/// Each client has a hundred games of its own. An event is about 300 bytes.
const PICK: &str = "\\set game :client_id * 100 + random(0, 99)\n";
const TRANSACTION: &str = "BEGIN;
    UPDATE games SET version = version + 2 WHERE id = :game RETURNING version \\gset
    INSERT INTO events VALUES (:game, :version - 1, repeat('x', 300)), (:game, :version, repeat('x', 300));
    COMMIT;";
const STATEMENT: &str = "
    WITH moved AS (UPDATE games SET version = version + 2 WHERE id = :game RETURNING id, version)
    INSERT INTO events SELECT id, version - back, repeat('x', 300) FROM moved, (VALUES (1), (0)) AS two (back);";

pub struct Floor {
    pub how: &'static str,
    pub per_second: f64,
    /// The milliseconds that each transaction took at half of that rate, in rising order.
    pub at_half: Vec<f64>,
}

/// pgbench writing the least that a step can, asked for in the usual way and the fastest.
pub async fn floors(cluster: &Cluster, duration: Duration) -> Result<Vec<Floor>> {
    let mut floors = Vec::new();
    for (how, script) in
        [("as BEGIN, UPDATE, INSERT, COMMIT", TRANSACTION), ("as one statement", STATEMENT)]
    {
        let url = cluster.database(&format!("floor_{}", floors.len())).await?;
        execute(&url, TABLES).await?;
        let file = cluster.directory().join("floor.sql");
        std::fs::write(&file, format!("{PICK}{script}\n"))?;
        let pgbench = cluster.program("pgbench").await?;
        let run = |duration: Duration, flags: &[String]| {
            let mut command = Command::new(&pgbench);
            command.args(["--no-vacuum", "--protocol=prepared", "--jobs=2"]);
            command.args([format!("--client={CLIENTS}"), format!("--time={}", duration.as_secs())]);
            output(command.args(flags).arg("--file").arg(&file).arg(&url))
        };
        cluster.checkpoint().await?;
        run(WARM_UP, &[])?;
        let report = run(duration, &[])?;
        let rate = report.lines().find_map(|line| line.strip_prefix("tps = ")?.split(' ').next());
        let per_second: f64 = rate.context("pgbench gave no rate")?.parse()?;

        cluster.checkpoint().await?;
        let logs = TempDir::new()?;
        let prefix = format!("--log-prefix={}/floor", logs.path().display());
        run(duration, &[format!("--rate={}", per_second / 2.0), "--log".into(), prefix])?;
        floors.push(Floor { how, per_second, at_half: logged_ms(logs.path())? });
    }
    Ok(floors)
}

/// As with our own clients, a transaction that begins late counts from when it was due.
fn logged_ms(logs: &Path) -> Result<Vec<f64>> {
    let mut times = Vec::new();
    for log in std::fs::read_dir(logs)? {
        for line in std::fs::read_to_string(log?.path())?.lines() {
            let micros: f64 = line.split(' ').nth(2).context("pgbench logged no time")?.parse()?;
            times.push(micros / 1000.0);
        }
    }
    times.sort_by(f64::total_cmp);
    Ok(times)
}

/// boardgame.io's commands a second.
pub async fn peer(cluster: &Cluster, duration: Duration) -> Result<f64> {
    let directory = Path::new(env!("CARGO_MANIFEST_DIR")).join("bench/peer");
    if !directory.join("node_modules").exists() {
        output(Command::new("npm").args(["ci", "--silent"]).current_dir(&directory))?;
    }
    let url = cluster.database("peer").await?;
    cluster.checkpoint().await?;
    let mut command = Command::new("node");
    command.arg(directory.join("run.js")).args(["--database-url", &url]).args([
        format!("--clients={CLIENTS}"),
        format!("--seconds={}", duration.as_secs()),
        format!("--warm-up={}", WARM_UP.as_secs()),
    ]);
    let report: serde_json::Value = serde_json::from_str(&output(&mut command)?)?;
    report["per_second"].as_f64().context("the peer gave no rate")
}

fn output(command: &mut Command) -> Result<String> {
    let program = command.get_program().to_string_lossy().into_owned();
    let output =
        command.stdin(Stdio::null()).output().with_context(|| format!("cannot run {program}"))?;
    ensure!(
        output.status.success(),
        "{program} failed: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(String::from_utf8(output.stdout)?)
}
