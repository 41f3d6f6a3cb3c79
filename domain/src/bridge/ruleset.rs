//! The components, in enough detail for an app to draw the table.

use super::{
    CARDS_AT_START, Card, Face, Options, Species, Tremor,
    aiming::{DECK_REACH_UM, TREMOR_STEP, VISIBLE_SHIFT_UM, VISIBLE_TURN_MDEG},
    art::{Art, DECK_COLOUR},
    card::DECK,
    physics::{DECK_THICKNESS_MM, Outline, TOUCH_MM},
};

wire_structs! {
    pub struct BridgeRuleset {
        /// The defaults.
        pub options: Options,
        /// The six sides of the die.
        pub die: Vec<Face>,
        /// Every assignment card.
        pub cards: Vec<Card>,
        pub cards_at_start: i32,
        pub deck: Deck,
        /// One for each species.
        pub shapes: Vec<Shape>,
        /// Two pieces this close touch.
        pub touch_um: i32,
        /// The most that each step of the option `tremor` adds to an aim, either way.
        pub tremor_step: Tremor,
        /// A moved animal must be aimed this far from where it was, or turned by `min_turn_mdeg`, or
        /// mirrored.
        pub min_shift_um: i32,
        pub min_turn_mdeg: i32,
    }

    /// The bridge's deck. Its top is at y = 0, and an aim must be over it.
    pub struct Deck {
        pub left_um: i32,
        pub right_um: i32,
        pub thickness_um: i32,
        /// `#rrggbb`, as is every colour.
        pub colour: String,
    }

    /// An animal upright and facing right. Fill the outline, then the patches, then the dots.
    pub struct Shape {
        pub species: Species,
        /// The polygon that the physics uses, anticlockwise, with y up.
        pub outline: Vec<Vertex>,
        pub colour: String,
        /// For a line around the outline.
        pub edge_colour: String,
        pub patches: Vec<Patch>,
        pub dots: Vec<Dot>,
    }

    /// A point of a shape, from the origin that a pose places.
    pub struct Vertex {
        pub x_um: i32,
        pub y_um: i32,
    }

    /// A painted polygon, such as a beak or a wing.
    #[schema(as = PaintedPatch)]
    pub struct Patch {
        pub polygon: Vec<Vertex>,
        pub colour: String,
    }

    /// A painted circle, such as an eye.
    pub struct Dot {
        pub centre: Vertex,
        pub radius_um: i32,
        pub colour: String,
    }
}

impl BridgeRuleset {
    pub(super) fn new() -> Self {
        Self {
            options: Options::default(),
            die: Face::DIE.to_vec(),
            cards: DECK.clone(),
            cards_at_start: CARDS_AT_START,
            deck: Deck {
                left_um: -DECK_REACH_UM,
                right_um: DECK_REACH_UM,
                thickness_um: DECK_THICKNESS_MM * 1000,
                colour: DECK_COLOUR.into(),
            },
            shapes: Species::ALL.map(Shape::of).to_vec(),
            touch_um: micrometres(TOUCH_MM),
            tremor_step: TREMOR_STEP,
            min_shift_um: VISIBLE_SHIFT_UM,
            min_turn_mdeg: VISIBLE_TURN_MDEG,
        }
    }
}

impl Shape {
    pub(super) fn of(species: Species) -> Self {
        let art = Art::of(species);
        let patch = |&(colour, corners): &(&str, &[(f32, f32)])| Patch {
            polygon: corners.iter().copied().map(vertex).collect(),
            colour: colour.into(),
        };
        let dot = |&(colour, centre, radius): &(&str, (f32, f32), f32)| Dot {
            centre: vertex(centre),
            radius_um: micrometres(radius),
            colour: colour.into(),
        };
        Self {
            species,
            outline: Outline::of(species).corners.iter().copied().map(vertex).collect(),
            colour: art.colour.into(),
            edge_colour: art.edge.into(),
            patches: art.patches.iter().map(patch).collect(),
            dots: art.dots.iter().map(dot).collect(),
        }
    }
}

fn vertex<T: Into<f64>>((x, y): (T, T)) -> Vertex {
    Vertex { x_um: micrometres(x), y_um: micrometres(y) }
}

fn micrometres(millimetres: impl Into<f64>) -> i32 {
    (millimetres.into() * 1000.0).round() as i32
}
