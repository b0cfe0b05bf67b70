-- Escaping can make a key longer.
ALTER TABLE world ALTER COLUMN idempotency_key TYPE TEXT;
ALTER TABLE keyed_reply ALTER COLUMN idempotency_key TYPE TEXT;

-- One row. Changes of membership take turns by locking it.
CREATE TABLE cluster (
    secret TEXT NOT NULL
);
INSERT INTO cluster VALUES (gen_random_uuid() || '-' || gen_random_uuid());

-- One run of a server. A server whose row is gone has been expelled, and exits.
CREATE TABLE member (
    id            BIGINT      GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    name          TEXT        NOT NULL UNIQUE,
    url           TEXT        NOT NULL,
    tokens_digest TEXT        NOT NULL,
    joined        BOOLEAN     NOT NULL DEFAULT FALSE,
    used_bytes    BIGINT      NOT NULL DEFAULT 0,
    limit_bytes   BIGINT      NOT NULL,
    seen_at       TIMESTAMPTZ NOT NULL DEFAULT clock_timestamp()
);

ALTER TABLE world ADD FOREIGN KEY (member_id) REFERENCES member ON DELETE SET NULL;
