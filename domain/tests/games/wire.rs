//! The JSON shape of commands and events.

use menagerie_domain::{Command, Event, Move, Viewer};
use serde_json::{Value, json};
use utoipa::PartialSchema;

use crate::support::{Game, plain, read, seat, typed};

#[track_caller]
fn complaint(text: &str) -> String {
    serde_json::from_str::<Move>(text).unwrap_err().to_string()
}

#[test]
fn a_tag_names_the_field_that_holds_the_details() {
    for command in [
        plain("develop"),
        json!({"type": "accept_trade", "accept_trade": {"offer": 7}, "seat": 1, "expected_version": 9}),
    ] {
        assert_eq!(json!(read::<Move>(command.clone())), command);
    }
}

#[test]
fn details_may_come_first_or_be_left_out_when_they_hold_nothing() {
    let same = |a: &str, b: Value| assert_eq!(serde_json::from_str::<Command>(a).unwrap(), read(b));
    same(r#"{"collect":{},"type":"collect"}"#, plain("collect"));
    same(r#"{"type":"develop","develop":{}}"#, plain("develop"));
    same(r#"{"type":"feed","feed":{"payment":null}}"#, plain("feed"));
}

#[test]
fn a_food_that_is_left_out_is_none_and_replies_name_all_three() {
    let offer: Command = read(typed("offer_trade", json!({"to": 1, "give": {"fish": 2}})));
    let whole = json!({
        "to": 1,
        "give": {"strobile": 0, "fish": 2, "carrion": 0},
        "get": {"strobile": 0, "fish": 0, "carrion": 0},
    });
    assert_eq!(json!(offer), typed("offer_trade", whole));
}

#[test]
fn a_bad_command_is_refused_by_the_name_of_its_fault() {
    for (text, named) in [
        (r#"[]"#, "invalid type: sequence"),
        (r#"{}"#, "missing field `type`"),
        (r#"{"type":7}"#, "type: invalid type: integer `7`"),
        (r#"{"type":"dance"}"#, "type: unknown value `dance`, expected one of `resign`, `collect`"),
        (r#"{"type":"develop","colour":"red"}"#, "unknown field `colour`"),
        (r#"{"type":"develop","develop":{"twice":true}}"#, "unknown field `twice`"),
        (r#"{"type":"develop","feed":{}}"#, "field `feed` does not go with type `develop`"),
        (r#"{"type":"accept_trade"}"#, "accept_trade: missing field `offer`"),
        (
            r#"{"type":"collect","collect":{"any_as":"any"}}"#,
            "collect.any_as: unknown variant `any`",
        ),
        (r#"{"type":"feed","feed":{"payment":{"nuts":1}}}"#, "unknown field `nuts`"),
        (
            r#"{"type":"offer_trade","offer_trade":{"to":-1}}"#,
            "offer_trade.to: there is no seat -1",
        ),
        (r#"{"type":"resign","seat":8}"#, "there is no seat 8"),
    ] {
        assert!(complaint(text).contains(named), "{text}: {}", complaint(text));
    }
}

#[test]
fn a_count_is_a_small_whole_number() {
    for count in ["-1", "1001", "2147483648", "18446744073709551616", "1.5", "\"1\"", "[1]"] {
        for (name, field, details) in [
            ("feed", "payment.fish", format!(r#"{{"payment":{{"fish":{count}}}}}"#)),
            ("trade_with_bank", "times", format!(r#"{{"card":1,"times":{count}}}"#)),
        ] {
            let complaint = complaint(&format!(r#"{{"type":"{name}","{name}":{details}}}"#));
            assert!(complaint.starts_with(&format!("{name}.{field}: ")), "{complaint}");
        }
    }
}

#[test]
fn an_event_carries_its_place_and_the_first_of_a_step_its_cause() {
    let mut game = Game::of(2).about_to_roll(&["fish"]);
    let [.., rolled, collected] = &game.play(0, plain("collect")).log[..] else { panic!() };
    let expected = json!({
        "game_id": "00000000-0000-0000-0000-000000000064", "seq": 8, "at": "2026-03-01T18:00:00Z",
        "hash": rolled.hash,
        "cause": {"by": "player", "seat": 0, "command": {"type": "collect", "collect": {}}},
        "type": "food_dice_rolled", "food_dice_rolled": {"seat": 0, "faces": ["fish"]},
    });
    assert_eq!((json!(rolled), json!(collected).get("cause")), (expected, None));
}

#[test]
fn a_listed_move_is_for_this_turn_but_resigning_is_for_any() {
    let actions = json!(Game::of(2).state.view(Viewer::player(seat(0))).actions);
    let [first, .., last] = &actions.as_array().unwrap()[..] else { panic!() };
    assert_eq!((&first["expected_turn"], last), (&json!(1), &plain("resign")));
}

#[test]
fn a_tagged_schema_is_one_plain_object() {
    let schema = json!(Event::schema());
    assert_eq!((&schema["type"], &schema["required"]), (&json!("object"), &json!(["type"])));
    assert_eq!(schema["properties"]["type"].get("enum"), None);
    assert_eq!(
        schema["properties"]["loan_taken"],
        json!({"$ref": "#/components/schemas/LoanTaken"})
    );
}

#[test]
fn no_two_games_share_the_name_of_a_command_or_an_event() {
    for mut names in [Command::names(), Event::names()] {
        names.sort_unstable();
        assert!(names.windows(2).all(|pair| pair[0] != pair[1]), "{names:?}");
    }
}
