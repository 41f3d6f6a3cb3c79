//! Random legal play.

use menagerie_domain::{Cause, Command, Seat, State, Whim};
use serde_json::json;

use crate::support::{Game, plain, read};

pub fn pick<T: Clone>(items: &[T], whim: &mut Whim) -> T {
    items[whim.below(items.len())].clone()
}

/// Any listed move but resigning: each type is as likely as another.
pub fn random_move(state: &State, seat: Seat, whim: &mut Whim) -> Command {
    let mut actions = state.actions(seat);
    let mut types: Vec<_> =
        actions.iter().map(Command::name).filter(|name| *name != "resign").collect();
    types.sort_unstable();
    types.dedup();
    let chosen = pick(&types, whim);
    actions.retain(|action| action.name() == chosen);
    pick(&actions, whim)
}

/// Mostly a move by a seat that is awaited or asked. Now and then time runs out, or anybody resigns.
pub fn next_step(game: &mut Game, whim: &mut Whim) -> Cause {
    let state = &game.state;
    match whim.below(400) {
        0 => {
            let playing = state.table().occupants().filter(|(_, sitter)| !sitter.resigned);
            let seats: Vec<_> = playing.map(|(seat, _)| seat).collect();
            Cause::player(pick(&seats, whim), Command::Resign)
        }
        1..12 => {
            game.now = state.table().deadline.unwrap();
            read(json!({"by": "clock", "command": plain("time_out")}))
        }
        _ => {
            let movers: Vec<_> = state.awaiting().into_iter().chain(state.asked()).collect();
            let seat = pick(&movers, whim);
            Cause::player(seat, random_move(state, seat, whim))
        }
    }
}
