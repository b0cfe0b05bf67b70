-- A deleted archetype keeps its row, with revision 0, so that library_change never counts down.
CREATE TABLE archetype (
    name           VARCHAR(64) PRIMARY KEY,
    revision       BIGINT      NOT NULL,
    library_change BIGINT      NOT NULL,
    file_digest    VARCHAR(64)
);

CREATE TABLE archetype_revision (
    name     VARCHAR(64) NOT NULL,
    revision BIGINT      NOT NULL,
    format   VARCHAR(16) NOT NULL,
    source   TEXT        NOT NULL,
    PRIMARY KEY (name, revision)
);

-- Recovery replays a world to its tick.
CREATE TABLE world (
    id             BIGINT      PRIMARY KEY,
    name           VARCHAR(64) NOT NULL UNIQUE,
    description    TEXT        NOT NULL,
    tick           BIGINT      NOT NULL,
    clock          VARCHAR(16) NOT NULL,
    library_change BIGINT      NOT NULL
);

-- Commands that applied together, after tick.
CREATE TABLE journal (
    world_id       BIGINT   NOT NULL,
    seq            BIGINT   NOT NULL,
    tick           BIGINT   NOT NULL,
    engine_version INTEGER  NOT NULL,
    commands       ${bytes} NOT NULL,
    PRIMARY KEY (world_id, seq)
);

CREATE TABLE keyed_reply (
    world_id        BIGINT       NOT NULL,
    seq             BIGINT       NOT NULL,
    idempotency_key VARCHAR(255) NOT NULL,
    fingerprint     VARCHAR(64)  NOT NULL,
    tick            BIGINT       NOT NULL,
    outcomes        ${bytes}     NOT NULL,
    PRIMARY KEY (world_id, seq)
);

-- A snapshot includes the journal up to journal_seq. Its chunks are written before it.
CREATE TABLE snapshot (
    world_id       BIGINT  NOT NULL,
    seq            BIGINT  NOT NULL,
    tick           BIGINT  NOT NULL,
    journal_seq    BIGINT  NOT NULL,
    engine_version INTEGER NOT NULL,
    taken_at       BIGINT  NOT NULL,
    PRIMARY KEY (world_id, seq)
);

CREATE TABLE snapshot_chunk (
    world_id     BIGINT   NOT NULL,
    snapshot_seq BIGINT   NOT NULL,
    part         INTEGER  NOT NULL,
    content      ${bytes} NOT NULL,
    PRIMARY KEY (world_id, snapshot_seq, part)
);

-- Written and emptied again, to learn whether a full disk has room.
CREATE TABLE probe (
    filler ${bytes} NOT NULL
);
