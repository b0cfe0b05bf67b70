package dev.throng.engine.agent;

import dev.throng.engine.state.Layout;

/**
 * Reads what agents are about to need, only to have it in the cache. An agent's turn waits for one miss after
 * another, but in these short loops the waits overlap. It belongs to one thread.
 */
public final class Prefetcher {
    private static final int CACHE_LINE = 64;

    /** The senses and the slots of the modules that sense lie within so many bytes of a row's start. */
    private static final int SENSING_BYTES = 2 * CACHE_LINE;

    private final Population population;

    @SuppressWarnings("UnusedVariable") // It keeps the compiler from dropping the reads.
    private long fetched;

    public Prefetcher(Population population) {
        this.population = population;
    }

    /** For bodies that are about to step. */
    public void fetchBodies(long[] refs, int count) {
        long sum = 0;
        for (int i = 0; i < count; i++) {
            sum += population.prefetchSeat(refs[i]) + population.bodies().prefetch(refs[i]);
        }
        fetched += sum;
    }

    /** For agents that are about to look round. */
    public void fetchSenses(long[] refs, int count) {
        long sum = 0;
        for (int i = 0; i < count; i++) {
            sum += population.prefetchSeat(refs[i]) + population.team(refs[i]);
        }
        fetched += sum + fetchRows(refs, count, SENSING_BYTES);
    }

    /** For agents that are about to act, or be read. */
    public void fetchAgents(long[] refs, int count) {
        fetchBodies(refs, count);
        fetched += fetchRows(refs, count, Integer.MAX_VALUE);
    }

    private long fetchRows(long[] refs, int count, int mostBytes) {
        long sum = 0;
        for (int i = 0; i < count; i++) {
            Page page = population.pageOf(refs[i]);
            Layout layout = page.type.layout();
            int row = Refs.seat(refs[i]) % Page.ROWS;
            int first = row * layout.bytes();
            int last = first + Math.min(mostBytes, layout.bytes()) - 1;
            for (int at = first; at < last; at += CACHE_LINE) {
                sum += page.bytes[at];
            }
            sum += page.bytes[last] + (layout.objects() > 0 && page.objects[row * layout.objects()] != null ? 1 : 0);
        }
        return sum;
    }
}
