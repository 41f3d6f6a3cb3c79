-- The referees' queue. Each row commits with its `dispute_opened` and `dispute_ruled`. The reason
-- and the note live here and not in the log, so that they can be erased.
CREATE TABLE disputes (
    game_id    uuid NOT NULL,
    id         uuid NOT NULL,
    players    uuid[] NOT NULL, -- all who sit in the game
    player_id  uuid NOT NULL,
    seat       integer NOT NULL,
    seq        integer NOT NULL,
    reason     text, -- NULL once erased
    opened_at  timestamptz NOT NULL,
    status     text NOT NULL DEFAULT 'open',
    referee_id uuid,
    verdict    text,
    winners    integer[],
    note       text, -- NULL until ruled, and once erased
    ruled_at   timestamptz,
    PRIMARY KEY (game_id, id)
);
CREATE INDEX disputes_by_id ON disputes (id);
CREATE INDEX disputes_by_status ON disputes (status, id);
CREATE INDEX disputes_by_player ON disputes USING gin (players);
CREATE INDEX disputes_by_referee ON disputes (referee_id) WHERE referee_id IS NOT NULL;
