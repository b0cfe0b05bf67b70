package dev.throng.server.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.throng.server.settings.StartupException;
import dev.throng.server.store.sql.Database;
import dev.throng.server.store.sql.StoreSettings;
import java.io.IOException;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.slf4j.bridge.SLF4JBridgeHandler;
import org.springframework.boot.logging.LogLevel;
import org.springframework.boot.logging.LoggingSystem;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;

/** The database's password is in no message and no log, even at DEBUG. */
@ExtendWith(OutputCaptureExtension.class)
class StorePasswordTest {
    private static final List<String> LOGGERS = List.of("org.postgresql", "org.flywaydb", "dev.throng.server.store");

    private static final Logger DRIVER = Logger.getLogger("org.postgresql");

    private final LoggingSystem logging = LoggingSystem.get(getClass().getClassLoader());

    @BeforeEach
    void logMore() {
        if (!SLF4JBridgeHandler.isInstalled()) {
            SLF4JBridgeHandler.install(); // as in a server, so that the driver's log is seen
        }
        DRIVER.setLevel(Level.FINE);
        LOGGERS.forEach(name -> logging.setLogLevel(name, LogLevel.DEBUG));
    }

    @AfterEach
    void logAsBefore() {
        DRIVER.setLevel(null);
        LOGGERS.forEach(name -> logging.setLogLevel(name, null));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "jdbc:postgresql://HOST/postgres?user=throng&password=hunter2",
                "jdbc:postgresql://HOST/postgres?user=throng&password=hunter2%",
                "jdbc:postgresql://HOST/postgres?user=throng;password=hunter2",
                "jdbc:postgresql://HOST/postgres?user=throng?Password=hunter2",
                "jdbc:postgresql://HOST/postgres&password=hunter2",
                "jdbc:postgresql://HOST?password=hunter2",
                "jdbc:postgresql://HOST/a/b?password=hunter2",
                "jdbc:postgresql://HOST00000/postgres?password=hunter2",
                "jdbc:postgresql://throng:hunter2@HOST/postgres",
                "jdbc:postgresql://throng:hunter2/x?@HOST/postgres",
                "postgres://throng:hunter2@HOST/postgres"
            })
    void whenTheStoreDoesNotOpen(String url, CapturedOutput log) {
        String own = url.replace("HOST", "127.0.0.1:" + TestPostgres.shared().port());

        Throwable refusal = catchThrowable(() -> Database.open(new StoreSettings(own, "throng", "hunter2"), false));

        assertThat(refusal).isInstanceOf(StartupException.class).hasNoCause();
        assertThat(refusal.getMessage() + log).doesNotContain("hunter2");
    }

    @Test
    void whenItOpens(CapturedOutput log) throws IOException {
        DRIVER.setLevel(null); // while the fixture connects
        String url = TestPostgres.shared().newDatabase();
        DRIVER.setLevel(Level.FINE);

        Database.open(new StoreSettings(url, null, null), false).close();

        assertThat(log).contains("jdbc:postgresql://").doesNotContain(TestPostgres.PASSWORD);
    }
}
