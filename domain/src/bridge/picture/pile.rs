//! A simulated table from the side: the bridge, the pile and its contacts.

use super::{HEADER, NOTE, Picture};
use crate::{
    bridge::{
        Face, Piece, Pose, Species,
        art::DECK_COLOUR,
        physics::{DECK_REACH_MM, DECK_THICKNESS_MM, Silhouette},
    },
    svg::WIDTH,
};

/// Units to a millimetre.
const SCALE: f64 = 1.6;
/// The least and the most of the air above the deck that is shown.
const HEIGHT_MM: (f64, f64) = (60.0, 1500.0);
const BELOW_DECK: f64 = 92.0;
/// How far within the scene a falling animal is kept.
const IN_SIGHT: f64 = 42.0;
const TIMBER: &str = "#7d5228";
const PLANKS: i32 = 12;

impl Picture<'_> {
    pub(super) fn pile(&mut self) {
        let pile = self.table.pile();
        let shape = |piece: Piece| Some(Silhouette::of(piece.species(), *pile.get(&piece)?));
        let top = pile.keys().filter_map(|piece| shape(*piece)).map(|shape| shape.max.1);
        let deck = HEADER + SCALE * top.fold(HEIGHT_MM.0, f64::max).min(HEIGHT_MM.1);
        let at = |(x, y): (f64, f64)| (WIDTH / 2.0 + SCALE * x, deck - SCALE * y);
        let within = |pose: Pose| {
            let (x, y) = at(pose.millimetres());
            let lowest = deck + BELOW_DECK - IN_SIGHT;
            if y > lowest { (x.clamp(IN_SIGHT, WIDTH - IN_SIGHT), lowest) } else { (x, y) }
        };

        self.sky(deck + BELOW_DECK);
        self.landscape(deck + BELOW_DECK);
        self.bridge(deck);
        for (&piece, &pose) in &pile {
            self.animal(piece.species(), within(pose), pose, SCALE);
        }
        for (&piece, &pose) in &pile {
            // A bat's face is in its middle.
            let below = if piece.species() == Species::Bat { 7.0 * SCALE } else { 0.0 };
            let ((x, y), (sin, cos)) = (within(pose), libm::sincos(pose.radians()));
            self.badge(piece, (x + below * sin, y + below * cos));
        }
        let touch = |a, b| shape(a)?.touch(&shape(b)?);
        let points: Vec<_> =
            self.table.contacts.iter().filter_map(|pair| touch(pair.a, pair.b)).collect();
        for &point in &points {
            self.spark(at(point));
        }
        if !points.is_empty() {
            self.spark((WIDTH / 2.0 - 32.0, deck + 34.0));
            self.svg.text(WIDTH / 2.0 - 22.0, deck + 38.5, NOTE, "touching");
        }
    }

    fn spark(&mut self, (x, y): (f64, f64)) {
        self.svg.markup(format_args!(
            r##"<path d="M{x:.1} {y:.1}m0-5l5 5-5 5-5-5z" fill="#e5352b" stroke="#fff" stroke-width="1.4" stroke-linejoin="round"/>"##
        ));
    }

    /// The valleys, each on the side where animals fall into it.
    fn landscape(&mut self, ground: f64) {
        self.svg.markup(format_args!(
            r##"<g transform="translate(0 {ground:.1})"><path d="M0 0v-40q60-14 130 6t90 20V0z" fill="#a8d6a0"/><path d="M400 0v-38q-70-10-130 8t-100 22V0z" fill="#f0d79a"/><path d="M0 0v-17q50-9 100-3T190 0z" fill="#8cc6ec"/></g>"##
        ));
        self.face(Face::Jungle, 28.0, ground - 50.0, 44.0);
        self.face(Face::Jungle, 62.0, ground - 42.0, 30.0);
        self.face(Face::Volcano, 366.0, ground - 44.0, 52.0);
        self.face(Face::Desert, 322.0, ground - 24.0, 30.0);
    }

    fn bridge(&mut self, deck: f64) {
        let (reach, thickness) =
            (SCALE * f64::from(DECK_REACH_MM), SCALE * f64::from(DECK_THICKNESS_MM));
        let middle = WIDTH / 2.0;
        self.svg.markup(format_args!(
            r#"<path transform="translate({middle} {deck:.1})" d="M-80 6V{BELOW_DECK}M80 6V{BELOW_DECK}M-80 52l-48-44M80 52l48-44M-80 58H80" fill="none" stroke="{TIMBER}" stroke-width="7"/>"#
        ));
        let plank = 2.0 * reach / f64::from(PLANKS);
        for index in 0..PLANKS {
            let left = middle - reach + plank * f64::from(index);
            self.svg.rect([left, deck, plank, thickness], 1.5, DECK_COLOUR, TIMBER);
        }
    }
}
