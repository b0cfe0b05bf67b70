package dev.throng.engine.space.index;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds the points near a point. Points are counting-sorted into a grid whose rows wrap round one table, so its size
 * follows their number and not their spread, and the cells of a row lie side by side in memory.
 *
 * <p>To build it: {@link #clear}, {@link #locate} each part, then {@link #sort} each part. Each part may have its own
 * thread, and any number may then search. Within a cell, points lie in the order of their {@link Points}.
 */
public final class SpatialIndex {
    public static final int NO_GROUP = -1;

    private static final int NO_BUCKET = Integer.MAX_VALUE;
    private static final int STRIDE = 4;
    private static final int X = 0;
    private static final int Y = 1;
    private static final int KEY = 2;
    /** The group in the high half. The low half is the next entry of another group, to hop over a run of allies. */
    private static final int GROUP = 3;

    private final Points points;
    private long[] entries = {};
    private int[] starts = {};
    private int[] bucketOf = {};
    private Extent[] parts = {};

    private int size;
    private int buckets;
    private int rowSkew;
    private double cellsPerUnit;
    private int lowestRow;
    private int highestRow;
    private int lowestColumn;
    private int highestColumn;

    /** A search in progress. It hears of each point within its reach, and may shorten that reach as it goes. */
    public abstract static class Search {
        private double x;
        private double y;
        private double reachSquared;
        private @Nullable IntPredicate alsoSkipped;

        /** Hears of an entry that lies ({@code dx}, {@code dy}) from the centre. */
        protected abstract void found(int entry, double dx, double dy, double distanceSquared);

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
        this.points = points;
    }

    /** Starts afresh for at most {@code most} points, with cells 2^{@code cellExponent} units wide. */
    public void clear(int most, int cellExponent, int partCount) {
        buckets = Integer.highestOneBit(Math.max(most, 8) * 2);
        rowSkew = (int) Math.sqrt(buckets) | 1;
        cellsPerUnit = Math.scalb(1.0, -cellExponent);
        if (starts.length <= buckets || starts.length / 8 > buckets) {
            starts = new int[buckets + 1];
        }
        if (entries.length < most * STRIDE || entries.length / 4 > most * STRIDE) {
            entries = new long[(most + most / 16) * STRIDE];
        }
        if (bucketOf.length < points.length() || bucketOf.length / 4 > points.length()) {
            bucketOf = new int[points.length() + points.length() / 16];
        }
        if (parts.length != partCount) {
            parts = new Extent[partCount];
        }
    }

    public long estimatedBytes() {
        return (long) Long.BYTES * entries.length + (long) Integer.BYTES * (starts.length + bucketOf.length);
    }

    /** Finds the buckets of a share of the points. */
    public void locate(int number) {
        int count = 0;
        int bottom = Integer.MAX_VALUE;
        int top = Integer.MIN_VALUE;
        int left = Integer.MAX_VALUE;
        int right = Integer.MIN_VALUE;
        for (int point = share(points.length(), number), end = share(points.length(), number + 1);
                point < end;
                point++) {
            long key = points.key(point);
            if (key == Points.ABSENT) {
                bucketOf[point] = NO_BUCKET;
                continue;
            }
            int column = cell(points.x(key));
            int row = cell(points.y(key));
            bucketOf[point] = bucket(column, row);
            count++;
            bottom = Math.min(bottom, row);
            top = Math.max(top, row);
            left = Math.min(left, column);
            right = Math.max(right, column);
        }
        parts[number] = new Extent(count, bottom, top, left, right);
    }

    /** Fills a share of the buckets, so that no two threads write to one stretch of memory. */
    public void sort(int number) {
        if (number == 0) {
            sumUp();
        }
        int first = share(buckets, number);
        int end = share(buckets, number + 1);
        int length = points.length();
        Arrays.fill(starts, first, end, 0);
        int before = 0;
        for (int point = 0; point < length; point++) {
            int bucket = bucketOf[point];
            if (bucket < first) {
                before++;
            } else if (bucket < end) {
                starts[bucket]++;
            }
        }
        int after = before;
        for (int bucket = first; bucket < end; bucket++) {
            after += starts[bucket];
            starts[bucket] = after;
        }
        // Each bucket fills from its end, which leaves its start behind.
        for (int point = length - 1; point >= 0; point--) {
            int bucket = bucketOf[point];
            if (bucket >= first && bucket < end) {
                put(--starts[bucket], points.key(point));
            }
        }
        linkGroups(before, after);
    }

    private void sumUp() {
        size = 0;
        lowestRow = lowestColumn = Integer.MAX_VALUE;
        highestRow = highestColumn = Integer.MIN_VALUE;
        for (Extent part : parts) {
            size += part.count();
            lowestRow = Math.min(lowestRow, part.bottom());
            highestRow = Math.max(highestRow, part.top());
            lowestColumn = Math.min(lowestColumn, part.left());
            highestColumn = Math.max(highestColumn, part.right());
        }
        starts[buckets] = size;
    }

    private void put(int entry, long key) {
        entries[entry * STRIDE + X] = Double.doubleToRawLongBits(points.x(key));
        entries[entry * STRIDE + Y] = Double.doubleToRawLongBits(points.y(key));
        entries[entry * STRIDE + KEY] = key;
        entries[entry * STRIDE + GROUP] = (long) points.group(key) << 32;
    }

    private void linkGroups(int first, int end) {
        int next = end;
        int later = NO_GROUP;
        for (int entry = end - 1; entry >= first; entry--) {
            int group = group(entry);
            next = group == later ? next : entry + 1;
            entries[entry * STRIDE + GROUP] |= next;
            later = group;
        }
    }

    private int share(int total, int part) {
        return (int) ((long) total * part / parts.length);
    }

    /** Entries are numbered from 0 in cell order, so neighbours in number are mostly neighbours in space. */
    public int size() {
        return size;
    }

    public double x(int entry) {
        return Double.longBitsToDouble(entries[entry * STRIDE + X]);
    }

    public double y(int entry) {
        return Double.longBitsToDouble(entries[entry * STRIDE + Y]);
    }

    public long key(int entry) {
        return entries[entry * STRIDE + KEY];
    }

    public int group(int entry) {
        return (int) (entries[entry * STRIDE + GROUP] >> 32);
    }

    /**
     * Reports the points within {@code radius}, inclusive, from the nearest rows of cells outward.
     *
     * @param skipped a group that is passed over at no cost, or {@link #NO_GROUP}
     * @param mostPerCell how many points of a crowded cell are examined
     * @param sample not negative; chooses which points of a crowded cell those are
     */
    public void search(Search search, double x, double y, double radius, int skipped, int mostPerCell, long sample) {
        if (size == 0) {
            return;
        }
        search.x = x;
        search.y = y;
        search.reachSquared = radius * radius;
        double padded = radius + 1e-9;
        int bottom = Math.max(lowestRow, cell(y - padded));
        int top = Math.min(highestRow, cell(y + padded));
        int left = Math.max(lowestColumn, cell(x - padded));
        int right = Math.min(highestColumn, cell(x + padded));
        if (top < bottom || right < left) {
            return;
        }
        if (top - bottom > size || right - left >= buckets) {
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
        int left = Math.max(lowestColumn, cell(x - radius));
        int right = Math.min(highestColumn, cell(x + radius));
        int top = Math.min(highestRow, cell(y + radius));
        long count = 0;
        for (int row = Math.max(lowestRow, cell(y - radius)); row <= top && left <= right && count < size; row++) {
            int first = bucket(left, row);
            int end = first + Math.min(buckets, right - left + 1);
            count += 1L + starts[Math.min(end, buckets)] - starts[first] + (end > buckets ? starts[end - buckets] : 0);
        }
        return count;
    }

    private void scanAll(Search search, int skipped) {
        for (int entry = pass(search, 0, size, skipped); entry < size; entry = pass(search, entry + 1, size, skipped)) {
            offer(search, entry, cell(y(entry)));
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
        double dx = x(entry) - search.x;
        double dy = y(entry) - search.y;
        double distanceSquared = dx * dx + dy * dy;
        // Rows overlap in the table, so a wide search can meet an entry once for each.
        if (distanceSquared <= search.reachSquared && cell(y(entry)) == row) {
            search.found(entry, dx, dy, distanceSquared);
        }
    }

    /** The first entry from this one on that is of no skipped group; at or past {@code end} if there is none. */
    private int pass(Search search, int entry, int end, int skipped) {
        IntPredicate others = search.alsoSkipped;
        int next = entry;
        // A run of one group has a break where two parts meet.
        while (next < end && (group(next) == skipped || (others != null && others.test(group(next))))) {
            next = (int) entries[next * STRIDE + GROUP];
        }
        return next;
    }

    private boolean isInReach(Search search, double coordinate, int cell) {
        double inCells = coordinate * cellsPerUnit;
        double gap = cell > inCells ? cell - inCells : inCells > cell + 1 ? inCells - (cell + 1) : 0;
        return gap * gap <= search.reachSquared * cellsPerUnit * cellsPerUnit;
    }

    private int cell(double coordinate) {
        return (int) Math.floor(coordinate * cellsPerUnit);
    }

    private int bucket(int column, int row) {
        return (column + row * rowSkew) & (buckets - 1);
    }
}
