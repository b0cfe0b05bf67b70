package dev.throng.server.cluster.tls;

import dev.throng.server.settings.StartupException;
import dev.throng.server.store.sql.Database;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.spec.ECGenParameterSpec;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import javax.security.auth.x500.X500Principal;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.cert.jcajce.JcaX509CertificateConverter;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.operator.OperatorCreationException;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;

/**
 * The key that every member shows, and the only one that it trusts. It is stored encrypted with the cluster's secret,
 * which is in no statement, so a log of statements does not give it away.
 */
public final class ClusterKey {
    private static final X500Principal NAME = new X500Principal("CN=Throng cluster");

    /** RFC 5280's date for a certificate that does not expire. */
    private static final Instant NEVER = Instant.parse("9999-12-31T23:59:59Z");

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
                generate(password).store(made, password);
                database.write(sql -> sql.update(
                        "UPDATE cluster SET key_store = ? WHERE key_store IS NULL", (Object) made.toByteArray()));
            }
            return new ClusterKey(stored(database).get(0), password);
        } catch (GeneralSecurityException | OperatorCreationException | IOException e) {
            throw new StartupException(
                    "The cluster's key cannot be read from the store: " + e.getMessage(),
                    "Stop all members, and run UPDATE cluster SET key_store = NULL in the database. They then make a new key.",
                    e);
        }
    }

    /**
     * The certificate is valid at all times, so neither its age nor a wrong clock can split a cluster. Java has no public
     * API that writes one, so Bouncy Castle does.
     */
    private static KeyStore generate(char[] password)
            throws GeneralSecurityException, OperatorCreationException, IOException {
        KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
        generator.initialize(new ECGenParameterSpec("secp256r1"));
        KeyPair pair = generator.generateKeyPair();
        X509CertificateHolder signed = new JcaX509v3CertificateBuilder(
                        NAME, BigInteger.ONE, Date.from(Instant.EPOCH), Date.from(NEVER), NAME, pair.getPublic())
                .build(new JcaContentSignerBuilder("SHA256withECDSA").build(pair.getPrivate()));
        Certificate[] chain = {new JcaX509CertificateConverter().getCertificate(signed)};
        KeyStore store = KeyStore.getInstance("PKCS12");
        store.load(null, null);
        store.setKeyEntry("member", pair.getPrivate(), password, chain);
        return store;
    }

    private static List<byte[]> stored(Database database) {
        return database.read(
                sql -> sql.queryForList("SELECT key_store FROM cluster WHERE key_store IS NOT NULL", byte[].class));
    }

    public SSLContext context() {
        return context;
    }
}
