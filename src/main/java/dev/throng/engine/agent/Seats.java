package dev.throng.engine.agent;

import dev.throng.engine.snapshot.CopyBuffers;
import dev.throng.engine.space.Point;
import dev.throng.engine.team.Teams;
import java.util.Arrays;

/** What others may read of each agent, in arrays by seat. It does not change while the trees run. */
public abstract class Seats {
    private static final long VACANT = -1;

    // What one agent asks about another lies side by side, and so costs one cache miss.
    private static final int STRIDE = 4;
    private static final int REF = 0;
    private static final int HP = 1;
    private static final int X = 2;
    private static final int Y = 3;

    private final boolean hasFloors;
    private final Bodies bodies;
    private final Sleepers sleepers = new Sleepers();
    private long[] seats = {};
    private double[] maxHp = {};
    private int[] teams = {};

    /** Stays empty in a flat world. */
    private double[] heights = {};

    Seats(boolean hasFloors) {
        this.hasFloors = hasFloors;
        bodies = new Bodies(hasFloors);
    }

    Seats(Seats original, CopyBuffers buffers) {
        seats = buffers.copyOf(original.seats);
        hasFloors = original.hasFloors;
        heights = buffers.copyOf(original.heights);
        maxHp = buffers.copyOf(original.maxHp);
        teams = buffers.copyOf(original.teams);
        bodies = new Bodies(original.bodies, buffers);
    }

    /** Whether its world has a navigation mesh, and so its positions a z. That never changes. */
    public boolean hasFloors() {
        return hasFloors;
    }

    public Bodies bodies() {
        return bodies;
    }

    public Sleepers sleepers() {
        return sleepers;
    }

    /** The reference itself, or {@link Refs#NONE} if its agent has despawned. */
    public long current(long ref) {
        return exists(ref) ? ref : Refs.NONE;
    }

    public boolean isAlive(long ref) {
        return exists(ref) && hp(ref) > 0;
    }

    public double x(long ref) {
        return Double.longBitsToDouble(seats[at(ref) + X]);
    }

    public double y(long ref) {
        return Double.longBitsToDouble(seats[at(ref) + Y]);
    }

    /** 0 in a flat world. */
    public double z(long ref) {
        return hasFloors ? heights[Refs.seat(ref)] : 0;
    }

    /** Sets {@code out} to an agent's position as a vector, which has no z in a flat world. */
    public void locate(long ref, Point out) {
        out.set(x(ref), y(ref), hasFloors ? z(ref) : Point.NO_Z);
    }

    public double hp(long ref) {
        return Double.longBitsToDouble(seats[at(ref) + HP]);
    }

    public double maxHp(long ref) {
        return maxHp[Refs.seat(ref)];
    }

    public int team(long ref) {
        return teams[Refs.seat(ref)];
    }

    public void setPosition(long ref, double x, double y, double z) {
        walkTo(ref, x, y, z);
        sleepers.changed(ref);
    }

    /** For the walking phase, in which a body reads no position but its own, and which tells the sleepers itself. */
    public void walkTo(long ref, double x, double y, double z) {
        if (hasFloors) {
            heights[Refs.seat(ref)] = z;
        }
        seats[at(ref) + X] = Double.doubleToRawLongBits(x);
        seats[at(ref) + Y] = Double.doubleToRawLongBits(y);
    }

    public void setHealth(long ref, double current, double most) {
        if ((current > 0) != (hp(ref) > 0)) {
            sleepers.lifeChanged(ref);
        }
        seats[at(ref) + HP] = Double.doubleToRawLongBits(current);
        maxHp[Refs.seat(ref)] = most;
        sleepers.changed(ref);
    }

    /** Takes any bits for a reference. */
    long prefetchSeat(long ref) {
        int at = Math.min(at(ref), seats.length - STRIDE);
        return seats[at] + seats[at + STRIDE - 1];
    }

    long refAt(int seat) {
        return seats[seat * STRIDE + REF];
    }

    /** How many seats there are, taken or not. */
    public int capacity() {
        return teams.length;
    }

    void occupy(long ref) {
        seats[at(ref) + REF] = ref;
        teams[Refs.seat(ref)] = Teams.NONE;
        bodies.clear(Refs.seat(ref));
    }

    void vacate(long ref) {
        seats[at(ref) + REF] = VACANT;
        sleepers.lifeChanged(ref);
    }

    void putInTeam(long ref, int team) {
        teams[Refs.seat(ref)] = team;
        sleepers.lifeChanged(ref);
    }

    void resizeSeats(int pageCapacity) {
        int capacity = pageCapacity * Page.ROWS;
        int before = teams.length;
        seats = Arrays.copyOf(seats, STRIDE * capacity);
        for (int seat = before; seat < capacity; seat++) {
            seats[seat * STRIDE + REF] = VACANT;
        }

        maxHp = Arrays.copyOf(maxHp, capacity);
        teams = Arrays.copyOf(teams, capacity);
        bodies.resize(capacity);
        sleepers.resize(pageCapacity);
        if (hasFloors) {
            heights = Arrays.copyOf(heights, capacity);
        }
    }

    /** A stale reference may be to a seat that was trimmed off. */
    private boolean exists(long ref) {
        return at(ref) < seats.length && seats[at(ref) + REF] == ref;
    }

    private static int at(long ref) {
        return Refs.seat(ref) * STRIDE;
    }
}
