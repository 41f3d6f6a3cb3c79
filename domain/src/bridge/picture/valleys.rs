//! The animals that are off the bridge, in a panel for each valley.

use super::{GAP, INNER, MARGIN, NOTE, Picture};
use crate::{
    bridge::{Face, Piece, Valley, Whereabouts},
    svg::{ACCENT, DANGER, Font, INK},
};

const PANEL_WIDTH: f64 = (INNER - GAP) / 2.0;
const TITLE: f64 = 30.0;
const PER_ROW: usize = 4;
const CELL: f64 = 43.0;
const TINTS: [&str; 4] = ["#e1f0fa", "#fcf0cf", "#f9e2d8", "#e2f2dc"];

impl Picture<'_> {
    pub(super) fn valleys(&mut self) {
        if self.table.pieces.is_empty() {
            return;
        }
        for pair in [[Valley::Water, Valley::Desert], [Valley::Jungle, Valley::Volcano]] {
            let most =
                pair.map(|valley| self.waiting(valley).len()).into_iter().fold(1, usize::max);
            let height = TITLE + CELL * most.div_ceil(PER_ROW) as f64 + 6.0;
            self.valley(pair[0], MARGIN, height);
            self.valley(pair[1], MARGIN + PANEL_WIDTH + GAP, height);
            self.y += height + GAP;
        }
        self.y += MARGIN - GAP;
    }

    /// The pieces of a valley, and whether each fell there.
    fn waiting(&self, valley: Valley) -> Vec<(Piece, bool)> {
        let there = self.table.pieces.iter().filter(|piece| piece.valley == Some(valley));
        let mut pieces: Vec<_> =
            there.map(|piece| (piece.id, piece.place == Whereabouts::Valley)).collect();
        pieces.sort_by_key(|&(_, fell)| fell);
        pieces
    }

    fn valley(&mut self, valley: Valley, left: f64, height: f64) {
        let (top, face, pieces) = (self.y, Face::DIE[valley as usize], self.waiting(valley));
        let is_rolled = self.table.die == Some(face) && !pieces.is_empty();
        self.svg.panel(
            [left, top, PANEL_WIDTH, height],
            TINTS[valley as usize],
            is_rolled.then_some(ACCENT),
        );
        self.face(face, left + 19.0, top + 16.0, 19.0);
        self.svg.text(left + 33.0, top + 21.0, Font::new(14.0, INK).bold(), valley);
        let fallen = pieces.iter().filter(|(_, fell)| *fell).count();
        if fallen > 0 {
            let font = Font::new(12.0, DANGER).right();
            self.svg.text(
                left + PANEL_WIDTH - 10.0,
                top + 21.0,
                font,
                format_args!("{fallen} fell"),
            );
        }
        if pieces.is_empty() {
            self.svg.text(left + PANEL_WIDTH / 2.0, top + TITLE + 24.0, NOTE.centred(), "empty");
        }
        for (index, (piece, fell)) in pieces.into_iter().enumerate() {
            let x = left + 5.0 + CELL * ((index % PER_ROW) as f64 + 0.5);
            let y = top + TITLE + CELL * ((index / PER_ROW) as f64 + 0.5);
            self.icon(piece.species(), (x, y - 1.0), 38.0, fell);
            self.badge(piece, (x + 14.0, y + 14.0));
        }
    }
}
