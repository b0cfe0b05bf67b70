package dev.throng.server.store;

import dev.throng.server.error.Refusal;
import dev.throng.server.scratch.ScratchFolder;
import dev.throng.server.settings.StartupException;
import dev.throng.server.store.sql.Database;
import dev.throng.server.store.sql.Sql;
import dev.throng.server.store.sql.StoreSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.ResultSetMetaData;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.RowCallbackHandler;

/** Copies a stopped server's SQLite store into an empty PostgreSQL database, all or nothing. */
public final class StoreCopy {
    private static final List<String> TABLES =
            List.of("archetype", "archetype_revision", "world", "journal", "keyed_reply", "snapshot", "snapshot_chunk");

    private StoreCopy() {}

    /** Gives the rows copied, by table, or throws {@link StartupException}. The folder's own store stays as it is. */
    public static Map<String, Long> run(Path folder, StoreSettings target) throws IOException {
        if (!Files.isRegularFile(folder.resolve(Database.FILE_NAME))) {
            throw new StartupException(
                    "There is no " + Database.FILE_NAME + " in " + folder.toAbsolutePath() + ".",
                    "Name the server's throng.data-dir.");
        }
        // It is migrated in a copy, so that the release that wrote it can still open it.
        try (ScratchFolder scratch = ScratchFolder.in(ScratchFolder.systemFolder());
                Database original = Database.openToRead(folder)) {
            StoreOpener.refuse(ForeignJournal.findAll(original));
            original.read(sql -> sql.update(
                    "VACUUM INTO ?", scratch.path().resolve(Database.FILE_NAME).toString()));
            try (Database from = Database.open(scratch.path());
                    Database to = Database.open(target, false)) {
                return from.read(source -> to.writeAndGet(sink -> copyAll(source, sink)));
            }
        } catch (Refusal | DataAccessException e) {
            throw new StartupException(
                    "The store could not be copied: "
                            + NestedExceptionUtils.getMostSpecificCause(e).getMessage(),
                    "Mend that, and copy again.",
                    e);
        }
    }

    private static Map<String, Long> copyAll(Sql source, Sql sink) {
        if (TABLES.stream().anyMatch(table -> sink.number("SELECT COUNT(*) FROM " + table) > 0)) {
            throw new StartupException(
                    "The database already holds a store.", "Copy into one that no server has started on.");
        }
        Map<String, Long> copied = new LinkedHashMap<>();
        TABLES.forEach(table -> copied.put(table, copy(table, source, sink)));
        sink.update("DELETE FROM counter");
        copy("counter", source, sink);
        return copied;
    }

    private static long copy(String table, Sql source, Sql sink) {
        RowCallbackHandler insert = row -> {
            ResultSetMetaData columns = row.getMetaData();
            List<String> names = new ArrayList<>();
            List<@Nullable Object> values = new ArrayList<>();
            for (int i = 1; i <= columns.getColumnCount(); i++) {
                Object value =
                        columns.getColumnTypeName(i).equals("BOOLEAN") ? (Object) row.getBoolean(i) : row.getObject(i);
                names.add(columns.getColumnName(i));
                values.add(value instanceof String text ? sink.stored(text) : value);
            }
            String marks = String.join(", ", Collections.nCopies(names.size(), "?"));
            sink.update(
                    "INSERT INTO " + table + " (" + String.join(", ", names) + ") VALUES (" + marks + ")",
                    values.toArray());
        };
        source.query("SELECT * FROM " + table, insert);
        return sink.number("SELECT COUNT(*) FROM " + table);
    }
}
