package dev.throng.engine.space.index;

import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The entries of an index in nested boxes, each halved along its longer side. Unlike the grid it follows a heap of
 * any density, and lets a search take or leave a whole box. Its shape depends only on the set of places.
 */
public final class BoxTree {
    /** The smallest rectangle round some entries. One with no halves is a single place, which several may share. */
    public static final class Cell {
        /** From 0, for arrays beside the tree. */
        public final int number;

        public final @Nullable Cell parent;
        public double left = Double.POSITIVE_INFINITY;
        public double right = Double.NEGATIVE_INFINITY;
        public double bottom = Double.POSITIVE_INFINITY;
        public double top = Double.NEGATIVE_INFINITY;
        public @Nullable Cell low;
        public @Nullable Cell high;

        /** The group of all its entries, or {@link SpatialIndex#NO_GROUP} if they differ. */
        public int group;

        private final int from;
        private final int end;

        private Cell(int number, @Nullable Cell parent, int from, int end) {
            this.number = number;
            this.parent = parent;
            this.from = from;
            this.end = end;
        }

        public boolean isOutside(double x, double y, double radius) {
            double dx = Math.max(0, Math.max(left - x, x - right));
            double dy = Math.max(0, Math.max(bottom - y, y - top));
            return dx * dx + dy * dy > radius * radius;
        }

        public boolean isInside(double x, double y, double radius) {
            double dx = Math.max(x - left, right - x);
            double dy = Math.max(y - bottom, top - y);
            return dx * dx + dy * dy <= radius * radius;
        }
    }

    private final SpatialIndex index;
    private final int[] entries;
    private final Cell[] leaves;
    private final Cell root;
    private int cells;

    /** It holds for as long as the index is not rebuilt. */
    public BoxTree(SpatialIndex index) {
        this.index = index;
        entries = IntStream.range(0, index.size()).toArray();
        leaves = new Cell[entries.length];
        root = build(null, 0, entries.length);
    }

    public Cell root() {
        return root;
    }

    public int cellCount() {
        return cells;
    }

    public Cell leafOf(int entry) {
        return leaves[entry];
    }

    /** Reports the entries within {@code radius}, inclusive, but for those of one group. */
    public void search(double x, double y, double radius, int skipped, IntConsumer found) {
        search(root, x, y, radius, skipped, found);
    }

    private void search(Cell cell, double x, double y, double radius, int skipped, IntConsumer found) {
        if (cell.group == skipped || cell.isOutside(x, y, radius)) {
            return;
        }
        if (cell.low != null && cell.high != null) {
            search(cell.low, x, y, radius, skipped, found);
            search(cell.high, x, y, radius, skipped, found);
            return;
        }
        // Each end is read only as far as the skipped group's run, which may be a whole heap.
        int next = cell.from;
        while (next < cell.end && index.group(entries[next]) != skipped) {
            found.accept(entries[next++]);
        }
        for (int last = cell.end - 1; last > next && index.group(entries[last]) != skipped; last--) {
            found.accept(entries[last]);
        }
    }

    private Cell build(@Nullable Cell parent, int from, int end) {
        Cell cell = new Cell(cells++, parent, from, end);
        for (int i = from; i < end; i++) {
            int entry = entries[i];
            cell.left = Math.min(cell.left, index.x(entry));
            cell.right = Math.max(cell.right, index.x(entry));
            cell.bottom = Math.min(cell.bottom, index.y(entry));
            cell.top = Math.max(cell.top, index.y(entry));
            cell.group = i == from || cell.group == index.group(entry) ? index.group(entry) : SpatialIndex.NO_GROUP;
            leaves[entry] = cell;
        }
        if (cell.left < cell.right || cell.bottom < cell.top) {
            int split = partition(cell);
            cell.low = build(cell, from, split);
            cell.high = build(cell, split, end);
        } else if (cell.group == SpatialIndex.NO_GROUP) {
            sortByGroup(from, end);
        }
        return cell;
    }

    private int partition(Cell cell) {
        boolean isWide = cell.right - cell.left >= cell.top - cell.bottom;
        double least = isWide ? cell.left : cell.bottom;
        double most = isWide ? cell.right : cell.top;
        double middle = Math.min((least + most) / 2, Math.nextDown(most));
        int split = cell.from;
        for (int i = cell.from; i < cell.end; i++) {
            int entry = entries[i];
            if ((isWide ? index.x(entry) : index.y(entry)) <= middle) {
                entries[i] = entries[split];
                entries[split++] = entry;
            }
        }
        return split;
    }

    private void sortByGroup(int from, int end) {
        long[] sorted = IntStream.range(from, end)
                .mapToLong(i -> (long) index.group(entries[i]) << 32 | entries[i])
                .sorted()
                .toArray();
        for (int i = from; i < end; i++) {
            entries[i] = (int) sorted[i - from];
        }
    }
}
