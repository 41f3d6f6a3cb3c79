//! The picture and the words. `UPDATE_PICTURES=1 cargo test -p menagerie-domain picture` redraws the
//! picture in `docs/images`, and leaves the other scenes in `target/tmp` to be looked at.

use std::{env, fs, path::Path};

use menagerie_domain::{Cause, State, Viewer};
use serde_json::json;

use super::{aim, all_animals, create, mechanics::ledge, onto, report, reported};
use crate::support::{Game, plain, seed};

const NAMES: [&str; 4] = ["Ada", "Bashir", "Chiyo", "Dag"];
const AWKWARD_NAMES: [&str; 2] =
    ["</text><script>'&'\"", "عبد الرحمن بن محمد بن خلدون الحضرمي ٣ WWWWW"];

/// The seats make a bot's moves until seat 0 has rolled in `turn` or later.
fn played(mut game: Game, turn: i32) -> Game {
    while game.state.table().turn < turn || game.mover() != 0 || game.bridge()["die"].is_null() {
        let seat = game.state.awaiting()[0];
        game.step(&Cause::player(seat, game.state.bot_move(seat).unwrap())).unwrap();
    }
    game
}

fn mid_game() -> Game {
    played(create(2, json!({}), 1).unwrap(), 13)
}

fn scenes() -> Vec<(&'static str, Game)> {
    let mut falling = ledge().stacking([aim("panther_1", 100, 0)]);
    let at = falling.log.iter().rposition(|entry| entry.event.name() == "animal_placed").unwrap();
    falling.state = State::fold(&falling.log[..=at]).unwrap();
    let animals = all_animals();
    let full = animals.iter().enumerate().map(|(at, piece)| match at {
        _ if at % 2 == 0 => onto(piece, &["crocodile"]),
        _ => onto(piece, &[&animals[at - 1]]),
    });
    let drop = |piece| report(piece, json!({"fallen": [{"piece": piece, "valley": "water"}]}));
    let mut over = reported(2).stacking(animals.iter().map(|piece| drop(piece.as_str())));
    over.play(0, plain("resign"));
    let waiting = json!({"setup": {"kind": "balancing_bridge", "seats": 3}});
    vec![
        ("waiting", Game::create(waiting, seed(0)).unwrap()),
        ("pile", mid_game()),
        ("falling", falling),
        ("diagram", played(reported(3), 7)),
        ("full", reported(4).stacking(full)),
        ("over", over),
    ]
}

#[test]
fn names_stay_text_and_every_shape_is_defined_in_every_scene() {
    for (scene, game) in scenes() {
        let draw = |names: &[&str]| game.state.picture(&game.view_with_names(names));
        let (usual, awkward) = (draw(&NAMES), draw(&AWKWARD_NAMES));
        assert!(awkward.contains("&lt;/text&gt;"), "{scene}");
        assert_eq!(awkward.matches('<').count(), usual.matches('<').count(), "{scene}");
        assert!(!usual.contains("NaN") && !usual.contains("inf"), "{scene}");
        for used in usual.split("href=\"#").skip(1).filter_map(|rest| rest.split('"').next()) {
            assert!(usual.contains(&format!("id=\"{used}\"")), "{scene} lacks {used}");
        }
        if env::var_os("UPDATE_PICTURES").is_some() {
            let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
            fs::write(folder.join(format!("bridge-{scene}.svg")), usual).unwrap();
        }
    }
}

#[test]
fn the_bridge_picture_in_the_docs_is_current() {
    let (game, path) =
        (mid_game(), concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/images/bridge.svg"));
    let svg = game.state.picture(&game.view_with_names(&NAMES));
    if env::var_os("UPDATE_PICTURES").is_some() {
        fs::write(path, &svg).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap().lines().eq(svg.lines()),
        "run with UPDATE_PICTURES=1"
    );
}

#[test]
fn a_collapse_is_told_in_plain_words() {
    let mut game = reported(2).stacking([onto("bat_1", &["crocodile"])]);
    let (mut state, before) = (game.state.clone(), game.log.len());
    let fallen = json!([{"piece": "bat_1", "valley": "jungle"}, {"piece": "crocodile"}]);
    let collapse = json!({"touches": ["bat_1", "crocodile"], "fallen": fallen});
    game.when_placing(report("iguana_2", collapse)).events();
    let tell = |entry: &menagerie_domain::Entry| {
        state.apply(entry).unwrap();
        state.narrate(&entry.event, &state.view(Viewer::SPECTATOR))
    };
    let told: Vec<_> = game.log[before..].iter().map(tell).collect();
    assert_eq!(
        told,
        [
            "Seat 1 rolls the question mark.",
            "Seat 1 stacks iguana 2 on bat 1 and the crocodile.",
            "Seat 1 causes a collapse: bat 1 falls into the jungle and the crocodile falls off.",
            "The crocodile is put back on the bridge.",
            "Seat 1 takes a penalty card.",
            "Seat 0 starts turn 3.",
        ]
    );
}
