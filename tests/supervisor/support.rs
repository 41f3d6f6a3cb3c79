//! Directories, queries, and processes that hold a cluster open.

use std::fs::{self, Permissions};
use std::io::{BufRead, BufReader, Lines};
use std::net::TcpStream;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use nix::unistd::Pid;
use sqlx::{Connection, PgConnection, Row};
use tempfile::TempDir;
use tokio::signal::unix::{SignalKind, signal};

use crate::postgres::Postgres;

const PATIENCE: Duration = Duration::from_secs(120);
const POLL: Duration = Duration::from_millis(20);

pub fn directory(mode: u32) -> TempDir {
    let dir = tempfile::tempdir().unwrap();
    fs::set_permissions(dir.path(), Permissions::from_mode(mode)).unwrap();
    dir
}

pub async fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !holds() {
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        tokio::time::sleep(POLL).await;
    }
}

/// The one text value that the statements give, once the server answers.
pub async fn ask(url: &str, sql: &'static str) -> String {
    let deadline = Instant::now() + PATIENCE;
    loop {
        match PgConnection::connect(url).await {
            Ok(mut connection) => {
                let rows = sqlx::raw_sql(sql).fetch_all(&mut connection).await;
                return rows.unwrap()[0].get(0);
            }
            Err(error) => assert!(Instant::now() < deadline, "{error}"),
        }
        tokio::time::sleep(POLL).await;
    }
}

pub async fn refusal(data_dir: &Path, bin_dir: Option<&Path>) -> String {
    let error = Postgres::open(data_dir, bin_dir).await.err();
    format!("{:#}", error.expect("it opened"))
}

pub fn port(url: &str) -> u16 {
    reqwest::Url::parse(url).unwrap().port().unwrap()
}

pub fn is_listening(url: &str) -> bool {
    TcpStream::connect(("127.0.0.1", port(url))).is_ok()
}

pub fn postmaster(data_dir: &Path) -> Pid {
    let text = fs::read_to_string(data_dir.join("postgres/postmaster.pid")).unwrap();
    Pid::from_raw(text.lines().next().unwrap().parse().unwrap())
}

/// Another process with a cluster open. Dropping it is `kill -9`.
pub struct Process {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Process {
    pub fn command(data_dir: &Path) -> Command {
        Self::command_with(&std::env::current_exe().unwrap(), data_dir)
    }

    pub fn command_with(program: &Path, data_dir: &Path) -> Command {
        let mut command = Command::new(program);
        command.args(["--exact", "support::hold_open", "--ignored", "--nocapture"]);
        command.env("HOLD_OPEN", data_dir).process_group(0);
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        command
    }

    pub fn start(mut command: Command) -> Process {
        let mut child = command.spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        Process { child, lines }
    }

    pub fn pid(&self) -> Pid {
        Pid::from_raw(self.child.id().try_into().unwrap())
    }

    pub fn report(&mut self) -> String {
        let report = |line: String| Some(line.split_once("report: ")?.1.to_owned());
        let mut lines = self.lines.by_ref().map(Result::unwrap);
        lines.find_map(report).expect("the process ended")
    }

    pub fn url(&mut self) -> String {
        let report = self.report();
        assert!(report.starts_with("postgres://"), "{report}");
        report
    }

    pub fn stop(mut self) {
        // Waiting closes its standard input.
        assert!(self.child.wait().unwrap().success());
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[tokio::test]
#[ignore = "the body of a `Process`, which other tests start"]
async fn hold_open() {
    let Some(dir) = std::env::var_os("HOLD_OPEN") else {
        return;
    };
    let mut interrupts = signal(SignalKind::interrupt()).unwrap();
    tokio::spawn(async move {
        interrupts.recv().await;
        println!("report: interrupted");
    });
    match Postgres::open(dir.as_ref(), None).await {
        Ok(postgres) => {
            println!("report: {}", postgres.url());
            let input_ends = tokio::task::spawn_blocking(|| std::io::stdin().lines().count());
            input_ends.await.unwrap();
            postgres.stop().await;
        }
        Err(error) => println!("report: {}", format!("{error:#}").replace('\n', " ")),
    }
}
