-- Accounts. Names live here and not in the log, so that a person can be erased.
CREATE TABLE players (
    id         uuid PRIMARY KEY,
    name       text, -- NULL once erased
    role       text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
);

-- One for each signed-in device.
CREATE TABLE sessions (
    id         uuid PRIMARY KEY,
    player_id  uuid NOT NULL REFERENCES players,
    token_hash bytea NOT NULL UNIQUE,
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX sessions_by_player ON sessions (player_id);

-- Idempotency records of the routes that belong to no game.
CREATE TABLE caller_requests (
    player_id   uuid NOT NULL,
    key         text COLLATE "C" NOT NULL,
    fingerprint bytea NOT NULL,
    resource_id uuid NOT NULL,
    created_at  timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (player_id, key)
);
CREATE INDEX caller_requests_by_age ON caller_requests (created_at);

-- Every key that has signed receipts. The private halves are never stored here.
CREATE TABLE public_keys (
    public_key bytea PRIMARY KEY,
    created_at timestamptz NOT NULL DEFAULT now()
);
