package dev.throng.server.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.server.cluster.tls.ClusterKey;
import dev.throng.server.settings.StartupException;
import dev.throng.server.store.TestPostgres;
import dev.throng.server.store.sql.Database;
import dev.throng.server.store.sql.StoreSettings;
import java.io.IOException;
import java.net.InetAddress;
import java.security.cert.X509Certificate;
import java.security.interfaces.ECPrivateKey;
import java.time.Instant;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.net.ssl.SSLServerSocket;
import javax.net.ssl.SSLSocket;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import org.slf4j.bridge.SLF4JBridgeHandler;
import org.springframework.boot.logging.LogLevel;
import org.springframework.boot.logging.LoggingSystem;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;

@Timeout(120)
class ClusterKeyTest {
    private static final int MEMBERS = 4;

    private final StoreSettings store = new StoreSettings(TestPostgres.shared().newDatabase(), null, null);
    private final ExecutorService threads = Executors.newCachedThreadPool();

    @AfterEach
    void stop() {
        threads.shutdownNow();
    }

    private static ClusterKey keyOf(Database database) {
        return ClusterKey.of(database, new MemberTable(database).secret());
    }

    @Test
    void membersThatStartTogetherOnAnEmptyDatabaseAgreeOnOneKey() throws Exception {
        CyclicBarrier together = new CyclicBarrier(MEMBERS);
        Callable<ClusterKey> start = () -> {
            try (Database database = Database.open(store, true)) {
                together.await();
                return keyOf(database);
            }
        };

        List<Future<ClusterKey>> keys = threads.invokeAll(Collections.nCopies(MEMBERS, start));

        for (Future<ClusterKey> key : keys) {
            assertThat(send(7, key.get(), keys.get(0).get())).isEqualTo(7);
        }
    }

    /** Passes one byte over mutual TLS. */
    private int send(int value, ClusterKey from, ClusterKey to) throws Exception {
        InetAddress loopback = InetAddress.getLoopbackAddress();
        try (SSLServerSocket listener =
                        (SSLServerSocket) to.context().getServerSocketFactory().createServerSocket(0, 1, loopback);
                SSLSocket client =
                        (SSLSocket) from.context().getSocketFactory().createSocket(loopback, listener.getLocalPort())) {
            listener.setNeedClientAuth(true);
            Future<Integer> received = threads.submit(() -> {
                try (var accepted = listener.accept()) {
                    return accepted.getInputStream().read();
                }
            });
            client.getOutputStream().write(value);
            return received.get();
        }
    }

    @Test
    void theCertificateIsValidOnEveryClock() throws Exception {
        try (Database database = Database.open(store, true)) {
            keyOf(database);

            X509Certificate certificate = StoredKey.in(database).certificate();
            assertThat(certificate.getNotBefore().toInstant()).isEqualTo(Instant.EPOCH);
            assertThat(certificate.getNotAfter().toInstant()).isEqualTo("9999-12-31T23:59:59Z");
        }
    }

    @Test
    void aDamagedKeyStopsTheStartAndAClearedOneIsMadeAgain() throws Exception {
        try (Database database = Database.open(store, true)) {
            ClusterKey old = keyOf(database);
            database.write(sql -> sql.update("UPDATE cluster SET key_store = substring(key_store FOR 100)"));
            assertThatThrownBy(() -> keyOf(database))
                    .isInstanceOf(StartupException.class)
                    .hasMessageContaining("key cannot be read");

            database.write(sql -> sql.update("UPDATE cluster SET key_store = NULL"));
            ClusterKey fresh = keyOf(database);

            assertThat(send(7, fresh, keyOf(database))).isEqualTo(7);
            assertThatThrownBy(() -> send(7, old, fresh)).isInstanceOf(IOException.class);
        }
    }

    @Test
    @ExtendWith(OutputCaptureExtension.class)
    void theKeyAndItsPasswordAreInNoLog(CapturedOutput log) throws Exception {
        List<String> loggers = List.of("org.postgresql", "org.springframework.jdbc", "dev.throng.server.cluster");
        LoggingSystem logging = LoggingSystem.get(getClass().getClassLoader());
        Logger driver = Logger.getLogger("org.postgresql");
        if (!SLF4JBridgeHandler.isInstalled()) {
            SLF4JBridgeHandler.install();
        }
        try (Database database = Database.open(store, true)) {
            try {
                driver.setLevel(Level.FINEST);
                loggers.forEach(name -> logging.setLogLevel(name, LogLevel.TRACE));
                keyOf(database);
            } finally {
                driver.setLevel(null);
                loggers.forEach(name -> logging.setLogLevel(name, null));
            }

            StoredKey key = StoredKey.in(database);
            ECPrivateKey secretKey = (ECPrivateKey) key.privateKey();
            assertThat(log.getAll())
                    .contains("SET key_store", "Bind(")
                    .doesNotContain(key.secret(), Base64.getEncoder().encodeToString(secretKey.getEncoded()))
                    .doesNotContainIgnoringCase(secretKey.getS().toString(16));
        }
    }
}
