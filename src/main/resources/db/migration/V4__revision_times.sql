-- In milliseconds since 1970. It is null in a row from an earlier version.
ALTER TABLE archetype_revision ADD COLUMN saved_at BIGINT;
