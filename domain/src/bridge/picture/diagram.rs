//! A reported table, whose poses nobody knows: the pieces in a ring, and a line for each contact.

use std::f64::consts::TAU;

use super::{HEADER, NOTE, Picture};
use crate::{
    bridge::{Contact, Piece, Whereabouts},
    svg::{PANEL, WIDTH},
};

const WIDEST_RING: f64 = 168.0;

impl Picture<'_> {
    pub(super) fn diagram(&mut self) {
        let contacts = &self.table.contacts;
        let mut ring = Vec::new();
        for piece in self.table.at(Whereabouts::Bridge, None) {
            walk(piece, contacts, &mut ring);
        }
        let count = ring.len().max(1) as f64;
        let radius = (16.0 * (count - 1.0) + 20.0 * (count - 1.0).min(1.0)).min(WIDEST_RING);
        let disc = (0.45 * TAU * WIDEST_RING / count).min(28.0);
        let middle = HEADER + radius + disc;
        let at = |piece: Piece| {
            let place = ring.iter().position(|other| *other == piece).unwrap_or(0);
            let (sin, cos) = libm::sincos(TAU * place as f64 / count);
            (WIDTH / 2.0 - radius * sin, middle + radius * cos)
        };

        let bottom = middle + radius + disc;
        self.sky(bottom + 34.0);
        self.svg.text(
            WIDTH / 2.0,
            bottom + 22.0,
            NOTE.centred(),
            "A line joins animals reported to touch",
        );
        for &Contact { a, b } in contacts {
            let ((x1, y1), (x2, y2)) = (at(a), at(b));
            // Bent inwards, so that it never passes behind a third piece.
            let bend = |from: f64, to: f64, centre: f64| 0.3 * (from + to) + 0.4 * centre;
            let (x, y) = (bend(x1, x2, WIDTH / 2.0), bend(y1, y2, middle));
            self.svg.markup(format_args!(
                r##"<path d="M{x1:.1} {y1:.1}Q{x:.1} {y:.1} {x2:.1} {y2:.1}" fill="none" stroke="#d8483c" stroke-width="2.5"/>"##
            ));
        }
        for &piece in &ring {
            let (x, y) = at(piece);
            self.svg.rect(
                [x - disc, y - disc, 2.0 * disc, 2.0 * disc],
                disc.ceil(),
                PANEL,
                "#a9c4d1",
            );
            self.icon(piece.species(), (x, y), disc * 1.5, false);
        }
        for &piece in &ring {
            let (x, y) = at(piece);
            self.badge(piece, (x + 0.7 * disc, y + 0.7 * disc));
        }
    }
}

/// Adds `piece` and all that hangs together with it, so that most lines join neighbours.
fn walk(piece: Piece, contacts: &[Contact], ring: &mut Vec<Piece>) {
    if !ring.contains(&piece) {
        ring.push(piece);
        for partner in contacts.iter().filter_map(|contact| contact.partner_of(piece)) {
            walk(partner, contacts, ring);
        }
    }
}
