package dev.throng.engine.agent;

import com.carrotsearch.hppc.LongArrayList;
import dev.throng.engine.space.index.LayeredIndex;
import dev.throng.engine.space.index.SpatialIndex;
import dev.throng.engine.space.index.StaticGrid;
import dev.throng.engine.state.Clock;
import java.util.Arrays;

/**
 * Who is dormant in a world with dormancy. They lie in a grid, and the others in a list that a tick goes through in place
 * of the roster. Both change only in {@link #commit}, so that they stay in step with the index of the living. Only the
 * world's thread may change anything here.
 */
public final class DormantAgents {

    /** Cells are from an eighth to a quarter of the distance wide. */
    private static final int CELLS_PER_DISTANCE = 4;

    private final Population population;
    private final DormancyRules rules;
    private final Clock clock;
    private final long wakeTicks;
    private final StaticGrid living;
    private final StaticGrid dead;

    /** In id order. */
    private long[] active = {};

    /** The numbers of the pages that hold them. */
    private int[] pages = {};

    private int pageCount;

    /** Those that were born or have become active since the last commit. */
    private final LongArrayList arrivals = new LongArrayList();

    /** By seat, the last game tick on which an agent is active for having been disturbed. */
    private long[] activeUntil = {};

    // By page, a bit for each row.
    private long[] activeRows = {};

    /** Those that an active agent has left since the last commit, by becoming dormant or by going. */
    private long[] leftRows = {};

    private int dormantCount;
    private boolean isChanged;

    DormantAgents(Population population, DormancyRules rules, Clock clock) {
        this.population = population;
        this.rules = rules;
        this.clock = clock;
        wakeTicks = Math.max(1, clock.ticksIn(rules.wakeFor()));
        int cellExponent = Math.getExponent(rules.distance() / CELLS_PER_DISTANCE);
        living = new StaticGrid(new Dormant(), new AgentPoints(population, true), cellExponent);
        dead = new StaticGrid(new Dormant(), new AgentPoints(population, false), cellExponent);
    }

    public DormancyRules rules() {
        return rules;
    }

    public int count() {
        return dormantCount;
    }

    /** Of an agent that exists. */
    public boolean has(long ref) {
        return (activeRows[pageOf(ref)] & bitOf(ref)) == 0;
    }

    /** Keeps an agent active for {@code wake_for}, from the next tick on. */
    public void activate(long ref) {
        activateFor(ref, wakeTicks);
    }

    /** As {@link #activate}, for a tick whose agents have yet to run. */
    public void activateNow(long ref) {
        activateFor(ref, wakeTicks - 1);
    }

    public void activateFor(long ref, long ticks) {
        disturb(ref);
        activeUntil[Refs.seat(ref)] = clock.gameTick() + ticks;
    }

    /** For how many ticks after this one it stays active in any case. Negative if it may become dormant in this one. */
    public long ticksLeft(long ref) {
        return activeUntil[Refs.seat(ref)] - clock.gameTick();
    }

    /** Makes it active until the next tick decides again. It must come before a dormant agent moves, changes teams, dies, is revived or goes. */
    public void disturb(long ref) {
        if (has(ref)) {

            dormantCount--;
            gridOf(ref).remove(ref);
            arrive(ref);
        }
    }

    /** For one that has been active since the last commit. Another must follow before anybody is activated or searches. */
    public void add(long ref) {
        leave(ref);
        dormantCount++;
        gridOf(ref).add(ref);
        population.sleepers().wake(ref);
    }

    /** Brings the grid and the list up to date. Returns whether they changed, which outdates the indexes. */
    public boolean commit() {
        if (!isChanged) {
            return false;
        }
        living.commit();
        dead.commit();
        active = activeRefs();

        int count = 0;
        for (int page = 0; page < activeRows.length; page++) {
            pages[count] = page;
            count += activeRows[page] == 0 ? 0 : 1;
        }
        pageCount = count;
        Arrays.fill(leftRows, 0);
        arrivals.release();
        isChanged = false;
        return true;
    }

    /** All who are active at this moment, in id order. */
    public long[] activeRefs() {
        arrivals.sort();
        long[] refs = new long[population.roster().size() - dormantCount];
        for (int old = 0, fresh = 0, count = 0; count < refs.length; ) {
            boolean takesOld = fresh == arrivals.size() || (old < active.length && active[old] < arrivals.get(fresh));
            long ref = takesOld ? active[old++] : arrivals.get(fresh++);
            if (!mayHaveLeft(ref) || (population.current(ref) != Refs.NONE && !has(ref))) {
                refs[count++] = ref;
            }
        }
        return refs;
    }

    /** Searches the living dormant alone. Their entries are those of the index of the living. */
    public void search(SpatialIndex.Search search, double x, double y, double radius, int skippedTeam) {
        living.search(search, x, y, radius, skippedTeam, Neighbours.EVERYBODY, 0);
    }

    /** As above, for the dead. */
    public void searchDead(SpatialIndex.Search search, double x, double y, double radius) {
        dead.search(search, x, y, radius, SpatialIndex.NO_GROUP, Neighbours.EVERYBODY, 0);
    }

    /** An index of the living or the dead that is built from the active, and finds the dormant too. */
    SpatialIndex newIndex(AgentPoints points) {
        return new LayeredIndex(points, points.alive() ? living : dead, entry -> population.refAt(~entry));
    }

    long activeRows(int page) {
        return activeRows[page];
    }

    /** How many were active at the last commit. */
    public int activeLength() {
        return active.length;
    }

    /** One of those, in id order. */
    public long activeAt(int position) {
        return active[position];
    }

    int pageCount() {
        return pageCount;
    }

    int pageAt(int position) {
        return pages[position];
    }

    void resize(int seats) {
        activeUntil = Arrays.copyOf(activeUntil, seats);
        activeRows = Arrays.copyOf(activeRows, seats / Page.ROWS);
        leftRows = Arrays.copyOf(leftRows, activeRows.length);
        pages = Arrays.copyOf(pages, activeRows.length);
    }

    void born(long ref) {
        activeUntil[Refs.seat(ref)] = 0;
        arrive(ref);
    }

    void leaving(long ref) {
        disturb(ref);
        leave(ref);
    }

    private StaticGrid gridOf(long ref) {
        return population.isAlive(ref) ? living : dead;
    }

    private void arrive(long ref) {
        activeRows[pageOf(ref)] |= bitOf(ref);
        arrivals.add(ref);
        isChanged = true;
    }

    private void leave(long ref) {
        activeRows[pageOf(ref)] &= ~bitOf(ref);
        leftRows[pageOf(ref)] |= bitOf(ref);
        isChanged = true;
    }

    /** Its page may have been trimmed off. */
    private boolean mayHaveLeft(long ref) {
        return pageOf(ref) >= leftRows.length || (leftRows[pageOf(ref)] & bitOf(ref)) != 0;
    }

    private static int pageOf(long ref) {
        return Refs.seat(ref) >> Page.ROW_BITS;
    }

    private static long bitOf(long ref) {
        return 1L << (Refs.seat(ref) % Page.ROWS);
    }

    private final class Dormant implements StaticGrid.Members {
        @Override
        public boolean exists(long ref) {
            return population.current(ref) != Refs.NONE;
        }

        @Override
        public boolean stays(long ref) {
            return exists(ref) && has(ref);
        }

        @Override
        public int entry(long ref) {
            return ~Refs.seat(ref);
        }
    }
}
