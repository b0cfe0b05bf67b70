package dev.throng.engine.agent;

/**
 * Reads what agents are about to need, only to have it in the cache. An agent's turn waits for one miss after
 * another, but in these short loops the waits overlap. It belongs to one thread.
 */
public final class Prefetcher {
    private static final int CACHE_LINE = 64;

    private final Population population;

    @SuppressWarnings("UnusedVariable") // It keeps the compiler from dropping the reads.
    private long fetched;

    public Prefetcher(Population population) {
        this.population = population;
    }

    /** For the rows of a page that are about to act. */
    public void fetch(Page page, long rows) {
        if (rows != 0) {
            fetched += population.prefetch(page.number) + fetchRows(page, rows);
        }
    }

    /** For agents that are about to look round. */
    public void fetchSenses(long[] refs, int count) {
        long sum = 0;
        for (int i = 0; i < count; i++) {
            sum += population.prefetchSeat(refs[i])
                    + population.team(refs[i])
                    + population.pageOf(refs[i]).bytes.length;
        }
        for (int i = 0; i < count; i++) {
            Page page = population.pageOf(refs[i]);
            int size = page.type.layout().bytes();
            int first = Refs.seat(refs[i]) % Page.ROWS * size;
            // A module's own slots follow the senses closely.
            sum += page.bytes[first + Slots.FACING]
                    + page.bytes[first + Math.min(size - 1, Slots.FACING + CACHE_LINE)]
                    + page.bytes[first + Math.min(size - 1, Slots.FACING + 2 * CACHE_LINE)];
        }
        fetched += sum;
    }

    private static long fetchRows(Page page, long rows) {
        int size = page.type.layout().bytes();
        long sum = 0;
        for (long left = rows; left != 0; left &= left - 1) {
            int first = Long.numberOfTrailingZeros(left) * size;
            for (int at = 0; at < size; at += CACHE_LINE) {
                sum += page.bytes[first + at];
            }
            sum += page.bytes[first + size - 1];
        }
        for (int at = 0; at < page.objects.length; at += CACHE_LINE / Integer.BYTES) {
            sum += page.objects[at] == null ? 0 : 1;
        }
        return sum;
    }
}
