package dev.throng.server.store;

import dev.throng.engine.spec.ClockMode;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.springframework.jdbc.core.JdbcTemplate;

/** The SQL for the row that each world has. */
final class WorldTable {
    /** {@code lastSeq} is the number of the world's last journal row. */
    record Committed(Progress progress, long lastSeq) {}

    private static final String UPDATE = "UPDATE world SET tick = ?, clock = ?, library_change = ?, hot_reload = ?,"
            + " fault = ?, last_seq = ?, checksum = ? WHERE id = ?";

    private WorldTable() {}

    /** By id, in the order they were made. */
    static Map<Long, WorldLabel> labels(JdbcTemplate sql) {
        Map<Long, WorldLabel> labels = new LinkedHashMap<>();
        sql.query(
                "SELECT id, name, description, instance, idempotency_key, fingerprint FROM world ORDER BY id", row -> {
                    RequestKey key =
                            row.getString(5) == null ? null : new RequestKey(row.getString(5), row.getString(6));
                    labels.put(
                            row.getLong(1), new WorldLabel(row.getString(2), row.getString(3), row.getString(4), key));
                });
        return labels;
    }

    static void insert(JdbcTemplate sql, long id, WorldLabel label, Progress progress) {
        RequestKey key = label.key();
        sql.update(
                "INSERT INTO world (id, name, description, instance, idempotency_key, fingerprint, tick, clock,"
                        + " library_change) VALUES (?, ?, ?, ?, ?, ?, 0, '', 0)",
                id,
                label.name(),
                label.description(),
                label.instance(),
                key == null ? null : key.text(),
                key == null ? null : key.fingerprint());
        update(sql, Map.of(id, new Committed(progress, 0)));
    }

    static void update(JdbcTemplate sql, Map<Long, Committed> byWorld) {
        byWorld.forEach((id, committed) -> {
            Progress progress = committed.progress();
            sql.update(
                    UPDATE,
                    progress.tick(),
                    progress.clock().name(),
                    progress.libraryChange(),
                    progress.hotReload(),
                    progress.fault(),
                    committed.lastSeq(),
                    checksumOf(committed),
                    id);
        });
    }

    static Committed committed(Database database, long world) throws IOException {
        Optional<Committed> found = database.read(sql -> sql.queryForObject(
                "SELECT tick, clock, library_change, hot_reload, fault, last_seq, checksum FROM world WHERE id = ?",
                (row, index) -> {
                    Progress progress = new Progress(
                            row.getLong(1),
                            ClockMode.valueOf(row.getString(2)),
                            row.getLong(3),
                            row.getBoolean(4),
                            row.getString(5));
                    Committed committed = new Committed(progress, row.getLong(6));
                    return RowChecksum.matches(row, checksumOf(committed))
                            ? Optional.of(committed)
                            : Optional.<Committed>empty();
                },
                world));
        return found.orElseThrow(() -> new IOException("its own row in the store is damaged"));
    }

    private static int checksumOf(Committed committed) {
        Progress progress = committed.progress();
        return RowChecksum.of(
                progress.tick(), progress.libraryChange(), progress.hotReload() ? 1 : 0, committed.lastSeq());
    }
}
