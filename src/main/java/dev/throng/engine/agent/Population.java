package dev.throng.engine.agent;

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
    private static final long VACANT = -1;

    private final Roster roster;
    private final Teams teamNames;
    private final BitSet pagesInUse = new BitSet();
    private @Nullable Page[] pages = {};
    private long[] refs = {};
    private double[] positions = {};
    private double[] hp = {};
    private double[] maxHp = {};
    private int[] teams = {};

    /** Where each agent ends the running tick. */
    double[] nextPositions = {};

    /** How its neighbours push each agent in the running tick; zero between ticks. */
    float[] pushes = {};

    public Population() {
        roster = new Roster();
        teamNames = new Teams();
        grow(1);
    }

    /** A copy to read from another thread while the original ticks on. */
    public Population(Population original) {
        roster = new Roster(original.roster);
        teamNames = new Teams(original.teamNames);
        pages = new Page[original.pageCount()];
        for (int number = 0; number < pages.length; number++) {
            Page page = original.pages[number];
            pages[number] = page == null ? null : new Page(page);
        }
        refs = original.refs.clone();
        positions = original.positions.clone();
        hp = original.hp.clone();
        maxHp = original.maxHp.clone();
        teams = original.teams.clone();
    }

    public Roster roster() {
        return roster;
    }

    public Teams teams() {
        return teamNames;
    }

    public int pageCount() {
        return pagesInUse.length();
    }

    public @Nullable Page page(int number) {
        return pages[number];
    }

    /** Adds an agent with an empty row. Ids must come in rising order. */
    public long add(long id, Kind kind) {
        int number = kind.pagesWithRoom.nextSetBit(0);
        Page page = number < 0 ? openPage(kind) : Objects.requireNonNull(pages[number]);
        int row = Long.numberOfTrailingZeros(~page.occupied);
        page.occupied |= 1L << row;
        kind.pagesWithRoom.set(page.number, page.occupied != -1);
        kind.population++;
        long ref = Refs.of(id, page.number * Page.ROWS + row);
        refs[Refs.seat(ref)] = ref;
        roster.append(ref);
        return ref;
    }

    public void remove(long ref) {
        Page page = pageOf(ref);
        int row = Refs.seat(ref) % Page.ROWS;
        page.erase(row);
        page.occupied &= ~(1L << row);
        page.kind.population--;
        page.kind.pagesWithRoom.set(page.number, page.occupied != 0);
        if (page.occupied == 0) {
            pages[page.number] = null;
            pagesInUse.clear(page.number);
        }
        refs[Refs.seat(ref)] = VACANT;
        roster.remove(ref);
    }

    /** Gives a page's agents empty rows of another kind. They keep their seats, so references to them hold. */
    public Page rebuild(Page old, Kind kind) {
        Page page = new Page(kind, old.number);
        page.occupied = old.occupied;
        pages[page.number] = page;
        kind.pagesWithRoom.set(page.number, page.occupied != -1);
        kind.population += Long.bitCount(page.occupied);
        return page;
    }

    /** Makes the positions that agents reached in this tick the ones that everybody reads. */
    public void publishPositions() {
        double[] old = positions;
        positions = nextPositions;
        nextPositions = old;
    }

    /** The reference itself, or {@link Refs#NONE} if its agent has despawned. */
    public long current(long ref) {
        return refs[Refs.seat(ref)] == ref ? ref : Refs.NONE;
    }

    public boolean isAlive(long ref) {
        return refs[Refs.seat(ref)] == ref && hp(ref) > 0;
    }

    public Kind kind(long ref) {
        return pageOf(ref).kind;
    }

    public double x(long ref) {
        return positions[2 * Refs.seat(ref)];
    }

    public double y(long ref) {
        return positions[2 * Refs.seat(ref) + 1];
    }

    public double hp(long ref) {
        return hp[Refs.seat(ref)];
    }

    public double maxHp(long ref) {
        return maxHp[Refs.seat(ref)];
    }

    public int team(long ref) {
        return teams[Refs.seat(ref)];
    }

    public void setPosition(long ref, double x, double y) {
        positions[2 * Refs.seat(ref)] = x;
        positions[2 * Refs.seat(ref) + 1] = y;
    }

    public void setHealth(long ref, double current, double most) {
        hp[Refs.seat(ref)] = current;
        maxHp[Refs.seat(ref)] = most;
    }

    public void setTeam(long ref, int team) {
        teams[Refs.seat(ref)] = team;
    }

    long refAt(int seat) {
        return refs[seat];
    }

    Page pageOf(long ref) {
        return Objects.requireNonNull(pages[Refs.seat(ref) >> Page.ROW_BITS]);
    }

    private Page openPage(Kind kind) {
        int number = pagesInUse.nextClearBit(0);
        if (number == pages.length) {
            grow(number + number / 8 + 1);
        }
        Page page = new Page(kind, number);
        pages[number] = page;
        pagesInUse.set(number);
        return page;
    }

    private void grow(int pageCapacity) {
        int seats = pageCapacity * Page.ROWS;
        int oldSeats = refs.length;
        pages = Arrays.copyOf(pages, pageCapacity);
        refs = Arrays.copyOf(refs, seats);
        Arrays.fill(refs, oldSeats, seats, VACANT);
        positions = Arrays.copyOf(positions, 2 * seats);
        nextPositions = new double[2 * seats];
        pushes = new float[2 * seats];
        hp = Arrays.copyOf(hp, seats);
        maxHp = Arrays.copyOf(maxHp, seats);
        teams = Arrays.copyOf(teams, seats);
    }
}
