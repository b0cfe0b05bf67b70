package dev.throng.server.worlds;

import dev.throng.server.scratch.Spool;
import java.io.IOException;
import java.io.OutputStream;

/** A world as a self-contained file. Closing deletes it. */
public record SnapshotFile(long tick, Spool packed) implements AutoCloseable {
    public long size() {
        return packed.length();
    }

    public void writeTo(OutputStream out) throws IOException {
        packed.open().transferTo(out);
    }

    @Override
    public void close() {
        packed.close();
    }
}
