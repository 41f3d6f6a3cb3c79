//! The table as SVG.

use crate::View;

pub(super) fn draw(_: &View) -> String {
    r#"<svg xmlns="http://www.w3.org/2000/svg"/>"#.to_owned()
}
