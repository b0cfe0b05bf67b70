-- A checksum is a CRC-32C of its row. It is null in a row from version 1.
ALTER TABLE journal ADD COLUMN checksum INTEGER;
ALTER TABLE keyed_reply ADD COLUMN checksum INTEGER;
ALTER TABLE snapshot ADD COLUMN checksum INTEGER;
ALTER TABLE world ADD COLUMN checksum INTEGER;

-- The world's last journal row, by which a missing one shows.
ALTER TABLE world ADD COLUMN last_seq BIGINT NOT NULL DEFAULT 0;
UPDATE world SET last_seq = COALESCE((SELECT MAX(seq) FROM journal WHERE world_id = world.id), 0);

ALTER TABLE world ADD COLUMN instance VARCHAR(64) NOT NULL DEFAULT '';
UPDATE world SET instance = CAST(id AS VARCHAR(64));

ALTER TABLE world ADD COLUMN hot_reload BOOLEAN NOT NULL DEFAULT TRUE;

-- Why the server stopped its clock.
ALTER TABLE world ADD COLUMN fault TEXT;

-- Of the request that created it.
ALTER TABLE world ADD COLUMN idempotency_key VARCHAR(255);
ALTER TABLE world ADD COLUMN fingerprint VARCHAR(64);
