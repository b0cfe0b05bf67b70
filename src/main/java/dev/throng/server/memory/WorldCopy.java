package dev.throng.server.memory;

import dev.throng.engine.snapshot.CopyBuffers;
import dev.throng.engine.world.Snapshot;
import dev.throng.engine.world.World;
import java.lang.ref.SoftReference;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** A snapshot whose buffers the next one may use again. Reserve {@link World#bytesToCopy} for as long as it is open. */
public final class WorldCopy implements AutoCloseable {
    /** A smaller copy is quick in any memory. */
    static final long LEAST_BYTES_TO_REUSE = 4 << 20;

    /** The buffers of the last large copy. They need no reservation, because the collector takes them when it must. */
    private static final AtomicReference<@Nullable SoftReference<CopyBuffers>> SPARE = new AtomicReference<>();

    private final Snapshot snapshot;
    private final CopyBuffers buffers;
    private final boolean isLarge;
    private final AtomicBoolean isClosed = new AtomicBoolean();

    /** On the thread that owns the world. */
    public WorldCopy(World world) {
        isLarge = world.bytesToCopy() >= LEAST_BYTES_TO_REUSE;
        SoftReference<CopyBuffers> spare = isLarge ? SPARE.getAndSet(null) : null;
        buffers = Objects.requireNonNullElseGet(spare == null ? null : spare.get(), CopyBuffers::new);
        snapshot = world.snapshot(buffers);
    }

    public Snapshot snapshot() {
        return snapshot;
    }

    @Override
    public void close() {
        if (isClosed.compareAndSet(false, true)) {
            snapshot.discard();
            if (isLarge) {
                SPARE.set(new SoftReference<>(buffers));
            }
        }
    }
}
