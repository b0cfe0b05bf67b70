package dev.throng.engine.space.mesh;

import static dev.throng.engine.space.mesh.Triangles.NONE;

import dev.throng.engine.space.Point;
import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * A surface as a path search sees it: the same ground in few triangles with no heights, called cells, and the
 * waypoints in each. It serves whichever volumes are on. Safe on any thread.
 */
public final class SearchMesh {
    /** No path turns at the vertex. */
    public static final int NO_CORNER = -2;

    final Zones zones;
    final CellContents contents;

    // These two know nothing of obstacles.
    private final Surface uncut;
    final CellLocator locator;

    private final Triangles cells;
    private final WaypointFinder.Placer placer;
    private final int onBorders;

    public SearchMesh(Surface surface, Runnable checkTime) {
        uncut = surface;
        zones = surface.zones();
        cells = Simplifier.simplify(surface.mesh, zones, checkTime);
        locator = new CellLocator(surface, cells);
        placer = this::place;

        WaypointFinder finder = new WaypointFinder(surface, cells, placer);
        int[] volumeOfVertex = new int[cells.vertices()];
        Arrays.fill(volumeOfVertex, NO_CORNER);
        for (int edge = 0; edge < 3 * surface.triangles(); edge++) {
            int vertex = surface.mesh.origin(edge);
            volumeOfVertex[vertex] = WaypointFinder.either(volumeOfVertex[vertex], finder.addCorners(edge, 0));
        }
        int corners = finder.found.size();
        for (int edge = 0; edge < 3 * cells.count(); edge++) {
            finder.addBorder(edge);
        }
        onBorders = finder.found.size() - corners;
        contents = new CellContents(finder.found, cells, volumeOfVertex);
    }

    /** With obstacles cut in. */
    SearchMesh(SearchMesh base, Zones zones, Triangles cells, CellContents contents, WaypointFinder.Placer placer) {
        this.zones = zones;
        this.cells = cells;
        this.contents = contents;
        this.placer = placer;
        uncut = base.uncut;
        locator = base.locator;
        onBorders = base.onBorders;
    }

    public Triangles cells() {
        return cells;
    }

    /** Every waypoint's number is less. A cut leaves some numbers out. */
    public int waypointNumbers() {
        return contents.waypoints.size();
    }

    public int waypoints() {
        return waypointNumbers() - contents.dropped;
    }

    /** How many of the waypoints lie on the borders of costly regions. */
    public int waypointsOnBorders() {
        return onBorders;
    }

    public Waypoint waypoint(int number) {
        return contents.waypoints.get(number);
    }

    /** The number of a cell's first waypoint. */
    public int firstIn(int cell) {
        return contents.ranges[2 * cell];
    }

    /** The number after that of a cell's last waypoint. */
    public int endIn(int cell) {
        return contents.ranges[2 * cell + 1];
    }

    /** What makes the start of a cell's edge a corner: a volume, {@link Triangles#NONE} for the rim, or {@link #NO_CORNER}. */
    public int cornerAt(int edge) {
        return contents.volumeOfVertex[cells.origin(edge)];
    }

    /** A waypoint for a point of a triangle of the surface. */
    public Waypoint at(int floor, double x, double y) {
        return placer.place(floor, x, y, NONE);
    }

    /** What regions add to the cost of the straight line between two waypoints that see each other. */
    public double surcharge(Waypoint from, Waypoint to, IntConsumer cellsCrossed) {
        return zones.surcharge(cells, from.cell(), from.x(), from.y(), to.x(), to.y(), cellsCrossed);
    }

    /** The floor's height where a straight line from a waypoint ends or leaves the mesh. */
    public double heightAfter(Waypoint from, double x, double y) {
        return uncut.heightAfter(from.floor(), from.x(), from.y(), x, y);
    }

    private Waypoint place(int floor, double x, double y, int volume) {
        Point p = new Point();
        p.set(x, y);
        uncut.mesh.clear(floor, p, Surface.SKIN);
        int cell = locator.cellAt(floor, p.x, p.y);
        cells.clear(cell, p, CellLocator.SKIN);
        return new Waypoint(p.x, p.y, uncut.mesh.heightAt(floor, p.x, p.y), floor, cell, volume, 0, 0, 0, 0);
    }
}
