package dev.throng.engine.space.index;

import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds the points near a point. Any number of threads may search at once, between one rebuild and the next.
 */
public class SpatialIndex extends CellTable {
    public static final int NO_GROUP = -1;

    /** A search that spans at most so many rows, with at most so many entries in them, takes them all at once. */
    private static final int FEW_ROWS = 6;

    private static final int FEW_ENTRIES = 128;

    /** A search in progress. It hears of each point within its reach, and may shorten that reach as it goes. */
    public abstract static class Search {
        double x;
        double y;
        double reachSquared;

        @Nullable
        IntPredicate alsoSkipped;

        private final int[] picked = new int[FEW_ENTRIES + 1];

        /** Hears of an entry that lies ({@code dx}, {@code dy}) from the centre. */
        protected abstract void found(int entry, double dx, double dy, double distanceSquared);

        /** Whether it is likely to narrow its reach to the first entry that it hears of, which should then be the nearest. */
        protected boolean wantsNearest() {
            return false;
        }

        protected final void narrowTo(double distanceSquared) {
            reachSquared = distanceSquared;
        }

        /** Passes over these groups too, from now on. They do not count toward a cell's sample. */
        public final void skipAlso(@Nullable IntPredicate groups) {
            alsoSkipped = groups;
        }

        protected final void stop() {
            reachSquared = -1;
        }
    }

    public SpatialIndex(Points points) {
        super(points);
    }

    /**
     * Reports the points within {@code radius}, inclusive. Among many, it goes from the nearest rows of cells outward.
     *
     * @param skipped a group that is passed over at no cost, or {@link #NO_GROUP}
     * @param mostPerCell how many points of a crowded cell are examined
     * @param sample not negative; chooses which points of a crowded cell those are
     */
    public void search(Search search, double x, double y, double radius, int skipped, int mostPerCell, long sample) {
        if (size() == 0) {
            return;
        }
        search.x = x;
        search.y = y;
        search.reachSquared = radius * radius;
        double padded = radius + 1e-9;
        int bottom = Math.max(extent.bottom, cell(y - padded));
        int top = Math.min(extent.top, cell(y + padded));
        int left = Math.max(extent.left, cell(x - padded));
        int right = Math.min(extent.right, cell(x + padded));
        if (top < bottom || right < left) {
            return;
        }
        if (top - bottom < FEW_ROWS && searchAmongFew(search, left, right, bottom, top, skipped, mostPerCell)) {
            return;
        }
        searchAmongMany(search, left, right, bottom, top, skipped, mostPerCell, sample);
    }

    private void searchAmongMany(
            Search search, int left, int right, int bottom, int top, int skipped, int mostPerCell, long sample) {
        double y = search.y;
        if (top - bottom > size() || right - left >= buckets) {
            scanAll(search, skipped);
            return;
        }
        int middle = Math.max(bottom, Math.min(top, cell(y)));
        for (int down = middle, up = middle + 1; down >= bottom || up <= top; down--, up++) {
            if (down >= bottom && isInReach(search, y, down)) {
                scanRow(search, down, left, right, skipped, mostPerCell, sample);
            }
            if (up <= top && isInReach(search, y, up)) {
                scanRow(search, up, left, right, skipped, mostPerCell, sample);
            }
        }
    }

    /** About how many entries a search of this circle passes over. */
    public long entriesNear(double x, double y, double radius) {
        int left = Math.max(extent.left, cell(x - radius));
        int right = Math.min(extent.right, cell(x + radius));
        int top = Math.min(extent.top, cell(y + radius));
        long count = 0;
        for (int row = Math.max(extent.bottom, cell(y - radius));
                row <= top && left <= right && count < size();
                row++) {
            int first = bucket(left, row);
            int end = first + Math.min(buckets, right - left + 1);
            count += 1L + starts[Math.min(end, buckets)] - starts[first] + (end > buckets ? starts[end - buckets] : 0);
        }
        return count;
    }

    private void scanAll(Search search, int skipped) {
        for (int entry = pass(search, 0, size(), skipped);
                entry < size();
                entry = pass(search, entry + 1, size(), skipped)) {
            offer(search, entry);
        }
    }

    private void scanRow(Search search, int row, int left, int right, int skipped, int mostPerCell, long sample) {
        int first = bucket(left, row);
        int last = first + right - left;
        if (last < buckets) {
            int end = starts[last + 1];

            int entry = pass(search, starts[first], end, skipped);
            if (end - entry <= mostPerCell) {
                for (; entry < end; entry = pass(search, entry + 1, end, skipped)) {
                    offer(search, entry, row);
                }
                return;
            }
        }
        int middle = Math.max(left, Math.min(right, cell(search.x)));
        for (int back = middle, on = middle + 1; back >= left || on <= right; back--, on++) {
            if (back >= left && isInReach(search, search.x, back)) {
                scanCell(search, back, row, skipped, mostPerCell, sample);
            }
            if (on <= right && isInReach(search, search.x, on)) {
                scanCell(search, on, row, skipped, mostPerCell, sample);
            }
        }
    }

    /** Returns false, with nothing reported, if there are too many. */
    private boolean searchAmongFew(
            Search search, int left, int right, int bottom, int top, int skipped, int mostPerCell) {
        if (!hasOwnBuckets(right - left + 1, top - bottom + 1)) {
            return false;
        }
        int[] picked = search.picked;
        int count = 0;
        for (int row = bottom; row <= top; row++) {
            int first = bucket(left, row);
            int last = first + right - left;
            if (last >= buckets || starts[last + 1] - starts[first] > Math.min(mostPerCell, FEW_ENTRIES - count)) {
                return false;
            }
            count = pick(
                    starts[first], starts[last + 1], search.x, search.y, search.reachSquared, skipped, picked, count);
        }
        if (count > 1 && search.wantsNearest()) {
            putNearestFirst(search, count);
        }
        IntPredicate others = search.alsoSkipped;
        for (int i = 0; i < count; i++) {
            if (others == null || !others.test(group(picked[i]))) {
                offer(search, picked[i]);
            }
        }
        return true;
    }

    private void putNearestFirst(Search search, int count) {
        int[] picked = search.picked;
        long least = Long.MAX_VALUE;
        for (int i = 0; i < count; i++) {
            double dx = x(picked[i]) - search.x;
            double dy = y(picked[i]) - search.y;
            least = Math.min(least, (Double.doubleToRawLongBits(dx * dx + dy * dy) & -FEW_ENTRIES) | i);
        }
        int nearest = (int) least & (FEW_ENTRIES - 1);
        int entry = picked[nearest];
        picked[nearest] = picked[0];
        picked[0] = entry;
    }

    private void scanCell(Search search, int column, int row, int skipped, int most, long sample) {
        int bucket = bucket(column, row);
        int from = starts[bucket];
        int end = starts[bucket + 1];
        int split = end - from > most ? from + (int) (sample % (end - from)) : from;
        int left = scanSome(search, split, end, column, row, skipped, most);
        scanSome(search, from, split, column, row, skipped, left);
    }

    private int scanSome(Search search, int from, int end, int column, int row, int skipped, int most) {
        int left = most;
        for (int entry = pass(search, from, end, skipped);
                entry < end && left > 0;
                entry = pass(search, entry + 1, end, skipped)) {
            // A far crowd that shares the bucket must not use up the count and hide what is near.
            if (cell(x(entry)) == column && cell(y(entry)) == row) {
                offer(search, entry, row);
                left--;
            }
        }
        return left;
    }

    private void offer(Search search, int entry, int row) {
        // Rows overlap in the table, so a wide search can meet an entry once for each.
        if (cell(y(entry)) == row) {
            offer(search, entry);
        }
    }

    private void offer(Search search, int entry) {
        double dx = x(entry) - search.x;
        double dy = y(entry) - search.y;
        double distanceSquared = dx * dx + dy * dy;
        if (distanceSquared <= search.reachSquared) {
            search.found(entry, dx, dy, distanceSquared);
        }
    }

    /** The first entry from this one on that is of no skipped group; at or past {@code end} if there is none. */
    private int pass(Search search, int entry, int end, int skipped) {
        IntPredicate others = search.alsoSkipped;
        int next = entry;
        while (next < end && (group(next) == skipped || (others != null && others.test(group(next))))) {
            next = afterRun(next);
        }
        return next;
    }

    private boolean isInReach(Search search, double coordinate, int cell) {
        double inCells = coordinate * cellsPerUnit;
        double gap = Math.abs(inCells - (cell + 0.5)) - 0.5;
        return gap * Math.abs(gap) <= search.reachSquared * cellsPerUnit * cellsPerUnit;
    }
}
