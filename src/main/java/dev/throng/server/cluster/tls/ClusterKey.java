package dev.throng.server.cluster.tls;

import dev.throng.server.settings.StartupException;
import dev.throng.server.store.sql.Database;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.List;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;

/**
 * The key that every member shows, and the only one that it trusts. It is stored encrypted with the cluster's secret,
 * which is in no statement, so a log of statements does not give it away.
 */
public final class ClusterKey {
    private final SSLContext context;

    private ClusterKey(byte[] stored, char[] password) throws GeneralSecurityException, IOException {
        KeyStore keys = KeyStore.getInstance("PKCS12");
        keys.load(new ByteArrayInputStream(stored), password);
        KeyManagerFactory shown = KeyManagerFactory.getInstance("PKIX");
        shown.init(keys, password);
        TrustManagerFactory trusted = TrustManagerFactory.getInstance("PKIX");
        trusted.init(keys);
        context = SSLContext.getInstance("TLS");
        context.init(shown.getKeyManagers(), trusted.getTrustManagers(), null);
    }

    /** Reads the key, or makes it. Of members that make one at the same moment, all get the first that is stored. */
    public static ClusterKey of(Database database, String secret) {
        char[] password = secret.toCharArray();
        try {
            if (stored(database).isEmpty()) {
                ByteArrayOutputStream made = new ByteArrayOutputStream();
                SelfSignedKey.generate(password).store(made, password);
                database.write(sql -> sql.update(
                        "UPDATE cluster SET key_store = ? WHERE key_store IS NULL", (Object) made.toByteArray()));
            }
            return new ClusterKey(stored(database).get(0), password);
        } catch (GeneralSecurityException | IOException e) {
            throw new StartupException(
                    "The cluster's key cannot be read from the store: " + e.getMessage(),
                    "Stop all members, and run UPDATE cluster SET key_store = NULL in the database. They then make a new key.",
                    e);
        }
    }

    private static List<byte[]> stored(Database database) {
        return database.read(
                sql -> sql.queryForList("SELECT key_store FROM cluster WHERE key_store IS NOT NULL", byte[].class));
    }

    public SSLContext context() {
        return context;
    }
}
