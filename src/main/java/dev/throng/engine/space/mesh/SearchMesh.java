package dev.throng.engine.space.mesh;

import static dev.throng.engine.space.mesh.Triangles.NONE;
import static dev.throng.engine.space.mesh.Triangles.next;
import static dev.throng.engine.space.mesh.Triangles.previous;
import static dev.throng.engine.space.mesh.Waypoint.CLEARANCE;

import dev.throng.engine.space.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A surface as a path search sees it: the same ground in few triangles with no heights, called cells, and the
 * waypoints in each. It serves whichever covers are on. Immutable.
 */
public final class SearchMesh {
    /** Much less than the surface's skin, so that a line between two waypoints is the same on both. */
    private static final double SKIN = Surface.SKIN / 200;

    /** The border of a costly region has waypoints this far apart, and at most so many on a side. */
    private static final double BORDER_SPACING = 2;

    private static final int MOST_ON_A_SIDE = 8;

    /** No path turns at the vertex. */
    public static final int NO_CORNER = -2;

    private final Surface surface;
    private final Triangles floors;
    private final Zones zones;
    private final Triangles cells;

    /** By triangle of the surface, the cell that holds its centre. */
    private final int[] cellOfFloor;

    /** In the order of their cells. */
    private final Waypoint[] waypoints;

    private final int[] firstInCell;
    private final int[] coverOfVertex;
    private final int onBorders;

    public SearchMesh(Surface surface, Runnable checkTime) {
        this.surface = surface;
        floors = surface.mesh;
        zones = surface.zones();
        cells = Simplifier.simplify(floors, checkTime);
        cellOfFloor = new int[floors.count()];
        findCells();
        coverOfVertex = new int[floors.vertices()];
        Arrays.fill(coverOfVertex, NO_CORNER);
        List<Waypoint> found = new ArrayList<>();
        for (int edge = 0; edge < 3 * floors.count(); edge++) {
            addCorners(edge, found);
        }
        int corners = found.size();
        for (int edge = 0; edge < 3 * cells.count(); edge++) {
            addBorder(edge, found);
        }
        onBorders = found.size() - corners;
        found.sort(Comparator.comparingInt(Waypoint::cell));
        waypoints = found.toArray(Waypoint[]::new);
        firstInCell = new int[cells.count() + 1];
        found.forEach(waypoint -> firstInCell[waypoint.cell() + 1]++);
        for (int cell = 0; cell < cells.count(); cell++) {
            firstInCell[cell + 1] += firstInCell[cell];
        }
    }

    public Triangles cells() {
        return cells;
    }

    public int waypoints() {
        return waypoints.length;
    }

    /** How many of the waypoints lie on the borders of costly regions. */
    public int waypointsOnBorders() {
        return onBorders;
    }

    public Waypoint waypoint(int number) {
        return waypoints[number];
    }

    /** The number of a cell's first waypoint. */
    public int firstIn(int cell) {
        return firstInCell[cell];
    }

    /** The number after that of a cell's last waypoint. */
    public int endIn(int cell) {
        return firstInCell[cell + 1];
    }

    /** What makes the start of a cell's edge a corner: a cover, {@link Triangles#NONE} for the rim, or {@link #NO_CORNER}. */
    public int cornerAt(int edge) {
        return coverOfVertex[cells.origin(edge)];
    }

    /** A waypoint for a point of a triangle of the surface. */
    public Waypoint at(int floor, double x, double y) {
        return place(floor, x, y, NONE);
    }

    /** What regions add to the cost of the straight line between two waypoints that see each other. */
    public double surcharge(Waypoint from, Waypoint to) {
        return zones.surcharge(cells, from.cell(), from.x(), from.y(), to.x(), to.y());
    }

    private Waypoint place(int floor, double x, double y, int cover) {
        double share = floors.shareToClear(floor, x, y, Surface.SKIN);
        double clearX = floors.towardCentreX(floor, x, share);
        double clearY = floors.towardCentreY(floor, y, share);
        int cell = cellAfter(
                cellOfFloor[floor],
                floors.towardCentreX(floor, 0, 1),
                floors.towardCentreY(floor, 0, 1),
                clearX,
                clearY);
        share = cells.shareToClear(cell, clearX, clearY, SKIN);
        clearX = cells.towardCentreX(cell, clearX, share);
        clearY = cells.towardCentreY(cell, clearY, share);
        return new Waypoint(clearX, clearY, floors.heightAt(floor, clearX, clearY), floor, cell, cover, 0, 0, 0, 0);
    }

    private int cellAfter(int from, double ax, double ay, double bx, double by) {
        double share = cells.shareToClear(from, ax, ay, SKIN);
        int end = cells.walk(
                from, cells.towardCentreX(from, ax, share), cells.towardCentreY(from, ay, share), bx, by, zones.all());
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

    /** Looks at the start of an edge that is on the rim, or has a cover on its other side only. */
    private void addCorners(int edge, List<Waypoint> found) {
        if (floors.twin(edge) == NONE) {
            addCorner(edge, NONE, found);
            return;
        }
        for (int cover : zones.blockers(floors.zone(floors.twin(edge) / 3))) {
            if (!zones.isUnder(floors.zone(edge / 3), cover)) {
                addCorner(edge, cover, found);
            }
        }
    }

    /** A path can turn at a vertex if the ground spans more than half a turn round it. */
    private void addCorner(int first, int cover, List<Waypoint> found) {
        double whole = 0;
        for (int edge = first;
                edge != NONE && !zones.isUnder(floors.zone(edge / 3), cover);
                edge = floors.twin(previous(edge))) {
            whole += angleAt(edge);
        }
        if (whole <= Math.PI + 1e-9) {
            return;
        }
        int vertex = floors.origin(first);
        coverOfVertex[vertex] = coverOfVertex[vertex] == NO_CORNER ? cover : NONE;
        // The middle of a spiral stair has more than a whole turn, and one waypoint would not lead round it.
        int count = whole <= 2 * Math.PI + 1e-9 ? 1 : (int) Math.ceil(whole / (Math.PI / 2));
        int edge = first;
        double before = 0;
        for (int i = 0; i < count; i++) {
            double wanted = whole * (i + 0.5) / count;
            for (; before + angleAt(edge) < wanted; edge = floors.twin(previous(edge))) {
                before += angleAt(edge);
            }
            double heading = StrictMath.atan2(floors.dy(edge), floors.dx(edge)) + wanted - before;
            double reach = Math.min(CLEARANCE, floors.doubleArea(edge / 3) / floors.length(next(edge)) / 2);
            double dx = StrictMath.cos(heading);
            double dy = StrictMath.sin(heading);
            Waypoint point = place(edge / 3, floors.x(edge) + reach * dx, floors.y(edge) + reach * dy, cover);
            double cosine = StrictMath.cos(whole / 2);
            found.add(count == 1 ? point.round(floors.x(edge), floors.y(edge), dx / cosine, dy / cosine) : point);
        }
    }

    private double angleAt(int edge) {
        return StrictMath.atan2(
                floors.doubleArea(edge / 3),
                -(floors.dx(edge) * floors.dx(previous(edge)) + floors.dy(edge) * floors.dy(previous(edge))));
    }

    /** A path bends where the cost changes. Its waypoints there lie on the cheaper side. */
    private void addBorder(int edge, List<Waypoint> found) {
        int twin = cells.twin(edge);
        int zone = cells.zone(edge / 3);
        if (twin == NONE || zones.cost(cells.zone(twin / 3)) <= zones.cost(zone)) {
            return;
        }
        double length = cells.length(edge);
        double alongX = cells.dx(edge) / length;
        double alongY = cells.dy(edge) / length;
        int pieces = (int) Math.min(MOST_ON_A_SIDE, Math.ceil(length / BORDER_SPACING));
        for (int i = 0; i <= pieces; i++) {
            // The two at its ends stand out, so as to lead round a corner; where that is off the mesh, they stand in.
            for (double out : new double[] {CLEARANCE, -CLEARANCE}) {
                double along = i == 0 ? -out : i == pieces ? length + out : length * i / pieces;
                double x = cells.x(edge) + alongX * along - alongY * CLEARANCE;
                double y = cells.y(edge) + alongY * along + alongX * CLEARANCE;
                int floor = floorBeside(edge, x, y);
                if (floor != NONE && floors.zone(floor) == zone) {
                    found.add(at(floor, x, y));
                    break;
                }
            }
        }
    }

    /** The triangle of the surface at a point near the edge of a cell, whose ends alone have heights. */
    private int floorBeside(int edge, double x, double y) {
        double z = cells.z(edge) + (cells.z(next(edge)) - cells.z(edge)) * cells.shareNearest(edge, x, y);
        return surface.floorAt(x, y, z, zones.all());
    }
}
