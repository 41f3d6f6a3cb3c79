//! Random legal play.

use menagerie_domain::{
    BoardView, Cause, Command, Seat, State, Viewer, Whim,
    bridge::{self, Aim, Piece, Place, PreviewRequest, Whereabouts},
};
use serde_json::json;

use crate::support::{Game, plain, read, typed};

pub fn pick<T: Clone>(items: &[T], whim: &mut Whim) -> T {
    items[whim.below(items.len())].clone()
}

/// Any listed move but resigning, each type as likely as another. A placement's aim or report is
/// drawn afresh, since the listed ones are all careful.
pub fn random_move(state: &State, seat: Seat, whim: &mut Whim) -> Command {
    let mut actions = state.actions(seat);
    let mut types: Vec<_> =
        actions.iter().map(Command::name).filter(|name| *name != "resign").collect();
    types.sort_unstable();
    types.dedup();
    let chosen = pick(&types, whim);
    actions.retain(|action| action.name() == chosen);
    let listed = pick(&actions, whim);
    match &listed {
        Command::Bridge(bridge::Command::Place(place)) if place.aim.is_some() => {
            random_aim(state, place.piece, whim).unwrap_or(listed)
        }
        Command::Bridge(bridge::Command::Place(place)) => random_report(state, place.piece, whim),
        _ => listed,
    }
}

fn random_aim(state: &State, piece: Piece, whim: &mut Whim) -> Option<Command> {
    let mut draw = || {
        let x_um = whim.below(160_001) as i32 - 80_000;
        Aim::new(x_um, whim.below(360_000) as i32, whim.below(2) == 1)
    };
    let is_legal =
        |aim: &Aim| state.preview(&PreviewRequest::new(piece, *aim)).is_ok_and(|tried| tried.legal);
    let aim = (0..20).map(|_| draw()).find(is_legal)?;
    Some(bridge::Command::from(Place::aimed(piece, aim)).into())
}

/// It touches one to three animals, and one time in eight some fall.
fn random_report(state: &State, piece: Piece, whim: &mut Whim) -> Command {
    let BoardView::BalancingBridge(table) = state.view(Viewer::SPECTATOR).board else { panic!() };
    let standing = table.pieces.iter().filter(|other| other.place == Whereabouts::Bridge);
    let mut pile: Vec<_> = standing.map(|other| other.id).filter(|other| *other != piece).collect();
    let mut touches: Vec<_> = (0..3).map(|_| pick(&pile, whim)).collect();
    touches.sort();
    touches.dedup();
    pile.push(piece);
    let collapses = whim.below(8) == 0;
    pile.retain(|_| collapses && whim.below(3) == 0);
    let valleys = ["water", "desert", "volcano", "jungle"];
    let fallen: Vec<_> =
        pile.iter().map(|piece| json!({"piece": piece, "valley": pick(&valleys, whim)})).collect();
    read(typed("place", json!({"piece": piece, "report": {"touches": touches, "fallen": fallen}})))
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
