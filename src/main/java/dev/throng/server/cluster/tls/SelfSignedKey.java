package dev.throng.server.cluster.tls;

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
import javax.security.auth.x500.X500Principal;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.cert.jcajce.JcaX509CertificateConverter;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.operator.OperatorCreationException;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;

/** Makes a key and its certificate. Java has no public API that writes a certificate, so Bouncy Castle does. */
final class SelfSignedKey {
    private static final X500Principal NAME = new X500Principal("CN=Throng cluster");

    /** RFC 5280's date for a certificate that does not expire. */
    private static final Instant NEVER = Instant.parse("9999-12-31T23:59:59Z");

    private SelfSignedKey() {}

    /** The certificate is valid at all times, so neither its age nor a wrong clock can split a cluster. */
    static KeyStore generate(char[] password) throws GeneralSecurityException, IOException {
        KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
        generator.initialize(new ECGenParameterSpec("secp256r1"));
        KeyPair pair = generator.generateKeyPair();
        KeyStore store = KeyStore.getInstance("PKCS12");
        store.load(null, null);
        store.setKeyEntry("member", pair.getPrivate(), password, new Certificate[] {certify(pair)});
        return store;
    }

    private static Certificate certify(KeyPair pair) throws GeneralSecurityException {
        try {
            X509CertificateHolder signed = new JcaX509v3CertificateBuilder(
                            NAME, BigInteger.ONE, Date.from(Instant.EPOCH), Date.from(NEVER), NAME, pair.getPublic())
                    .build(new JcaContentSignerBuilder("SHA256withECDSA").build(pair.getPrivate()));
            return new JcaX509CertificateConverter().getCertificate(signed);
        } catch (OperatorCreationException e) {
            throw new GeneralSecurityException(e);
        }
    }
}
