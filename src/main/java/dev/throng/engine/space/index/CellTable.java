package dev.throng.engine.space.index;

import java.util.Arrays;

/**
 * Points sorted into a grid whose rows wrap round one table of buckets, so its size follows their number and not their
 * spread, and the cells of a row lie side by side in memory. Within a bucket, points lie in the order of their keys.
 */
public abstract class CellTable {
    private static final int STRIDE = 4;
    private static final int X = 0;
    private static final int Y = 1;
    private static final int KEY = 2;

    /** The group in the high half. The low half is what is left of its run, to hop over a run of allies. */
    private static final int GROUP = 3;

    final Points points;

    /** The cells that hold points. */
    final Extent extent = new Extent();

    /** Each bucket's first entry, and then the number of entries. */
    int[] starts = {0, 0};

    int buckets = 1;
    double cellsPerUnit;

    private long[] entries = {};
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

        void include(int firstColumn, int lastColumn, int firstRow, int lastRow) {
            left = Math.min(left, firstColumn);
            right = Math.max(right, lastColumn);
            bottom = Math.min(bottom, firstRow);
            top = Math.max(top, lastRow);
        }
    }

    CellTable(Points points) {
        this.points = points;
    }

    /** Sorts at most {@code most} points afresh, into cells 2^{@code cellExponent} units wide. */
    public final void rebuild(int most, int cellExponent) {
        resize(most, cellExponent);
        extent.clear();
        size = 0;
        for (int point = 0; point < points.length(); point++) {
            long key = points.key(point);
            if (key != Points.ABSENT) {
                starts[include(key)]++;
                size++;
            }
        }
        for (int bucket = 1; bucket <= buckets; bucket++) {
            starts[bucket] += starts[bucket - 1];
        }
        // Each bucket fills from its end, which leaves its start behind.
        for (int point = points.length() - 1; point >= 0; point--) {
            long key = points.key(point);
            if (key != Points.ABSENT) {
                put(--starts[bucket(cell(points.x(key)), cell(points.y(key)))], key);
            }
        }
        for (int bucket = 0; bucket < buckets; bucket++) {
            measureRuns(bucket);
        }
    }

    /** Drops all points, and the memory that they took. */
    public final void clear() {
        entries = new long[0];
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

    public long key(int entry) {
        return entries[entry * STRIDE + KEY];
    }

    public int group(int entry) {
        return (int) (entries[entry * STRIDE + GROUP] >> 32);
    }

    /** The entry after the run of one group that this one is in. A run ends with its bucket. */
    final int afterRun(int entry) {
        return entry + (int) entries[entry * STRIDE + GROUP];
    }

    final int cell(double coordinate) {
        return (int) Math.floor(coordinate * cellsPerUnit);
    }

    final int bucket(int column, int row) {
        return (column + row * rowSkew) & (buckets - 1);
    }

    /** Whether {@link #rebuild} would keep the buckets, and find room in the table as it is. */
    final boolean suits(int most, int cellExponent) {
        return buckets == bucketsFor(most)
                && cellsPerUnit == Math.scalb(1.0, -cellExponent)
                && entries.length >= most * STRIDE;
    }

    /** Widens the extent to a point, and returns its bucket. */
    final int include(long key) {
        int column = cell(points.x(key));
        int row = cell(points.y(key));
        extent.include(column, column, row, row);
        return bucket(column, row);
    }

    final void put(int entry, long key) {
        move(entry, points.x(key), points.y(key));
        entries[entry * STRIDE + KEY] = key;
        entries[entry * STRIDE + GROUP] = (long) points.group(key) << 32;
    }

    final void move(int entry, double x, double y) {
        entries[entry * STRIDE + X] = Double.doubleToRawLongBits(x);
        entries[entry * STRIDE + Y] = Double.doubleToRawLongBits(y);
    }

    /** Moves the entries from {@code first} up to {@code end} by some places. */
    final void shiftEntries(int first, int end, int by) {
        System.arraycopy(entries, first * STRIDE, entries, (first + by) * STRIDE, (end - first) * STRIDE);
    }

    /** Moves the starts of the buckets after {@code bucket}, up to and including {@code last}. */
    final void shiftStarts(int bucket, int last, int by) {
        for (int later = bucket + 1; later <= last; later++) {
            starts[later] += by;
        }
        size = starts[buckets];
    }

    /** Call for each bucket whose entries have changed, once all have. */
    final void measureRuns(int bucket) {
        int run = 0;
        int later = 0;
        for (int entry = starts[bucket + 1] - 1; entry >= starts[bucket]; entry--) {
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
            entries = new long[(most + most / 16) * STRIDE];
        }
    }

    private static int bucketsFor(int most) {
        return Integer.highestOneBit(Math.max(most, 8) * 2);
    }
}
