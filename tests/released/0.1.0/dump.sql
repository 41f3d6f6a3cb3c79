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
	(1, 'players', '2026-12-25 09:57:31.236058+00', true, '\x079fd1b66ea458017cb27f71845fa99a1374fe8640b868fac42a0278ada20ae8c390cb71950ec4e8b2a8687bda462660', 51141932),
	(2, 'games', '2026-12-25 09:57:31.236058+00', true, '\xc7c31970b902c111aecf0e543d9afe3eb5d4842174be0a5f81e008ad737a0f3de013383296e850bf6c3070a07dd9d3b7', 50766148),
	(3, 'disputes', '2026-12-25 09:57:31.236058+00', true, '\xb6362bf6fb8d6ed903acbb0c0c160bf5144abf3cba32b2d02a85776802e4d0fb447bcc89cdeb3aab40e7266df78b98fc', 19109586),
	(4, 'history', '2026-12-25 09:57:31.236058+00', true, '\x782100b6bf89191bd46f9508659d678cd1cbb5dbdd01accde05e49b45813bb768fee27e8779ee72f0b5156405d3be4e6', 89553874),
	(5, 'live', '2026-12-25 09:57:31.236058+00', true, '\x63eabf702a14de45ad9bf1f6065f99a4c739a6974019de7d840f94ad90b41ef37023537564ab18ad19c9cee68db83ce5', 48239065),
	(6, 'accounts', '2026-12-25 09:57:31.236058+00', true, '\xf67e59fbc60241ebc7e4e13377115ac27c799c9bacdabb151f4a23bbf22b38db3cf794ff66b5f2ca1aa7e75c95a7af8f', 81754999),
	(7, 'demo', '2026-12-25 09:57:31.236058+00', true, '\x1867d3f04f7df1b639a5be1e7fd50916843d5649f2eaae7ead880171e238f605c8a3e29db5f48a71ec20395eef952b34', 7673530);
INSERT INTO public.disputes VALUES
	('01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', '01a2aca2-679c-70f1-b3c3-24b8cceced14', '{01a2aca2-6229-7627-a23e-dfc5057e8690,01a2aca2-6242-77c8-a379-0046f206840d}', '01a2aca2-6242-77c8-a379-0046f206840d', 1, 7, 'That cannot be right', '2026-12-25 09:57:34+00', 'ruled', '01a2aca2-60fa-742e-92e9-efdd296c3a00', 'awarded', '{1}', 'It was not', '2026-12-25 09:57:34+00'),
	('01a2aca2-6959-7554-8b00-87e2fcbeacbd', '01a2aca2-6af6-7772-a692-a1d589b11c05', '{01a2aca2-6229-7627-a23e-dfc5057e8690,01a2aca2-6242-77c8-a379-0046f206840d}', '01a2aca2-6242-77c8-a379-0046f206840d', 1, 7, 'That cannot be right', '2026-12-25 09:57:35+00', 'open', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.event_runs VALUES
	(1798192652, '01a2aca2-6272-74ae-9efc-16e7bc8b8d88', 1, 2, 'animal_bank', false, NULL, 3, '{"players":["01a2aca2-6229-7627-a23e-dfc5057e8690"],"events":[[0,0,0,0],[1,0,1,1]]}'),
	(1798192652, '01a2aca2-6272-74ae-9efc-16e7bc8b8d88', 3, 5, 'animal_bank', false, NULL, 8202, '{"players":["01a2aca2-6242-77c8-a379-0046f206840d"],"events":[[1,0,1,1],[3,0,0,0],[13,0,0,0]]}'),
	(1798192652, '01a2aca2-6272-74ae-9efc-16e7bc8b8d88', 6, 7, 'animal_bank', false, 1, 1040, '{"players":["01a2aca2-6229-7627-a23e-dfc5057e8690"],"events":[[10,0,0,0],[4,1,1,1]]}'),
	(1798192653, '01a2aca2-6272-74ae-9efc-16e7bc8b8d88', 8, 18, 'animal_bank', false, 1, 1079312, '{"players":["01a2aca2-6229-7627-a23e-dfc5057e8690","01a2aca2-6242-77c8-a379-0046f206840d"],"events":[[14,1,1,1],[13,1,1,1],[14,1,1,1],[13,1,1,1],[14,1,1,1],[4,2,2,2],[14,2,2,2],[11,2,2,2],[12,2,2,2],[14,2,2,2],[20,3,0,0]]}'),
	(1798192653, '01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 1, 5, 'animal_bank', false, NULL, 8203, '{"players":["01a2aca2-6229-7627-a23e-dfc5057e8690","01a2aca2-6242-77c8-a379-0046f206840d"],"events":[[0,0,0,0],[1,0,1,1],[1,0,2,2],[3,0,0,0],[13,0,0,0]]}'),
	(1798192653, '01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 6, 13, 'animal_bank', false, 1, 23568, '{"players":["01a2aca2-6229-7627-a23e-dfc5057e8690","01a2aca2-6242-77c8-a379-0046f206840d"],"events":[[10,0,0,0],[4,1,1,1],[11,1,1,1],[12,1,1,1],[4,2,2,2],[14,2,2,2],[11,2,2,2],[12,2,2,2]]}'),
	(1798192653, '01a2aca2-6272-74ae-9efc-16e7bc8b8d88', 19, 21, 'animal_bank', false, 1, 10485760, '{"players":["01a2aca2-6229-7627-a23e-dfc5057e8690","01a2aca2-6242-77c8-a379-0046f206840d"],"events":[[21,3,1,1],[23,3,1,1],[23,3,2,2]]}'),
	(1798192653, '01a2aca2-6272-74ae-9efc-16e7bc8b8d88', 22, 25, 'animal_bank', false, 2, 1232, '{"players":["01a2aca2-6229-7627-a23e-dfc5057e8690","01a2aca2-6242-77c8-a379-0046f206840d"],"events":[[10,3,0,0],[4,4,1,1],[6,4,2,2],[7,4,0,0]]}'),
	(1798192653, '01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 14, 22, 'animal_bank', false, 1, 9607168, '{"players":["01a2aca2-6242-77c8-a379-0046f206840d","01a2aca2-6229-7627-a23e-dfc5057e8690"],"events":[[15,2,1,3],[17,2,1,3],[15,2,1,3],[17,2,1,3],[11,2,1,1],[12,2,1,1],[20,3,0,0],[23,3,2,2],[23,3,1,1]]}'),
	(1798192653, '01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 23, 31, 'animal_bank', false, 2, 31760, '{"players":["01a2aca2-6229-7627-a23e-dfc5057e8690","01a2aca2-6242-77c8-a379-0046f206840d"],"events":[[10,3,0,0],[4,4,1,1],[13,4,1,1],[14,4,1,1],[11,4,1,1],[12,4,1,1],[11,4,1,1],[12,4,1,1],[4,5,2,2]]}'),
	(1798192654, '01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 32, 33, 'animal_bank', false, 2, 24576, '{"players":["01a2aca2-6242-77c8-a379-0046f206840d"],"events":[[13,5,1,1],[14,5,1,1]]}'),
	(1798192654, '01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 34, 45, 'animal_bank', false, 2, 11541376, '{"players":["01a2aca2-6242-77c8-a379-0046f206840d","01a2aca2-6229-7627-a23e-dfc5057e8690"],"events":[[11,5,1,1],[12,5,1,1],[11,5,1,1],[12,5,1,1],[20,6,0,0],[21,6,2,2],[23,6,2,2],[21,6,1,1],[23,6,1,1],[7,6,0,0],[8,6,1,1],[9,6,0,0]]}'),
	(1798192654, '01a2aca2-682f-7289-ad3f-cba64c7cd760', 1, 21, 'balancing_bridge', false, NULL, 251658267, '{"players":["01a2aca2-6229-7627-a23e-dfc5057e8690","01a2aca2-6242-77c8-a379-0046f206840d"],"events":[[0,0,0,0],[1,0,1,1],[1,0,2,2],[3,0,0,0],[24,0,0,0],[25,0,1,1],[25,0,1,1],[25,0,1,1],[25,0,2,2],[25,0,2,2],[25,0,2,2],[4,1,1,1],[26,1,1,1],[27,1,1,1],[4,2,2,2],[26,2,2,2],[27,2,2,2],[4,3,1,1],[26,3,1,1],[27,3,1,1],[4,4,2,2]]}'),
	(1798192654, '01a2aca2-6959-7554-8b00-87e2fcbeacbd', 1, 12, 'balancing_bridge', false, NULL, 50331675, '{"players":["01a2aca2-6229-7627-a23e-dfc5057e8690","01a2aca2-6242-77c8-a379-0046f206840d"],"events":[[0,0,0,0],[1,0,1,1],[1,0,2,2],[3,0,0,0],[24,0,0,0],[25,0,1,1],[25,0,1,1],[25,0,1,1],[25,0,2,2],[25,0,2,2],[25,0,2,2],[4,1,1,1]]}'),
	(1798192654, '01a2aca2-6959-7554-8b00-87e2fcbeacbd', 13, 21, 'balancing_bridge', false, NULL, 201326608, '{"players":["01a2aca2-6229-7627-a23e-dfc5057e8690","01a2aca2-6242-77c8-a379-0046f206840d"],"events":[[26,1,1,1],[27,1,1,1],[4,2,2,2],[26,2,2,2],[27,2,2,2],[4,3,1,1],[26,3,1,1],[27,3,1,1],[4,4,2,2]]}'),
	(1798192655, '01a2aca2-6b2c-72ed-8b3d-1fc982adc102', 1, 6, 'animal_bank', false, NULL, 8203, '{"players":["01a2aca2-6229-7627-a23e-dfc5057e8690","01a2aca2-6242-77c8-a379-0046f206840d"],"events":[[0,0,0,0],[1,0,1,1],[1,0,0,0],[1,0,2,2],[3,0,0,0],[13,0,0,0]]}'),
	(1798192655, '01a2aca2-6b2c-72ed-8b3d-1fc982adc102', 7, 11, 'animal_bank', false, 1, 1232, '{"players":["01a2aca2-6229-7627-a23e-dfc5057e8690","01a2aca2-6242-77c8-a379-0046f206840d"],"events":[[10,0,0,0],[4,1,1,1],[6,1,2,2],[6,1,1,1],[7,1,0,0]]}'),
	(1798192655, '01a2aca2-6959-7554-8b00-87e2fcbeacbd', 22, 22, 'balancing_bridge', false, NULL, 256, '{"players":["01a2aca2-6242-77c8-a379-0046f206840d"],"events":[[8,4,1,1]]}');
INSERT INTO public.event_seconds VALUES
	(-1, 'animal_bank', false, 1798192652),
	(0, 'animal_bank', false, 1798192652),
	(1, 'animal_bank', false, 1798192652),
	(-2, 'animal_bank', false, 1798192652),
	(-2, 'animal_bank', false, 1798192653),
	(-1, 'animal_bank', false, 1798192653),
	(3, 'animal_bank', false, 1798192652),
	(4, 'animal_bank', false, 1798192652),
	(4, 'animal_bank', false, 1798192653),
	(10, 'animal_bank', false, 1798192652),
	(11, 'animal_bank', false, 1798192653),
	(12, 'animal_bank', false, 1798192653),
	(13, 'animal_bank', false, 1798192652),
	(13, 'animal_bank', false, 1798192653),
	(14, 'animal_bank', false, 1798192653),
	(20, 'animal_bank', false, 1798192653),
	(-3, 'animal_bank', false, 1798192653),
	(0, 'animal_bank', false, 1798192653),
	(1, 'animal_bank', false, 1798192653),
	(3, 'animal_bank', false, 1798192653),
	(6, 'animal_bank', false, 1798192653),
	(7, 'animal_bank', false, 1798192653),
	(10, 'animal_bank', false, 1798192653),
	(21, 'animal_bank', false, 1798192653),
	(23, 'animal_bank', false, 1798192653),
	(-3, 'animal_bank', false, 1798192654),
	(-1, 'animal_bank', false, 1798192654),
	(13, 'animal_bank', false, 1798192654),
	(14, 'animal_bank', false, 1798192654),
	(15, 'animal_bank', false, 1798192653),
	(17, 'animal_bank', false, 1798192653),
	(7, 'animal_bank', false, 1798192654),
	(8, 'animal_bank', false, 1798192654),
	(9, 'animal_bank', false, 1798192654),
	(11, 'animal_bank', false, 1798192654),
	(12, 'animal_bank', false, 1798192654),
	(20, 'animal_bank', false, 1798192654),
	(21, 'animal_bank', false, 1798192654),
	(23, 'animal_bank', false, 1798192654),
	(-1, 'balancing_bridge', false, 1798192654),
	(0, 'balancing_bridge', false, 1798192654),
	(1, 'balancing_bridge', false, 1798192654),
	(3, 'balancing_bridge', false, 1798192654),
	(4, 'balancing_bridge', false, 1798192654),
	(24, 'balancing_bridge', false, 1798192654),
	(25, 'balancing_bridge', false, 1798192654),
	(26, 'balancing_bridge', false, 1798192654),
	(27, 'balancing_bridge', false, 1798192654),
	(-2, 'animal_bank', false, 1798192655),
	(-1, 'animal_bank', false, 1798192655),
	(-1, 'balancing_bridge', false, 1798192655),
	(0, 'animal_bank', false, 1798192655),
	(1, 'animal_bank', false, 1798192655),
	(3, 'animal_bank', false, 1798192655),
	(4, 'animal_bank', false, 1798192655),
	(6, 'animal_bank', false, 1798192655),
	(7, 'animal_bank', false, 1798192655),
	(8, 'balancing_bridge', false, 1798192655),
	(10, 'animal_bank', false, 1798192655),
	(13, 'animal_bank', false, 1798192655);
INSERT INTO public.events VALUES
	('01a2aca2-6272-74ae-9efc-16e7bc8b8d88', 1, '{"game_id":"01a2aca2-6272-74ae-9efc-16e7bc8b8d88","seq":1,"at":"2026-12-25T09:57:32Z","hash":"30e6a156be42837ab16849ade60cc131acd9e29c789179f0416d7e4901a0a7f3","cause":{"by":"player","command":{"type":"create","create":{"setup":{"seats":2,"visibility":"private","turn_seconds":0,"kind":"animal_bank","animal_bank":{"rounds":6,"action_points":3,"food_per_animal":2,"develop_cost":4,"loan_food":3,"repay_cost":5,"trade_cards":[{"id":1,"give":{"food":"strobile","count":1},"get":{"food":"fish","count":1}},{"id":2,"give":{"food":"strobile","count":2},"get":{"food":"fish","count":3}},{"id":3,"give":{"food":"strobile","count":1},"get":{"food":"fish","count":2}},{"id":4,"give":{"food":"strobile","count":1},"get":{"food":"carrion","count":1}},{"id":5,"give":{"food":"strobile","count":2},"get":{"food":"carrion","count":3}},{"id":6,"give":{"food":"strobile","count":1},"get":{"food":"carrion","count":2}},{"id":7,"give":{"food":"fish","count":1},"get":{"food":"strobile","count":1}},{"id":8,"give":{"food":"fish","count":2},"get":{"food":"strobile","count":3}},{"id":9,"give":{"food":"fish","count":1},"get":{"food":"strobile","count":2}},{"id":10,"give":{"food":"fish","count":1},"get":{"food":"carrion","count":1}},{"id":11,"give":{"food":"fish","count":2},"get":{"food":"carrion","count":3}},{"id":12,"give":{"food":"fish","count":1},"get":{"food":"carrion","count":2}},{"id":13,"give":{"food":"carrion","count":1},"get":{"food":"strobile","count":1}},{"id":14,"give":{"food":"carrion","count":2},"get":{"food":"strobile","count":3}},{"id":15,"give":{"food":"carrion","count":1},"get":{"food":"strobile","count":2}},{"id":16,"give":{"food":"carrion","count":1},"get":{"food":"fish","count":1}},{"id":17,"give":{"food":"carrion","count":2},"get":{"food":"fish","count":3}},{"id":18,"give":{"food":"carrion","count":1},"get":{"food":"fish","count":2}},{"id":19,"give":{"food":"any","count":1},"get":{"food":"any","count":1}},{"id":20,"give":{"food":"any","count":1},"get":{"food":"any","count":1}}]}},"players":[{"player_id":"01a2aca2-6229-7627-a23e-dfc5057e8690"}],"guests":0,"bots":0}}},"type":"game_created","game_created":{"rules_version":1,"seed_commitment":"df17054c9545ca0d99b937fbaaf48b103c9c9c0653c54606e9cdd520512544b2","seats":2,"visibility":"private","turn_seconds":0,"kind":"animal_bank","animal_bank":{"rounds":6,"action_points":3,"food_per_animal":2,"develop_cost":4,"loan_food":3,"repay_cost":5,"trade_cards":[{"id":1,"give":{"food":"strobile","count":1},"get":{"food":"fish","count":1}},{"id":2,"give":{"food":"strobile","count":2},"get":{"food":"fish","count":3}},{"id":3,"give":{"food":"strobile","count":1},"get":{"food":"fish","count":2}},{"id":4,"give":{"food":"strobile","count":1},"get":{"food":"carrion","count":1}},{"id":5,"give":{"food":"strobile","count":2},"get":{"food":"carrion","count":3}},{"id":6,"give":{"food":"strobile","count":1},"get":{"food":"carrion","count":2}},{"id":7,"give":{"food":"fish","count":1},"get":{"food":"strobile","count":1}},{"id":8,"give":{"food":"fish","count":2},"get":{"food":"strobile","count":3}},{"id":9,"give":{"food":"fish","count":1},"get":{"food":"strobile","count":2}},{"id":10,"give":{"food":"fish","count":1},"get":{"food":"carrion","count":1}},{"id":11,"give":{"food":"fish","count":2},"get":{"food":"carrion","count":3}},{"id":12,"give":{"food":"fish","count":1},"get":{"food":"carrion","count":2}},{"id":13,"give":{"food":"carrion","count":1},"get":{"food":"strobile","count":1}},{"id":14,"give":{"food":"carrion","count":2},"get":{"food":"strobile","count":3}},{"id":15,"give":{"food":"carrion","count":1},"get":{"food":"strobile","count":2}},{"id":16,"give":{"food":"carrion","count":1},"get":{"food":"fish","count":1}},{"id":17,"give":{"food":"carrion","count":2},"get":{"food":"fish","count":3}},{"id":18,"give":{"food":"carrion","count":1},"get":{"food":"fish","count":2}},{"id":19,"give":{"food":"any","count":1},"get":{"food":"any","count":1}},{"id":20,"give":{"food":"any","count":1},"get":{"food":"any","count":1}}]}}}'),
	('01a2aca2-6272-74ae-9efc-16e7bc8b8d88', 2, '{"game_id":"01a2aca2-6272-74ae-9efc-16e7bc8b8d88","seq":2,"at":"2026-12-25T09:57:32Z","hash":"29e0e272f540cf698f229b49d89dcd81c87a878666bd8209aeed32b1d49fb3e5","type":"player_joined","player_joined":{"seat":0,"player_id":"01a2aca2-6229-7627-a23e-dfc5057e8690","bot":false,"animal":"squirrel"}}'),
	('01a2aca2-6272-74ae-9efc-16e7bc8b8d88', 3, '{"game_id":"01a2aca2-6272-74ae-9efc-16e7bc8b8d88","seq":3,"at":"2026-12-25T09:57:32Z","hash":"a63236dd6bd3bd7322fe1761fc9124b7c37c63059cc7b9dc349de11993a64452","cause":{"by":"player","command":{"type":"join","join":{"player_id":"01a2aca2-6242-77c8-a379-0046f206840d"}}},"type":"player_joined","player_joined":{"seat":1,"player_id":"01a2aca2-6242-77c8-a379-0046f206840d","bot":false,"animal":"duck"}}'),
	('01a2aca2-6272-74ae-9efc-16e7bc8b8d88', 4, '{"game_id":"01a2aca2-6272-74ae-9efc-16e7bc8b8d88","seq":4,"at":"2026-12-25T09:57:32Z","hash":"719d9a8f4c7ea888e9fd55a6c085b1a5baeb65160b487a66d03bb353a1c42f1e","type":"game_started","game_started":{"first_seat":0}}'),
	('01a2aca2-6272-74ae-9efc-16e7bc8b8d88', 5, '{"game_id":"01a2aca2-6272-74ae-9efc-16e7bc8b8d88","seq":5,"at":"2026-12-25T09:57:32Z","hash":"740930412caa7a7a21bc4c4dd19f6f3333f665b1386c170607e06c40355c8149","type":"trade_cards_flipped","trade_cards_flipped":{"cards":[{"id":9,"give":{"food":"fish","count":1},"get":{"food":"strobile","count":2}},{"id":19,"give":{"food":"any","count":1},"get":{"food":"any","count":1}}]}}'),
	('01a2aca2-6272-74ae-9efc-16e7bc8b8d88', 6, '{"game_id":"01a2aca2-6272-74ae-9efc-16e7bc8b8d88","seq":6,"at":"2026-12-25T09:57:32Z","hash":"4784623f7dcabbb923138dd0b94fd5b58dcfd77a8aa34d43102306400cf4865a","type":"round_started","round_started":{"round":1}}'),
	('01a2aca2-6272-74ae-9efc-16e7bc8b8d88', 7, '{"game_id":"01a2aca2-6272-74ae-9efc-16e7bc8b8d88","seq":7,"at":"2026-12-25T09:57:32Z","hash":"778007a39e8190803375344b01b677d02d81bc7a577db1b0d86e97c9ac38249d","type":"turn_started","turn_started":{"seat":0}}'),
	('01a2aca2-6272-74ae-9efc-16e7bc8b8d88', 8, '{"game_id":"01a2aca2-6272-74ae-9efc-16e7bc8b8d88","seq":8,"at":"2026-12-25T09:57:33Z","hash":"5aa7188aafba96e690e77f90ed69b4ea04215de9b2b1a8157e61f7f4726ab56b","cause":{"by":"player","seat":0,"command":{"type":"trade_with_bank","trade_with_bank":{"card":19,"times":1,"give_food":"strobile","get_food":"carrion"}}},"type":"bank_traded","bank_traded":{"seat":0,"card":{"id":19,"give":{"food":"any","count":1},"get":{"food":"any","count":1}},"gave":{"strobile":1,"fish":0,"carrion":0},"got":{"strobile":0,"fish":0,"carrion":1}}}'),
	('01a2aca2-6272-74ae-9efc-16e7bc8b8d88', 9, '{"game_id":"01a2aca2-6272-74ae-9efc-16e7bc8b8d88","seq":9,"at":"2026-12-25T09:57:33Z","hash":"879ca5bfa6020a6704405b5ef3ecab45e46f8eee73f6d52761dff95a29f232f3","cause":{"by":"player","seat":0,"command":{"type":"flip_trade_cards"}},"type":"trade_cards_flipped","trade_cards_flipped":{"seat":0,"cards":[{"id":8,"give":{"food":"fish","count":2},"get":{"food":"strobile","count":3}},{"id":12,"give":{"food":"fish","count":1},"get":{"food":"carrion","count":2}}]}}'),
	('01a2aca2-6272-74ae-9efc-16e7bc8b8d88', 10, '{"game_id":"01a2aca2-6272-74ae-9efc-16e7bc8b8d88","seq":10,"at":"2026-12-25T09:57:33Z","hash":"3f117a1e924c10961e5145e49fd5009cefd198f5f0ddef07728d4a59fba5dda6","cause":{"by":"player","seat":0,"command":{"type":"trade_with_bank","trade_with_bank":{"card":12,"times":0}}},"type":"bank_traded","bank_traded":{"seat":0,"card":{"id":12,"give":{"food":"fish","count":1},"get":{"food":"carrion","count":2}},"gave":{"strobile":0,"fish":0,"carrion":0},"got":{"strobile":0,"fish":0,"carrion":0}}}'),
	('01a2aca2-6272-74ae-9efc-16e7bc8b8d88', 11, '{"game_id":"01a2aca2-6272-74ae-9efc-16e7bc8b8d88","seq":11,"at":"2026-12-25T09:57:33Z","hash":"92c4e2b6737ebc16d7e8b7bfbdf0e3d72e9b198df25933aa9cd1560da4123e74","cause":{"by":"player","seat":0,"command":{"type":"flip_trade_cards"}},"type":"trade_cards_flipped","trade_cards_flipped":{"seat":0,"cards":[{"id":14,"give":{"food":"carrion","count":2},"get":{"food":"strobile","count":3}},{"id":20,"give":{"food":"any","count":1},"get":{"food":"any","count":1}}]}}'),
	('01a2aca2-6272-74ae-9efc-16e7bc8b8d88', 12, '{"game_id":"01a2aca2-6272-74ae-9efc-16e7bc8b8d88","seq":12,"at":"2026-12-25T09:57:33Z","hash":"8fd897ae6edf3948f53535e4a295d1ff9d0ca16c08e234183f658930e065a031","cause":{"by":"player","seat":0,"command":{"type":"trade_with_bank","trade_with_bank":{"card":20,"times":1,"give_food":"strobile","get_food":"fish"}}},"type":"bank_traded","bank_traded":{"seat":0,"card":{"id":20,"give":{"food":"any","count":1},"get":{"food":"any","count":1}},"gave":{"strobile":1,"fish":0,"carrion":0},"got":{"strobile":0,"fish":1,"carrion":0}}}'),
	('01a2aca2-6272-74ae-9efc-16e7bc8b8d88', 13, '{"game_id":"01a2aca2-6272-74ae-9efc-16e7bc8b8d88","seq":13,"at":"2026-12-25T09:57:33Z","hash":"35ec2689e766456e03c1363fa3bcee85259f12bfe22ec1e9510077fcb8b00458","type":"turn_started","turn_started":{"seat":1}}'),
	('01a2aca2-6272-74ae-9efc-16e7bc8b8d88', 14, '{"game_id":"01a2aca2-6272-74ae-9efc-16e7bc8b8d88","seq":14,"at":"2026-12-25T09:57:33Z","hash":"f171b7248f07c5f648b3f8e9737131f1f9b331ad800b31c82c4f942f7fa3dd0d","cause":{"by":"player","seat":1,"command":{"type":"trade_with_bank","trade_with_bank":{"card":8,"times":1}}},"type":"bank_traded","bank_traded":{"seat":1,"card":{"id":8,"give":{"food":"fish","count":2},"get":{"food":"strobile","count":3}},"gave":{"strobile":0,"fish":2,"carrion":0},"got":{"strobile":3,"fish":0,"carrion":0}}}'),
	('01a2aca2-6272-74ae-9efc-16e7bc8b8d88', 15, '{"game_id":"01a2aca2-6272-74ae-9efc-16e7bc8b8d88","seq":15,"at":"2026-12-25T09:57:33Z","hash":"2b08babfaf435a13ebe83edf4bdd3afe415d5d1cbc327886feec403c83a51624","cause":{"by":"player","seat":1,"command":{"type":"collect","collect":{}}},"type":"food_dice_rolled","food_dice_rolled":{"seat":1,"faces":["fish"]}}'),
	('01a2aca2-6272-74ae-9efc-16e7bc8b8d88', 16, '{"game_id":"01a2aca2-6272-74ae-9efc-16e7bc8b8d88","seq":16,"at":"2026-12-25T09:57:33Z","hash":"232a6adcc5ede8e8231ac5cffa700b80c5b4e55d201d265b66f72721f7c2303d","type":"food_collected","food_collected":{"seat":1,"food":{"strobile":0,"fish":1,"carrion":0}}}'),
	('01a2aca2-6272-74ae-9efc-16e7bc8b8d88', 17, '{"game_id":"01a2aca2-6272-74ae-9efc-16e7bc8b8d88","seq":17,"at":"2026-12-25T09:57:33Z","hash":"35b068ffce00bccef573a959acb2dcf2700d5c3cc3f753df27fa31477157b582","cause":{"by":"player","seat":1,"command":{"type":"trade_with_bank","trade_with_bank":{"card":9,"times":1}}},"type":"bank_traded","bank_traded":{"seat":1,"card":{"id":9,"give":{"food":"fish","count":1},"get":{"food":"strobile","count":2}},"gave":{"strobile":0,"fish":1,"carrion":0},"got":{"strobile":2,"fish":0,"carrion":0}}}'),
	('01a2aca2-6272-74ae-9efc-16e7bc8b8d88', 18, '{"game_id":"01a2aca2-6272-74ae-9efc-16e7bc8b8d88","seq":18,"at":"2026-12-25T09:57:33Z","hash":"1f694c3ecac1a0043ca8fadfa74c30b854197e9fcf8e624a538564e56a7b8423","type":"night_fell","night_fell":{}}'),
	('01a2aca2-6272-74ae-9efc-16e7bc8b8d88', 19, '{"game_id":"01a2aca2-6272-74ae-9efc-16e7bc8b8d88","seq":19,"at":"2026-12-25T09:57:33Z","hash":"05ef8d9a322a31e6160a2cc1e07466e9f75b2b2f369a4c37aa38d46419cf7ec2","cause":{"by":"player","seat":0,"command":{"type":"feed","feed":{}}},"type":"loan_taken","loan_taken":{"seat":0,"food":{"strobile":3,"fish":0,"carrion":0}}}'),
	('01a2aca2-6272-74ae-9efc-16e7bc8b8d88', 20, '{"game_id":"01a2aca2-6272-74ae-9efc-16e7bc8b8d88","seq":20,"at":"2026-12-25T09:57:33Z","hash":"3e2dbf05af95191a613786cdffcb51a45156c5f70572ed825581106f56f8773e","type":"animals_fed","animals_fed":{"seat":0,"paid":{"strobile":1,"fish":1,"carrion":1}}}'),
	('01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 10, '{"game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","seq":10,"at":"2026-12-25T09:57:33Z","hash":"b4a0ae0d40306184aadd608fe4943edb3611aa52f4e917f5b9bd4e2749a31489","cause":{"by":"player","seat":0,"command":{"type":"end_turn"}},"type":"turn_started","turn_started":{"seat":1}}'),
	('01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 17, '{"game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","seq":17,"at":"2026-12-25T09:57:33Z","hash":"ce486a3908923f6419c9cff1849895d679277b40308caefe10b1e089667fe037","cause":{"by":"player","seat":1,"command":{"type":"withdraw_trade","withdraw_trade":{"offer":16}}},"type":"trade_withdrawn","trade_withdrawn":{"seat":1,"with":0,"offer":16}}'),
	('01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 22, '{"game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","seq":22,"at":"2026-12-25T09:57:33Z","hash":"5d72ece9935fea34b5d0e12eb7bf8c01e49b999e94872c842cdc31a8aede3049","cause":{"by":"player","seat":1,"command":{"type":"feed","feed":{}}},"type":"animals_fed","animals_fed":{"seat":1,"paid":{"strobile":0,"fish":0,"carrion":4}}}'),
	('01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 23, '{"game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","seq":23,"at":"2026-12-25T09:57:33Z","hash":"fc6a20504a80198615c7c988ebd930bc3487d21d7dbc9d9eaa96a8b03449fc7a","type":"round_started","round_started":{"round":2}}'),
	('01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 24, '{"game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","seq":24,"at":"2026-12-25T09:57:33Z","hash":"e3320ea8bfbf533051ec33adeed592fcd46405c9a00aaf71f573448354b5a8c0","type":"turn_started","turn_started":{"seat":0}}'),
	('01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 45, '{"game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","seq":45,"at":"2026-12-25T09:57:34Z","hash":"d0f6a3a80959af67c5aeb3e2b790229b4af44b676a0c85ac38b1934fb3e071ef","cause":{"by":"referee","command":{"type":"rule","rule":{"dispute_id":"01a2aca2-679c-70f1-b3c3-24b8cceced14","referee_id":"01a2aca2-60fa-742e-92e9-efdd296c3a00","verdict":"awarded","winners":[1]}}},"type":"dispute_ruled","dispute_ruled":{"dispute_id":"01a2aca2-679c-70f1-b3c3-24b8cceced14","verdict":"awarded","result":{"winners":[1],"reason":"awarded","standings":[{"seat":1,"rank":1,"score":0},{"seat":0,"rank":2,"score":0}]}}}'),
	('01a2aca2-6272-74ae-9efc-16e7bc8b8d88', 21, '{"game_id":"01a2aca2-6272-74ae-9efc-16e7bc8b8d88","seq":21,"at":"2026-12-25T09:57:33Z","hash":"1b4837753387a9bb9e76f28bcaaddf8c5ab227c4b5d9c7a8fcad1e81e8583a59","cause":{"by":"player","seat":1,"command":{"type":"feed","feed":{}}},"type":"animals_fed","animals_fed":{"seat":1,"paid":{"strobile":4,"fish":0,"carrion":0}}}'),
	('01a2aca2-6272-74ae-9efc-16e7bc8b8d88', 22, '{"game_id":"01a2aca2-6272-74ae-9efc-16e7bc8b8d88","seq":22,"at":"2026-12-25T09:57:33Z","hash":"ec1a3a0a70324a2a4481cbbe52bd73e83e16430f9d0392685a1f5fe021ac3a95","type":"round_started","round_started":{"round":2}}'),
	('01a2aca2-6272-74ae-9efc-16e7bc8b8d88', 23, '{"game_id":"01a2aca2-6272-74ae-9efc-16e7bc8b8d88","seq":23,"at":"2026-12-25T09:57:33Z","hash":"6748a393c6a1f02baf99edbb6d89711c1c1e854dd78c8ad53f1fd19ff209d02a","type":"turn_started","turn_started":{"seat":0}}'),
	('01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 8, '{"game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","seq":8,"at":"2026-12-25T09:57:33Z","hash":"a037e0ba4724c94f932f44e8df67f3bd213c04c1a72f9405bfa16f6e044587f8","cause":{"by":"player","seat":0,"command":{"type":"collect","collect":{}}},"type":"food_dice_rolled","food_dice_rolled":{"seat":0,"faces":["strobile"]}}'),
	('01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 9, '{"game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","seq":9,"at":"2026-12-25T09:57:33Z","hash":"5519f60eafa5e1d71fedbeabff6a26d2d7c3a43ff9ad1a56e97c288e96c748a2","type":"food_collected","food_collected":{"seat":0,"food":{"strobile":1,"fish":0,"carrion":0}}}'),
	('01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 12, '{"game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","seq":12,"at":"2026-12-25T09:57:33Z","hash":"06d6ba9875c018fe91952f972ff040b9ce0949fcbb310f76cc4ba8d4855fad93","cause":{"by":"player","seat":1,"command":{"type":"collect","collect":{}}},"type":"food_dice_rolled","food_dice_rolled":{"seat":1,"faces":["empty"]}}'),
	('01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 13, '{"game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","seq":13,"at":"2026-12-25T09:57:33Z","hash":"ab00063c2dc4e59a72f378fd0a97bc962725fb6547da234206c03cb02b63b10b","type":"food_collected","food_collected":{"seat":1,"food":{"strobile":0,"fish":0,"carrion":0}}}'),
	('01a2aca2-682f-7289-ad3f-cba64c7cd760', 13, '{"game_id":"01a2aca2-682f-7289-ad3f-cba64c7cd760","seq":13,"at":"2026-12-25T09:57:34Z","hash":"c3cd179303323fe7d279339df389fb856b6eedf65a66c591c7d7a7c33a455668","cause":{"by":"player","seat":0,"command":{"type":"roll"}},"type":"die_rolled","die_rolled":{"seat":0,"face":"desert"}}'),
	('01a2aca2-6959-7554-8b00-87e2fcbeacbd', 1, '{"game_id":"01a2aca2-6959-7554-8b00-87e2fcbeacbd","seq":1,"at":"2026-12-25T09:57:34Z","hash":"a0f727aa8b66538daaa33852a45c4bced9a8fe525894bfb976d581b673b7d9e0","cause":{"by":"player","command":{"type":"create","create":{"setup":{"seats":2,"visibility":"private","turn_seconds":0,"first_seat":0,"kind":"balancing_bridge","balancing_bridge":{"mode":"simulated","touch_rule":"chain","tremor":3,"max_turns":200}},"players":[{"player_id":"01a2aca2-6229-7627-a23e-dfc5057e8690"}],"guests":0,"bots":0}}},"type":"game_created","game_created":{"rules_version":1,"seed_commitment":"78be1f1bc157d49c9c2cbbc22728742845d0e18741e9adff4c48efa45281cae1","seats":2,"visibility":"private","turn_seconds":0,"first_seat":0,"kind":"balancing_bridge","balancing_bridge":{"mode":"simulated","touch_rule":"chain","tremor":3,"max_turns":200}}}'),
	('01a2aca2-6959-7554-8b00-87e2fcbeacbd', 2, '{"game_id":"01a2aca2-6959-7554-8b00-87e2fcbeacbd","seq":2,"at":"2026-12-25T09:57:34Z","hash":"073bef61e707543d9df4cef2f4f9a219bbc44d36c3748a9f9756ce155b554f67","type":"player_joined","player_joined":{"seat":0,"player_id":"01a2aca2-6229-7627-a23e-dfc5057e8690","bot":false}}'),
	('01a2aca2-6959-7554-8b00-87e2fcbeacbd', 20, '{"game_id":"01a2aca2-6959-7554-8b00-87e2fcbeacbd","seq":20,"at":"2026-12-25T09:57:34Z","hash":"9d6806d4c31b8c9472d053f3fe16c49aba1948693b317b65b1701f612a8a2478","cause":{"by":"player","seat":0,"command":{"type":"place","place":{"piece":"flamingo_4","aim":{"x_um":0,"angle_mdeg":0,"mirrored":false}}}},"type":"animal_placed","animal_placed":{"seat":0,"piece":"flamingo_4","moved":false,"touches":["crocodile"],"contacts":[{"a":"crocodile","b":"iguana_4"},{"a":"crocodile","b":"flamingo_4"},{"a":"panther_4","b":"flamingo_4"}],"aim":{"x_um":0,"angle_mdeg":0,"mirrored":false},"tremor":{"x_um":910,"angle_mdeg":639},"poses":[{"piece":"crocodile","pose":{"x_um":-29,"y_um":10000,"angle_mdeg":1,"mirrored":false}},{"piece":"iguana_4","pose":{"x_um":-43532,"y_um":20257,"angle_mdeg":14755,"mirrored":false}},{"piece":"panther_4","pose":{"x_um":58572,"y_um":22495,"angle_mdeg":-62239,"mirrored":false}},{"piece":"flamingo_4","pose":{"x_um":20801,"y_um":39405,"angle_mdeg":-46083,"mirrored":false}}]}}'),
	('01a2aca2-6959-7554-8b00-87e2fcbeacbd', 21, '{"game_id":"01a2aca2-6959-7554-8b00-87e2fcbeacbd","seq":21,"at":"2026-12-25T09:57:34Z","hash":"1d464663e5a84ab89f1c61339ddaba203e3fab2c13b03a382ae12a1fe1de1c04","type":"turn_started","turn_started":{"seat":1}}'),
	('01a2aca2-6272-74ae-9efc-16e7bc8b8d88', 24, '{"game_id":"01a2aca2-6272-74ae-9efc-16e7bc8b8d88","seq":24,"at":"2026-12-25T09:57:33Z","hash":"3f16bac64c9b19f8ad38b41f4c9b90a1fa221021673221b55da0763d190e9d36","cause":{"by":"player","seat":1,"command":{"type":"resign"}},"type":"player_resigned","player_resigned":{"seat":1}}'),
	('01a2aca2-6272-74ae-9efc-16e7bc8b8d88', 25, '{"game_id":"01a2aca2-6272-74ae-9efc-16e7bc8b8d88","seq":25,"at":"2026-12-25T09:57:33Z","hash":"c483aa515ccd886dd4e29b6b7b9fdbf643cca80f9a28c62b215d14e44cfcd3c7","type":"game_ended","game_ended":{"winners":[0],"reason":"last_player_left","standings":[{"seat":0,"rank":1,"score":0},{"seat":1,"rank":2,"score":1}],"seed":"91511a2c2abfa454d77bc70c1765567d5b09eaf160b7a7a20bfcdff2b506f220"}}'),
	('01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 1, '{"game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","seq":1,"at":"2026-12-25T09:57:33Z","hash":"a75f2891b019b3dbfcb37bbdf1fe2c7e08e8499e4bb0f21de4fae62d72c3eac6","cause":{"by":"player","command":{"type":"create","create":{"setup":{"seats":2,"visibility":"private","turn_seconds":0,"first_seat":0,"kind":"animal_bank","animal_bank":{"rounds":2,"action_points":3,"food_per_animal":2,"develop_cost":4,"loan_food":3,"repay_cost":5,"trade_cards":[{"id":1,"give":{"food":"strobile","count":1},"get":{"food":"fish","count":1}},{"id":2,"give":{"food":"strobile","count":2},"get":{"food":"fish","count":3}},{"id":3,"give":{"food":"strobile","count":1},"get":{"food":"fish","count":2}},{"id":4,"give":{"food":"strobile","count":1},"get":{"food":"carrion","count":1}},{"id":5,"give":{"food":"strobile","count":2},"get":{"food":"carrion","count":3}},{"id":6,"give":{"food":"strobile","count":1},"get":{"food":"carrion","count":2}},{"id":7,"give":{"food":"fish","count":1},"get":{"food":"strobile","count":1}},{"id":8,"give":{"food":"fish","count":2},"get":{"food":"strobile","count":3}},{"id":9,"give":{"food":"fish","count":1},"get":{"food":"strobile","count":2}},{"id":10,"give":{"food":"fish","count":1},"get":{"food":"carrion","count":1}},{"id":11,"give":{"food":"fish","count":2},"get":{"food":"carrion","count":3}},{"id":12,"give":{"food":"fish","count":1},"get":{"food":"carrion","count":2}},{"id":13,"give":{"food":"carrion","count":1},"get":{"food":"strobile","count":1}},{"id":14,"give":{"food":"carrion","count":2},"get":{"food":"strobile","count":3}},{"id":15,"give":{"food":"carrion","count":1},"get":{"food":"strobile","count":2}},{"id":16,"give":{"food":"carrion","count":1},"get":{"food":"fish","count":1}},{"id":17,"give":{"food":"carrion","count":2},"get":{"food":"fish","count":3}},{"id":18,"give":{"food":"carrion","count":1},"get":{"food":"fish","count":2}},{"id":19,"give":{"food":"any","count":1},"get":{"food":"any","count":1}},{"id":20,"give":{"food":"any","count":1},"get":{"food":"any","count":1}}]}},"players":[{"player_id":"01a2aca2-6229-7627-a23e-dfc5057e8690"}],"guests":0,"bots":0}}},"type":"game_created","game_created":{"rules_version":1,"seed_commitment":"00009e918918c1ab978f46a565a49e92ac17c86f833763668393ac06552a7320","seats":2,"visibility":"private","turn_seconds":0,"first_seat":0,"kind":"animal_bank","animal_bank":{"rounds":2,"action_points":3,"food_per_animal":2,"develop_cost":4,"loan_food":3,"repay_cost":5,"trade_cards":[{"id":1,"give":{"food":"strobile","count":1},"get":{"food":"fish","count":1}},{"id":2,"give":{"food":"strobile","count":2},"get":{"food":"fish","count":3}},{"id":3,"give":{"food":"strobile","count":1},"get":{"food":"fish","count":2}},{"id":4,"give":{"food":"strobile","count":1},"get":{"food":"carrion","count":1}},{"id":5,"give":{"food":"strobile","count":2},"get":{"food":"carrion","count":3}},{"id":6,"give":{"food":"strobile","count":1},"get":{"food":"carrion","count":2}},{"id":7,"give":{"food":"fish","count":1},"get":{"food":"strobile","count":1}},{"id":8,"give":{"food":"fish","count":2},"get":{"food":"strobile","count":3}},{"id":9,"give":{"food":"fish","count":1},"get":{"food":"strobile","count":2}},{"id":10,"give":{"food":"fish","count":1},"get":{"food":"carrion","count":1}},{"id":11,"give":{"food":"fish","count":2},"get":{"food":"carrion","count":3}},{"id":12,"give":{"food":"fish","count":1},"get":{"food":"carrion","count":2}},{"id":13,"give":{"food":"carrion","count":1},"get":{"food":"strobile","count":1}},{"id":14,"give":{"food":"carrion","count":2},"get":{"food":"strobile","count":3}},{"id":15,"give":{"food":"carrion","count":1},"get":{"food":"strobile","count":2}},{"id":16,"give":{"food":"carrion","count":1},"get":{"food":"fish","count":1}},{"id":17,"give":{"food":"carrion","count":2},"get":{"food":"fish","count":3}},{"id":18,"give":{"food":"carrion","count":1},"get":{"food":"fish","count":2}},{"id":19,"give":{"food":"any","count":1},"get":{"food":"any","count":1}},{"id":20,"give":{"food":"any","count":1},"get":{"food":"any","count":1}}]}}}'),
	('01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 2, '{"game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","seq":2,"at":"2026-12-25T09:57:33Z","hash":"9b299d07370c8b46475f23f389d4c34c041d078b2a036622e169647f0086f3c1","type":"player_joined","player_joined":{"seat":0,"player_id":"01a2aca2-6229-7627-a23e-dfc5057e8690","bot":false,"animal":"squirrel"}}'),
	('01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 18, '{"game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","seq":18,"at":"2026-12-25T09:57:33Z","hash":"acb824d6ec8ec3100732ada4d99cc30f564301d37f8a63f3c875806b10e31ece","cause":{"by":"player","seat":1,"command":{"type":"collect","collect":{}}},"type":"food_dice_rolled","food_dice_rolled":{"seat":1,"faces":["carrion"]}}'),
	('01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 19, '{"game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","seq":19,"at":"2026-12-25T09:57:33Z","hash":"6ca22c980035a85ab3c904fc8230358d8deb43c0a4d2c5e19c2a82caa3629181","type":"food_collected","food_collected":{"seat":1,"food":{"strobile":0,"fish":0,"carrion":1}}}'),
	('01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 20, '{"game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","seq":20,"at":"2026-12-25T09:57:33Z","hash":"f7475e61b03e1fd1fadadfa6fc0674af1e6bcc1e5851d509ebc0205311e15411","type":"night_fell","night_fell":{}}'),
	('01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 25, '{"game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","seq":25,"at":"2026-12-25T09:57:33Z","hash":"7b6f41946bd20257b085c15a80350744a0b2ad9a3e2bdd6dc72a0df93852e1f3","cause":{"by":"player","seat":0,"command":{"type":"flip_trade_cards"}},"type":"trade_cards_flipped","trade_cards_flipped":{"seat":0,"cards":[{"id":10,"give":{"food":"fish","count":1},"get":{"food":"carrion","count":1}},{"id":14,"give":{"food":"carrion","count":2},"get":{"food":"strobile","count":3}}]}}'),
	('01a2aca2-682f-7289-ad3f-cba64c7cd760', 1, '{"game_id":"01a2aca2-682f-7289-ad3f-cba64c7cd760","seq":1,"at":"2026-12-25T09:57:34Z","hash":"1277025998adde00e86821ed41b16a109c276d54ef9bb990e8df37b1cd2a1a51","cause":{"by":"player","command":{"type":"create","create":{"setup":{"seats":2,"visibility":"private","turn_seconds":0,"first_seat":0,"kind":"balancing_bridge","balancing_bridge":{"mode":"reported","touch_rule":"chain","tremor":3,"max_turns":200}},"players":[{"player_id":"01a2aca2-6229-7627-a23e-dfc5057e8690"}],"guests":0,"bots":0}}},"type":"game_created","game_created":{"rules_version":1,"seed_commitment":"f84170e582fcee8248915031813765f1eb94ee3e84754cd568885c621e9220fe","seats":2,"visibility":"private","turn_seconds":0,"first_seat":0,"kind":"balancing_bridge","balancing_bridge":{"mode":"reported","touch_rule":"chain","tremor":3,"max_turns":200}}}'),
	('01a2aca2-682f-7289-ad3f-cba64c7cd760', 2, '{"game_id":"01a2aca2-682f-7289-ad3f-cba64c7cd760","seq":2,"at":"2026-12-25T09:57:34Z","hash":"d6bd3522fc5836e233591b438bf3d4cb8ab202cf51a0f2df76719958f51c0356","type":"player_joined","player_joined":{"seat":0,"player_id":"01a2aca2-6229-7627-a23e-dfc5057e8690","bot":false}}'),
	('01a2aca2-682f-7289-ad3f-cba64c7cd760', 19, '{"game_id":"01a2aca2-682f-7289-ad3f-cba64c7cd760","seq":19,"at":"2026-12-25T09:57:34Z","hash":"2e716719d0c30e101f089c7853573fbcf2021b741cb04c288be265b1cf6128ee","cause":{"by":"player","seat":0,"command":{"type":"roll"}},"type":"die_rolled","die_rolled":{"seat":0,"face":"desert"}}'),
	('01a2aca2-6b2c-72ed-8b3d-1fc982adc102', 1, '{"game_id":"01a2aca2-6b2c-72ed-8b3d-1fc982adc102","seq":1,"at":"2026-12-25T09:57:35Z","hash":"112619aa422115c0274eb6f5580eaeeacaf1538423e7b087fc4346d22c6fb992","cause":{"by":"player","command":{"type":"create","create":{"setup":{"seats":3,"visibility":"private","turn_seconds":0,"first_seat":0,"kind":"animal_bank","animal_bank":{"rounds":6,"action_points":3,"food_per_animal":2,"develop_cost":4,"loan_food":3,"repay_cost":5,"trade_cards":[{"id":1,"give":{"food":"strobile","count":1},"get":{"food":"fish","count":1}},{"id":2,"give":{"food":"strobile","count":2},"get":{"food":"fish","count":3}},{"id":3,"give":{"food":"strobile","count":1},"get":{"food":"fish","count":2}},{"id":4,"give":{"food":"strobile","count":1},"get":{"food":"carrion","count":1}},{"id":5,"give":{"food":"strobile","count":2},"get":{"food":"carrion","count":3}},{"id":6,"give":{"food":"strobile","count":1},"get":{"food":"carrion","count":2}},{"id":7,"give":{"food":"fish","count":1},"get":{"food":"strobile","count":1}},{"id":8,"give":{"food":"fish","count":2},"get":{"food":"strobile","count":3}},{"id":9,"give":{"food":"fish","count":1},"get":{"food":"strobile","count":2}},{"id":10,"give":{"food":"fish","count":1},"get":{"food":"carrion","count":1}},{"id":11,"give":{"food":"fish","count":2},"get":{"food":"carrion","count":3}},{"id":12,"give":{"food":"fish","count":1},"get":{"food":"carrion","count":2}},{"id":13,"give":{"food":"carrion","count":1},"get":{"food":"strobile","count":1}},{"id":14,"give":{"food":"carrion","count":2},"get":{"food":"strobile","count":3}},{"id":15,"give":{"food":"carrion","count":1},"get":{"food":"strobile","count":2}},{"id":16,"give":{"food":"carrion","count":1},"get":{"food":"fish","count":1}},{"id":17,"give":{"food":"carrion","count":2},"get":{"food":"fish","count":3}},{"id":18,"give":{"food":"carrion","count":1},"get":{"food":"fish","count":2}},{"id":19,"give":{"food":"any","count":1},"get":{"food":"any","count":1}},{"id":20,"give":{"food":"any","count":1},"get":{"food":"any","count":1}}]}},"players":[{"player_id":"01a2aca2-6229-7627-a23e-dfc5057e8690"}],"guests":1,"bots":0}}},"type":"game_created","game_created":{"rules_version":1,"seed_commitment":"4e480ba981a1c13382dae1c3db1af4e4cad6672fd0da20980805a86275a66b8b","seats":3,"visibility":"private","turn_seconds":0,"first_seat":0,"kind":"animal_bank","animal_bank":{"rounds":6,"action_points":3,"food_per_animal":2,"develop_cost":4,"loan_food":3,"repay_cost":5,"trade_cards":[{"id":1,"give":{"food":"strobile","count":1},"get":{"food":"fish","count":1}},{"id":2,"give":{"food":"strobile","count":2},"get":{"food":"fish","count":3}},{"id":3,"give":{"food":"strobile","count":1},"get":{"food":"fish","count":2}},{"id":4,"give":{"food":"strobile","count":1},"get":{"food":"carrion","count":1}},{"id":5,"give":{"food":"strobile","count":2},"get":{"food":"carrion","count":3}},{"id":6,"give":{"food":"strobile","count":1},"get":{"food":"carrion","count":2}},{"id":7,"give":{"food":"fish","count":1},"get":{"food":"strobile","count":1}},{"id":8,"give":{"food":"fish","count":2},"get":{"food":"strobile","count":3}},{"id":9,"give":{"food":"fish","count":1},"get":{"food":"strobile","count":2}},{"id":10,"give":{"food":"fish","count":1},"get":{"food":"carrion","count":1}},{"id":11,"give":{"food":"fish","count":2},"get":{"food":"carrion","count":3}},{"id":12,"give":{"food":"fish","count":1},"get":{"food":"carrion","count":2}},{"id":13,"give":{"food":"carrion","count":1},"get":{"food":"strobile","count":1}},{"id":14,"give":{"food":"carrion","count":2},"get":{"food":"strobile","count":3}},{"id":15,"give":{"food":"carrion","count":1},"get":{"food":"strobile","count":2}},{"id":16,"give":{"food":"carrion","count":1},"get":{"food":"fish","count":1}},{"id":17,"give":{"food":"carrion","count":2},"get":{"food":"fish","count":3}},{"id":18,"give":{"food":"carrion","count":1},"get":{"food":"fish","count":2}},{"id":19,"give":{"food":"any","count":1},"get":{"food":"any","count":1}},{"id":20,"give":{"food":"any","count":1},"get":{"food":"any","count":1}}]}}}'),
	('01a2aca2-6b2c-72ed-8b3d-1fc982adc102', 2, '{"game_id":"01a2aca2-6b2c-72ed-8b3d-1fc982adc102","seq":2,"at":"2026-12-25T09:57:35Z","hash":"61afea76a9f7db71c0d2f1ee07e2958566e6e9100977a06dbac6d144f356c376","type":"player_joined","player_joined":{"seat":0,"player_id":"01a2aca2-6229-7627-a23e-dfc5057e8690","bot":false,"animal":"squirrel"}}'),
	('01a2aca2-6b2c-72ed-8b3d-1fc982adc102', 3, '{"game_id":"01a2aca2-6b2c-72ed-8b3d-1fc982adc102","seq":3,"at":"2026-12-25T09:57:35Z","hash":"9e402711032d1068fc1039d06871d63c9a53b60632100a9ae8347f33d15319d6","type":"player_joined","player_joined":{"seat":1,"guest_of":"01a2aca2-6229-7627-a23e-dfc5057e8690","bot":false,"animal":"duck"}}'),
	('01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 3, '{"game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","seq":3,"at":"2026-12-25T09:57:33Z","hash":"ac6c9b1ff0a9b9e7f79fcc56228e6f0ce3ec29aee52ae965ec18fbbca5c488a8","cause":{"by":"player","command":{"type":"join","join":{"player_id":"01a2aca2-6242-77c8-a379-0046f206840d"}}},"type":"player_joined","player_joined":{"seat":1,"player_id":"01a2aca2-6242-77c8-a379-0046f206840d","bot":false,"animal":"duck"}}'),
	('01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 4, '{"game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","seq":4,"at":"2026-12-25T09:57:33Z","hash":"5f9e22bace61e87ec4826ce0cd65e72a50cb0954f7339658852a08c1cdaa4d95","type":"game_started","game_started":{"first_seat":0}}'),
	('01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 5, '{"game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","seq":5,"at":"2026-12-25T09:57:33Z","hash":"862a63232c263a60a8883c5a6d37a54e1026d956105a7790ce392460e56db2e9","type":"trade_cards_flipped","trade_cards_flipped":{"cards":[{"id":11,"give":{"food":"fish","count":2},"get":{"food":"carrion","count":3}},{"id":18,"give":{"food":"carrion","count":1},"get":{"food":"fish","count":2}}]}}'),
	('01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 6, '{"game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","seq":6,"at":"2026-12-25T09:57:33Z","hash":"23f2b99316449506ab3c56d3be23abd750a5bf2836bfff119db3b9e5dfeb3784","type":"round_started","round_started":{"round":1}}'),
	('01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 7, '{"game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","seq":7,"at":"2026-12-25T09:57:33Z","hash":"9f52fbe4bcd4e40d88350d55cac996dd96274b5cdfd67ccdbd5f9d44fddec335","type":"turn_started","turn_started":{"seat":0}}'),
	('01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 34, '{"game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","seq":34,"at":"2026-12-25T09:57:34Z","hash":"316e15853e091653e120e9b460dc7a095903104f4ea81a60859c4f8ebd7f2ab4","cause":{"by":"player","seat":1,"command":{"type":"collect","collect":{}}},"type":"food_dice_rolled","food_dice_rolled":{"seat":1,"faces":["any"]}}'),
	('01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 39, '{"game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","seq":39,"at":"2026-12-25T09:57:34Z","hash":"9e9a8584117651e986c44bd2417f4739f71e03b28fdb3740fb6584bb64ff61ea","cause":{"by":"player","seat":0,"command":{"type":"feed","feed":{}}},"type":"loan_taken","loan_taken":{"seat":0,"food":{"strobile":3,"fish":0,"carrion":0}}}'),
	('01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 40, '{"game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","seq":40,"at":"2026-12-25T09:57:34Z","hash":"39bf4173206e6e253fef2acde39453073b21d9f44a799f2df06b105b96804f6c","type":"animals_fed","animals_fed":{"seat":0,"paid":{"strobile":2,"fish":0,"carrion":0}}}'),
	('01a2aca2-682f-7289-ad3f-cba64c7cd760', 14, '{"game_id":"01a2aca2-682f-7289-ad3f-cba64c7cd760","seq":14,"at":"2026-12-25T09:57:34Z","hash":"f48aee890691f0bd5d96ab5a1db6100e669f6aa47643b8b6ea52a93710f2a10c","cause":{"by":"player","seat":0,"command":{"type":"place","place":{"piece":"iguana_1","report":{"touches":["crocodile"]}}}},"type":"animal_placed","animal_placed":{"seat":0,"piece":"iguana_1","moved":false,"touches":["crocodile"],"contacts":[{"a":"crocodile","b":"iguana_1"}]}}'),
	('01a2aca2-682f-7289-ad3f-cba64c7cd760', 15, '{"game_id":"01a2aca2-682f-7289-ad3f-cba64c7cd760","seq":15,"at":"2026-12-25T09:57:34Z","hash":"cc2180ca655555065cd8ba38c6119e2df805560aa371c8a5f7ec646c72d9be0c","type":"turn_started","turn_started":{"seat":1}}'),
	('01a2aca2-6959-7554-8b00-87e2fcbeacbd', 13, '{"game_id":"01a2aca2-6959-7554-8b00-87e2fcbeacbd","seq":13,"at":"2026-12-25T09:57:34Z","hash":"2f965ba52db19d10aaf40bd6c1e7d8f09bf0deb45bdc8c97b1f28f3fef10955f","cause":{"by":"player","seat":0,"command":{"type":"roll"}},"type":"die_rolled","die_rolled":{"seat":0,"face":"volcano"}}'),
	('01a2aca2-6959-7554-8b00-87e2fcbeacbd', 16, '{"game_id":"01a2aca2-6959-7554-8b00-87e2fcbeacbd","seq":16,"at":"2026-12-25T09:57:34Z","hash":"24fbd3379ab9fde7973595b9ac53a76f80a6d4735f077f9a0bbe0de0fb0b1de4","cause":{"by":"player","seat":1,"command":{"type":"roll"}},"type":"die_rolled","die_rolled":{"seat":1,"face":"jungle"}}'),
	('01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 11, '{"game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","seq":11,"at":"2026-12-25T09:57:33Z","hash":"c6e611a1a9ec0dd9783dd6f982907c4bf3096d717c5dac70a0fafdd5e6f7cd42","cause":{"by":"player","seat":1,"command":{"type":"trade_with_bank","trade_with_bank":{"card":11,"times":1}}},"type":"bank_traded","bank_traded":{"seat":1,"card":{"id":11,"give":{"food":"fish","count":2},"get":{"food":"carrion","count":3}},"gave":{"strobile":0,"fish":2,"carrion":0},"got":{"strobile":0,"fish":0,"carrion":3}}}'),
	('01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 15, '{"game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","seq":15,"at":"2026-12-25T09:57:33Z","hash":"b9c8feb3f6081ad93379d848ed0402de97631a0a34758cef80c83824bfa85806","cause":{"by":"player","seat":1,"command":{"type":"offer_trade","offer_trade":{"to":0,"give":{"strobile":0,"fish":0,"carrion":1},"get":{"strobile":1,"fish":0,"carrion":0}}}},"type":"trade_withdrawn","trade_withdrawn":{"seat":1,"with":0,"offer":14}}'),
	('01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 16, '{"game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","seq":16,"at":"2026-12-25T09:57:33Z","hash":"851fa0068e003df228e9e9eae1f7d97392a585ab6c8264fa36123377c8a00696","type":"trade_offered","trade_offered":{"from":1,"to":0,"give":{"strobile":0,"fish":0,"carrion":1},"get":{"strobile":1,"fish":0,"carrion":0}}}'),
	('01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 26, '{"game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","seq":26,"at":"2026-12-25T09:57:33Z","hash":"8b6fb91e0f6d1d99ff4525f813a76eb2b81d3d8092fd6490958cad8bb0775628","cause":{"by":"player","seat":0,"command":{"type":"trade_with_bank","trade_with_bank":{"card":14,"times":0}}},"type":"bank_traded","bank_traded":{"seat":0,"card":{"id":14,"give":{"food":"carrion","count":2},"get":{"food":"strobile","count":3}},"gave":{"strobile":0,"fish":0,"carrion":0},"got":{"strobile":0,"fish":0,"carrion":0}}}'),
	('01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 35, '{"game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","seq":35,"at":"2026-12-25T09:57:34Z","hash":"8a3cdf8dffb9ac8bfa6362dac05443f332725b15c264d9c7ac52072846de3583","cause":{"by":"player","seat":1,"command":{"type":"choose_food","choose_food":{"food":{"strobile":0,"fish":1,"carrion":0}}}},"type":"food_collected","food_collected":{"seat":1,"food":{"strobile":0,"fish":1,"carrion":0}}}'),
	('01a2aca2-6959-7554-8b00-87e2fcbeacbd', 17, '{"game_id":"01a2aca2-6959-7554-8b00-87e2fcbeacbd","seq":17,"at":"2026-12-25T09:57:34Z","hash":"eb3300659fa4826559de491b3cee8c97a81d31ed6db1e900e4468e651575d4f1","cause":{"by":"player","seat":1,"command":{"type":"place","place":{"piece":"panther_4","aim":{"x_um":40000,"angle_mdeg":0,"mirrored":false}}}},"type":"animal_placed","animal_placed":{"seat":1,"piece":"panther_4","moved":false,"touches":["crocodile"],"contacts":[{"a":"crocodile","b":"iguana_4"}],"aim":{"x_um":40000,"angle_mdeg":0,"mirrored":false},"tremor":{"x_um":297,"angle_mdeg":1735},"poses":[{"piece":"crocodile","pose":{"x_um":-31,"y_um":10000,"angle_mdeg":1,"mirrored":false}},{"piece":"iguana_4","pose":{"x_um":-43534,"y_um":20257,"angle_mdeg":14756,"mirrored":false}},{"piece":"panther_4","pose":{"x_um":58555,"y_um":22495,"angle_mdeg":-62241,"mirrored":false}}]}}'),
	('01a2aca2-6959-7554-8b00-87e2fcbeacbd', 18, '{"game_id":"01a2aca2-6959-7554-8b00-87e2fcbeacbd","seq":18,"at":"2026-12-25T09:57:34Z","hash":"76b8956b3fc5bba5b4ac8ad387b80aa4b3592e84c50e5438bed550128069df7b","type":"turn_started","turn_started":{"seat":0}}'),
	('01a2aca2-6b2c-72ed-8b3d-1fc982adc102', 10, '{"game_id":"01a2aca2-6b2c-72ed-8b3d-1fc982adc102","seq":10,"at":"2026-12-25T09:57:35Z","hash":"d1bb5bdf2b0aae31b2204729c0d475723a9b9609207e63bc69d726e2cf45bfa6","cause":{"by":"player","seat":0,"command":{"type":"resign"}},"type":"player_resigned","player_resigned":{"seat":0}}'),
	('01a2aca2-6b2c-72ed-8b3d-1fc982adc102', 11, '{"game_id":"01a2aca2-6b2c-72ed-8b3d-1fc982adc102","seq":11,"at":"2026-12-25T09:57:35Z","hash":"8ad8018a5394c382816ad7b69270a621283a3eba9ec44c05e1277446c0b97bb9","type":"game_ended","game_ended":{"winners":[1],"reason":"last_player_left","standings":[{"seat":1,"rank":1,"score":1},{"seat":0,"rank":2,"score":1},{"seat":2,"rank":2,"score":1}],"seed":"5825395f90b46873f083f7999db5a31effa4a4c22e4ee815e04728a58d4a29cf"}}'),
	('01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 14, '{"game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","seq":14,"at":"2026-12-25T09:57:33Z","hash":"cfb70ea23764faa0d2faac9c88c4f5c0cc699450eaf5d6d6828db12f0ea4b627","cause":{"by":"player","seat":1,"command":{"type":"offer_trade","offer_trade":{"to":0,"give":{"strobile":0,"fish":0,"carrion":1},"get":{"strobile":1,"fish":0,"carrion":0}}}},"type":"trade_offered","trade_offered":{"from":1,"to":0,"give":{"strobile":0,"fish":0,"carrion":1},"get":{"strobile":1,"fish":0,"carrion":0}}}'),
	('01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 33, '{"game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","seq":33,"at":"2026-12-25T09:57:34Z","hash":"7bc73b96995a6d5963850fa7e53783c6f5e42032066123f2d815692c5219b828","cause":{"by":"player","seat":1,"command":{"type":"trade_with_bank","trade_with_bank":{"card":13,"times":0}}},"type":"bank_traded","bank_traded":{"seat":1,"card":{"id":13,"give":{"food":"carrion","count":1},"get":{"food":"strobile","count":1}},"gave":{"strobile":0,"fish":0,"carrion":0},"got":{"strobile":0,"fish":0,"carrion":0}}}'),
	('01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 44, '{"game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","seq":44,"at":"2026-12-25T09:57:34Z","hash":"3f38fc2cbf024647f35f31c3acc65dae0ccdac9efe0832b2fff1d3c3786606a5","cause":{"by":"player","seat":1,"command":{"type":"open_dispute","open_dispute":{"dispute_id":"01a2aca2-679c-70f1-b3c3-24b8cceced14","seq":7}}},"type":"dispute_opened","dispute_opened":{"dispute_id":"01a2aca2-679c-70f1-b3c3-24b8cceced14","seat":1,"seq":7}}'),
	('01a2aca2-682f-7289-ad3f-cba64c7cd760', 17, '{"game_id":"01a2aca2-682f-7289-ad3f-cba64c7cd760","seq":17,"at":"2026-12-25T09:57:34Z","hash":"9158f6012eb7646c383670b45eafc9276196cb27ec2a53a75cfe0d391ec31249","cause":{"by":"player","seat":1,"command":{"type":"place","place":{"piece":"panther_4","report":{"touches":["iguana_1","crocodile"]}}}},"type":"animal_placed","animal_placed":{"seat":1,"piece":"panther_4","moved":false,"touches":["iguana_1","crocodile"],"contacts":[{"a":"crocodile","b":"iguana_1"},{"a":"crocodile","b":"panther_4"},{"a":"iguana_1","b":"panther_4"}]}}'),
	('01a2aca2-682f-7289-ad3f-cba64c7cd760', 18, '{"game_id":"01a2aca2-682f-7289-ad3f-cba64c7cd760","seq":18,"at":"2026-12-25T09:57:34Z","hash":"1b0f4e41151801a7361b134e775579b2cb7d9ede050e20f13deb5f21ce8cd2cb","type":"turn_started","turn_started":{"seat":0}}'),
	('01a2aca2-6959-7554-8b00-87e2fcbeacbd', 14, '{"game_id":"01a2aca2-6959-7554-8b00-87e2fcbeacbd","seq":14,"at":"2026-12-25T09:57:34Z","hash":"1f4c3b6b776fda417fff83391cbbbf816e8927113e1b8715142bf50fd4b14e6d","cause":{"by":"player","seat":0,"command":{"type":"place","place":{"piece":"iguana_4","aim":{"x_um":-40000,"angle_mdeg":0,"mirrored":false}}}},"type":"animal_placed","animal_placed":{"seat":0,"piece":"iguana_4","moved":false,"touches":["crocodile"],"contacts":[{"a":"crocodile","b":"iguana_4"}],"aim":{"x_um":-40000,"angle_mdeg":0,"mirrored":false},"tremor":{"x_um":-1156,"angle_mdeg":-1746},"poses":[{"piece":"crocodile","pose":{"x_um":-26,"y_um":10000,"angle_mdeg":1,"mirrored":false}},{"piece":"iguana_4","pose":{"x_um":-43556,"y_um":20250,"angle_mdeg":14757,"mirrored":false}}]}}'),
	('01a2aca2-6959-7554-8b00-87e2fcbeacbd', 15, '{"game_id":"01a2aca2-6959-7554-8b00-87e2fcbeacbd","seq":15,"at":"2026-12-25T09:57:34Z","hash":"5633d318bc49c3178033f3c146dc897b4fd6a4d75eaeacd202a3d1221f091932","type":"turn_started","turn_started":{"seat":1}}'),
	('01a2aca2-6959-7554-8b00-87e2fcbeacbd', 22, '{"game_id":"01a2aca2-6959-7554-8b00-87e2fcbeacbd","seq":22,"at":"2026-12-25T09:57:35Z","hash":"00f271b4f40702901bc44e7693c9ed43cd4172a17d15c6a084df306040693198","cause":{"by":"player","seat":1,"command":{"type":"open_dispute","open_dispute":{"dispute_id":"01a2aca2-6af6-7772-a692-a1d589b11c05","seq":7}}},"type":"dispute_opened","dispute_opened":{"dispute_id":"01a2aca2-6af6-7772-a692-a1d589b11c05","seat":1,"seq":7}}'),
	('01a2aca2-6b2c-72ed-8b3d-1fc982adc102', 4, '{"game_id":"01a2aca2-6b2c-72ed-8b3d-1fc982adc102","seq":4,"at":"2026-12-25T09:57:35Z","hash":"3cd3adf2c42e22c759cac2029fe9382ab0747b7a7e9f400d8234c985bebae876","cause":{"by":"player","command":{"type":"join","join":{"player_id":"01a2aca2-6242-77c8-a379-0046f206840d"}}},"type":"player_joined","player_joined":{"seat":2,"player_id":"01a2aca2-6242-77c8-a379-0046f206840d","bot":false,"animal":"bird"}}'),
	('01a2aca2-6b2c-72ed-8b3d-1fc982adc102', 5, '{"game_id":"01a2aca2-6b2c-72ed-8b3d-1fc982adc102","seq":5,"at":"2026-12-25T09:57:35Z","hash":"6def57b8313ac7764b15e6ac8628057bf88283f0f64e2e0d421f32e1c2c398d6","type":"game_started","game_started":{"first_seat":0}}'),
	('01a2aca2-6b2c-72ed-8b3d-1fc982adc102', 6, '{"game_id":"01a2aca2-6b2c-72ed-8b3d-1fc982adc102","seq":6,"at":"2026-12-25T09:57:35Z","hash":"8dbc4169aae526e7ff04014867a79736b947adab9d5ed8f0d59657c88bb6f0b3","type":"trade_cards_flipped","trade_cards_flipped":{"cards":[{"id":9,"give":{"food":"fish","count":1},"get":{"food":"strobile","count":2}},{"id":20,"give":{"food":"any","count":1},"get":{"food":"any","count":1}}]}}'),
	('01a2aca2-6b2c-72ed-8b3d-1fc982adc102', 7, '{"game_id":"01a2aca2-6b2c-72ed-8b3d-1fc982adc102","seq":7,"at":"2026-12-25T09:57:35Z","hash":"8f3ef5c5fb8d76791e3ac9e04366c781ba0e60138a51d2adfa4dc5afd666f389","type":"round_started","round_started":{"round":1}}'),
	('01a2aca2-6b2c-72ed-8b3d-1fc982adc102', 8, '{"game_id":"01a2aca2-6b2c-72ed-8b3d-1fc982adc102","seq":8,"at":"2026-12-25T09:57:35Z","hash":"873fdb0be0c1655455853fe5f7b78a622edadd5c35efb64c5103a563bdad4527","type":"turn_started","turn_started":{"seat":0}}'),
	('01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 21, '{"game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","seq":21,"at":"2026-12-25T09:57:33Z","hash":"1f6174dd93c3b2ad089484fe0573df4541fdb5de5c504428258abdfc026ad39e","cause":{"by":"player","seat":0,"command":{"type":"feed","feed":{}}},"type":"animals_fed","animals_fed":{"seat":0,"paid":{"strobile":2,"fish":0,"carrion":0}}}'),
	('01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 32, '{"game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","seq":32,"at":"2026-12-25T09:57:34Z","hash":"e8a8f4eba8a9207a03eb5f3601d903455ab2c4bb6bbd9cd414e6991684a552e2","cause":{"by":"player","seat":1,"command":{"type":"flip_trade_cards"}},"type":"trade_cards_flipped","trade_cards_flipped":{"seat":1,"cards":[{"id":7,"give":{"food":"fish","count":1},"get":{"food":"strobile","count":1}},{"id":13,"give":{"food":"carrion","count":1},"get":{"food":"strobile","count":1}}]}}'),
	('01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 36, '{"game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","seq":36,"at":"2026-12-25T09:57:34Z","hash":"0f8d98d1d58555a32cd110364352e58b24043bb42f0705ff88af9811a3e8bfc6","cause":{"by":"player","seat":1,"command":{"type":"collect","collect":{}}},"type":"food_dice_rolled","food_dice_rolled":{"seat":1,"faces":["strobile"]}}'),
	('01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 37, '{"game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","seq":37,"at":"2026-12-25T09:57:34Z","hash":"7660961a69d8f642d4b05f51babb07aba1d073a72e56d7c87856bf54dc763ebe","type":"food_collected","food_collected":{"seat":1,"food":{"strobile":1,"fish":0,"carrion":0}}}'),
	('01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 38, '{"game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","seq":38,"at":"2026-12-25T09:57:34Z","hash":"3629acd3051d686655ea101adf1de816c85443c39b9642c2ab739268bd99f80e","type":"night_fell","night_fell":{}}'),
	('01a2aca2-682f-7289-ad3f-cba64c7cd760', 16, '{"game_id":"01a2aca2-682f-7289-ad3f-cba64c7cd760","seq":16,"at":"2026-12-25T09:57:34Z","hash":"11c7c63e0047527ae57f079edf419028d557b38aeb9e4dfaabbc793dac39455d","cause":{"by":"player","seat":1,"command":{"type":"roll"}},"type":"die_rolled","die_rolled":{"seat":1,"face":"jungle"}}'),
	('01a2aca2-682f-7289-ad3f-cba64c7cd760', 20, '{"game_id":"01a2aca2-682f-7289-ad3f-cba64c7cd760","seq":20,"at":"2026-12-25T09:57:34Z","hash":"811fd8ffe280472597fdf5d20d7fcadc898be172c41941fb2c56318fbc280019","cause":{"by":"player","seat":0,"command":{"type":"place","place":{"piece":"flamingo_3","report":{"touches":["panther_4","iguana_1"]}}}},"type":"animal_placed","animal_placed":{"seat":0,"piece":"flamingo_3","moved":false,"touches":["panther_4","iguana_1"],"contacts":[{"a":"crocodile","b":"iguana_1"},{"a":"crocodile","b":"panther_4"},{"a":"iguana_1","b":"panther_4"},{"a":"iguana_1","b":"flamingo_3"},{"a":"panther_4","b":"flamingo_3"}]}}'),
	('01a2aca2-682f-7289-ad3f-cba64c7cd760', 21, '{"game_id":"01a2aca2-682f-7289-ad3f-cba64c7cd760","seq":21,"at":"2026-12-25T09:57:34Z","hash":"58ed1b6ac9590d89e9ce320667e60aec9cd17882b6dced7ce06269a7810252cc","type":"turn_started","turn_started":{"seat":1}}'),
	('01a2aca2-6959-7554-8b00-87e2fcbeacbd', 19, '{"game_id":"01a2aca2-6959-7554-8b00-87e2fcbeacbd","seq":19,"at":"2026-12-25T09:57:34Z","hash":"8042966a4f6bc0d40fccdaef85406e33e436ac8bfb5486ee5e584484c26ebd12","cause":{"by":"player","seat":0,"command":{"type":"roll"}},"type":"die_rolled","die_rolled":{"seat":0,"face":"water"}}'),
	('01a2aca2-6b2c-72ed-8b3d-1fc982adc102', 9, '{"game_id":"01a2aca2-6b2c-72ed-8b3d-1fc982adc102","seq":9,"at":"2026-12-25T09:57:35Z","hash":"a57e5201898d5251388eea0d733f760664fe33dbf1f39a7c7f003cb749624a57","cause":{"by":"player","seat":2,"command":{"type":"resign"}},"type":"player_resigned","player_resigned":{"seat":2}}'),
	('01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 27, '{"game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","seq":27,"at":"2026-12-25T09:57:33Z","hash":"10ab73e55dd2a7759f0ee70aa89d91862903d31a3a76772e79554d4c62d3f4d0","cause":{"by":"player","seat":0,"command":{"type":"collect","collect":{}}},"type":"food_dice_rolled","food_dice_rolled":{"seat":0,"faces":["carrion"]}}'),
	('01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 28, '{"game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","seq":28,"at":"2026-12-25T09:57:33Z","hash":"51c3bcdea4a64395bc4f6bed2ff3c0fc75a21c2ffab24b8dfbba7a255712dd25","type":"food_collected","food_collected":{"seat":0,"food":{"strobile":0,"fish":0,"carrion":1}}}'),
	('01a2aca2-682f-7289-ad3f-cba64c7cd760', 3, '{"game_id":"01a2aca2-682f-7289-ad3f-cba64c7cd760","seq":3,"at":"2026-12-25T09:57:34Z","hash":"cd0a46f4e1f7391d2d4dc65749765d67e7938a314acebb9c2840755469894281","cause":{"by":"player","command":{"type":"join","join":{"player_id":"01a2aca2-6242-77c8-a379-0046f206840d"}}},"type":"player_joined","player_joined":{"seat":1,"player_id":"01a2aca2-6242-77c8-a379-0046f206840d","bot":false}}'),
	('01a2aca2-682f-7289-ad3f-cba64c7cd760', 4, '{"game_id":"01a2aca2-682f-7289-ad3f-cba64c7cd760","seq":4,"at":"2026-12-25T09:57:34Z","hash":"469ce7e302ac655f190e4be13de8813f00a9a081a4ebc19772d474ed4b2052a4","type":"game_started","game_started":{"first_seat":0}}'),
	('01a2aca2-682f-7289-ad3f-cba64c7cd760', 5, '{"game_id":"01a2aca2-682f-7289-ad3f-cba64c7cd760","seq":5,"at":"2026-12-25T09:57:34Z","hash":"a8497f8bafd596504b83f455c2376b3444d2575fb88cdcc1387e093bd4c80e34","type":"animals_arranged","animals_arranged":{"water":["panther_3","giraffe_3","panther_2","iguana_5","bat_4","flamingo_2","bat_3"],"desert":["flamingo_5","giraffe_4","flamingo_3","iguana_4","iguana_1","giraffe_1"],"volcano":["bat_1","iguana_3","giraffe_2","flamingo_1","flamingo_4","panther_5"],"jungle":["panther_4","panther_1","bat_5","iguana_2","bat_2","giraffe_5"]}}'),
	('01a2aca2-682f-7289-ad3f-cba64c7cd760', 6, '{"game_id":"01a2aca2-682f-7289-ad3f-cba64c7cd760","seq":6,"at":"2026-12-25T09:57:34Z","hash":"793d29a60bf2dfb21cf2b8f70a840d76e3730a96aef248b29175590f5efe1fcf","type":"assignment_dealt","assignment_dealt":{"seat":0,"penalty":false,"commitment":"714177d13c79e9180c33b32291913b16dd7e36fc5846fa29a3e4d547b7454d54","secret":{"card":{"id":23,"animals":["flamingo","iguana","iguana"]},"salt":"9844e211fdbcd0f9901f037121adfa02bf4585e4ae6d7dc745ddf90559ece67e"}}}'),
	('01a2aca2-682f-7289-ad3f-cba64c7cd760', 7, '{"game_id":"01a2aca2-682f-7289-ad3f-cba64c7cd760","seq":7,"at":"2026-12-25T09:57:34Z","hash":"2152f3a544b9a4c1a2fd896ca47327fe4fc038194ba70109706cc291ed6d967f","type":"assignment_dealt","assignment_dealt":{"seat":0,"penalty":false,"commitment":"cc17cae1afe4f7f25d341a7b650c4c37d8cbc62daae02b1228297c6a94f23541","secret":{"card":{"id":22,"animals":["flamingo","giraffe","panther"]},"salt":"cd667c851fca34e7616c953fd8db7ff68877fc530d14571628d0e077882ca56b"}}}'),
	('01a2aca2-682f-7289-ad3f-cba64c7cd760', 8, '{"game_id":"01a2aca2-682f-7289-ad3f-cba64c7cd760","seq":8,"at":"2026-12-25T09:57:34Z","hash":"ad7aea637060c69c890ed6bfc1a699492b43aa0d90d75dc5e1f729d46603fe38","type":"assignment_dealt","assignment_dealt":{"seat":0,"penalty":false,"commitment":"7a35778dae6aa6bc70a3ef07a2a01e339c765b7bf46ef6ca860320cff0537567","secret":{"card":{"id":3,"animals":["bat","bat","giraffe"]},"salt":"b58e666c9b099e7284155335a339674bcd6cf11bb60b53518e65b39a2404aaeb"}}}'),
	('01a2aca2-682f-7289-ad3f-cba64c7cd760', 9, '{"game_id":"01a2aca2-682f-7289-ad3f-cba64c7cd760","seq":9,"at":"2026-12-25T09:57:34Z","hash":"a9be7aeed6c46c3570f271a87f26502c5cd823990bcb2c9e9bdf1b794a9016fb","type":"assignment_dealt","assignment_dealt":{"seat":1,"penalty":false,"commitment":"431f3cdb8b912230fa1896b70ac893e4067ab93d77984f1677e4194c3b1cdb1c","secret":{"card":{"id":10,"animals":["bat","giraffe","giraffe"]},"salt":"74ffd6b28da4cd3188be14a1143b44a8c33a2ebb094e25b1878c66250af23858"}}}'),
	('01a2aca2-682f-7289-ad3f-cba64c7cd760', 10, '{"game_id":"01a2aca2-682f-7289-ad3f-cba64c7cd760","seq":10,"at":"2026-12-25T09:57:34Z","hash":"c177006fea0b3953b8655759c76262c7e95cc01646c96b98c1d4f075660d9244","type":"assignment_dealt","assignment_dealt":{"seat":1,"penalty":false,"commitment":"86f5805f73c1db48bf1b8b0ff48ff4a81817e0b20ed26c846cd5207b1aee5060","secret":{"card":{"id":13,"animals":["bat","iguana","iguana"]},"salt":"00256846b445ebbe9a71295f9e47624b6d1bf86f9963b5bbe011ded862d9d888"}}}'),
	('01a2aca2-682f-7289-ad3f-cba64c7cd760', 11, '{"game_id":"01a2aca2-682f-7289-ad3f-cba64c7cd760","seq":11,"at":"2026-12-25T09:57:34Z","hash":"bf8e6107e15515aed19e5a48c307a0e21f58fa5ccfaf3f8ebe9bc9d7a28a57eb","type":"assignment_dealt","assignment_dealt":{"seat":1,"penalty":false,"commitment":"ad12b0c31986f7b80fa50bb5950117ef1f2b9ddcd3e0d85d5765775e1cbc140b","secret":{"card":{"id":11,"animals":["bat","giraffe","iguana"]},"salt":"e331f935894c83ea1b45fcad20a30807418f5c81c35b450158defda7341c13c7"}}}'),
	('01a2aca2-682f-7289-ad3f-cba64c7cd760', 12, '{"game_id":"01a2aca2-682f-7289-ad3f-cba64c7cd760","seq":12,"at":"2026-12-25T09:57:34Z","hash":"a3e774536040a2a147a5b95450a5a0b5be999e8fb5653251f8d9ad30afeb5282","type":"turn_started","turn_started":{"seat":0}}'),
	('01a2aca2-6959-7554-8b00-87e2fcbeacbd', 3, '{"game_id":"01a2aca2-6959-7554-8b00-87e2fcbeacbd","seq":3,"at":"2026-12-25T09:57:34Z","hash":"77700baf717759e68c32507c4da24174418f679033bfeabed6c6657d162199ba","cause":{"by":"player","command":{"type":"join","join":{"player_id":"01a2aca2-6242-77c8-a379-0046f206840d"}}},"type":"player_joined","player_joined":{"seat":1,"player_id":"01a2aca2-6242-77c8-a379-0046f206840d","bot":false}}'),
	('01a2aca2-6959-7554-8b00-87e2fcbeacbd', 4, '{"game_id":"01a2aca2-6959-7554-8b00-87e2fcbeacbd","seq":4,"at":"2026-12-25T09:57:34Z","hash":"68810d2920b430c498a22cb710913e940a05c3eb6a13f68c130a26d7477bffba","type":"game_started","game_started":{"first_seat":0}}'),
	('01a2aca2-6959-7554-8b00-87e2fcbeacbd', 5, '{"game_id":"01a2aca2-6959-7554-8b00-87e2fcbeacbd","seq":5,"at":"2026-12-25T09:57:34Z","hash":"4e6b3f7c1e7bea96865824fc660e83e323e09049d4bd9b21aff0cebea02f60c5","type":"animals_arranged","animals_arranged":{"water":["panther_5","panther_1","flamingo_5","bat_1","flamingo_4","giraffe_2","iguana_3"],"desert":["flamingo_1","flamingo_3","bat_5","giraffe_5","flamingo_2","panther_2"],"volcano":["iguana_4","giraffe_1","giraffe_3","iguana_5","panther_3","bat_4"],"jungle":["iguana_2","bat_2","giraffe_4","bat_3","iguana_1","panther_4"],"crocodile":{"x_um":0,"y_um":10000,"angle_mdeg":0,"mirrored":false}}}'),
	('01a2aca2-6959-7554-8b00-87e2fcbeacbd', 6, '{"game_id":"01a2aca2-6959-7554-8b00-87e2fcbeacbd","seq":6,"at":"2026-12-25T09:57:34Z","hash":"f9162aba5611b01ac89df894bf3a3add02dbe35f79964b17d8fa722671691734","type":"assignment_dealt","assignment_dealt":{"seat":0,"penalty":false,"commitment":"1e7523ffab9654bc7637c15201064f6f778496c223129bb478e404e6ace58e1d","secret":{"card":{"id":1,"animals":["bat","bat","bat"]},"salt":"1eb0c9d0978791385c140f4e8b3639640786afc5f5e540fc3693c27fef60f537"}}}'),
	('01a2aca2-6959-7554-8b00-87e2fcbeacbd', 7, '{"game_id":"01a2aca2-6959-7554-8b00-87e2fcbeacbd","seq":7,"at":"2026-12-25T09:57:34Z","hash":"1384f902f1ab2ae49947df789d07cf65e942455509d81a85f17333958a47775b","type":"assignment_dealt","assignment_dealt":{"seat":0,"penalty":false,"commitment":"101623225723d82efccefe8cd723c575837eac90c748885d467e00bd5eb3b29d","secret":{"card":{"id":30,"animals":["giraffe","iguana","panther"]},"salt":"dd2a44161d592023a9f4d083b16268efdb787f32c5660faab080dcbca3f86b6c"}}}'),
	('01a2aca2-6959-7554-8b00-87e2fcbeacbd', 8, '{"game_id":"01a2aca2-6959-7554-8b00-87e2fcbeacbd","seq":8,"at":"2026-12-25T09:57:34Z","hash":"dfc7be3228055294d0cafe733b078c78b2445af691295b3cb0dae73de9dc8873","type":"assignment_dealt","assignment_dealt":{"seat":0,"penalty":false,"commitment":"f08101af889dc592acacce4276f716cc90aa3f2f3544115149abef1a72afb934","secret":{"card":{"id":26,"animals":["giraffe","giraffe","giraffe"]},"salt":"ef0671dac262ba2c36232ea16cc6b440af0d2b005d670b948303cc0c49b2267e"}}}'),
	('01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 29, '{"game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","seq":29,"at":"2026-12-25T09:57:33Z","hash":"fbff52c08145e1d0830f05519686a47ab9f732e3252781574ff7545cc2c106be","cause":{"by":"player","seat":0,"command":{"type":"collect","collect":{}}},"type":"food_dice_rolled","food_dice_rolled":{"seat":0,"faces":["empty"]}}'),
	('01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 30, '{"game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","seq":30,"at":"2026-12-25T09:57:33Z","hash":"6ec4979cf5896a1b267b13ba63d5b6b97daceaec70fc0b082a70d32d9fb92aba","type":"food_collected","food_collected":{"seat":0,"food":{"strobile":0,"fish":0,"carrion":0}}}'),
	('01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 31, '{"game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","seq":31,"at":"2026-12-25T09:57:33Z","hash":"67da064a15618257cf2a68a20765ad415e0a9fae7892638e70c5adc26417ffbf","type":"turn_started","turn_started":{"seat":1}}'),
	('01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 41, '{"game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","seq":41,"at":"2026-12-25T09:57:34Z","hash":"5e79b99ce1166d5aadaa7e0d289e6abbffd90ee358d3a53dad896d5e52130065","cause":{"by":"player","seat":1,"command":{"type":"feed","feed":{}}},"type":"loan_taken","loan_taken":{"seat":1,"food":{"strobile":0,"fish":3,"carrion":0}}}'),
	('01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 42, '{"game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","seq":42,"at":"2026-12-25T09:57:34Z","hash":"60ad6d59cf3a1103f6c6586319f72a75928373e49c3a42d499751f071f28adbf","type":"animals_fed","animals_fed":{"seat":1,"paid":{"strobile":0,"fish":2,"carrion":0}}}'),
	('01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 43, '{"game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","seq":43,"at":"2026-12-25T09:57:34Z","hash":"1daac026037018ef3a46d9abcf500b3a13050f5fdf4aa65bc4030ff72d1e1f31","type":"game_ended","game_ended":{"winners":[0,1],"reason":"completed","standings":[{"seat":0,"rank":1,"score":0},{"seat":1,"rank":1,"score":0}],"seed":"cbc9abadc825e8f624827508d036dbd24d829c059b1da37f2a72ba12df660981"}}'),
	('01a2aca2-6959-7554-8b00-87e2fcbeacbd', 9, '{"game_id":"01a2aca2-6959-7554-8b00-87e2fcbeacbd","seq":9,"at":"2026-12-25T09:57:34Z","hash":"56bcb3a49a5eb5d97a0740f263a17f9e14c547baef0eb0ba9b21252fcf33278c","type":"assignment_dealt","assignment_dealt":{"seat":1,"penalty":false,"commitment":"b3f10ea65775021656e91af65b0d9d1e7a3a2517e9bdbc93508b3661e02d144e","secret":{"card":{"id":20,"animals":["flamingo","giraffe","giraffe"]},"salt":"2feb64360486bbb594bbecae3a504bd38f92830226cd5388cb77a34ae47d71ad"}}}'),
	('01a2aca2-6959-7554-8b00-87e2fcbeacbd', 10, '{"game_id":"01a2aca2-6959-7554-8b00-87e2fcbeacbd","seq":10,"at":"2026-12-25T09:57:34Z","hash":"3a95aa0d3995ea457813d1541f66b38995809d9cb4f6f4c4b8591c5b96e9ec2b","type":"assignment_dealt","assignment_dealt":{"seat":1,"penalty":false,"commitment":"da0ae25dcd7d4a86e7bcd71b2b35fd62f2c21cd002bc45c05cdcc3da49579fb5","secret":{"card":{"id":34,"animals":["iguana","panther","panther"]},"salt":"ea2641f6101559d598c308fd266bee5a10a92ce109d7153696b8e8e3a4a3b479"}}}'),
	('01a2aca2-6959-7554-8b00-87e2fcbeacbd', 11, '{"game_id":"01a2aca2-6959-7554-8b00-87e2fcbeacbd","seq":11,"at":"2026-12-25T09:57:34Z","hash":"d4a6bc928d44827a8a2c5e6512fba45281e6eea65357b2bfe853cc626a687b67","type":"assignment_dealt","assignment_dealt":{"seat":1,"penalty":false,"commitment":"102c6f719a78f7ee321711e3b9a5305a415d9bd1305694644d05109c3a861aed","secret":{"card":{"id":5,"animals":["bat","bat","panther"]},"salt":"9b704554d10b847a6f3cf1a5cf1037a90bc5a81dcb8af1a7f95ba1ce09557fbd"}}}'),
	('01a2aca2-6959-7554-8b00-87e2fcbeacbd', 12, '{"game_id":"01a2aca2-6959-7554-8b00-87e2fcbeacbd","seq":12,"at":"2026-12-25T09:57:34Z","hash":"e8709c502b11754a82dd6ad75fdbb099695db477f47a0563a3fb26a393faaca7","type":"turn_started","turn_started":{"seat":0}}');
INSERT INTO public.feed VALUES
	(2, '01a2aca2-6272-74ae-9efc-16e7bc8b8d88', 1, 2),
	(18, '01a2aca2-6272-74ae-9efc-16e7bc8b8d88', 3, 18),
	(25, '01a2aca2-6272-74ae-9efc-16e7bc8b8d88', 19, 25),
	(38, '01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 1, 13),
	(58, '01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 14, 33),
	(70, '01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 34, 45),
	(91, '01a2aca2-682f-7289-ad3f-cba64c7cd760', 1, 21),
	(103, '01a2aca2-6959-7554-8b00-87e2fcbeacbd', 1, 12),
	(112, '01a2aca2-6959-7554-8b00-87e2fcbeacbd', 13, 21),
	(113, '01a2aca2-6959-7554-8b00-87e2fcbeacbd', 22, 22),
	(124, '01a2aca2-6b2c-72ed-8b3d-1fc982adc102', 1, 11);
INSERT INTO public.game_counts VALUES
	('01a2aca2-6272-74ae-9efc-16e7bc8b8d88', 'animal_bank', '{"00000000-0000-0000-0000-000000000000":[["games","",1,0],["turns","",4,0],["events","",25,0],["seconds","",1,0],["loans","",1,0],["trades","",5,0],["face","fish",1,0],["seat","2/0",1,1],["order","2/0",1,1],["animal","squirrel",1,1],["first_loan","1",1,1],["seat","2/1",1,0],["order","2/1",1,0],["animal","duck",1,0],["first_loan","",1,0]],"01a2aca2-6229-7627-a23e-dfc5057e8690":[["games","",1,1],["loans","",1,0],["trades","",3,0]],"01a2aca2-6242-77c8-a379-0046f206840d":[["games","",1,0],["trades","",2,0]]}'),
	('01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 'animal_bank', '{"00000000-0000-0000-0000-000000000000":[["games","",1,0],["turns","",6,0],["events","",43,0],["seconds","",1,0],["loans","",2,0],["trades","",3,0],["face","strobile",2,0],["face","carrion",2,0],["face","any",1,0],["face","empty",2,0],["seat","2/0",1,0],["order","2/0",1,0],["animal","squirrel",1,0],["first_loan","2",1,0],["seat","2/1",1,1],["order","2/1",1,1],["animal","duck",1,1],["first_loan","2",1,1]],"01a2aca2-6229-7627-a23e-dfc5057e8690":[["games","",1,0],["loans","",1,0],["trades","",1,0]],"01a2aca2-6242-77c8-a379-0046f206840d":[["games","",1,1],["loans","",1,0],["trades","",2,0]]}'),
	('01a2aca2-6b2c-72ed-8b3d-1fc982adc102', 'animal_bank', '{"00000000-0000-0000-0000-000000000000":[["games","",1,0],["turns","",1,0],["events","",11,0],["seat","3/0",1,0],["order","3/0",1,0],["animal","squirrel",1,0],["first_loan","",1,0],["seat","3/1",1,1],["order","3/1",1,1],["animal","duck",1,1],["first_loan","",1,1],["seat","3/2",1,0],["order","3/2",1,0],["animal","bird",1,0],["first_loan","",1,0]],"01a2aca2-6229-7627-a23e-dfc5057e8690":[["games","",1,0]],"01a2aca2-6242-77c8-a379-0046f206840d":[["games","",1,0]]}');
INSERT INTO public.game_summaries VALUES
	('01a2aca2-6959-7554-8b00-87e2fcbeacbd', 1798192654, NULL, 'balancing_bridge', 'playing', false, true, 251658523, '{01a2aca2-6229-7627-a23e-dfc5057e8690,01a2aca2-6242-77c8-a379-0046f206840d}', '{}', '{01a2aca2-6242-77c8-a379-0046f206840d}', '{"id":"01a2aca2-6959-7554-8b00-87e2fcbeacbd","kind":"balancing_bridge","status":"playing","visibility":"private","version":22,"turn":4,"created_at":"2026-12-25T09:57:34Z","updated_at":"2026-12-25T09:57:35Z","seat_count":2,"turn_seconds":0,"seats":[{"seat":0,"player_id":"01a2aca2-6229-7627-a23e-dfc5057e8690","bot":false,"resigned":false},{"seat":1,"player_id":"01a2aca2-6242-77c8-a379-0046f206840d","bot":false,"resigned":false}],"my_turn":false,"awaiting":[1],"disputed":true,"rated":false}'),
	('01a2aca2-6272-74ae-9efc-16e7bc8b8d88', 1798192652, 1798192653, 'animal_bank', 'finished', false, false, 11566299, '{01a2aca2-6229-7627-a23e-dfc5057e8690,01a2aca2-6242-77c8-a379-0046f206840d}', '{01a2aca2-6229-7627-a23e-dfc5057e8690}', '{}', '{"id":"01a2aca2-6272-74ae-9efc-16e7bc8b8d88","kind":"animal_bank","status":"finished","visibility":"private","version":25,"turn":4,"round":2,"created_at":"2026-12-25T09:57:32Z","updated_at":"2026-12-25T09:57:33Z","ended_at":"2026-12-25T09:57:33Z","seat_count":2,"turn_seconds":0,"seats":[{"seat":0,"player_id":"01a2aca2-6229-7627-a23e-dfc5057e8690","bot":false,"resigned":false,"animal":"squirrel"},{"seat":1,"player_id":"01a2aca2-6242-77c8-a379-0046f206840d","bot":false,"resigned":true,"animal":"duck"}],"my_turn":false,"awaiting":[],"result":{"winners":[0],"reason":"last_player_left","standings":[{"seat":0,"rank":1,"score":0},{"seat":1,"rank":2,"score":1}]},"disputed":false,"rated":true}'),
	('01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 1798192653, 1798192654, 'animal_bank', 'finished', false, true, 11730843, '{01a2aca2-6229-7627-a23e-dfc5057e8690,01a2aca2-6242-77c8-a379-0046f206840d}', '{01a2aca2-6242-77c8-a379-0046f206840d}', '{}', '{"id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","kind":"animal_bank","status":"finished","visibility":"private","version":45,"turn":6,"round":2,"created_at":"2026-12-25T09:57:33Z","updated_at":"2026-12-25T09:57:34Z","ended_at":"2026-12-25T09:57:34Z","seat_count":2,"turn_seconds":0,"seats":[{"seat":0,"player_id":"01a2aca2-6229-7627-a23e-dfc5057e8690","bot":false,"resigned":false,"animal":"squirrel"},{"seat":1,"player_id":"01a2aca2-6242-77c8-a379-0046f206840d","bot":false,"resigned":false,"animal":"duck"}],"my_turn":false,"awaiting":[],"result":{"winners":[1],"reason":"awarded","standings":[{"seat":1,"rank":1,"score":0},{"seat":0,"rank":2,"score":0}]},"original_result":{"winners":[0,1],"reason":"completed","standings":[{"seat":0,"rank":1,"score":0},{"seat":1,"rank":1,"score":0}]},"disputed":true,"rated":false}'),
	('01a2aca2-682f-7289-ad3f-cba64c7cd760', 1798192654, NULL, 'balancing_bridge', 'playing', false, false, 251658267, '{01a2aca2-6229-7627-a23e-dfc5057e8690,01a2aca2-6242-77c8-a379-0046f206840d}', '{}', '{01a2aca2-6242-77c8-a379-0046f206840d}', '{"id":"01a2aca2-682f-7289-ad3f-cba64c7cd760","kind":"balancing_bridge","status":"playing","visibility":"private","version":21,"turn":4,"created_at":"2026-12-25T09:57:34Z","updated_at":"2026-12-25T09:57:34Z","seat_count":2,"turn_seconds":0,"seats":[{"seat":0,"player_id":"01a2aca2-6229-7627-a23e-dfc5057e8690","bot":false,"resigned":false},{"seat":1,"player_id":"01a2aca2-6242-77c8-a379-0046f206840d","bot":false,"resigned":false}],"my_turn":false,"awaiting":[1],"disputed":false,"rated":false}'),
	('01a2aca2-6b2c-72ed-8b3d-1fc982adc102', 1798192655, 1798192655, 'animal_bank', 'finished', false, false, 9435, '{01a2aca2-6229-7627-a23e-dfc5057e8690,01a2aca2-6242-77c8-a379-0046f206840d}', '{}', '{}', '{"id":"01a2aca2-6b2c-72ed-8b3d-1fc982adc102","kind":"animal_bank","status":"finished","visibility":"private","version":11,"turn":1,"round":1,"created_at":"2026-12-25T09:57:35Z","updated_at":"2026-12-25T09:57:35Z","ended_at":"2026-12-25T09:57:35Z","seat_count":3,"turn_seconds":0,"seats":[{"seat":0,"player_id":"01a2aca2-6229-7627-a23e-dfc5057e8690","bot":false,"resigned":true,"animal":"squirrel"},{"seat":1,"bot":false,"resigned":false,"animal":"duck"},{"seat":2,"player_id":"01a2aca2-6242-77c8-a379-0046f206840d","bot":false,"resigned":true,"animal":"bird"}],"my_turn":false,"awaiting":[],"result":{"winners":[1],"reason":"last_player_left","standings":[{"seat":1,"rank":1,"score":1},{"seat":0,"rank":2,"score":1},{"seat":2,"rank":2,"score":1}]},"disputed":false,"rated":false}');
INSERT INTO public.game_terms VALUES
	('kind animal_bank', false, 1798192652, '01a2aca2-6272-74ae-9efc-16e7bc8b8d88'),
	('game_created', false, 1798192652, '01a2aca2-6272-74ae-9efc-16e7bc8b8d88'),
	('player_joined', false, 1798192652, '01a2aca2-6272-74ae-9efc-16e7bc8b8d88'),
	('player 01a2aca262297627a23edfc5057e8690', false, 1798192652, '01a2aca2-6272-74ae-9efc-16e7bc8b8d88'),
	('bank_traded', false, 1798192652, '01a2aca2-6272-74ae-9efc-16e7bc8b8d88'),
	('food_collected', false, 1798192652, '01a2aca2-6272-74ae-9efc-16e7bc8b8d88'),
	('food_dice_rolled', false, 1798192652, '01a2aca2-6272-74ae-9efc-16e7bc8b8d88'),
	('game_started', false, 1798192652, '01a2aca2-6272-74ae-9efc-16e7bc8b8d88'),
	('night_fell', false, 1798192652, '01a2aca2-6272-74ae-9efc-16e7bc8b8d88'),
	('round_started', false, 1798192652, '01a2aca2-6272-74ae-9efc-16e7bc8b8d88'),
	('trade_cards_flipped', false, 1798192652, '01a2aca2-6272-74ae-9efc-16e7bc8b8d88'),
	('turn_started', false, 1798192652, '01a2aca2-6272-74ae-9efc-16e7bc8b8d88'),
	('player 01a2aca2624277c8a3790046f206840d', false, 1798192652, '01a2aca2-6272-74ae-9efc-16e7bc8b8d88'),
	('kind animal_bank', false, 1798192653, '01a2aca2-64c6-753c-b2fc-b97a64fbbf5c'),
	('bank_traded', false, 1798192653, '01a2aca2-64c6-753c-b2fc-b97a64fbbf5c'),
	('food_collected', false, 1798192653, '01a2aca2-64c6-753c-b2fc-b97a64fbbf5c'),
	('food_dice_rolled', false, 1798192653, '01a2aca2-64c6-753c-b2fc-b97a64fbbf5c'),
	('game_created', false, 1798192653, '01a2aca2-64c6-753c-b2fc-b97a64fbbf5c'),
	('game_started', false, 1798192653, '01a2aca2-64c6-753c-b2fc-b97a64fbbf5c'),
	('player_joined', false, 1798192653, '01a2aca2-64c6-753c-b2fc-b97a64fbbf5c'),
	('round_started', false, 1798192653, '01a2aca2-64c6-753c-b2fc-b97a64fbbf5c'),
	('trade_cards_flipped', false, 1798192653, '01a2aca2-64c6-753c-b2fc-b97a64fbbf5c'),
	('turn_started', false, 1798192653, '01a2aca2-64c6-753c-b2fc-b97a64fbbf5c'),
	('player 01a2aca262297627a23edfc5057e8690', false, 1798192653, '01a2aca2-64c6-753c-b2fc-b97a64fbbf5c'),
	('player 01a2aca2624277c8a3790046f206840d', false, 1798192653, '01a2aca2-64c6-753c-b2fc-b97a64fbbf5c'),
	('status finished', false, 1798192652, '01a2aca2-6272-74ae-9efc-16e7bc8b8d88'),
	('animals_fed', false, 1798192652, '01a2aca2-6272-74ae-9efc-16e7bc8b8d88'),
	('game_ended', false, 1798192652, '01a2aca2-6272-74ae-9efc-16e7bc8b8d88'),
	('loan_taken', false, 1798192652, '01a2aca2-6272-74ae-9efc-16e7bc8b8d88'),
	('player_resigned', false, 1798192652, '01a2aca2-6272-74ae-9efc-16e7bc8b8d88'),
	('winner 01a2aca262297627a23edfc5057e8690', false, 1798192652, '01a2aca2-6272-74ae-9efc-16e7bc8b8d88'),
	('animals_fed', false, 1798192653, '01a2aca2-64c6-753c-b2fc-b97a64fbbf5c'),
	('night_fell', false, 1798192653, '01a2aca2-64c6-753c-b2fc-b97a64fbbf5c'),
	('trade_offered', false, 1798192653, '01a2aca2-64c6-753c-b2fc-b97a64fbbf5c'),
	('trade_withdrawn', false, 1798192653, '01a2aca2-64c6-753c-b2fc-b97a64fbbf5c'),
	('status finished', false, 1798192653, '01a2aca2-64c6-753c-b2fc-b97a64fbbf5c'),
	('disputed', false, 1798192653, '01a2aca2-64c6-753c-b2fc-b97a64fbbf5c'),
	('dispute_opened', false, 1798192653, '01a2aca2-64c6-753c-b2fc-b97a64fbbf5c'),
	('dispute_ruled', false, 1798192653, '01a2aca2-64c6-753c-b2fc-b97a64fbbf5c'),
	('game_ended', false, 1798192653, '01a2aca2-64c6-753c-b2fc-b97a64fbbf5c'),
	('loan_taken', false, 1798192653, '01a2aca2-64c6-753c-b2fc-b97a64fbbf5c'),
	('winner 01a2aca2624277c8a3790046f206840d', false, 1798192653, '01a2aca2-64c6-753c-b2fc-b97a64fbbf5c'),
	('kind balancing_bridge', false, 1798192654, '01a2aca2-682f-7289-ad3f-cba64c7cd760'),
	('status playing', false, 1798192654, '01a2aca2-682f-7289-ad3f-cba64c7cd760'),
	('animal_placed', false, 1798192654, '01a2aca2-682f-7289-ad3f-cba64c7cd760'),
	('animals_arranged', false, 1798192654, '01a2aca2-682f-7289-ad3f-cba64c7cd760'),
	('assignment_dealt', false, 1798192654, '01a2aca2-682f-7289-ad3f-cba64c7cd760'),
	('die_rolled', false, 1798192654, '01a2aca2-682f-7289-ad3f-cba64c7cd760'),
	('game_created', false, 1798192654, '01a2aca2-682f-7289-ad3f-cba64c7cd760'),
	('game_started', false, 1798192654, '01a2aca2-682f-7289-ad3f-cba64c7cd760'),
	('player_joined', false, 1798192654, '01a2aca2-682f-7289-ad3f-cba64c7cd760'),
	('turn_started', false, 1798192654, '01a2aca2-682f-7289-ad3f-cba64c7cd760'),
	('player 01a2aca262297627a23edfc5057e8690', false, 1798192654, '01a2aca2-682f-7289-ad3f-cba64c7cd760'),
	('player 01a2aca2624277c8a3790046f206840d', false, 1798192654, '01a2aca2-682f-7289-ad3f-cba64c7cd760'),
	('playing 01a2aca262297627a23edfc5057e8690', false, 1798192654, '01a2aca2-682f-7289-ad3f-cba64c7cd760'),
	('playing 01a2aca2624277c8a3790046f206840d', false, 1798192654, '01a2aca2-682f-7289-ad3f-cba64c7cd760'),
	('kind balancing_bridge', false, 1798192654, '01a2aca2-6959-7554-8b00-87e2fcbeacbd'),
	('status playing', false, 1798192654, '01a2aca2-6959-7554-8b00-87e2fcbeacbd'),
	('animals_arranged', false, 1798192654, '01a2aca2-6959-7554-8b00-87e2fcbeacbd'),
	('assignment_dealt', false, 1798192654, '01a2aca2-6959-7554-8b00-87e2fcbeacbd'),
	('game_created', false, 1798192654, '01a2aca2-6959-7554-8b00-87e2fcbeacbd'),
	('game_started', false, 1798192654, '01a2aca2-6959-7554-8b00-87e2fcbeacbd'),
	('player_joined', false, 1798192654, '01a2aca2-6959-7554-8b00-87e2fcbeacbd'),
	('turn_started', false, 1798192654, '01a2aca2-6959-7554-8b00-87e2fcbeacbd'),
	('player 01a2aca262297627a23edfc5057e8690', false, 1798192654, '01a2aca2-6959-7554-8b00-87e2fcbeacbd'),
	('player 01a2aca2624277c8a3790046f206840d', false, 1798192654, '01a2aca2-6959-7554-8b00-87e2fcbeacbd'),
	('playing 01a2aca262297627a23edfc5057e8690', false, 1798192654, '01a2aca2-6959-7554-8b00-87e2fcbeacbd'),
	('playing 01a2aca2624277c8a3790046f206840d', false, 1798192654, '01a2aca2-6959-7554-8b00-87e2fcbeacbd'),
	('animal_placed', false, 1798192654, '01a2aca2-6959-7554-8b00-87e2fcbeacbd'),
	('die_rolled', false, 1798192654, '01a2aca2-6959-7554-8b00-87e2fcbeacbd'),
	('kind animal_bank', false, 1798192655, '01a2aca2-6b2c-72ed-8b3d-1fc982adc102'),
	('status finished', false, 1798192655, '01a2aca2-6b2c-72ed-8b3d-1fc982adc102'),
	('game_created', false, 1798192655, '01a2aca2-6b2c-72ed-8b3d-1fc982adc102'),
	('game_ended', false, 1798192655, '01a2aca2-6b2c-72ed-8b3d-1fc982adc102'),
	('game_started', false, 1798192655, '01a2aca2-6b2c-72ed-8b3d-1fc982adc102'),
	('player_joined', false, 1798192655, '01a2aca2-6b2c-72ed-8b3d-1fc982adc102'),
	('player_resigned', false, 1798192655, '01a2aca2-6b2c-72ed-8b3d-1fc982adc102'),
	('round_started', false, 1798192655, '01a2aca2-6b2c-72ed-8b3d-1fc982adc102'),
	('trade_cards_flipped', false, 1798192655, '01a2aca2-6b2c-72ed-8b3d-1fc982adc102'),
	('turn_started', false, 1798192655, '01a2aca2-6b2c-72ed-8b3d-1fc982adc102'),
	('player 01a2aca262297627a23edfc5057e8690', false, 1798192655, '01a2aca2-6b2c-72ed-8b3d-1fc982adc102'),
	('player 01a2aca2624277c8a3790046f206840d', false, 1798192655, '01a2aca2-6b2c-72ed-8b3d-1fc982adc102'),
	('disputed', false, 1798192654, '01a2aca2-6959-7554-8b00-87e2fcbeacbd'),
	('dispute_opened', false, 1798192654, '01a2aca2-6959-7554-8b00-87e2fcbeacbd');
INSERT INTO public.games VALUES
	('01a2aca2-6b2c-72ed-8b3d-1fc982adc102', '\x5825395f90b46873f083f7999db5a31effa4a4c22e4ee815e04728a58d4a29cf', 'ST0TJXXN', '{}', 'animal_bank', 'finished', 11, '\x8ad8018a5394c382816ad7b69270a621283a3eba9ec44c05e1277446c0b97bb9', '{01a2aca2-6229-7627-a23e-dfc5057e8690,01a2aca2-6242-77c8-a379-0046f206840d}', '2026-12-26 10:57:35+00'),
	('01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', '\xcbc9abadc825e8f624827508d036dbd24d829c059b1da37f2a72ba12df660981', '0MD839C3', '{}', 'animal_bank', 'finished', 45, '\xd0f6a3a80959af67c5aeb3e2b790229b4af44b676a0c85ac38b1934fb3e071ef', '{01a2aca2-6229-7627-a23e-dfc5057e8690,01a2aca2-6242-77c8-a379-0046f206840d}', '2026-12-26 10:57:34+00'),
	('01a2aca2-6272-74ae-9efc-16e7bc8b8d88', '\x91511a2c2abfa454d77bc70c1765567d5b09eaf160b7a7a20bfcdff2b506f220', '3D1QYWSY', '{}', 'animal_bank', 'finished', 25, '\xc483aa515ccd886dd4e29b6b7b9fdbf643cca80f9a28c62b215d14e44cfcd3c7', '{01a2aca2-6229-7627-a23e-dfc5057e8690,01a2aca2-6242-77c8-a379-0046f206840d}', '2026-12-26 10:57:33+00'),
	('01a2aca2-682f-7289-ad3f-cba64c7cd760', '\x263a796bd38ab22c26818f8069dec95ed45ce4a5e564b02cfce75d8e2f11f5f8', 'PSJVDRKB', '{}', 'balancing_bridge', 'playing', 21, '\x58ed1b6ac9590d89e9ce320667e60aec9cd17882b6dced7ce06269a7810252cc', '{01a2aca2-6229-7627-a23e-dfc5057e8690,01a2aca2-6242-77c8-a379-0046f206840d}', '2027-01-01 09:57:34+00'),
	('01a2aca2-6959-7554-8b00-87e2fcbeacbd', '\x6c8280698074294578ab701ebe8879894619e5a05d3611d2bb8d7fea92c7183d', 'FNVZY31G', '{}', 'balancing_bridge', 'playing', 22, '\x00f271b4f40702901bc44e7693c9ed43cd4172a17d15c6a084df306040693198', '{01a2aca2-6229-7627-a23e-dfc5057e8690,01a2aca2-6242-77c8-a379-0046f206840d}', '2027-01-01 09:57:34+00');
INSERT INTO public.guests VALUES
	('01a2aca2-6b2c-72ed-8b3d-1fc982adc102', 1, '01a2aca2-6229-7627-a23e-dfc5057e8690', 'Gus');
INSERT INTO public.notices VALUES
	(1, '01a2aca2-6229-7627-a23e-dfc5057e8690', '2026-12-25 09:57:33.303555+00', '{"type":"your_turn","at":"2026-12-25T09:57:32Z","game_id":"01a2aca2-6272-74ae-9efc-16e7bc8b8d88","kind":"animal_bank","seq":7,"seat":0}'),
	(2, '01a2aca2-6242-77c8-a379-0046f206840d', '2026-12-25 09:57:33.303555+00', '{"type":"your_turn","at":"2026-12-25T09:57:33Z","game_id":"01a2aca2-6272-74ae-9efc-16e7bc8b8d88","kind":"animal_bank","seq":13,"seat":1}'),
	(3, '01a2aca2-6229-7627-a23e-dfc5057e8690', '2026-12-25 09:57:33.303555+00', '{"type":"your_turn","at":"2026-12-25T09:57:33Z","game_id":"01a2aca2-6272-74ae-9efc-16e7bc8b8d88","kind":"animal_bank","seq":18,"seat":0}'),
	(4, '01a2aca2-6242-77c8-a379-0046f206840d', '2026-12-25 09:57:33.303555+00', '{"type":"your_turn","at":"2026-12-25T09:57:33Z","game_id":"01a2aca2-6272-74ae-9efc-16e7bc8b8d88","kind":"animal_bank","seq":18,"seat":1}'),
	(5, '01a2aca2-6229-7627-a23e-dfc5057e8690', '2026-12-25 09:57:33.668525+00', '{"type":"your_turn","at":"2026-12-25T09:57:33Z","game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","kind":"animal_bank","seq":7,"seat":0}'),
	(6, '01a2aca2-6242-77c8-a379-0046f206840d', '2026-12-25 09:57:33.668525+00', '{"type":"your_turn","at":"2026-12-25T09:57:33Z","game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","kind":"animal_bank","seq":10,"seat":1}'),
	(7, '01a2aca2-6229-7627-a23e-dfc5057e8690', '2026-12-25 09:57:33.668525+00', '{"type":"your_turn","at":"2026-12-25T09:57:33Z","game_id":"01a2aca2-6272-74ae-9efc-16e7bc8b8d88","kind":"animal_bank","seq":23,"seat":0}'),
	(8, '01a2aca2-6229-7627-a23e-dfc5057e8690', '2026-12-25 09:57:33.668525+00', '{"type":"game_ended","at":"2026-12-25T09:57:33Z","game_id":"01a2aca2-6272-74ae-9efc-16e7bc8b8d88","kind":"animal_bank","seq":25,"seat":0,"winners":[0]}'),
	(9, '01a2aca2-6242-77c8-a379-0046f206840d', '2026-12-25 09:57:33.668525+00', '{"type":"game_ended","at":"2026-12-25T09:57:33Z","game_id":"01a2aca2-6272-74ae-9efc-16e7bc8b8d88","kind":"animal_bank","seq":25,"seat":1,"winners":[0]}'),
	(10, '01a2aca2-6229-7627-a23e-dfc5057e8690', '2026-12-25 09:57:34.076934+00', '{"type":"offer_received","at":"2026-12-25T09:57:33Z","game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","kind":"animal_bank","seq":14,"seat":0}'),
	(11, '01a2aca2-6229-7627-a23e-dfc5057e8690', '2026-12-25 09:57:34.076934+00', '{"type":"offer_received","at":"2026-12-25T09:57:33Z","game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","kind":"animal_bank","seq":16,"seat":0}'),
	(12, '01a2aca2-6229-7627-a23e-dfc5057e8690', '2026-12-25 09:57:34.076934+00', '{"type":"your_turn","at":"2026-12-25T09:57:33Z","game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","kind":"animal_bank","seq":20,"seat":0}'),
	(13, '01a2aca2-6242-77c8-a379-0046f206840d', '2026-12-25 09:57:34.076934+00', '{"type":"your_turn","at":"2026-12-25T09:57:33Z","game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","kind":"animal_bank","seq":20,"seat":1}'),
	(14, '01a2aca2-6229-7627-a23e-dfc5057e8690', '2026-12-25 09:57:34.076934+00', '{"type":"your_turn","at":"2026-12-25T09:57:33Z","game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","kind":"animal_bank","seq":24,"seat":0}'),
	(15, '01a2aca2-6242-77c8-a379-0046f206840d', '2026-12-25 09:57:34.076934+00', '{"type":"your_turn","at":"2026-12-25T09:57:33Z","game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","kind":"animal_bank","seq":31,"seat":1}'),
	(16, '01a2aca2-6229-7627-a23e-dfc5057e8690', '2026-12-25 09:57:34.397576+00', '{"type":"your_turn","at":"2026-12-25T09:57:34Z","game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","kind":"animal_bank","seq":38,"seat":0}'),
	(17, '01a2aca2-6242-77c8-a379-0046f206840d', '2026-12-25 09:57:34.397576+00', '{"type":"your_turn","at":"2026-12-25T09:57:34Z","game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","kind":"animal_bank","seq":38,"seat":1}'),
	(18, '01a2aca2-6229-7627-a23e-dfc5057e8690', '2026-12-25 09:57:34.397576+00', '{"type":"game_ended","at":"2026-12-25T09:57:34Z","game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","kind":"animal_bank","seq":43,"seat":0,"winners":[0,1]}'),
	(19, '01a2aca2-6242-77c8-a379-0046f206840d', '2026-12-25 09:57:34.397576+00', '{"type":"game_ended","at":"2026-12-25T09:57:34Z","game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","kind":"animal_bank","seq":43,"seat":1,"winners":[0,1]}'),
	(20, '01a2aca2-6229-7627-a23e-dfc5057e8690', '2026-12-25 09:57:34.397576+00', '{"type":"dispute_opened","at":"2026-12-25T09:57:34Z","game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","kind":"animal_bank","seq":44,"seat":0,"dispute_id":"01a2aca2-679c-70f1-b3c3-24b8cceced14"}'),
	(21, '01a2aca2-6242-77c8-a379-0046f206840d', '2026-12-25 09:57:34.397576+00', '{"type":"dispute_opened","at":"2026-12-25T09:57:34Z","game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","kind":"animal_bank","seq":44,"seat":1,"dispute_id":"01a2aca2-679c-70f1-b3c3-24b8cceced14"}'),
	(22, '01a2aca2-6229-7627-a23e-dfc5057e8690', '2026-12-25 09:57:34.397576+00', '{"type":"dispute_ruled","at":"2026-12-25T09:57:34Z","game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","kind":"animal_bank","seq":45,"seat":0,"winners":[1],"dispute_id":"01a2aca2-679c-70f1-b3c3-24b8cceced14","verdict":"awarded"}'),
	(23, '01a2aca2-6242-77c8-a379-0046f206840d', '2026-12-25 09:57:34.397576+00', '{"type":"dispute_ruled","at":"2026-12-25T09:57:34Z","game_id":"01a2aca2-64c6-753c-b2fc-b97a64fbbf5c","kind":"animal_bank","seq":45,"seat":1,"winners":[1],"dispute_id":"01a2aca2-679c-70f1-b3c3-24b8cceced14","verdict":"awarded"}'),
	(24, '01a2aca2-6229-7627-a23e-dfc5057e8690', '2026-12-25 09:57:34.740455+00', '{"type":"your_turn","at":"2026-12-25T09:57:34Z","game_id":"01a2aca2-682f-7289-ad3f-cba64c7cd760","kind":"balancing_bridge","seq":12,"seat":0}'),
	(25, '01a2aca2-6242-77c8-a379-0046f206840d', '2026-12-25 09:57:34.740455+00', '{"type":"your_turn","at":"2026-12-25T09:57:34Z","game_id":"01a2aca2-682f-7289-ad3f-cba64c7cd760","kind":"balancing_bridge","seq":15,"seat":1}'),
	(26, '01a2aca2-6229-7627-a23e-dfc5057e8690', '2026-12-25 09:57:34.740455+00', '{"type":"your_turn","at":"2026-12-25T09:57:34Z","game_id":"01a2aca2-682f-7289-ad3f-cba64c7cd760","kind":"balancing_bridge","seq":18,"seat":0}'),
	(27, '01a2aca2-6242-77c8-a379-0046f206840d', '2026-12-25 09:57:34.740455+00', '{"type":"your_turn","at":"2026-12-25T09:57:34Z","game_id":"01a2aca2-682f-7289-ad3f-cba64c7cd760","kind":"balancing_bridge","seq":21,"seat":1}'),
	(28, '01a2aca2-6229-7627-a23e-dfc5057e8690', '2026-12-25 09:57:34.740455+00', '{"type":"your_turn","at":"2026-12-25T09:57:34Z","game_id":"01a2aca2-6959-7554-8b00-87e2fcbeacbd","kind":"balancing_bridge","seq":12,"seat":0}'),
	(29, '01a2aca2-6242-77c8-a379-0046f206840d', '2026-12-25 09:57:35.070318+00', '{"type":"your_turn","at":"2026-12-25T09:57:34Z","game_id":"01a2aca2-6959-7554-8b00-87e2fcbeacbd","kind":"balancing_bridge","seq":15,"seat":1}'),
	(30, '01a2aca2-6229-7627-a23e-dfc5057e8690', '2026-12-25 09:57:35.070318+00', '{"type":"your_turn","at":"2026-12-25T09:57:34Z","game_id":"01a2aca2-6959-7554-8b00-87e2fcbeacbd","kind":"balancing_bridge","seq":18,"seat":0}'),
	(31, '01a2aca2-6242-77c8-a379-0046f206840d', '2026-12-25 09:57:35.070318+00', '{"type":"your_turn","at":"2026-12-25T09:57:34Z","game_id":"01a2aca2-6959-7554-8b00-87e2fcbeacbd","kind":"balancing_bridge","seq":21,"seat":1}'),
	(32, '01a2aca2-6229-7627-a23e-dfc5057e8690', '2026-12-25 09:57:35.323567+00', '{"type":"your_turn","at":"2026-12-25T09:57:35Z","game_id":"01a2aca2-6b2c-72ed-8b3d-1fc982adc102","kind":"animal_bank","seq":8,"seat":0}'),
	(33, '01a2aca2-6229-7627-a23e-dfc5057e8690', '2026-12-25 09:57:35.323567+00', '{"type":"game_ended","at":"2026-12-25T09:57:35Z","game_id":"01a2aca2-6b2c-72ed-8b3d-1fc982adc102","kind":"animal_bank","seq":11,"seat":0,"winners":[1]}'),
	(34, '01a2aca2-6242-77c8-a379-0046f206840d', '2026-12-25 09:57:35.323567+00', '{"type":"game_ended","at":"2026-12-25T09:57:35Z","game_id":"01a2aca2-6b2c-72ed-8b3d-1fc982adc102","kind":"animal_bank","seq":11,"seat":2,"winners":[1]}'),
	(35, '01a2aca2-6229-7627-a23e-dfc5057e8690', '2026-12-25 09:57:35.323567+00', '{"type":"dispute_opened","at":"2026-12-25T09:57:35Z","game_id":"01a2aca2-6959-7554-8b00-87e2fcbeacbd","kind":"balancing_bridge","seq":22,"seat":0,"dispute_id":"01a2aca2-6af6-7772-a692-a1d589b11c05"}'),
	(36, '01a2aca2-6242-77c8-a379-0046f206840d', '2026-12-25 09:57:35.323567+00', '{"type":"dispute_opened","at":"2026-12-25T09:57:35Z","game_id":"01a2aca2-6959-7554-8b00-87e2fcbeacbd","kind":"balancing_bridge","seq":22,"seat":1,"dispute_id":"01a2aca2-6af6-7772-a692-a1d589b11c05"}');
INSERT INTO public.notices_swept VALUES
	(0);
INSERT INTO public.player_runs VALUES
	('01a2aca2-6229-7627-a23e-dfc5057e8690', 1798192652, '01a2aca2-6272-74ae-9efc-16e7bc8b8d88', 1, 2),
	('01a2aca2-6242-77c8-a379-0046f206840d', 1798192652, '01a2aca2-6272-74ae-9efc-16e7bc8b8d88', 1, 0),
	('01a2aca2-6229-7627-a23e-dfc5057e8690', 1798192652, '01a2aca2-6272-74ae-9efc-16e7bc8b8d88', 3, 0),
	('01a2aca2-6242-77c8-a379-0046f206840d', 1798192652, '01a2aca2-6272-74ae-9efc-16e7bc8b8d88', 3, 2),
	('01a2aca2-6229-7627-a23e-dfc5057e8690', 1798192652, '01a2aca2-6272-74ae-9efc-16e7bc8b8d88', 6, 16),
	('01a2aca2-6242-77c8-a379-0046f206840d', 1798192652, '01a2aca2-6272-74ae-9efc-16e7bc8b8d88', 6, 0),
	('01a2aca2-6229-7627-a23e-dfc5057e8690', 1798192653, '01a2aca2-6272-74ae-9efc-16e7bc8b8d88', 8, 24576),
	('01a2aca2-6242-77c8-a379-0046f206840d', 1798192653, '01a2aca2-6272-74ae-9efc-16e7bc8b8d88', 8, 22544),
	('01a2aca2-6229-7627-a23e-dfc5057e8690', 1798192653, '01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 1, 2),
	('01a2aca2-6242-77c8-a379-0046f206840d', 1798192653, '01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 1, 2),
	('01a2aca2-6229-7627-a23e-dfc5057e8690', 1798192653, '01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 6, 6160),
	('01a2aca2-6242-77c8-a379-0046f206840d', 1798192653, '01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 6, 22544),
	('01a2aca2-6229-7627-a23e-dfc5057e8690', 1798192653, '01a2aca2-6272-74ae-9efc-16e7bc8b8d88', 19, 10485760),
	('01a2aca2-6242-77c8-a379-0046f206840d', 1798192653, '01a2aca2-6272-74ae-9efc-16e7bc8b8d88', 19, 8388608),
	('01a2aca2-6229-7627-a23e-dfc5057e8690', 1798192653, '01a2aca2-6272-74ae-9efc-16e7bc8b8d88', 22, 16),
	('01a2aca2-6242-77c8-a379-0046f206840d', 1798192653, '01a2aca2-6272-74ae-9efc-16e7bc8b8d88', 22, 64),
	('01a2aca2-6229-7627-a23e-dfc5057e8690', 1798192653, '01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 14, 8552448),
	('01a2aca2-6242-77c8-a379-0046f206840d', 1798192653, '01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 14, 8558592),
	('01a2aca2-6229-7627-a23e-dfc5057e8690', 1798192653, '01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 23, 30736),
	('01a2aca2-6242-77c8-a379-0046f206840d', 1798192653, '01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 23, 16),
	('01a2aca2-6229-7627-a23e-dfc5057e8690', 1798192654, '01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 32, 0),
	('01a2aca2-6242-77c8-a379-0046f206840d', 1798192654, '01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 32, 24576),
	('01a2aca2-6229-7627-a23e-dfc5057e8690', 1798192654, '01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 34, 10485760),
	('01a2aca2-6242-77c8-a379-0046f206840d', 1798192654, '01a2aca2-64c6-753c-b2fc-b97a64fbbf5c', 34, 10492160),
	('01a2aca2-6229-7627-a23e-dfc5057e8690', 1798192654, '01a2aca2-682f-7289-ad3f-cba64c7cd760', 1, 234881042),
	('01a2aca2-6242-77c8-a379-0046f206840d', 1798192654, '01a2aca2-682f-7289-ad3f-cba64c7cd760', 1, 234881042),
	('01a2aca2-6229-7627-a23e-dfc5057e8690', 1798192654, '01a2aca2-6959-7554-8b00-87e2fcbeacbd', 1, 33554450),
	('01a2aca2-6242-77c8-a379-0046f206840d', 1798192654, '01a2aca2-6959-7554-8b00-87e2fcbeacbd', 1, 33554434),
	('01a2aca2-6229-7627-a23e-dfc5057e8690', 1798192654, '01a2aca2-6959-7554-8b00-87e2fcbeacbd', 13, 201326608),
	('01a2aca2-6242-77c8-a379-0046f206840d', 1798192654, '01a2aca2-6959-7554-8b00-87e2fcbeacbd', 13, 201326608),
	('01a2aca2-6229-7627-a23e-dfc5057e8690', 1798192655, '01a2aca2-6b2c-72ed-8b3d-1fc982adc102', 1, 2),
	('01a2aca2-6242-77c8-a379-0046f206840d', 1798192655, '01a2aca2-6b2c-72ed-8b3d-1fc982adc102', 1, 2),
	('01a2aca2-6229-7627-a23e-dfc5057e8690', 1798192655, '01a2aca2-6b2c-72ed-8b3d-1fc982adc102', 7, 80),
	('01a2aca2-6242-77c8-a379-0046f206840d', 1798192655, '01a2aca2-6b2c-72ed-8b3d-1fc982adc102', 7, 64),
	('01a2aca2-6229-7627-a23e-dfc5057e8690', 1798192655, '01a2aca2-6959-7554-8b00-87e2fcbeacbd', 22, 0),
	('01a2aca2-6242-77c8-a379-0046f206840d', 1798192655, '01a2aca2-6959-7554-8b00-87e2fcbeacbd', 22, 256);
INSERT INTO public.players VALUES
	('01a2aca2-60fa-742e-92e9-efdd296c3a00', 'admin', 'admin', '2026-12-25 09:57:32.722896+00'),
	('01a2aca2-6229-7627-a23e-dfc5057e8690', 'Ada', 'player', '2026-12-25 09:57:32.84151+00'),
	('01a2aca2-6242-77c8-a379-0046f206840d', 'ليلى', 'player', '2026-12-25 09:57:32.86657+00');
INSERT INTO public.public_keys VALUES
	('\x5a1cd162fa0f0f44c28c58da21e1f060cac305b63a552ae5c48e5cd16ae0374f', '2026-12-25 09:57:31.690842+00');
INSERT INTO public.rated_seats VALUES
	('01a2aca2-6272-74ae-9efc-16e7bc8b8d88', '01a2aca2-6229-7627-a23e-dfc5057e8690', 'animal_bank', 25, 1, 27.63523138347365, 8.065506316323548, 1),
	('01a2aca2-6272-74ae-9efc-16e7bc8b8d88', '01a2aca2-6242-77c8-a379-0046f206840d', 'animal_bank', 25, 2, 22.36476861652635, 8.065506316323548, 1);
INSERT INTO public.ratings VALUES
	('01a2aca2-6229-7627-a23e-dfc5057e8690', 'animal_bank', 343, 2764, 807, 1),
	('01a2aca2-6242-77c8-a379-0046f206840d', 'animal_bank', -185, 2236, 807, 1);
INSERT INTO public.sessions VALUES
	('01a2aca2-61bc-726c-bec6-5c0f4647c23a', '01a2aca2-60fa-742e-92e9-efdd296c3a00', '\xa205911c8fa1b708b690d88aa493b1ecfd6f1b4ee75c32bdd8123fe73f7058c1', '2026-12-25 09:57:32.722896+00', NULL, NULL, NULL, '2026-12-25 09:57:32.722896+00'),
	('01a2aca2-624a-7204-9d06-dc90c478531e', '01a2aca2-6242-77c8-a379-0046f206840d', '\x3a47c5cf45e9cec3b3c0f0528f9e7c9aec1226c20596b12611c01af50c58d630', '2026-12-25 09:57:32.86657+00', NULL, NULL, NULL, '2026-12-25 09:57:32.86657+00'),
	('01a2aca2-6235-70b7-85c1-b479da0c6f06', '01a2aca2-6229-7627-a23e-dfc5057e8690', '\xef5880d9c2d19ca628b4bd884a89d10f7f668e9622a063170a164ee42ef929f4', '2026-12-25 09:57:32.84151+00', NULL, 'apns', 'a-push-token', '2026-12-25 09:57:32.84151+00');
INSERT INTO public.totals VALUES
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'face', 'fish', 1, 0),
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'first_loan', '1', 1, 1),
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'face', 'any', 1, 0),
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'face', 'carrion', 2, 0),
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'face', 'empty', 2, 0),
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'face', 'strobile', 2, 0),
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'first_loan', '2', 2, 1),
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'loans', '', 3, 0),
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'order', '2/0', 2, 1),
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'order', '2/1', 2, 1),
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'seat', '2/0', 2, 1),
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'seat', '2/1', 2, 1),
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'seconds', '', 2, 0),
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'trades', '', 8, 0),
	('animal_bank', '01a2aca2-6229-7627-a23e-dfc5057e8690', 'loans', '', 2, 0),
	('animal_bank', '01a2aca2-6229-7627-a23e-dfc5057e8690', 'trades', '', 4, 0),
	('animal_bank', '01a2aca2-6242-77c8-a379-0046f206840d', 'loans', '', 1, 0),
	('animal_bank', '01a2aca2-6242-77c8-a379-0046f206840d', 'trades', '', 4, 0),
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'animal', 'bird', 1, 0),
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'animal', 'duck', 3, 2),
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'animal', 'squirrel', 3, 1),
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'events', '', 79, 0),
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'first_loan', '', 4, 1),
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'games', '', 3, 0),
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'order', '3/0', 1, 0),
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'order', '3/1', 1, 1),
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'order', '3/2', 1, 0),
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'seat', '3/0', 1, 0),
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'seat', '3/1', 1, 1),
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'seat', '3/2', 1, 0),
	('animal_bank', '00000000-0000-0000-0000-000000000000', 'turns', '', 11, 0),
	('animal_bank', '01a2aca2-6229-7627-a23e-dfc5057e8690', 'games', '', 3, 1),
	('animal_bank', '01a2aca2-6242-77c8-a379-0046f206840d', 'games', '', 3, 1);
INSERT INTO public.uptime VALUES
	('2026-12-25 09:57:35.819036+00', '2026-12-25 09:57:31.770961+00');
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
