-- Devices, linked identities and erasure.

ALTER TABLE sessions
    ADD label        text,
    ADD push_service text,
    ADD push_token   text;
-- A push token is one installation's, so it moves to whoever signed in there last.
CREATE UNIQUE INDEX sessions_by_push_token ON sessions (push_service, md5(push_token))
    WHERE push_token IS NOT NULL;

-- Each node polls this, to close the streams of sessions that are gone.
CREATE TABLE revocations (
    session_id uuid PRIMARY KEY,
    revoked_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX revocations_by_age ON revocations (revoked_at);
