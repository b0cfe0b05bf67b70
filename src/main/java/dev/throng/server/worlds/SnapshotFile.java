package dev.throng.server.worlds;

import dev.throng.engine.world.World;
import dev.throng.server.scratch.Spool;
import dev.throng.server.store.ReplayContext;
import dev.throng.server.store.SnapshotFormat;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** A world as a self-contained file. Closing deletes it. */
public record SnapshotFile(long tick, Spool packed) implements AutoCloseable {
    public long size() {
        return packed.length();
    }

    public void writeTo(OutputStream out) throws IOException {
        packed.open().transferTo(out);
    }

    World open(ReplayContext context) throws IOException {
        try (InputStream unpacked = SnapshotFormat.unpack(packed.open())) {
            return SnapshotFormat.restore(unpacked, context.limits(), context.library(), context.supervisor());
        }
    }

    @Override
    public void close() {
        packed.close();
    }
}
