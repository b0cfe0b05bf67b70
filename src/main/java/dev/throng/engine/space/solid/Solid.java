package dev.throng.engine.space.solid;

import dev.throng.engine.space.Vec;
import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.algorithm.Area;
import org.locationtech.jts.algorithm.Length;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.geom.impl.CoordinateArraySequence;

/** Closed rings and what queries need of them: all the walls of a level, one obstacle or one region. Immutable. */
public final class Solid {
    public static final Solid NOTHING = faces(List.of());

    /** A level of a few walls can afford the cells of a larger one. */
    private static final int LEAST_EDGES_OF_A_LEVEL = 256;

    /** Caps the vertices that dividing a region's border adds. */
    private static final int MAX_PIECES = 2048;

    private final Edges edges;
    private final EdgeGrid grid;
    private final Corners corners;
    private final Box extent;

    private Solid(Edges edges, Corners corners, int leastEdges) {
        this.edges = edges;
        this.corners = corners;
        grid = EdgeGrid.of(edges, leastEdges);
        extent = Box.round(edges);
    }

    /** Walls as they are drawn, for rays. They may overlap, and have no corners. */
    public static Solid faces(List<Wall> walls) {
        return new Solid(
                new Edges(walls.stream().map(Wall::ring).toList()),
                new Corners(new Edges(List.of()), Box.PLANE),
                walls.size() > 1 ? LEAST_EDGES_OF_A_LEVEL : 0);
    }

    /** Walls grown by a body's radius and merged, with a fence round the box if it is limited. */
    public static Solid walls(List<Wall> walls, Box fence, double radius, Runnable checkTime) {
        Edges edges = new Edges(Outline.of(walls, fence, radius + Outline.SEAL, checkTime));
        return new Solid(edges, new Corners(edges, fence), LEAST_EDGES_OF_A_LEVEL);
    }

    /**
     * An obstacle grown by a body's radius. Doors are drawn flush with walls and with each other, and edges that lie on
     * each other have no clear crossing. So each is grown a little less than a wall is, by an amount taken from its name.
     */
    public static Solid obstacle(String name, List<Vec> polygon, double radius) {
        double own = ((name.hashCode() * 0x9E3779B9) >>> 8) / (double) (1 << 24);
        double growth = radius + Outline.SEAL / 2 + own * Edges.SKIN / 4;
        return of(Outline.of(List.of(Wall.of(polygon)), Box.PLANE, growth, () -> {}));
    }

    /** An octagon round a circle. */
    public static Solid circle(double x, double y, double radius) {
        double side = radius * (Math.sqrt(2) - 1);
        double[] offsets = {radius, side, -side, -radius, -radius, -side, side, radius};
        Coordinate[] ring = new Coordinate[offsets.length + 1];
        for (int i = 0; i < ring.length; i++) {
            ring[i] = new Coordinate(x + offsets[i % offsets.length], y + offsets[(i + 2) % offsets.length]);
        }
        return of(List.<Coordinate[]>of(ring));
    }

    /** Polygons merged, borders included. If {@code divided}, the borders have vertices enough for paths to bend at. */
    public static Solid area(List<List<Vec>> polygons, boolean divided, Runnable checkTime) {
        List<Coordinate[]> rings =
                Outline.of(polygons.stream().map(Wall::of).toList(), Box.PLANE, Outline.SEAL, checkTime);
        if (!divided) {
            return of(rings);
        }
        double area = Math.abs(rings.stream().mapToDouble(Area::ofRingSigned).sum());
        double border = rings.stream()
                .map(CoordinateArraySequence::new)
                .mapToDouble(Length::ofLine)
                .sum();
        // Area over border is half the width of a river, and a quarter of that of a pond.
        double piece = Math.max(area / border, border / MAX_PIECES);
        return of(rings.stream().map(ring -> divide(ring, piece)).toList());
    }

    private static Solid of(List<Coordinate[]> rings) {
        Edges edges = new Edges(rings);
        return new Solid(edges, new Corners(edges, Box.PLANE), 0);
    }

    private static Coordinate[] divide(Coordinate[] ring, double piece) {
        List<Coordinate> points = new ArrayList<>();
        for (int i = 1; i < ring.length; i++) {
            int pieces = (int) Math.ceil(Vec.length(ring[i].x - ring[i - 1].x, ring[i].y - ring[i - 1].y) / piece);
            LineSegment edge = new LineSegment(ring[i - 1], ring[i]);
            for (int done = 0; done < pieces; done++) {
                points.add(edge.pointAlong((double) done / pieces));
            }
        }
        points.add(ring[0]);
        return points.toArray(Coordinate[]::new);
    }

    public Edges edges() {
        return edges;
    }

    public Corners corners() {
        return corners;
    }

    /** It has meaning only if no rings overlap. */
    public boolean encloses(double x, double y) {
        return grid.encloses(x, y);
    }

    /** Whether a segment crosses an edge, or passes within the margin of its ends. */
    public boolean crosses(double ax, double ay, double bx, double by, double margin) {
        return grid.crosses(ax, ay, bx, by, margin);
    }

    EdgeGrid grid() {
        return grid;
    }

    Box extent() {
        return extent;
    }
}
