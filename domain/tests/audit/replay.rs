//! A record told event by event.

use menagerie_domain::{State, Viewer};
use serde_json::json;

use crate::support::*;

#[test]
fn every_event_is_told_and_every_scene_is_the_fold_so_far() {
    for game in Game::all_finished() {
        let replay = game.file().record().replay();
        let moments: Vec<_> = replay.moments(0, Viewer::REFEREE).collect();
        assert_eq!(moments.len(), game.entries.len());
        assert!(moments.iter().all(|moment| moment.sentence.ends_with(['.', '!'])));
        assert!(moments[2].sentence.starts_with("Бо joins"), "{}", moments[2].sentence);
        for seq in [1, 17, game.entries.len()] {
            let scene = replay.scene(seq as i32, Viewer::REFEREE).unwrap();
            assert_eq!(scene.state, State::fold(&game.entries[..seq]).unwrap());
        }
        for seq in [-1, 0, game.state.version() + 1] {
            assert!(replay.scene(seq, Viewer::REFEREE).is_none());
        }
    }
}

#[test]
fn a_timeline_can_start_anywhere() {
    for game in Game::all_running() {
        let replay = game.file().record().replay();
        let from = |after| replay.moments(after, Viewer::REFEREE).map(|moment| json!(moment));
        assert!(from(9).eq(from(0).skip(9)));
    }
}

#[test]
fn a_change_says_whose_it_is_with_before_and_after() {
    let mut file = Game::all_finished()[0].file();
    let mut collections = file.find(&["food_collected"]).into_iter();
    let has_fish = |seq: &i32| file.event(*seq)["food_collected"]["food"]["fish"] == 1;
    let seq = collections.find(has_fish).unwrap();
    let mover = file.event(seq)["food_collected"]["seat"].as_u64().unwrap() as usize;

    let moment = file.record().replay().moments(seq - 1, Viewer::SPECTATOR).next().unwrap();
    let gain = |path: &str| {
        let change = moment.changes.iter().find(|change| change.path == path).unwrap();
        let count = |text: &Option<String>| text.as_ref().unwrap().parse::<i32>().unwrap();
        (change.label.clone(), count(&change.after) - count(&change.before))
    };
    assert_eq!(gain("animal_bank.bank.fish"), ("bank fish".into(), -1));
    assert_eq!(
        gain(&format!("animal_bank.players[{mover}].food.fish")),
        (format!("{}: food fish", ["Ada", "Бо"][mover]), 1)
    );
}

#[test]
fn a_forged_record_is_told_up_to_the_event_that_cannot_happen() {
    for mut file in Game::all_finished().iter().map(Game::file) {
        let seq = file.find(&["turn_started"])[2];
        file.event(seq)["turn_started"]["seat"] = json!(5);
        let replay = file.record().replay();
        assert_eq!(replay.stopped().unwrap().seq, seq);
        assert_eq!(replay.last().unwrap().version(), seq - 1);
    }
}

#[test]
fn a_name_cannot_steer_a_terminal() {
    let mut file = Game::all_finished()[0].file();
    file.0["names"][0]["name"] = json!("\u{1b}[2J\nSound");
    let moment = file.record().replay().moments(1, Viewer::SPECTATOR).next().unwrap();
    assert!(moment.sentence.starts_with("\u{fffd}[2J\u{fffd}Sound joins"), "{}", moment.sentence);
}
