//! One fault after another while games are played on two nodes. The seed fixes the faults, their
//! order and their lengths; what each one interrupts is up to the scheduler.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use serde_json::{Value, json};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use super::apps::{App, Shared, Witnessed};
use super::{dice::Dice, proxy::Proxy, until_ready};
use crate::support::{Cluster, Server, bank, reported_bridge};

#[derive(Clone, Copy, Debug)]
enum Fault {
    KillNode,
    KillBothNodes,
    FreezeNode,
    KillPostgres,
    CutConnections,
    SilenceConnections,
    StallDatabase,
}

const FAULTS: [Fault; 7] = [
    Fault::KillNode,
    Fault::KillBothNodes,
    Fault::FreezeNode,
    Fault::KillPostgres,
    Fault::CutConnections,
    Fault::SilenceConnections,
    Fault::StallDatabase,
];

fn setting(name: &str, default: usize) -> usize {
    std::env::var(name).map_or(default, |value| value.parse().expect(name))
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn every_acknowledged_command_is_kept_once_whatever_fails() {
    let count = setting("MENAGERIE_TEST_FAULTS", FAULTS.len());
    let mut dice = Dice(setting("MENAGERIE_TEST_SEED", 1) as u64);
    let mut site = Site::start().await;
    let shared = Arc::new(Shared {
        node_urls: site.nodes.each_ref().map(|node| node.url.clone()),
        acknowledged: 0.into(),
        retries: 0.into(),
        is_closing: false.into(),
    });
    let mut app = || App { shared: shared.clone(), dice: Dice(dice.below(usize::MAX) as u64) };

    let (mut tables, has_ended) = (JoinSet::new(), Arc::new(AtomicBool::new(false)));
    let with_bot = json!({"kind": "animal_bank", "seats": 3, "bots": 1});
    for setup in [bank(), bank(), bank(), with_bot, reported_bridge(), reported_bridge()] {
        let players = vec![site.nodes[0].player("Ada").await, site.nodes[1].player("Ben").await];
        tables.spawn(app().play(players, setup));
    }
    let admin = site.nodes[0].staff("admin").await;
    let feed = tokio::spawn(app().read_feed(admin, has_ended.clone()));

    // Each kind comes once before any comes again.
    let mut unused = Vec::new();
    for number in 1..=count {
        if unused.is_empty() {
            unused = FAULTS.to_vec();
        }
        shared.until_play_goes_on().await;
        let (fault, node) = (unused.swap_remove(dice.below(unused.len())), dice.below(2));
        println!("fault {number}: {fault:?}, node {node}");
        site.suffer(fault, node, Duration::from_millis(dice.below(1000) as u64)).await;
        assert!(tables.try_join_next().is_none() && !feed.is_finished(), "a client has failed");
    }
    shared.until_play_goes_on().await;
    shared.is_closing.store(true, Relaxed);
    let patience = Duration::from_secs(120);
    let games = timeout(patience, tables.join_all()).await.expect("a game or a stream is stuck");
    has_ended.store(true, Relaxed);
    let mut fed = feed.await.unwrap();

    let games: Vec<Witnessed> = games.into_iter().flatten().collect();
    let mut events = 0;
    for game in &games {
        events += check(game, &fed.remove(&game.table.id).unwrap_or_default()).await;
    }
    assert!(fed.is_empty(), "games that nobody was told of: {:?}", fed.keys());
    let stored = site.nodes[0].db.ask("SELECT count(*) FROM events").await;
    assert_eq!(stored, events.to_string());
    let [commands, retries] = [&shared.acknowledged, &shared.retries].map(|it| it.load(Relaxed));
    println!("{} games, {commands} commands, {events} events, {retries} retries", games.len());
    assert!(retries > 0, "no fault reached a client");
}

/// Returns the length of the game's log.
async fn check(Witnessed { table, commands, streamed }: &Witnessed, fed: &[Value]) -> usize {
    fn chain<'a>(events: impl IntoIterator<Item = &'a Value>) -> Vec<(u64, &'a str)> {
        let link = |it: &'a Value| (it["seq"].as_u64().unwrap(), it["hash"].as_str().unwrap());
        events.into_iter().map(link).collect()
    }
    let (log, id) = (table.events(0).await, &table.id);
    let steps = log.chunk_by(|_, next| next.get("cause").is_none());
    // The first two steps are the creation and the joining.
    let by_players = steps.skip(2).filter(|step| step[0]["cause"]["by"] == "player");
    let acknowledged: Vec<_> = commands.iter().map(chain).collect();
    assert_eq!(by_players.map(chain).collect::<Vec<_>>(), acknowledged, "the commands of {id}");
    assert_eq!(chain(streamed), chain(&log), "the stream of {id}");
    assert_eq!(chain(fed), chain(&log), "the feed of {id}");
    let audit = table.players[0].get(&table.path("/audit")).await.ok();
    let checks = audit["checks"].as_array().unwrap();
    assert!(audit["ok"] == true && checks.iter().all(|it| it["status"] == "passed"), "{audit}");
    log.len()
}

struct Site {
    nodes: [Server; 2],
    proxies: [Proxy; 2],
    cluster: Cluster,
}

impl Site {
    async fn start() -> Self {
        let cluster = Cluster::start().await;
        let first = Server::unstarted_on(cluster.database().await, &["--pool-size", "8"]);
        let proxies = [Proxy::to(&first.db.url).await, Proxy::to(&first.db.url).await];
        let mut nodes = [first.unstarted_node(), first];
        for (node, proxy) in nodes.iter_mut().zip(&proxies) {
            node.database_url = proxy.url.clone();
            node.resume().await;
        }
        Self { nodes, proxies, cluster }
    }

    /// Returns when both nodes say that they are ready. Only a killed process is given any help.
    async fn suffer(&mut self, fault: Fault, which: usize, length: Duration) {
        let (node, proxy) = (&mut self.nodes[which], &self.proxies[which]);
        match fault {
            Fault::KillNode => {
                node.kill();
                sleep(length).await;
                node.resume().await;
            }
            Fault::KillBothNodes => {
                let [first, second] = &mut self.nodes;
                tokio::join!(first.restart(), second.restart());
            }
            Fault::FreezeNode => {
                node.freeze();
                sleep(length * 4).await;
                node.thaw();
            }
            Fault::KillPostgres => self.cluster.crash().await,
            Fault::CutConnections => proxy.cut(),
            Fault::SilenceConnections => proxy.silence_for_ever(),
            Fault::StallDatabase => {
                self.proxies.iter().for_each(|proxy| proxy.set_stalled(true));
                node.anonymous().get("/readyz").await.refused(503, "unavailable");
                node.anonymous().get("/healthz").await.ok();
                sleep(length * 3).await;
                self.proxies.iter().for_each(|proxy| proxy.set_stalled(false));
            }
        }
        for node in &self.nodes {
            until_ready(node).await;
        }
    }
}
