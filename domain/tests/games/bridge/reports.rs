//! What a report says, and which ones are refused (R13).

use serde_json::json;

use super::{aim, contacts, onto, report, reported};
use crate::support::{Game, typed};

fn two_up() -> Game {
    reported(2).stacking([onto("bat_1", &["crocodile"]), onto("iguana_1", &["bat_1", "crocodile"])])
}

#[test]
fn a_placement_adds_what_it_touches_to_the_earlier_contacts() {
    let mut game = reported(2).stacking([onto("bat_1", &["crocodile"])]);
    let placed = json!({
        "seat": 1, "piece": "iguana_1", "moved": false, "touches": ["bat_1"],
        "contacts": contacts(&[("crocodile", "bat_1"), ("iguana_1", "bat_1")]),
    });
    let next = game.turn_of(0);
    game.when_placing(onto("iguana_1", &["bat_1"])).then([typed("animal_placed", placed), next]);
}

#[test]
fn a_moved_animal_loses_its_contacts() {
    let game = two_up().stacking([onto("bat_1", &["iguana_1"])]);
    assert_eq!(
        game.bridge()["contacts"],
        contacts(&[("crocodile", "iguana_1"), ("iguana_1", "bat_1")])
    );
}

#[test]
fn a_fallen_crocodile_returns_without_its_contacts() {
    let fall =
        json!({"touches": ["crocodile"], "fallen": [{"piece": "crocodile", "valley": "water"}]});
    let game = two_up().stacking([report("iguana_2", fall)]);
    assert_eq!(game.bridge()["contacts"], contacts(&[("iguana_1", "bat_1")]));
}

#[test]
fn contacts_that_are_given_replace_all_others() {
    let whole = json!({"touches": ["bat_1"], "contacts": contacts(&[("iguana_2", "crocodile")])});
    let game = two_up().stacking([report("iguana_2", whole)]);
    assert_eq!(game.bridge()["contacts"], contacts(&[("crocodile", "iguana_2")]));
}

#[test]
fn an_animal_that_touches_nothing_is_refused_and_the_player_tries_again() {
    // R6
    let mut game = two_up();
    game.when_placing(onto("bat_2", &[])).then_refused("touches_nothing");
    game.when(0, onto("bat_2", &["crocodile"])).then_types(["animal_placed", "turn_started"]);
}

#[test]
fn a_report_that_contradicts_itself_or_the_table_is_refused() {
    let fell = |piece| json!({"piece": piece, "valley": "water"});
    let pile = |pairs| json!({"contacts": contacts(pairs)});
    for (mut details, why) in [
        (json!({"touches": ["bat_2"]}), "touches: bat_2 cannot touch itself"),
        (json!({"touches": ["bat_3"]}), "touches: bat_3 is not on the bridge"),
        (json!({"touches": ["bat_1", "bat_1"]}), "touches: bat_1 is listed twice"),
        (json!({"fallen": [fell("bat_3")]}), "fallen: bat_3 is not on the bridge"),
        (json!({"fallen": [fell("bat_1"), fell("bat_1")]}), "fallen: bat_1 is listed twice"),
        (
            json!({"fallen": [{"piece": "bat_1"}]}),
            "fallen: bat_1 needs the valley that it fell into",
        ),
        (pile(&[("bat_1", "bat_1")]), "contacts: bat_1 cannot touch itself"),
        (pile(&[("bat_1", "bat_3")]), "contacts: bat_3 is not on the bridge"),
        (
            pile(&[("bat_1", "bat_2"), ("bat_2", "bat_1")]),
            "contacts: bat_1 and bat_2 are listed twice",
        ),
        (
            json!({"fallen": [fell("bat_1")], "contacts": contacts(&[("bat_1", "bat_2")])}),
            "contacts: bat_1 is not on the bridge",
        ),
    ] {
        details.as_object_mut().unwrap().entry("touches").or_insert(json!(["bat_1"]));
        let detail = two_up().when_placing(report("bat_2", details)).then_refused("bad_report");
        assert_eq!(detail, format!("report.{why}"));
    }
}

#[test]
fn a_reported_game_takes_no_aim() {
    two_up().when_placing(aim("bat_2", 0, 0)).then_refused("wrong_mode");
    two_up().when_placing(typed("place", json!({"piece": "bat_2"}))).then_refused("wrong_mode");
}
