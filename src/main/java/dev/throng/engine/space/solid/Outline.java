package dev.throng.engine.space.solid;

import dev.throng.engine.space.Vec;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateList;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;
import org.locationtech.jts.index.strtree.STRtree;

/** Traces the border between the places where a body's centre may be and those where it may not. */
final class Outline {
    /** Added to the radius. It closes the seams between walls that only touch. */
    static final double SEAL = 3 * Edges.SKIN;

    /** Shorter edges are rounding noise, and have no reliable direction. */
    private static final double MIN_EDGE = Edges.SKIN / 100;

    /** With more neighbours than this, testing each costs more than merging them all. */
    private static final int MANY_NEIGHBOURS = 128;

    private Outline() {}

    /** Rings round the grown walls and a limited box, which cross neither themselves nor each other. */
    static List<Coordinate[]> of(List<Wall> walls, Box fence, double growth, Runnable checkTime) {
        List<Geometry> solids = new ArrayList<>();
        for (Wall wall : walls) {
            checkTime.run();
            solids.addAll(wall.grownBy(growth));
        }
        if (fence.isLimited()) {
            solids.addAll(fenceRound(fence));
        }
        List<Coordinate[]> rings = new ArrayList<>();
        for (List<Geometry> group : touchingGroups(solids, checkTime)) {
            Geometry union = Union.of(group, checkTime).norm();
            for (int i = 0; i < union.getNumGeometries(); i++) {
                if (union.getGeometryN(i) instanceof Polygon polygon) {
                    addRing(rings, polygon.getExteriorRing());
                    for (int hole = 0; hole < polygon.getNumInteriorRing(); hole++) {
                        addRing(rings, polygon.getInteriorRingN(hole));
                    }
                }
            }
        }
        return rings;
    }

    /** Stands a skin outside the box, so that the box's own border is free. */
    private static List<Geometry> fenceRound(Box box) {
        double left = box.minX() - Edges.SKIN;
        double right = box.maxX() + Edges.SKIN;
        double bottom = box.minY() - Edges.SKIN;
        double top = box.maxY() + Edges.SKIN;
        GeometryFactory geometry = new GeometryFactory();
        return List.of(
                geometry.toGeometry(new Envelope(left - 1, left, bottom - 1, top + 1)),
                geometry.toGeometry(new Envelope(right, right + 1, bottom - 1, top + 1)),
                geometry.toGeometry(new Envelope(left - 1, right + 1, bottom - 1, bottom)),
                geometry.toGeometry(new Envelope(left - 1, right + 1, top, top + 1)));
    }

    /** A union is costly, and most walls stand alone. */
    private static Collection<List<Geometry>> touchingGroups(List<Geometry> solids, Runnable checkTime) {
        STRtree index = new STRtree();
        for (int i = 0; i < solids.size(); i++) {
            index.insert(solids.get(i).getEnvelopeInternal(), i);
        }
        DisjointSets sets = new DisjointSets(solids.size());
        for (int i = 0; i < solids.size(); i++) {
            Geometry solid = solids.get(i);
            PreparedGeometry prepared = PreparedGeometryFactory.prepare(solid);
            checkTime.run();
            List<?> neighbours = index.query(solid.getEnvelopeInternal());
            for (Object item : neighbours) {
                int other = (Integer) item;
                if (sets.groupOf(i) != sets.groupOf(other)
                        && solid.getNumPoints() >= solids.get(other).getNumPoints()
                        && (neighbours.size() > MANY_NEIGHBOURS || prepared.intersects(solids.get(other)))) {
                    sets.join(i, other);
                }
            }
        }
        Map<Integer, List<Geometry>> groups = new TreeMap<>();
        for (int i = 0; i < solids.size(); i++) {
            groups.computeIfAbsent(sets.groupOf(i), group -> new ArrayList<>()).add(solids.get(i));
        }
        return groups.values();
    }

    private static void addRing(List<Coordinate[]> rings, Geometry ring) {
        CoordinateList kept = new CoordinateList();
        Coordinate[] points = ring.getCoordinates();
        for (int i = 1; i < points.length; i++) {
            if (Vec.length(points[i].x - points[i - 1].x, points[i].y - points[i - 1].y) > MIN_EDGE) {
                kept.add(points[i], false);
            }
        }
        kept.closeRing();
        if (kept.size() > 3) {
            rings.add(kept.toCoordinateArray());
        }
    }
}
