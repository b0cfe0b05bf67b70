package dev.throng.server.store;

import dev.throng.engine.archetype.ArchetypeSource;
import dev.throng.engine.document.Format;
import dev.throng.server.store.sql.Database;
import dev.throng.server.store.sql.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Archetypes and their recent revisions. */
@Component
public final class ArchetypeStore {
    /**
     * An archetype's present state.
     *
     * @param source null once it is deleted
     * @param change numbers the library's changes, and is that of this archetype's last one
     * @param fileDigest identifies its file as that was last read; null if it never had one
     */
    public record Entry(
            String name,
            @Nullable ArchetypeSource source,
            long change,
            @Nullable String fileDigest) {}

    /** {@code savedAt} is null if the release that stored it kept no times. */
    public record StoredRevision(
            ArchetypeSource source, @Nullable Instant savedAt) {}

    private static final int REVISIONS_KEPT = 100;

    private final Database database;

    public ArchetypeStore(Database database) {
        this.database = database;
    }

    public List<Entry> entries() {
        return database.read(sql -> sql.query(
                "SELECT a.name, r.revision, r.format, r.source, a.library_change, a.file_digest FROM archetype a"
                        + " LEFT JOIN archetype_revision r ON r.name = a.name AND r.revision = a.revision"
                        + " ORDER BY a.name",
                (row, index) -> new Entry(
                        row.getString(1),
                        row.getString(3) == null ? null : sourceOf(row, sql),
                        row.getLong(5),
                        row.getString(6))));
    }

    /** Newest first. */
    public List<StoredRevision> revisions(String name) {
        return database.read(sql -> sql.query(
                "SELECT name, revision, format, source, saved_at FROM archetype_revision"
                        + " WHERE name = ? ORDER BY revision DESC",
                (row, index) -> new StoredRevision(
                        sourceOf(row, sql), row.getObject(5) == null ? null : Instant.ofEpochMilli(row.getLong(5))),
                name));
    }

    private static ArchetypeSource sourceOf(ResultSet row, Sql sql) throws SQLException {
        return new ArchetypeSource(
                row.getString(1), row.getLong(2), Format.valueOf(row.getString(3)), sql.text(row.getString(4)));
    }

    /** The number of the library's last change. */
    public long lastChange() {
        return database.read(sql -> sql.number("SELECT last_number FROM counter WHERE name = 'library'"));
    }

    /** Writes all of these as the library's change of this number, or none and gives false if the number is taken. */
    public boolean save(List<Entry> entries, long change) {
        database.requireWritable();
        return database.writeAndGet(sql -> {
            boolean isNext = sql.update(
                            "UPDATE counter SET last_number = ? WHERE name = 'library' AND last_number = ?",
                            change,
                            change - 1)
                    == 1;
            if (isNext) {
                entries.forEach(entry -> save(sql, entry));
            }
            return isNext;
        });
    }

    private static void save(Sql sql, Entry entry) {
        ArchetypeSource source = entry.source();
        long revision = source == null ? 0 : source.revision();
        sql.update("DELETE FROM archetype WHERE name = ?", entry.name());
        sql.update(
                "INSERT INTO archetype (name, revision, library_change, file_digest) VALUES (?, ?, ?, ?)",
                entry.name(),
                revision,
                entry.change(),
                entry.fileDigest());
        sql.update(
                "DELETE FROM archetype_revision WHERE name = ? AND (revision >= ? OR revision <= ?)",
                entry.name(),
                revision,
                revision - REVISIONS_KEPT);
        if (source != null) {
            sql.update(
                    "INSERT INTO archetype_revision (name, revision, format, source, saved_at) VALUES (?, ?, ?, ?, ?)",
                    entry.name(),
                    revision,
                    source.format().name(),
                    sql.stored(source.text()),
                    System.currentTimeMillis());
        }
    }
}
