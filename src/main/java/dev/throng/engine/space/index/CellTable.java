package dev.throng.engine.space.index;

import dev.throng.engine.state.Workers;
import java.util.Arrays;

/**
 * Points sorted into a grid whose rows wrap round one table of buckets, so its size follows their number and not their
 * spread, and the cells of a row lie side by side in memory. Within a bucket, points lie in the order of their keys.
 */
public abstract class CellTable {
    private static final int STRIDE = 5;
    private static final int X = 0;
    private static final int Y = 1;
    private static final int KEY = 2;

    /** The group in the high half. The low half is what is left of its run, to hop over a run of allies. */
    private static final int GROUP = 3;

    private static final int TAG = 4;

    /** The points or buckets that a thread takes at a time. */
    private static final int CHUNK = 4096;

    private static final int LEFT_OUT = -1;

    final Points points;

    /** The cells that hold points. */
    final Extent extent = new Extent();

    /** Each bucket's first entry, and then the number of entries. */
    int[] starts = {0, 0};

    int buckets = 1;
    double cellsPerUnit;

    private long[] entries = {};
    private double[] heights = {};

    /** While it is rebuilt, by place in the row of points: first the point's bucket, then its entry. */
    private int[] places = {};

    private final Workers.Job findBuckets = (worker, chunk) -> findBuckets(chunk);
    private final Workers.Job fill = (worker, chunk) -> fill(chunk);
    private final Workers.Job measureRuns = (worker, chunk) -> measureRuns(chunk);

    private int size;
    private int rowSkew;

    /** A rectangle of cells, with its borders. */
    static final class Extent {
        int left;
        int right;
        int bottom;
        int top;

        void clear() {
            left = bottom = Integer.MAX_VALUE;
            right = top = Integer.MIN_VALUE;
        }

        synchronized void include(int firstColumn, int lastColumn, int firstRow, int lastRow) {
            left = Math.min(left, firstColumn);
            right = Math.max(right, lastColumn);
            bottom = Math.min(bottom, firstRow);
            top = Math.max(top, lastRow);
        }
    }

    CellTable(Points points) {
        this.points = points;
    }

    /** Sorts at most {@code most} points afresh, into cells 2^{@code cellExponent} units wide. It is a counting sort. */
    public final void rebuild(int most, int cellExponent, Workers workers) {
        size = 0;
        resize(most, cellExponent);
        extent.clear();
        int chunks = Workers.chunks(points.length(), CHUNK);
        workers.share(chunks, findBuckets);
        assignEntries();
        workers.share(chunks, fill);
        size = starts[buckets];
        workers.share(Workers.chunks(size, CHUNK), measureRuns);
    }

    /** Drops all points, and the memory that they took. */
    public final void clear() {
        entries = new long[0];
        heights = new double[0];
        places = new int[0];
        starts = new int[2];
        size = 0;
        buckets = 1;
    }

    /** Entries are numbered from 0 in cell order, so neighbours in number are mostly neighbours in space. */
    public final int size() {
        return size;
    }

    public double x(int entry) {
        return Double.longBitsToDouble(entries[entry * STRIDE + X]);
    }

    public double y(int entry) {
        return Double.longBitsToDouble(entries[entry * STRIDE + Y]);
    }

    /** 0 if the points have no heights. */
    public double z(int entry) {
        return entry < heights.length ? heights[entry] : 0;
    }

    public long tag(int entry) {
        return entries[entry * STRIDE + TAG];
    }

    public long key(int entry) {
        return entries[entry * STRIDE + KEY];
    }

    public int group(int entry) {
        return (int) (entries[entry * STRIDE + GROUP] >> 32);
    }

    /** The entry after the run of one group that this one is in. A run may go on into other buckets. */
    final int afterRun(int entry) {
        return entry + (int) entries[entry * STRIDE + GROUP];
    }

    final int cell(double coordinate) {
        return (int) Math.floor(coordinate * cellsPerUnit);
    }

    /** Whether no two cells of a rectangle of cells share a bucket. */
    final boolean hasOwnBuckets(int columns, int rows) {
        return columns <= rowSkew && (long) rows * rowSkew <= buckets;
    }

    /** Adds to a list the entries of a range that are in a circle and not of one group, and returns its new length. */
    final int pick(int first, int end, double x, double y, double radiusSquared, int skipped, int[] list, int length) {
        long[] all = entries;
        int count = length;
        // Which are in reach cannot be predicted, so there is no branch on it.
        for (int entry = first, at = first * STRIDE; entry < end; entry++, at += STRIDE) {
            double dx = Double.longBitsToDouble(all[at + X]) - x;
            double dy = Double.longBitsToDouble(all[at + Y]) - y;
            long isInReach = ~Double.doubleToRawLongBits(radiusSquared - (dx * dx + dy * dy));
            long isWanted = -Integer.toUnsignedLong((int) (all[at + GROUP] >> 32) ^ skipped);
            list[count] = entry;
            count += (int) ((isInReach & isWanted) >>> 63);
        }
        return count;
    }

    final int bucket(int column, int row) {
        return (column + row * rowSkew) & (buckets - 1);
    }

    private void findBuckets(int chunk) {
        int left = Integer.MAX_VALUE;
        int right = Integer.MIN_VALUE;
        int bottom = Integer.MAX_VALUE;
        int top = Integer.MIN_VALUE;
        for (int point = chunk * CHUNK, end = Math.min(points.length(), point + CHUNK); point < end; point++) {
            long key = points.key(point);
            places[point] = LEFT_OUT;
            if (key != Points.ABSENT) {
                int column = cell(points.x(key));
                int row = cell(points.y(key));
                places[point] = bucket(column, row);
                left = Math.min(left, column);
                right = Math.max(right, column);
                bottom = Math.min(bottom, row);
                top = Math.max(top, row);
            }
        }
        extent.include(left, right, bottom, top);
    }

    private void assignEntries() {
        for (int point = 0, length = points.length(); point < length; point++) {
            if (places[point] != LEFT_OUT) {
                starts[places[point]]++;
            }
        }
        for (int bucket = 0, sum = 0; bucket <= buckets; bucket++) {
            sum += starts[bucket];
            starts[bucket] = sum;
        }
        // Each bucket fills from its end, which leaves its start behind.
        for (int point = points.length() - 1; point >= 0; point--) {
            if (places[point] != LEFT_OUT) {
                places[point] = --starts[places[point]];
            }
        }
    }

    private void fill(int chunk) {
        for (int point = chunk * CHUNK, end = Math.min(points.length(), point + CHUNK); point < end; point++) {
            int entry = places[point];
            if (entry != LEFT_OUT) {
                long key = points.key(point);
                entries[entry * STRIDE + X] = Double.doubleToRawLongBits(points.x(key));
                entries[entry * STRIDE + Y] = Double.doubleToRawLongBits(points.y(key));
                entries[entry * STRIDE + KEY] = key;
                entries[entry * STRIDE + GROUP] = (long) points.group(key) << 32;
                entries[entry * STRIDE + TAG] = points.tag(key);
                if (heights.length > 0) {
                    heights[entry] = points.z(key);
                }
            }
        }
    }

    private void measureRuns(int chunk) {
        int run = 0;
        int later = 0;
        for (int entry = Math.min(size, (chunk + 1) * CHUNK) - 1; entry >= chunk * CHUNK; entry--) {
            int group = group(entry);
            run = group == later ? run + 1 : 1;
            entries[entry * STRIDE + GROUP] = (long) group << 32 | run;
            later = group;
        }
    }

    private void resize(int most, int cellExponent) {
        buckets = bucketsFor(most);
        rowSkew = (int) Math.sqrt(buckets) | 1;
        cellsPerUnit = Math.scalb(1.0, -cellExponent);
        if (starts.length <= buckets || starts.length / 8 > buckets) {
            starts = new int[buckets + 1];
        }
        Arrays.fill(starts, 0);
        if (entries.length < most * STRIDE || entries.length / 4 > most * STRIDE) {
            int capacity = most + most / 16;
            heights = new double[points.hasHeights() ? capacity : 0];
            entries = new long[capacity * STRIDE];
        }
        if (places.length < points.length() || places.length / 4 > points.length()) {
            places = new int[points.length() + points.length() / 16];
        }
    }

    private static int bucketsFor(int most) {
        return Integer.highestOneBit(Math.max(most, 8) * 2);
    }
}
