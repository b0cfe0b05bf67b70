package dev.throng.importer.tiled;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.algorithm.RobustLineIntersector;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateList;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.PrecisionModel;
import org.locationtech.jts.geom.util.GeometryFixer;
import org.locationtech.jts.geom.util.PolygonExtracter;
import org.locationtech.jts.noding.IntersectionAdder;
import org.locationtech.jts.noding.MCIndexNoder;
import org.locationtech.jts.noding.SegmentString;
import org.locationtech.jts.noding.SegmentStringUtil;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.precision.GeometryPrecisionReducer;

/** Makes shapes, in pixels, and merges them into the simple polygons that a world takes. */
final class Outlines {
    private static final GeometryFactory GEOMETRY = new GeometryFactory();
    private static final PrecisionModel HUNDREDTHS = new PrecisionModel(100);
    private static final double NARROWEST_HOLE = 0.05;
    private static final int STEPS_A_QUARTER = 4;

    private final MapLimits.Quota crossings = new MapLimits.Quota(MapLimits.CROSSINGS, "crossings of edges");
    private final MapLimits.Quota neighbours =
            new MapLimits.Quota(100L * MapLimits.CROSSINGS, "pairs of edges that lie over each other");

    /** A line or a point, if it lacks a width or a height. */
    static Geometry rectangle(double x, double y, double width, double height) {
        return GEOMETRY.toGeometry(new Envelope(x, x + width, y, y + height));
    }

    static Geometry line(List<Coordinate> points) {
        return points.size() == 1
                ? GEOMETRY.createPoint(points.get(0))
                : GEOMETRY.createLineString(points.toArray(Coordinate[]::new));
    }

    static Geometry polygon(List<Coordinate> points) {
        CoordinateList ring = new CoordinateList(points.toArray(Coordinate[]::new), false);
        ring.closeRing();
        return ring.size() < 4 ? line(points) : GEOMETRY.createPolygon(ring.toCoordinateArray());
    }

    /** A rectangle whose corners are quarters of an ellipse. */
    static Geometry rounded(double width, double height, double radiusX, double radiusY) {
        List<Coordinate> points = new ArrayList<>();
        for (int quarter = 0; quarter < 4; quarter++) {
            double x = quarter == 0 || quarter == 3 ? width - radiusX : radiusX;
            double y = quarter < 2 ? height - radiusY : radiusY;
            for (int step = 0; step <= STEPS_A_QUARTER; step++) {
                double angle = (quarter + (double) step / STEPS_A_QUARTER) * Math.PI / 2;
                points.add(new Coordinate(x + radiusX * StrictMath.cos(angle), y + radiusY * StrictMath.sin(angle)));
            }
        }
        return polygon(points);
    }

    /** The area that a shape covers, which may be empty. A line covers a band of this thickness. */
    Geometry area(Geometry shape, double thickness, Element where) {
        if (shape.isRectangle()) {
            return shape;
        }
        countCrossings(List.of(shape), where);
        if (shape.getDimension() == 2) {
            return GeometryFixer.fix(shape);
        }
        return BufferOp.bufferOp(
                shape,
                shape.getDimension() == 1 ? thickness / 2 : 0,
                new BufferParameters(1, BufferParameters.CAP_FLAT, BufferParameters.JOIN_MITRE, 2));
    }

    Geometry union(List<Geometry> areas, Element where) {
        countCrossings(areas, where);
        Geometry union = areas.isEmpty() ? GEOMETRY.createPolygon() : OverlayNGRobust.union(areas);
        return GeometryPrecisionReducer.reduce(union, HUNDREDTHS);
    }

    /** Polygons with no holes that cover these areas, from the top left on. */
    List<List<Coordinate>> merge(List<Geometry> areas, MapLimits.Quota vertices, Element where) {
        Geometry union = union(areas, where);
        // Cutting takes long on a shape with thousands of holes, so one that no world would take is refused first.
        for (Polygon polygon : polygonsOf(union)) {
            vertices.use(corners(polygon.getExteriorRing()).size(), where);
            for (int i = 0; i < polygon.getNumInteriorRing(); i++) {
                vertices.use(corners(polygon.getInteriorRingN(i)).size(), where);
            }
        }
        List<Polygon> pieces = new ArrayList<>();
        cutOpen(union, pieces);
        return pieces.stream()
                .sorted(Comparator.comparing(
                                (Polygon piece) -> piece.getEnvelopeInternal().getMinY())
                        .thenComparing(piece -> piece.getEnvelopeInternal().getMinX()))
                .map(piece -> corners(piece.getExteriorRing()))
                .toList();
    }

    /** How much of a rectangle these polygons cover. They must not overlap. */
    static double areaWithin(List<List<Coordinate>> polygons, Envelope bounds) {
        Geometry frame = GEOMETRY.toGeometry(bounds);
        return polygons.stream()
                .map(Outlines::polygon)
                .map(area -> bounds.contains(area.getEnvelopeInternal())
                        ? area
                        : OverlayNGRobust.overlay(area, frame, OverlayNG.INTERSECTION))
                .mapToDouble(Geometry::getArea)
                .sum();
    }

    /** Leaves out the points that a union keeps along straight edges. */
    private static List<Coordinate> corners(LinearRing outline) {
        Coordinate[] ring = outline.norm().getCoordinates();
        int count = ring.length - 1;
        return IntStream.range(0, count)
                .filter(i ->
                        Orientation.index(ring[(i + count - 1) % count], ring[i], ring[i + 1]) != Orientation.COLLINEAR)
                .mapToObj(i -> ring[i])
                .toList();
    }

    /** A world's polygons have no holes, so one that has is cut in two through the middle one. */
    private static void cutOpen(Geometry area, List<Polygon> pieces) {
        for (Polygon polygon : polygonsOf(area)) {
            List<Envelope> holes = new ArrayList<>();
            for (int i = 0; i < polygon.getNumInteriorRing(); i++) {
                holes.add(polygon.getInteriorRingN(i).getEnvelopeInternal());
            }
            holes.removeIf(hole -> hole.minExtent() < NARROWEST_HOLE);
            if (holes.isEmpty()) {
                pieces.add(polygon);
                continue;
            }
            holes.sort(Comparator.comparing(hole -> hole.centre().x));
            double cut = HUNDREDTHS.makePrecise(holes.get(holes.size() / 2).centre().x);
            Envelope all = polygon.getEnvelopeInternal();
            for (double side : new double[] {all.getMinX() - 1, all.getMaxX() + 1}) {
                Geometry half = GEOMETRY.toGeometry(new Envelope(side, cut, all.getMinY() - 1, all.getMaxY() + 1));
                cutOpen(OverlayNG.overlay(polygon, half, OverlayNG.INTERSECTION, HUNDREDTHS), pieces);
            }
        }
    }

    private static List<Polygon> polygonsOf(Geometry area) {
        List<?> parts = PolygonExtracter.getPolygons(area);
        return parts.stream()
                .map(Polygon.class::cast)
                .filter(part -> !part.isEmpty())
                .toList();
    }

    /** A few thousand edges can cross millions of times, so they are counted before any work is spent on them. */
    private void countCrossings(List<Geometry> shapes, Element where) {
        RobustLineIntersector lines = new RobustLineIntersector();
        MCIndexNoder noder = new MCIndexNoder(new IntersectionAdder(lines) {
            @Override
            public void processIntersections(SegmentString a, int i, SegmentString b, int j) {
                lines.computeIntersection(
                        a.getCoordinate(i), a.getCoordinate(i + 1), b.getCoordinate(j), b.getCoordinate(j + 1));
                neighbours.use(1, where);
                crossings.use(lines.isProper() ? 1 : 0, where);
            }
        });
        noder.computeNodes(SegmentStringUtil.extractBasicSegmentStrings(GEOMETRY.buildGeometry(shapes)));
    }
}
