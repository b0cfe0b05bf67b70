package dev.throng.server.worlds;

import dev.throng.engine.snapshot.WorldSettings;
import dev.throng.engine.world.Snapshot;
import dev.throng.engine.world.World;
import dev.throng.server.store.ReplayContext;
import dev.throng.server.store.SnapshotFormat;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import org.springframework.util.StreamUtils;

/** A world as a self-contained file. It waits on disk, so that a slow download holds no memory. Closing deletes it. */
public final class SnapshotFile implements AutoCloseable {
    private final long tick;
    private final FileChannel packed;

    SnapshotFile(Snapshot snapshot, WorldSettings settings) throws IOException {
        tick = snapshot.tick();
        // The system deletes such a file even if the process is killed.
        packed = FileChannel.open(
                Files.createTempFile("throng-", ".snapshot"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
        try {
            SnapshotFormat.pack(snapshot, settings, StreamUtils.nonClosing(Channels.newOutputStream(packed)));
        } catch (IOException | RuntimeException | Error e) {
            close();
            throw e;
        }
    }

    public long tick() {
        return tick;
    }

    public long size() throws IOException {
        return packed.size();
    }

    public void writeTo(OutputStream out) throws IOException {
        fromStart().transferTo(out);
    }

    private InputStream fromStart() throws IOException {
        return StreamUtils.nonClosing(Channels.newInputStream(packed.position(0)));
    }

    World open(ReplayContext context) throws IOException {
        try (InputStream unpacked = SnapshotFormat.unpack(fromStart())) {
            return SnapshotFormat.restore(unpacked, context.limits(), context.library(), context.supervisor());
        }
    }

    @Override
    public void close() throws IOException {
        packed.close();
    }
}
