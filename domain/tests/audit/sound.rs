//! Honest records.

use menagerie_domain::{
    Act, By, Cause, Kind, Viewer,
    record::{CheckName, CheckStatus, Evidence},
    table::{OpenDispute, Rule, Verdict},
};
use uuid::Uuid;

use crate::support::*;

#[test]
fn a_finished_game_passes_every_check() {
    for game in Game::all_finished() {
        let audit = game.file().audit();
        assert_eq!(with_status(&audit, CheckStatus::Passed), CheckName::ALL, "{audit:#?}");
        assert!(audit.ok && audit.key_trusted && audit.first_bad.is_none());
    }
}

#[test]
fn a_finished_game_passes_without_its_secrets() {
    for game in Game::all_finished() {
        let audit = game.file_for(Viewer::SPECTATOR).audit();
        assert_eq!(with_status(&audit, CheckStatus::Passed), CheckName::ALL, "{audit:#?}");
    }
}

#[test]
fn mid_game_a_player_is_told_which_checks_wait() {
    for game in Game::all_running() {
        let audit = game.file_for(Viewer::player(seat(0))).audit();
        let waiting = with_status(&audit, CheckStatus::Waiting);
        assert!(audit.ok, "{audit:#?}");
        assert_eq!(waiting, [CheckName::Seed, CheckName::Draws, CheckName::Rules]);
        assert!(audit.summary.contains("seed, draws, rules"), "{}", audit.summary);
    }
}

#[test]
fn mid_game_the_seed_lets_a_referee_do_every_check() {
    for game in Game::all_running() {
        let mut evidence = trusting();
        evidence.seed = Some(game.seed);
        let audit = game.file().record().audit(&evidence);
        assert_eq!(with_status(&audit, CheckStatus::Passed), CheckName::ALL, "{audit:#?}");
    }
}

#[test]
fn a_record_checked_only_against_its_own_key_is_reported_as_such() {
    let file = Game::all_finished()[0].file().signed_by(&stranger());
    let audit = file.record().audit(&Evidence::default());
    assert!(audit.ok && !audit.key_trusted);
    assert!(audit.summary.contains("only against the key inside the record"), "{}", audit.summary);
}

#[test]
fn time_outs_disputes_and_rulings_are_decided_again() {
    let (dispute, referee) = (Uuid::from_u128(1), Uuid::from_u128(2));
    for kind in Kind::ALL {
        let mut game = Game::start(*kind, 3).play(2);
        let time_out = Cause::new(By::Clock, None, Act::TimeOut);
        let deadline = game.state.table().deadline.unwrap();
        let late = game.state.step(&time_out, deadline, &game.seed).unwrap();
        game.entries.extend(late.entries);
        game.state = late.state;
        let ruling = Rule::new(dispute, referee, Verdict::Awarded, vec![seat(1)]);
        let game = game
            .resigned_by(1)
            .then(Cause::player(seat(1), OpenDispute::new(dispute, 6)))
            .then(Cause::new(By::Referee, None, ruling));
        let audit = game.file().audit();
        assert_eq!(with_status(&audit, CheckStatus::Passed), CheckName::ALL, "{audit:#?}");
    }
}

#[test]
fn an_audit_can_be_called_off() {
    assert_eq!(Game::all_finished()[0].file().record().audit_while(&trusting(), &|| false), None);
}
