//! Forgeries that only a signature can show.

use menagerie_domain::{
    Kind, Time,
    record::{Audit, CheckName::Receipts, CheckStatus, Purpose, Receipt},
};
use serde_json::json;
use uuid::Uuid;

use crate::support::*;

fn audit_with(file: &File, kept: impl IntoIterator<Item = Receipt>) -> Audit {
    let mut evidence = trusting();
    evidence.receipts.extend(kept);
    file.record().audit(&evidence)
}

#[track_caller]
fn assert_unproven(audit: &Audit, why: &str) {
    assert_eq!(with_status(audit, CheckStatus::Failed), [Receipts]);
    assert!(!audit.ok && audit.first_bad.is_none() && audit.summary.contains(why), "{audit:#?}");
}

#[test]
fn a_cut_off_tail() {
    for (game, earlier) in Game::all_finished().iter().zip(Game::all_running()) {
        let (mut file, kept) = (game.file(), earlier.state.version());
        file.events().truncate(kept as usize);
        assert_caught(&file.audit(), Receipts, kept + 1, "it is missing");

        file.0["receipt"] = json!(game.receipt(kept));
        assert_caught(&file.audit(), Receipts, kept + 1, "later events may have been cut off");

        let audit = audit_with(&file.signed_by(&operator()), [game.receipt(kept + 3)]);
        assert_caught(&audit, Receipts, kept + 1, "shows that the game went on");
    }
}

#[test]
fn a_legal_move_added_after_the_receipt() {
    for game in Game::all_running() {
        let mut file = game.clone().resigned_by(0).file();
        file.0["receipt"] = game.file().0["receipt"].clone();
        assert_caught(&file.audit(), Receipts, game.state.version() + 1, "not signed for");
    }
}

#[test]
fn a_legal_history_that_contradicts_a_kept_receipt() {
    for common in Game::all_running() {
        let fork = common.state.version() + 1;
        let (real, told) = (common.clone().resigned_by(0), common.resigned_by(1).file());
        assert!(told.audit().ok, "without the receipt nothing shows");
        let kept = [real.receipt(fork), real.receipt(fork - 1)];
        assert_caught(&audit_with(&told, kept.clone()), Receipts, fork, "signs another history");
        assert!(audit_with(&real.file(), kept).ok);
    }
}

#[test]
fn a_whole_game_played_again_with_another_seed() {
    let real = &Game::all_finished()[0];
    let told = Game::start(Kind::AnimalBank, 8).play(usize::MAX).file();
    assert_caught(&audit_with(&told, [real.receipt(6)]), Receipts, 6, "events 1 to 6");
}

#[test]
fn a_record_signed_by_a_stranger() {
    let file = Game::all_finished()[0].file().signed_by(&stranger());
    assert_unproven(&file.audit(), "a key that is not known");
}

#[test]
fn a_strangers_key_under_the_real_keys_id() {
    let mut file = Game::all_finished()[0].file().signed_by(&stranger());
    let real_id = json!(operator().public_key().key_id);
    file.0["keys"][0]["key_id"] = real_id.clone();
    file.0["receipt"]["key_id"] = real_id;
    assert_unproven(&file.record().audit(&Default::default()), "is not valid");
}

#[test]
fn every_field_of_a_receipt_is_signed() {
    for (field, value) in [
        ("game_id", json!(Uuid::nil())),
        ("seq", json!(3)),
        ("hash", json!("0".repeat(64))),
        ("purpose", json!("step")),
        ("issued_at", json!("2030-01-01T00:00:00Z")),
        ("signature", json!("00")),
    ] {
        let mut file = Game::all_finished()[0].file();
        file.0["receipt"][field] = value;
        assert_unproven(&file.audit(), "is not valid");
    }
}

#[test]
fn a_missing_receipt() {
    let mut file = Game::all_finished()[0].file();
    file.0["receipt"].take();
    assert_unproven(&file.audit(), "has no receipt");
}

#[test]
fn a_made_up_kept_receipt_blames_no_event() {
    let game = &Game::all_finished()[0];
    let made_up = |signer: menagerie_domain::record::Signer| {
        signer.sign(Purpose::Step, GAME, 9, Default::default(), Time::default())
    };
    assert_unproven(&audit_with(&game.file(), [made_up(stranger())]), "a key that is not known");

    let mut altered = made_up(operator());
    altered.seq = 10;
    assert_unproven(&audit_with(&game.file(), [altered]), "is not valid");
}

#[test]
fn a_kept_receipt_of_another_game_is_named_as_such() {
    let other = operator().sign(Purpose::Step, Uuid::nil(), 9, Default::default(), Time::default());
    assert_unproven(&audit_with(&Game::all_finished()[0].file(), [other]), "another game");
}
