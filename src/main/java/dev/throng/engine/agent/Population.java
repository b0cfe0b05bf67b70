package dev.throng.engine.agent;

import dev.throng.engine.agent.moving.Stances;
import dev.throng.engine.space.Point;
import dev.throng.engine.value.HeldValues;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * All agents of a world. What others may read of an agent (position, health, team) lies in arrays by seat and changes
 * only between ticks. The rest is its row, which only the agent itself touches during a tick. No result may depend on
 * seats: they differ after a restore.
 */
public final class Population {
    /** A seat's share of the arrays here. */
    public static final int BYTES_PER_SEAT = 60 + Stances.BYTES_EACH;

    /** What an agent takes outside its row: a seat, and its places in the roster and the spatial index, with room to grow. */
    public static final int BYTES_PER_AGENT = BYTES_PER_SEAT + 56;

    /** What a seat takes beside that in a world with floors. */
    public static final int BYTES_PER_HEIGHT = 2 * Double.BYTES;

    private static final long VACANT = -1;

    // What one agent asks about another lies side by side, and so costs one cache miss.
    private static final int STRIDE = 4;
    private static final int REF = 0;
    private static final int HP = 1;
    private static final int X = 2;
    private static final int Y = 3;

    final Allowance allowance = new Allowance();
    private final boolean hasFloors;
    private final HeldValues values;
    private final Motions motions = new Motions(this);
    private final Roster roster;
    private final Stances stances;
    private final Teams teamNames;
    private final BitSet pagesInUse = new BitSet();
    private @Nullable Page[] pages = {};
    private @Nullable AgentType[] types = {};
    private long[] seats = {};
    private double[] maxHp = {};
    private int[] teams = {};

    /** Where each agent ends the running tick. */
    private double[] nextPositions = {};

    // Both stay empty in a flat world.
    private double[] heights = {};
    private double[] nextHeights = {};

    private long pageBytes;

    public Population() {
        this(new HeldValues(), false);
    }

    /** Its rows' objects count in {@code values}. */
    public Population(HeldValues values, boolean hasFloors) {
        this.hasFloors = hasFloors;
        this.values = values;
        roster = new Roster();
        stances = new Stances();
        teamNames = new Teams();
        resize(1);
    }

    /** A copy to read from another thread while the original ticks on. */
    public Population(Population original) {
        values = new HeldValues();
        roster = new Roster(original.roster);
        teamNames = new Teams(original.teamNames);
        pages = new Page[original.pageCount()];
        for (int number = 0; number < pages.length; number++) {
            Page page = original.pages[number];
            pages[number] = page == null ? null : new Page(page);
        }
        types = original.types.clone();
        seats = original.seats.clone();
        hasFloors = original.hasFloors;
        heights = original.heights.clone();
        maxHp = original.maxHp.clone();
        teams = original.teams.clone();
        stances = new Stances(original.stances);
    }

    /** Whether its world has a navigation mesh, and so its positions a z. That never changes. */
    public boolean hasFloors() {
        return hasFloors;
    }

    public Roster roster() {
        return roster;
    }

    public Stances stances() {
        return stances;
    }

    public Motions motions() {
        return motions;
    }

    public Teams teams() {
        return teamNames;
    }

    public HeldValues values() {
        return values;
    }

    /** Without its {@link #values}. */
    public long estimatedBytes() {
        return pageBytes
                + motions.estimatedBytes()
                + (long) BYTES_PER_SEAT * teams.length
                + (long) BYTES_PER_HEIGHT * heights.length
                + roster.estimatedBytes()
                + teamNames.estimatedBytes();
    }

    public int vacantSeats() {
        return teams.length - roster.size();
    }

    /** Gives up the seats past the last page if they are most, and says whether. No index may then hold an old reference. */
    public boolean trim() {
        boolean isOversized = pages.length > 2 * pageCount() + 1;
        if (isOversized) {
            resize(pageCount() + pageCount() / 16 + 1);
        }
        return isOversized;
    }

    public int pageCount() {
        return pagesInUse.length();
    }

    public @Nullable Page page(int number) {
        return pages[number];
    }

    /** Adds an agent with an empty row. Ids must come in rising order. */
    public long add(long id, AgentType type) {
        int number = type.pagesWithRoom.nextSetBit(0);
        Page page = number < 0 ? openPage(type) : Objects.requireNonNull(pages[number]);
        int row = Long.numberOfTrailingZeros(~page.occupied);
        page.occupied |= 1L << row;
        type.pagesWithRoom.set(page.number, page.occupied != -1);
        type.population++;
        long ref = Refs.of(id, page.number * Page.ROWS + row);
        seats[at(ref) + REF] = ref;
        teams[Refs.seat(ref)] = Teams.NONE;
        stances.set(ref, 0);
        roster.append(ref);
        return ref;
    }

    public void remove(long ref) {
        Page page = pageOf(ref);
        int row = Refs.seat(ref) % Page.ROWS;
        page.erase(row, values);
        teamNames.leave(team(ref));
        page.occupied &= ~(1L << row);
        page.type.population--;
        page.type.pagesWithRoom.set(page.number, page.occupied != 0);
        if (page.occupied == 0) {
            pages[page.number] = null;
            types[page.number] = null;
            pagesInUse.clear(page.number);
            countPages(page.type, -1);
        }
        seats[at(ref) + REF] = VACANT;
        roster.remove(ref);
    }

    /** Gives a page's agents empty rows of another kind. They keep their seats, so references to them hold. */
    public Page rebuild(Page old, AgentType type) {
        Arrays.stream(old.objects).forEach(values::release);
        countPages(old.type, -1);
        Page page = newPage(type, old.number);
        page.occupied = old.occupied;
        type.pagesWithRoom.set(page.number, page.occupied != -1);
        type.population += Long.bitCount(page.occupied);
        return page;
    }

    /** Makes the positions and stances that a page's agents reached in this tick the ones that everybody reads. */
    public void publishPositions(int pageNumber) {
        for (int seat = pageNumber * Page.ROWS; seat < (pageNumber + 1) * Page.ROWS; seat++) {
            seats[seat * STRIDE + X] = Double.doubleToRawLongBits(nextPositions[2 * seat]);
            seats[seat * STRIDE + Y] = Double.doubleToRawLongBits(nextPositions[2 * seat + 1]);
        }
        if (hasFloors) {
            System.arraycopy(nextHeights, pageNumber * Page.ROWS, heights, pageNumber * Page.ROWS, Page.ROWS);
        }
        stances.publish(pageNumber * Page.ROWS, (pageNumber + 1) * Page.ROWS);
    }

    /** The reference itself, or {@link Refs#NONE} if its agent has despawned. */
    public long current(long ref) {
        return exists(ref) ? ref : Refs.NONE;
    }

    public boolean isAlive(long ref) {
        return exists(ref) && hp(ref) > 0;
    }

    public AgentType type(long ref) {
        return Objects.requireNonNull(types[Refs.seat(ref) >> Page.ROW_BITS]);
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
    }

    public void setHealth(long ref, double current, double most) {
        seats[at(ref) + HP] = Double.doubleToRawLongBits(current);
        maxHp[Refs.seat(ref)] = most;
    }

    public void setTeam(long ref, int team) {
        teamNames.join(team);
        teamNames.leave(team(ref));
        teams[Refs.seat(ref)] = team;
    }

    /** Only an agent itself sets where it ends the running tick. */
    public void setNextPosition(long ref, double x, double y, double z) {
        if (hasFloors) {
            nextHeights[Refs.seat(ref)] = z;
        }
        nextPositions[2 * Refs.seat(ref)] = x;
        nextPositions[2 * Refs.seat(ref) + 1] = y;
    }

    long refAt(int seat) {
        return seats[seat * STRIDE + REF];
    }

    Page pageOf(long ref) {
        return Objects.requireNonNull(pages[Refs.seat(ref) >> Page.ROW_BITS]);
    }

    /** A stale reference may be to a seat that was trimmed off. */
    private boolean exists(long ref) {
        return at(ref) < seats.length && seats[at(ref) + REF] == ref;
    }

    private static int at(long ref) {
        return Refs.seat(ref) * STRIDE;
    }

    private Page openPage(AgentType type) {
        allowance.reserve(Page.bytesFor(type.layout()) + (long) Page.ROWS * BYTES_PER_AGENT);
        int number = pagesInUse.nextClearBit(0);
        if (number == pages.length) {
            resize(number + number / 16 + 1);
        }
        pagesInUse.set(number);
        return newPage(type, number);
    }

    private Page newPage(AgentType type, int number) {
        Page page = new Page(type, number);
        pages[number] = page;
        types[number] = type;
        countPages(type, 1);
        return page;
    }

    private void countPages(AgentType type, int change) {
        type.pages += change;
        pageBytes += change * Page.bytesFor(type.layout());
    }

    private void resize(int pageCapacity) {
        int capacity = pageCapacity * Page.ROWS;
        int before = teams.length;
        pages = Arrays.copyOf(pages, pageCapacity);
        types = Arrays.copyOf(types, pageCapacity);
        seats = Arrays.copyOf(seats, STRIDE * capacity);
        for (int seat = before; seat < capacity; seat++) {
            seats[seat * STRIDE + REF] = VACANT;
        }
        nextPositions = new double[2 * capacity];
        maxHp = Arrays.copyOf(maxHp, capacity);
        teams = Arrays.copyOf(teams, capacity);
        stances.resize(capacity);
        if (hasFloors) {
            heights = Arrays.copyOf(heights, capacity);
            nextHeights = new double[capacity];
        }
    }
}
