package dev.throng.server.worlds;

import dev.throng.engine.world.Snapshot;
import dev.throng.engine.world.World;
import dev.throng.server.store.ReplayContext;
import dev.throng.server.store.SnapshotFormat;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** A world as a self-contained file. It waits on disk, so that a slow download holds no memory. Closing deletes it. */
public final class SnapshotFile implements AutoCloseable {
    private final long tick;
    private final Path packed;

    SnapshotFile(Snapshot snapshot) throws IOException {
        tick = snapshot.tick();
        packed = Files.createTempFile("throng-", ".snapshot");
        try {
            SnapshotFormat.pack(snapshot, Files.newOutputStream(packed));
        } catch (IOException | RuntimeException | Error e) {
            close();
            throw e;
        }
    }

    public long tick() {
        return tick;
    }

    public long size() throws IOException {
        return Files.size(packed);
    }

    public void writeTo(OutputStream out) throws IOException {
        Files.copy(packed, out);
    }

    World open(ReplayContext context) throws IOException {
        try (InputStream file = Files.newInputStream(packed);
                InputStream unpacked = SnapshotFormat.unpack(file)) {
            return SnapshotFormat.restore(unpacked, context.limits(), context.library(), context.supervisor());
        }
    }

    @Override
    public void close() throws IOException {
        Files.deleteIfExists(packed);
    }
}
