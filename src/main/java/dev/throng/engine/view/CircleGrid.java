package dev.throng.engine.view;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;

/** Finds the circles that hold a point. Its cells are as wide as a middling radius, and wrap round in both directions. */
public final class CircleGrid {
    private static final int[] NONE = {};

    /** Each circle's x, y and squared radius. */
    private final double[] circles;

    private final int[][] cells;
    private final int side;
    private final double cellsPerUnit;

    /** There must be at least one. */
    public CircleGrid(List<Circle> all) {
        double radius = all.stream().mapToDouble(Circle::radius).sorted().toArray()[all.size() / 2];
        cellsPerUnit = 1 / Math.max(radius, 1e-3);
        side = Math.min(64, 16 * Integer.highestOneBit((int) Math.sqrt(all.size())));
        circles = new double[3 * all.size()];
        cells = new int[side * side][];
        int[] counts = new int[cells.length];
        all.forEach(circle -> forEachCell(circle, cell -> counts[cell]++));
        Arrays.setAll(cells, cell -> counts[cell] == 0 ? NONE : new int[counts[cell]]);
        for (int i = 0; i < all.size(); i++) {
            int number = i;
            Circle circle = all.get(i);
            circles[3 * i] = circle.center().x();
            circles[3 * i + 1] = circle.center().y();
            circles[3 * i + 2] = circle.radius() * circle.radius();
            forEachCell(circle, cell -> cells[cell][--counts[cell]] = number);
        }
    }

    /** The numbers of the circles that may hold it. */
    public int[] near(double x, double y) {
        return cells[cell(line(x), line(y))];
    }

    public boolean holds(int circle, double x, double y) {
        double dx = x - circles[3 * circle];
        double dy = y - circles[3 * circle + 1];
        return dx * dx + dy * dy <= circles[3 * circle + 2];
    }

    public boolean anyHolds(double x, double y) {
        for (int circle : near(x, y)) {
            if (holds(circle, x, y)) {
                return true;
            }
        }
        return false;
    }

    private void forEachCell(Circle circle, IntConsumer action) {
        // A little wider, so that rounding loses no point on the rim.
        double reach = circle.radius() + 0.01 / cellsPerUnit;
        long left = line(circle.center().x() - reach);
        long bottom = line(circle.center().y() - reach);
        long right = Math.min(left + side - 1, line(circle.center().x() + reach));
        long top = Math.min(bottom + side - 1, line(circle.center().y() + reach));
        for (long row = bottom; row <= top; row++) {
            for (long column = left; column <= right; column++) {
                action.accept(cell(column, row));
            }
        }
    }

    private long line(double coordinate) {
        return (long) Math.floor(coordinate * cellsPerUnit);
    }

    private int cell(long column, long row) {
        return (int) ((row & (side - 1)) * side + (column & (side - 1)));
    }
}
