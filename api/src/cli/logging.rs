//! The log: JSON lines on standard error.

use std::io::{self, BufWriter, Stderr, Write};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result};
use tracing_subscriber::EnvFilter;

/// Lines are gathered for this long, which saves a system call for each request. `kill -9` loses
/// no more than that.
const FLUSH_EVERY: Duration = Duration::from_millis(20);

static BUFFER: LazyLock<Mutex<BufWriter<Stderr>>> =
    LazyLock::new(|| Mutex::new(BufWriter::with_capacity(64 * 1024, io::stderr())));

/// Writes what is left when it is dropped.
pub struct Log;

impl Log {
    pub fn start(directives: &str) -> Result<Self> {
        let filter = EnvFilter::try_new(directives).context("cannot read --log")?;
        let lines = tracing_subscriber::fmt().json().flatten_event(true).with_target(false);
        lines.with_env_filter(filter).with_writer(|| Line).init();
        std::thread::Builder::new().name("log".into()).spawn(|| {
            loop {
                std::thread::sleep(FLUSH_EVERY);
                let _ = buffer().flush();
            }
        })?;
        Ok(Self)
    }
}

impl Drop for Log {
    fn drop(&mut self) {
        let _ = buffer().flush();
    }
}

struct Line;

impl Write for Line {
    /// A log that cannot be written is no reason to fail a request.
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        let _ = buffer().write_all(line);
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn buffer() -> MutexGuard<'static, BufWriter<Stderr>> {
    BUFFER.lock().unwrap_or_else(PoisonError::into_inner)
}
