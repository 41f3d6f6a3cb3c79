SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE FUNCTION public.append_steps(ids uuid[], old_heads bytea[], heads bytea[], versions integer[], statuses text[], seated text[], wake_ats timestamp with time zone[], callers uuid[], keys text[], fingerprints bytea[], first_seqs integer[], event_games uuid[], event_seqs integer[], bodies text[]) RETURNS SETOF uuid
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET jit TO 'off'
    SET lock_timeout TO '1s'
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
            WHERE seen.game_id = games.id AND seen.player_id = step.caller AND seen.key = step.key)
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
CREATE FUNCTION public.refuse_to_change_events() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    RAISE EXCEPTION 'events are append-only: % is refused', TG_OP;
END $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public._sqlx_migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);
CREATE TABLE public.caller_requests (
    player_id uuid NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C",
    fingerprint bytea NOT NULL,
    resource_id uuid NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.deliveries (
    webhook_id uuid NOT NULL,
    "position" bigint NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    player_id uuid NOT NULL,
    notice json NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    next_at timestamp with time zone DEFAULT now(),
    failures integer DEFAULT 0 NOT NULL,
    failed_at timestamp with time zone,
    error text
);
CREATE TABLE public.demo (
    only_row boolean DEFAULT true NOT NULL,
    player uuid NOT NULL,
    referee uuid NOT NULL,
    bank_game uuid NOT NULL,
    bridge_game uuid NOT NULL,
    CONSTRAINT demo_only_row_check CHECK (only_row)
);
CREATE TABLE public.disputes (
    game_id uuid NOT NULL,
    id uuid NOT NULL,
    players uuid[] NOT NULL,
    player_id uuid NOT NULL,
    seat integer NOT NULL,
    seq integer NOT NULL,
    reason text,
    opened_at timestamp with time zone NOT NULL,
    status text DEFAULT 'open'::text NOT NULL,
    referee_id uuid,
    verdict text,
    winners integer[],
    note text,
    ruled_at timestamp with time zone
);
CREATE TABLE public.erasures (
    player_id uuid NOT NULL,
    erased_at timestamp with time zone DEFAULT now() NOT NULL,
    retry_at timestamp with time zone DEFAULT (now() + '00:00:02'::interval) NOT NULL
);
CREATE TABLE public.event_runs (
    at bigint NOT NULL,
    game_id uuid NOT NULL,
    first_seq integer NOT NULL,
    last_seq integer NOT NULL,
    kind text NOT NULL,
    is_public boolean NOT NULL,
    round integer,
    types bigint NOT NULL,
    marks text NOT NULL
);
CREATE TABLE public.event_seconds (
    term integer NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    is_public boolean NOT NULL,
    at bigint NOT NULL
);
CREATE TABLE public.events (
    game_id uuid NOT NULL,
    seq integer NOT NULL,
    body json NOT NULL
);
CREATE TABLE public.feed (
    "position" bigint NOT NULL,
    game_id uuid NOT NULL,
    first_seq integer NOT NULL,
    last_seq integer NOT NULL
);
CREATE TABLE public.game_counts (
    game_id uuid NOT NULL,
    kind text NOT NULL,
    counts text NOT NULL
);
CREATE TABLE public.game_requests (
    game_id uuid NOT NULL,
    player_id uuid NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C",
    fingerprint bytea NOT NULL,
    first_seq integer NOT NULL,
    last_seq integer NOT NULL
);
CREATE TABLE public.game_summaries (
    id uuid NOT NULL,
    created_at bigint NOT NULL,
    ended_at bigint,
    kind text NOT NULL,
    status text NOT NULL,
    is_public boolean NOT NULL,
    disputed boolean NOT NULL,
    types bigint NOT NULL,
    players uuid[] NOT NULL,
    winners uuid[] NOT NULL,
    to_move uuid[] NOT NULL,
    summary text NOT NULL
)
WITH (fillfactor='80');
CREATE TABLE public.game_terms (
    term text NOT NULL COLLATE pg_catalog."C",
    is_public boolean NOT NULL,
    created_at bigint NOT NULL,
    game_id uuid NOT NULL
);
CREATE TABLE public.games (
    id uuid NOT NULL,
    seed bytea NOT NULL,
    invite_code text,
    invited uuid[] NOT NULL,
    kind text NOT NULL,
    status text NOT NULL,
    version integer NOT NULL,
    head bytea NOT NULL,
    players uuid[] NOT NULL,
    wake_at timestamp with time zone
)
WITH (fillfactor='80');
CREATE TABLE public.guests (
    game_id uuid NOT NULL,
    seat integer NOT NULL,
    host_id uuid NOT NULL,
    name text NOT NULL
);
CREATE TABLE public.identities (
    id uuid NOT NULL,
    player_id uuid NOT NULL,
    issuer text NOT NULL,
    subject text NOT NULL,
    linked_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.nonces (
    hash bytea NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE SEQUENCE public.notice_positions
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
CREATE TABLE public.notices (
    "position" bigint NOT NULL,
    player_id uuid NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    body json NOT NULL
);
CREATE TABLE public.notices_swept (
    "position" bigint NOT NULL
);
CREATE TABLE public.outbox (
    game_id uuid NOT NULL,
    seq integer NOT NULL
);
CREATE TABLE public.player_runs (
    player_id uuid NOT NULL,
    at bigint NOT NULL,
    game_id uuid NOT NULL,
    first_seq integer NOT NULL,
    types bigint NOT NULL
);
CREATE TABLE public.players (
    id uuid NOT NULL,
    name text,
    role text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.public_keys (
    public_key bytea NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.rated_seats (
    game_id uuid NOT NULL,
    player_id uuid NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL,
    rank integer NOT NULL,
    skill double precision,
    uncertainty double precision,
    games integer
);
CREATE TABLE public.ratings (
    player_id uuid NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    rating integer NOT NULL,
    skill integer NOT NULL,
    uncertainty integer NOT NULL,
    games integer NOT NULL
);
CREATE TABLE public.ratings_due (
    "position" bigint NOT NULL
);
CREATE TABLE public.rematches (
    game_id uuid NOT NULL,
    rematch_id uuid NOT NULL
);
CREATE TABLE public.revocations (
    session_id uuid NOT NULL,
    revoked_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.sessions (
    id uuid NOT NULL,
    player_id uuid NOT NULL,
    token_hash bytea NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    label text,
    push_service text,
    push_token text,
    seen_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.tickets (
    id uuid NOT NULL,
    player_id uuid NOT NULL,
    kind text NOT NULL,
    seats integer NOT NULL,
    turn_seconds integer NOT NULL,
    entropy text,
    status text DEFAULT 'waiting'::text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    bots_at timestamp with time zone,
    game_id uuid
);
CREATE TABLE public.totals (
    kind text NOT NULL COLLATE pg_catalog."C",
    player_id uuid NOT NULL,
    topic text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL COLLATE pg_catalog."C",
    count bigint NOT NULL,
    wins bigint NOT NULL
)
WITH (fillfactor='70');
CREATE TABLE public.uptime (
    seen_at timestamp with time zone NOT NULL,
    resumed_at timestamp with time zone NOT NULL
);
CREATE TABLE public.webhooks (
    id uuid NOT NULL,
    url text NOT NULL,
    types text[] NOT NULL,
    secret bytea NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
INSERT INTO public._sqlx_migrations VALUES
	(1, 'players', '2026-12-25 09:37:56.260693+00', true, '\x079fd1b66ea458017cb27f71845fa99a1374fe8640b868fac42a0278ada20ae8c390cb71950ec4e8b2a8687bda462660', 123273659),
	(2, 'games', '2026-12-25 09:37:56.260693+00', true, '\x939ab2b628d81153d01582a61e1fa4f6af635e3efa7f4fbbf1460bae0ea7c432afbfd9c5609d3df8d2e758e89c07e0fc', 122782380),
	(3, 'disputes', '2026-12-25 09:37:56.260693+00', true, '\xb6362bf6fb8d6ed903acbb0c0c160bf5144abf3cba32b2d02a85776802e4d0fb447bcc89cdeb3aab40e7266df78b98fc', 17234695),
	(4, 'history', '2026-12-25 09:37:56.260693+00', true, '\x782100b6bf89191bd46f9508659d678cd1cbb5dbdd01accde05e49b45813bb768fee27e8779ee72f0b5156405d3be4e6', 159739848),
	(5, 'live', '2026-12-25 09:37:56.260693+00', true, '\x63eabf702a14de45ad9bf1f6065f99a4c739a6974019de7d840f94ad90b41ef37023537564ab18ad19c9cee68db83ce5', 87029767),
	(6, 'accounts', '2026-12-25 09:37:56.260693+00', true, '\xf67e59fbc60241ebc7e4e13377115ac27c799c9bacdabb151f4a23bbf22b38db3cf794ff66b5f2ca1aa7e75c95a7af8f', 99298102),
	(7, 'demo', '2026-12-25 09:37:56.260693+00', true, '\x1867d3f04f7df1b639a5be1e7fd50916843d5649f2eaae7ead880171e238f605c8a3e29db5f48a71ec20395eef952b34', 19378379);
INSERT INTO public.disputes VALUES
	('01a2ac90-7a4f-758a-8bfd-b74cf7b24862', '01a2ac90-7bc0-7219-8885-0d296c966842', '{01a2ac90-7836-7457-9adb-cb3eea358a75,01a2ac90-7851-731d-ab6f-63ab6c2c30e6}', '01a2ac90-7851-731d-ab6f-63ab6c2c30e6', 1, 7, 'That cannot be right', '2026-12-25 09:37:59+00', 'ruled', '01a2ac90-774c-7396-9e71-864b680f5967', 'awarded', '{1}', 'It was not', '2026-12-25 09:37:59+00'),
	('01a2ac90-7c91-70b9-a2f0-b6f376e99c1e', '01a2ac90-7d4e-779f-87bb-33fe8729907a', '{01a2ac90-7836-7457-9adb-cb3eea358a75,01a2ac90-7851-731d-ab6f-63ab6c2c30e6}', '01a2ac90-7851-731d-ab6f-63ab6c2c30e6', 1, 7, 'That cannot be right', '2026-12-25 09:38:00+00', 'open', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.event_runs VALUES
	(1798191478, '01a2ac90-7892-70e3-a91f-307234c980bf', 1, 5, 'animal_bank', false, NULL, 8203, '{"players":["01a2ac90-7836-7457-9adb-cb3eea358a75","01a2ac90-7851-731d-ab6f-63ab6c2c30e6"],"events":[[0,0,0,0],[1,0,1,1],[1,0,2,2],[3,0,0,0],[13,0,0,0]]}'),
	(1798191478, '01a2ac90-7892-70e3-a91f-307234c980bf', 6, 7, 'animal_bank', false, 1, 1040, '{"players":["01a2ac90-7851-731d-ab6f-63ab6c2c30e6"],"events":[[10,0,0,0],[4,1,1,1]]}'),
	(1798191479, '01a2ac90-7892-70e3-a91f-307234c980bf', 8, 17, 'animal_bank', false, 1, 11558928, '{"players":["01a2ac90-7836-7457-9adb-cb3eea358a75","01a2ac90-7851-731d-ab6f-63ab6c2c30e6"],"events":[[4,2,1,1],[13,2,1,1],[14,2,1,1],[13,2,1,1],[14,2,1,1],[14,2,1,1],[20,3,0,0],[21,3,1,1],[23,3,1,1],[23,3,2,2]]}'),
	(1798191479, '01a2ac90-7892-70e3-a91f-307234c980bf', 18, 25, 'animal_bank', false, 2, 7376, '{"players":["01a2ac90-7851-731d-ab6f-63ab6c2c30e6"],"events":[[10,3,0,0],[4,4,1,1],[11,4,1,1],[12,4,1,1],[11,4,1,1],[12,4,1,1],[6,4,1,1],[7,4,0,0]]}'),
	(1798191479, '01a2ac90-7a4f-758a-8bfd-b74cf7b24862', 1, 5, 'animal_bank', false, NULL, 8203, '{"players":["01a2ac90-7836-7457-9adb-cb3eea358a75","01a2ac90-7851-731d-ab6f-63ab6c2c30e6"],"events":[[0,0,0,0],[1,0,1,1],[1,0,2,2],[3,0,0,0],[13,0,0,0]]}'),
	(1798191479, '01a2ac90-7a4f-758a-8bfd-b74cf7b24862', 6, 16, 'animal_bank', false, 1, 9618448, '{"players":["01a2ac90-7836-7457-9adb-cb3eea358a75","01a2ac90-7851-731d-ab6f-63ab6c2c30e6"],"events":[[10,0,0,0],[4,1,1,1],[4,2,2,2],[15,2,2,3],[17,2,2,3],[14,2,2,2],[15,2,2,3],[17,2,2,3],[20,3,0,0],[23,3,1,1],[23,3,2,2]]}'),
	(1798191479, '01a2ac90-7a4f-758a-8bfd-b74cf7b24862', 17, 29, 'animal_bank', false, 2, 11541648, '{"players":["01a2ac90-7836-7457-9adb-cb3eea358a75","01a2ac90-7851-731d-ab6f-63ab6c2c30e6"],"events":[[10,3,0,0],[4,4,1,1],[4,5,2,2],[11,5,2,2],[12,5,2,2],[11,5,2,2],[12,5,2,2],[20,6,0,0],[21,6,1,1],[23,6,1,1],[21,6,2,2],[23,6,2,2],[7,6,0,0]]}'),
	(1798191479, '01a2ac90-7a4f-758a-8bfd-b74cf7b24862', 30, 31, 'animal_bank', false, 2, 768, '{"players":["01a2ac90-7851-731d-ab6f-63ab6c2c30e6"],"events":[[8,6,1,1],[9,6,0,0]]}'),
	(1798191479, '01a2ac90-7c05-7262-9239-6935b9149ebd', 1, 21, 'balancing_bridge', false, NULL, 251658267, '{"players":["01a2ac90-7836-7457-9adb-cb3eea358a75","01a2ac90-7851-731d-ab6f-63ab6c2c30e6"],"events":[[0,0,0,0],[1,0,1,1],[1,0,2,2],[3,0,0,0],[24,0,0,0],[25,0,1,1],[25,0,1,1],[25,0,1,1],[25,0,2,2],[25,0,2,2],[25,0,2,2],[4,1,1,1],[26,1,1,1],[27,1,1,1],[4,2,2,2],[26,2,2,2],[27,2,2,2],[4,3,1,1],[26,3,1,1],[27,3,1,1],[4,4,2,2]]}'),
	(1798191479, '01a2ac90-7c91-70b9-a2f0-b6f376e99c1e', 1, 13, 'balancing_bridge', false, NULL, 117440539, '{"players":["01a2ac90-7836-7457-9adb-cb3eea358a75","01a2ac90-7851-731d-ab6f-63ab6c2c30e6"],"events":[[0,0,0,0],[1,0,1,1],[1,0,2,2],[3,0,0,0],[24,0,0,0],[25,0,1,1],[25,0,1,1],[25,0,1,1],[25,0,2,2],[25,0,2,2],[25,0,2,2],[4,1,1,1],[26,1,1,1]]}'),
	(1798191480, '01a2ac90-7c91-70b9-a2f0-b6f376e99c1e', 14, 19, 'balancing_bridge', false, NULL, 201326608, '{"players":["01a2ac90-7836-7457-9adb-cb3eea358a75","01a2ac90-7851-731d-ab6f-63ab6c2c30e6"],"events":[[27,1,1,1],[4,2,2,2],[26,2,2,2],[27,2,2,2],[4,3,1,1],[26,3,1,1]]}'),
	(1798191480, '01a2ac90-7c91-70b9-a2f0-b6f376e99c1e', 20, 22, 'balancing_bridge', false, NULL, 134218000, '{"players":["01a2ac90-7836-7457-9adb-cb3eea358a75","01a2ac90-7851-731d-ab6f-63ab6c2c30e6"],"events":[[27,3,1,1],[4,4,2,2],[8,4,2,2]]}'),
	(1798191480, '01a2ac90-7d6f-762c-9f79-cc501866f49e', 1, 6, 'animal_bank', false, NULL, 8203, '{"players":["01a2ac90-7836-7457-9adb-cb3eea358a75","01a2ac90-7851-731d-ab6f-63ab6c2c30e6"],"events":[[0,0,0,0],[1,0,1,1],[1,0,0,0],[1,0,2,2],[3,0,0,0],[13,0,0,0]]}'),
	(1798191480, '01a2ac90-7d6f-762c-9f79-cc501866f49e', 7, 11, 'animal_bank', false, 1, 1232, '{"players":["01a2ac90-7836-7457-9adb-cb3eea358a75","01a2ac90-7851-731d-ab6f-63ab6c2c30e6"],"events":[[10,0,0,0],[4,1,1,1],[6,1,2,2],[6,1,1,1],[7,1,0,0]]}');
INSERT INTO public.event_seconds VALUES
	(-2, 'animal_bank', false, 1798191478),
	(-1, 'animal_bank', false, 1798191478),
	(0, 'animal_bank', false, 1798191478),
	(1, 'animal_bank', false, 1798191478),
	(3, 'animal_bank', false, 1798191478),
	(4, 'animal_bank', false, 1798191478),
	(10, 'animal_bank', false, 1798191478),
	(13, 'animal_bank', false, 1798191478),
	(-3, 'animal_bank', false, 1798191479),
	(-2, 'animal_bank', false, 1798191479),
	(-1, 'animal_bank', false, 1798191479),
	(4, 'animal_bank', false, 1798191479),
	(6, 'animal_bank', false, 1798191479),
	(7, 'animal_bank', false, 1798191479),
	(10, 'animal_bank', false, 1798191479),
	(11, 'animal_bank', false, 1798191479),
	(12, 'animal_bank', false, 1798191479),
	(13, 'animal_bank', false, 1798191479),
	(14, 'animal_bank', false, 1798191479),
	(20, 'animal_bank', false, 1798191479),
	(21, 'animal_bank', false, 1798191479),
	(23, 'animal_bank', false, 1798191479),
	(0, 'animal_bank', false, 1798191479),
	(1, 'animal_bank', false, 1798191479),
	(3, 'animal_bank', false, 1798191479),
	(15, 'animal_bank', false, 1798191479),
	(17, 'animal_bank', false, 1798191479),
	(-1, 'balancing_bridge', false, 1798191479),
	(-1, 'balancing_bridge', false, 1798191480),
	(0, 'balancing_bridge', false, 1798191479),
	(1, 'balancing_bridge', false, 1798191479),
	(3, 'balancing_bridge', false, 1798191479),
	(4, 'balancing_bridge', false, 1798191479),
	(4, 'balancing_bridge', false, 1798191480),
	(8, 'animal_bank', false, 1798191479),
	(9, 'animal_bank', false, 1798191479),
	(24, 'balancing_bridge', false, 1798191479),
	(25, 'balancing_bridge', false, 1798191479),
	(26, 'balancing_bridge', false, 1798191479),
	(26, 'balancing_bridge', false, 1798191480),
	(27, 'balancing_bridge', false, 1798191479),
	(27, 'balancing_bridge', false, 1798191480),
	(-2, 'animal_bank', false, 1798191480),
	(-1, 'animal_bank', false, 1798191480),
	(0, 'animal_bank', false, 1798191480),
	(1, 'animal_bank', false, 1798191480),
	(3, 'animal_bank', false, 1798191480),
	(4, 'animal_bank', false, 1798191480),
	(6, 'animal_bank', false, 1798191480),
	(7, 'animal_bank', false, 1798191480),
	(8, 'balancing_bridge', false, 1798191480),
	(10, 'animal_bank', false, 1798191480),
	(13, 'animal_bank', false, 1798191480);
INSERT INTO public.events VALUES
	('01a2ac90-7892-70e3-a91f-307234c980bf', 1, '{"game_id":"01a2ac90-7892-70e3-a91f-307234c980bf","seq":1,"at":"2026-12-25T09:37:58Z","hash":"98e8e240ef3a84964ed4f578b2c13fd5d9a118dee1a60fb37479c7b2c640a278","cause":{"by":"player","command":{"type":"create","create":{"setup":{"seats":2,"visibility":"private","turn_seconds":0,"kind":"animal_bank","animal_bank":{"rounds":6,"action_points":3,"food_per_animal":2,"develop_cost":4,"loan_food":3,"repay_cost":5,"trade_cards":[{"id":1,"give":{"food":"strobile","count":1},"get":{"food":"fish","count":1}},{"id":2,"give":{"food":"strobile","count":2},"get":{"food":"fish","count":3}},{"id":3,"give":{"food":"strobile","count":1},"get":{"food":"fish","count":2}},{"id":4,"give":{"food":"strobile","count":1},"get":{"food":"carrion","count":1}},{"id":5,"give":{"food":"strobile","count":2},"get":{"food":"carrion","count":3}},{"id":6,"give":{"food":"strobile","count":1},"get":{"food":"carrion","count":2}},{"id":7,"give":{"food":"fish","count":1},"get":{"food":"strobile","count":1}},{"id":8,"give":{"food":"fish","count":2},"get":{"food":"strobile","count":3}},{"id":9,"give":{"food":"fish","count":1},"get":{"food":"strobile","count":2}},{"id":10,"give":{"food":"fish","count":1},"get":{"food":"carrion","count":1}},{"id":11,"give":{"food":"fish","count":2},"get":{"food":"carrion","count":3}},{"id":12,"give":{"food":"fish","count":1},"get":{"food":"carrion","count":2}},{"id":13,"give":{"food":"carrion","count":1},"get":{"food":"strobile","count":1}},{"id":14,"give":{"food":"carrion","count":2},"get":{"food":"strobile","count":3}},{"id":15,"give":{"food":"carrion","count":1},"get":{"food":"strobile","count":2}},{"id":16,"give":{"food":"carrion","count":1},"get":{"food":"fish","count":1}},{"id":17,"give":{"food":"carrion","count":2},"get":{"food":"fish","count":3}},{"id":18,"give":{"food":"carrion","count":1},"get":{"food":"fish","count":2}},{"id":19,"give":{"food":"any","count":1},"get":{"food":"any","count":1}},{"id":20,"give":{"food":"any","count":1},"get":{"food":"any","count":1}}]}},"players":[{"player_id":"01a2ac90-7836-7457-9adb-cb3eea358a75"}],"guests":0,"bots":0}}},"type":"game_created","game_created":{"rules_version":1,"seed_commitment":"7f7273db8bbdde53d3f67e157fa4d493b80738fe617a92b9bfc3b4bdbb4fc892","seats":2,"visibility":"private","turn_seconds":0,"kind":"animal_bank","animal_bank":{"rounds":6,"action_points":3,"food_per_animal":2,"develop_cost":4,"loan_food":3,"repay_cost":5,"trade_cards":[{"id":1,"give":{"food":"strobile","count":1},"get":{"food":"fish","count":1}},{"id":2,"give":{"food":"strobile","count":2},"get":{"food":"fish","count":3}},{"id":3,"give":{"food":"strobile","count":1},"get":{"food":"fish","count":2}},{"id":4,"give":{"food":"strobile","count":1},"get":{"food":"carrion","count":1}},{"id":5,"give":{"food":"strobile","count":2},"get":{"food":"carrion","count":3}},{"id":6,"give":{"food":"strobile","count":1},"get":{"food":"carrion","count":2}},{"id":7,"give":{"food":"fish","count":1},"get":{"food":"strobile","count":1}},{"id":8,"give":{"food":"fish","count":2},"get":{"food":"strobile","count":3}},{"id":9,"give":{"food":"fish","count":1},"get":{"food":"strobile","count":2}},{"id":10,"give":{"food":"fish","count":1},"get":{"food":"carrion","count":1}},{"id":11,"give":{"food":"fish","count":2},"get":{"food":"carrion","count":3}},{"id":12,"give":{"food":"fish","count":1},"get":{"food":"carrion","count":2}},{"id":13,"give":{"food":"carrion","count":1},"get":{"food":"strobile","count":1}},{"id":14,"give":{"food":"carrion","count":2},"get":{"food":"strobile","count":3}},{"id":15,"give":{"food":"carrion","count":1},"get":{"food":"strobile","count":2}},{"id":16,"give":{"food":"carrion","count":1},"get":{"food":"fish","count":1}},{"id":17,"give":{"food":"carrion","count":2},"get":{"food":"fish","count":3}},{"id":18,"give":{"food":"carrion","count":1},"get":{"food":"fish","count":2}},{"id":19,"give":{"food":"any","count":1},"get":{"food":"any","count":1}},{"id":20,"give":{"food":"any","count":1},"get":{"food":"any","count":1}}]}}}'),
	('01a2ac90-7892-70e3-a91f-307234c980bf', 2, '{"game_id":"01a2ac90-7892-70e3-a91f-307234c980bf","seq":2,"at":"2026-12-25T09:37:58Z","hash":"6cfe85ee5263c12fb1af4dc035bfca349628503af73801e1b9e5d352c0b4154a","type":"player_joined","player_joined":{"seat":0,"player_id":"01a2ac90-7836-7457-9adb-cb3eea358a75","bot":false,"animal":"squirrel"}}'),
	('01a2ac90-7892-70e3-a91f-307234c980bf', 3, '{"game_id":"01a2ac90-7892-70e3-a91f-307234c980bf","seq":3,"at":"2026-12-25T09:37:58Z","hash":"b02cdd3d0f0310f9035662451bbc616d480489981acacc38a4274d28e0173cc1","cause":{"by":"player","command":{"type":"join","join":{"player_id":"01a2ac90-7851-731d-ab6f-63ab6c2c30e6"}}},"type":"player_joined","player_joined":{"seat":1,"player_id":"01a2ac90-7851-731d-ab6f-63ab6c2c30e6","bot":false,"animal":"duck"}}'),
	('01a2ac90-7892-70e3-a91f-307234c980bf', 4, '{"game_id":"01a2ac90-7892-70e3-a91f-307234c980bf","seq":4,"at":"2026-12-25T09:37:58Z","hash":"4cd52be6fc5ee2d7075f29d8befae9d9411a53a9919534b0ec940826f81352c5","type":"game_started","game_started":{"first_seat":1}}'),
	('01a2ac90-7892-70e3-a91f-307234c980bf', 5, '{"game_id":"01a2ac90-7892-70e3-a91f-307234c980bf","seq":5,"at":"2026-12-25T09:37:58Z","hash":"69e593f7b995226d3a889e7af9fe03b21d62479cefb0fabd2b862a2abf189d0b","type":"trade_cards_flipped","trade_cards_flipped":{"cards":[{"id":15,"give":{"food":"carrion","count":1},"get":{"food":"strobile","count":2}},{"id":7,"give":{"food":"fish","count":1},"get":{"food":"strobile","count":1}}]}}'),
	('01a2ac90-7892-70e3-a91f-307234c980bf', 6, '{"game_id":"01a2ac90-7892-70e3-a91f-307234c980bf","seq":6,"at":"2026-12-25T09:37:58Z","hash":"e9d963e353edb9ac9d18159fcc3415c6b68c8c51e4d86bbabd9b32c2f3afba05","type":"round_started","round_started":{"round":1}}'),
	('01a2ac90-7892-70e3-a91f-307234c980bf', 7, '{"game_id":"01a2ac90-7892-70e3-a91f-307234c980bf","seq":7,"at":"2026-12-25T09:37:58Z","hash":"5cd510add7e9559e46a2a150af4d8be07dd45b8c50a6ff7f0db44435696047a5","type":"turn_started","turn_started":{"seat":1}}'),
	('01a2ac90-7892-70e3-a91f-307234c980bf', 8, '{"game_id":"01a2ac90-7892-70e3-a91f-307234c980bf","seq":8,"at":"2026-12-25T09:37:59Z","hash":"996d9803a4827cd652acc7b5c88042a8eebc9f760f4a3dfbaa12ea3ed1d2b58a","cause":{"by":"player","seat":1,"command":{"type":"end_turn"}},"type":"turn_started","turn_started":{"seat":0}}'),
	('01a2ac90-7892-70e3-a91f-307234c980bf', 9, '{"game_id":"01a2ac90-7892-70e3-a91f-307234c980bf","seq":9,"at":"2026-12-25T09:37:59Z","hash":"801b30accb4cce6b31b971f40af6357500df0ac7ad3b545d3e866d12d7db1e24","cause":{"by":"player","seat":0,"command":{"type":"flip_trade_cards"}},"type":"trade_cards_flipped","trade_cards_flipped":{"seat":0,"cards":[{"id":10,"give":{"food":"fish","count":1},"get":{"food":"carrion","count":1}},{"id":13,"give":{"food":"carrion","count":1},"get":{"food":"strobile","count":1}}]}}'),
	('01a2ac90-7892-70e3-a91f-307234c980bf', 10, '{"game_id":"01a2ac90-7892-70e3-a91f-307234c980bf","seq":10,"at":"2026-12-25T09:37:59Z","hash":"e24943fe07cd283ace7b383ff2170928f99328aadaabdafdc854bf11fec5d64f","cause":{"by":"player","seat":0,"command":{"type":"trade_with_bank","trade_with_bank":{"card":13,"times":0}}},"type":"bank_traded","bank_traded":{"seat":0,"card":{"id":13,"give":{"food":"carrion","count":1},"get":{"food":"strobile","count":1}},"gave":{"strobile":0,"fish":0,"carrion":0},"got":{"strobile":0,"fish":0,"carrion":0}}}'),
	('01a2ac90-7892-70e3-a91f-307234c980bf', 11, '{"game_id":"01a2ac90-7892-70e3-a91f-307234c980bf","seq":11,"at":"2026-12-25T09:37:59Z","hash":"d2592bebc668b02a00ff440b5428dd9e533aad698eba9755fbd01b7d10115f50","cause":{"by":"player","seat":0,"command":{"type":"flip_trade_cards"}},"type":"trade_cards_flipped","trade_cards_flipped":{"seat":0,"cards":[{"id":20,"give":{"food":"any","count":1},"get":{"food":"any","count":1}},{"id":1,"give":{"food":"strobile","count":1},"get":{"food":"fish","count":1}}]}}'),
	('01a2ac90-7892-70e3-a91f-307234c980bf', 12, '{"game_id":"01a2ac90-7892-70e3-a91f-307234c980bf","seq":12,"at":"2026-12-25T09:37:59Z","hash":"8e2929133fbc8f39c07cf8be8d434515ce82900f6ba836e82282e97fbaaaeab0","cause":{"by":"player","seat":0,"command":{"type":"trade_with_bank","trade_with_bank":{"card":20,"times":1,"give_food":"strobile","get_food":"fish"}}},"type":"bank_traded","bank_traded":{"seat":0,"card":{"id":20,"give":{"food":"any","count":1},"get":{"food":"any","count":1}},"gave":{"strobile":1,"fish":0,"carrion":0},"got":{"strobile":0,"fish":1,"carrion":0}}}'),
	('01a2ac90-7892-70e3-a91f-307234c980bf', 13, '{"game_id":"01a2ac90-7892-70e3-a91f-307234c980bf","seq":13,"at":"2026-12-25T09:37:59Z","hash":"8b11c3d5f7e9da32b780919053bb7684a99b90c060403f02c195e80aa6fd919c","cause":{"by":"player","seat":0,"command":{"type":"trade_with_bank","trade_with_bank":{"card":1,"times":1}}},"type":"bank_traded","bank_traded":{"seat":0,"card":{"id":1,"give":{"food":"strobile","count":1},"get":{"food":"fish","count":1}},"gave":{"strobile":1,"fish":0,"carrion":0},"got":{"strobile":0,"fish":1,"carrion":0}}}'),
	('01a2ac90-7892-70e3-a91f-307234c980bf', 14, '{"game_id":"01a2ac90-7892-70e3-a91f-307234c980bf","seq":14,"at":"2026-12-25T09:37:59Z","hash":"56d8e7db42cc9e63ec883d87d2079b3d9afcaf881018dfdfed2ead8164ee8870","type":"night_fell","night_fell":{}}'),
	('01a2ac90-7892-70e3-a91f-307234c980bf', 15, '{"game_id":"01a2ac90-7892-70e3-a91f-307234c980bf","seq":15,"at":"2026-12-25T09:37:59Z","hash":"d15ea4d79bf385c7f6ddafebe12c64e661d4984c6c4fae2c3c5319f8fc08a4a3","cause":{"by":"player","seat":0,"command":{"type":"feed","feed":{}}},"type":"loan_taken","loan_taken":{"seat":0,"food":{"strobile":3,"fish":0,"carrion":0}}}'),
	('01a2ac90-7892-70e3-a91f-307234c980bf', 16, '{"game_id":"01a2ac90-7892-70e3-a91f-307234c980bf","seq":16,"at":"2026-12-25T09:37:59Z","hash":"400b9346ab02479f05f7cecff7326df776d43e029afcdd2ce70b75b3e5d4f104","type":"animals_fed","animals_fed":{"seat":0,"paid":{"strobile":1,"fish":2,"carrion":0}}}'),
	('01a2ac90-7892-70e3-a91f-307234c980bf', 17, '{"game_id":"01a2ac90-7892-70e3-a91f-307234c980bf","seq":17,"at":"2026-12-25T09:37:59Z","hash":"50ca047e1c0958b7e6764a32db154f244b2410141b7be499a6931ad561585845","cause":{"by":"player","seat":1,"command":{"type":"feed","feed":{}}},"type":"animals_fed","animals_fed":{"seat":1,"paid":{"strobile":0,"fish":2,"carrion":0}}}'),
	('01a2ac90-7892-70e3-a91f-307234c980bf', 18, '{"game_id":"01a2ac90-7892-70e3-a91f-307234c980bf","seq":18,"at":"2026-12-25T09:37:59Z","hash":"c338aa0d431b14b465e9dd5b1e0e15fa2ca8d7315be992aabc744e199960779f","type":"round_started","round_started":{"round":2}}'),
	('01a2ac90-7892-70e3-a91f-307234c980bf', 19, '{"game_id":"01a2ac90-7892-70e3-a91f-307234c980bf","seq":19,"at":"2026-12-25T09:37:59Z","hash":"8a1782f596b2d5fb3d8152a87744e6dd930f6bb849af5c53e52427d24566a323","type":"turn_started","turn_started":{"seat":1}}'),
	('01a2ac90-7892-70e3-a91f-307234c980bf', 24, '{"game_id":"01a2ac90-7892-70e3-a91f-307234c980bf","seq":24,"at":"2026-12-25T09:37:59Z","hash":"52f098708d1af8f6f6d994a8522ddb18eaf98653017defd6c5e253e119dc301b","cause":{"by":"player","seat":1,"command":{"type":"resign"}},"type":"player_resigned","player_resigned":{"seat":1}}'),
	('01a2ac90-7892-70e3-a91f-307234c980bf', 20, '{"game_id":"01a2ac90-7892-70e3-a91f-307234c980bf","seq":20,"at":"2026-12-25T09:37:59Z","hash":"7db17e4bb1355cf2baac9563e29a676fe4f3a0dd7036228dce7a3b01d169cf7a","cause":{"by":"player","seat":1,"command":{"type":"collect","collect":{}}},"type":"food_dice_rolled","food_dice_rolled":{"seat":1,"faces":["empty"]}}'),
	('01a2ac90-7892-70e3-a91f-307234c980bf', 21, '{"game_id":"01a2ac90-7892-70e3-a91f-307234c980bf","seq":21,"at":"2026-12-25T09:37:59Z","hash":"fdecfdf39c699bbee2435e0604cadb704a99b409833218b5e1544e756538a310","type":"food_collected","food_collected":{"seat":1,"food":{"strobile":0,"fish":0,"carrion":0}}}'),
	('01a2ac90-7a4f-758a-8bfd-b74cf7b24862', 24, '{"game_id":"01a2ac90-7a4f-758a-8bfd-b74cf7b24862","seq":24,"at":"2026-12-25T09:37:59Z","hash":"b394561522c46eddb51edd7b84dc0ffa95c672cdcced399923ac6eed2db3e830","cause":{"by":"player","seat":1,"command":{"type":"end_turn"}},"type":"night_fell","night_fell":{}}'),
	('01a2ac90-7a4f-758a-8bfd-b74cf7b24862', 31, '{"game_id":"01a2ac90-7a4f-758a-8bfd-b74cf7b24862","seq":31,"at":"2026-12-25T09:37:59Z","hash":"c0c2bdc22b291b688b37b2e6d5fb45ce2c1d0afc2d2399c0b0033db15c3d60b2","cause":{"by":"referee","command":{"type":"rule","rule":{"dispute_id":"01a2ac90-7bc0-7219-8885-0d296c966842","referee_id":"01a2ac90-774c-7396-9e71-864b680f5967","verdict":"awarded","winners":[1]}}},"type":"dispute_ruled","dispute_ruled":{"dispute_id":"01a2ac90-7bc0-7219-8885-0d296c966842","verdict":"awarded","result":{"winners":[1],"reason":"awarded","standings":[{"seat":1,"rank":1,"score":0},{"seat":0,"rank":2,"score":0}]}}}'),
	('01a2ac90-7c05-7262-9239-6935b9149ebd', 14, '{"game_id":"01a2ac90-7c05-7262-9239-6935b9149ebd","seq":14,"at":"2026-12-25T09:37:59Z","hash":"e2d4a34c15e1591fc10fff7a0cb5a9249c0f142efbded4bb720f203f59854382","cause":{"by":"player","seat":0,"command":{"type":"place","place":{"piece":"iguana_2","report":{"touches":["crocodile"]}}}},"type":"animal_placed","animal_placed":{"seat":0,"piece":"iguana_2","moved":false,"touches":["crocodile"],"contacts":[{"a":"crocodile","b":"iguana_2"}]}}'),
	('01a2ac90-7c05-7262-9239-6935b9149ebd', 15, '{"game_id":"01a2ac90-7c05-7262-9239-6935b9149ebd","seq":15,"at":"2026-12-25T09:37:59Z","hash":"e7470ef49fb09882b371e6aec5c90caf184b8d01a35cf80f67af261110b5f026","type":"turn_started","turn_started":{"seat":1}}'),
	('01a2ac90-7c91-70b9-a2f0-b6f376e99c1e', 19, '{"game_id":"01a2ac90-7c91-70b9-a2f0-b6f376e99c1e","seq":19,"at":"2026-12-25T09:38:00Z","hash":"b358f668a09ffb247bf53d98d99efcdfa0f49f8162b91f2e0b77da1c375941ae","cause":{"by":"player","seat":0,"command":{"type":"roll"}},"type":"die_rolled","die_rolled":{"seat":0,"face":"bridge"}}'),
	('01a2ac90-7892-70e3-a91f-307234c980bf', 22, '{"game_id":"01a2ac90-7892-70e3-a91f-307234c980bf","seq":22,"at":"2026-12-25T09:37:59Z","hash":"4708791b17a0f261817e447fd7de1d26b2063de8e131d22929521a883e9035f2","cause":{"by":"player","seat":1,"command":{"type":"collect","collect":{}}},"type":"food_dice_rolled","food_dice_rolled":{"seat":1,"faces":["empty"]}}'),
	('01a2ac90-7892-70e3-a91f-307234c980bf', 23, '{"game_id":"01a2ac90-7892-70e3-a91f-307234c980bf","seq":23,"at":"2026-12-25T09:37:59Z","hash":"ed1efe8bdac3e73129622a7a433b314a7912910d46a903198813ad349c1b21c6","type":"food_collected","food_collected":{"seat":1,"food":{"strobile":0,"fish":0,"carrion":0}}}'),
	('01a2ac90-7a4f-758a-8bfd-b74cf7b24862', 8, '{"game_id":"01a2ac90-7a4f-758a-8bfd-b74cf7b24862","seq":8,"at":"2026-12-25T09:37:59Z","hash":"0e40fed8fd4c19f623942ebed556a13de19c7bc0817172358389203ad3a193bf","cause":{"by":"player","seat":0,"command":{"type":"end_turn"}},"type":"turn_started","turn_started":{"seat":1}}'),
	('01a2ac90-7c05-7262-9239-6935b9149ebd', 13, '{"game_id":"01a2ac90-7c05-7262-9239-6935b9149ebd","seq":13,"at":"2026-12-25T09:37:59Z","hash":"ed72185fe41eec47a00bbe4373cad7abf93580229f426ed08f71ff46843a352e","cause":{"by":"player","seat":0,"command":{"type":"roll"}},"type":"die_rolled","die_rolled":{"seat":0,"face":"jungle"}}'),
	('01a2ac90-7c05-7262-9239-6935b9149ebd', 20, '{"game_id":"01a2ac90-7c05-7262-9239-6935b9149ebd","seq":20,"at":"2026-12-25T09:37:59Z","hash":"debc0096054a3c7ad308de70359c6b2489e7b179ce0d5a1c08245d99a2b16e04","cause":{"by":"player","seat":0,"command":{"type":"place","place":{"piece":"giraffe_1","report":{"touches":["iguana_1","iguana_2"]}}}},"type":"animal_placed","animal_placed":{"seat":0,"piece":"giraffe_1","moved":false,"touches":["iguana_1","iguana_2"],"contacts":[{"a":"crocodile","b":"iguana_1"},{"a":"crocodile","b":"iguana_2"},{"a":"giraffe_1","b":"iguana_1"},{"a":"giraffe_1","b":"iguana_2"},{"a":"iguana_1","b":"iguana_2"}]}}'),
	('01a2ac90-7c05-7262-9239-6935b9149ebd', 21, '{"game_id":"01a2ac90-7c05-7262-9239-6935b9149ebd","seq":21,"at":"2026-12-25T09:37:59Z","hash":"7079817ba8ef427c3b63ec91efc608d4ef92b310712e2d95784fce85fb410bcf","type":"turn_started","turn_started":{"seat":1}}'),
	('01a2ac90-7c91-70b9-a2f0-b6f376e99c1e', 17, '{"game_id":"01a2ac90-7c91-70b9-a2f0-b6f376e99c1e","seq":17,"at":"2026-12-25T09:38:00Z","hash":"a55aee81e992a54a88cf1bea0eb578758fb663eb352576eb22ea4c30c867186c","cause":{"by":"player","seat":1,"command":{"type":"place","place":{"piece":"bat_1","aim":{"x_um":40000,"angle_mdeg":0,"mirrored":false}}}},"type":"animal_placed","animal_placed":{"seat":1,"piece":"bat_1","moved":false,"touches":["crocodile"],"contacts":[{"a":"crocodile","b":"iguana_5"},{"a":"crocodile","b":"bat_1"}],"aim":{"x_um":40000,"angle_mdeg":0,"mirrored":false},"tremor":{"x_um":478,"angle_mdeg":-1823},"poses":[{"piece":"crocodile","pose":{"x_um":-31,"y_um":10000,"angle_mdeg":0,"mirrored":false}},{"piece":"iguana_5","pose":{"x_um":-42528,"y_um":20866,"angle_mdeg":17293,"mirrored":false}},{"piece":"bat_1","pose":{"x_um":49460,"y_um":20352,"angle_mdeg":-39354,"mirrored":false}}]}}'),
	('01a2ac90-7c91-70b9-a2f0-b6f376e99c1e', 18, '{"game_id":"01a2ac90-7c91-70b9-a2f0-b6f376e99c1e","seq":18,"at":"2026-12-25T09:38:00Z","hash":"723aaf4df95f5c25c5fedacd85cd84a3126ba6a2625fef0afe3718097b239f3d","type":"turn_started","turn_started":{"seat":0}}'),
	('01a2ac90-7c91-70b9-a2f0-b6f376e99c1e', 22, '{"game_id":"01a2ac90-7c91-70b9-a2f0-b6f376e99c1e","seq":22,"at":"2026-12-25T09:38:00Z","hash":"91ec6af9bf5b7a7845d4055c0bed60105e58d10b0089ca089abe742968d264b7","cause":{"by":"player","seat":1,"command":{"type":"open_dispute","open_dispute":{"dispute_id":"01a2ac90-7d4e-779f-87bb-33fe8729907a","seq":7}}},"type":"dispute_opened","dispute_opened":{"dispute_id":"01a2ac90-7d4e-779f-87bb-33fe8729907a","seat":1,"seq":7}}'),
	('01a2ac90-7892-70e3-a91f-307234c980bf', 25, '{"game_id":"01a2ac90-7892-70e3-a91f-307234c980bf","seq":25,"at":"2026-12-25T09:37:59Z","hash":"138d03aca5a7965c4dcb17588c23c44f7cabf9ec3b46955691cdcef2c1015afa","type":"game_ended","game_ended":{"winners":[0],"reason":"last_player_left","standings":[{"seat":0,"rank":1,"score":0},{"seat":1,"rank":2,"score":1}],"seed":"723b09755017bd337634ce332214502514b25764d2310bd421047d8e4300168e"}}'),
	('01a2ac90-7a4f-758a-8bfd-b74cf7b24862', 1, '{"game_id":"01a2ac90-7a4f-758a-8bfd-b74cf7b24862","seq":1,"at":"2026-12-25T09:37:59Z","hash":"03fd81ad6ce3382d1799a114c9598ec04539698a2e03dbfc8117ffcd0d85d678","cause":{"by":"player","command":{"type":"create","create":{"setup":{"seats":2,"visibility":"private","turn_seconds":0,"first_seat":0,"kind":"animal_bank","animal_bank":{"rounds":2,"action_points":3,"food_per_animal":2,"develop_cost":4,"loan_food":3,"repay_cost":5,"trade_cards":[{"id":1,"give":{"food":"strobile","count":1},"get":{"food":"fish","count":1}},{"id":2,"give":{"food":"strobile","count":2},"get":{"food":"fish","count":3}},{"id":3,"give":{"food":"strobile","count":1},"get":{"food":"fish","count":2}},{"id":4,"give":{"food":"strobile","count":1},"get":{"food":"carrion","count":1}},{"id":5,"give":{"food":"strobile","count":2},"get":{"food":"carrion","count":3}},{"id":6,"give":{"food":"strobile","count":1},"get":{"food":"carrion","count":2}},{"id":7,"give":{"food":"fish","count":1},"get":{"food":"strobile","count":1}},{"id":8,"give":{"food":"fish","count":2},"get":{"food":"strobile","count":3}},{"id":9,"give":{"food":"fish","count":1},"get":{"food":"strobile","count":2}},{"id":10,"give":{"food":"fish","count":1},"get":{"food":"carrion","count":1}},{"id":11,"give":{"food":"fish","count":2},"get":{"food":"carrion","count":3}},{"id":12,"give":{"food":"fish","count":1},"get":{"food":"carrion","count":2}},{"id":13,"give":{"food":"carrion","count":1},"get":{"food":"strobile","count":1}},{"id":14,"give":{"food":"carrion","count":2},"get":{"food":"strobile","count":3}},{"id":15,"give":{"food":"carrion","count":1},"get":{"food":"strobile","count":2}},{"id":16,"give":{"food":"carrion","count":1},"get":{"food":"fish","count":1}},{"id":17,"give":{"food":"carrion","count":2},"get":{"food":"fish","count":3}},{"id":18,"give":{"food":"carrion","count":1},"get":{"food":"fish","count":2}},{"id":19,"give":{"food":"any","count":1},"get":{"food":"any","count":1}},{"id":20,"give":{"food":"any","count":1},"get":{"food":"any","count":1}}]}},"players":[{"player_id":"01a2ac90-7836-7457-9adb-cb3eea358a75"}],"guests":0,"bots":0}}},"type":"game_created","game_created":{"rules_version":1,"seed_commitment":"279904830dd7a0ab03e71823f5491d99f1fe9d0ed0dcb0ca061c2266c0fb1b91","seats":2,"visibility":"private","turn_seconds":0,"first_seat":0,"kind":"animal_bank","animal_bank":{"rounds":2,"action_points":3,"food_per_animal":2,"develop_cost":4,"loan_food":3,"repay_cost":5,"trade_cards":[{"id":1,"give":{"food":"strobile","count":1},"get":{"food":"fish","count":1}},{"id":2,"give":{"food":"strobile","count":2},"get":{"food":"fish","count":3}},{"id":3,"give":{"food":"strobile","count":1},"get":{"food":"fish","count":2}},{"id":4,"give":{"food":"strobile","count":1},"get":{"food":"carrion","count":1}},{"id":5,"give":{"food":"strobile","count":2},"get":{"food":"carrion","count":3}},{"id":6,"give":{"food":"strobile","count":1},"get":{"food":"carrion","count":2}},{"id":7,"give":{"food":"fish","count":1},"get":{"food":"strobile","count":1}},{"id":8,"give":{"food":"fish","count":2},"get":{"food":"strobile","count":3}},{"id":9,"give":{"food":"fish","count":1},"get":{"food":"strobile","count":2}},{"id":10,"give":{"food":"fish","count":1},"get":{"food":"carrion","count":1}},{"id":11,"give":{"food":"fish","count":2},"get":{"food":"carrion","count":3}},{"id":12,"give":{"food":"fish","count":1},"get":{"food":"carrion","count":2}},{"id":13,"give":{"food":"carrion","count":1},"get":{"food":"strobile","count":1}},{"id":14,"give":{"food":"carrion","count":2},"get":{"food":"strobile","count":3}},{"id":15,"give":{"food":"carrion","count":1},"get":{"food":"strobile","count":2}},{"id":16,"give":{"food":"carrion","count":1},"get":{"food":"fish","count":1}},{"id":17,"give":{"food":"carrion","count":2},"get":{"food":"fish","count":3}},{"id":18,"give":{"food":"carrion","count":1},"get":{"food":"fish","count":2}},{"id":19,"give":{"food":"any","count":1},"get":{"food":"any","count":1}},{"id":20,"give":{"food":"any","count":1},"get":{"food":"any","count":1}}]}}}'),
	('01a2ac90-7a4f-758a-8bfd-b74cf7b24862', 2, '{"game_id":"01a2ac90-7a4f-758a-8bfd-b74cf7b24862","seq":2,"at":"2026-12-25T09:37:59Z","hash":"3e83eec1f06e7c22f4dfbaff41d200ddb0978cba3480f097569e8a667963eded","type":"player_joined","player_joined":{"seat":0,"player_id":"01a2ac90-7836-7457-9adb-cb3eea358a75","bot":false,"animal":"squirrel"}}'),
	('01a2ac90-7a4f-758a-8bfd-b74cf7b24862', 9, '{"game_id":"01a2ac90-7a4f-758a-8bfd-b74cf7b24862","seq":9,"at":"2026-12-25T09:37:59Z","hash":"739c72b9f57cf6ed7b068bbab3c2a9583347adbc8e78e0aa2e1ca6d576d31966","cause":{"by":"player","seat":1,"command":{"type":"offer_trade","offer_trade":{"to":0,"give":{"strobile":0,"fish":1,"carrion":0},"get":{"strobile":1,"fish":0,"carrion":0}}}},"type":"trade_offered","trade_offered":{"from":1,"to":0,"give":{"strobile":0,"fish":1,"carrion":0},"get":{"strobile":1,"fish":0,"carrion":0}}}'),
	('01a2ac90-7a4f-758a-8bfd-b74cf7b24862', 15, '{"game_id":"01a2ac90-7a4f-758a-8bfd-b74cf7b24862","seq":15,"at":"2026-12-25T09:37:59Z","hash":"d8ea63ab553c67945eab8fedf012784d2f121dd7233768c02110747c146aea6b","cause":{"by":"player","seat":0,"command":{"type":"feed","feed":{}}},"type":"animals_fed","animals_fed":{"seat":0,"paid":{"strobile":2,"fish":0,"carrion":0}}}'),
	('01a2ac90-7a4f-758a-8bfd-b74cf7b24862', 20, '{"game_id":"01a2ac90-7a4f-758a-8bfd-b74cf7b24862","seq":20,"at":"2026-12-25T09:37:59Z","hash":"f3b3364f60b1771c12a0a4fb6547e675014f7a1913bb6862d1f558085c39ed36","cause":{"by":"player","seat":1,"command":{"type":"collect","collect":{}}},"type":"food_dice_rolled","food_dice_rolled":{"seat":1,"faces":["carrion"]}}'),
	('01a2ac90-7a4f-758a-8bfd-b74cf7b24862', 21, '{"game_id":"01a2ac90-7a4f-758a-8bfd-b74cf7b24862","seq":21,"at":"2026-12-25T09:37:59Z","hash":"1c9c27f813636b22132a85fd05ab0e9d9ee5935fa5b39b075c12d1d47c1c6182","type":"food_collected","food_collected":{"seat":1,"food":{"strobile":0,"fish":0,"carrion":1}}}'),
	('01a2ac90-7a4f-758a-8bfd-b74cf7b24862', 27, '{"game_id":"01a2ac90-7a4f-758a-8bfd-b74cf7b24862","seq":27,"at":"2026-12-25T09:37:59Z","hash":"253d499f1aca0ca35b19960c0732d0022906ef37266932f3d87540e28e41dc83","cause":{"by":"player","seat":1,"command":{"type":"feed","feed":{}}},"type":"loan_taken","loan_taken":{"seat":1,"food":{"strobile":0,"fish":3,"carrion":0}}}'),
	('01a2ac90-7a4f-758a-8bfd-b74cf7b24862', 28, '{"game_id":"01a2ac90-7a4f-758a-8bfd-b74cf7b24862","seq":28,"at":"2026-12-25T09:37:59Z","hash":"20b9847b3a58c3ed77a1908d0301f42566856d893796a008c4a1ff755b32f08d","type":"animals_fed","animals_fed":{"seat":1,"paid":{"strobile":0,"fish":1,"carrion":2}}}'),
	('01a2ac90-7a4f-758a-8bfd-b74cf7b24862', 29, '{"game_id":"01a2ac90-7a4f-758a-8bfd-b74cf7b24862","seq":29,"at":"2026-12-25T09:37:59Z","hash":"2e9133a2abf253f6e16281229f58fc71c19c45182f8e6dbf520910a5c5cd4579","type":"game_ended","game_ended":{"winners":[1],"reason":"completed","standings":[{"seat":1,"rank":1,"score":0},{"seat":0,"rank":2,"score":0}],"seed":"31199e099bc00a2b41669d974a9b8b5323c8b6b16882ce00483678dd02372a3e"}}'),
	('01a2ac90-7c05-7262-9239-6935b9149ebd', 3, '{"game_id":"01a2ac90-7c05-7262-9239-6935b9149ebd","seq":3,"at":"2026-12-25T09:37:59Z","hash":"0433169e3bb55ebf1acb08633e034e46baa526bbb4d7d542e92043534daa287c","cause":{"by":"player","command":{"type":"join","join":{"player_id":"01a2ac90-7851-731d-ab6f-63ab6c2c30e6"}}},"type":"player_joined","player_joined":{"seat":1,"player_id":"01a2ac90-7851-731d-ab6f-63ab6c2c30e6","bot":false}}'),
	('01a2ac90-7c05-7262-9239-6935b9149ebd', 4, '{"game_id":"01a2ac90-7c05-7262-9239-6935b9149ebd","seq":4,"at":"2026-12-25T09:37:59Z","hash":"752c5c95b32aaf5f85bf749809dd106b44323c960adc49bb81a0ab837167f4e8","type":"game_started","game_started":{"first_seat":0}}'),
	('01a2ac90-7c05-7262-9239-6935b9149ebd', 5, '{"game_id":"01a2ac90-7c05-7262-9239-6935b9149ebd","seq":5,"at":"2026-12-25T09:37:59Z","hash":"30aec449d3f5f40320a9983b1ea2c6b497a3a5855b6fd7fb6b7b31685db3f260","type":"animals_arranged","animals_arranged":{"water":["bat_1","iguana_5","giraffe_3","flamingo_1","panther_3","panther_5","panther_2"],"desert":["panther_4","giraffe_2","flamingo_4","panther_1","giraffe_1","bat_5"],"volcano":["bat_2","flamingo_5","giraffe_4","bat_3","bat_4","flamingo_2"],"jungle":["iguana_1","iguana_4","iguana_2","flamingo_3","iguana_3","giraffe_5"]}}'),
	('01a2ac90-7c05-7262-9239-6935b9149ebd', 6, '{"game_id":"01a2ac90-7c05-7262-9239-6935b9149ebd","seq":6,"at":"2026-12-25T09:37:59Z","hash":"1118a1d3fa9bfd627efabbb50035973daa0831ec2918b9d152aeadcacf0a4f35","type":"assignment_dealt","assignment_dealt":{"seat":0,"penalty":false,"commitment":"3588d68dd1383bce6e6f484bd1347fe2747031cc6218dd2ed5607889267661f9","secret":{"card":{"id":32,"animals":["iguana","iguana","iguana"]},"salt":"f5bc38191dc1de8616055932997b90b24d8d4fd1656aa8d907089117c36fe25e"}}}'),
	('01a2ac90-7c05-7262-9239-6935b9149ebd', 7, '{"game_id":"01a2ac90-7c05-7262-9239-6935b9149ebd","seq":7,"at":"2026-12-25T09:37:59Z","hash":"69dfcd21acbbdce6168f787c6a6c5dd702b09de44494a99233296d7831379886","type":"assignment_dealt","assignment_dealt":{"seat":0,"penalty":false,"commitment":"14b40f99f82f6f310e9b9a24c0058ca390984e6e80cbd3d7acdc5f5051250e7d","secret":{"card":{"id":11,"animals":["bat","giraffe","iguana"]},"salt":"c17405b7bc6278cf47def0e0a6d00daaa71061bbfe95a61042d8e385df754504"}}}'),
	('01a2ac90-7c05-7262-9239-6935b9149ebd', 8, '{"game_id":"01a2ac90-7c05-7262-9239-6935b9149ebd","seq":8,"at":"2026-12-25T09:37:59Z","hash":"b7ea2193066b4052c49c8baef3aa7eb0ddd5b57d964b657fb85b6bee349e559d","type":"assignment_dealt","assignment_dealt":{"seat":0,"penalty":false,"commitment":"0becb9fc706c5c8aeb7e8470b0b6ac802d47f661c24977c396be705a88cf1d58","secret":{"card":{"id":24,"animals":["flamingo","iguana","panther"]},"salt":"ea1ce67b52b54dfca1a1da5a3ab72c1d3666e3923b96c9c82abafadb85a75cc3"}}}'),
	('01a2ac90-7c05-7262-9239-6935b9149ebd', 9, '{"game_id":"01a2ac90-7c05-7262-9239-6935b9149ebd","seq":9,"at":"2026-12-25T09:37:59Z","hash":"78e4c46c9aaa4fff39b7238518e6f55c345e63a270776aa6ba78049ae35487f1","type":"assignment_dealt","assignment_dealt":{"seat":1,"penalty":false,"commitment":"5a8151ccbd30393127ece3934224ea8d35a36afa6d3e5fdcf1626d673a447750","secret":{"card":{"id":20,"animals":["flamingo","giraffe","giraffe"]},"salt":"b31d70647092eea67000953c690ea6a7d351f6b1556f4309d111768481c4ee96"}}}'),
	('01a2ac90-7c05-7262-9239-6935b9149ebd', 16, '{"game_id":"01a2ac90-7c05-7262-9239-6935b9149ebd","seq":16,"at":"2026-12-25T09:37:59Z","hash":"8e489fad62ed1065ea3a44746f413cf6efcc05998194c2f1c65d4fb78b1a25b4","cause":{"by":"player","seat":1,"command":{"type":"roll"}},"type":"die_rolled","die_rolled":{"seat":1,"face":"jungle"}}'),
	('01a2ac90-7a4f-758a-8bfd-b74cf7b24862', 3, '{"game_id":"01a2ac90-7a4f-758a-8bfd-b74cf7b24862","seq":3,"at":"2026-12-25T09:37:59Z","hash":"4eb18c3eb1ce78857e27d159d28a26c48499163e940d520035db4a44ffc62f46","cause":{"by":"player","command":{"type":"join","join":{"player_id":"01a2ac90-7851-731d-ab6f-63ab6c2c30e6"}}},"type":"player_joined","player_joined":{"seat":1,"player_id":"01a2ac90-7851-731d-ab6f-63ab6c2c30e6","bot":false,"animal":"duck"}}'),
	('01a2ac90-7a4f-758a-8bfd-b74cf7b24862', 4, '{"game_id":"01a2ac90-7a4f-758a-8bfd-b74cf7b24862","seq":4,"at":"2026-12-25T09:37:59Z","hash":"c45dfd29da95104650a0bdff6526a47b2144dfbe71d0bff722f1312f117a502b","type":"game_started","game_started":{"first_seat":0}}'),
	('01a2ac90-7a4f-758a-8bfd-b74cf7b24862', 5, '{"game_id":"01a2ac90-7a4f-758a-8bfd-b74cf7b24862","seq":5,"at":"2026-12-25T09:37:59Z","hash":"d23f9bb141085daa3ba18454e22a9b9e552c097de789791d0e0d60776c585be3","type":"trade_cards_flipped","trade_cards_flipped":{"cards":[{"id":12,"give":{"food":"fish","count":1},"get":{"food":"carrion","count":2}},{"id":3,"give":{"food":"strobile","count":1},"get":{"food":"fish","count":2}}]}}'),
	('01a2ac90-7a4f-758a-8bfd-b74cf7b24862', 6, '{"game_id":"01a2ac90-7a4f-758a-8bfd-b74cf7b24862","seq":6,"at":"2026-12-25T09:37:59Z","hash":"09750355c0da5498c8fe8c45779ac8b62ecd9fa560320ae896687a2bc8e0e2d6","type":"round_started","round_started":{"round":1}}'),
	('01a2ac90-7a4f-758a-8bfd-b74cf7b24862', 7, '{"game_id":"01a2ac90-7a4f-758a-8bfd-b74cf7b24862","seq":7,"at":"2026-12-25T09:37:59Z","hash":"f407554256d0bc87ba5a7c97cbad1e72c473a59d5d521985462366e01ae301c5","type":"turn_started","turn_started":{"seat":0}}'),
	('01a2ac90-7a4f-758a-8bfd-b74cf7b24862', 10, '{"game_id":"01a2ac90-7a4f-758a-8bfd-b74cf7b24862","seq":10,"at":"2026-12-25T09:37:59Z","hash":"7855359848de74a56578bc437de0cb05dc89ec5d5b30b9395102579a2cd2e736","cause":{"by":"player","seat":1,"command":{"type":"trade_with_bank","trade_with_bank":{"card":12,"times":1}}},"type":"trade_withdrawn","trade_withdrawn":{"seat":1,"with":0,"offer":9}}'),
	('01a2ac90-7a4f-758a-8bfd-b74cf7b24862', 11, '{"game_id":"01a2ac90-7a4f-758a-8bfd-b74cf7b24862","seq":11,"at":"2026-12-25T09:37:59Z","hash":"9376bba863e5b9400fdd8e55f01d9b1f2fe147c4b748db07de3884a343343561","type":"bank_traded","bank_traded":{"seat":1,"card":{"id":12,"give":{"food":"fish","count":1},"get":{"food":"carrion","count":2}},"gave":{"strobile":0,"fish":1,"carrion":0},"got":{"strobile":0,"fish":0,"carrion":2}}}'),
	('01a2ac90-7a4f-758a-8bfd-b74cf7b24862', 22, '{"game_id":"01a2ac90-7a4f-758a-8bfd-b74cf7b24862","seq":22,"at":"2026-12-25T09:37:59Z","hash":"88b0c8baf1f45e8bff654f55b9134027fa3549e8cf689ea44566c4fb310b73a4","cause":{"by":"player","seat":1,"command":{"type":"collect","collect":{}}},"type":"food_dice_rolled","food_dice_rolled":{"seat":1,"faces":["carrion"]}}'),
	('01a2ac90-7a4f-758a-8bfd-b74cf7b24862', 23, '{"game_id":"01a2ac90-7a4f-758a-8bfd-b74cf7b24862","seq":23,"at":"2026-12-25T09:37:59Z","hash":"6ca3d1ddb4fc82b9726b665504bfca52d386e64701f6d1bf8807e39c2a574b42","type":"food_collected","food_collected":{"seat":1,"food":{"strobile":0,"fish":0,"carrion":1}}}'),
	('01a2ac90-7a4f-758a-8bfd-b74cf7b24862', 12, '{"game_id":"01a2ac90-7a4f-758a-8bfd-b74cf7b24862","seq":12,"at":"2026-12-25T09:37:59Z","hash":"ba06931e923623076389b004e267454ffe2e15e57f40fe77dc7a226ed11edb2c","cause":{"by":"player","seat":1,"command":{"type":"offer_trade","offer_trade":{"to":0,"give":{"strobile":0,"fish":1,"carrion":0},"get":{"strobile":1,"fish":0,"carrion":0}}}},"type":"trade_offered","trade_offered":{"from":1,"to":0,"give":{"strobile":0,"fish":1,"carrion":0},"get":{"strobile":1,"fish":0,"carrion":0}}}'),
	('01a2ac90-7a4f-758a-8bfd-b74cf7b24862', 19, '{"game_id":"01a2ac90-7a4f-758a-8bfd-b74cf7b24862","seq":19,"at":"2026-12-25T09:37:59Z","hash":"c559c13d3fe6fd25301f2d25825240477fac4cb1f11e27af61f6fa55af5b0677","cause":{"by":"player","seat":0,"command":{"type":"end_turn"}},"type":"turn_started","turn_started":{"seat":1}}'),
	('01a2ac90-7c05-7262-9239-6935b9149ebd', 17, '{"game_id":"01a2ac90-7c05-7262-9239-6935b9149ebd","seq":17,"at":"2026-12-25T09:37:59Z","hash":"de8a1f682cdf3bfda2bee8136371d8dd8e2a0ceb9af2552cd56b57f1a8a229e3","cause":{"by":"player","seat":1,"command":{"type":"place","place":{"piece":"iguana_1","report":{"touches":["iguana_2","crocodile"]}}}},"type":"animal_placed","animal_placed":{"seat":1,"piece":"iguana_1","moved":false,"touches":["iguana_2","crocodile"],"contacts":[{"a":"crocodile","b":"iguana_1"},{"a":"crocodile","b":"iguana_2"},{"a":"iguana_1","b":"iguana_2"}]}}'),
	('01a2ac90-7c05-7262-9239-6935b9149ebd', 18, '{"game_id":"01a2ac90-7c05-7262-9239-6935b9149ebd","seq":18,"at":"2026-12-25T09:37:59Z","hash":"28d9776d46580e6f2d3fe308783f9b8428ecac6b4db6bee003552abf94cf1da2","type":"turn_started","turn_started":{"seat":0}}'),
	('01a2ac90-7a4f-758a-8bfd-b74cf7b24862', 13, '{"game_id":"01a2ac90-7a4f-758a-8bfd-b74cf7b24862","seq":13,"at":"2026-12-25T09:37:59Z","hash":"f5c8e74bfbd901373024fb23764f68e775a3de03d4a1b6f9721a92fbe09abb80","cause":{"by":"player","seat":1,"command":{"type":"end_turn"}},"type":"trade_withdrawn","trade_withdrawn":{"seat":1,"with":0,"offer":12}}'),
	('01a2ac90-7a4f-758a-8bfd-b74cf7b24862', 14, '{"game_id":"01a2ac90-7a4f-758a-8bfd-b74cf7b24862","seq":14,"at":"2026-12-25T09:37:59Z","hash":"83104b04cd597218b2cbd24f522b910add1e067e0bed60782f8e4dae3e931b0a","type":"night_fell","night_fell":{}}'),
	('01a2ac90-7a4f-758a-8bfd-b74cf7b24862', 25, '{"game_id":"01a2ac90-7a4f-758a-8bfd-b74cf7b24862","seq":25,"at":"2026-12-25T09:37:59Z","hash":"5490d90dc6f250ba23984e942d772e023ab90bda8d037da03ab47bd74ba885df","cause":{"by":"player","seat":0,"command":{"type":"feed","feed":{}}},"type":"loan_taken","loan_taken":{"seat":0,"food":{"strobile":3,"fish":0,"carrion":0}}}'),
	('01a2ac90-7a4f-758a-8bfd-b74cf7b24862', 26, '{"game_id":"01a2ac90-7a4f-758a-8bfd-b74cf7b24862","seq":26,"at":"2026-12-25T09:37:59Z","hash":"b60be1a0152e3dab29ee4ba9c5a6b20c93eca7835580a129d7d16a5f23de62e4","type":"animals_fed","animals_fed":{"seat":0,"paid":{"strobile":2,"fish":0,"carrion":0}}}'),
	('01a2ac90-7d6f-762c-9f79-cc501866f49e', 4, '{"game_id":"01a2ac90-7d6f-762c-9f79-cc501866f49e","seq":4,"at":"2026-12-25T09:38:00Z","hash":"6e6f838b5db7cffcdd74df126b6dba03ac9f8adcc499f9acc1df7e5a6dfcebe9","cause":{"by":"player","command":{"type":"join","join":{"player_id":"01a2ac90-7851-731d-ab6f-63ab6c2c30e6"}}},"type":"player_joined","player_joined":{"seat":2,"player_id":"01a2ac90-7851-731d-ab6f-63ab6c2c30e6","bot":false,"animal":"bird"}}'),
	('01a2ac90-7d6f-762c-9f79-cc501866f49e', 5, '{"game_id":"01a2ac90-7d6f-762c-9f79-cc501866f49e","seq":5,"at":"2026-12-25T09:38:00Z","hash":"02d9dadfa3ffad1800a2304cc97e595538f35f1ca343d85f4e6c346590ab9f1b","type":"game_started","game_started":{"first_seat":0}}'),
	('01a2ac90-7d6f-762c-9f79-cc501866f49e', 6, '{"game_id":"01a2ac90-7d6f-762c-9f79-cc501866f49e","seq":6,"at":"2026-12-25T09:38:00Z","hash":"2dc0bb5881f8fbe063b868c31b81b5555a55b8ee2e6d412840ff5ff022d955d0","type":"trade_cards_flipped","trade_cards_flipped":{"cards":[{"id":20,"give":{"food":"any","count":1},"get":{"food":"any","count":1}},{"id":8,"give":{"food":"fish","count":2},"get":{"food":"strobile","count":3}}]}}'),
	('01a2ac90-7d6f-762c-9f79-cc501866f49e', 7, '{"game_id":"01a2ac90-7d6f-762c-9f79-cc501866f49e","seq":7,"at":"2026-12-25T09:38:00Z","hash":"5896f5e428cc524473f14b21baa834fc9dbbd02d2599789487a97a88ea3415c5","type":"round_started","round_started":{"round":1}}'),
	('01a2ac90-7d6f-762c-9f79-cc501866f49e', 8, '{"game_id":"01a2ac90-7d6f-762c-9f79-cc501866f49e","seq":8,"at":"2026-12-25T09:38:00Z","hash":"111a6fd2860b8cdd84c076795ba0e5db147747d47645c82bf18b33a672ed7ae9","type":"turn_started","turn_started":{"seat":0}}'),
	('01a2ac90-7a4f-758a-8bfd-b74cf7b24862', 16, '{"game_id":"01a2ac90-7a4f-758a-8bfd-b74cf7b24862","seq":16,"at":"2026-12-25T09:37:59Z","hash":"458fdaee8999d7452804323684f484b84f3d2f45ab866461445289930cfc11d3","cause":{"by":"player","seat":1,"command":{"type":"feed","feed":{}}},"type":"animals_fed","animals_fed":{"seat":1,"paid":{"strobile":0,"fish":1,"carrion":2}}}'),
	('01a2ac90-7a4f-758a-8bfd-b74cf7b24862', 17, '{"game_id":"01a2ac90-7a4f-758a-8bfd-b74cf7b24862","seq":17,"at":"2026-12-25T09:37:59Z","hash":"72284f4cf0b7f73f39aa21f61b9f1dc0ecafa745c2275f614981c467c644d97c","type":"round_started","round_started":{"round":2}}'),
	('01a2ac90-7a4f-758a-8bfd-b74cf7b24862', 18, '{"game_id":"01a2ac90-7a4f-758a-8bfd-b74cf7b24862","seq":18,"at":"2026-12-25T09:37:59Z","hash":"ec86b3a09567458932f3d60733a5602c5a25a7f86ee2d9acfd0c57edea252698","type":"turn_started","turn_started":{"seat":0}}'),
	('01a2ac90-7c91-70b9-a2f0-b6f376e99c1e', 1, '{"game_id":"01a2ac90-7c91-70b9-a2f0-b6f376e99c1e","seq":1,"at":"2026-12-25T09:37:59Z","hash":"f818cb4d4b15fe96134e12ae19945bc1941004e2066bd96213804abd53f4ec36","cause":{"by":"player","command":{"type":"create","create":{"setup":{"seats":2,"visibility":"private","turn_seconds":0,"first_seat":0,"kind":"balancing_bridge","balancing_bridge":{"mode":"simulated","touch_rule":"chain","tremor":3,"max_turns":200}},"players":[{"player_id":"01a2ac90-7836-7457-9adb-cb3eea358a75"}],"guests":0,"bots":0}}},"type":"game_created","game_created":{"rules_version":1,"seed_commitment":"4bb2a9fc5737958d29789c309f38a6d21a0af2c252a0a3e19ea82d65a138f1fd","seats":2,"visibility":"private","turn_seconds":0,"first_seat":0,"kind":"balancing_bridge","balancing_bridge":{"mode":"simulated","touch_rule":"chain","tremor":3,"max_turns":200}}}'),
	('01a2ac90-7c91-70b9-a2f0-b6f376e99c1e', 2, '{"game_id":"01a2ac90-7c91-70b9-a2f0-b6f376e99c1e","seq":2,"at":"2026-12-25T09:37:59Z","hash":"5a7c4795cf98601d24c02cf8a610df028873f237bb88c56b80f6622227e0ebb5","type":"player_joined","player_joined":{"seat":0,"player_id":"01a2ac90-7836-7457-9adb-cb3eea358a75","bot":false}}'),
	('01a2ac90-7c91-70b9-a2f0-b6f376e99c1e', 20, '{"game_id":"01a2ac90-7c91-70b9-a2f0-b6f376e99c1e","seq":20,"at":"2026-12-25T09:38:00Z","hash":"fb4d1b83408fe131a60774e4f856397c3a3bdcbe665388a0616e11471aface2e","cause":{"by":"player","seat":0,"command":{"type":"place","place":{"piece":"iguana_5","aim":{"x_um":-40000,"angle_mdeg":0,"mirrored":false}}}},"type":"animal_placed","animal_placed":{"seat":0,"piece":"iguana_5","moved":true,"touches":["crocodile"],"contacts":[{"a":"crocodile","b":"iguana_5"},{"a":"crocodile","b":"bat_1"}],"aim":{"x_um":-40000,"angle_mdeg":0,"mirrored":false},"tremor":{"x_um":344,"angle_mdeg":-1636},"poses":[{"piece":"crocodile","pose":{"x_um":-102,"y_um":10000,"angle_mdeg":0,"mirrored":false}},{"piece":"iguana_5","pose":{"x_um":-42498,"y_um":20950,"angle_mdeg":17650,"mirrored":false}},{"piece":"bat_1","pose":{"x_um":49399,"y_um":20351,"angle_mdeg":-39351,"mirrored":false}}]}}'),
	('01a2ac90-7c91-70b9-a2f0-b6f376e99c1e', 21, '{"game_id":"01a2ac90-7c91-70b9-a2f0-b6f376e99c1e","seq":21,"at":"2026-12-25T09:38:00Z","hash":"e32a17ffd55fbd2c7a770528c3e97b1a436e7ab3eff526272a247407c63f5b44","type":"turn_started","turn_started":{"seat":1}}'),
	('01a2ac90-7a4f-758a-8bfd-b74cf7b24862', 30, '{"game_id":"01a2ac90-7a4f-758a-8bfd-b74cf7b24862","seq":30,"at":"2026-12-25T09:37:59Z","hash":"84984850656514ee4eaebe70393fb1dd2147159f58a6fea79f3cc05e90486a05","cause":{"by":"player","seat":1,"command":{"type":"open_dispute","open_dispute":{"dispute_id":"01a2ac90-7bc0-7219-8885-0d296c966842","seq":7}}},"type":"dispute_opened","dispute_opened":{"dispute_id":"01a2ac90-7bc0-7219-8885-0d296c966842","seat":1,"seq":7}}'),
	('01a2ac90-7c05-7262-9239-6935b9149ebd', 1, '{"game_id":"01a2ac90-7c05-7262-9239-6935b9149ebd","seq":1,"at":"2026-12-25T09:37:59Z","hash":"714e5137afc25d008be3c347bc7a6210a2e971ad8e3c96947729bb0bb2659a50","cause":{"by":"player","command":{"type":"create","create":{"setup":{"seats":2,"visibility":"private","turn_seconds":0,"first_seat":0,"kind":"balancing_bridge","balancing_bridge":{"mode":"reported","touch_rule":"chain","tremor":3,"max_turns":200}},"players":[{"player_id":"01a2ac90-7836-7457-9adb-cb3eea358a75"}],"guests":0,"bots":0}}},"type":"game_created","game_created":{"rules_version":1,"seed_commitment":"9f2511b3ab45581d751d04f392d5e4e460cdf0a8748c0a6d4e2c985ad58d99e3","seats":2,"visibility":"private","turn_seconds":0,"first_seat":0,"kind":"balancing_bridge","balancing_bridge":{"mode":"reported","touch_rule":"chain","tremor":3,"max_turns":200}}}'),
	('01a2ac90-7c05-7262-9239-6935b9149ebd', 2, '{"game_id":"01a2ac90-7c05-7262-9239-6935b9149ebd","seq":2,"at":"2026-12-25T09:37:59Z","hash":"7044d334f3fb5022562b0163b1a7b7b41567a620403ef11384f22d7cd001960e","type":"player_joined","player_joined":{"seat":0,"player_id":"01a2ac90-7836-7457-9adb-cb3eea358a75","bot":false}}'),
	('01a2ac90-7c91-70b9-a2f0-b6f376e99c1e', 14, '{"game_id":"01a2ac90-7c91-70b9-a2f0-b6f376e99c1e","seq":14,"at":"2026-12-25T09:38:00Z","hash":"1f91966eb982c1ac535f6c88954e57fc4658d52724a908e1e4bc3a478f1bda36","cause":{"by":"player","seat":0,"command":{"type":"place","place":{"piece":"iguana_5","aim":{"x_um":-40000,"angle_mdeg":0,"mirrored":false}}}},"type":"animal_placed","animal_placed":{"seat":0,"piece":"iguana_5","moved":false,"touches":["crocodile"],"contacts":[{"a":"crocodile","b":"iguana_5"}],"aim":{"x_um":-40000,"angle_mdeg":0,"mirrored":false},"tremor":{"x_um":92,"angle_mdeg":-898},"poses":[{"piece":"crocodile","pose":{"x_um":-66,"y_um":10000,"angle_mdeg":1,"mirrored":false}},{"piece":"iguana_5","pose":{"x_um":-42542,"y_um":20883,"angle_mdeg":17370,"mirrored":false}}]}}'),
	('01a2ac90-7c91-70b9-a2f0-b6f376e99c1e', 15, '{"game_id":"01a2ac90-7c91-70b9-a2f0-b6f376e99c1e","seq":15,"at":"2026-12-25T09:38:00Z","hash":"16b8516fc79be7da8b46b0ffa81be06ff0e8e173de2366fdf733626c7e607b58","type":"turn_started","turn_started":{"seat":1}}'),
	('01a2ac90-7d6f-762c-9f79-cc501866f49e', 9, '{"game_id":"01a2ac90-7d6f-762c-9f79-cc501866f49e","seq":9,"at":"2026-12-25T09:38:00Z","hash":"e776b197a17a56fe5b44ed65bf3ae599788cf91edc3c5934e401a5e44db43201","cause":{"by":"player","seat":2,"command":{"type":"resign"}},"type":"player_resigned","player_resigned":{"seat":2}}'),
	('01a2ac90-7c05-7262-9239-6935b9149ebd', 10, '{"game_id":"01a2ac90-7c05-7262-9239-6935b9149ebd","seq":10,"at":"2026-12-25T09:37:59Z","hash":"bebf35aee79cc9d97419713100079be3ec41cf21fda4536a2123ab188b740eaf","type":"assignment_dealt","assignment_dealt":{"seat":1,"penalty":false,"commitment":"c57afadf372986250dbf341f0faafeace334dcf53839d54679b09133e3133ad1","secret":{"card":{"id":25,"animals":["flamingo","panther","panther"]},"salt":"99429010ca406381790531971ec5f2e3227879a28c2ce872c153e855f2ac8b6c"}}}'),
	('01a2ac90-7c05-7262-9239-6935b9149ebd', 11, '{"game_id":"01a2ac90-7c05-7262-9239-6935b9149ebd","seq":11,"at":"2026-12-25T09:37:59Z","hash":"3b15636140440eb39e11bfea83706406a995d09b515e10e4c79864a2ac09eaf8","type":"assignment_dealt","assignment_dealt":{"seat":1,"penalty":false,"commitment":"a4c9637eb4d645bda4fdabcf1b4356c84cff7bd1b8d9d183fd1c32b99760409e","secret":{"card":{"id":17,"animals":["flamingo","flamingo","giraffe"]},"salt":"e244303c19b37b9b3bc567d3bb9902083e7545bfcab6518d0cab932171a05886"}}}'),
	('01a2ac90-7c05-7262-9239-6935b9149ebd', 12, '{"game_id":"01a2ac90-7c05-7262-9239-6935b9149ebd","seq":12,"at":"2026-12-25T09:37:59Z","hash":"3855790a26126c95b84cb70c351917f4d1ff4511386d79c8f7bf7710d3521c92","type":"turn_started","turn_started":{"seat":0}}'),
	('01a2ac90-7c05-7262-9239-6935b9149ebd', 19, '{"game_id":"01a2ac90-7c05-7262-9239-6935b9149ebd","seq":19,"at":"2026-12-25T09:37:59Z","hash":"1cbeacaf1added0151d1d9727fe632611efd4bc5e49cce6cfb4680136b12e133","cause":{"by":"player","seat":0,"command":{"type":"roll"}},"type":"die_rolled","die_rolled":{"seat":0,"face":"desert"}}'),
	('01a2ac90-7c91-70b9-a2f0-b6f376e99c1e', 3, '{"game_id":"01a2ac90-7c91-70b9-a2f0-b6f376e99c1e","seq":3,"at":"2026-12-25T09:37:59Z","hash":"8d3a527ef873fa4cf7aa8539ba6efd0ab786513d7f74be075bca09cf893b66c8","cause":{"by":"player","command":{"type":"join","join":{"player_id":"01a2ac90-7851-731d-ab6f-63ab6c2c30e6"}}},"type":"player_joined","player_joined":{"seat":1,"player_id":"01a2ac90-7851-731d-ab6f-63ab6c2c30e6","bot":false}}'),
	('01a2ac90-7c91-70b9-a2f0-b6f376e99c1e', 4, '{"game_id":"01a2ac90-7c91-70b9-a2f0-b6f376e99c1e","seq":4,"at":"2026-12-25T09:37:59Z","hash":"724b412e145250044b834214092be14139db06dea4ea48cb60938fb167970e5c","type":"game_started","game_started":{"first_seat":0}}'),
	('01a2ac90-7c91-70b9-a2f0-b6f376e99c1e', 5, '{"game_id":"01a2ac90-7c91-70b9-a2f0-b6f376e99c1e","seq":5,"at":"2026-12-25T09:37:59Z","hash":"129c3981938fdea67428f5c99713536321801774f1ea9603921911e10ebabf70","type":"animals_arranged","animals_arranged":{"water":["panther_4","panther_3","giraffe_1","bat_2","iguana_3","bat_4","iguana_4"],"desert":["flamingo_2","flamingo_5","iguana_2","giraffe_5","flamingo_4","iguana_1"],"volcano":["iguana_5","giraffe_3","flamingo_3","panther_2","giraffe_2","panther_5"],"jungle":["giraffe_4","bat_5","flamingo_1","bat_1","bat_3","panther_1"],"crocodile":{"x_um":0,"y_um":10000,"angle_mdeg":0,"mirrored":false}}}'),
	('01a2ac90-7c91-70b9-a2f0-b6f376e99c1e', 6, '{"game_id":"01a2ac90-7c91-70b9-a2f0-b6f376e99c1e","seq":6,"at":"2026-12-25T09:37:59Z","hash":"39e7847b52e8d437b8687cbf3627d8e8717202bbf142981208bc1584cd640b94","type":"assignment_dealt","assignment_dealt":{"seat":0,"penalty":false,"commitment":"134ab5dc21ce8773c38d72707c416548803fed653f950a2ef8fbdd4cdfb58a1e","secret":{"card":{"id":16,"animals":["flamingo","flamingo","flamingo"]},"salt":"8b69923f60446256b862465f10d3a29b601e586338ee78a2ab91cb50567891be"}}}'),
	('01a2ac90-7c91-70b9-a2f0-b6f376e99c1e', 7, '{"game_id":"01a2ac90-7c91-70b9-a2f0-b6f376e99c1e","seq":7,"at":"2026-12-25T09:37:59Z","hash":"2770820d3e957084098824f4b0cf17b78c5e05a23bf23741730d9f7b05060c48","type":"assignment_dealt","assignment_dealt":{"seat":0,"penalty":false,"commitment":"e03d9949e39fe4e22d4cae644a5bdb2ec445a4b8eff9f88f27597201d8c6a233","secret":{"card":{"id":35,"animals":["panther","panther","panther"]},"salt":"b5d01d73743b39662fc7d638ac10740de343c420adfb23aa382d3b3ddc25d5d8"}}}'),
	('01a2ac90-7c91-70b9-a2f0-b6f376e99c1e', 8, '{"game_id":"01a2ac90-7c91-70b9-a2f0-b6f376e99c1e","seq":8,"at":"2026-12-25T09:37:59Z","hash":"caaa200f5a905d0f6669b9c1e1cdb5ea252d93a4d14851797f57b4811358195c","type":"assignment_dealt","assignment_dealt":{"seat":0,"penalty":false,"commitment":"823ff0b7b93fd766e81837e40f1ffffd20caaad99a63c61e4f89e6bfabb5b425","secret":{"card":{"id":11,"animals":["bat","giraffe","iguana"]},"salt":"1de3507c412dbe89c6dc31c75bbf575f65217fbcfdb164b19d802d172415d288"}}}'),
	('01a2ac90-7c91-70b9-a2f0-b6f376e99c1e', 9, '{"game_id":"01a2ac90-7c91-70b9-a2f0-b6f376e99c1e","seq":9,"at":"2026-12-25T09:37:59Z","hash":"38cbf309cce09860a8e28755e704255b7ab3ffcfc3af656a5c818133f54101fb","type":"assignment_dealt","assignment_dealt":{"seat":1,"penalty":false,"commitment":"9c85f725b79f6ccd1d1ecb833d468614df736de1e68d92a79f0e202c37692015","secret":{"card":{"id":5,"animals":["bat","bat","panther"]},"salt":"c54fb5da334c285b856b3ce0c75452e2f85f986ed262613ef60abdc6d726dbe0"}}}'),
	('01a2ac90-7c91-70b9-a2f0-b6f376e99c1e', 10, '{"game_id":"01a2ac90-7c91-70b9-a2f0-b6f376e99c1e","seq":10,"at":"2026-12-25T09:37:59Z","hash":"73fab96ed0283bdff2207b0763aa4cd2d1feb49f505d32485c10891b339d4335","type":"assignment_dealt","assignment_dealt":{"seat":1,"penalty":false,"commitment":"00844fdcfd8655d9543767578ef737aeac98c9510a04b6f830c8973f3bee41f3","secret":{"card":{"id":8,"animals":["bat","flamingo","iguana"]},"salt":"8207d6e85dc34976550118f07aaf254368fd677dfb1b69d67e2b63f8afd7405c"}}}'),
	('01a2ac90-7c91-70b9-a2f0-b6f376e99c1e', 11, '{"game_id":"01a2ac90-7c91-70b9-a2f0-b6f376e99c1e","seq":11,"at":"2026-12-25T09:37:59Z","hash":"27e86b93281885469e92e6ab276e34dd46acb5ffd8f62c54444cd1c6afa53c2b","type":"assignment_dealt","assignment_dealt":{"seat":1,"penalty":false,"commitment":"f0b5066328f20186ac4199d65bb1c1604720bf14d7cb0ed89bf5c3497ce40dd3","secret":{"card":{"id":22,"animals":["flamingo","giraffe","panther"]},"salt":"61dd5fefc67f1c318d292abe48b211c7156990f62bfe90fccf3a2c0cd6562004"}}}'),
	('01a2ac90-7c91-70b9-a2f0-b6f376e99c1e', 12, '{"game_id":"01a2ac90-7c91-70b9-a2f0-b6f376e99c1e","seq":12,"at":"2026-12-25T09:37:59Z","hash":"c0c687e1d35bd66e755e1bb667b0ed845cc22b1af5e1a0e8fcb2dd1806240159","type":"turn_started","turn_started":{"seat":0}}'),
	('01a2ac90-7c91-70b9-a2f0-b6f376e99c1e', 16, '{"game_id":"01a2ac90-7c91-70b9-a2f0-b6f376e99c1e","seq":16,"at":"2026-12-25T09:38:00Z","hash":"e23c13b0db553b21305a43aa071cb1450c8aae1801b74b4bc37aa89b0b8e958d","cause":{"by":"player","seat":1,"command":{"type":"roll"}},"type":"die_rolled","die_rolled":{"seat":1,"face":"jungle"}}'),
	('01a2ac90-7d6f-762c-9f79-cc501866f49e', 1, '{"game_id":"01a2ac90-7d6f-762c-9f79-cc501866f49e","seq":1,"at":"2026-12-25T09:38:00Z","hash":"ba5e7d0ddd9d5ae40f4a4feabbb360b3d9f696c95f0da3ca838830c1bd053bb1","cause":{"by":"player","command":{"type":"create","create":{"setup":{"seats":3,"visibility":"private","turn_seconds":0,"first_seat":0,"kind":"animal_bank","animal_bank":{"rounds":6,"action_points":3,"food_per_animal":2,"develop_cost":4,"loan_food":3,"repay_cost":5,"trade_cards":[{"id":1,"give":{"food":"strobile","count":1},"get":{"food":"fish","count":1}},{"id":2,"give":{"food":"strobile","count":2},"get":{"food":"fish","count":3}},{"id":3,"give":{"food":"strobile","count":1},"get":{"food":"fish","count":2}},{"id":4,"give":{"food":"strobile","count":1},"get":{"food":"carrion","count":1}},{"id":5,"give":{"food":"strobile","count":2},"get":{"food":"carrion","count":3}},{"id":6,"give":{"food":"strobile","count":1},"get":{"food":"carrion","count":2}},{"id":7,"give":{"food":"fish","count":1},"get":{"food":"strobile","count":1}},{"id":8,"give":{"food":"fish","count":2},"get":{"food":"strobile","count":3}},{"id":9,"give":{"food":"fish","count":1},"get":{"food":"strobile","count":2}},{"id":10,"give":{"food":"fish","count":1},"get":{"food":"carrion","count":1}},{"id":11,"give":{"food":"fish","count":2},"get":{"food":"carrion","count":3}},{"id":12,"give":{"food":"fish","count":1},"get":{"food":"carrion","count":2}},{"id":13,"give":{"food":"carrion","count":1},"get":{"food":"strobile","count":1}},{"id":14,"give":{"food":"carrion","count":2},"get":{"food":"strobile","count":3}},{"id":15,"give":{"food":"carrion","count":1},"get":{"food":"strobile","count":2}},{"id":16,"give":{"food":"carrion","count":1},"get":{"food":"fish","count":1}},{"id":17,"give":{"food":"carrion","count":2},"get":{"food":"fish","count":3}},{"id":18,"give":{"food":"carrion","count":1},"get":{"food":"fish","count":2}},{"id":19,"give":{"food":"any","count":1},"get":{"food":"any","count":1}},{"id":20,"give":{"food":"any","count":1},"get":{"food":"any","count":1}}]}},"players":[{"player_id":"01a2ac90-7836-7457-9adb-cb3eea358a75"}],"guests":1,"bots":0}}},"type":"game_created","game_created":{"rules_version":1,"seed_commitment":"ae409e3f558ab84e3b85a03262fb23e378660a94ce02f803bfff93044c1efb6b","seats":3,"visibility":"private","turn_seconds":0,"first_seat":0,"kind":"animal_bank","animal_bank":{"rounds":6,"action_points":3,"food_per_animal":2,"develop_cost":4,"loan_food":3,"repay_cost":5,"trade_cards":[{"id":1,"give":{"food":"strobile","count":1},"get":{"food":"fish","count":1}},{"id":2,"give":{"food":"strobile","count":2},"get":{"food":"fish","count":3}},{"id":3,"give":{"food":"strobile","count":1},"get":{"food":"fish","count":2}},{"id":4,"give":{"food":"strobile","count":1},"get":{"food":"carrion","count":1}},{"id":5,"give":{"food":"strobile","count":2},"get":{"food":"carrion","count":3}},{"id":6,"give":{"food":"strobile","count":1},"get":{"food":"carrion","count":2}},{"id":7,"give":{"food":"fish","count":1},"get":{"food":"strobile","count":1}},{"id":8,"give":{"food":"fish","count":2},"get":{"food":"strobile","count":3}},{"id":9,"give":{"food":"fish","count":1},"get":{"food":"strobile","count":2}},{"id":10,"give":{"food":"fish","count":1},"get":{"food":"carrion","count":1}},{"id":11,"give":{"food":"fish","count":2},"get":{"food":"carrion","count":3}},{"id":12,"give":{"food":"fish","count":1},"get":{"food":"carrion","count":2}},{"id":13,"give":{"food":"carrion","count":1},"get":{"food":"strobile","count":1}},{"id":14,"give":{"food":"carrion","count":2},"get":{"food":"strobile","count":3}},{"id":15,"give":{"food":"carrion","count":1},"get":{"food":"strobile","count":2}},{"id":16,"give":{"food":"carrion","count":1},"get":{"food":"fish","count":1}},{"id":17,"give":{"food":"carrion","count":2},"get":{"food":"fish","count":3}},{"id":18,"give":{"food":"carrion","count":1},"get":{"food":"fish","count":2}},{"id":19,"give":{"food":"any","count":1},"get":{"food":"any","count":1}},{"id":20,"give":{"food":"any","count":1},"get":{"food":"any","count":1}}]}}}'),
	('01a2ac90-7d6f-762c-9f79-cc501866f49e', 2, '{"game_id":"01a2ac90-7d6f-762c-9f79-cc501866f49e","seq":2,"at":"2026-12-25T09:38:00Z","hash":"6bf0bd4d50eaf23ab9c86e699ba038d7c3da89f5e7067718948eda895e11e0e9","type":"player_joined","player_joined":{"seat":0,"player_id":"01a2ac90-7836-7457-9adb-cb3eea358a75","bot":false,"animal":"squirrel"}}'),
	('01a2ac90-7c91-70b9-a2f0-b6f376e99c1e', 13, '{"game_id":"01a2ac90-7c91-70b9-a2f0-b6f376e99c1e","seq":13,"at":"2026-12-25T09:37:59Z","hash":"588c36ae04fd09f752e1ffd39099d40c9259f97ae2760337d29d71a888086a1a","cause":{"by":"player","seat":0,"command":{"type":"roll"}},"type":"die_rolled","die_rolled":{"seat":0,"face":"volcano"}}'),
	('01a2ac90-7d6f-762c-9f79-cc501866f49e', 10, '{"game_id":"01a2ac90-7d6f-762c-9f79-cc501866f49e","seq":10,"at":"2026-12-25T09:38:00Z","hash":"57371f333721f1d46d118f099fba7fdc10f85f47eb0fe44a0569ff13054f7f3f","cause":{"by":"player","seat":0,"command":{"type":"resign"}},"type":"player_resigned","player_resigned":{"seat":0}}'),
	('01a2ac90-7d6f-762c-9f79-cc501866f49e', 11, '{"game_id":"01a2ac90-7d6f-762c-9f79-cc501866f49e","seq":11,"at":"2026-12-25T09:38:00Z","hash":"d3960f6800a0fe9274b31d7bbacd0c75e8d911d39f9da3f5a14e8864e64dbdcd","type":"game_ended","game_ended":{"winners":[1],"reason":"last_player_left","standings":[{"seat":1,"rank":1,"score":1},{"seat":0,"rank":2,"score":1},{"seat":2,"rank":2,"score":1}],"seed":"ba835de05c9e1cc9afa92cf300e923644ada906556be563ec5ac99fc2edd2de1"}}'),
	('01a2ac90-7d6f-762c-9f79-cc501866f49e', 3, '{"game_id":"01a2ac90-7d6f-762c-9f79-cc501866f49e","seq":3,"at":"2026-12-25T09:38:00Z","hash":"105e2f04c00d58b9f948274e5b6d36abd7192969197fffe939737983b4a9f7bc","type":"player_joined","player_joined":{"seat":1,"guest_of":"01a2ac90-7836-7457-9adb-cb3eea358a75","bot":false,"animal":"duck"}}');
INSERT INTO public.feed VALUES
	(7, '01a2ac90-7892-70e3-a91f-307234c980bf', 1, 7),
	(25, '01a2ac90-7892-70e3-a91f-307234c980bf', 8, 25),
	(54, '01a2ac90-7a4f-758a-8bfd-b74cf7b24862', 1, 29),
	(56, '01a2ac90-7a4f-758a-8bfd-b74cf7b24862', 30, 31),
	(77, '01a2ac90-7c05-7262-9239-6935b9149ebd', 1, 21),
	(96, '01a2ac90-7c91-70b9-a2f0-b6f376e99c1e', 1, 19),
	(99, '01a2ac90-7c91-70b9-a2f0-b6f376e99c1e', 20, 22),
	(110, '01a2ac90-7d6f-762c-9f79-cc501866f49e', 1, 11);
INSERT INTO public.game_counts VALUES
	('01a2ac90-7892-70e3-a91f-307234c980bf', 'animal_bank', '{"00000000-0000-0000-0000-000000000000":[["games","",1,0],["turns","",4,0],["events","",25,0],["seconds","",1,0],["loans","",1,0],["trades","",3,0],["face","empty",2,0],["seat","2/0",1,1],["order","2/1",1,1],["animal","squirrel",1,1],["first_loan","1",1,1],["seat","2/1",1,0],["order","2/0",1,0],["animal","duck",1,0],["first_loan","",1,0]],"01a2ac90-7836-7457-9adb-cb3eea358a75":[["games","",1,1],["loans","",1,0],["trades","",3,0]],"01a2ac90-7851-731d-ab6f-63ab6c2c30e6":[["games","",1,0]]}'),
	('01a2ac90-7a4f-758a-8bfd-b74cf7b24862', 'animal_bank', '{"00000000-0000-0000-0000-000000000000":[["games","",1,0],["turns","",6,0],["events","",29,0],["loans","",2,0],["trades","",1,0],["face","carrion",2,0],["seat","2/0",1,0],["order","2/0",1,0],["animal","squirrel",1,0],["first_loan","2",1,0],["seat","2/1",1,1],["order","2/1",1,1],["animal","duck",1,1],["first_loan","2",1,1]],"01a2ac90-7836-7457-9adb-cb3eea358a75":[["games","",1,0],["loans","",1,0]],"01a2ac90-7851-731d-ab6f-63ab6c2c30e6":[["games","",1,1],["loans","",1,0],["trades","",1,0]]}'),
	('01a2ac90-7d6f-762c-9f79-cc501866f49e', 'animal_bank', '{"00000000-0000-0000-0000-000000000000":[["games","",1,0],["turns","",1,0],["events","",11,0],["seat","3/0",1,0],["order","3/0",1,0],["animal","squirrel",1,0],["first_loan","",1,0],["seat","3/1",1,1],["order","3/1",1,1],["animal","duck",1,1],["first_loan","",1,1],["seat","3/2",1,0],["order","3/2",1,0],["animal","bird",1,0],["first_loan","",1,0]],"01a2ac90-7836-7457-9adb-cb3eea358a75":[["games","",1,0]],"01a2ac90-7851-731d-ab6f-63ab6c2c30e6":[["games","",1,0]]}');
INSERT INTO public.game_summaries VALUES
	('01a2ac90-7892-70e3-a91f-307234c980bf', 1798191478, 1798191479, 'animal_bank', 'finished', false, false, 11566299, '{01a2ac90-7836-7457-9adb-cb3eea358a75,01a2ac90-7851-731d-ab6f-63ab6c2c30e6}', '{01a2ac90-7836-7457-9adb-cb3eea358a75}', '{}', '{"id":"01a2ac90-7892-70e3-a91f-307234c980bf","kind":"animal_bank","status":"finished","visibility":"private","version":25,"turn":4,"round":2,"created_at":"2026-12-25T09:37:58Z","updated_at":"2026-12-25T09:37:59Z","ended_at":"2026-12-25T09:37:59Z","seat_count":2,"turn_seconds":0,"seats":[{"seat":0,"player_id":"01a2ac90-7836-7457-9adb-cb3eea358a75","bot":false,"resigned":false,"animal":"squirrel"},{"seat":1,"player_id":"01a2ac90-7851-731d-ab6f-63ab6c2c30e6","bot":false,"resigned":true,"animal":"duck"}],"my_turn":false,"awaiting":[],"result":{"winners":[0],"reason":"last_player_left","standings":[{"seat":0,"rank":1,"score":0},{"seat":1,"rank":2,"score":1}]},"disputed":false,"rated":true}'),
	('01a2ac90-7a4f-758a-8bfd-b74cf7b24862', 1798191479, 1798191479, 'animal_bank', 'finished', false, true, 11730843, '{01a2ac90-7836-7457-9adb-cb3eea358a75,01a2ac90-7851-731d-ab6f-63ab6c2c30e6}', '{01a2ac90-7851-731d-ab6f-63ab6c2c30e6}', '{}', '{"id":"01a2ac90-7a4f-758a-8bfd-b74cf7b24862","kind":"animal_bank","status":"finished","visibility":"private","version":31,"turn":6,"round":2,"created_at":"2026-12-25T09:37:59Z","updated_at":"2026-12-25T09:37:59Z","ended_at":"2026-12-25T09:37:59Z","seat_count":2,"turn_seconds":0,"seats":[{"seat":0,"player_id":"01a2ac90-7836-7457-9adb-cb3eea358a75","bot":false,"resigned":false,"animal":"squirrel"},{"seat":1,"player_id":"01a2ac90-7851-731d-ab6f-63ab6c2c30e6","bot":false,"resigned":false,"animal":"duck"}],"my_turn":false,"awaiting":[],"result":{"winners":[1],"reason":"awarded","standings":[{"seat":1,"rank":1,"score":0},{"seat":0,"rank":2,"score":0}]},"original_result":{"winners":[1],"reason":"completed","standings":[{"seat":1,"rank":1,"score":0},{"seat":0,"rank":2,"score":0}]},"disputed":true,"rated":false}'),
	('01a2ac90-7c05-7262-9239-6935b9149ebd', 1798191479, NULL, 'balancing_bridge', 'playing', false, false, 251658267, '{01a2ac90-7836-7457-9adb-cb3eea358a75,01a2ac90-7851-731d-ab6f-63ab6c2c30e6}', '{}', '{01a2ac90-7851-731d-ab6f-63ab6c2c30e6}', '{"id":"01a2ac90-7c05-7262-9239-6935b9149ebd","kind":"balancing_bridge","status":"playing","visibility":"private","version":21,"turn":4,"created_at":"2026-12-25T09:37:59Z","updated_at":"2026-12-25T09:37:59Z","seat_count":2,"turn_seconds":0,"seats":[{"seat":0,"player_id":"01a2ac90-7836-7457-9adb-cb3eea358a75","bot":false,"resigned":false},{"seat":1,"player_id":"01a2ac90-7851-731d-ab6f-63ab6c2c30e6","bot":false,"resigned":false}],"my_turn":false,"awaiting":[1],"disputed":false,"rated":false}'),
	('01a2ac90-7c91-70b9-a2f0-b6f376e99c1e', 1798191479, NULL, 'balancing_bridge', 'playing', false, true, 251658523, '{01a2ac90-7836-7457-9adb-cb3eea358a75,01a2ac90-7851-731d-ab6f-63ab6c2c30e6}', '{}', '{01a2ac90-7851-731d-ab6f-63ab6c2c30e6}', '{"id":"01a2ac90-7c91-70b9-a2f0-b6f376e99c1e","kind":"balancing_bridge","status":"playing","visibility":"private","version":22,"turn":4,"created_at":"2026-12-25T09:37:59Z","updated_at":"2026-12-25T09:38:00Z","seat_count":2,"turn_seconds":0,"seats":[{"seat":0,"player_id":"01a2ac90-7836-7457-9adb-cb3eea358a75","bot":false,"resigned":false},{"seat":1,"player_id":"01a2ac90-7851-731d-ab6f-63ab6c2c30e6","bot":false,"resigned":false}],"my_turn":false,"awaiting":[1],"disputed":true,"rated":false}'),
	('01a2ac90-7d6f-762c-9f79-cc501866f49e', 1798191480, 1798191480, 'animal_bank', 'finished', false, false, 9435, '{01a2ac90-7836-7457-9adb-cb3eea358a75,01a2ac90-7851-731d-ab6f-63ab6c2c30e6}', '{}', '{}', '{"id":"01a2ac90-7d6f-762c-9f79-cc501866f49e","kind":"animal_bank","status":"finished","visibility":"private","version":11,"turn":1,"round":1,"created_at":"2026-12-25T09:38:00Z","updated_at":"2026-12-25T09:38:00Z","ended_at":"2026-12-25T09:38:00Z","seat_count":3,"turn_seconds":0,"seats":[{"seat":0,"player_id":"01a2ac90-7836-7457-9adb-cb3eea358a75","bot":false,"resigned":true,"animal":"squirrel"},{"seat":1,"bot":false,"resigned":false,"animal":"duck"},{"seat":2,"player_id":"01a2ac90-7851-731d-ab6f-63ab6c2c30e6","bot":false,"resigned":true,"animal":"bird"}],"my_turn":false,"awaiting":[],"result":{"winners":[1],"reason":"last_player_left","standings":[{"seat":1,"rank":1,"score":1},{"seat":0,"rank":2,"score":1},{"seat":2,"rank":2,"score":1}]},"disputed":false,"rated":false}');
INSERT INTO public.game_terms VALUES
	('kind animal_bank', false, 1798191478, '01a2ac90-7892-70e3-a91f-307234c980bf'),
	('game_created', false, 1798191478, '01a2ac90-7892-70e3-a91f-307234c980bf'),
	('game_started', false, 1798191478, '01a2ac90-7892-70e3-a91f-307234c980bf'),
	('player_joined', false, 1798191478, '01a2ac90-7892-70e3-a91f-307234c980bf'),
	('round_started', false, 1798191478, '01a2ac90-7892-70e3-a91f-307234c980bf'),
	('trade_cards_flipped', false, 1798191478, '01a2ac90-7892-70e3-a91f-307234c980bf'),
	('turn_started', false, 1798191478, '01a2ac90-7892-70e3-a91f-307234c980bf'),
	('player 01a2ac90783674579adbcb3eea358a75', false, 1798191478, '01a2ac90-7892-70e3-a91f-307234c980bf'),
	('player 01a2ac907851731dab6f63ab6c2c30e6', false, 1798191478, '01a2ac90-7892-70e3-a91f-307234c980bf'),
	('status finished', false, 1798191478, '01a2ac90-7892-70e3-a91f-307234c980bf'),
	('animals_fed', false, 1798191478, '01a2ac90-7892-70e3-a91f-307234c980bf'),
	('bank_traded', false, 1798191478, '01a2ac90-7892-70e3-a91f-307234c980bf'),
	('food_collected', false, 1798191478, '01a2ac90-7892-70e3-a91f-307234c980bf'),
	('food_dice_rolled', false, 1798191478, '01a2ac90-7892-70e3-a91f-307234c980bf'),
	('game_ended', false, 1798191478, '01a2ac90-7892-70e3-a91f-307234c980bf'),
	('loan_taken', false, 1798191478, '01a2ac90-7892-70e3-a91f-307234c980bf'),
	('night_fell', false, 1798191478, '01a2ac90-7892-70e3-a91f-307234c980bf'),
	('player_resigned', false, 1798191478, '01a2ac90-7892-70e3-a91f-307234c980bf'),
	('winner 01a2ac90783674579adbcb3eea358a75', false, 1798191478, '01a2ac90-7892-70e3-a91f-307234c980bf'),
	('kind animal_bank', false, 1798191479, '01a2ac90-7a4f-758a-8bfd-b74cf7b24862'),
	('status finished', false, 1798191479, '01a2ac90-7a4f-758a-8bfd-b74cf7b24862'),
	('animals_fed', false, 1798191479, '01a2ac90-7a4f-758a-8bfd-b74cf7b24862'),
	('bank_traded', false, 1798191479, '01a2ac90-7a4f-758a-8bfd-b74cf7b24862'),
	('food_collected', false, 1798191479, '01a2ac90-7a4f-758a-8bfd-b74cf7b24862'),
	('food_dice_rolled', false, 1798191479, '01a2ac90-7a4f-758a-8bfd-b74cf7b24862'),
	('game_created', false, 1798191479, '01a2ac90-7a4f-758a-8bfd-b74cf7b24862'),
	('game_ended', false, 1798191479, '01a2ac90-7a4f-758a-8bfd-b74cf7b24862'),
	('game_started', false, 1798191479, '01a2ac90-7a4f-758a-8bfd-b74cf7b24862'),
	('loan_taken', false, 1798191479, '01a2ac90-7a4f-758a-8bfd-b74cf7b24862'),
	('night_fell', false, 1798191479, '01a2ac90-7a4f-758a-8bfd-b74cf7b24862'),
	('player_joined', false, 1798191479, '01a2ac90-7a4f-758a-8bfd-b74cf7b24862'),
	('round_started', false, 1798191479, '01a2ac90-7a4f-758a-8bfd-b74cf7b24862'),
	('trade_cards_flipped', false, 1798191479, '01a2ac90-7a4f-758a-8bfd-b74cf7b24862'),
	('trade_offered', false, 1798191479, '01a2ac90-7a4f-758a-8bfd-b74cf7b24862'),
	('trade_withdrawn', false, 1798191479, '01a2ac90-7a4f-758a-8bfd-b74cf7b24862'),
	('turn_started', false, 1798191479, '01a2ac90-7a4f-758a-8bfd-b74cf7b24862'),
	('player 01a2ac90783674579adbcb3eea358a75', false, 1798191479, '01a2ac90-7a4f-758a-8bfd-b74cf7b24862'),
	('player 01a2ac907851731dab6f63ab6c2c30e6', false, 1798191479, '01a2ac90-7a4f-758a-8bfd-b74cf7b24862'),
	('winner 01a2ac907851731dab6f63ab6c2c30e6', false, 1798191479, '01a2ac90-7a4f-758a-8bfd-b74cf7b24862'),
	('disputed', false, 1798191479, '01a2ac90-7a4f-758a-8bfd-b74cf7b24862'),
	('dispute_opened', false, 1798191479, '01a2ac90-7a4f-758a-8bfd-b74cf7b24862'),
	('dispute_ruled', false, 1798191479, '01a2ac90-7a4f-758a-8bfd-b74cf7b24862'),
	('kind balancing_bridge', false, 1798191479, '01a2ac90-7c05-7262-9239-6935b9149ebd'),
	('status playing', false, 1798191479, '01a2ac90-7c05-7262-9239-6935b9149ebd'),
	('animal_placed', false, 1798191479, '01a2ac90-7c05-7262-9239-6935b9149ebd'),
	('animals_arranged', false, 1798191479, '01a2ac90-7c05-7262-9239-6935b9149ebd'),
	('assignment_dealt', false, 1798191479, '01a2ac90-7c05-7262-9239-6935b9149ebd'),
	('die_rolled', false, 1798191479, '01a2ac90-7c05-7262-9239-6935b9149ebd'),
	('game_created', false, 1798191479, '01a2ac90-7c05-7262-9239-6935b9149ebd'),
	('game_started', false, 1798191479, '01a2ac90-7c05-7262-9239-6935b9149ebd'),
	('player_joined', false, 1798191479, '01a2ac90-7c05-7262-9239-6935b9149ebd'),
	('turn_started', false, 1798191479, '01a2ac90-7c05-7262-9239-6935b9149ebd'),
	('player 01a2ac90783674579adbcb3eea358a75', false, 1798191479, '01a2ac90-7c05-7262-9239-6935b9149ebd'),
	('player 01a2ac907851731dab6f63ab6c2c30e6', false, 1798191479, '01a2ac90-7c05-7262-9239-6935b9149ebd'),
	('playing 01a2ac90783674579adbcb3eea358a75', false, 1798191479, '01a2ac90-7c05-7262-9239-6935b9149ebd'),
	('playing 01a2ac907851731dab6f63ab6c2c30e6', false, 1798191479, '01a2ac90-7c05-7262-9239-6935b9149ebd'),
	('kind balancing_bridge', false, 1798191479, '01a2ac90-7c91-70b9-a2f0-b6f376e99c1e'),
	('status playing', false, 1798191479, '01a2ac90-7c91-70b9-a2f0-b6f376e99c1e'),
	('animal_placed', false, 1798191479, '01a2ac90-7c91-70b9-a2f0-b6f376e99c1e'),
	('animals_arranged', false, 1798191479, '01a2ac90-7c91-70b9-a2f0-b6f376e99c1e'),
	('assignment_dealt', false, 1798191479, '01a2ac90-7c91-70b9-a2f0-b6f376e99c1e'),
	('die_rolled', false, 1798191479, '01a2ac90-7c91-70b9-a2f0-b6f376e99c1e'),
	('game_created', false, 1798191479, '01a2ac90-7c91-70b9-a2f0-b6f376e99c1e'),
	('game_started', false, 1798191479, '01a2ac90-7c91-70b9-a2f0-b6f376e99c1e'),
	('player_joined', false, 1798191479, '01a2ac90-7c91-70b9-a2f0-b6f376e99c1e'),
	('turn_started', false, 1798191479, '01a2ac90-7c91-70b9-a2f0-b6f376e99c1e'),
	('player 01a2ac90783674579adbcb3eea358a75', false, 1798191479, '01a2ac90-7c91-70b9-a2f0-b6f376e99c1e'),
	('player 01a2ac907851731dab6f63ab6c2c30e6', false, 1798191479, '01a2ac90-7c91-70b9-a2f0-b6f376e99c1e'),
	('playing 01a2ac90783674579adbcb3eea358a75', false, 1798191479, '01a2ac90-7c91-70b9-a2f0-b6f376e99c1e'),
	('playing 01a2ac907851731dab6f63ab6c2c30e6', false, 1798191479, '01a2ac90-7c91-70b9-a2f0-b6f376e99c1e'),
	('disputed', false, 1798191479, '01a2ac90-7c91-70b9-a2f0-b6f376e99c1e'),
	('dispute_opened', false, 1798191479, '01a2ac90-7c91-70b9-a2f0-b6f376e99c1e'),
	('kind animal_bank', false, 1798191480, '01a2ac90-7d6f-762c-9f79-cc501866f49e'),
	('status finished', false, 1798191480, '01a2ac90-7d6f-762c-9f79-cc501866f49e'),
	('game_created', false, 1798191480, '01a2ac90-7d6f-762c-9f79-cc501866f49e'),
	('game_ended', false, 1798191480, '01a2ac90-7d6f-762c-9f79-cc501866f49e'),
	('game_started', false, 1798191480, '01a2ac90-7d6f-762c-9f79-cc501866f49e'),
	('player_joined', false, 1798191480, '01a2ac90-7d6f-762c-9f79-cc501866f49e'),
	('player_resigned', false, 1798191480, '01a2ac90-7d6f-762c-9f79-cc501866f49e'),
	('round_started', false, 1798191480, '01a2ac90-7d6f-762c-9f79-cc501866f49e'),
	('trade_cards_flipped', false, 1798191480, '01a2ac90-7d6f-762c-9f79-cc501866f49e'),
	('turn_started', false, 1798191480, '01a2ac90-7d6f-762c-9f79-cc501866f49e'),
	('player 01a2ac90783674579adbcb3eea358a75', false, 1798191480, '01a2ac90-7d6f-762c-9f79-cc501866f49e'),
	('player 01a2ac907851731dab6f63ab6c2c30e6', false, 1798191480, '01a2ac90-7d6f-762c-9f79-cc501866f49e');
INSERT INTO public.games VALUES
	('01a2ac90-7a4f-758a-8bfd-b74cf7b24862', '\x31199e099bc00a2b41669d974a9b8b5323c8b6b16882ce00483678dd02372a3e', 'G9RC0MAP', '{}', 'animal_bank', 'finished', 31, '\xc0c2bdc22b291b688b37b2e6d5fb45ce2c1d0afc2d2399c0b0033db15c3d60b2', '{01a2ac90-7836-7457-9adb-cb3eea358a75,01a2ac90-7851-731d-ab6f-63ab6c2c30e6}', '2026-12-26 10:37:59+00'),
	('01a2ac90-7c05-7262-9239-6935b9149ebd', '\x0462c690ecad4e8c2a9b0f887cd632a2e7c37f22ee7ef79ab6503c9be0c90d21', 'YP97PFD3', '{}', 'balancing_bridge', 'playing', 21, '\x7079817ba8ef427c3b63ec91efc608d4ef92b310712e2d95784fce85fb410bcf', '{01a2ac90-7836-7457-9adb-cb3eea358a75,01a2ac90-7851-731d-ab6f-63ab6c2c30e6}', '2027-01-01 09:37:59+00'),
	('01a2ac90-7892-70e3-a91f-307234c980bf', '\x723b09755017bd337634ce332214502514b25764d2310bd421047d8e4300168e', 'ST7KV02S', '{}', 'animal_bank', 'finished', 25, '\x138d03aca5a7965c4dcb17588c23c44f7cabf9ec3b46955691cdcef2c1015afa', '{01a2ac90-7836-7457-9adb-cb3eea358a75,01a2ac90-7851-731d-ab6f-63ab6c2c30e6}', '2026-12-26 10:37:59+00'),
	('01a2ac90-7c91-70b9-a2f0-b6f376e99c1e', '\x2f8fede2ec88c706c6791b285dc7f8b515022e7e3280e8e5d63df3c7f40312f5', 'N6YM74Z2', '{}', 'balancing_bridge', 'playing', 22, '\x91ec6af9bf5b7a7845d4055c0bed60105e58d10b0089ca089abe742968d264b7', '{01a2ac90-7836-7457-9adb-cb3eea358a75,01a2ac90-7851-731d-ab6f-63ab6c2c30e6}', '2027-01-01 09:37:59+00'),
	('01a2ac90-7d6f-762c-9f79-cc501866f49e', '\xba835de05c9e1cc9afa92cf300e923644ada906556be563ec5ac99fc2edd2de1', 'BSHF275D', '{}', 'animal_bank', 'finished', 11, '\xd3960f6800a0fe9274b31d7bbacd0c75e8d911d39f9da3f5a14e8864e64dbdcd', '{01a2ac90-7836-7457-9adb-cb3eea358a75,01a2ac90-7851-731d-ab6f-63ab6c2c30e6}', '2026-12-26 10:38:00+00');
INSERT INTO public.guests VALUES
	('01a2ac90-7d6f-762c-9f79-cc501866f49e', 1, '01a2ac90-7836-7457-9adb-cb3eea358a75', 'Gus');
INSERT INTO public.notices VALUES
	(1, '01a2ac90-7851-731d-ab6f-63ab6c2c30e6', '2026-12-25 09:37:59.021403+00', '{"type":"your_turn","at":"2026-12-25T09:37:58Z","game_id":"01a2ac90-7892-70e3-a91f-307234c980bf","kind":"animal_bank","seq":7,"seat":1}'),
	(2, '01a2ac90-7836-7457-9adb-cb3eea358a75', '2026-12-25 09:37:59.365299+00', '{"type":"your_turn","at":"2026-12-25T09:37:59Z","game_id":"01a2ac90-7892-70e3-a91f-307234c980bf","kind":"animal_bank","seq":8,"seat":0}'),
	(3, '01a2ac90-7836-7457-9adb-cb3eea358a75', '2026-12-25 09:37:59.365299+00', '{"type":"your_turn","at":"2026-12-25T09:37:59Z","game_id":"01a2ac90-7892-70e3-a91f-307234c980bf","kind":"animal_bank","seq":14,"seat":0}'),
	(4, '01a2ac90-7851-731d-ab6f-63ab6c2c30e6', '2026-12-25 09:37:59.365299+00', '{"type":"your_turn","at":"2026-12-25T09:37:59Z","game_id":"01a2ac90-7892-70e3-a91f-307234c980bf","kind":"animal_bank","seq":14,"seat":1}'),
	(5, '01a2ac90-7851-731d-ab6f-63ab6c2c30e6', '2026-12-25 09:37:59.365299+00', '{"type":"your_turn","at":"2026-12-25T09:37:59Z","game_id":"01a2ac90-7892-70e3-a91f-307234c980bf","kind":"animal_bank","seq":19,"seat":1}'),
	(6, '01a2ac90-7836-7457-9adb-cb3eea358a75', '2026-12-25 09:37:59.365299+00', '{"type":"game_ended","at":"2026-12-25T09:37:59Z","game_id":"01a2ac90-7892-70e3-a91f-307234c980bf","kind":"animal_bank","seq":25,"seat":0,"winners":[0]}'),
	(7, '01a2ac90-7851-731d-ab6f-63ab6c2c30e6', '2026-12-25 09:37:59.365299+00', '{"type":"game_ended","at":"2026-12-25T09:37:59Z","game_id":"01a2ac90-7892-70e3-a91f-307234c980bf","kind":"animal_bank","seq":25,"seat":1,"winners":[0]}'),
	(8, '01a2ac90-7836-7457-9adb-cb3eea358a75', '2026-12-25 09:37:59.749018+00', '{"type":"your_turn","at":"2026-12-25T09:37:59Z","game_id":"01a2ac90-7a4f-758a-8bfd-b74cf7b24862","kind":"animal_bank","seq":7,"seat":0}'),
	(9, '01a2ac90-7851-731d-ab6f-63ab6c2c30e6', '2026-12-25 09:37:59.749018+00', '{"type":"your_turn","at":"2026-12-25T09:37:59Z","game_id":"01a2ac90-7a4f-758a-8bfd-b74cf7b24862","kind":"animal_bank","seq":8,"seat":1}'),
	(10, '01a2ac90-7836-7457-9adb-cb3eea358a75', '2026-12-25 09:37:59.749018+00', '{"type":"offer_received","at":"2026-12-25T09:37:59Z","game_id":"01a2ac90-7a4f-758a-8bfd-b74cf7b24862","kind":"animal_bank","seq":9,"seat":0}'),
	(11, '01a2ac90-7836-7457-9adb-cb3eea358a75', '2026-12-25 09:37:59.749018+00', '{"type":"offer_received","at":"2026-12-25T09:37:59Z","game_id":"01a2ac90-7a4f-758a-8bfd-b74cf7b24862","kind":"animal_bank","seq":12,"seat":0}'),
	(12, '01a2ac90-7836-7457-9adb-cb3eea358a75', '2026-12-25 09:37:59.749018+00', '{"type":"your_turn","at":"2026-12-25T09:37:59Z","game_id":"01a2ac90-7a4f-758a-8bfd-b74cf7b24862","kind":"animal_bank","seq":14,"seat":0}'),
	(13, '01a2ac90-7851-731d-ab6f-63ab6c2c30e6', '2026-12-25 09:37:59.749018+00', '{"type":"your_turn","at":"2026-12-25T09:37:59Z","game_id":"01a2ac90-7a4f-758a-8bfd-b74cf7b24862","kind":"animal_bank","seq":14,"seat":1}'),
	(14, '01a2ac90-7836-7457-9adb-cb3eea358a75', '2026-12-25 09:37:59.749018+00', '{"type":"your_turn","at":"2026-12-25T09:37:59Z","game_id":"01a2ac90-7a4f-758a-8bfd-b74cf7b24862","kind":"animal_bank","seq":18,"seat":0}'),
	(15, '01a2ac90-7851-731d-ab6f-63ab6c2c30e6', '2026-12-25 09:37:59.749018+00', '{"type":"your_turn","at":"2026-12-25T09:37:59Z","game_id":"01a2ac90-7a4f-758a-8bfd-b74cf7b24862","kind":"animal_bank","seq":19,"seat":1}'),
	(16, '01a2ac90-7836-7457-9adb-cb3eea358a75', '2026-12-25 09:37:59.749018+00', '{"type":"your_turn","at":"2026-12-25T09:37:59Z","game_id":"01a2ac90-7a4f-758a-8bfd-b74cf7b24862","kind":"animal_bank","seq":24,"seat":0}'),
	(17, '01a2ac90-7851-731d-ab6f-63ab6c2c30e6', '2026-12-25 09:37:59.749018+00', '{"type":"your_turn","at":"2026-12-25T09:37:59Z","game_id":"01a2ac90-7a4f-758a-8bfd-b74cf7b24862","kind":"animal_bank","seq":24,"seat":1}'),
	(18, '01a2ac90-7836-7457-9adb-cb3eea358a75', '2026-12-25 09:37:59.749018+00', '{"type":"game_ended","at":"2026-12-25T09:37:59Z","game_id":"01a2ac90-7a4f-758a-8bfd-b74cf7b24862","kind":"animal_bank","seq":29,"seat":0,"winners":[1]}'),
	(19, '01a2ac90-7851-731d-ab6f-63ab6c2c30e6', '2026-12-25 09:37:59.749018+00', '{"type":"game_ended","at":"2026-12-25T09:37:59Z","game_id":"01a2ac90-7a4f-758a-8bfd-b74cf7b24862","kind":"animal_bank","seq":29,"seat":1,"winners":[1]}'),
	(20, '01a2ac90-7836-7457-9adb-cb3eea358a75', '2026-12-25 09:38:00.092825+00', '{"type":"dispute_opened","at":"2026-12-25T09:37:59Z","game_id":"01a2ac90-7a4f-758a-8bfd-b74cf7b24862","kind":"animal_bank","seq":30,"seat":0,"dispute_id":"01a2ac90-7bc0-7219-8885-0d296c966842"}'),
	(21, '01a2ac90-7851-731d-ab6f-63ab6c2c30e6', '2026-12-25 09:38:00.092825+00', '{"type":"dispute_opened","at":"2026-12-25T09:37:59Z","game_id":"01a2ac90-7a4f-758a-8bfd-b74cf7b24862","kind":"animal_bank","seq":30,"seat":1,"dispute_id":"01a2ac90-7bc0-7219-8885-0d296c966842"}'),
	(22, '01a2ac90-7836-7457-9adb-cb3eea358a75', '2026-12-25 09:38:00.092825+00', '{"type":"dispute_ruled","at":"2026-12-25T09:37:59Z","game_id":"01a2ac90-7a4f-758a-8bfd-b74cf7b24862","kind":"animal_bank","seq":31,"seat":0,"winners":[1],"dispute_id":"01a2ac90-7bc0-7219-8885-0d296c966842","verdict":"awarded"}'),
	(23, '01a2ac90-7851-731d-ab6f-63ab6c2c30e6', '2026-12-25 09:38:00.092825+00', '{"type":"dispute_ruled","at":"2026-12-25T09:37:59Z","game_id":"01a2ac90-7a4f-758a-8bfd-b74cf7b24862","kind":"animal_bank","seq":31,"seat":1,"winners":[1],"dispute_id":"01a2ac90-7bc0-7219-8885-0d296c966842","verdict":"awarded"}'),
	(24, '01a2ac90-7836-7457-9adb-cb3eea358a75', '2026-12-25 09:38:00.092825+00', '{"type":"your_turn","at":"2026-12-25T09:37:59Z","game_id":"01a2ac90-7c05-7262-9239-6935b9149ebd","kind":"balancing_bridge","seq":12,"seat":0}'),
	(25, '01a2ac90-7851-731d-ab6f-63ab6c2c30e6', '2026-12-25 09:38:00.092825+00', '{"type":"your_turn","at":"2026-12-25T09:37:59Z","game_id":"01a2ac90-7c05-7262-9239-6935b9149ebd","kind":"balancing_bridge","seq":15,"seat":1}'),
	(26, '01a2ac90-7836-7457-9adb-cb3eea358a75', '2026-12-25 09:38:00.092825+00', '{"type":"your_turn","at":"2026-12-25T09:37:59Z","game_id":"01a2ac90-7c05-7262-9239-6935b9149ebd","kind":"balancing_bridge","seq":18,"seat":0}'),
	(27, '01a2ac90-7851-731d-ab6f-63ab6c2c30e6', '2026-12-25 09:38:00.092825+00', '{"type":"your_turn","at":"2026-12-25T09:37:59Z","game_id":"01a2ac90-7c05-7262-9239-6935b9149ebd","kind":"balancing_bridge","seq":21,"seat":1}'),
	(28, '01a2ac90-7836-7457-9adb-cb3eea358a75', '2026-12-25 09:38:00.092825+00', '{"type":"your_turn","at":"2026-12-25T09:37:59Z","game_id":"01a2ac90-7c91-70b9-a2f0-b6f376e99c1e","kind":"balancing_bridge","seq":12,"seat":0}'),
	(29, '01a2ac90-7851-731d-ab6f-63ab6c2c30e6', '2026-12-25 09:38:00.092825+00', '{"type":"your_turn","at":"2026-12-25T09:38:00Z","game_id":"01a2ac90-7c91-70b9-a2f0-b6f376e99c1e","kind":"balancing_bridge","seq":15,"seat":1}'),
	(30, '01a2ac90-7836-7457-9adb-cb3eea358a75', '2026-12-25 09:38:00.092825+00', '{"type":"your_turn","at":"2026-12-25T09:38:00Z","game_id":"01a2ac90-7c91-70b9-a2f0-b6f376e99c1e","kind":"balancing_bridge","seq":18,"seat":0}'),
	(31, '01a2ac90-7851-731d-ab6f-63ab6c2c30e6', '2026-12-25 09:38:00.319627+00', '{"type":"your_turn","at":"2026-12-25T09:38:00Z","game_id":"01a2ac90-7c91-70b9-a2f0-b6f376e99c1e","kind":"balancing_bridge","seq":21,"seat":1}'),
	(32, '01a2ac90-7836-7457-9adb-cb3eea358a75', '2026-12-25 09:38:00.319627+00', '{"type":"dispute_opened","at":"2026-12-25T09:38:00Z","game_id":"01a2ac90-7c91-70b9-a2f0-b6f376e99c1e","kind":"balancing_bridge","seq":22,"seat":0,"dispute_id":"01a2ac90-7d4e-779f-87bb-33fe8729907a"}'),
	(33, '01a2ac90-7851-731d-ab6f-63ab6c2c30e6', '2026-12-25 09:38:00.319627+00', '{"type":"dispute_opened","at":"2026-12-25T09:38:00Z","game_id":"01a2ac90-7c91-70b9-a2f0-b6f376e99c1e","kind":"balancing_bridge","seq":22,"seat":1,"dispute_id":"01a2ac90-7d4e-779f-87bb-33fe8729907a"}'),
	(34, '01a2ac90-7836-7457-9adb-cb3eea358a75', '2026-12-25 09:38:00.319627+00', '{"type":"your_turn","at":"2026-12-25T09:38:00Z","game_id":"01a2ac90-7d6f-762c-9f79-cc501866f49e","kind":"animal_bank","seq":8,"seat":0}'),
	(35, '01a2ac90-7836-7457-9adb-cb3eea358a75', '2026-12-25 09:38:00.319627+00', '{"type":"game_ended","at":"2026-12-25T09:38:00Z","game_id":"01a2ac90-7d6f-762c-9f79-cc501866f49e","kind":"animal_bank","seq":11,"seat":0,"winners":[1]}'),
	(36, '01a2ac90-7851-731d-ab6f-63ab6c2c30e6', '2026-12-25 09:38:00.319627+00', '{"type":"game_ended","at":"2026-12-25T09:38:00Z","game_id":"01a2ac90-7d6f-762c-9f79-cc501866f49e","kind":"animal_bank","seq":11,"seat":2,"winners":[1]}');
INSERT INTO public.notices_swept VALUES
	(0);
INSERT INTO public.player_runs VALUES
	('01a2ac90-7836-7457-9adb-cb3eea358a75', 1798191478, '01a2ac90-7892-70e3-a91f-307234c980bf', 1, 2),
	('01a2ac90-7851-731d-ab6f-63ab6c2c30e6', 1798191478, '01a2ac90-7892-70e3-a91f-307234c980bf', 1, 2),
	('01a2ac90-7836-7457-9adb-cb3eea358a75', 1798191478, '01a2ac90-7892-70e3-a91f-307234c980bf', 6, 0),
	('01a2ac90-7851-731d-ab6f-63ab6c2c30e6', 1798191478, '01a2ac90-7892-70e3-a91f-307234c980bf', 6, 16),
	('01a2ac90-7836-7457-9adb-cb3eea358a75', 1798191479, '01a2ac90-7892-70e3-a91f-307234c980bf', 8, 10510352),
	('01a2ac90-7851-731d-ab6f-63ab6c2c30e6', 1798191479, '01a2ac90-7892-70e3-a91f-307234c980bf', 8, 8388608),
	('01a2ac90-7836-7457-9adb-cb3eea358a75', 1798191479, '01a2ac90-7892-70e3-a91f-307234c980bf', 18, 0),
	('01a2ac90-7851-731d-ab6f-63ab6c2c30e6', 1798191479, '01a2ac90-7892-70e3-a91f-307234c980bf', 18, 6224),
	('01a2ac90-7836-7457-9adb-cb3eea358a75', 1798191479, '01a2ac90-7a4f-758a-8bfd-b74cf7b24862', 1, 2),
	('01a2ac90-7851-731d-ab6f-63ab6c2c30e6', 1798191479, '01a2ac90-7a4f-758a-8bfd-b74cf7b24862', 1, 2),
	('01a2ac90-7836-7457-9adb-cb3eea358a75', 1798191479, '01a2ac90-7a4f-758a-8bfd-b74cf7b24862', 6, 8552464),
	('01a2ac90-7851-731d-ab6f-63ab6c2c30e6', 1798191479, '01a2ac90-7a4f-758a-8bfd-b74cf7b24862', 6, 8568848),
	('01a2ac90-7836-7457-9adb-cb3eea358a75', 1798191479, '01a2ac90-7a4f-758a-8bfd-b74cf7b24862', 17, 10485776),
	('01a2ac90-7851-731d-ab6f-63ab6c2c30e6', 1798191479, '01a2ac90-7a4f-758a-8bfd-b74cf7b24862', 17, 10491920),
	('01a2ac90-7836-7457-9adb-cb3eea358a75', 1798191479, '01a2ac90-7a4f-758a-8bfd-b74cf7b24862', 30, 0),
	('01a2ac90-7851-731d-ab6f-63ab6c2c30e6', 1798191479, '01a2ac90-7a4f-758a-8bfd-b74cf7b24862', 30, 256),
	('01a2ac90-7836-7457-9adb-cb3eea358a75', 1798191479, '01a2ac90-7c05-7262-9239-6935b9149ebd', 1, 234881042),
	('01a2ac90-7851-731d-ab6f-63ab6c2c30e6', 1798191479, '01a2ac90-7c05-7262-9239-6935b9149ebd', 1, 234881042),
	('01a2ac90-7836-7457-9adb-cb3eea358a75', 1798191479, '01a2ac90-7c91-70b9-a2f0-b6f376e99c1e', 1, 100663314),
	('01a2ac90-7851-731d-ab6f-63ab6c2c30e6', 1798191479, '01a2ac90-7c91-70b9-a2f0-b6f376e99c1e', 1, 33554434),
	('01a2ac90-7836-7457-9adb-cb3eea358a75', 1798191480, '01a2ac90-7c91-70b9-a2f0-b6f376e99c1e', 14, 201326608),
	('01a2ac90-7851-731d-ab6f-63ab6c2c30e6', 1798191480, '01a2ac90-7c91-70b9-a2f0-b6f376e99c1e', 14, 201326608),
	('01a2ac90-7836-7457-9adb-cb3eea358a75', 1798191480, '01a2ac90-7c91-70b9-a2f0-b6f376e99c1e', 20, 134217728),
	('01a2ac90-7851-731d-ab6f-63ab6c2c30e6', 1798191480, '01a2ac90-7c91-70b9-a2f0-b6f376e99c1e', 20, 272),
	('01a2ac90-7836-7457-9adb-cb3eea358a75', 1798191480, '01a2ac90-7d6f-762c-9f79-cc501866f49e', 1, 2),
	('01a2ac90-7851-731d-ab6f-63ab6c2c30e6', 1798191480, '01a2ac90-7d6f-762c-9f79-cc501866f49e', 1, 2),
	('01a2ac90-7836-7457-9adb-cb3eea358a75', 1798191480, '01a2ac90-7d6f-762c-9f79-cc501866f49e', 7, 80),
	('01a2ac90-7851-731d-ab6f-63ab6c2c30e6', 1798191480, '01a2ac90-7d6f-762c-9f79-cc501866f49e', 7, 64);
INSERT INTO public.players VALUES
	('01a2ac90-774c-7396-9e71-864b680f5967', 'admin', 'admin', '2026-12-25 09:37:58.761023+00'),
	('01a2ac90-7836-7457-9adb-cb3eea358a75', 'Ada', 'player', '2026-12-25 09:37:58.838658+00'),
	('01a2ac90-7851-731d-ab6f-63ab6c2c30e6', 'ليلى', 'player', '2026-12-25 09:37:58.866118+00');
INSERT INTO public.public_keys VALUES
	('\xa8a1d7b63a3d766a00cb0206793f5a9367f1141741c1b5a6af0040fc6c86647e', '2026-12-25 09:37:57.093916+00');
INSERT INTO public.rated_seats VALUES
	('01a2ac90-7892-70e3-a91f-307234c980bf', '01a2ac90-7836-7457-9adb-cb3eea358a75', 'animal_bank', 25, 1, 27.63523138347365, 8.065506316323548, 1),
	('01a2ac90-7892-70e3-a91f-307234c980bf', '01a2ac90-7851-731d-ab6f-63ab6c2c30e6', 'animal_bank', 25, 2, 22.36476861652635, 8.065506316323548, 1);
INSERT INTO public.ratings VALUES
	('01a2ac90-7836-7457-9adb-cb3eea358a75', 'animal_bank', 343, 2764, 807, 1),
	('01a2ac90-7851-731d-ab6f-63ab6c2c30e6', 'animal_bank', -185, 2236, 807, 1);
INSERT INTO public.sessions VALUES
	('01a2ac90-7801-7414-a914-a5586888c1eb', '01a2ac90-774c-7396-9e71-864b680f5967', '\x492276135fd1553dbe72051d06ec486d15f204d6d222b324a002cc2a7c68b8ed', '2026-12-25 09:37:58.761023+00', NULL, NULL, NULL, '2026-12-25 09:37:58.761023+00'),
	('01a2ac90-7857-7458-a8c0-9a91ccf0a0ed', '01a2ac90-7851-731d-ab6f-63ab6c2c30e6', '\xd2e4f6008919a0fa97f9873f6700067b5129b95e04cd616a2d8dfa9715d6fc2e', '2026-12-25 09:37:58.866118+00', NULL, NULL, NULL, '2026-12-25 09:37:58.866118+00'),
	('01a2ac90-7843-76d8-ac82-d49266f6b8d5', '01a2ac90-7836-7457-9adb-cb3eea358a75', '\x6ca67c00bc4c6977582da6530d7ce10da92808b38cb9b066761b336ed2e4f47b', '2026-12-25 09:37:58.838658+00', NULL, 'apns', 'a-push-token', '2026-12-25 09:37:58.838658+00');
INSERT INTO public.totals VALUES
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'face', 'empty', 2, 0),
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'first_loan', '1', 1, 1),
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'seconds', '', 1, 0),
	('animal_bank', '01a2ac90-7836-7457-9adb-cb3eea358a75', 'trades', '', 3, 0),
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'face', 'carrion', 2, 0),
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'first_loan', '2', 2, 1),
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'loans', '', 3, 0),
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'order', '2/0', 2, 0),
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'order', '2/1', 2, 2),
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'seat', '2/0', 2, 1),
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'seat', '2/1', 2, 1),
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'trades', '', 4, 0),
	('animal_bank', '01a2ac90-7836-7457-9adb-cb3eea358a75', 'loans', '', 2, 0),
	('animal_bank', '01a2ac90-7851-731d-ab6f-63ab6c2c30e6', 'loans', '', 1, 0),
	('animal_bank', '01a2ac90-7851-731d-ab6f-63ab6c2c30e6', 'trades', '', 1, 0),
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'animal', 'bird', 1, 0),
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'animal', 'duck', 3, 2),
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'animal', 'squirrel', 3, 1),
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'events', '', 65, 0),
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'first_loan', '', 4, 1),
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'games', '', 3, 0),
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'order', '3/0', 1, 0),
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'order', '3/1', 1, 1),
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'order', '3/2', 1, 0),
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'seat', '3/0', 1, 0),
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'seat', '3/1', 1, 1),
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'seat', '3/2', 1, 0),
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'turns', '', 11, 0),
	('animal_bank', '01a2ac90-7836-7457-9adb-cb3eea358a75', 'games', '', 3, 1),
	('animal_bank', '01a2ac90-7851-731d-ab6f-63ab6c2c30e6', 'games', '', 3, 1);
INSERT INTO public.uptime VALUES
	('2026-12-25 09:38:00.775944+00', '2026-12-25 09:37:57.239527+00');
SELECT pg_catalog.setval('public.notice_positions', 36, true);
ALTER TABLE ONLY public._sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.caller_requests
    ADD CONSTRAINT caller_requests_pkey PRIMARY KEY (player_id, key);
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_pkey PRIMARY KEY (webhook_id, "position");
ALTER TABLE ONLY public.demo
    ADD CONSTRAINT demo_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.disputes
    ADD CONSTRAINT disputes_pkey PRIMARY KEY (game_id, id);
ALTER TABLE ONLY public.erasures
    ADD CONSTRAINT erasures_pkey PRIMARY KEY (player_id);
ALTER TABLE ONLY public.event_runs
    ADD CONSTRAINT event_runs_pkey PRIMARY KEY (game_id, first_seq);
ALTER TABLE ONLY public.event_seconds
    ADD CONSTRAINT event_seconds_pkey PRIMARY KEY (term, kind, is_public, at);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (game_id, seq);
ALTER TABLE ONLY public.feed
    ADD CONSTRAINT feed_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY public.game_counts
    ADD CONSTRAINT game_counts_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.game_requests
    ADD CONSTRAINT game_requests_pkey PRIMARY KEY (game_id, player_id, key);
ALTER TABLE ONLY public.game_summaries
    ADD CONSTRAINT game_summaries_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.game_terms
    ADD CONSTRAINT game_terms_pkey PRIMARY KEY (term, is_public, created_at, game_id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.guests
    ADD CONSTRAINT guests_pkey PRIMARY KEY (game_id, seat);
ALTER TABLE ONLY public.identities
    ADD CONSTRAINT identities_issuer_subject_key UNIQUE (issuer, subject);
ALTER TABLE ONLY public.identities
    ADD CONSTRAINT identities_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.nonces
    ADD CONSTRAINT nonces_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (game_id, seq);
ALTER TABLE ONLY public.player_runs
    ADD CONSTRAINT player_runs_pkey PRIMARY KEY (player_id, at, game_id, first_seq);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.public_keys
    ADD CONSTRAINT public_keys_pkey PRIMARY KEY (public_key);
ALTER TABLE ONLY public.rated_seats
    ADD CONSTRAINT rated_seats_pkey PRIMARY KEY (game_id, player_id);
ALTER TABLE ONLY public.ratings_due
    ADD CONSTRAINT ratings_due_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (player_id, kind);
ALTER TABLE ONLY public.rematches
    ADD CONSTRAINT rematches_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.revocations
    ADD CONSTRAINT revocations_pkey PRIMARY KEY (session_id);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_token_hash_key UNIQUE (token_hash);
ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT tickets_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.totals
    ADD CONSTRAINT totals_pkey PRIMARY KEY (player_id, kind, topic, key);
ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (id);
CREATE INDEX caller_requests_by_age ON public.caller_requests USING btree (created_at);
CREATE INDEX deliveries_due ON public.deliveries USING btree (webhook_id, next_at) WHERE (next_at IS NOT NULL);
CREATE INDEX disputes_by_id ON public.disputes USING btree (id);
CREATE INDEX disputes_by_player ON public.disputes USING gin (players);
CREATE INDEX disputes_by_referee ON public.disputes USING btree (referee_id) WHERE (referee_id IS NOT NULL);
CREATE INDEX disputes_by_status ON public.disputes USING btree (status, id);
CREATE INDEX event_runs_by_time ON public.event_runs USING btree (at, game_id, first_seq);
CREATE INDEX feed_by_game ON public.feed USING btree (game_id, last_seq);
CREATE INDEX game_summaries_by_length ON public.game_summaries USING btree (((ended_at - created_at))) WHERE (ended_at IS NOT NULL);
CREATE INDEX games_by_invite_code ON public.games USING btree (invite_code) WHERE (invite_code IS NOT NULL);
CREATE INDEX games_by_wake_at ON public.games USING btree (wake_at) WHERE (wake_at IS NOT NULL);
CREATE INDEX guests_by_host ON public.guests USING btree (host_id);
CREATE INDEX identities_by_player ON public.identities USING btree (player_id);
CREATE INDEX leaderboards ON public.ratings USING btree (kind, rating, player_id);
CREATE INDEX notices_by_player ON public.notices USING btree (player_id, "position");
CREATE INDEX open_games_by_player ON public.games USING gin (players) WITH (fastupdate=off) WHERE (status = ANY (ARRAY['waiting'::text, 'playing'::text]));
CREATE INDEX rated_seats_by_player ON public.rated_seats USING btree (player_id, kind, "position");
CREATE INDEX rated_seats_in_order ON public.rated_seats USING btree ("position", player_id);
CREATE INDEX revocations_by_age ON public.revocations USING btree (revoked_at);
CREATE INDEX sessions_by_player ON public.sessions USING btree (player_id);
CREATE INDEX sessions_by_push_token ON public.sessions USING hash (push_token);
CREATE INDEX tickets_by_game ON public.tickets USING btree (game_id) WHERE (game_id IS NOT NULL);
CREATE INDEX tickets_by_player ON public.tickets USING btree (player_id, id);
CREATE INDEX waiting_games_by_invited ON public.games USING gin (invited) WITH (fastupdate=off) WHERE ((status = 'waiting'::text) AND (invited <> '{}'::uuid[]));
CREATE UNIQUE INDEX waiting_tickets ON public.tickets USING btree (kind, seats, player_id) WHERE (status = 'waiting'::text);
CREATE TRIGGER events_are_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_to_change_events();
ALTER TABLE ONLY public.erasures
    ADD CONSTRAINT erasures_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.identities
    ADD CONSTRAINT identities_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
