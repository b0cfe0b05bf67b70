package dev.throng.engine.space.index;

import dev.throng.engine.space.Vec;
import java.util.function.IntConsumer;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Points in nested boxes, each halved along its longest side. Unlike the grid it follows a heap of any density, and
 * lets a search take or leave a whole box. Its shape depends only on the set of places and layers.
 */
public final class BoxTree {
    /** Points numbered from 0. They must not change while the tree is used. */
    public interface Entries {
        int size();

        double x(int entry);

        double y(int entry);

        double z(int entry);

        /** Entries of different layers are parted first, wherever they lie. */
        int layer(int entry);

        int group(int entry);
    }

    /** An index as it is seen from above. */
    private record Plan(SpatialIndex index) implements Entries {
        @Override
        public int size() {
            return index.size();
        }

        @Override
        public double x(int entry) {
            return index.x(entry);
        }

        @Override
        public double y(int entry) {
            return index.y(entry);
        }

        @Override
        public double z(int entry) {
            return 0;
        }

        @Override
        public int layer(int entry) {
            return 0;
        }

        @Override
        public int group(int entry) {
            return index.group(entry);
        }
    }

    /** The smallest box round some entries. One with no halves is a single place of one layer, which several may share. */
    public static final class Cell {
        /** From 0, for arrays beside the tree. */
        public final int number;

        public final @Nullable Cell parent;
        public double left = Double.POSITIVE_INFINITY;
        public double right = Double.NEGATIVE_INFINITY;
        public double bottom = Double.POSITIVE_INFINITY;
        public double top = Double.NEGATIVE_INFINITY;
        public double lowest = Double.POSITIVE_INFINITY;
        public double highest = Double.NEGATIVE_INFINITY;
        public @Nullable Cell low;
        public @Nullable Cell high;

        /** The group of all its entries, or {@link SpatialIndex#NO_GROUP} if they differ. */
        public int group;

        private int firstLayer = Integer.MAX_VALUE;
        private int lastLayer = Integer.MIN_VALUE;
        private final int from;
        private final int end;

        private Cell(int number, @Nullable Cell parent, int from, int end) {
            this.number = number;
            this.parent = parent;
            this.from = from;
            this.end = end;
        }

        public int size() {
            return end - from;
        }

        public boolean isOneLayer() {
            return firstLayer >= lastLayer;
        }

        public double middleX() {
            return (left + right) / 2;
        }

        public double middleY() {
            return (bottom + top) / 2;
        }

        /** From its middle to a corner, seen from above. */
        public double reach() {
            return Vec.length(right - left, top - bottom) / 2;
        }

        public boolean isOutside(double x, double y, double z, double radius) {
            double dx = Math.max(0, Math.max(left - x, x - right));
            double dy = Math.max(0, Math.max(bottom - y, y - top));
            double dz = Math.max(0, Math.max(lowest - z, z - highest));
            return dx * dx + dy * dy + dz * dz > radius * radius;
        }

        public boolean isInside(double x, double y, double z, double radius) {
            double dx = Math.max(x - left, right - x);
            double dy = Math.max(y - bottom, top - y);
            double dz = Math.max(z - lowest, highest - z);
            return dx * dx + dy * dy + dz * dz <= radius * radius;
        }
    }

    private final Entries index;
    private final int[] entries;
    private final Cell[] leaves;
    private final Cell root;
    private int cells;

    /** With all entries at height 0. It holds for as long as the index is not rebuilt. */
    public BoxTree(SpatialIndex index) {
        this(new Plan(index));
    }

    public BoxTree(Entries index) {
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

    /** An entry of a box, at a place that does not depend on how the entries are numbered. */
    public int sampleOf(Cell cell) {
        return entries[cell.from];
    }

    /** Reports the entries within {@code radius} of a place at height 0, inclusive, but for those of one group. */
    public void search(double x, double y, double radius, int skipped, IntConsumer found) {
        search(root, x, y, radius, skipped, found);
    }

    private void search(Cell cell, double x, double y, double radius, int skipped, IntConsumer found) {
        if (cell.group == skipped || cell.isOutside(x, y, 0, radius)) {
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
            cell.lowest = Math.min(cell.lowest, index.z(entry));
            cell.highest = Math.max(cell.highest, index.z(entry));
            cell.firstLayer = Math.min(cell.firstLayer, index.layer(entry));
            cell.lastLayer = Math.max(cell.lastLayer, index.layer(entry));
            cell.group = i == from || cell.group == index.group(entry) ? index.group(entry) : SpatialIndex.NO_GROUP;
            leaves[entry] = cell;
        }
        if (cell.left < cell.right || cell.bottom < cell.top || cell.lowest < cell.highest || !cell.isOneLayer()) {
            int split = partition(cell);
            cell.low = build(cell, from, split);
            cell.high = build(cell, split, end);
        } else if (cell.group == SpatialIndex.NO_GROUP) {
            sortByGroup(from, end);
        }
        return cell;
    }

    private int partition(Cell cell) {
        double width = cell.right - cell.left;
        double depth = cell.top - cell.bottom;
        if (!cell.isOneLayer()) {
            return partition(cell, index::layer, cell.firstLayer, cell.lastLayer);
        } else if (cell.highest - cell.lowest > Math.max(width, depth)) {
            return partition(cell, index::z, cell.lowest, cell.highest);
        }
        return width >= depth
                ? partition(cell, index::x, cell.left, cell.right)
                : partition(cell, index::y, cell.bottom, cell.top);
    }

    private int partition(Cell cell, IntToDoubleFunction coordinate, double least, double most) {
        double middle = Math.min((least + most) / 2, Math.nextDown(most));
        int split = cell.from;
        for (int i = cell.from; i < cell.end; i++) {
            int entry = entries[i];
            if (coordinate.applyAsDouble(entry) <= middle) {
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
