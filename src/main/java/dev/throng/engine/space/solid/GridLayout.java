package dev.throng.engine.space.solid;

import java.util.function.IntConsumer;

/** Square cells over a rectangle, numbered row by row. */
record GridLayout(double left, double bottom, double cell, int columns, int rows) {
    private static final int CELLS_PER_EDGE = 4;

    /** A level's walls get so many times the cells, because every step and ray is tested against them. */
    private static final int FINER_FOR_WALLS = 6;

    /** Caps the memory that long edges take. */
    private static final int CROSSINGS_PER_EDGE = 8;

    /** Where in its cell a probe lies: at no round number, so that no designer's wall runs through it. */
    private static final double PROBE_X = 0.4142135623730951;

    private static final double PROBE_Y = 0.5772156649015329;

    /** Covers all the edges, with the first column's probes outside every ring, and as finely as so many edges. */
    static GridLayout round(Edges edges, int leastEdges) {
        if (edges.count() == 0) {
            return new GridLayout(0, 0, 1, 0, 0);
        }
        Box extent = Box.round(edges);
        double length = 0;
        for (int edge = 0; edge < edges.count(); edge++) {
            length += edges.length(edge);
        }
        double width = extent.maxX() - extent.minX();
        double height = extent.maxY() - extent.minY();
        int budget = leastEdges == 0 ? edges.count() : Math.max(FINER_FOR_WALLS * edges.count(), leastEdges);
        double cell = Math.max(cellFor(width, height, length, budget), Edges.SKIN);
        return new GridLayout(
                extent.minX() - cell / 2,
                extent.minY() - cell / 2,
                cell,
                (int) (width / cell) + 2,
                (int) (height / cell) + 2);
    }

    /** Divides one cell to suit the edges in it. */
    GridLayout within(int index, Edges edges, int[] members) {
        double length = 0;
        for (int edge : members) {
            length += Math.min(edges.length(edge), cell);
        }
        int across = (int) (cell / cellFor(cell, cell, length, members.length));
        int row = index / columns;
        return new GridLayout(left + index % columns * cell, bottom + row * cell, cell / across, across, across);
    }

    private static double cellFor(double width, double height, double length, int count) {
        double cells = (double) CELLS_PER_EDGE * count;
        double byArea = Math.max(Math.sqrt(width * height / cells), Math.max(width, height) / cells);
        return Math.max(byArea, length / CROSSINGS_PER_EDGE / count);
    }

    double probeX(int column) {
        return left + (column + PROBE_X) * cell;
    }

    double probeY(int row) {
        return bottom + (row + PROBE_Y) * cell;
    }

    /** The first column whose probe lies right of x. It may be outside the grid. */
    int columnAfter(double x) {
        return (int) Math.floor((x - left) / cell - PROBE_X + 1);
    }

    int column(double x) {
        return Math.max(0, Math.min(columns - 1, (int) ((x - left) / cell)));
    }

    int row(double y) {
        return Math.max(0, Math.min(rows - 1, (int) ((y - bottom) / cell)));
    }

    /** Visits every cell within a skin of the edge, so that rounding in a query never misses it. */
    void forCellsOn(Edges edges, int edge, IntConsumer visitor) {
        double low = Math.min(edges.y(edge), edges.endY(edge));
        double high = Math.max(edges.y(edge), edges.endY(edge));
        for (int row = row(low - Edges.SKIN); row <= row(high + Edges.SKIN); row++) {
            double from = edges.x(edge);
            double to = edges.endX(edge);
            if (high - low > Edges.SKIN) {
                double slope = edges.dx(edge) / edges.dy(edge);
                from = edges.x(edge) + slope * (Math.max(low, bottom + row * cell - Edges.SKIN) - edges.y(edge));
                to = edges.x(edge) + slope * (Math.min(high, bottom + (row + 1) * cell + Edges.SKIN) - edges.y(edge));
            }
            int last = column(Math.max(from, to) + Edges.SKIN);
            for (int column = column(Math.min(from, to) - Edges.SKIN); column <= last; column++) {
                visitor.accept(row * columns + column);
            }
        }
    }
}
