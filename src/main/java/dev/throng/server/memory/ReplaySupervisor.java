package dev.throng.server.memory;

import dev.throng.engine.state.StoppedException;
import dev.throng.engine.tick.Supervisor;
import dev.throng.engine.world.World;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;

/**
 * Watches a world that is being rebuilt. What has run once must run again, so a replay has no limit on its time, and a
 * stored world may pass the worlds' limit. It stops if it is cancelled, if it lacks memory, or at a tick that cannot have run.
 */
public final class ReplaySupervisor implements Supervisor {
    /** A tick that takes this many times its limit did not keep that limit before, even on a faster machine. */
    private static final int TIME_MARGIN = 10;

    private final WorldMemory memory;
    private final boolean isFork;
    private final BooleanSupplier cancelled;
    private final LongSupplier nanos;
    private final long mostTickNanos;
    private volatile long tickStart;
    private volatile boolean isAhead;
    private volatile boolean ranAway;
    private volatile long bytesBeforeAhead;

    public ReplaySupervisor(
            WorldMemory memory, boolean isFork, BooleanSupplier cancelled, LongSupplier nanos, Duration tickTime) {
        this.nanos = nanos;
        this.mostTickNanos = TIME_MARGIN * tickTime.toNanos();
        this.memory = memory;
        this.isFork = isFork;
        memory.restartCount();
        this.cancelled = cancelled;
    }

    @Override
    public void checkTime() {
        if (cancelled.getAsBoolean()) {
            throw new StoppedException("it was cancelled");
        }
        if (isAhead && nanos.getAsLong() - tickStart > mostTickNanos) {
            ranAway = true;
            throw new StoppedException("a tick ran far past throng.limits.tick-time");
        }
    }

    @Override
    public void reserve(long bytes) {
        if (isAhead && memory.count() + bytes - bytesBeforeAhead > memory.mostGrowth()) {
            ranAway = true;
            throw new StoppedException(memory.outgrown());
        }
        if (isFork) {
            memory.reserve(bytes);
        } else if (!memory.tryRestore(bytes)) {
            throw new StoppedException("it does not fit in the heap; give the server more (-Xmx), or delete the world");
        }
    }

    public void weigh(World world) {
        reserve(world.estimatedBytes() - memory.count());
        memory.limitEvents(world);
        tickStart = nanos.getAsLong();
    }

    /** The ticks that follow were stored ahead of time, and may never have run. */
    public void goAhead() {
        tickStart = nanos.getAsLong();
        isAhead = true;
        bytesBeforeAhead = memory.count();
    }

    /** Whether it has just stopped such a tick, because no world could have got through it while it ran. It then starts anew. */
    public boolean takeRunaway() {
        boolean found = ranAway;
        isAhead = false;
        ranAway = false;
        memory.restartCount();
        return found;
    }
}
