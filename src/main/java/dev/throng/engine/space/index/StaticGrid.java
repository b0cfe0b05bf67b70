package dev.throng.engine.space.index;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds points that stand still. It is never rebuilt, so a change costs only the cells that it touches. A search goes by
 * row, column and key, and so never depends on the order in which the points came.
 */
public final class StaticGrid {

    private static final int LEAST_BUCKETS = 16;
    private static final long[] NO_KEYS = {};
    private static final Comparator<Cell> BY_PLACE =
            Comparator.<Cell>comparingInt(cell -> cell.row).thenComparingInt(cell -> cell.column);

    /** What the keys stand for. */
    public interface Members {
        /** Whether a search may still report it. */
        boolean exists(long key);

        /** Whether it stays in the grid at the next {@link StaticGrid#commit}. */
        boolean stays(long key);

        /** The number by which a search reports it. */
        int entry(long key);
    }

    private static final class Cell {
        final int column;
        final int row;
        long[] keys = NO_KEYS;
        int size;
        boolean isChanged;

        @Nullable
        Cell next;

        // These let a search pass over a crowd at once: the box round its points, and their group if they share one.
        double left;
        double right;
        double bottom;
        double top;
        int group;

        Cell(int column, int row) {
            this.column = column;
            this.row = row;
        }
    }

    private final Members members;
    private final Points points;
    private final double cellsPerUnit;
    private final ArrayList<Cell> changed = new ArrayList<>();
    private @Nullable Cell[] buckets = new Cell[LEAST_BUCKETS];
    private int cells;

    /** Cells are 2^{@code cellExponent} units wide. {@code points} gives the keys' places and groups. */
    public StaticGrid(Members members, Points points, int cellExponent) {
        this.points = points;
        this.members = members;
        cellsPerUnit = Math.scalb(1.0, -cellExponent);
    }

    /** Nobody may search until the next {@link #commit}. */
    public void add(long key) {
        Cell cell = touch(key);
        if (cell.size == cell.keys.length) {
            cell.keys = Arrays.copyOf(cell.keys, cell.size + cell.size / 2 + 2);
        }
        cell.keys[cell.size++] = key;
    }

    /** Call it before the point moves. Searches find it until the next {@link #commit}. */
    public void remove(long key) {
        touch(key);
    }

    public void commit() {
        changed.forEach(this::tidy);
        changed.clear();
        changed.trimToSize();
        if (buckets.length > LEAST_BUCKETS && cells < buckets.length / 8) {
            rehash();
        }
    }

    /** As {@link SpatialIndex#search}, but only the points within reach count toward a cell's sample. */
    public void search(
            SpatialIndex.Search search, double x, double y, double radius, int skipped, int mostPerCell, long sample) {
        search.x = x;
        search.y = y;
        search.reachSquared = radius * radius;
        resume(search, radius, skipped, mostPerCell, sample);
    }

    /** Goes on with a search that has its centre, and may have shortened its reach. */
    void resume(SpatialIndex.Search search, double radius, int skipped, int mostPerCell, long sample) {
        double padded = radius + 1e-9;
        int bottom = cell(search.y - padded);
        int top = cell(search.y + padded);
        int left = cell(search.x - padded);
        int right = cell(search.x + padded);
        if ((1.0 + top - bottom) * (1.0 + right - left) > 4.0 * buckets.length) {
            List<Cell> near = allCells();
            near.removeIf(cell -> !isInReach(search, cell));
            near.sort(BY_PLACE);
            near.forEach(cell -> scan(search, cell, skipped, mostPerCell, sample));
            return;
        }
        for (long row = bottom; row <= top; row++) {
            for (long column = left; column <= right; column++) {
                Cell cell = find((int) column, (int) row);
                if (cell != null) {
                    scan(search, cell, skipped, mostPerCell, sample);
                }
            }
        }
    }

    private void scan(SpatialIndex.Search search, Cell cell, int skipped, int most, long sample) {
        if (!isInReach(search, cell) || (cell.group != SpatialIndex.NO_GROUP && skips(search, skipped, cell.group))) {
            return;
        }
        int first = cell.size > most ? (int) (sample % cell.size) : 0;
        for (int i = 0, left = most; i < cell.size && left > 0 && search.reachSquared >= 0; i++) {
            long key = cell.keys[(first + i) % cell.size];
            if (members.exists(key)) {
                double dx = points.x(key) - search.x;
                double dy = points.y(key) - search.y;
                double distanceSquared = dx * dx + dy * dy;
                if (distanceSquared <= search.reachSquared && !skips(search, skipped, points.group(key))) {
                    search.found(members.entry(key), dx, dy, distanceSquared);
                    left--;
                }
            }
        }
    }

    private static boolean skips(SpatialIndex.Search search, int skipped, int group) {
        IntPredicate others = search.alsoSkipped;
        return group == skipped || (others != null && others.test(group));
    }

    private static boolean isInReach(SpatialIndex.Search search, Cell cell) {
        double dx = Math.max(0, Math.max(cell.left - search.x, search.x - cell.right));
        double dy = Math.max(0, Math.max(cell.bottom - search.y, search.y - cell.top));
        return dx * dx + dy * dy <= search.reachSquared;
    }

    private Cell touch(long key) {
        int column = cell(points.x(key));
        int row = cell(points.y(key));
        Cell cell = find(column, row);
        if (cell == null) {
            cell = new Cell(column, row);
            link(cell);
            if (++cells > buckets.length) {
                rehash();
            }
        }
        if (!cell.isChanged) {
            cell.isChanged = true;
            changed.add(cell);
        }
        return cell;
    }

    private void tidy(Cell cell) {
        cell.isChanged = false;
        cell.left = cell.bottom = Double.POSITIVE_INFINITY;
        cell.right = cell.top = Double.NEGATIVE_INFINITY;
        int kept = 0;
        for (int i = 0; i < cell.size; i++) {
            long key = cell.keys[i];
            if (members.stays(key)) {
                cell.left = Math.min(cell.left, points.x(key));
                cell.right = Math.max(cell.right, points.x(key));
                cell.bottom = Math.min(cell.bottom, points.y(key));
                cell.top = Math.max(cell.top, points.y(key));
                int group = points.group(key);
                cell.group = kept == 0 || cell.group == group ? group : SpatialIndex.NO_GROUP;
                cell.keys[kept++] = key;
            }
        }
        cell.size = kept;
        Arrays.sort(cell.keys, 0, kept);
        if (kept == 0) {
            unlink(cell);
        } else if (cell.keys.length > 2 * kept + 2) {
            cell.keys = Arrays.copyOf(cell.keys, kept);
        }
    }

    private @Nullable Cell find(int column, int row) {
        Cell cell = buckets[bucket(column, row)];
        while (cell != null && (cell.column != column || cell.row != row)) {
            cell = cell.next;
        }
        return cell;
    }

    private void link(Cell cell) {
        int bucket = bucket(cell.column, cell.row);
        cell.next = buckets[bucket];
        buckets[bucket] = cell;
    }

    private void unlink(Cell gone) {
        int bucket = bucket(gone.column, gone.row);
        Cell cell = buckets[bucket];
        buckets[bucket] = null;
        while (cell != null) {
            Cell next = cell.next;
            if (!cell.equals(gone)) {
                link(cell);
            }
            cell = next;
        }
        cells--;
    }

    private void rehash() {
        List<Cell> all = allCells();
        buckets = new Cell[Math.max(LEAST_BUCKETS, 4 * Integer.highestOneBit(cells))];
        all.forEach(this::link);
    }

    private List<Cell> allCells() {
        List<Cell> all = new ArrayList<>(cells);
        for (Cell first : buckets) {
            for (Cell cell = first; cell != null; cell = cell.next) {
                all.add(cell);
            }
        }
        return all;
    }

    private int cell(double coordinate) {
        return (int) Math.floor(coordinate * cellsPerUnit);
    }

    /** The cells of a row lie side by side. */
    private int bucket(int column, int row) {
        return (column + (int) ((row * 0x9E3779B97F4A7C15L) >>> 32)) & (buckets.length - 1);
    }
}
