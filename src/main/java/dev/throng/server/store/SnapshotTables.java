package dev.throng.server.store;

import dev.throng.engine.document.Limits;
import dev.throng.engine.world.World;
import dev.throng.server.error.Refusal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.springframework.jdbc.core.JdbcTemplate;

/** One world's snapshots. Each is kept in chunks, so that a large one never holds the journal's commits up for long. */
final class SnapshotTables {
    /**
     * @param seq counts the world's snapshots
     * @param journalSeq the last journal row that it includes
     * @param takenAt milliseconds since the epoch
     */
    record Header(long seq, long tick, long journalSeq, int engineVersion, long takenAt) {}

    private static final int CHUNK_BYTES = 512 << 10;

    private final Database database;
    private final long world;

    SnapshotTables(Database database, long world) {
        this.database = database;
        this.world = world;
    }

    /** Oldest first. */
    List<Header> headers() {
        return database.read(sql -> sql.query(
                "SELECT seq, tick, journal_seq, engine_version, taken_at FROM snapshot WHERE world_id = ? ORDER BY seq",
                (row, index) ->
                        new Header(row.getLong(1), row.getLong(2), row.getLong(3), row.getInt(4), row.getLong(5)),
                world));
    }

    /** The header and {@code also} share the last chunk's transaction: until then the snapshot does not exist. */
    void write(Header header, byte[] packed, Consumer<JdbcTemplate> also) {
        int last = (packed.length - 1) / CHUNK_BYTES;
        try {
            for (int part = 0; part < last; part++) {
                int inner = part;
                database.write(sql -> insertChunk(sql, header, packed, inner));
            }
            database.write(sql -> {
                insertChunk(sql, header, packed, last);
                sql.update(
                        "INSERT INTO snapshot (world_id, seq, tick, journal_seq, engine_version, taken_at)"
                                + " VALUES (?, ?, ?, ?, ?, ?)",
                        world,
                        header.seq(),
                        header.tick(),
                        header.journalSeq(),
                        header.engineVersion(),
                        header.takenAt());
                also.accept(sql);
            });
        } catch (Refusal refusal) {
            database.write(sql -> deleteChunks(sql, header));
            throw refusal;
        }
    }

    private void insertChunk(JdbcTemplate sql, Header header, byte[] packed, int part) {
        if (part == 0) {
            deleteChunks(sql, header); // of an attempt that was cut short
        }
        int from = part * CHUNK_BYTES;
        sql.update(
                "INSERT INTO snapshot_chunk (world_id, snapshot_seq, part, content) VALUES (?, ?, ?, ?)",
                world,
                header.seq(),
                part,
                Arrays.copyOfRange(packed, from, from + Math.min(CHUNK_BYTES, packed.length - from)));
    }

    private void deleteChunks(JdbcTemplate sql, Header header) {
        sql.update("DELETE FROM snapshot_chunk WHERE world_id = ? AND snapshot_seq = ?", world, header.seq());
    }

    World read(Header header, Limits limits) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        for (int part = 0; ; part++) {
            byte[] chunk = chunk(header, part);
            if (chunk.length == 0) {
                break;
            }
            packed.write(chunk);
        }
        try (InputStream unpacked = SnapshotFormat.unpack(new ByteArrayInputStream(packed.toByteArray()))) {
            return SnapshotFormat.restore(unpacked, limits);
        }
    }

    private byte[] chunk(Header header, int part) {
        List<byte[]> found = database.read(sql -> sql.query(
                "SELECT content FROM snapshot_chunk WHERE world_id = ? AND snapshot_seq = ? AND part = ?",
                (row, index) -> row.getBytes(1),
                world,
                header.seq(),
                part));
        return found.isEmpty() ? new byte[0] : found.get(0);
    }

    /** Drops the snapshots before this one, and the journal rows that only they needed. */
    void dropBefore(JdbcTemplate sql, Header oldestKept) {
        sql.update("DELETE FROM snapshot WHERE world_id = ? AND seq < ?", world, oldestKept.seq());
        sql.update("DELETE FROM snapshot_chunk WHERE world_id = ? AND snapshot_seq < ?", world, oldestKept.seq());
        sql.update("DELETE FROM journal WHERE world_id = ? AND seq <= ?", world, oldestKept.journalSeq());
    }
}
