//! The animals, drawn from the shapes that the ruleset serves.

use super::Picture;
use crate::{
    bridge::{Aim, Dot, Patch, Piece, Pose, Shape, Species, Vertex, physics::Silhouette},
    svg::{Font, INK, Svg},
};

/// Defines a group `bridge-SPECIES` for each, in millimetres with y up.
pub(super) fn define(svg: &mut Svg) {
    let mm = |micrometres: i32| f64::from(micrometres) / 1000.0;
    let points = |polygon: &[Vertex]| {
        let point = |vertex: &Vertex| format!("{},{}", mm(vertex.x_um), mm(vertex.y_um));
        polygon.iter().map(point).collect::<Vec<_>>().join(" ")
    };
    svg.markup("<defs>");
    for Shape { species, outline, colour, edge_colour, patches, dots } in
        Species::ALL.map(Shape::of)
    {
        let outline = points(&outline);
        svg.markup(format_args!(
            r#"<g id="bridge-{species}"><polygon points="{outline}" fill="{colour}"/>"#
        ));
        for Patch { polygon, colour } in patches {
            svg.markup(format_args!(r#"<polygon points="{}" fill="{colour}"/>"#, points(&polygon)));
        }
        for Dot { centre, radius_um, colour } in dots {
            let [x, y, radius] = [centre.x_um, centre.y_um, radius_um].map(mm);
            svg.markup(format_args!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}"/>"#));
        }
        svg.markup(format_args!(
            r#"<polygon points="{outline}" fill="none" stroke="{edge_colour}" stroke-width=".8" stroke-linejoin="round"/></g>"#
        ));
    }
    svg.markup("</defs>");
}

impl Picture<'_> {
    /// An animal with its origin at `(x, y)`, turned and mirrored as in `pose`.
    pub(super) fn animal(&mut self, species: Species, (x, y): (f64, f64), pose: Pose, scale: f64) {
        let degrees = f64::from(-pose.angle_mdeg) / 1000.0;
        let across = if pose.mirrored { -scale } else { scale };
        self.svg.markup(format_args!(
            r##"<use href="#bridge-{species}" transform="translate({x:.2} {y:.2}) rotate({degrees:.2}) scale({across:.3} -{scale:.3})"/>"##
        ));
    }

    /// An animal fitted into a square around `(x, y)`: upright, or on its back if it has fallen.
    pub(super) fn icon(&mut self, species: Species, (x, y): (f64, f64), size: f64, fallen: bool) {
        let pose = Aim::new(0, if fallen { 180_000 } else { 0 }, fallen).at_height(0);
        let Silhouette { min, max, .. } = Silhouette::of(species, pose);
        let scale = size / (max.0 - min.0).max(max.1 - min.1);
        let origin = (x - scale * (min.0 + max.0) / 2.0, y + scale * (min.1 + max.1) / 2.0);
        self.animal(species, origin, pose, scale);
    }

    /// The number that tells a piece from the others of its species.
    pub(super) fn badge(&mut self, piece: Piece, (x, y): (f64, f64)) {
        if let Some(number) = piece.number() {
            self.svg.rect([x - 6.5, y - 6.5, 13.0, 13.0], 6.5, "#ffffffe0", "#00000040");
            self.svg.text(x, y + 3.6, Font::new(10.0, INK).bold().centred(), number);
        }
    }
}
