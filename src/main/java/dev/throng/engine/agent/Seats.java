package dev.throng.engine.agent;

import dev.throng.engine.snapshot.CopyBuffers;
import dev.throng.engine.space.Point;
import dev.throng.engine.team.Teams;
import java.util.Arrays;

/** What others may read of each agent, in arrays by seat. It changes only between ticks. */
public abstract class Seats {
    private static final long VACANT = -1;

    // What one agent asks about another lies side by side, and so costs one cache miss.
    private static final int STRIDE = 4;
    private static final int REF = 0;
    private static final int HP = 1;
    private static final int X = 2;
    private static final int Y = 3;

    private final boolean hasFloors;
    private final Stances stances;
    private final Sleepers sleepers = new Sleepers();
    private long[] seats = {};
    private double[] maxHp = {};
    private int[] teams = {};

    /** Where each agent ends the running tick. */
    private double[] nextPositions = {};

    // Both stay empty in a flat world.
    private double[] heights = {};
    private double[] nextHeights = {};

    Seats(boolean hasFloors) {
        this.hasFloors = hasFloors;
        stances = new Stances();
    }

    Seats(Seats original, CopyBuffers buffers) {
        seats = buffers.copyOf(original.seats);
        hasFloors = original.hasFloors;
        heights = buffers.copyOf(original.heights);
        maxHp = buffers.copyOf(original.maxHp);
        teams = buffers.copyOf(original.teams);
        stances = new Stances(original.stances, buffers);
    }

    /** Whether its world has a navigation mesh, and so its positions a z. That never changes. */
    public boolean hasFloors() {
        return hasFloors;
    }

    public Stances stances() {
        return stances;
    }

    public Sleepers sleepers() {
        return sleepers;
    }

    /** Makes the positions and stances that a page's agents reached in this tick the ones that everybody reads. */
    public void publishPositions(int pageNumber) {
        int first = pageNumber * Page.ROWS;
        long moved = 0;
        for (int seat = first; seat < first + Page.ROWS; seat++) {
            long x = Double.doubleToRawLongBits(nextPositions[2 * seat]);
            long y = Double.doubleToRawLongBits(nextPositions[2 * seat + 1]);
            long change = (x ^ seats[seat * STRIDE + X]) | (y ^ seats[seat * STRIDE + Y]);
            moved |= (change | -change) >>> 63 << seat;
            seats[seat * STRIDE + X] = x;
            seats[seat * STRIDE + Y] = y;
        }
        if (hasFloors) {
            for (int seat = first; seat < first + Page.ROWS; seat++) {
                moved |= heights[seat] == nextHeights[seat] ? 0 : 1L << seat;
                heights[seat] = nextHeights[seat];
            }
        }
        sleepers.publish(pageNumber, moved, stances.publish(first, first + Page.ROWS));
    }

    /** As {@link #publishPositions}, for some rows of a page. */
    void publishRows(int pageNumber, long rows) {
        long moved = 0;
        long nudged = 0;
        for (long left = rows; left != 0; left &= left - 1) {
            int seat = pageNumber * Page.ROWS + Long.numberOfTrailingZeros(left);
            long x = Double.doubleToRawLongBits(nextPositions[2 * seat]);
            long y = Double.doubleToRawLongBits(nextPositions[2 * seat + 1]);
            boolean hasMoved = x != seats[seat * STRIDE + X] || y != seats[seat * STRIDE + Y];
            seats[seat * STRIDE + X] = x;
            seats[seat * STRIDE + Y] = y;
            if (hasFloors) {
                hasMoved |= heights[seat] != nextHeights[seat];
                heights[seat] = nextHeights[seat];
            }
            moved |= hasMoved ? 1L << seat : 0;
            nudged |= stances.publish(seat, seat + 1);
        }
        sleepers.publish(pageNumber, moved, nudged);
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
        if (hasFloors) {
            heights[Refs.seat(ref)] = z;
        }
        seats[at(ref) + X] = Double.doubleToRawLongBits(x);
        seats[at(ref) + Y] = Double.doubleToRawLongBits(y);
        sleepers.stir(ref);
    }

    public void setHealth(long ref, double current, double most) {
        seats[at(ref) + HP] = Double.doubleToRawLongBits(current);
        maxHp[Refs.seat(ref)] = most;
        sleepers.stir(ref);
    }

    /** Only an agent itself sets where it ends the running tick. */
    public void setNextPosition(long ref, double x, double y, double z) {
        if (hasFloors) {
            nextHeights[Refs.seat(ref)] = z;
        }
        nextPositions[2 * Refs.seat(ref)] = x;
        nextPositions[2 * Refs.seat(ref) + 1] = y;
    }

    /** Reads from each cache line of a page's seats. */
    long prefetch(int page) {
        long sum = 0;
        for (int seat = page * Page.ROWS; seat < (page + 1) * Page.ROWS; seat += 2) {
            sum += seats[seat * STRIDE] + stances.of(seat) + teams[seat];
        }
        return sum;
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
        stances.set(ref, 0);
    }

    void vacate(long ref) {
        seats[at(ref) + REF] = VACANT;
        sleepers.stir(ref);
    }

    void putInTeam(long ref, int team) {
        teams[Refs.seat(ref)] = team;
        sleepers.stir(ref);
    }

    void resizeSeats(int pageCapacity) {
        int capacity = pageCapacity * Page.ROWS;
        int before = teams.length;
        seats = Arrays.copyOf(seats, STRIDE * capacity);
        for (int seat = before; seat < capacity; seat++) {
            seats[seat * STRIDE + REF] = VACANT;
        }
        nextPositions = new double[2 * capacity];
        maxHp = Arrays.copyOf(maxHp, capacity);
        teams = Arrays.copyOf(teams, capacity);
        stances.resize(capacity);
        sleepers.resize(pageCapacity);
        if (hasFloors) {
            heights = Arrays.copyOf(heights, capacity);
            nextHeights = new double[capacity];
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
