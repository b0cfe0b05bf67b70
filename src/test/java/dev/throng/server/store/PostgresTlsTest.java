package dev.throng.server.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.Program;
import dev.throng.server.settings.StartupException;
import dev.throng.server.store.sql.Database;
import dev.throng.server.store.sql.StoreSettings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** {@code sslmode=verify-full} against a PostgreSQL with TLS. Each JVM has its own trust store and an empty home. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class PostgresTlsTest {
    private static final String PASSWORD = "changeit";

    private Path folder;
    private TestPostgres postgres;
    private String url;

    /** Opens the store, and prints whether its connection is encrypted, or why it does not open. */
    public static void main(String[] urls) throws Exception {
        for (String url : urls) {
            try (Database database = Database.open(new StoreSettings(url, null, null), false)) {
                System.out.println("RESULT encrypted: "
                        + database.read(sql -> sql.queryForObject(
                                "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()", Boolean.class)));
            } catch (StartupException e) {
                System.out.println("RESULT " + e.getMessage());
            }
        }
    }

    @BeforeAll
    void start(@TempDir Path shared) throws Exception {
        folder = shared;
        postgres = new TestPostgres();
        url = postgres.newDatabase();
        KeyStore own = newCertificate("database");
        newCertificate("other");
        postgres.restartWithTls(
                Files.readString(folder.resolve("database.crt")),
                pem(
                        "PRIVATE KEY",
                        own.getKey("database", PASSWORD.toCharArray()).getEncoded()));
    }

    @AfterAll
    void stop() {
        if (postgres != null) {
            postgres.close();
        }
    }

    /** Writes NAME.p12 and NAME.crt, for 127.0.0.1. */
    private KeyStore newCertificate(String name) throws Exception {
        String command =
                "-genkeypair -keyalg EC -alias %1$s -dname CN=%1$s -ext san=ip:127.0.0.1 -keystore %1$s.p12 -storepass %2$s"
                        .formatted(name, PASSWORD);
        List<String> keytool = new ArrayList<>(List.of(command.split(" ")));
        keytool.add(
                0, Path.of(System.getProperty("java.home"), "bin", "keytool").toString());
        try (Program program = Program.start(folder, keytool.toArray(String[]::new))) {
            assertThat(program.awaitExit()).as(program::output).isZero();
        }
        KeyStore keys = KeyStore.getInstance(folder.resolve(name + ".p12").toFile(), PASSWORD.toCharArray());
        Files.writeString(
                folder.resolve(name + ".crt"),
                pem("CERTIFICATE", keys.getCertificate(name).getEncoded()));
        return keys;
    }

    private static String pem(String kind, byte[] der) {
        return "-----BEGIN %1$s-----\n%2$s\n-----END %1$s-----\n"
                .formatted(kind, Base64.getMimeEncoder().encodeToString(der));
    }

    private List<String> open(String trusted, Path home, String... urls) throws Exception {
        List<String> arguments = new ArrayList<>(List.of(
                "-Djavax.net.ssl.trustStore=" + trusted + ".p12",
                "-Djavax.net.ssl.trustStorePassword=" + PASSWORD,
                "-Duser.home=" + home,
                "-cp",
                System.getProperty("java.class.path"),
                getClass().getName()));
        arguments.addAll(List.of(urls));
        try (Program program = Program.java(folder, arguments.toArray(String[]::new))) {
            assertThat(program.awaitExit()).as(program::output).isZero();
            return program.output()
                    .lines()
                    .filter(line -> line.startsWith("RESULT"))
                    .toList();
        }
    }

    @Test
    void javasTrustStoreVouchesForTheDatabaseUnlessTheUrlNamesAnother(@TempDir Path home) throws Exception {
        String verified = url + "&sslmode=verify-full";

        assertThat(open(
                        "database",
                        home,
                        verified,
                        url + "&ssl=true",
                        verified.replace("127.0.0.1", "localhost"),
                        verified + "&sslrootcert=other.crt",
                        verified + "&sslfactory=org.postgresql.ssl.LibPQFactory",
                        url + "&sslmode=verify-ca"))
                .satisfiesExactly(
                        full -> assertThat(full).endsWith("encrypted: true"),
                        shorthand -> assertThat(shorthand).endsWith("encrypted: true"),
                        otherHost -> assertThat(otherHost).contains("hostname localhost could not be verified"),
                        otherRoot -> assertThat(otherRoot).contains("PKIX"),
                        ownFactory -> assertThat(ownFactory).contains("root.crt"),
                        noHostCheck -> assertThat(noHostCheck).contains("root.crt"));
    }

    @Test
    void aCertificateThatJavaDoesNotTrustPassesOnlyIfTheUrlNamesIt(@TempDir Path home) throws Exception {
        String verified = url + "&sslmode=verify-full";

        assertThat(open("other", home, verified, verified + "&sslrootcert=database.crt"))
                .satisfiesExactly(
                        unknown -> assertThat(unknown).contains("PKIX"),
                        named -> assertThat(named).endsWith("encrypted: true"));
    }

    @Test
    void theDriversOwnRootFileCountsWhereThereIsOne(@TempDir Path home) throws Exception {
        Files.copy(
                folder.resolve("database.crt"),
                Files.createDirectory(home.resolve(".postgresql")).resolve("root.crt"));

        assertThat(open("other", home, url + "&sslmode=verify-full")).containsExactly("RESULT encrypted: true");
    }
}
