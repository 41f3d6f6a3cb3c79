//! Secret cards: each one that is shown must be the one that was committed to when it was dealt.

use std::collections::HashSet;

use super::{Fault, Finding, Log};
use crate::{
    Event,
    bridge::{self, CardSecret},
};

pub(super) fn check(log: &Log) -> Finding {
    let (mut held, mut dealt_in_all) = (HashSet::new(), 0);
    for (index, event) in log.events() {
        let failed = |why| Finding::Failed(Fault::at(index, why));
        match event {
            Event::Bridge(bridge::Event::AssignmentDealt(dealt)) => {
                if dealt.secret.is_some_and(|secret| !secret.opens(dealt.commitment)) {
                    return failed("its secret card is not the one that it commits to");
                }
                held.insert((dealt.seat, dealt.commitment));
                dealt_in_all += 1;
            }
            Event::Bridge(bridge::Event::AssignmentCompleted(completed)) => {
                let shown = CardSecret { card: completed.card, salt: completed.salt };
                let commitment = shown.commitment();
                if !(shown.opens(commitment) && held.remove(&(completed.seat, commitment))) {
                    return failed("the card that it shows is not in that seat's hand");
                }
            }
            _ => {}
        }
    }
    Finding::Passed(match dealt_in_all {
        0 => "no secret card was dealt".into(),
        _ => format!("of {dealt_in_all} cards dealt, each that is shown fits its commitment"),
    })
}
