package dev.throng.server.store;

import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.document.Limits;
import dev.throng.engine.snapshot.WorldSettings;
import dev.throng.engine.tick.Supervisor;
import dev.throng.engine.world.Snapshot;
import dev.throng.engine.world.World;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.function.Consumer;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** A snapshot as it is stored and exported: the engine's format inside gzip. */
public final class SnapshotFormat {
    private static final int BUFFER_BYTES = 1 << 16;

    private SnapshotFormat() {}

    /** Closes {@code packed} when it is done. */
    public static void pack(Snapshot snapshot, WorldSettings settings, OutputStream packed) throws IOException {
        try (OutputStream out = new BufferedOutputStream(new FastGzip(packed), BUFFER_BYTES)) {
            snapshot.writeTo(out, settings);
        }
    }

    public static InputStream unpack(InputStream packed) throws IOException {
        return new BufferedInputStream(new GZIPInputStream(packed, BUFFER_BYTES), BUFFER_BYTES);
    }

    public static World read(InputStream packed, ReplayContext context) throws IOException {
        try (InputStream unpacked = unpack(packed)) {
            return restore(unpacked, context.limits(), context.library(), context.supervisor(), settings -> {});
        }
    }

    /** Reads to the very end, where gzip keeps its own checksum. */
    public static World restore(
            InputStream unpacked,
            Limits limits,
            ArchetypeLibrary shared,
            Supervisor supervisor,
            Consumer<WorldSettings> settings)
            throws IOException {
        World world = World.restore(unpacked, limits, shared, supervisor, settings);
        if (unpacked.read() >= 0) {
            throw new IOException("more bytes follow the end of the snapshot");
        }
        return world;
    }

    private static final class FastGzip extends GZIPOutputStream {
        FastGzip(OutputStream out) throws IOException {
            super(out, BUFFER_BYTES);
            def.setLevel(Deflater.BEST_SPEED);
        }
    }
}
