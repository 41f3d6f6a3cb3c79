//! The table as SVG, from the top down: the sky, the pile, the valleys, the players.

mod animals;
mod diagram;
mod pile;
mod players;
mod valleys;

use super::{BridgeView, Face, Mode, narration};
use crate::{
    View,
    svg::{Font, GAP, INK, INNER, LINE, MARGIN, NOTE, PANEL, Svg, WIDTH},
    table::Status,
};

/// Each is a group `bridge-FACE`, drawn around the origin in a square of 32.
const FACES: &str = include_str!("faces.svg");
const HEADER: f64 = 68.0;

pub(super) fn draw(view: &View) -> String {
    let mut svg = Svg::default();
    svg.markup(FACES.trim_end());
    animals::define(&mut svg);
    let Some(table) = BridgeView::within(view) else { return svg.finish(0.0, "", "") };
    let mut picture = Picture { svg, view, table, y: HEADER };
    match table.options.mode {
        Mode::Simulated => picture.pile(),
        Mode::Reported => picture.diagram(),
    }
    picture.header();
    picture.valleys();
    picture.players();
    picture.svg.finish(picture.y + MARGIN - GAP, "Balancing Bridge", &narration::table(view))
}

struct Picture<'a> {
    svg: Svg,
    view: &'a View,
    table: &'a BridgeView,
    /// Where the next part begins.
    y: f64,
}

impl Picture<'_> {
    /// Paints the sky from the top down to `bottom`, where the next part then begins.
    fn sky(&mut self, bottom: f64) {
        let colour = if self.view.status == Status::Finished { "#fbe9c0" } else { "#d6edf7" };
        self.svg.rect([0.0, 0.0, WIDTH, bottom], 0.0, colour, "none");
        self.y = bottom + MARGIN;
    }

    fn header(&mut self) {
        let Self { view, table, .. } = *self;
        let font = Font::new(15.0, INK);
        let name = |seat| font.name(&view.name(seat), 150.0);
        let title = match (&view.result, view.turn) {
            (Some(_), _) => "Game over".to_owned(),
            (None, 0) => "Balancing Bridge".to_owned(),
            (None, turn) => format!("Turn {turn}"),
        };
        let caption = match (&view.result, view.awaiting.first(), table.die) {
            (Some(result), ..) => match result.winners[..] {
                [] => "Nobody wins".to_owned(),
                [winner] => format!("{} wins", name(winner)),
                _ => format!("{} players share the win", result.winners.len()),
            },
            (None, Some(&seat), Some(face)) => format!("{} rolled {face}", name(seat)),
            (None, Some(&seat), None) => format!("{} to play", name(seat)),
            (None, None, _) => format!("{} of {} seated", view.seats.len(), view.seat_count),
        };
        self.svg.text(MARGIN + 4.0, 31.0, Font::new(22.0, INK).bold(), title);
        self.svg.text(MARGIN + 4.0, 53.0, font, caption);
        if let Some(face) = table.die {
            let left = WIDTH - MARGIN - 48.0;
            self.svg.rect([left, MARGIN + 3.0, 48.0, 48.0], 11.0, "#a9c4d1", "none");
            self.svg.rect([left, MARGIN, 48.0, 48.0], 11.0, PANEL, LINE);
            self.face(face, left + 24.0, MARGIN + 24.0, 34.0);
        }
    }

    /// The sign of a face of the die, around its centre.
    fn face(&mut self, face: Face, x: f64, y: f64, size: f64) {
        let scale = size / 32.0;
        self.svg.markup(format_args!(
            r##"<use href="#bridge-{face}" transform="translate({x:.1} {y:.1}) scale({scale:.3})"/>"##
        ));
    }
}
