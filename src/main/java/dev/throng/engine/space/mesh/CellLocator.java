package dev.throng.engine.space.mesh;

import static dev.throng.engine.space.mesh.Triangles.NONE;

import dev.throng.engine.space.Point;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the cell of a {@link SearchMesh} that holds a point of its surface. Immutable. */
final class CellLocator {
    /** Much less than the surface's skin, so that a line between two waypoints is the same on both. */
    static final double SKIN = Surface.SKIN / 200;

    private final Triangles floors;
    private final Triangles cells;
    private final Zones zones;

    /** By triangle of the surface, the cell that holds its centre. */
    private final int[] cellOfFloor;

    CellLocator(Surface surface, Triangles cells) {
        this.cells = cells;
        floors = surface.mesh;
        zones = surface.zones();
        cellOfFloor = new int[floors.count()];
        findCells();
    }

    int cellAt(int floor, double x, double y) {
        return cellAfter(
                cellOfFloor[floor], floors.towardCentreX(floor, 0, 1), floors.towardCentreY(floor, 0, 1), x, y);
    }

    private int cellAfter(int from, double ax, double ay, double bx, double by) {
        int end = cells.walkFromInside(from, ax, ay, bx, by, SKIN, zones.all());
        return end >= 0 ? end : ~end / 3;
    }

    /** Enters each island by an edge of its rim, and from there walks on the cells in step with the surface. */
    private void findCells() {
        Arrays.fill(cellOfFloor, NONE);
        Map<Integer, List<Integer>> rimFrom = IntStream.range(0, 3 * cells.count())
                .filter(edge -> cells.twin(edge) == NONE)
                .boxed()
                .collect(Collectors.groupingBy(cells::origin));
        int[] queue = new int[floors.count()];
        Point centre = new Point();
        for (int edge = 0; edge < 3 * floors.count(); edge++) {
            if (cellOfFloor[edge / 3] != NONE || floors.twin(edge) != NONE) {
                continue;
            }
            double x = floors.x(edge) + floors.dx(edge) / 2;
            double y = floors.y(edge) + floors.dy(edge) / 2;
            for (int rim : rimFrom.getOrDefault(floors.origin(edge), List.of())) {
                if (cells.shareNearest(rim, x, y) > 0 && Math.abs(cells.side(rim, x, y)) < 1e-7 * cells.length(rim)) {
                    floors.centre(edge / 3, centre);
                    cellOfFloor[edge / 3] = cellAfter(rim / 3, x, y, centre.x, centre.y);
                    spreadFrom(edge / 3, queue);
                }
            }
        }
    }

    private void spreadFrom(int first, int[] queue) {
        Point from = new Point();
        Point to = new Point();
        queue[0] = first;
        for (int taken = 0, added = 1; taken < added; taken++) {
            int floor = queue[taken];
            floors.centre(floor, from);
            for (int edge = 3 * floor; edge < 3 * floor + 3; edge++) {
                int twin = floors.twin(edge);
                if (twin != NONE && cellOfFloor[twin / 3] == NONE) {
                    double x = floors.x(edge) + floors.dx(edge) / 2;
                    double y = floors.y(edge) + floors.dy(edge) / 2;
                    floors.centre(twin / 3, to);
                    cellOfFloor[twin / 3] =
                            cellAfter(cellAfter(cellOfFloor[floor], from.x, from.y, x, y), x, y, to.x, to.y);
                    queue[added++] = twin / 3;
                }
            }
        }
    }
}
