//! Bots play simulated games of Balancing Bridge. It prints how the games went, and what a placement
//! costs beside the same placement in plain rapier: `cargo bench --bench placement -- [GAMES]`.
//!
//! `cargo test --bench placement -- [GAMES]` plays them in a debug build, and must print the same
//! fingerprints.

use std::{env, fs, time::Instant};

use menagerie_domain::{
    BoardView, By, Cause, Command, Digest, Kind, RulesetDetails, Seed, State, Time, Viewer, Whim,
    bridge::{self, Place, Pose, PreviewRequest, Shape, Species},
    table::{Create, EndReason, Setup},
};
use rapier2d::{
    parry::shape::{Compound, TriMesh},
    prelude::{ColliderBuilder, PhysicsWorld, RigidBodyBuilder, SharedShape, Vector},
};

/// The peer is slow, so it gets one placement in this many.
const PEER_EVERY: usize = 10;

#[derive(Default)]
struct Tally {
    turns: Vec<f64>,
    at_the_limit: usize,
    collapses: usize,
    placements: Vec<f64>,
    bot_moves: Vec<f64>,
    /// Of the placements that the peer also ran.
    ours: Vec<f64>,
    peers: Vec<f64>,
    fingerprint: Digest,
}

fn main() {
    let games = env::args().find_map(|word| word.parse().ok()).unwrap_or(200_u32);
    let peer = Peer::new();
    for seats in [2, 4] {
        let (mut tally, mut whim) = (Tally::default(), Whim::new(&[seats as u8]));
        println!("{games} games of {seats} bots");
        for number in 1..=games {
            play(seats, &Seed::from_bytes(whim.bytes()), &peer, &mut tally);
            if number == games.min(10) || number == games {
                println!("  fingerprint after {number}: {:.16}", tally.fingerprint);
            }
        }
        let collapses = 100.0 * tally.collapses as f64 / tally.placements.len() as f64;
        println!("  collapses: {collapses:.1}% of {} turns", tally.placements.len());
        println!("  at the turn limit: {}", tally.at_the_limit);
        summary("turns", &mut tally.turns);
        summary("placement, ms", &mut tally.placements);
        summary("bot's choice, ms", &mut tally.bot_moves);
        let ratio = tally.ours.iter().sum::<f64>() / tally.peers.iter().sum::<f64>();
        println!("  time against plain rapier: {ratio:.2}x over {} placements", tally.peers.len());
    }
}

fn play(seats: i32, seed: &Seed, peer: &Peer, tally: &mut Tally) {
    let mut create =
        Create::new(Setup::new(Kind::BalancingBridge.default_options(), seats), vec![]);
    create.bots = seats;
    let (create, now) = (Cause::new(By::Player, None, create), Time::default());
    let mut state = State::create(uuid::Uuid::nil(), &create, now, seed).unwrap().state;
    while let Some(seat) = state.bot_to_move() {
        let (command, choosing) = timed(|| state.bot_move(seat).unwrap());
        let cause = Cause::new(By::Bot, Some(seat), command.clone());
        let (stepped, deciding) = timed(|| state.step(&cause, now, seed).unwrap());
        if let Command::Bridge(bridge::Command::Place(place)) = command {
            if tally.placements.len().is_multiple_of(PEER_EVERY) {
                tally.ours.push(deciding);
                tally.peers.push(peer.time(&state, &place));
            }
            tally.placements.push(deciding);
            tally.bot_moves.push(choosing);
        }
        let names = stepped.entries.iter().map(|entry| entry.event.name());
        tally.collapses += names.filter(|name| *name == "pyramid_collapsed").count();
        state = stepped.state;
    }
    let reason = state.table().result.as_ref().unwrap().reason;
    tally.at_the_limit += usize::from(reason == EndReason::TurnLimit);
    tally.turns.push(state.table().turn.into());
    tally.fingerprint = Digest::of(&[&tally.fingerprint.0, &state.head().0]);
}

/// Milliseconds, less any that Linux says this thread spent waiting for a core.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let waited = || {
        let counters = fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
        counters.split(' ').nth(1).and_then(|nanos| nanos.parse::<f64>().ok()).unwrap_or(0.0) / 1e6
    };
    let (before, start) = (waited(), Instant::now());
    let result = work();
    (result, start.elapsed().as_secs_f64() * 1e3 - (waited() - before))
}

fn summary(what: &str, values: &mut [f64]) {
    values.sort_by(f64::total_cmp);
    let [median, p90, p99, most] =
        [50, 90, 99, 100].map(|at| values[(values.len() - 1) * at / 100]);
    println!("  {what}: median {median:.1}, p90 {p90:.1}, p99 {p99:.1}, most {most:.1}");
}

/// What an app would first write: the served outlines, rapier's own convex decomposition and
/// default settings, stepped until every body sleeps. It runs once, and proves no steady rest.
struct Peer {
    /// Facing right, and mirrored.
    shapes: Vec<(Species, [SharedShape; 2])>,
    reach: f32,
}

impl Peer {
    fn new() -> Self {
        let RulesetDetails::BalancingBridge(rules) = Kind::BalancingBridge.ruleset().details else {
            unreachable!()
        };
        let solid = |shape: &Shape, facing: i32| {
            let mut corners: Vec<_> =
                shape.outline.iter().map(|at| mm(facing * at.x_um, at.y_um)).collect();
            if facing < 0 {
                corners.reverse();
            }
            SharedShape::new(
                Compound::decompose_trimesh(&TriMesh::from_polygon(corners).unwrap()).unwrap(),
            )
        };
        let shapes = rules.shapes.iter().map(|it| (it.species, [solid(it, 1), solid(it, -1)]));
        Self { shapes: shapes.collect(), reach: rules.deck.right_um as f32 / 1000.0 }
    }

    fn time(&self, state: &State, place: &Place) -> f64 {
        let BoardView::BalancingBridge(table) = state.view(Viewer::SPECTATOR).board else {
            unreachable!()
        };
        let lowered = state.preview(&PreviewRequest::new(place.piece, place.aim.unwrap())).unwrap();
        let others = table.pieces.iter().filter(|piece| piece.id != place.piece);
        let pile = others.filter_map(|piece| Some((piece.species, piece.pose?)));
        timed(|| self.settle(pile.chain([(place.piece.species(), lowered.pose)]))).1
    }

    fn settle(&self, pile: impl Iterator<Item = (Species, Pose)>) {
        let mut world = PhysicsWorld::new();
        // Centimetres are the scale of a foot or a beak; gravity is the game's.
        (world.integration_parameters.length_unit, world.gravity) =
            (10.0, Vector::new(0.0, -1600.0));
        world.insert_collider(
            ColliderBuilder::cuboid(self.reach, 4.0).translation(mm(0, -4000)),
            None,
        );
        for (species, pose) in pile {
            let (_, shapes) = self.shapes.iter().find(|(known, _)| *known == species).unwrap();
            let turn = (pose.angle_mdeg as f32 / 1000.0).to_radians();
            let body =
                RigidBodyBuilder::dynamic().translation(mm(pose.x_um, pose.y_um)).rotation(turn);
            world.insert(
                body,
                ColliderBuilder::new(shapes[usize::from(pose.mirrored)].clone()).friction(1.0),
            );
        }
        for _ in 0..600 {
            world.step();
            if world
                .bodies
                .iter()
                .all(|(_, body)| body.is_sleeping() || body.translation().y < -70.0)
            {
                break;
            }
        }
    }
}

fn mm(x_um: i32, y_um: i32) -> Vector {
    Vector::new(x_um as f32, y_um as f32) / 1000.0
}
