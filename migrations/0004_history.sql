-- The order of all events. Only the holder of the feed's lock writes it, so positions commit in
-- order and leave no gap. It is the one table here that cannot be rebuilt.
CREATE TABLE feed (
    position  bigint PRIMARY KEY, -- of the event `last_seq`
    game_id   uuid NOT NULL,
    first_seq integer NOT NULL,
    last_seq  integer NOT NULL
);
CREATE INDEX feed_by_game ON feed (game_id, last_seq);

-- Times below are Unix seconds. A `types` mask has a bit for each type in `history/types.rs`.

-- A move changes no indexed column.
CREATE TABLE game_summaries (
    id         uuid PRIMARY KEY,
    created_at bigint NOT NULL,
    ended_at   bigint,
    kind       text NOT NULL,
    status     text NOT NULL,
    is_public  boolean NOT NULL,
    disputed   boolean NOT NULL,
    types      bigint NOT NULL,
    players    uuid[] NOT NULL, -- with the invited, while it waits
    winners    uuid[] NOT NULL,
    to_move    uuid[] NOT NULL,
    summary    text NOT NULL
) WITH (fillfactor = 80);
CREATE INDEX game_summaries_by_length ON game_summaries ((ended_at - created_at))
    WHERE ended_at IS NOT NULL;

-- For each thing that games are searched by, those games in order.
CREATE TABLE game_terms (
    term       text COLLATE "C" NOT NULL,
    is_public  boolean NOT NULL,
    created_at bigint NOT NULL,
    game_id    uuid NOT NULL,
    PRIMARY KEY (term, is_public, created_at, game_id)
);

-- Events are indexed by the run: a game's consecutive events in one second and one round. The
-- busier a game is, the less each of its events costs.
CREATE TABLE event_runs (
    at        bigint NOT NULL,
    game_id   uuid NOT NULL,
    first_seq integer NOT NULL,
    last_seq  integer NOT NULL,
    kind      text NOT NULL,
    is_public boolean NOT NULL,
    round     integer,
    types     bigint NOT NULL,
    marks     text NOT NULL,
    PRIMARY KEY (game_id, first_seq)
);
CREATE INDEX event_runs_by_time ON event_runs (at, game_id, first_seq);

-- The runs of each player's games, with the types of the events that concern that player.
CREATE TABLE player_runs (
    player_id uuid NOT NULL,
    at        bigint NOT NULL,
    game_id   uuid NOT NULL,
    first_seq integer NOT NULL,
    types     bigint NOT NULL,
    PRIMARY KEY (player_id, at, game_id, first_seq)
);

-- The seconds in which a type or a round occurs, so that a search skips all the others. However
-- many games are in play, a second adds a few dozen rows.
CREATE TABLE event_seconds (
    term      integer NOT NULL,
    kind      text COLLATE "C" NOT NULL,
    is_public boolean NOT NULL,
    at        bigint NOT NULL,
    PRIMARY KEY (term, kind, is_public, at)
);

-- What each finished game has added to `totals`, so that a ruling can take it back.
CREATE TABLE game_counts (
    game_id uuid PRIMARY KEY,
    kind    text NOT NULL,
    counts  text NOT NULL
);

CREATE TABLE totals (
    kind      text COLLATE "C" NOT NULL,
    player_id uuid NOT NULL, -- all zeros for the whole kind
    topic     text COLLATE "C" NOT NULL,
    key       text COLLATE "C" NOT NULL,
    count     bigint NOT NULL,
    wins      bigint NOT NULL,
    PRIMARY KEY (player_id, kind, topic, key)
) WITH (fillfactor = 70);

-- Each seat of each rated game, with its player's rating after that game.
CREATE TABLE rated_seats (
    game_id     uuid NOT NULL,
    player_id   uuid NOT NULL,
    kind        text COLLATE "C" NOT NULL,
    position    bigint NOT NULL, -- of `game_ended` in the feed
    rank        integer NOT NULL,
    skill       double precision,
    uncertainty double precision,
    games       integer,
    PRIMARY KEY (game_id, player_id)
);
CREATE INDEX rated_seats_in_order ON rated_seats (position, player_id);
CREATE INDEX rated_seats_by_player ON rated_seats (player_id, kind, position);

-- Rating has to resume at the least of these. A ruling adds an earlier one.
CREATE TABLE ratings_due (
    position bigint PRIMARY KEY
);

-- Each player's latest rating, in hundredths.
CREATE TABLE ratings (
    player_id   uuid NOT NULL,
    kind        text COLLATE "C" NOT NULL,
    rating      integer NOT NULL,
    skill       integer NOT NULL,
    uncertainty integer NOT NULL,
    games       integer NOT NULL,
    PRIMARY KEY (player_id, kind)
);
CREATE INDEX leaderboards ON ratings (kind, rating, player_id);
