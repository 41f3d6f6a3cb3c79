//! The picture. `UPDATE_PICTURES=1 cargo test -p menagerie-domain picture` redraws the one in
//! `docs/images`, and leaves the other scenes in `target/tmp` to be looked at.

use std::{env, fs, path::Path};

use serde_json::json;

use super::{NOTHING, card};
use crate::support::{Game, plain, seed};

const NAMES: [&str; 3] = ["Ada", "Bashir", "Chiyo"];
const AWKWARD_NAMES: [&str; 3] = [
    "</text><script>alert('&')</script>\"",
    "عبد الرحمن بن محمد بن خلدون الحضرمي ٣",
    "Donna Huang-Oddington 👩‍🚀🦆 山田太郎 WWWWWW",
];

fn picture(game: &Game, names: &[&str]) -> String {
    game.state.picture(&game.view_with_names(names))
}

fn mid_game() -> Game {
    let mut game = Game::of(3);
    for round in 2..=4 {
        game.given(json!({"type": "round_started", "round_started": {"round": round}}));
    }
    let game =
        game.with_animals(0, 3).with_animals(1, 2).with_animals(2, 4).owing(0, 1).owing(2, 3);
    let mut game = game.holding(0, [4, 3, 1]).holding(1, [3, 5, 0]).holding(2, [0, 2, 6]);
    game.play(0, plain("flip_trade_cards"));
    let card = game.board()["flipped"][0]["id"].take();
    game.play(0, json!({"type": "trade_with_bank", "trade_with_bank": {"card": card, "times": 0}}));
    game
}

fn with_offer() -> Game {
    let mut game = mid_game();
    game.offer(0, 1, [0, 2, 0], [3, 0, 0]);
    game
}

fn scenes() -> Vec<(&'static str, Game)> {
    let after = |mut game: Game, seat, name| game.play(seat, plain(name)).clone();
    let big_cards = vec![card((20, "any"), (20, "carrion")); 9];
    let extreme = Game::with_rules(2, json!({"trade_cards": big_cards, "action_points": 10}));
    let extreme =
        extreme.with_animals(0, 5).owing(0, 125).holding(0, [22, 20, 20]).holding(1, NOTHING);
    vec![
        ("waiting", Game::create(json!({"setup": {"seats": 3}, "bots": 1}), seed(0)).unwrap()),
        ("offer", with_offer()),
        ("choice", after(mid_game().about_to_roll(&["any", "empty", "fish"]), 0, "collect")),
        ("night", after(mid_game().holding(2, [0, 1, 0]).at_night(), 1, "feed")),
        ("extreme", after(extreme, 0, "flip_trade_cards")),
        ("over", after(after(mid_game(), 2, "resign"), 1, "resign")),
    ]
}

#[test]
fn names_stay_text_in_every_scene() {
    let tags = |svg: &str| svg.matches(['<', '>']).count();
    for (scene, game) in scenes() {
        let (usual, awkward) = (picture(&game, &NAMES), picture(&game, &AWKWARD_NAMES));
        assert!(awkward.contains("&lt;/text&gt;"), "{scene}");
        assert_eq!(tags(&awkward), tags(&usual), "{scene}");
        if env::var_os("UPDATE_PICTURES").is_some() {
            let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
            fs::write(folder.join(format!("bank-{scene}.svg")), usual).unwrap();
            fs::write(folder.join(format!("bank-{scene}-awkward.svg")), awkward).unwrap();
        }
    }
}

#[test]
fn every_icon_that_is_used_is_defined() {
    for (scene, game) in scenes() {
        let svg = picture(&game, &NAMES);
        let icons: Vec<_> =
            svg.split("href=\"#").skip(1).filter_map(|rest| rest.split('"').next()).collect();
        assert!(icons.len() > 3, "{scene}");
        for icon in icons {
            assert!(svg.contains(&format!("id=\"{icon}\"")), "{scene} lacks {icon}");
        }
    }
}

#[test]
fn the_picture_in_the_docs_is_current() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs/images/bank.svg");
    let svg = picture(&with_offer(), &NAMES);
    if env::var_os("UPDATE_PICTURES").is_some() {
        fs::write(&path, &svg).unwrap();
    }
    let kept = fs::read_to_string(path).unwrap();
    assert!(kept.lines().eq(svg.lines()), "it is stale: run this test with UPDATE_PICTURES=1");
}
