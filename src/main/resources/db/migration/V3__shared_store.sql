-- Numbers that all servers on the store draw from.
CREATE TABLE counter (
    name        VARCHAR(16) PRIMARY KEY,
    last_number BIGINT      NOT NULL
);
-- The chunks of a world whose creation was cut short count too: their id must not be used again.
INSERT INTO counter
SELECT 'world', COALESCE(MAX(id), 0) FROM (SELECT id FROM world UNION SELECT world_id FROM snapshot_chunk) ids;
INSERT INTO counter SELECT 'library', COALESCE(MAX(library_change), 0) FROM archetype;

-- Rises when a server takes the world. A write names the epoch that it knows, and fails if that has passed.
ALTER TABLE world ADD COLUMN epoch BIGINT NOT NULL DEFAULT 0;

-- In a cluster: the member that runs it, and the heap that it needs. One that is not durable has this row alone.
ALTER TABLE world ADD COLUMN member_id BIGINT;
ALTER TABLE world ADD COLUMN heap_bytes BIGINT NOT NULL DEFAULT 0;
ALTER TABLE world ADD COLUMN durable BOOLEAN NOT NULL DEFAULT TRUE;
