package dev.throng.server.store;

import static dev.throng.server.store.Rig.checksum;
import static dev.throng.server.store.Rig.step;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.server.settings.StartupException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the store asks of SQLite, and the copies that people make of its files. */
@Timeout(60)
class SqliteTest {
    @TempDir
    Path temp;

    private Rig rig;
    private Path copy;
    private String checksum;

    @BeforeEach
    void start() throws IOException {
        rig = new Rig(temp.resolve("data"));
        copy = Files.createDirectory(temp.resolve("copy"));
        step(rig.brawl("clock: manual"), 5);
        checksum = checksum(rig.worlds.get("arena"));
    }

    @AfterEach
    void stop() {
        rig.close();
    }

    private void writeMegabytes(int count) {
        for (int i = 0; i < count; i++) {
            rig.sql("INSERT INTO probe VALUES (randomblob(1 << 20))");
        }
    }

    private void assertThatTheCopyIsWhole() {
        try (Rig opened = new Rig(copy)) {
            assertThat(checksum(opened.worlds.get("arena"))).isEqualTo(checksum);
        }
    }

    /** SQLite passes over a pragma that it does not know, in silence. */
    @ParameterizedTest
    @CsvSource({
        "journal_mode, wal",
        "synchronous, 2",
        "fullfsync, 1",
        "journal_size_limit, 16777216",
        "wal_autocheckpoint, 0"
    })
    void everyPragmaReadsBack(String pragma, String value) {
        String actual = rig.database.read(sql -> sql.queryForObject("PRAGMA " + pragma, String.class));

        assertThat(actual).isEqualTo(value);
    }

    @Test
    void theLogIsMovedIntoTheMainFileEveryFewMegabytes() throws IOException {
        writeMegabytes(3);
        assertThat(Files.size(temp.resolve("data/throng.db"))).isLessThan(1 << 20);

        writeMegabytes(9);
        assertThat(Files.size(temp.resolve("data/throng.db"))).isGreaterThan(8 << 20);
        assertThat(Files.size(temp.resolve("data/throng.db-wal"))).isLessThan(6 << 20);
    }

    @Test
    void anotherProgramsLongReadHoldsUpNoWriteAndLosesNone() throws SQLException {
        try (Connection reader =
                        StoreFiles.sql(temp.resolve("data")).getDataSource().getConnection();
                Statement statement = reader.createStatement()) {
            reader.setAutoCommit(false);
            statement.executeQuery("SELECT * FROM world").next();
            writeMegabytes(5);
        }
        writeMegabytes(5);
        rig.crashInto(copy);

        assertThatTheCopyIsWhole();
        assertThat(StoreFiles.sql(copy).queryForObject("SELECT COUNT(*) FROM probe", Long.class))
                .isEqualTo(10);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 5})
    void aCrashedStoreIsRefusedUntilItsLogIsBack(int megabytes) throws IOException {
        writeMegabytes(megabytes);
        Path log = rig.crashInto(copy).resolve("throng.db-wal");
        Files.move(log, temp.resolve("left behind"));

        for (int attempt = 0; attempt < 2; attempt++) {
            assertThatThrownBy(() -> new Rig(copy))
                    .isInstanceOf(StartupException.class)
                    .hasMessageContaining("throng.db-wal, which is missing");
        }

        Files.move(temp.resolve("left behind"), log);
        assertThatTheCopyIsWhole();
    }

    @Test
    void aStoreWhoseLogIsLostOpensAfterTheAdvisedCommand() throws IOException {
        writeMegabytes(5);
        Files.delete(rig.crashInto(copy).resolve("throng.db-wal"));

        StoreFiles.sql(copy).execute("PRAGMA user_version = 0");

        assertThatTheCopyIsWhole();
    }

    @Test
    void aCrashedStoreWhoseLogAnotherProgramHasMergedOpens() {
        StoreFiles.sql(rig.crashInto(copy)).queryForList("SELECT * FROM world");

        assertThat(copy.resolve("throng.db-wal")).doesNotExist();
        assertThatTheCopyIsWhole();
    }

    @Test
    void aBackupOfARunningServerOpens() {
        StoreFiles.sql(temp.resolve("data"))
                .update("VACUUM INTO ?", copy.resolve("throng.db").toString());

        assertThatTheCopyIsWhole();
    }

    @Test
    void aStoppedServersMainFileOpensAlone() throws IOException {
        rig.close();
        Files.copy(temp.resolve("data/throng.db"), copy.resolve("throng.db"));

        assertThatTheCopyIsWhole();
    }

    @Test
    void aFileThatIsNoDatabaseIsRefusedByName() throws IOException {
        Files.writeString(copy.resolve("throng.db"), "not a database ".repeat(20));

        assertThatThrownBy(() -> new Rig(copy))
                .isInstanceOf(StartupException.class)
                .hasMessageContainingAll(copy.toString(), "not a database");
    }
}
