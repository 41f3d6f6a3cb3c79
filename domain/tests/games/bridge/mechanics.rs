//! What anybody who has stacked blocks expects.

use serde_json::{Value, json};

use super::{aim, details, steady};
use crate::support::{Game, typed};

/// Given that the animals stand upright at these millimetres, the crocodile first.
fn standing(pile: &[(&str, i32, i32)]) -> Game {
    let mut game = steady();
    let posed = |&(piece, x, y): &(&str, i32, i32)| {
        let pose = json!({"x_um": x * 1000, "y_um": y * 1000, "angle_mdeg": 0, "mirrored": false});
        json!({"piece": piece, "pose": pose})
    };
    for count in 2..=pile.len() {
        let placed = json!({
            "seat": 0, "piece": pile[count - 1].0, "moved": false, "touches": [], "contacts": [],
            "aim": {"x_um": 0}, "tremor": {"x_um": 0, "angle_mdeg": 0},
            "poses": pile[..count].iter().map(posed).collect::<Value>(),
        });
        game.rolled("any").given(typed("animal_placed", placed));
    }
    game
}

/// A giraffe at the right end of the deck, whose head is short of x = 100 mm.
pub(super) fn ledge() -> Game {
    standing(&[("crocodile", 0, 10), ("giraffe_1", 68, 25)])
}

fn fallen(events: &[Value]) -> Vec<Value> {
    let collapses = details(events, "pyramid_collapsed");
    collapses.iter().flat_map(|it| it["fallen"].as_array().unwrap().clone()).collect()
}

fn millimetres(game: &Game, piece: &str) -> (i64, i64) {
    let pose = game.piece(piece)["pose"].take();
    let [x, y] =
        ["x_um", "y_um"].map(|axis| (pose[axis].as_f64().unwrap() / 1000.0).round() as i64);
    (x, y)
}

#[test]
fn a_piece_centred_on_a_broad_back_stays() {
    let mut game = standing(&[("crocodile", -50, 10), ("panther_1", 50, 16)]);
    game.when_placing(aim("flamingo_1", 51, 0)).then_types(["animal_placed", "turn_started"]);
    // The back is 23 mm up, and the flamingo's foot 24 mm below its origin.
    assert_eq!(millimetres(&game, "flamingo_1"), (51, 47));
    assert_eq!(millimetres(&game, "panther_1"), (50, 16));
    assert_eq!(game.bridge()["contacts"], json!([{"a": "panther_1", "b": "flamingo_1"}]));
}

#[test]
fn a_piece_with_its_centre_of_mass_past_the_edge_falls_on_that_side() {
    // R17
    let left = standing(&[("crocodile", 0, 10), ("giraffe_1", -81, 25)]);
    let mut valleys = std::collections::BTreeSet::new();
    for (mut game, x_mm, side) in
        [(ledge(), 100, ["desert", "volcano"]), (left, -100, ["water", "jungle"])]
    {
        for _ in 0..6 {
            let events =
                game.when_placing(aim("panther_1", x_mm, if x_mm < 0 { 90 } else { 0 })).events();
            let [fell] = &fallen(&events)[..] else { panic!("at {x_mm}: {events:?}") };
            assert_eq!(fell["piece"], "panther_1");
            assert!(side.contains(&fell["valley"].as_str().unwrap()), "{fell}");
            valleys.insert(fell["valley"].to_string());
        }
    }
    assert_eq!(valleys.len(), 4);
}

#[test]
fn taking_away_a_support_drops_what_it_held_and_that_costs_nothing() {
    // R10, R15
    let mut game =
        standing(&[("crocodile", -50, 10), ("panther_1", 50, 16), ("flamingo_1", 51, 47)]);
    game.when_placing(aim("panther_1", -56, 0)).then_types(["animal_placed", "turn_started"]);
    assert_eq!(millimetres(&game, "flamingo_1"), (51, 24));
}

#[test]
fn a_fallen_crocodile_returns_to_the_free_stretch_nearest_the_middle() {
    // R18
    let returned = |panther_x| {
        let mut game = standing(&[("crocodile", 125, 10), ("panther_1", panther_x, 16)]);
        let events = game.when_placing(aim("flamingo_1", panther_x + 1, 0)).events();
        assert_eq!(fallen(&events), [json!({"piece": "crocodile"})]);
        assert_eq!(events[2]["crocodile_restored"]["pose"], game.piece("crocodile")["pose"]);
        millimetres(&game, "crocodile")
    };
    assert_eq!(returned(-78), (0, 10));
    // The panther's nose is at -13 mm, and the crocodile's tail is 47 mm long.
    assert_eq!(returned(-40), (35, 10));
}

#[test]
fn with_no_free_stretch_the_crocodile_returns_onto_the_pile() {
    // R18
    let pile = [("crocodile", 150, 10), ("iguana_1", -30, 10), ("iguana_2", 36, 10)];
    let mut game = standing(&pile);
    let events = game.when_placing(aim("iguana_3", -80, 0)).events();
    assert_eq!(details(&events, "crocodile_restored").len(), 1);
    let (x, y) = millimetres(&game, "crocodile");
    assert!(x.abs() < 10 && y > 20, "{x}, {y}");
    assert!(game.bridge()["contacts"].to_string().contains("crocodile"));
}
