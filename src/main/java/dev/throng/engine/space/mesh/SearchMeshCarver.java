package dev.throng.engine.space.mesh;

import static dev.throng.engine.space.mesh.Triangles.NONE;
import static dev.throng.engine.space.mesh.Triangles.next;

import com.carrotsearch.hppc.IntArrayList;
import dev.throng.engine.space.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Copies the borders that a {@link Carver} has cut into a surface onto the cells of its search mesh, which have no
 * heights to cut by. As there, each call undoes the last, and works only on the cells that the borders touch.
 *
 * <p>Only the cells along a border get the zone that they lie in. That is enough, since a cone stops at the first
 * cell that is shut.
 */
public final class SearchMeshCarver {
    /** Far less than a cone keeps from a corner, so that the cells and the surface agree on what is in sight. */
    private static final double ON_CUT = 1e-8;

    private static final double STRAIGHT = 1e-9;

    private final SearchMesh base;
    private final Subdivision floors;
    private final Subdivision cells;
    private final CellContents contents;

    public SearchMeshCarver(SearchMesh base, Carver carver) {
        this.base = base;
        floors = carver.pieces;
        cells = new Subdivision(base.cells());
        contents = new CellContents(base.contents);
    }

    /**
     * The search mesh of the carver's latest surface. It shares its cells with the last result, which must not be used
     * again.
     */
    public SearchMesh carve(Surface surface, int firstVolume, Runnable checkTime) {
        contents.reset(base.contents);
        cells.reset();
        SegmentInserter inserter = new SegmentInserter(cells, ON_CUT);
        int[] firsts = startsOfStraightBorders(surface.zones());
        int[] vertices = new int[firsts.length];
        for (int i = 0; i < firsts.length; i++) {
            checkTime.run();
            vertices[i] = insertBorder(firsts[i], inserter);
        }
        cells.forPieces(cell -> {
            for (int edge = 3 * cell; edge < 3 * cell + 3; edge++) {
                if (inserter.labelOf(edge) != NONE) {
                    cells.setZone(cell, inserter.labelOf(edge));
                }
            }
        });

        contents.growTo(cells.mesh);
        WaypointFinder finder = new WaypointFinder(surface, cells.mesh, this::place);
        for (int i = 0; i < firsts.length; i++) {
            int cause = finder.addCorners(firsts[i], firstVolume);
            if (vertices[i] != NONE) {
                contents.markCorner(vertices[i], cause);
            }
        }
        placeWaypoints(finder.found);
        return new SearchMesh(base, surface.zones(), cells.mesh, contents, this::place);
    }

    /** The edges of the surface with which a straight run of border begins, on both of its sides. */
    private int[] startsOfStraightBorders(Zones zones) {
        Triangles mesh = floors.mesh;
        IntArrayList borders = new IntArrayList();
        floors.forPieces(piece -> {
            for (int edge = 3 * piece; edge < 3 * piece + 3; edge++) {
                int twin = mesh.twin(edge);
                if (twin != NONE && isNewBorder(zones, piece, twin / 3)) {
                    borders.add(edge);
                    if (!floors.isTouched(twin / 3)) {
                        borders.add(twin);
                    }
                }
            }
        });
        Set<Integer> continuing = new HashSet<>();
        for (int i = 0; i < borders.size(); i++) {
            continuing.add(straightOn(borders.get(i)));
        }
        return IntStream.of(borders.toArray())
                .filter(edge -> !continuing.contains(edge))
                .toArray();
    }

    private boolean isNewBorder(Zones zones, int piece, int neighbour) {
        Triangles mesh = floors.mesh;
        return mesh.zone(piece) != mesh.zone(neighbour)
                && Math.max(mesh.zone(piece), mesh.zone(neighbour)) >= base.zones.count()
                && !Arrays.equals(zones.blockers(mesh.zone(piece)), zones.blockers(mesh.zone(neighbour)));
    }

    /** The edge with which a border goes on in line, past a vertex that the cut added; or {@link Triangles#NONE}. */
    private int straightOn(int border) {
        Triangles mesh = floors.mesh;
        int edge = next(border);
        if (mesh.origin(edge) < floors.base.vertices()) {
            return NONE;
        }
        while (mesh.twin(edge) != NONE && mesh.zone(mesh.twin(edge) / 3) == mesh.zone(border / 3)) {
            edge = next(mesh.twin(edge));
        }
        Segment both = new Segment(mesh.x(border), mesh.y(border), mesh.x(next(edge)), mesh.y(next(edge)));
        boolean goesOn = mesh.twin(edge) != NONE
                && mesh.zone(mesh.twin(edge) / 3) == mesh.zone(mesh.twin(border) / 3)
                && Math.abs(both.aside(mesh.x(edge), mesh.y(edge))) <= STRAIGHT
                && mesh.dx(border) * mesh.dx(edge) + mesh.dy(border) * mesh.dy(edge) > 0;
        return goesOn ? edge : NONE;
    }

    /** Returns the cells' vertex at its start, or {@link Triangles#NONE}. */
    private int insertBorder(int first, SegmentInserter inserter) {
        Triangles mesh = floors.mesh;
        int last = first;
        for (int edge = first; edge != NONE; edge = straightOn(edge)) {
            last = edge;
        }
        Segment border = new Segment(mesh.x(first), mesh.y(first), mesh.x(next(last)), mesh.y(next(last)));

        // Its ends may lie on the rim, so the walks through the cells start beside its first edge.
        Point beside = new Point();
        beside.set(mesh.x(first) + mesh.dx(first) / 2, mesh.y(first) + mesh.dy(first) / 2);
        mesh.clear(first / 3, beside, ON_CUT / 4);
        int cell = base.locator.cellAt(floors.parentOf(first / 3), beside.x, beside.y);
        IntArrayList crossed = IntArrayList.from(cell);
        addCellsAlong(cell, beside, border.ax(), border.ay(), crossed);
        addCellsAlong(cell, beside, border.bx(), border.by(), crossed);

        int start = NONE;
        for (int i = 0; i < crossed.size(); i++) {
            start = Math.max(start, inserter.insert(crossed.get(i), border, mesh.zone(first / 3)));
        }
        return start;
    }

    private void addCellsAlong(int first, Point from, double x, double y, IntArrayList out) {
        Triangles uncut = cells.base;
        int cell = first;
        for (int left = uncut.count(); left > 0; left--) {
            int edge = uncut.exit(cell, from.x, from.y, x, y);
            if (edge == NONE || uncut.twin(edge) == NONE) {
                return;
            }
            cell = uncut.twin(edge) / 3;
            out.add(cell);
        }
    }

    private Waypoint place(int piece, double x, double y, int volume) {
        Point p = new Point();
        p.set(x, y);
        floors.mesh.clear(piece, p, Surface.SKIN);
        int floor = floors.parentOf(piece);
        int cell = cells.locate(base.locator.cellAt(floor, p.x, p.y), p.x, p.y);
        cells.mesh.clear(cell, p, CellLocator.SKIN);
        return new Waypoint(p.x, p.y, floors.mesh.heightAt(piece, p.x, p.y), floor, cell, volume, 0, 0, 0, 0);
    }

    /** The base's waypoints in the cells that were cut get new numbers, among the new waypoints of their pieces. */
    private void placeWaypoints(List<Waypoint> added) {
        List<Waypoint> all = new ArrayList<>(added);
        added.forEach(point -> cells.touch(point.cell()));
        Point p = new Point();
        cells.forTouchedParents(parent -> {
            for (int number = base.firstIn(parent); number < base.endIn(parent); number++) {
                Waypoint old = base.waypoint(number);
                int cell = cells.locate(parent, old.x(), old.y());
                p.set(old.x(), old.y());
                cells.mesh.clear(cell, p, CellLocator.SKIN);
                all.add(old.movedTo(p.x, p.y, cell));
            }
            contents.empty(parent);
        });
        contents.add(all);
    }
}
