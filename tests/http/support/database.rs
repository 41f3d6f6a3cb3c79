//! A database for each test.

use std::path::Path;

use reqwest::Url;
use sqlx::{AssertSqlSafe, Connection, PgConnection};
use tokio::sync::OnceCell;
use uuid::Uuid;

use crate::postgres::Postgres;

/// A URL whose user may create databases, to run the tests on a server of your own.
const OWN_SERVER: &str = "MENAGERIE_TEST_DATABASE_URL";

pub struct Database {
    pub url: String,
    name: String,
    admin_url: String,
}

impl Database {
    pub async fn create() -> Self {
        let admin_url = admin_url().await;
        let name = format!("test_{}", Uuid::now_v7().simple());
        execute(&admin_url, format!("CREATE DATABASE {name}")).await.unwrap();
        let mut url = Url::parse(&admin_url).unwrap();
        url.set_path(&name);
        Self { url: url.into(), name, admin_url }
    }

    pub async fn connect(&self) -> PgConnection {
        connect(&self.url).await.unwrap()
    }

    /// Runs statements of the test's own, as an operator would.
    pub async fn execute(&self, sql: impl Into<String>) -> sqlx::Result<()> {
        execute(&self.url, sql.into()).await
    }

    /// The one value that `sql` selects, as text.
    pub async fn ask(&self, sql: &str) -> String {
        let sql = AssertSqlSafe(format!("SELECT coalesce(({sql})::text, 'NULL')"));
        sqlx::query_scalar(sql).fetch_one(&mut self.connect().await).await.unwrap()
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        let remove = execute(&self.admin_url, format!("DROP DATABASE {} WITH (FORCE)", self.name));
        let runtime =
            || tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        std::thread::scope(|scope| drop(scope.spawn(|| runtime().block_on(remove)).join()));
    }
}

/// The cluster stops by itself when the tests' process ends.
async fn admin_url() -> String {
    static CLUSTER: OnceCell<Postgres> = OnceCell::const_new();
    if let Ok(url) = std::env::var(OWN_SERVER) {
        return url;
    }
    let directory = Path::new(env!("CARGO_TARGET_TMPDIR")).join("cluster");
    let open = async || Postgres::open(&directory, None).await.unwrap();
    CLUSTER.get_or_init(open).await.url().to_owned()
}

async fn connect(url: &str) -> sqlx::Result<PgConnection> {
    let options: sqlx::postgres::PgConnectOptions = url.parse()?;
    PgConnection::connect_with(&options.extra_float_digits(None)).await
}

async fn execute(url: &str, sql: String) -> sqlx::Result<()> {
    let mut connection = connect(url).await?;
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut connection).await?;
    connection.close().await
}
