//! Menagerie's server and command line. `docs/architecture.md` is the map.

mod accounts;
mod app;
mod cli;
mod demo;
mod disputes;
mod history;
mod http;
mod limits;
mod metrics;
mod notices;
mod play;
mod postgres;
mod problem;
mod random;
mod records;
mod rematch;
mod settings;
mod signing;
mod store;
mod webhooks;
mod workers;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    cli::run()
}
