package dev.throng.server.store.sql;

import dev.throng.server.scratch.ScratchFolder;
import dev.throng.server.settings.StartupException;
import java.nio.file.Path;
import org.sqlite.SQLiteJDBCLoader;

/** SQLite's native library. The driver would unpack a megabyte at each start, and delete it only at a clean exit. */
final class SqliteLibrary {
    private static final String FOLDER_PROPERTY = "org.sqlite.tmpdir";

    private static boolean isLoaded;

    private SqliteLibrary() {}

    /** Has the driver unpack it into a folder that is deleted once the library is in memory. */
    static synchronized void load() {
        if (isLoaded) {
            return;
        }
        Path parent = Path.of(
                System.getProperty(FOLDER_PROPERTY, ScratchFolder.systemFolder().toString()));
        try (ScratchFolder scratch = ScratchFolder.in(parent)) {
            System.setProperty(FOLDER_PROPERTY, scratch.path().toString());
            SQLiteJDBCLoader.initialize();
            isLoaded = true;
        } catch (Exception e) {
            throw new StartupException(
                    "SQLite's library cannot be loaded from " + parent + ": " + e,
                    "Name a folder where programs may be written and run, with java -D" + FOLDER_PROPERTY + "=FOLDER.",
                    e);
        } finally {
            // The driver lists this folder at each connection.
            System.setProperty(FOLDER_PROPERTY, parent.toString());
        }
    }
}
