//! The middle of the table: the stock, the cards, and a roll, flip or offer that waits.

use super::{COUNT, GAP, INNER, MARGIN, NOTE, Picture, signed};
use crate::{
    Seat,
    bank::{Choice, Food, FoodKind, Offer, TOKENS_PER_FOOD, TradeCard},
    svg::{DANGER, Font, INK, LINE, MUTED, PANEL, WIDTH},
};

const CARDS_PER_ROW: usize = 4;
const CARD_WIDTH: f64 = (INNER + GAP) / CARDS_PER_ROW as f64 - GAP;
const CARD_HEIGHT: f64 = 62.0;
/// Those of the foods' icons.
const FOOD_COLOURS: [&str; 3] = ["#a5692f", "#3f94d1", "#c4453f"];

impl Picture<'_> {
    pub(super) fn stock(&mut self) {
        self.y += 4.0;
        self.heading("Bank");
        let top = self.panel(62.0, None);
        for (column, kind) in FoodKind::ALL.into_iter().enumerate() {
            let (x, count) = (MARGIN + 10.0 + 122.0 * column as f64, self.bank.bank[kind]);
            self.icon(kind, x + 19.0, top + 31.0, 38.0);
            let font = Font::new(20.0, if count > 0 { INK } else { DANGER }).bold();
            self.svg.text(x + 44.0, top + 25.0, font, signed(count));
            self.svg.text(x + 44.0, top + 41.0, NOTE, kind);
            let share = f64::from(count.clamp(0, TOKENS_PER_FOOD)) / f64::from(TOKENS_PER_FOOD);
            for (width, fill) in [(64.0, LINE), (64.0 * share, FOOD_COLOURS[column])] {
                self.svg.rect([x + 44.0, top + 47.0, width, 5.0], 2.5, fill, "none");
            }
        }
    }

    pub(super) fn face_up(&mut self) {
        if self.bank.round == 0 && self.bank.face_up.is_empty() {
            return;
        }
        let is_empty = self.bank.face_up.is_empty();
        self.heading(if is_empty { "No trading card is face up" } else { "Trading cards" });
        for row in self.bank.face_up.chunks(CARDS_PER_ROW) {
            self.cards(row, MARGIN, self.y);
            self.y += CARD_HEIGHT + GAP;
        }
    }

    pub(super) fn pending(&mut self) {
        if let Some(cards) = &self.bank.flipped {
            let top = self.prompt(CARD_HEIGHT + 42.0, "Flipped: one must be used");
            self.cards(cards, WIDTH / 2.0 - CARD_WIDTH - GAP / 2.0, top + 31.0);
        }
        if let Some(choice) = &self.bank.choice {
            self.roll(choice);
        }
        if let Some(offer) = self.bank.offer {
            self.offer(offer);
        }
    }

    fn cards(&mut self, cards: &[TradeCard], left: f64, top: f64) {
        for (column, card) in cards.iter().enumerate() {
            let x = left + (CARD_WIDTH + GAP) * column as f64;
            let middle = x + CARD_WIDTH / 2.0;
            self.svg.rect([x, top + 2.0, CARD_WIDTH, CARD_HEIGHT], 8.0, LINE, "none");
            self.svg.rect([x, top, CARD_WIDTH, CARD_HEIGHT], 8.0, PANEL, LINE);
            self.icon("arrow", middle, top + 22.0, 13.0);
            // Ids can be long, and only a short one fits between the counts.
            if card.id < 100 {
                let font = Font::new(11.0, MUTED).centred();
                self.svg.text(middle, top + 53.0, font, format_args!("#{}", card.id));
            }
            for (side, x) in [(card.give, middle - 24.0), (card.get, middle + 24.0)] {
                match side.food.fixed() {
                    Some(kind) => self.icon(kind, x, top + 22.0, 29.0),
                    None => self.icon("any", x, top + 22.0, 29.0),
                }
                self.svg.text(x, top + 54.0, COUNT.centred(), side.count);
            }
        }
    }

    fn roll(&mut self, choice: &Choice) {
        let about = match choice.count {
            0 => "Rolled: no food".to_owned(),
            count => format!("Rolled: {count} food to take"),
        };
        let top = self.prompt(88.0, &about);
        let left = WIDTH / 2.0 - 27.0 * choice.faces.len() as f64 + 4.0;
        for (column, face) in choice.faces.iter().enumerate() {
            let x = left + 54.0 * column as f64;
            self.svg.rect([x, top + 31.0, 46.0, 46.0], 10.0, "#ffffff", MUTED);
            self.icon(face, x + 23.0, top + 54.0, 34.0);
        }
    }

    fn offer(&mut self, offer: Offer) {
        let top = self.prompt(92.0, "On offer");
        self.icon("arrow", WIDTH / 2.0, top + 52.0, 15.0);
        self.svg.markup(format_args!(
            r#"<g transform="rotate(180 {} {})">"#,
            WIDTH / 2.0,
            top + 66.0
        ));
        self.icon("arrow", WIDTH / 2.0, top + 66.0, 15.0);
        self.svg.markup("</g>");
        self.lot(offer.from, offer.give, WIDTH / 2.0 - 98.0, top);
        self.lot(offer.to, offer.get, WIDTH / 2.0 + 98.0, top);
    }

    /// One side of an offer, around `middle`.
    fn lot(&mut self, seat: Seat, food: Food, middle: f64, top: f64) {
        let font = Font::new(14.0, INK).centred();
        let name = font.name(&self.view.name(seat), 118.0);
        self.svg.text(middle, top + 43.0, font, format_args!("{name} gives"));
        if food.total() == 0 {
            self.svg.text(middle, top + 73.0, Font::new(16.0, MUTED).centred(), "nothing");
        }
        let left = middle - 28.0 * food.held().count() as f64;
        for (column, (kind, count)) in food.held().enumerate() {
            self.tally(kind, count, left + 56.0 * column as f64 + 3.0, top + 67.0);
        }
    }
}
