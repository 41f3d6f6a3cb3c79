//! The table as an SVG document.

use super::narration;
use crate::{
    View,
    svg::{Font, INK, Svg},
};

pub(super) fn draw(view: &View) -> String {
    let (mut svg, mut y, text) = (Svg::default(), 8.0, narration::table(view));
    for line in text.lines() {
        y += 16.0;
        svg.text(8.0, y, Font::new(10.0, INK), line);
    }
    svg.finish(y + 12.0, "Balancing Bridge", &text)
}
