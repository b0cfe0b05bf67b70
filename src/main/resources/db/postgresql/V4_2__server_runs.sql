-- One run of a server, alone or in a cluster. A server exits if its row is gone, or counts fewer commits than it made.
CREATE TABLE server_run (
    id             UUID    PRIMARY KEY,
    is_member      BOOLEAN NOT NULL,
    engine_version INTEGER NOT NULL,
    commits        BIGINT  NOT NULL DEFAULT 0
);
