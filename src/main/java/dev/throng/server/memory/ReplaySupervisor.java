package dev.throng.server.memory;

import dev.throng.engine.state.StoppedException;
import dev.throng.engine.world.Supervisor;
import dev.throng.engine.world.World;
import java.util.function.BooleanSupplier;

/**
 * Watches a world that is being rebuilt. What has run once must run again, so a replay has no limit on its time and
 * takes no notice of the budget. It stops only if it is cancelled, or before it would fill the heap.
 */
public final class ReplaySupervisor implements Supervisor {
    private final MemoryBudget.Account memory;
    private final BooleanSupplier cancelled;
    private boolean isAhead;
    private boolean ranAway;

    public ReplaySupervisor(MemoryBudget.Account memory, BooleanSupplier cancelled) {
        this.memory = memory;
        this.cancelled = cancelled;
    }

    @Override
    public void checkTime() {
        if (cancelled.getAsBoolean()) {
            throw new StoppedException("it was cancelled");
        }
    }

    @Override
    public void reserve(long bytes) {
        memory.add(bytes);
        if (isAhead && memory.hasGrownMoreThanTicksCan()) {
            ranAway = true;
            throw new StoppedException(memory.outgrown());
        }
        if (memory.fillsTheHeap()) {
            throw new StoppedException("it does not fit in the heap; give the server more (-Xmx), or delete the world");
        }
    }

    public void weigh(World world) {
        memory.settle(world.estimatedBytes());
    }

    /** The ticks that follow were stored ahead of time, and may never have run. */
    public void goAhead() {
        isAhead = true;
        memory.grantUpTo(Long.MAX_VALUE);
    }

    /** Whether it has just stopped such a tick, because no world could have grown so while it ran. It then starts anew. */
    public boolean takeRunaway() {
        boolean found = ranAway;
        isAhead = false;
        ranAway = false;
        return found;
    }
}
