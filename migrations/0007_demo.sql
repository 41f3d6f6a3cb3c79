-- What `serve --demo` adds. The ids are chosen first, so that any node can finish the job.
CREATE TABLE demo (
    only_row    boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    player      uuid NOT NULL,
    referee     uuid NOT NULL,
    bank_game   uuid NOT NULL,
    bridge_game uuid NOT NULL
);
