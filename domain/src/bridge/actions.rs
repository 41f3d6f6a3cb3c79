//! The legal moves, with one example for each piece. Every read lists them, so nothing is simulated.

use super::{
    Aim, Bridge, Command, Piece, Place, Report, Species, Spot, aiming::Lifted,
    physics::DECK_REACH_MM,
};

const LIKELY_MM: [i32; 5] = [0, -20, 20, -40, 40];

pub(super) fn list(game: &Bridge) -> Vec<Command> {
    let Some(face) = game.die else { return vec![Command::Roll] };
    let mut by_species = [None; Species::ALL.len()];
    let example = |piece: Piece| {
        if !game.is_simulated() {
            return Some(Place { piece, aim: None, report: Some(example_report(game, piece)) });
        }
        let aim = match game.is_on_bridge(piece) {
            true => example_aim(game, piece),
            false => *by_species[piece.species() as usize]
                .get_or_insert_with(|| example_aim(game, piece)),
        };
        Some(Place::aimed(piece, aim?))
    };
    game.takeable(face).into_iter().filter_map(example).map(Command::from).collect()
}

/// The lowest of a few upright places, else any legal one.
fn example_aim(game: &Bridge, piece: Piece) -> Option<Aim> {
    let lifted = Lifted::new(&game.pile, piece);
    let legal = |x_mm: i32| {
        let aim = Aim::upright(x_mm * 1000);
        let lowered = lifted.lower(aim);
        lowered.fault.is_none().then_some((lowered.pose.y_um, aim))
    };
    let lowest = LIKELY_MM.into_iter().filter_map(legal).min_by_key(|(height, _)| *height);
    lowest.or_else(|| (-DECK_REACH_MM..=DECK_REACH_MM).find_map(legal)).map(|(_, aim)| aim)
}

/// On top of the two that were placed last.
fn example_report(game: &Bridge, piece: Piece) -> Report {
    let arrival = |other| match game.spot(other)? {
        Spot::Bridge { since } if other != piece => Some((since, other)),
        _ => None,
    };
    let mut standing: Vec<_> = Piece::all().filter_map(arrival).collect();
    standing.sort();
    let touches = standing.iter().rev().take(2).map(|(_, other)| *other).collect();
    Report { touches, fallen: Vec::new(), contacts: None }
}
