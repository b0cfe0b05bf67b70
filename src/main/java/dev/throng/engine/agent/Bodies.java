package dev.throng.engine.agent;

import dev.throng.engine.snapshot.CopyBuffers;
import dev.throng.engine.state.Layout;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLongArray;

/** What walking needs of each agent, in arrays by seat. It is small, so that a walk does not touch the agent's row. */
public final class Bodies {
    final Layout layout;

    /** Each seat's {@link BodySlots}. */
    byte[] slots = {};

    private long[] stances = {};

    /** A word for each page, with a bit for each row. Any thread may set one. */
    private AtomicLongArray nudged = new AtomicLongArray(0);

    /** On a mesh, the triangle that each stood on after its last step. It only speeds up the search for its floor. */
    private int[] triangles = {};

    private final boolean hasFloors;
    private double largestRadius;

    Bodies(boolean hasFloors) {
        this.hasFloors = hasFloors;
        layout = BodySlots.layout(hasFloors);
    }

    /** A copy to read from another thread while the original ticks on. */
    Bodies(Bodies original, CopyBuffers buffers) {
        this(original.hasFloors);
        slots = buffers.copyOf(original.slots);
        stances = buffers.copyOf(original.stances);
    }

    public Layout layout() {
        return layout;
    }

    /** What its allies know of its movement. While bodies walk, they read the copy in the index of the living. */
    public long stance(long ref) {
        return stances[Refs.seat(ref)];
    }

    public void setStance(long ref, long stance) {
        stances[Refs.seat(ref)] = stance;
    }

    public int triangle(long ref) {
        return triangles[Refs.seat(ref)];
    }

    public void setTriangle(long ref, int triangle) {
        triangles[Refs.seat(ref)] = triangle;
    }

    /** Asks a standing body to step aside in the next tick. */
    public void nudge(long ref) {
        nudged.accumulateAndGet(Refs.seat(ref) / Page.ROWS, 1L << Refs.seat(ref), (rows, row) -> rows | row);
    }

    /** The rows of a page that were nudged since this was last asked. */
    public long takeNudges(int page) {
        return nudged.get(page) == 0 ? 0 : nudged.getAndSet(page, 0);
    }

    /** Drops the nudges of a tick that was stopped. */
    public void forgetNudges() {
        nudged = new AtomicLongArray(nudged.length());
    }

    /** Reads from each cache line of a body. */
    long prefetch(long ref) {
        int first = Refs.seat(ref) * layout.bytes();
        return stance(ref) + slots[first] + slots[first + layout.bytes() / 2] + slots[first + layout.bytes() - 1];
    }

    /** How large a body can be in this tick, and so how far to search for those that touch. */
    public double largestRadius() {
        return largestRadius;
    }

    void setLargestRadius(double radius) {
        largestRadius = radius;
    }

    void clear(int seat) {
        Arrays.fill(slots, seat * layout.bytes(), (seat + 1) * layout.bytes(), (byte) 0);
        stances[seat] = 0;
    }

    void resize(int seats) {
        slots = Arrays.copyOf(slots, Math.multiplyExact(seats, layout.bytes()));
        stances = Arrays.copyOf(stances, seats);
        nudged = new AtomicLongArray(seats / Page.ROWS);
        triangles = Arrays.copyOf(triangles, hasFloors ? seats : 0);
    }
}
