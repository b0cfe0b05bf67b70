-- The key and certificate of the members' TLS, as PKCS #12 under the secret. The first member to find none makes them.
ALTER TABLE cluster ADD COLUMN key_store BYTEA;

-- A member without TLS that is still running finds its row gone, and exits.
DELETE FROM member;
