package dev.throng.server.worlds;

import dev.throng.engine.document.Limits;
import dev.throng.engine.tick.Supervisor;
import dev.throng.server.error.Refusal;
import dev.throng.server.memory.WorldMemory;
import java.time.Duration;

/** Bounds the time and the memory that a request takes to build a world, from a document or an uploaded snapshot. */
final class BuildSupervisor implements Supervisor {
    /** The largest level that the limits allow takes seconds for each radius, and no other world waits for it. */
    private static final int TICK_TIMES = 10;

    private final WorldMemory memory;
    private final Duration tickTime;
    private final long start = System.nanoTime();

    BuildSupervisor(Duration tickTime, WorldMemory memory) {
        this.memory = memory;
        this.tickTime = tickTime;
    }

    @Override
    public void checkTime() {
        if ((System.nanoTime() - start) / TICK_TIMES > tickTime.toNanos()) {
            throw new Refusal(
                    Refusal.Kind.CONFLICT,
                    "building the world takes more than " + TICK_TIMES + " times as long as a tick may: "
                            + Limits.past(tickTime.toMillis(), "milliseconds", "tick-time"));
        }
    }

    @Override
    public void reserve(long bytes) {
        memory.reserve(bytes);
    }
}
