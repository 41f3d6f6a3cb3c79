//! Event types as small numbers, and sets of them as bit masks.

/// A type's place here is stored, so a new one goes last.
const TYPES: [&str; 31] = [
    "game_created",
    "player_joined",
    "player_left",
    "game_started",
    "turn_started",
    "turn_timed_out",
    "player_resigned",
    "game_ended",
    "dispute_opened",
    "dispute_ruled",
    "round_started",
    "food_dice_rolled",
    "food_collected",
    "trade_cards_flipped",
    "bank_traded",
    "trade_offered",
    "trade_declined",
    "trade_withdrawn",
    "players_traded",
    "community_developed",
    "night_fell",
    "loan_taken",
    "loan_repaid",
    "animals_fed",
    "animals_arranged",
    "assignment_dealt",
    "die_rolled",
    "animal_placed",
    "pyramid_collapsed",
    "crocodile_restored",
    "assignment_completed",
];

pub fn code(name: &str) -> Option<u8> {
    TYPES.iter().position(|known| *known == name).map(|place| place as u8)
}

/// The codes and names in a mask.
pub fn within(mask: i64) -> impl Iterator<Item = (u8, &'static str)> {
    (0..).zip(TYPES).filter(move |(code, _)| mask & (1 << code) != 0)
}

#[cfg(test)]
mod tests {
    use menagerie_domain::Event;

    #[test]
    fn every_event_type_has_a_bit() {
        for name in Event::names() {
            assert!(super::code(name).is_some_and(|code| code < 63), "{name}");
        }
    }
}
