//! The game in plain words.

use super::{BankView, Event};
use crate::View;

pub(super) fn event(event: &Event, _: &View) -> String {
    event.name().replace('_', " ")
}

pub(super) fn table(view: &View) -> String {
    BankView::within(view).map(|bank| format!("Round {}", bank.round)).unwrap_or_default()
}
