package dev.throng.engine.space.solid;

import dev.throng.engine.space.Vec;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.locationtech.jts.algorithm.ConvexHull;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateArrays;
import org.locationtech.jts.geom.CoordinateList;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.valid.IsValidOp;
import org.locationtech.jts.operation.valid.TopologyValidationError;

/** One wall: a simple polygon, held as a closed clockwise ring. */
public final class Wall {
    private static final GeometryFactory GEOMETRY = new GeometryFactory();

    /** The most a grown corner turns at one vertex, so that it stands out by at most 8% of the radius. */
    private static final double MAX_TURN = Math.PI / 4 + 1e-6;

    private final Coordinate[] ring;

    private Wall(Coordinate[] ring) {
        this.ring = ring;
    }

    public static Wall of(List<Vec> polygon) {
        Coordinate[] ring = close(polygon);
        if (Orientation.isCCW(ring)) {
            CoordinateArrays.reverse(ring);
        }
        return new Wall(ring);
    }

    /** Why a polygon cannot be a wall, as a phrase such as "has no area". Either winding will do, closed or not. */
    public static Optional<String> faultOf(List<Vec> polygon) {
        if (!polygon.stream().allMatch(point -> Double.isFinite(point.x()) && Double.isFinite(point.y()))) {
            return Optional.of("has a coordinate that is not a finite number");
        }
        Coordinate[] ring = close(polygon);
        if (Arrays.stream(ring).distinct().limit(3).count() < 3) {
            return Optional.of("has fewer than 3 distinct points");
        }
        Polygon shape = GEOMETRY.createPolygon(ring);
        Geometry hull = shape.convexHull();
        if (hull.getArea() <= 1e-14 * hull.getLength() * hull.getLength()) {
            return Optional.of("has no area: its points lie on one line");
        }
        return Optional.ofNullable(new IsValidOp(shape).getValidationError())
                .map(TopologyValidationError::getCoordinate)
                .map(at -> "crosses itself near (" + brief(at.x) + ", " + brief(at.y) + ")");
    }

    Coordinate[] ring() {
        return ring;
    }

    /**
     * Pieces that cover every point within the radius of this wall. JTS's own buffer will not do: it cuts inside the arc at a
     * corner, where this goes round it.
     */
    List<Geometry> grownBy(double radius) {
        CoordinateList offset = new CoordinateList();
        int count = ring.length - 1;
        for (int i = 0; i < count; i++) {
            addCorner(offset, ring[(i + count - 1) % count], ring[i], ring[i + 1], radius);
        }
        offset.closeRing();
        Polygon grown = GEOMETRY.createPolygon(offset.toCoordinateArray());
        if (grown.isValid()) {
            return List.of(grown);
        }
        // Where the offset ring loops over itself, a zero buffer keeps all that it winds round.
        return isCrowded(radius) ? convexPieces(radius) : List.of(grown.buffer(0));
    }

    /** Whether the offset ring would cross itself too often, as it may for each pair of vertices within a radius. */
    private boolean isCrowded(double radius) {
        Map<Vec, Integer> counts = new HashMap<>();
        long pairs = 0;
        for (Coordinate vertex : ring) {
            pairs += counts.merge(
                    new Vec(Math.floor(vertex.x / radius), Math.floor(vertex.y / radius)), 1, Integer::sum);
        }
        return pairs > 10_000 + 4L * ring.length;
    }

    /** The wall itself, and for each side a convex piece round it and its first corner. Merging drops what they share. */
    private List<Geometry> convexPieces(double radius) {
        List<Geometry> pieces = new ArrayList<>(List.of(GEOMETRY.createPolygon(ring)));
        int count = ring.length - 1;
        for (int i = 0; i < count; i++) {
            Coordinate before = ring[(i + count - 1) % count];
            Vec out = normal(ring[i], ring[i + 1]);
            CoordinateList points = new CoordinateList();
            for (double side : new double[] {radius, -radius}) {
                points.add(mitre(ring[i], out, out, side), true);
                points.add(mitre(ring[i + 1], out, out, side), true);
            }
            if (Orientation.index(before, ring[i], ring[i + 1]) == Orientation.CLOCKWISE) {
                Vec in = normal(before, ring[i]);
                points.add(mitre(ring[i], in, in, radius), true);
                addCorner(points, before, ring[i], ring[i + 1], radius);
            }
            pieces.add(new ConvexHull(points.toCoordinateArray(), GEOMETRY).getConvexHull());
        }
        return pieces;
    }

    private static void addCorner(CoordinateList offset, Coordinate from, Coordinate at, Coordinate to, double radius) {
        double inLength = Vec.length(at.x - from.x, at.y - from.y);
        double outLength = Vec.length(to.x - at.x, to.y - at.y);
        Vec in = normal(from, at);
        Vec out = normal(at, to);
        double turn =
                StrictMath.atan2(Math.abs(in.x() * out.y() - in.y() * out.x()), in.x() * out.x() + in.y() * out.y());
        if (Orientation.index(from, at, to) == Orientation.CLOCKWISE) {
            int pieces = Math.max(1, (int) Math.ceil(turn / MAX_TURN));
            Vec previous = in;
            for (int piece = 1; piece <= pieces; piece++) {
                Vec normal = piece == pieces ? out : turnedRight(in, turn * piece / pieces);
                offset.add(mitre(at, previous, normal, radius), false);
                previous = normal;
            }
        } else if (turn < 3 && 2 * radius * StrictMath.tan(turn / 2) < Math.min(inLength, outLength)) {
            offset.add(mitre(at, in, out, radius), false);
        } else {
            offset.add(mitre(at, in, in, radius), false);
            offset.add(at, false);
            offset.add(mitre(at, out, out, radius), false);
        }
    }

    private static Vec normal(Coordinate from, Coordinate to) {
        double length = Vec.length(to.x - from.x, to.y - from.y);
        return new Vec((from.y - to.y) / length, (to.x - from.x) / length);
    }

    /** The point that lies the radius from a vertex along both unit normals. */
    private static Coordinate mitre(Coordinate at, Vec first, Vec second, double radius) {
        double spread = 1 + (first.x() * second.x() + first.y() * second.y());
        return new Coordinate(
                at.x + (first.x() + second.x()) / spread * radius, at.y + (first.y() + second.y()) / spread * radius);
    }

    private static Vec turnedRight(Vec v, double angle) {
        double cos = StrictMath.cos(angle);
        double sin = StrictMath.sin(angle);
        return new Vec(v.x() * cos + v.y() * sin, v.y() * cos - v.x() * sin);
    }

    private static Coordinate[] close(List<Vec> polygon) {
        CoordinateList ring = new CoordinateList();
        // Adding zero turns -0.0 into 0.0, which JTS would hash apart.
        polygon.forEach(point -> ring.add(new Coordinate(point.x() + 0.0, point.y() + 0.0), false));
        ring.closeRing();
        return ring.toCoordinateArray();
    }

    private static String brief(double value) {
        return BigDecimal.valueOf(value)
                .setScale(3, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }
}
