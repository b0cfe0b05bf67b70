-- One run of a server, alone or in a cluster. A server exits if another has deposed it, or if the database has lost
-- its commits: the row is then gone, or counts fewer than the server made.
CREATE TABLE server_run (
    id             UUID    PRIMARY KEY,
    is_member      BOOLEAN NOT NULL,
    engine_version INTEGER NOT NULL,
    is_deposed     BOOLEAN NOT NULL DEFAULT FALSE,
    commits        BIGINT  NOT NULL DEFAULT 0
);
