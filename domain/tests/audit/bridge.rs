//! What only Balancing Bridge has: physics and secret cards.

use menagerie_domain::{
    Kind, Viewer,
    record::{CheckName::*, CheckStatus},
};
use serde_json::json;

use crate::support::*;

fn finished() -> &'static Game {
    Game::all_finished().iter().find(|game| game.state.kind() == Kind::BalancingBridge).unwrap()
}

/// A game that goes on until just after an event of this type.
fn until(name: &str) -> Game {
    let has_it = |game: &Game| game.entries.iter().any(|entry| entry.event.name() == name);
    let played = |seed| {
        let games = std::iter::successors(Some(Game::start(Kind::BalancingBridge, seed)), |game| {
            Some(game.clone().play(1)).filter(|game| !game.state.awaiting().is_empty())
        });
        games.into_iter().find(has_it)
    };
    (7..20).find_map(played).unwrap()
}

#[test]
fn a_pose_changed_by_a_micrometre() {
    let mut file = finished().file();
    let seq = file.find(&["animal_placed"])[2];
    let x = &mut file.event(seq)["animal_placed"]["poses"][1]["pose"]["x_um"];
    *x = json!(x.as_i64().unwrap() + 1);
    assert_caught(&file.signed_again().audit(), Rules, seq, "animal_placed.poses[1].pose.x_um is");
}

#[test]
fn a_changed_tremor() {
    let mut file = finished().file();
    let seq = file.find(&["animal_placed"])[2];
    let x = &mut file.event(seq)["animal_placed"]["tremor"]["x_um"];
    *x = json!(x.as_i64().unwrap() + 1);
    assert_caught(&file.signed_again().audit(), Draws, seq, "animal_placed.tremor is");
}

#[test]
fn a_collapse_that_was_hushed_up() {
    let mut file = until("pyramid_collapsed").resigned_by(0).file();
    let seq = file.find(&["pyramid_collapsed"])[0];
    file.events().remove(seq as usize - 1);
    assert_caught(&file.signed_again().audit(), Rules, seq, "the rules lead to pyramid_collapsed");
}

#[test]
fn a_swapped_secret_card_is_caught_mid_game_though_no_hash_covers_it() {
    let mut file = until("die_rolled").file_for(Viewer::player(seat(0)));
    let dealt = file.find(&["assignment_dealt"]);
    let other = file.event(dealt[0])["assignment_dealt"]["secret"].clone();
    let mut renamed = file.clone();

    file.event(dealt[1])["assignment_dealt"]["secret"]["card"] = other["card"].clone();
    renamed.event(dealt[1])["assignment_dealt"]["secret"]["card"]["animals"] =
        other["card"]["animals"].clone();
    for audit in [file.audit(), renamed.audit()] {
        assert_caught(&audit, Commitments, dealt[1], "not the one that it commits to");
        assert!(with_status(&audit, CheckStatus::Passed).contains(&Chain));
    }
}

#[test]
fn a_card_completed_by_a_seat_that_never_held_it() {
    let mut file = until("assignment_completed").file_for(Viewer::SPECTATOR);
    let seq = file.find(&["assignment_completed"])[0];
    let holder = &mut file.event(seq)["assignment_completed"]["seat"];
    *holder = json!(1 - holder.as_i64().unwrap());
    assert_caught(&file.signed_again().audit(), Commitments, seq, "not in that seat's hand");
}

#[test]
fn a_better_card_with_a_commitment_to_match() {
    let mut file = finished().file();
    let dealt = file.find(&["assignment_dealt"]);
    for field in ["commitment", "secret"] {
        let better = file.event(dealt[5])["assignment_dealt"][field].clone();
        file.event(dealt[1])["assignment_dealt"][field] = better;
    }
    assert_caught(&file.signed_again().audit(), Draws, dealt[1], "assignment_dealt.commitment is");
}

#[test]
fn a_replay_through_one_seats_eyes_shows_nothing_of_another_hand() {
    let game = until("die_rolled");
    let told = |file: File| {
        let (replay, viewer) = (file.record().replay(), Viewer::player(seat(0)));
        let scene = replay.scene(game.state.version(), viewer).unwrap();
        let moments: Vec<_> = replay.moments(0, viewer).collect();
        let text = json!([moments, scene.view, scene.text(), scene.picture()]).to_string();
        serde_json::from_str::<serde_json::Value>(&text).unwrap()
    };
    let with_every_secret = told(game.file());
    assert_eq!(with_every_secret, told(game.file_for(Viewer::player(seat(0)))));
    assert_ne!(with_every_secret, told(game.file_for(Viewer::SPECTATOR)));
}

#[test]
fn a_forged_pile_of_pieces_inside_each_other_can_still_be_filmed() {
    let mut file = Game::start(Kind::BalancingBridge, 7).play(10).file();
    let &[.., forged, filmed] = &file.find(&["animal_placed"])[..] else { panic!() };
    for y_um in [0, 10_000_000, -10_000_000] {
        for piece in file.event(forged)["animal_placed"]["poses"].as_array_mut().unwrap() {
            piece["pose"] = json!({"x_um": 0, "y_um": y_um, "angle_mdeg": 0, "mirrored": false});
        }
        assert_eq!(file.record().replay().frames(filmed).unwrap().seq, filmed);
    }
}

#[test]
fn a_change_to_a_list_names_only_what_came_or_went() {
    let game = until("die_rolled");
    let replay = game.file().record().replay();
    let second_card = replay.moments(6, Viewer::REFEREE).next().unwrap();
    let animals = &json!(game.entries[6])["assignment_dealt"]["secret"]["card"]["animals"];
    let card = [0, 1, 2].map(|at| animals[at].as_str().unwrap()).join("-");
    let told: Vec<_> = second_card.changes.into_iter().map(|change| change.text).collect();
    assert_eq!(told, ["Ada: cards left 1 → 2".into(), format!("Ada: hand + {card}")]);
}

#[test]
fn a_placement_and_its_collapse_have_frames() {
    let file = until("pyramid_collapsed").file();
    let (replay, collapse) = (file.record().replay(), file.find(&["pyramid_collapsed"])[0]);
    let frames = replay.frames(collapse).unwrap();
    assert_eq!(frames.seq, collapse - 1);
    assert!(frames.frames.first() != frames.frames.last());
    assert_eq!(replay.frames(collapse - 1), Some(frames));
    assert_eq!(replay.frames(collapse - 2), None);
    assert_eq!(replay.step(collapse)[0].cause.as_ref().unwrap().command.name(), "place");
}
