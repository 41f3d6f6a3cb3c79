-- The log. Every key leads with the game's id and there are no foreign keys, so that these tables
-- can be sharded by game.

-- A move changes no indexed column, so Postgres updates the row in place and touches no index.
CREATE TABLE games (
    id          uuid PRIMARY KEY,
    seed        bytea NOT NULL,
    invite_code text,
    invited     uuid[] NOT NULL, -- may see and join the game without the code
    -- The rest follows from the events.
    kind        text NOT NULL,
    status      text NOT NULL,
    version     integer NOT NULL,
    head        bytea NOT NULL,
    players     uuid[] NOT NULL,
    -- No later than the next thing that is due: a bot's move, a time-out, a clean-up. An append
    -- only lowers it, and the worker that finds nothing due raises it.
    wake_at     timestamptz
) WITH (fillfactor = 80);
CREATE INDEX games_by_invite_code ON games (invite_code) WHERE invite_code IS NOT NULL;
CREATE INDEX games_by_wake_at ON games (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX open_games_by_player ON games USING gin (players) WITH (fastupdate = off)
    WHERE status IN ('waiting', 'playing');

-- `json` keeps the text as it was written, so an event is served without being parsed.
CREATE TABLE events (
    game_id uuid NOT NULL,
    seq     integer NOT NULL,
    body    json NOT NULL,
    PRIMARY KEY (game_id, seq)
);

CREATE FUNCTION refuse_to_change_events() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION 'events are append-only: % is refused', TG_OP;
END $$;
CREATE TRIGGER events_are_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON events
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_to_change_events();

-- The names of people who share their host's phone.
CREATE TABLE guests (
    game_id uuid NOT NULL,
    seat    integer NOT NULL,
    host_id uuid NOT NULL,
    name    text NOT NULL,
    PRIMARY KEY (game_id, seat)
);
CREATE INDEX guests_by_host ON guests (host_id);

-- Idempotency records of a game's routes.
CREATE TABLE game_requests (
    game_id     uuid NOT NULL,
    player_id   uuid NOT NULL,
    key         text COLLATE "C" NOT NULL,
    fingerprint bytea NOT NULL,
    first_seq   integer NOT NULL,
    last_seq    integer NOT NULL,
    PRIMARY KEY (game_id, player_id, key)
);

-- The last event of each committed step that the feed has yet to number.
CREATE TABLE outbox (
    game_id uuid NOT NULL,
    seq     integer NOT NULL,
    PRIMARY KEY (game_id, seq)
);

-- When a node was last running, and when the last outage ended.
CREATE TABLE uptime (
    seen_at    timestamptz NOT NULL,
    resumed_at timestamptz NOT NULL
);
INSERT INTO uptime VALUES ('epoch', 'epoch');

-- Appends one step to each of some games, and returns the games that took theirs. A game does if
-- its head is still the one that the step was decided on and the idempotency key is new. The steps
-- come in id order, so two nodes lock rows in the same order.
--
-- The plan is pinned to index look-ups: one cached while the tables were small would scan them.
CREATE FUNCTION append_steps(
    ids uuid[], old_heads bytea[], heads bytea[], versions integer[], statuses text[],
    seated text[], wake_ats timestamptz[], callers uuid[], keys text[], fingerprints bytea[],
    first_seqs integer[], event_games uuid[], event_seqs integer[], bodies text[]
) RETURNS SETOF uuid LANGUAGE plpgsql
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off
SET plan_cache_mode = force_generic_plan SET jit = off SET lock_timeout = '1s'
AS $$
BEGIN
    RETURN QUERY
    WITH moved AS (
        UPDATE games
        SET head = step.head, version = step.version, status = step.status,
            players = step.players::uuid[], wake_at = least(games.wake_at, step.wake_at)
        FROM unnest(ids, old_heads, heads, versions, statuses, seated, wake_ats, callers, keys,
                    fingerprints, first_seqs)
            AS step (id, old_head, head, version, status, players, wake_at, caller, key,
                     fingerprint, first_seq)
        WHERE games.id = step.id AND games.head = step.old_head AND NOT EXISTS (
            SELECT FROM game_requests AS seen
            WHERE seen.game_id = step.id AND seen.player_id = step.caller AND seen.key = step.key
            OFFSET 0) -- As a join, it would read all of the game's records.
        RETURNING games.id, step.version, step.caller, step.key, step.fingerprint, step.first_seq
    ), logged AS (
        INSERT INTO events (game_id, seq, body)
        SELECT game_id, seq, body::json
        FROM unnest(event_games, event_seqs, bodies) AS event (game_id, seq, body)
        WHERE game_id = ANY (ARRAY(SELECT id FROM moved))
    ), remembered AS (
        INSERT INTO game_requests (game_id, player_id, key, fingerprint, first_seq, last_seq)
        SELECT id, caller, key, fingerprint, first_seq, version FROM moved WHERE key IS NOT NULL
    ), queued AS (
        INSERT INTO outbox (game_id, seq) SELECT id, version FROM moved
    )
    SELECT id FROM moved;
END $$;
