//! `menagerie serve`.

use std::sync::Arc;

use anyhow::{Context, Result};
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use tokio::signal::unix::{SignalKind, signal};
use tracing_subscriber::EnvFilter;

use super::database::Storage;
use crate::{app::App, http, settings::Settings, signing, store, workers};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    settings: Settings,
    #[command(flatten)]
    storage: Storage,
    /// What to log, as JSON lines on standard error: a level, or `tracing` directives
    #[arg(long, env = "MENAGERIE_LOG", default_value = "info,actix_server=warn,sqlx=warn")]
    log: String,
}

pub async fn run(Args { settings, storage, log }: Args) -> Result<()> {
    let filter = EnvFilter::try_new(&log).context("cannot read --log")?;
    let logs = tracing_subscriber::fmt().json().flatten_event(true).with_target(false);
    logs.with_env_filter(filter).with_writer(std::io::stderr).init();
    // Each stream is an open file, and many systems start a process with 1,024.
    if let Ok((_, most)) = getrlimit(Resource::RLIMIT_NOFILE) {
        let _ = setrlimit(Resource::RLIMIT_NOFILE, most.min(1 << 20), most);
    }

    let listener = http::bind(&settings.listen)
        .await
        .with_context(|| format!("cannot listen on {}", settings.listen))?;
    let address = listener.local_addr()?;
    let database = storage.open().await?;
    let signer = signing::open(settings.signing_key.as_deref(), &storage.data_dir.path())?;
    store::keys::register(&database.pool, signer.public_key()).await?;
    let app = Arc::new(App::new(settings, database.pool.clone(), signer));
    workers::note_start(&app).await?;
    let mut workers = workers::start(&app);

    stop_on_signal(&app)?;
    let server = http::serve(app.clone(), listener)?;
    super::print(&format!("Menagerie is listening on http://{address} (API reference: /docs)"))?;
    server.await?;

    workers.shutdown().await;
    database.close().await;
    tracing::info!("stopped");
    Ok(())
}

fn stop_on_signal(app: &App) -> Result<()> {
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    let stopping = app.stopping.clone();
    tokio::spawn(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
        tracing::info!("finishing the requests in flight");
        stopping.cancel();
    });
    Ok(())
}
