package dev.throng.engine.space.solid;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the edges near a point or a segment. An empty cell costs one bit, so open ground stays in the cache, and a
 * crowded cell holds a finer grid, so the cost does not depend on how walls cluster. Immutable; queries allocate nothing.
 */
final class EdgeGrid {
    static final int NONE = -1;

    private static final int CROWDED = 24;
    private static final int MAX_DEPTH = 4;

    private enum Wanted {
        ANY,
        ENTRY,
        NEXT
    }

    private final Edges edges;
    private final GridLayout layout;
    private final double left;
    private final double bottom;
    private final double cellsPerUnit;
    private final int columns;
    private final int rows;

    /** A bit a cell: whether it has edges. Only such cells have a slot, numbered in order. */
    private final long[] occupied;

    /** A bit a cell: whether its probe is inside a ring. */
    private final long[] solid;

    private final int[] slotsBeforeWord;
    private final int[] slotStart;
    private final int[] slotEdges;
    private final @Nullable EdgeGrid[] finer;

    static EdgeGrid of(Edges edges, int leastEdges) {
        return new EdgeGrid(
                edges, IntStream.range(0, edges.count()).toArray(), GridLayout.round(edges, leastEdges), null, 0);
    }

    private EdgeGrid(Edges edges, int[] members, GridLayout layout, @Nullable EdgeGrid parent, int depth) {
        this.edges = edges;
        this.layout = layout;
        left = layout.left();
        bottom = layout.bottom();
        cellsPerUnit = 1 / layout.cell();
        columns = layout.columns();
        rows = layout.rows();

        int[] counts = new int[columns * rows];
        for (int edge : members) {
            layout.forCellsOn(edges, edge, cell -> counts[cell]++);
        }
        int[] cells = IntStream.range(0, counts.length)
                .filter(cell -> counts[cell] > 0)
                .toArray();
        occupied = new long[counts.length / Long.SIZE + 1];
        slotStart = new int[cells.length + 1];
        for (int slot = 0; slot < cells.length; slot++) {
            occupied[cells[slot] >> 6] |= 1L << cells[slot];
            slotStart[slot + 1] = slotStart[slot] + counts[cells[slot]];
        }
        slotsBeforeWord = new int[occupied.length];
        for (int word = 1; word < occupied.length; word++) {
            slotsBeforeWord[word] = slotsBeforeWord[word - 1] + Long.bitCount(occupied[word - 1]);
        }
        slotEdges = new int[slotStart[cells.length]];
        for (int edge : members) {
            layout.forCellsOn(edges, edge, cell -> slotEdges[slotStart[slotOf(cell)] + --counts[cell]] = edge);
        }
        solid = new long[occupied.length];
        markSolidProbes(members, parent);
        finer = new EdgeGrid[cells.length];
        for (int slot = 0; slot < cells.length && depth < MAX_DEPTH; slot++) {
            if (slotStart[slot + 1] - slotStart[slot] > CROWDED) {
                int[] crowd = Arrays.copyOfRange(slotEdges, slotStart[slot], slotStart[slot + 1]);
                // Edges that span the cell would only crowd the finer cells too.
                if (Arrays.stream(crowd)
                                .filter(edge -> edges.length(edge) < layout.cell())
                                .count()
                        > crowd.length / 2) {
                    finer[slot] = new EdgeGrid(edges, crowd, layout.within(cells[slot], edges, crowd), this, depth + 1);
                }
            }
        }
    }

    private void markSolidProbes(int[] members, @Nullable EdgeGrid parent) {
        boolean[] flips = new boolean[columns * rows];
        for (int edge : members) {
            int last = layout.row(Math.max(edges.y(edge), edges.endY(edge)));
            for (int row = layout.row(Math.min(edges.y(edge), edges.endY(edge))); row <= last; row++) {
                double y = layout.probeY(row);
                if ((edges.y(edge) < y) != (edges.endY(edge) < y)) {
                    int column =
                            layout.columnAfter(edges.x(edge) + edges.dx(edge) * (y - edges.y(edge)) / edges.dy(edge));
                    if (column > 0 && column < columns) {
                        flips[row * columns + column] ^= true;
                    }
                }
            }
        }
        for (int row = 0; row < rows; row++) {
            boolean inside = parent != null && parent.encloses(layout.probeX(0), layout.probeY(row));
            for (int cell = row * columns; cell < (row + 1) * columns; cell++) {
                inside ^= flips[cell];
                solid[cell >> 6] |= inside ? 1L << cell : 0;
            }
        }
    }

    /** Whether a point is on the solid side of the edges. It has meaning only if no rings overlap. */
    boolean encloses(double x, double y) {
        double u = (x - left) * cellsPerUnit;
        double v = (y - bottom) * cellsPerUnit;
        return u >= 0 && v >= 0 && u < columns && v < rows && encloses((int) u, (int) v, x, y);
    }

    private boolean encloses(int column, int row, double x, double y) {
        int cell = row * columns + column;
        boolean inside = (solid[cell >> 6] >>> cell & 1) != 0;
        if ((occupied[cell >> 6] >>> cell & 1) == 0) {
            return inside;
        }
        int slot = slotOf(cell);
        EdgeGrid grid = finer[slot];
        if (grid != null) {
            return grid.encloses(grid.layout.column(x), grid.layout.row(y), x, y);
        }
        double probeX = layout.probeX(column);
        double probeY = layout.probeY(row);
        for (int i = slotStart[slot]; i < slotStart[slot + 1]; i++) {
            inside ^= edges.separates(slotEdges[i], probeX, probeY, x, y);
        }
        return inside;
    }

    /** Whether a segment crosses an edge in either direction. */
    boolean crosses(double ax, double ay, double bx, double by, double margin) {
        return mayTouch(ax, ay, bx, by) && scan(ax, ay, bx, by, margin, Wanted.ANY, NONE) != NONE;
    }

    /** The first edge through which a segment enters the solid side, or {@link #NONE}. */
    int firstEntry(double ax, double ay, double bx, double by, double margin) {
        return mayTouch(ax, ay, bx, by) ? scan(ax, ay, bx, by, margin, Wanted.ENTRY, NONE) : NONE;
    }

    /** The first edge that a segment crosses, in either direction, after this share of it; or {@link #NONE}. */
    int nextCrossing(double ax, double ay, double bx, double by, double share) {
        return mayTouch(ax, ay, bx, by) ? scan(ax, ay, bx, by, share, Wanted.NEXT, NONE) : NONE;
    }

    /** Small enough to inline: rules out a step within one empty cell. */
    private boolean mayTouch(double ax, double ay, double bx, double by) {
        if (columns == 0) {
            return false;
        }
        int column = (int) ((ax - left) * cellsPerUnit);
        int row = (int) ((ay - bottom) * cellsPerUnit);
        if (column != (int) ((bx - left) * cellsPerUnit) || row != (int) ((by - bottom) * cellsPerUnit)) {
            return true;
        }
        int cell = row * columns + column;
        return column >= 0 && row >= 0 && column < columns && row < rows && (occupied[cell >> 6] >>> cell & 1) != 0;
    }

    /** {@code limit} is the share to pass for {@link Wanted#NEXT}, and else the margin. */
    private int scan(double ax, double ay, double bx, double by, double limit, Wanted wanted, int foundBefore) {
        boolean rising = ay < by;
        double lowU = ((rising ? ax : bx) - left) * cellsPerUnit;
        double lowV = ((rising ? ay : by) - bottom) * cellsPerUnit;
        double highU = ((rising ? bx : ax) - left) * cellsPerUnit;
        double highV = ((rising ? by : ay) - bottom) * cellsPerUnit;
        int found = foundBefore;
        int lastRow = Math.min(rows - 1, (int) highV);
        int row = Math.max(0, (int) lowV);
        double slope = highV > lowV ? (highU - lowU) / (highV - lowV) : 0;
        int entered = (int) (row > lowV ? lowU + (row - lowV) * slope : lowU);
        for (; row <= lastRow; row++) {
            int exited = (int) (row + 1 < highV ? lowU + (row + 1 - lowV) * slope : highU);
            int from = Math.max(0, Math.min(entered, exited));
            int to = Math.min(columns - 1, Math.max(entered, exited));
            entered = exited;
            if (from > to) {
                continue;
            }
            from += row * columns;
            to += row * columns;
            if (from >> 6 == to >> 6 && (occupied[from >> 6] & -1L << from & -1L >>> ~to) == 0) {
                continue;
            }
            for (int slot = slotOf(from), end = slotOf(to + 1); slot < end; slot++) {
                found = scanSlot(slot, ax, ay, bx, by, limit, wanted, found);
                if (found != NONE && wanted == Wanted.ANY) {
                    return found;
                }
            }
        }
        return found;
    }

    private int scanSlot(
            int slot, double ax, double ay, double bx, double by, double limit, Wanted wanted, int foundBefore) {
        int start = slotStart[slot];
        int end = slotStart[slot + 1];
        EdgeGrid grid = end - start > CROWDED ? finer[slot] : null;
        if (grid != null) {
            return grid.scan(ax, ay, bx, by, limit, wanted, foundBefore);
        }
        int found = foundBefore;
        for (int i = start; i < end; i++) {
            int edge = slotEdges[i];
            if (edges.isCrossed(edge, ax, ay, bx, by, wanted == Wanted.NEXT ? 0 : limit)) {
                if (wanted == Wanted.ANY) {
                    return edge;
                }
                if ((wanted == Wanted.NEXT
                                ? edges.shareBefore(edge, ax, ay, bx, by) > limit
                                : edges.side(edge, ax, ay) >= 0)
                        && (found == NONE
                                || edges.shareBefore(edge, ax, ay, bx, by)
                                        < edges.shareBefore(found, ax, ay, bx, by))) {
                    found = edge;
                }
            }
        }
        return found;
    }

    /** Visits every edge within reach of a point, some that are farther, and some more than once. */
    void forEdgesNear(double x, double y, double reach, IntConsumer visitor) {
        int firstColumn = layout.column(x - reach);
        int lastColumn = layout.column(x + reach);
        for (int row = layout.row(y - reach), lastRow = layout.row(y + reach); row <= lastRow; row++) {
            int end = slotOf(row * columns + lastColumn + 1);
            for (int slot = slotOf(row * columns + firstColumn); slot < end; slot++) {
                EdgeGrid grid = finer[slot];
                if (grid != null) {
                    grid.forEdgesNear(x, y, reach, visitor);
                } else {
                    for (int i = slotStart[slot]; i < slotStart[slot + 1]; i++) {
                        visitor.accept(slotEdges[i]);
                    }
                }
            }
        }
    }

    double cell() {
        return layout.cell();
    }

    /** How many occupied cells come before this one. */
    private int slotOf(int cell) {
        return slotsBeforeWord[cell >> 6] + Long.bitCount(occupied[cell >> 6] & ~(-1L << cell));
    }
}
