//! A panel for each seat, with its cards: face up if the viewer may see them.

use super::{GAP, INNER, MARGIN, NOTE, Picture};
use crate::{
    Seat,
    bridge::{BridgePlayer, Card, Face, narration},
    svg::{ACCENT, Font, GOLD, INK, LINE, MUTED, PANEL, PAPER},
};

const PADDING: f64 = 10.0;
const TITLE: f64 = 34.0;
const CARD_HEIGHT: f64 = 46.0;
const CARD_GAP: f64 = 6.0;
/// A row is nine slots wide. A face takes three, and a back takes one.
const SLOTS: usize = 9;
const SLOT: f64 = (INNER - 2.0 * PADDING + CARD_GAP) / SLOTS as f64;
const NAME: Font = Font::new(16.0, INK).bold();

#[derive(Clone, Copy)]
enum Shown {
    Held(Card),
    Completed(Card),
    Back,
}

impl Shown {
    fn slots(self) -> usize {
        if matches!(self, Self::Back) { 1 } else { 3 }
    }
}

impl Picture<'_> {
    pub(super) fn players(&mut self) {
        for seat in (0..self.view.seat_count as u8).map(Seat) {
            match self.table.players.iter().find(|player| player.seat == seat) {
                Some(player) => self.player(player),
                None => {
                    self.svg.panel([MARGIN, self.y, INNER, TITLE], PAPER, None);
                    self.svg.text(MARGIN + PADDING + 2.0, self.y + 22.0, NOTE, "Free seat");
                    self.y += TITLE + GAP;
                }
            }
        }
    }

    fn player(&mut self, player: &BridgePlayer) {
        let (view, seat, top) = (self.view, player.seat, self.y);
        let cards = lay_out(player);
        let rows = cards.last().map_or(0, |(slot, _)| slot / SLOTS + 1);
        let height = TITLE + (CARD_HEIGHT + CARD_GAP) * rows as f64 + 4.0 * rows.min(1) as f64;
        let has_won = view.result.as_ref().is_some_and(|result| result.winners.contains(&seat));
        let ring = has_won.then_some(GOLD).or(view.awaiting.contains(&seat).then_some(ACCENT));
        self.svg.panel([MARGIN, top, INNER, height], PANEL, ring);
        self.y += height + GAP;

        let (note, colour) = match view.seats.iter().any(|at| at.seat == seat && at.resigned) {
            _ if has_won => ("Winner".to_owned(), "#8a5d05"),
            true => ("Resigned".to_owned(), MUTED),
            false if cards.is_empty() => (String::new(), MUTED),
            false => (narration::cards_left(player), ring.unwrap_or(MUTED)),
        };
        let font = Font::new(13.0, colour).bold().right();
        self.svg.text(MARGIN + INNER - PADDING - 2.0, top + 23.0, font, &note);
        let you = if view.you == Some(seat) { " (you)" } else { "" };
        let name = NAME.name(&view.name(seat), INNER - 40.0 - font.width(&note) - NAME.width(you));
        self.svg.text(MARGIN + PADDING + 2.0, top + 23.0, NAME, format_args!("{name}{you}"));
        for (slot, shown) in cards {
            let x = MARGIN + PADDING + SLOT * (slot % SLOTS) as f64;
            self.card(shown, x, top + TITLE + (CARD_HEIGHT + CARD_GAP) * (slot / SLOTS) as f64);
        }
    }

    fn card(&mut self, shown: Shown, x: f64, y: f64) {
        let width = SLOT * shown.slots() as f64 - CARD_GAP;
        let (card, fill, edge) = match shown {
            Shown::Held(card) => (Some(card), PAPER, LINE),
            Shown::Completed(card) => (Some(card), "#e2f1e7", "#a9d0ba"),
            Shown::Back => (None, "#e9cf9f", "#c49f62"),
        };
        self.svg.rect([x, y, width, CARD_HEIGHT], 7.0, fill, edge);
        let middle = y + CARD_HEIGHT / 2.0;
        let Some(card) = card else {
            return self.face(Face::Bridge, x + width / 2.0, middle, 21.0);
        };
        for (species, place) in card.animals.into_iter().zip([-1.0, 0.0, 1.0]) {
            self.icon(species, (x + width / 2.0 + 36.0 * place, middle), 33.0, false);
        }
        if matches!(shown, Shown::Completed(_)) {
            let (x, y) = (x + width - 5.0, y + 4.0);
            self.svg.rect([x - 8.0, y - 8.0, 16.0, 16.0], 8.0, ACCENT, PANEL);
            self.svg.markup(format_args!(
                r##"<path d="M{x:.1} {y:.1}m-4 0l3 3 5-6" fill="none" stroke="#fff" stroke-width="2" stroke-linecap="round"/>"##
            ));
        }
    }
}

/// Each card, and its first slot counted along the rows.
fn lay_out(player: &BridgePlayer) -> Vec<(usize, Shown)> {
    let mut cards: Vec<_> = match &player.hand {
        Some(hand) => hand.iter().copied().map(Shown::Held).collect(),
        None => vec![Shown::Back; player.cards_left as usize],
    };
    cards.extend(player.completed.iter().copied().map(Shown::Completed));
    let mut next = 0_usize;
    let place = |shown: Shown| {
        let slot = next.next_multiple_of(shown.slots());
        next = slot + shown.slots();
        (slot, shown)
    };
    cards.into_iter().map(place).collect()
}
