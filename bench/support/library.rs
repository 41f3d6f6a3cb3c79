//! Games that bots have really played, ready to be stored many times over. A copy has its own id,
//! players, times and hash chain, so it passes an audit. Playing each afresh would take hours.

use anyhow::{Context, Result};
use menagerie_domain::table::{Create, Join, OpenDispute, Setup, Status, Visibility};
use menagerie_domain::{By, Cause, Digest, Entry, Kind, Seat, Seed, State, Stepped, Time};
use serde_json::Value;
use uuid::Uuid;

const STEPS_A_SECOND: i64 = 10;
const GAME: Uuid = Uuid::from_u128(u128::MAX - 9);

pub enum Fate {
    Finished,
    Disputed,
    Running,
}

pub struct Played {
    pub seed: Seed,
    pub state: State,
    events: Vec<Blank>,
}

/// An event's text as it is stored, and as it is hashed.
struct Blank {
    second: i64,
    stored: Form,
    hashed: Form,
}

/// Text, and where in it the game's id, the time, the hash and then each player's id stand.
struct Form {
    text: Vec<u8>,
    gaps: Vec<(usize, usize)>,
}

fn player(seat: i32) -> Uuid {
    Uuid::from_u128(u128::MAX - seat as u128)
}

/// One game in five is Balancing Bridge, one in three is public, and one in four has three seats.
pub fn play(number: usize, fate: Fate) -> Result<Played> {
    let kind = if number % 5 == 4 { Kind::BalancingBridge } else { Kind::AnimalBank };
    let mut setup = Setup::new(kind.default_options(), if number % 4 == 3 { 3 } else { 2 });
    setup.turn_seconds = 0;
    setup.visibility = if number % 3 == 2 { Visibility::Public } else { Visibility::Private };
    let players = (0..setup.seats).map(|seat| Join::new(player(seat), None, None)).collect();
    let seed = Seed::from_bytes(Digest::of(&[&number.to_be_bytes()]).0);
    let create = Cause::new(By::Player, None, Create::new(setup, players));
    let Stepped { mut state, mut entries, .. } =
        State::create(GAME, &create, Time::default(), &seed)?;
    for step in 1.. {
        let cause = match (state.table().status, &fate) {
            (_, Fate::Running) if step > 5 => break,
            (Status::Playing, _) => {
                let seat = state.asked().or(state.awaiting().first().copied()).context("stuck")?;
                Cause::player(seat, state.bot_move(seat).context("the bot has no move")?)
            }
            (_, Fate::Disputed) if state.table().disputes.is_empty() => {
                let first = Seat::try_from(0).map_err(anyhow::Error::msg)?;
                Cause::player(first, OpenDispute::new(GAME, 5))
            }
            _ => break,
        };
        let stepped = state.step(&cause, Time::from_unix(step / STEPS_A_SECOND), &seed)?;
        state = stepped.state;
        entries.extend(stepped.entries);
    }
    let events = entries.iter().map(Blank::of).collect::<Result<_>>()?;
    Ok(Played { seed, state, events })
}

impl Played {
    /// Hands each event of a copy to `store`, with its `seq`, and returns the last one's hash.
    pub fn copy(
        &self,
        id: Uuid,
        players: &[Uuid],
        start: Time,
        mut store: impl FnMut(i32, &[u8]),
    ) -> Digest {
        let mut values = vec![id.to_string(), String::new(), String::new()];
        values.extend(players.iter().map(Uuid::to_string));
        let (mut head, mut text, mut second) = (Digest::default(), Vec::new(), -1);
        for (seq, event) in (1..).zip(&self.events) {
            if event.second != second {
                second = event.second;
                values[1] = start.plus_seconds(second).to_string();
            }
            event.hashed.fill(&values, &mut text);
            head = Digest::of(&[&head.0, &text]);
            values[2] = hex::encode(head.0);
            event.stored.fill(&values, &mut text);
            store(seq, &text);
        }
        head
    }
}

impl Blank {
    fn of(entry: &Entry) -> Result<Self> {
        let mut hashed = serde_json::to_value(entry)?;
        hashed.as_object_mut().and_then(|fields| fields.remove("hash"));
        let details = hashed.get_mut(entry.event.name()).and_then(Value::as_object_mut);
        details.and_then(|details| details.remove("secret"));
        hashed.sort_all_objects();
        let mut values = vec![GAME.to_string(), entry.at.to_string(), hex::encode(entry.hash.0)];
        values.extend((0..3).map(|seat| player(seat).to_string()));
        let form = |text: String| {
            let gaps = values.iter().enumerate().flat_map(|(which, value)| {
                text.match_indices(value).map(move |(offset, _)| (offset, which))
            });
            Form { gaps: gaps.collect(), text: text.into() }
        };
        let stored = form(serde_json::to_string(entry)?);
        Ok(Self { second: entry.at.unix(), stored, hashed: form(hashed.to_string()) })
    }
}

impl Form {
    fn fill(&self, values: &[String], text: &mut Vec<u8>) {
        text.clone_from(&self.text);
        for &(offset, which) in &self.gaps {
            text[offset..][..values[which].len()].copy_from_slice(values[which].as_bytes());
        }
    }
}
