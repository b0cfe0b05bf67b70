package dev.throng.server.memory;

import dev.throng.engine.document.Limits;
import dev.throng.engine.world.World;
import dev.throng.server.error.Refusal;
import dev.throng.server.memory.MemoryBudget.Reservation;
import dev.throng.server.memory.MemoryBudget.Use;

/**
 * One world's reservation: its count, and a tenth more as a margin. Within the margin the world asks the budget for
 * nothing, so no neighbour can stop it. Requests may use half of the margin, and ticks all of it. One thread at a time.
 */
public final class WorldMemory implements AutoCloseable {
    private final MemoryBudget budget;
    private final Reservation reservation;
    private volatile long count;

    /** The reservation's size between ticks. */
    private long granted;

    // How far the count may rise before the budget is asked.
    private volatile long requestLimit;
    private long tickLimit;

    public WorldMemory(MemoryBudget budget) {
        this.budget = budget;
        reservation = budget.open(Use.WORLD);
    }

    public long count() {
        return count;
    }

    /** Any thread. */
    public long reserved() {
        return reservation.bytes();
    }

    /** Counts what a request is about to add, or with a negative number takes that back. */
    public boolean tryReserve(long bytes) {
        long size = count + bytes;
        if (bytes > 0 && size > requestLimit && !tryGrant(size)) {
            return false;
        }
        count = size;
        return true;
    }

    /** As {@link #tryReserve}, but it throws a {@link Refusal}. */
    public void reserve(long bytes) {
        if (!tryReserve(bytes)) {
            throw refusal(bytes);
        }
    }

    /** Throws a {@link Refusal} if the world has no margin left, not even one to be mended with. */
    public void requireMargin() {
        if (count >= granted && !tryGrant(count)) {
            throw refusal(0);
        }
    }

    /** Holds, apart from the world, what {@link #reserve} would take, or throws as that would. Any thread. */
    public Reservation trial(long bytes) {
        Reservation trial = budget.open(Use.WORLD);
        long size = count + bytes;
        if (bytes > 0 && size > requestLimit && !trial.tryResize(bytes + margin(size))) {
            throw refusal(bytes);
        }
        return trial;
    }

    /** Call before a tick. Old events may take memory only while there is plenty, so that they never stop a world. */
    public void limitEvents(World world) {
        if (budget.worldsAreHalfFull()) {
            world.events().keepRecent(world.tickRate());
        } else {
            world.events().keepAll();
        }
    }

    /** Counts what a running tick is about to add. If it may not, the tick must be cut short. */
    public boolean tryGrow(long bytes) {
        long size = count + bytes;
        count = size;
        boolean isStopped = tickLimit < granted;
        // A tick that fits only without a margin is finished, and the world stops after it.
        if (size <= tickLimit || tryGrant(size) || (!isStopped && reservation.tryResize(size))) {
            return true;
        }
        tickLimit = 0;
        return false;
    }

    /** Counts what a restore is about to add, whatever the worlds' limit. Tells whether the heap holds it. */
    boolean tryRestore(long bytes) {
        long size = count + bytes;
        count = size;
        return size <= reservation.bytes() || reservation.tryRestore(size);
    }

    /** Counts from nothing, for a world that is about to be built again. What was granted stays. */
    public void restartCount() {
        count = 0;
    }

    /** Takes the count of a world that has come into memory. One from the store gets its margin in any case. */
    public void loaded(long size) {
        if (granted == 0) {
            grant(size, margin(size));
        }
        settle(size);
    }

    /**
     * Takes the world's own count, after a tick or commands. Returns false if it has outgrown what it can have. It then
     * gets a small margin to be mended with, which its ticks cannot use until {@link #changedByCommands}.
     */
    public boolean settle(long size) {
        count = size;
        boolean fits = size <= tickLimit;
        boolean hasShrunk = size + 2 * margin(size) < granted;
        if ((!fits || hasShrunk) && tryGrant(size)) {
            return true;
        }
        if (fits) {
            reservation.resize(granted);
        } else {
            // A part of what is left, so that a world that is stopped many times still gets some, and no more than a
            // margin.
            long free = budget.worldLimit() - othersHold() - size;
            grant(size, Math.max(0, Math.min(margin(size), (free + margin(size)) / 4)));
            tickLimit = size;
        }
        return fits;
    }

    /** Commands may have mended a world that was stopped. */
    public void changedByCommands() {
        tickLimit = granted;
    }

    private boolean tryGrant(long size) {
        boolean fits = reservation.tryResize(size + margin(size));
        if (fits) {
            grant(size, margin(size));
        }
        return fits;
    }

    private void grant(long size, long margin) {
        granted = size + margin;
        tickLimit = granted;
        requestLimit = size + margin / 2;
        reservation.resize(granted);
    }

    private static long margin(long size) {
        return size / 10;
    }

    /** No world's ticks can have added more than this. */
    long mostGrowth() {
        return budget.largestWorld();
    }

    private long othersHold() {
        return budget.reserved(Use.WORLD) - reservation.bytes();
    }

    private Refusal refusal(long bytes) {
        return new Refusal(Refusal.Kind.CONFLICT, "the server has no memory left for this: " + explain(count + bytes));
    }

    /** The fault of a world that its ticks have made too large. */
    public String outgrown() {
        return "it outgrew its share of the memory: " + explain(count)
                + (count > othersHold()
                        ? ". Or look for a tree that spawns or emits without end, or set max_agents"
                        : "");
    }

    private String explain(long size) {
        return "the world needs " + MemoryBudget.megabytes(size) + " and a fifth more, other worlds hold "
                + MemoryBudget.megabytes(othersHold()) + ", and "
                + Limits.past(budget.worldLimit(), "bytes in all worlds", "memory")
                + ". Delete worlds, or raise the limit and the heap (-Xmx)";
    }

    @Override
    public void close() {
        reservation.close();
    }
}
