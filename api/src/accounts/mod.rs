//! Who is calling, and what people are called.

mod erasure;
mod identities;
mod name;
mod oidc;
mod recent;
pub mod revocations;

use std::time::Instant;

use menagerie_domain::{Digest, SeatView, State};
use sqlx::{PgConnection, PgPool};
use uuid::Uuid;

pub use self::{
    identities::SignInNonce, name::Name, oidc::IssuerSetting, revocations::Revocations,
};
use self::{oidc::Issuers, recent::Recent};
use crate::problem::{Code, Problem, Result};
use crate::random;
pub use crate::store::players::{Caller, Player, Role};
use crate::store::{self, sessions::Revoked};

pub struct Accounts {
    pub revocations: Revocations,
    db: PgPool,
    issuers: Issuers,
    callers: Recent<Digest, Caller>,
    names: Recent<Uuid, Option<String>>,
}

impl Accounts {
    pub fn new(db: PgPool, issuers: &[IssuerSetting]) -> Self {
        Self {
            revocations: Revocations::new(),
            db,
            issuers: Issuers::new(issuers),
            callers: Recent::new(),
            names: Recent::new(),
        }
    }

    /// Adds an account, and returns it with its first token.
    pub async fn sign_up(&self, name: Name, role: Role) -> Result<(Player, String)> {
        let player = Player { id: Uuid::now_v7(), name: name.into(), role };
        let mut tx = self.db.begin().await?;
        store::players::insert(&mut tx, &player).await?;
        let token = open_session(&mut tx, player.id, None).await?;
        tx.commit().await?;
        Ok((player, token))
    }

    pub async fn caller(&self, token: &str) -> Result<Caller> {
        let hash = hash(token);
        if let Some(caller) = self.callers.get(&hash) {
            return Ok(caller);
        }
        let asked = Instant::now();
        let caller = store::sessions::by_token(&self.db, hash).await?.ok_or_else(revoked)?;
        self.callers.insert(hash, caller, asked);
        Ok(caller)
    }

    pub async fn revoke(&self, player: Uuid, session: Uuid) -> Result<()> {
        let revoked = store::sessions::revoke(&self.db, player, Some(session), 0).await?;
        self.forget(&revoked);
        if revoked.is_empty() { Err(Problem::no_such("session")) } else { Ok(()) }
    }

    /// This node need not wait for its cache to expire, nor for its poll.
    fn forget(&self, sessions: &[Revoked]) {
        sessions.iter().for_each(|session| self.callers.remove(&Digest(session.token_hash)));
        self.revocations.announce(sessions.iter().map(|session| session.id));
    }

    pub async fn rename(&self, player: Uuid, name: Name) -> Result<()> {
        store::players::rename(&self.db, player, &String::from(name)).await?;
        self.names.remove(&player);
        Ok(())
    }

    /// A new token for an existing account.
    pub async fn token_for(&self, player: Uuid) -> Result<String> {
        open_session(&mut *self.db.acquire().await?, player, None).await
    }

    /// Fills in the names at `seats`, which are those of `state`.
    pub async fn name_seats(&self, state: &State, seats: &mut [SeatView]) -> Result<()> {
        let mut unknown = Vec::new();
        for seat in seats.iter_mut() {
            let Some(player) = seat.player_id else { continue };
            match self.names.get(&player) {
                Some(name) => seat.name = name,
                None => unknown.push(player),
            }
        }
        if !unknown.is_empty() {
            let asked = Instant::now();
            for (player, name) in store::players::names(&self.db, &unknown).await? {
                if let Some(seat) = seats.iter_mut().find(|seat| seat.player_id == Some(player)) {
                    seat.name.clone_from(&name);
                }
                self.names.insert(player, name, asked);
            }
        }
        let is_guest = |seat: &SeatView| seat.player_id.is_none() && !seat.bot;
        if seats.iter().any(is_guest) {
            for (number, name) in store::games::guest_names(&self.db, state.id()).await? {
                let found = seats.iter_mut().find(|seat| i32::from(seat.seat) == number);
                if let Some(seat) = found.filter(|seat| is_guest(seat)) {
                    seat.name = Some(name);
                }
            }
        }
        Ok(())
    }
}

pub fn revoked() -> Problem {
    Problem::new(Code::Unauthenticated, "the token is unknown or revoked")
}

async fn open_session(db: &mut PgConnection, player: Uuid, label: Option<Name>) -> Result<String> {
    let token = format!("mng_{}", hex::encode(random::bytes::<24>()));
    store::sessions::insert(db, player, hash(&token), label.map(Into::into)).await?;
    Ok(token)
}

/// A token is random and long, so a fast hash is enough.
fn hash(token: &str) -> Digest {
    Digest::of(&[token.as_bytes()])
}
