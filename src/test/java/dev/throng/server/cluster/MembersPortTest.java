package dev.throng.server.cluster;

import static dev.throng.server.cluster.TestCluster.api;
import static dev.throng.server.store.Rig.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.server.TestServer;
import dev.throng.server.cluster.tls.ClusterKey;
import dev.throng.server.store.TestPostgres;
import dev.throng.server.store.sql.Database;
import dev.throng.server.store.sql.StoreSettings;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.List;
import javax.net.ssl.KeyManager;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509KeyManager;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;

/** With no TLS setting at all, only the holders of the cluster's key get in at a member's port. */
@Timeout(120)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class MembersPortTest {
    /** How Pekko opens its control stream. A member that accepts it waits in silence for more. */
    private static final byte[] GREETING = "AKKA\1".getBytes(StandardCharsets.US_ASCII);

    private TestCluster cluster;
    private TestServer member;
    private StoredKey own;

    @BeforeAll
    void start() throws Exception {
        cluster = new TestCluster();
        member = cluster.add();
        cluster.add();
        own = StoredKey.in(member.bean(Database.class));
    }

    @AfterAll
    void stop() {
        if (cluster != null) {
            cluster.close();
        }
    }

    @Test
    void aPlainClientIsRefused() throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port())) {
            assertRefused(socket);
        }
    }

    @Test
    void aClientWithNoCertificateIsRefused() throws Exception {
        try (SSLSocket socket = connect(new KeyManager[0])) {
            assertRefused(socket);
        }
    }

    @Test
    void aClientWithAnotherClustersCertificateIsRefused() throws Exception {
        try (Database other =
                Database.open(new StoreSettings(TestPostgres.shared().newDatabase(), null, null), true)) {
            ClusterKey.of(other, new MemberTable(other).secret());
            StoredKey foreign = StoredKey.in(other);

            List<X509Certificate> sent = new ArrayList<>();

            try (SSLSocket socket = connect(recording(shown(foreign), sent))) {
                assertRefused(socket);
            }

            assertThat(sent).containsOnly(foreign.certificate());
        }
    }

    @Test
    void aClientWithTheClustersKeyIsAccepted() throws Exception {
        try (SSLSocket socket = connect(shown(own))) {
            socket.setSoTimeout(2000);
            socket.getOutputStream().write(GREETING);

            assertThatThrownBy(() -> socket.getInputStream().read()).isInstanceOf(SocketTimeoutException.class);
            assertThat(socket.getSession().getProtocol()).isEqualTo("TLSv1.3");
        }
    }

    private int port() {
        return Integer.parseInt(TestCluster.nameOf(member).replaceFirst(".*:", ""));
    }

    private static KeyManager[] shown(StoredKey key) throws GeneralSecurityException {
        KeyManagerFactory factory = KeyManagerFactory.getInstance("PKIX");
        factory.init(key.keys(), key.password());
        return factory.getKeyManagers();
    }

    /** The session cannot tell what was sent, since a refusal may end it before the handshake's last write. */
    private static KeyManager[] recording(KeyManager[] keys, List<X509Certificate> sent) {
        InvocationHandler recorder = (proxy, method, arguments) -> {
            Object result = method.invoke(keys[0], arguments);
            if (result instanceof X509Certificate[] chain) {
                sent.addAll(List.of(chain));
            }
            return result;
        };
        return new KeyManager[] {
            (KeyManager) Proxy.newProxyInstance(null, new Class<?>[] {X509KeyManager.class}, recorder)
        };
    }

    /** The client trusts the member, so whatever fails is the member's refusal. */
    private SSLSocket connect(KeyManager[] shown) throws GeneralSecurityException, IOException {
        KeyStore keys = own.keys();
        TrustManagerFactory trusted = TrustManagerFactory.getInstance("PKIX");
        trusted.init(keys);
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(shown, trusted.getTrustManagers(), null);
        return (SSLSocket) context.getSocketFactory().createSocket(InetAddress.getLoopbackAddress(), port());
    }

    /** The member ends the connection, and the cluster goes on. */
    private void assertRefused(Socket socket) throws IOException {
        socket.setSoTimeout(30_000);
        try {
            socket.getOutputStream().write(GREETING);
            assertThat(socket.getInputStream().readAllBytes())
                    .as("a TLS alert at most")
                    .hasSizeLessThan(8);
        } catch (SSLException | SocketException ended) {
            assertThat(ended).hasMessageNotContaining("PKIX");
        }
        eventually(() ->
                api(member).get("/cluster").json().findValuesAsString("status").equals(List.of("up", "up")));
    }
}
