-- Devices, linked identities and erasure.

ALTER TABLE sessions
    ADD label        text,
    ADD push_service text,
    ADD push_token   text,
    ADD seen_at      timestamptz NOT NULL DEFAULT now(); -- to the hour
-- A hash index, because a push token may be longer than a B-tree's keys.
CREATE INDEX sessions_by_push_token ON sessions USING hash (push_token);

-- Each node polls this, to close the streams of sessions that are gone.
CREATE TABLE revocations (
    session_id uuid PRIMARY KEY,
    revoked_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX revocations_by_age ON revocations (revoked_at);

-- Who an account is at an OpenID Connect issuer. No other claim is kept.
CREATE TABLE identities (
    id        uuid PRIMARY KEY,
    player_id uuid NOT NULL REFERENCES players,
    issuer    text NOT NULL,
    subject   text NOT NULL,
    linked_at timestamptz NOT NULL DEFAULT now(),
    UNIQUE (issuer, subject)
);
CREATE INDEX identities_by_player ON identities (player_id);

-- Nonces that were given out and are not yet used.
CREATE TABLE nonces (
    hash       bytea PRIMARY KEY,
    expires_at timestamptz NOT NULL
);

-- Erased accounts that may still have a seat to give up or text to remove.
CREATE TABLE erasures (
    player_id uuid PRIMARY KEY REFERENCES players,
    erased_at timestamptz NOT NULL DEFAULT now(),
    retry_at  timestamptz NOT NULL DEFAULT now() + interval '2 seconds'
);
