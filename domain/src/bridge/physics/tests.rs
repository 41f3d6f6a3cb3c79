//! What must hold for every outline, and for the piles of real games.

use uuid::Uuid;

use super::{
    geometry::{Point, squared_distance},
    motion::within,
    world::{STEPS_PER_SECOND, World},
    *,
};
use crate::{
    By, Cause, Kind, Seed, State, Time, Viewer, Whim,
    bridge::BridgeView,
    table::{Create, EndReason, Setup},
};

fn to_edge(point: Point, shape: &Silhouette) -> f64 {
    shape.edges().map(|edge| squared_distance(point, edge)).fold(f64::MAX, f64::min).sqrt()
}

/// How far `point` is inside `shape`; 0 if it is outside.
fn depth(point: Point, shape: &Silhouette) -> f64 {
    // A hair to one side, so that the line passes through no corner.
    let above = shape.crossings(point.0 + 1e-7).filter(|&height| height > point.1).count();
    if above % 2 == 1 { to_edge(point, shape) } else { 0.0 }
}

#[test]
fn the_convex_parts_make_up_the_outline() {
    for species in Species::ALL {
        let whole = Silhouette::of(species, Aim::upright(0).at_height(0));
        let solid = &world::SOLIDS[species as usize][0].0;
        for (x, y) in (-100..100).flat_map(|x| (-70..70).map(move |y| (x, y))) {
            let (x, y) = (f64::from(x) / 2.0 + 0.1234, f64::from(y) / 2.0 + 0.0321);
            let is_solid = solid.contains_local_point([x as f32, y as f32].into());
            let agrees = is_solid == (depth((x, y), &whole) > 0.0);
            // The engine straightens a corner that is nearly flat.
            assert!(agrees || to_edge((x, y), &whole) < 0.1, "{species} at {x}, {y}");
        }
    }
}

#[test]
fn every_animal_stands_on_its_own_feet() {
    for piece in Piece::all().step_by(5) {
        for mirrored in [false, true] {
            let start = lowered(&Pile::new(), piece, Aim::new(0, 0, mirrored));
            assert!(within(100, &start, &left_alone(&start)), "{piece}");
        }
    }
}

#[test]
fn starting_afresh_drops_the_whole_pile_and_leaves_the_crocodile_in_the_middle() {
    let mut motion = Motion::new(Pile::new(), false);
    for (piece, x_mm) in Piece::stackable().zip([-60, 0, 60]) {
        motion.pile = lowered(&motion.pile, piece, Aim::upright(x_mm * 1000));
    }
    let standing: Vec<_> = motion.pile.keys().copied().collect();
    start_afresh(&mut motion);
    assert_eq!(motion.pile, Pile::from([(Piece::CROCODILE, crocodile_at_home())]));
    let mut fallen: Vec<_> = motion.fallen.iter().map(|fell| fell.piece).collect();
    fallen.sort();
    assert_eq!(fallen, standing);
}

fn left_alone(pile: &Pile) -> Pile {
    let mut world = World::on_deck(pile);
    for _ in 0..2 * STEPS_PER_SECOND {
        world.step();
    }
    world.pile()
}

fn assert_at_rest(pile: &Pile) {
    let later = left_alone(pile);
    assert!(later.len() == pile.len() && within(1000, pile, &later), "{pile:?} became {later:?}");

    let shape = |(piece, pose): (&Piece, &Pose)| Silhouette::of(piece.species(), *pose);
    let shapes: Vec<_> = [Silhouette::deck()].into_iter().chain(pile.iter().map(shape)).collect();
    for one in &shapes {
        let deepest = |other| one.corners.iter().map(|&at| depth(at, other)).fold(0.0, f64::max);
        assert!(shapes.iter().all(|other| deepest(other) < TOUCH_MM), "{pile:?} overlaps");
    }
    let (mut held, mut loose) = (vec![&shapes[0]], shapes[1..].iter().collect::<Vec<_>>());
    while let Some(support) = held.pop() {
        held.extend(loose.extract_if(.., |shape| shape.touch(support).is_some()));
    }
    assert!(loose.is_empty(), "{pile:?} has a piece in the air");
}

/// Bots play until 500 piles have been checked, each rebuilt from its events. The games must also be
/// good ones; `benches/placement.rs` measures that on many more.
fn assert_piles_rest_in_games_of(seats: i32) {
    let (mut lengths, mut piles, mut collapses) = (Vec::new(), 0, 0);
    let mut whim = Whim::new(&seats.to_be_bytes());
    while piles < 500 {
        let (seed, now) = (Seed::from_bytes(whim.bytes()), Time::default());
        let setup = Setup::new(Kind::BalancingBridge.default_options(), seats);
        let create =
            Cause::new(By::Player, None, Create { bots: seats, ..Create::new(setup, vec![]) });
        let mut state = State::create(Uuid::nil(), &create, now, &seed).unwrap().state;
        while let Some(seat) = state.bot_to_move() {
            let cause = Cause::new(By::Bot, Some(seat), state.bot_move(seat).unwrap());
            let entries = state.step(&cause, now, &seed).unwrap().entries;
            entries.iter().for_each(|entry| state.apply(entry).unwrap());
            let count = |name| entries.iter().filter(|entry| entry.event.name() == name).count();
            if count("animal_placed") > 0 {
                assert_at_rest(&BridgeView::within(&state.view(Viewer::SPECTATOR)).unwrap().pile());
                piles += 1;
                collapses += count("pyramid_collapsed");
            }
        }
        assert_eq!(state.table().result.as_ref().unwrap().reason, EndReason::Completed);
        lengths.push(state.table().turn);
    }
    lengths.sort_unstable();
    assert!((15..=60).contains(&lengths[lengths.len() / 2]), "{lengths:?}");
    assert!((8..30).contains(&(100 * collapses / piles)), "{collapses} collapses in {piles} turns");
}

#[test]
fn no_pile_of_two_bots_moves_overlaps_or_floats_when_rebuilt() {
    assert_piles_rest_in_games_of(2);
}

#[test]
fn no_pile_of_four_bots_moves_overlaps_or_floats_when_rebuilt() {
    assert_piles_rest_in_games_of(4);
}
