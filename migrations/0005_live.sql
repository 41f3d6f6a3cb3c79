-- Rematches, matchmaking, notices and webhooks.

-- The game that follows an ended one. Its key is what gives two players who ask the same game.
CREATE TABLE rematches (
    game_id    uuid PRIMARY KEY,
    rematch_id uuid NOT NULL
);
CREATE INDEX waiting_games_by_invited ON games USING gin (invited) WITH (fastupdate = off)
    WHERE status = 'waiting' AND invited <> '{}';

CREATE TABLE tickets (
    id           uuid PRIMARY KEY,
    player_id    uuid NOT NULL,
    kind         text NOT NULL,
    seats        integer NOT NULL,
    turn_seconds integer NOT NULL,
    entropy      text,
    status       text NOT NULL DEFAULT 'waiting',
    created_at   timestamptz NOT NULL DEFAULT now(),
    expires_at   timestamptz NOT NULL,
    bots_at      timestamptz, -- NULL if the player wants no bots
    game_id      uuid
);
-- So nobody is matched against themselves, and the queue is bounded by the number of players.
CREATE UNIQUE INDEX waiting_tickets ON tickets (kind, seats, player_id) WHERE status = 'waiting';
CREATE INDEX tickets_by_player ON tickets (player_id, id);
CREATE INDEX tickets_by_game ON tickets (game_id) WHERE game_id IS NOT NULL;

-- Only the feed's worker adds these, one node at a time, so positions commit in order.
CREATE SEQUENCE notice_positions;
CREATE TABLE notices (
    position   bigint PRIMARY KEY,
    player_id  uuid NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    body       json NOT NULL
);
CREATE INDEX notices_by_player ON notices (player_id, position);

-- Notices up to this position have been deleted for their age.
CREATE TABLE notices_swept (position bigint NOT NULL);
INSERT INTO notices_swept VALUES (0);

CREATE TABLE webhooks (
    id         uuid PRIMARY KEY,
    url        text NOT NULL,
    types      text[] NOT NULL,
    secret     bytea NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
);

-- A notice that a webhook's receiver has yet to accept. It has no foreign key, so that deleting a
-- webhook can neither block nor fail the feed's transaction.
CREATE TABLE deliveries (
    webhook_id   uuid NOT NULL,
    position     bigint NOT NULL,
    id           uuid NOT NULL DEFAULT gen_random_uuid(),
    player_id    uuid NOT NULL,
    notice       json NOT NULL,
    created_at   timestamptz NOT NULL DEFAULT now(),
    next_at      timestamptz DEFAULT now(), -- NULL once given up
    failures     integer NOT NULL DEFAULT 0, -- since it was queued or sent again
    failed_at    timestamptz,
    error        text,
    PRIMARY KEY (webhook_id, position)
);
CREATE INDEX deliveries_due ON deliveries (webhook_id, next_at) WHERE next_at IS NOT NULL;
