package dev.throng.server.cluster;

import dev.throng.server.store.sql.Database;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.KeyStore;
import java.security.cert.X509Certificate;

/** A cluster's key, as whoever can read its database gets it. */
record StoredKey(KeyStore keys, String secret) {
    static StoredKey in(Database database) throws GeneralSecurityException, IOException {
        String secret = new MemberTable(database).secret();
        byte[] stored = database.read(sql -> sql.queryForObject("SELECT key_store FROM cluster", byte[].class));
        KeyStore keys = KeyStore.getInstance("PKCS12");
        keys.load(new ByteArrayInputStream(stored), secret.toCharArray());
        return new StoredKey(keys, secret);
    }

    char[] password() {
        return secret.toCharArray();
    }

    X509Certificate certificate() throws GeneralSecurityException {
        return (X509Certificate) keys.getCertificate("member");
    }

    Key privateKey() throws GeneralSecurityException {
        return keys.getKey("member", password());
    }
}
