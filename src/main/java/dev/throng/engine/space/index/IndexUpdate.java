package dev.throng.engine.space.index;

import java.util.stream.Stream;

/**
 * Brings an index up to date by moving only the points that have changed cell, which in a tick are few. The result is
 * the very one that a rebuild gives.
 *
 * <p>Call {@link #begin}, {@link #follow} each part, then {@link #finish}. Each part may have its own thread.
 */
public final class IndexUpdate {
    /** A rebuild is quicker once more than one in so many points change cell. */
    private static final int POINTS_PER_CHANGE = 8;

    /** The changed points of so many entries are fetched together, so that the waits for memory overlap. */
    private static final int BATCH = 256;

    private final CellTable table;
    private final Points points;

    /** The keys that need an entry. */
    private final ScratchLongs arrivals = new ScratchLongs();

    /** Each is a bucket above a place in {@link #arrivals}. */
    private final ScratchLongs byBucket = new ScratchLongs();

    /** Each is a place in {@link #byBucket} above the entry before which it goes. */
    private final ScratchLongs insertions = new ScratchLongs();

    private Part[] parts = {};
    private int most;
    private int cellExponent;
    private boolean mustRebuild = true;

    /** An update that is broken off, as when the heap runs out, leaves the table in disorder. */
    private boolean isUnfinished;

    /** What one thread found in its share of the entries. */
    private static final class Part {
        final CellTable.Extent extent = new CellTable.Extent();

        /** Each is a bucket above an entry that no longer belongs in it. */
        final ScratchLongs departures = new ScratchLongs();

        final int[] changed = new int[BATCH];

        @SuppressWarnings("UnusedVariable") // It keeps the compiler from dropping the reads that fill the cache.
        long fetched;
    }

    public IndexUpdate(SpatialIndex index) {
        table = index;
        points = table.points;
    }

    /** Names a point that may not have been there at the last update. It finds those that move or go by itself. */
    public void admit(long key) {
        mustRebuild |= arrivals.size() >= mostChanges();
        if (!mustRebuild) {
            arrivals.add(key);
        }
    }

    /** Takes the parameters of a rebuild, and the number of parts. */
    public void begin(int mostPoints, int exponent, int partCount) {
        most = mostPoints;
        cellExponent = exponent;
        mustRebuild |= isUnfinished || !table.suits(most, cellExponent);
        isUnfinished = true;
        if (parts.length != partCount) {
            parts = Stream.generate(Part::new).limit(partCount).toArray(Part[]::new);
        }
    }

    /** Copies the places of a share of the points, and notes which have left their cells. */
    public void follow(int number) {
        Part part = parts[number];
        part.departures.clear();
        part.extent.clear();
        for (int first = share(number), end = mustRebuild ? 0 : share(number + 1); first < end; first += BATCH) {
            followBatch(part, first, Math.min(end, first + BATCH));
        }
    }

    public void finish() {
        int changes = arrivals.size();
        for (Part part : parts) {
            changes += part.departures.size();
        }
        if (mustRebuild || changes > mostChanges()) {
            table.rebuild(most, cellExponent);
        } else {
            removeDepartures();
            placeArrivals();
            insertArrivals();
            measureRuns(byBucket);
            for (Part part : parts) {
                measureRuns(part.departures);
            }
        }
        mustRebuild = false;
        isUnfinished = false;
        arrivals.clear();
        byBucket.clear();
        insertions.clear();
    }

    private void followBatch(Part part, int first, int end) {
        int count = 0;
        for (int entry = first; entry < end; entry++) {
            part.changed[count] = entry;
            count += points.changes(table.key(entry));
        }
        long sum = 0;
        for (int i = 0; i < count; i++) {
            sum += points.prefetch(table.key(part.changed[i]));
        }
        part.fetched = sum;
        for (int i = 0; i < count; i++) {
            follow(part, part.changed[i]);
        }
        measure(part.extent, first, end);
    }

    private void follow(Part part, int entry) {
        long key = table.key(entry);
        int column = table.cell(table.x(entry));
        int row = table.cell(table.y(entry));
        if (points.holds(key)
                && points.group(key) == table.group(entry)
                && table.cell(points.x(key)) == column
                && table.cell(points.y(key)) == row) {
            table.move(entry, points.x(key), points.y(key));
            return;
        }
        // It then lies nowhere, and so counts for no extent.
        table.move(entry, Double.NaN, Double.NaN);
        if (part.departures.size() <= mostChanges()) {
            part.departures.add(pair(table.bucket(column, row), entry));
        }
    }

    private void measure(CellTable.Extent extent, int first, int end) {
        double left = Double.POSITIVE_INFINITY;
        double right = Double.NEGATIVE_INFINITY;
        double bottom = Double.POSITIVE_INFINITY;
        double top = Double.NEGATIVE_INFINITY;
        for (int entry = first; entry < end; entry++) {
            double x = table.x(entry);
            double y = table.y(entry);
            left = x < left ? x : left;
            right = x > right ? x : right;
            bottom = y < bottom ? y : bottom;
            top = y > top ? y : top;
        }
        extent.include(table.cell(left), table.cell(right), table.cell(bottom), table.cell(top));
    }

    private void measureRuns(ScratchLongs edits) {
        for (int i = 0; i < edits.size(); i++) {
            if (i == 0 || high(edits.get(i)) != high(edits.get(i - 1))) {
                table.measureRuns(high(edits.get(i)));
            }
        }
    }

    private void removeDepartures() {
        table.extent.clear();
        int removed = 0;
        long last = pair(0, table.size());
        for (Part part : parts) {
            table.extent.include(part.extent.left, part.extent.right, part.extent.bottom, part.extent.top);
            for (int i = 0; i < part.departures.size(); i++) {
                long departure = part.departures.get(i);
                arrivals.add(table.key(low(departure)));
                closeUp(last, departure, removed++);
                last = departure;
            }
        }
        closeUp(last, pair(table.buckets, table.size()), removed);
    }

    /** Moves what lies between two departures forward, over the gaps of those before. */
    private void closeUp(long departure, long next, int gaps) {
        if (gaps > 0) {
            table.shiftEntries(low(departure) + 1, low(next), -gaps);
            table.shiftStarts(high(departure), high(next), -gaps);
        }
    }

    private void placeArrivals() {
        arrivals.sort();
        for (int i = 0; i < arrivals.size(); i++) {
            long key = arrivals.get(i);
            if ((i == 0 || key != arrivals.get(i - 1)) && points.holds(key)) {
                byBucket.add(pair(table.include(key), i));
            }
        }
        byBucket.sort();
        for (int i = 0; i < byBucket.size(); i++) {
            int entry = placeIn(high(byBucket.get(i)), arrivals.get(low(byBucket.get(i))));
            if (entry >= 0) {
                insertions.add(pair(i, entry));
            }
        }
    }

    /** The entry before which a key belongs; -1 if it is there already. */
    private int placeIn(int bucket, long key) {
        int first = table.starts[bucket];
        int end = table.starts[bucket + 1];
        while (first < end) {
            int middle = (first + end) >>> 1;
            if (table.key(middle) == key) {
                return -1;
            } else if (table.key(middle) < key) {
                first = middle + 1;
            } else {
                end = middle;
            }
        }
        return first;
    }

    /** Goes from the back, so that each entry moves once. */
    private void insertArrivals() {
        int end = table.starts[table.buckets];
        int lastBucket = table.buckets;
        for (int i = insertions.size() - 1; i >= 0; i--) {
            long arrival = byBucket.get(high(insertions.get(i)));
            int entry = low(insertions.get(i));
            table.shiftEntries(entry, end, i + 1);
            table.shiftStarts(high(arrival), lastBucket, i + 1);
            table.put(entry + i, arrivals.get(low(arrival)));
            end = entry;
            lastBucket = high(arrival);
        }
    }

    private int mostChanges() {
        return table.size() / POINTS_PER_CHANGE;
    }

    private int share(int part) {
        return (int) ((long) table.size() * part / parts.length);
    }

    private static long pair(int high, int low) {
        return (long) high << Integer.SIZE | low;
    }

    private static int high(long pair) {
        return (int) (pair >>> Integer.SIZE);
    }

    private static int low(long pair) {
        return (int) pair;
    }
}
