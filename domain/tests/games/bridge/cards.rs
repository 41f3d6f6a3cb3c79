//! Completing assignments, and keeping them secret until then.

use menagerie_domain::{Digest, Entry, State, Viewer, record::redact};
use serde_json::{Value, json};

use super::{
    GIRAFFES_AND_BAT, all_animals, contacts, details, loose, onto, report, reported, reported_where,
};
use crate::support::{Game, read, seat};

/// With every animal on the bridge, one report gives the pile these contacts.
fn when_the_pile_becomes(game: &mut Game, pairs: Value) -> Vec<Value> {
    let command = report("bat_5", json!({"touches": ["crocodile"], "contacts": pairs}));
    game.when_placing(command).events()
}

/// Contacts that complete the cards of these seats.
fn completing(game: &Game, seats: &[usize]) -> Value {
    let mut pairs = std::collections::BTreeSet::new();
    for card in seats.iter().flat_map(|seat| game.hand(*seat)) {
        let [a, b, c] = [0, 1, 2].map(|at| format!("{}_{}", card[at].as_str().unwrap(), at + 1));
        pairs.extend([(a, b.clone()), (b, c)]);
    }
    pairs.iter().map(|(a, b)| json!({"a": a, "b": b})).collect()
}

#[test]
fn the_worked_examples() {
    // R7
    let line = [("giraffe_1", "bat_2"), ("bat_2", "giraffe_4")];
    let examples: [(&[_], _, _); 5] = [
        (&line, true, false),
        (&[("giraffe_1", "giraffe_4"), ("giraffe_4", "bat_2")], true, false),
        (&[line[0], line[1], ("giraffe_1", "giraffe_4")], true, true),
        (&[line[0], ("bat_2", "crocodile"), ("crocodile", "giraffe_4")], false, false),
        (&[line[0], ("giraffe_4", "bat_3")], false, false),
    ];
    for rule in ["chain", "triangle"] {
        let holds = |game: &Game| game.hand(0).contains(&json!(GIRAFFES_AND_BAT));
        let game = reported_where(2, json!({"touch_rule": rule}), holds);
        let game = game.stacking(loose(&all_animals()));
        for (pairs, chain, triangle) in examples {
            let events = when_the_pile_becomes(&mut game.clone(), contacts(pairs));
            let completed = details(&events, "assignment_completed");
            let cards: Vec<_> = completed.iter().map(|it| it["card"]["animals"].clone()).collect();
            let is_complete = if rule == "chain" { chain } else { triangle };
            assert_eq!(
                cards,
                vec![json!(GIRAFFES_AND_BAT); is_complete.into()],
                "{rule} {pairs:?}"
            );
        }
    }
}

#[test]
fn a_card_is_completed_on_anybodys_turn() {
    let holds = |game: &Game| game.hand(1).contains(&json!(GIRAFFES_AND_BAT));
    let mut game = reported_where(2, json!({}), holds)
        .stacking([onto("giraffe_1", &["crocodile"]), onto("giraffe_2", &["crocodile"])]);
    let events = game.when_placing(onto("bat_1", &["giraffe_1", "giraffe_2"])).events();
    let [completed] = &details(&events, "assignment_completed")[..] else { panic!("{events:?}") };
    assert_eq!((&events[0]["animal_placed"]["seat"], &completed["seat"]), (&json!(0), &json!(1)));
    assert_eq!(completed["pieces"], json!(["giraffe_1", "bat_1", "giraffe_2"]));
    assert_eq!(game.bridge()["players"][1]["completed"], json!([completed["card"]]));
    assert_eq!(game.hand(1).len(), 2);
}

#[test]
fn the_movers_cards_come_first_and_those_who_finish_together_share_the_win() {
    // R8, R9
    let mut game = reported(3).stacking(loose(&all_animals()));
    let pairs = completing(&game, &[0, 1, 2]);
    let events = when_the_pile_becomes(&mut game, pairs);
    let seats: Vec<_> =
        details(&events, "assignment_completed").iter().map(|it| it["seat"].clone()).collect();
    assert_eq!(seats, [1, 1, 1, 2, 2, 2, 0, 0, 0]);
    let ended = &details(&events, "game_ended")[0];
    assert_eq!((&ended["winners"], &ended["reason"]), (&json!([0, 1, 2]), &json!("completed")));
}

#[test]
fn whoever_resigned_completes_nothing_and_ranks_last() {
    // R20
    let mut game = reported(3).stacking(loose(&all_animals()));
    game.play(0, json!({"type": "resign"}));
    let pairs = completing(&game, &[0, 2]);
    let events = when_the_pile_becomes(&mut game, pairs);
    assert!(details(&events, "assignment_completed").iter().all(|it| it["seat"] != 0));
    assert_eq!(game.view()["result"]["standings"][2], json!({"seat": 0, "rank": 3, "score": 3}));
}

#[test]
fn a_commitment_is_the_hash_of_the_salt_and_the_id() {
    let events: Vec<_> = reported(2).log.iter().map(|entry| json!(entry)).collect();
    let dealt = details(&events, "assignment_dealt");
    assert_eq!(dealt.len(), 6);
    for dealt in dealt {
        let salt: Digest = read(dealt["secret"]["salt"].clone());
        let id: i32 = read(dealt["secret"]["card"]["id"].clone());
        assert_eq!(json!(Digest::of(&[&salt.0, &id.to_be_bytes()])), dealt["commitment"]);
    }
}

#[test]
fn an_opponent_is_told_of_no_card() {
    let game = reported(2);
    let mut state = State::begin(&game.log[0]).unwrap();
    let mut told = String::new();
    for entry in &game.log[1..] {
        state.apply(entry).unwrap();
        let view = state.view(Viewer::player(seat(0)));
        told +=
            &[state.narrate(&entry.event, &view), state.text(&view), state.picture(&view)].concat();
    }
    let is_told = |card: &Value| told.contains(&read::<Vec<String>>(card.clone()).join("-"));
    assert!(game.hand(0).iter().all(is_told) && !game.hand(1).iter().any(is_told));
    let players = &json!(state.view(Viewer::player(seat(0))))["balancing_bridge"]["players"];
    assert_eq!(players[1], json!({"seat": 1, "cards_left": 3, "completed": []}));
}

#[test]
fn a_log_without_its_secrets_is_decided_the_same() {
    let mut game = reported(2).stacking(loose(&all_animals()));
    let public = |entry| -> Entry {
        serde_json::from_str(&redact(&json!(entry).to_string(), Viewer::SPECTATOR)).unwrap()
    };
    let log: Vec<_> = game.log.iter().map(public).collect();
    let mut blind = Game { state: State::fold(&log).unwrap(), log, ..game.clone() };
    assert_eq!(blind.bridge()["players"][0]["hand"], Value::Null);
    let pairs = completing(&game, &[0]);
    let events = when_the_pile_becomes(&mut game, pairs.clone());
    assert_eq!(when_the_pile_becomes(&mut blind, pairs), events);
    assert_eq!(details(&events, "game_ended").len(), 1);
}
