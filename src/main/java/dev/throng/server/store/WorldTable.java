package dev.throng.server.store;

import dev.throng.engine.spec.ClockMode;
import dev.throng.server.store.sql.Database;
import dev.throng.server.store.sql.Sql;
import java.io.IOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.support.DataAccessUtils;

/** The SQL for the row that each world has. */
public final class WorldTable {
    /** {@code lastSeq} is the number of the world's last journal row. */
    record Committed(Progress progress, long lastSeq) {}

    /** {@code member} is the id of the one that runs it, or 0. */
    public record Entry(long id, long epoch, WorldLabel label, boolean durable, long member, long heapBytes) {}

    private static final String SELECT = "SELECT id, epoch, name, description, instance, idempotency_key, fingerprint,"
            + " durable, member_id, heap_bytes FROM world";

    private static final String UPDATE = "UPDATE world SET tick = ?, clock = ?, library_change = ?, hot_reload = ?,"
            + " fault = ?, last_seq = ?, checksum = ? WHERE id = ? AND epoch = ?";

    private WorldTable() {}

    /** In the order they were made. */
    public static List<Entry> all(Sql sql) {
        return sql.query(SELECT + " ORDER BY id", (row, index) -> entryOf(row, sql));
    }

    static Optional<Entry> find(Sql sql, String name) {
        return DataAccessUtils.optionalResult(
                sql.query(SELECT + " WHERE name = ?", (row, index) -> entryOf(row, sql), sql.stored(name)));
    }

    private static Entry entryOf(ResultSet row, Sql sql) throws SQLException {
        RequestKey key = row.getString(6) == null ? null : new RequestKey(sql.text(row.getString(6)), row.getString(7));
        WorldLabel label = new WorldLabel(row.getString(3), sql.text(row.getString(4)), row.getString(5), key);
        return new Entry(row.getLong(1), row.getLong(2), label, row.getBoolean(8), row.getLong(9), row.getLong(10));
    }

    static long nextId(Sql sql) {
        return sql.number(
                "UPDATE counter SET last_number = last_number + 1 WHERE name = 'world' RETURNING last_number");
    }

    /** Throws a {@link Refusal} if another member has taken the name. */
    static void insert(Sql sql, Entry world) {
        WorldLabel label = world.label();
        RequestKey key = label.key();
        int inserted = sql.update(
                "INSERT INTO world (id, name, description, instance, idempotency_key, fingerprint, durable, member_id,"
                        + " heap_bytes, tick, clock, library_change) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 0, '', 0)"
                        + " ON CONFLICT (name) DO NOTHING",
                world.id(),
                label.name(),
                sql.stored(label.description()),
                label.instance(),
                key == null ? null : sql.stored(key.text()),
                key == null ? null : key.fingerprint(),
                world.durable(),
                world.member() == 0 ? null : world.member(),
                world.heapBytes());
        if (inserted == 0) {
            throw label.taken();
        }
    }

    /** Gives the worlds that it could not update, because they are no longer this server's. */
    static Set<StoredWorld> update(Sql sql, Map<StoredWorld, Committed> byWorld) {
        // Locks that are taken in one order cannot deadlock.
        List<StoredWorld> worlds = byWorld.keySet().stream()
                .sorted(Comparator.comparingLong(StoredWorld::id))
                .toList();
        List<@Nullable Object[]> rows = new ArrayList<>();
        for (StoredWorld world : worlds) {
            Committed committed = Objects.requireNonNull(byWorld.get(world));
            Progress progress = committed.progress();
            rows.add(new @Nullable Object[] {
                progress.tick(),
                progress.clock().name(),
                progress.libraryChange(),
                progress.hotReload(),
                sql.stored(progress.fault()),
                committed.lastSeq(),
                checksumOf(committed),
                world.id(),
                world.epoch()
            });
        }
        int[] counts = sql.batchUpdate(UPDATE, rows);
        return IntStream.range(0, counts.length)
                .filter(i -> counts[i] == 0)
                .mapToObj(worlds::get)
                .collect(Collectors.toSet());
    }

    /** The world's epoch, or null if it is gone. Until the transaction ends, nobody else can take the world. */
    static @Nullable Long lockEpoch(Sql sql, long id) {
        return DataAccessUtils.singleResult(
                sql.queryForList("SELECT epoch FROM world WHERE id = ?" + sql.forUpdate(), Long.class, id));
    }

    static void delete(Sql sql, long id) {
        sql.update("DELETE FROM world WHERE id = ?", id);
        for (String table : List.of("journal", "keyed_reply", "snapshot", "snapshot_chunk")) {
            sql.update("DELETE FROM " + table + " WHERE world_id = ?", id);
        }
    }

    /** It waits for a commit that was under way when its connection broke, so that none can land afterwards. */
    static Committed committed(Database database, StoredWorld world) throws IOException {
        List<Optional<Committed>> found = database.read(sql -> sql.query(
                "SELECT tick, clock, library_change, hot_reload, fault, last_seq, checksum FROM world"
                        + " WHERE id = ? AND epoch = ?" + sql.forUpdate(),
                (row, index) -> {
                    String fault = row.getString(5);
                    Progress progress = new Progress(
                            row.getLong(1),
                            ClockMode.valueOf(row.getString(2)),
                            row.getLong(3),
                            row.getBoolean(4),
                            fault == null ? null : sql.text(fault));
                    Committed committed = new Committed(progress, row.getLong(6));
                    return RowChecksum.matches(row, checksumOf(committed))
                            ? Optional.of(committed)
                            : Optional.<Committed>empty();
                },
                world.id(),
                world.epoch()));
        if (found.isEmpty()) {
            throw world.label().moving();
        }
        return found.get(0).orElseThrow(() -> new IOException("its own row in the store is damaged"));
    }

    private static int checksumOf(Committed committed) {
        Progress progress = committed.progress();
        return RowChecksum.of(
                progress.tick(), progress.libraryChange(), progress.hotReload() ? 1 : 0, committed.lastSeq());
    }
}
