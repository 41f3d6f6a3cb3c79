//! A PostgreSQL cluster of one test's own, to kill or to reconfigure.

use std::path::PathBuf;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use sqlx::{Connection, PgConnection};
use tempfile::TempDir;

use super::{Database, eventually};
use crate::postgres::Postgres;

pub struct Cluster {
    postgres: Postgres,
    directory: TempDir,
}

impl Cluster {
    pub async fn start() -> Self {
        let directory = TempDir::new().unwrap();
        Self { postgres: Postgres::open(directory.path(), None).await.unwrap(), directory }
    }

    pub async fn database(&self) -> Database {
        Database::on(self.postgres.url()).await
    }

    /// The directory of `postgresql.conf`.
    pub fn dir(&self) -> PathBuf {
        self.directory.path().join("postgres")
    }

    /// `kill -9` of the postmaster and its children. Returns when its supervisor has restarted it
    /// and it has recovered.
    pub async fn crash(&self) {
        let mut connection = self.connect().await;
        let children = sqlx::query_scalar("SELECT pid FROM pg_stat_activity");
        let children: Vec<i32> = children.fetch_all(&mut connection).await.unwrap();
        let pid_file = std::fs::read_to_string(self.dir().join("postmaster.pid")).unwrap();
        let postmaster = pid_file.lines().next().unwrap().parse().unwrap();
        kill(Pid::from_raw(postmaster), Signal::SIGKILL).unwrap();
        for child in children {
            let _ = kill(Pid::from_raw(child), Signal::SIGKILL);
        }
        self.connect().await;
    }

    async fn connect(&self) -> PgConnection {
        let connect = async || PgConnection::connect(self.postgres.url()).await.ok();
        eventually("PostgreSQL takes connections", connect).await
    }
}
