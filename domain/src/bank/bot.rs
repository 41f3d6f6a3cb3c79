//! A player that sees only its view.

use super::Command;
use crate::{View, Whim, wire::tagged::PartOf};

pub(super) fn choose(view: &View, _: &mut Whim) -> Option<Command> {
    view.actions.iter().find_map(|action| Command::within(&action.command)).cloned()
}
