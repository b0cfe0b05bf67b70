package dev.throng.server.worlds;

import dev.throng.engine.document.Limits;
import dev.throng.engine.world.Snapshot;
import dev.throng.engine.world.World;
import dev.throng.server.store.SnapshotFormat;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** A world as a self-contained file. */
public final class SnapshotFile {
    private final long tick;
    private final byte[] packed;

    SnapshotFile(Snapshot snapshot) {
        this.tick = snapshot.tick();
        this.packed = SnapshotFormat.pack(snapshot);
    }

    public long tick() {
        return tick;
    }

    public int size() {
        return packed.length;
    }

    public void writeTo(OutputStream out) throws IOException {
        out.write(packed);
    }

    World open(Limits limits) throws IOException {
        try (InputStream unpacked = SnapshotFormat.unpack(new ByteArrayInputStream(packed))) {
            return SnapshotFormat.restore(unpacked, limits);
        }
    }
}
