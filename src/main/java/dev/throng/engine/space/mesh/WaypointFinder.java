package dev.throng.engine.space.mesh;

import static dev.throng.engine.space.mesh.Triangles.NONE;
import static dev.throng.engine.space.mesh.Triangles.next;
import static dev.throng.engine.space.mesh.Triangles.previous;
import static dev.throng.engine.space.mesh.Waypoint.CLEARANCE;

import java.util.ArrayList;
import java.util.List;

/** Finds where paths turn on a surface: round its corners, and on the borders of its costly regions. */
final class WaypointFinder {
    /** The border of a costly region has waypoints this far apart, and at most so many on a side. */
    private static final double BORDER_SPACING = 2;

    private static final int MOST_ON_A_SIDE = 8;

    final List<Waypoint> found = new ArrayList<>();

    private final Surface surface;
    private final Triangles floors;
    private final Zones zones;
    private final Triangles cells;
    private final Placer placer;

    /** Makes a waypoint of a point of the surface. */
    interface Placer {
        Waypoint place(int floor, double x, double y, int volume);
    }

    WaypointFinder(Surface surface, Triangles cells, Placer placer) {
        this.surface = surface;
        this.cells = cells;
        this.placer = placer;
        floors = surface.mesh;
        zones = surface.zones();
    }

    /**
     * Looks at the start of an edge of the surface that is on the rim, or has a volume on its other side only.
     *
     * @param firstVolume those before it are passed over
     * @return what makes the vertex a corner, as {@link SearchMesh#cornerAt} says it
     */
    int addCorners(int edge, int firstVolume) {
        if (floors.twin(edge) == NONE) {
            return addCorner(edge, NONE) ? NONE : SearchMesh.NO_CORNER;
        }
        int cause = SearchMesh.NO_CORNER;
        for (int volume : zones.blockers(floors.zone(floors.twin(edge) / 3))) {
            if (volume >= firstVolume && !zones.isUnder(floors.zone(edge / 3), volume) && addCorner(edge, volume)) {
                cause = either(cause, volume);
            }
        }
        return cause;
    }

    /** A vertex that is a corner for two reasons always counts as one. */
    static int either(int cause, int other) {
        return cause == SearchMesh.NO_CORNER ? other : other == SearchMesh.NO_CORNER ? cause : NONE;
    }

    /** A path can turn at a vertex if the ground spans more than half a turn round it. */
    private boolean addCorner(int first, int volume) {
        double whole = 0;
        for (int edge = first;
                edge != NONE && !zones.isUnder(floors.zone(edge / 3), volume);
                edge = floors.twin(previous(edge))) {
            whole += angleAt(edge);
        }
        if (whole <= Math.PI + 1e-9) {
            return false;
        }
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
            Waypoint point = placer.place(edge / 3, floors.x(edge) + reach * dx, floors.y(edge) + reach * dy, volume);
            double cosine = StrictMath.cos(whole / 2);
            found.add(count == 1 ? point.round(floors.x(edge), floors.y(edge), dx / cosine, dy / cosine) : point);
        }
        return true;
    }

    private double angleAt(int edge) {
        return StrictMath.atan2(
                floors.doubleArea(edge / 3),
                -(floors.dx(edge) * floors.dx(previous(edge)) + floors.dy(edge) * floors.dy(previous(edge))));
    }

    /** A path bends where the cost changes. Its waypoints there lie on the cheaper side. */
    void addBorder(int edge) {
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
                if (floor != NONE && zones.isAlike(floors.zone(floor), zone)) {
                    found.add(placer.place(floor, x, y, NONE));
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
