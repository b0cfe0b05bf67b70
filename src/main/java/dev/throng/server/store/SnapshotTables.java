package dev.throng.server.store;

import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.document.Limits;
import dev.throng.engine.snapshot.WorldSettings;
import dev.throng.engine.tick.Supervisor;
import dev.throng.engine.world.Snapshot;
import dev.throng.engine.world.World;
import dev.throng.server.error.Refusal;
import dev.throng.server.store.sql.Database;
import dev.throng.server.store.sql.Sql;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.slf4j.LoggerFactory;

/** One world's snapshots. Each is kept in chunks, so that a large one never holds the journal's commits up for long. */
final class SnapshotTables {
    /**
     * @param seq counts the world's snapshots
     * @param journalSeq the last journal row that it includes
     * @param engineVersion that of the engine which ran the world on from it
     * @param takenAt milliseconds since the epoch
     */
    record Header(long seq, long tick, long journalSeq, int engineVersion, long takenAt, boolean isIntact) {
        static Header takenNow(long seq, long tick, long journalSeq) {
            return new Header(seq, tick, journalSeq, World.ENGINE_VERSION, System.currentTimeMillis(), true);
        }

        int checksum() {
            return RowChecksum.of(seq, tick, journalSeq);
        }

        boolean isOfThisEngine() {
            return engineVersion == World.ENGINE_VERSION;
        }
    }

    private static final int CHUNK_BYTES = 512 << 10;

    private final Database database;
    private final long world;
    private final Consumer<Sql> requireOwner;

    /** {@code requireOwner} starts every transaction, and throws if the world is not this server's to write. */
    SnapshotTables(Database database, long world, Consumer<Sql> requireOwner) {
        this.requireOwner = requireOwner;
        this.database = database;
        this.world = world;
    }

    /** Oldest first. */
    List<Header> headers() {
        return headers("checksum");
    }

    /** As {@link #headers()}, for a store that may be of a version without checksums. */
    List<Header> uncheckedHeaders() {
        return headers("NULL AS checksum");
    }

    private List<Header> headers(String checksum) {
        return database.read(sql -> sql.query(
                "SELECT seq, tick, journal_seq, engine_version, taken_at, " + checksum
                        + " FROM snapshot WHERE world_id = ? ORDER BY seq",
                (row, index) -> new Header(
                        row.getLong(1),
                        row.getLong(2),
                        row.getLong(3),
                        row.getInt(4),
                        row.getLong(5),
                        RowChecksum.matches(row, RowChecksum.of(row.getLong(1), row.getLong(2), row.getLong(3)))),
                world));
    }

    /** Records that this engine runs the world on from these snapshots. */
    void adoptFrom(Header first) {
        write(sql -> sql.update(
                "UPDATE snapshot SET engine_version = ? WHERE world_id = ? AND seq >= ?",
                World.ENGINE_VERSION,
                world,
                first.seq()));
    }

    /** The header and {@code also} share the last chunk's transaction: until then the snapshot does not exist. */
    void write(Header header, Snapshot snapshot, Consumer<Sql> also) {
        ChunkWriter chunks = new ChunkWriter(header);
        try {
            SnapshotFormat.pack(snapshot, WorldSettings.DEFAULT, chunks); // its settings are in the world's row
            write(sql -> {
                chunks.insert(sql);
                sql.update(
                        "INSERT INTO snapshot (world_id, seq, tick, journal_seq, engine_version, taken_at, checksum)"
                                + " VALUES (?, ?, ?, ?, ?, ?, ?)",
                        world,
                        header.seq(),
                        header.tick(),
                        header.journalSeq(),
                        header.engineVersion(),
                        header.takenAt(),
                        header.checksum());
                also.accept(sql);
            });
        } catch (Refusal refusal) {
            discard(header);
            throw refusal;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void write(Consumer<Sql> changes) {
        database.write(sql -> {
            requireOwner.accept(sql);
            changes.accept(sql);
        });
    }

    /** Stores each chunk as it fills, so that no snapshot is ever in memory twice. The last is left to the caller. */
    private final class ChunkWriter extends OutputStream {
        private final Header header;
        private final ByteArrayOutputStream chunk = new ByteArrayOutputStream();
        private int part;

        ChunkWriter(Header header) {
            this.header = header;
        }

        @Override
        public void write(int value) {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            if (chunk.size() + length > CHUNK_BYTES) {
                SnapshotTables.this.write(this::insert);
                chunk.reset();
                part++;
            }
            chunk.write(bytes, offset, length);
        }

        void insert(Sql sql) {
            if (part == 0) {
                delete(sql, header); // an attempt that was cut short, or whose answer was lost
            }
            sql.update(
                    "INSERT INTO snapshot_chunk (world_id, snapshot_seq, part, content) VALUES (?, ?, ?, ?)",
                    world,
                    header.seq(),
                    part,
                    chunk.toByteArray());
        }
    }

    /** Frees the chunks of a snapshot that has no header. What stays goes with the next attempt. */
    private void discard(Header header) {
        try {
            write(sql -> sql.update(
                    "DELETE FROM snapshot_chunk WHERE world_id = ? AND snapshot_seq = ? AND NOT EXISTS"
                            + " (SELECT 1 FROM snapshot s WHERE s.world_id = snapshot_chunk.world_id AND s.seq = snapshot_seq)",
                    world,
                    header.seq()));
        } catch (Refusal stillFailing) {
            LoggerFactory.getLogger(SnapshotTables.class).debug("An unfinished snapshot stays", stillFailing);
        }
    }

    private void delete(Sql sql, Header header) {
        sql.update("DELETE FROM snapshot WHERE world_id = ? AND seq = ?", world, header.seq());
        sql.update("DELETE FROM snapshot_chunk WHERE world_id = ? AND snapshot_seq = ?", world, header.seq());
    }

    World read(Header header, ReplayContext context) throws IOException {
        if (!header.isIntact()) {
            throw new IOException("its row in the store is damaged");
        }
        return SnapshotFormat.read(packed(header), context);
    }

    /** For a world that is only to be saved again. */
    World readAlone(Header header) throws IOException {
        try (InputStream unpacked = SnapshotFormat.unpack(packed(header))) {
            return SnapshotFormat.restore(
                    unpacked, Limits.DEFAULT, ArchetypeLibrary.EMPTY, Supervisor.NONE, settings -> {});
        }
    }

    /** The last of these whose bytes match their checksum. */
    Optional<Header> newestWhole(List<Header> headers) {
        for (int i = headers.size() - 1; i >= 0; i--) {
            try (InputStream unpacked = SnapshotFormat.unpack(packed(headers.get(i)))) {
                unpacked.transferTo(OutputStream.nullOutputStream());
                return Optional.of(headers.get(i));
            } catch (IOException damaged) {
                LoggerFactory.getLogger(SnapshotTables.class).debug("A snapshot is damaged", damaged);
            }
        }
        return Optional.empty();
    }

    @SuppressWarnings("JdkObsolete") // SequenceInputStream takes nothing else
    private InputStream packed(Header header) {
        Iterator<InputStream> chunks = IntStream.iterate(0, part -> part + 1)
                .mapToObj(part -> chunk(header, part))
                .takeWhile(chunk -> chunk.length > 0)
                .<InputStream>map(ByteArrayInputStream::new)
                .iterator();
        return new SequenceInputStream(new Enumeration<>() {
            @Override
            public boolean hasMoreElements() {
                return chunks.hasNext();
            }

            @Override
            public InputStream nextElement() {
                return chunks.next();
            }
        });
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
    void dropBefore(Sql sql, Header oldestKept) {
        sql.update("DELETE FROM snapshot WHERE world_id = ? AND seq < ?", world, oldestKept.seq());
        sql.update("DELETE FROM snapshot_chunk WHERE world_id = ? AND snapshot_seq < ?", world, oldestKept.seq());
        sql.update("DELETE FROM journal WHERE world_id = ? AND seq <= ?", world, oldestKept.journalSeq());
    }
}
