//! A panel for each seat: its animals, food, debt and score.

use std::fmt::Display;

use super::{COUNT, INNER, MARGIN, NOTE, Picture, signed};
use crate::{
    Seat,
    bank::{BankPlayer, FoodKind, MAX_ANIMALS, Phase},
    svg::{ACCENT, DANGER, Font, GOLD, INK, LINE, MUTED, PAPER},
    table::Status,
    words::counted,
};

const HEIGHT: f64 = 116.0;
const LEFT: f64 = MARGIN + 14.0;
const RIGHT: f64 = MARGIN + INNER - 14.0;
const NAME: Font = Font::new(17.0, INK).bold();
/// Behind the squirrel, the duck and the bird.
const TINTS: [&str; 3] = ["#fbe6cf", "#dff0f7", "#e6e6f2"];

impl Picture<'_> {
    pub(super) fn players(&mut self) {
        self.heading("Players");
        for seat in (0..self.view.seat_count as u8).map(Seat) {
            match self.bank.player(seat).filter(|player| player.animals > 0) {
                Some(player) => self.player(player),
                None => self.seat_before_start(seat),
            }
        }
    }

    fn seat_before_start(&mut self, seat: Seat) {
        let top = self.panel(60.0, None);
        match self.bank.player(seat) {
            Some(player) => self.animal_card(player, LEFT, top + 9.0),
            None => self.empty_card(LEFT, top + 9.0),
        }
        let (font, name) = match self.view.seats.iter().any(|sitter| sitter.seat == seat) {
            true => (NAME, self.view.name(seat)),
            false => (Font::new(17.0, MUTED), "Free seat".to_owned()),
        };
        self.svg.text(LEFT + 52.0, top + 36.0, font, font.name(&name, 280.0));
    }

    fn player(&mut self, player: &BankPlayer) {
        let Self { view, .. } = *self;
        let seat = player.seat;
        let has_won = view.result.as_ref().is_some_and(|result| result.winners.contains(&seat));
        let has_resigned = view.seats.iter().any(|sitter| sitter.seat == seat && sitter.resigned);
        let ring = has_won.then_some(GOLD).or(view.awaiting.contains(&seat).then_some(ACCENT));
        let top = self.panel(HEIGHT, ring);

        let (note, colour) = self.note(player, has_won, has_resigned);
        let font = Font::new(13.0, colour).bold().right();
        self.svg.text(RIGHT, top + 24.0, font, &note);
        let you = if view.you == Some(seat) { " (you)" } else { "" };
        let room = RIGHT - LEFT - font.width(&note) - NAME.width(you) - 16.0;
        let name = NAME.name(&view.name(seat), room);
        self.svg.text(LEFT, top + 24.0, NAME, format_args!("{name}{you}"));

        self.faded(has_resigned, |picture| picture.holdings(player, top));
        let size = if player.score < -99 { 24.0 } else { 32.0 };
        let font = Font::new(size, if player.score < 0 { DANGER } else { INK }).bold().centred();
        self.svg.rect([RIGHT - 76.0, top + 34.0, 76.0, 72.0], 10.0, PAPER, "none");
        self.svg.text(RIGHT - 38.0, top + 74.0, font, signed(player.score));
        self.svg.text(RIGHT - 38.0, top + 94.0, NOTE.centred(), "score");
        if has_won {
            self.icon("crown", RIGHT - 72.0, top + 38.0, 28.0);
        }
    }

    /// A word on how the player stands, and its colour.
    fn note(&self, player: &BankPlayer, has_won: bool, resigned: bool) -> (String, &'static str) {
        let is_playing = self.view.status == Status::Playing;
        let (note, colour) = match &player.feeding {
            _ if has_won => ("Winner", "#8a5d05"),
            _ if resigned => ("Resigned", MUTED),
            Some(feeding) if feeding.loans > 0 => {
                return (format!("Needs {}", counted(feeding.loans, "loan")), DANGER);
            }
            Some(_) => ("To feed", ACCENT),
            None if is_playing && self.bank.phase == Phase::Night => ("Fed", MUTED),
            None if self.view.awaiting.contains(&player.seat) => ("To play", ACCENT),
            None => ("", MUTED),
        };
        (note.to_owned(), colour)
    }

    fn holdings(&mut self, player: &BankPlayer, top: f64) {
        for place in 0..MAX_ANIMALS {
            let x = LEFT + 45.0 * f64::from(place);
            match place < player.animals {
                true => self.animal_card(player, x, top + 34.0),
                false => self.empty_card(x, top + 34.0),
            }
        }
        for (column, kind) in FoodKind::ALL.into_iter().enumerate() {
            self.tally(kind, player.food[kind], LEFT + 60.0 * column as f64, top + 95.0);
        }
        let (x, y) = (LEFT + 180.0, top + 95.0);
        self.faded(player.arrears == 0, |picture| {
            picture.icon("loan", x + 11.0, y, 22.0);
            let font = Font::new(13.0, INK).bold();
            let label = match player.arrears {
                ..100 => counted(player.arrears, "loan"),
                too_wide => too_wide.to_string(),
            };
            picture.svg.text(x + 26.0, y + 5.0, font, label);
        });
    }

    fn animal_card(&mut self, player: &BankPlayer, x: f64, y: f64) {
        self.svg.rect([x, y, 40.0, 42.0], 7.0, TINTS[player.animal as usize], LINE);
        self.icon(player.animal, x + 20.0, y + 21.0, 35.0);
    }

    fn empty_card(&mut self, x: f64, y: f64) {
        self.svg.markup(r#"<g stroke-dasharray="3 3">"#);
        self.svg.rect([x, y, 40.0, 42.0], 7.0, "none", LINE);
        self.svg.markup("</g>");
    }

    /// An icon and its count, from `left` and around `y`.
    pub(super) fn tally(&mut self, icon: impl Display, count: i32, left: f64, y: f64) {
        self.faded(count == 0, |picture| {
            picture.icon(icon, left + 13.0, y, 26.0);
            picture.svg.text(left + 29.0, y + 6.5, COUNT, count);
        });
    }
}
