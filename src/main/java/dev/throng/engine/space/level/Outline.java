package dev.throng.engine.space.level;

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
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;
import org.locationtech.jts.index.strtree.STRtree;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** Traces the border between the places where a body's centre may be and those where it may not. */
record Outline(Edges edges, List<LinearRing> holes) {
    /** Added to the radius. It closes the seams between walls that only touch, and gaps that a body only just fills. */
    private static final double SEAL = 3 * Edges.SKIN;

    /** Shorter edges are rounding noise, and have no reliable direction. */
    private static final double MIN_EDGE = Edges.SKIN / 100;

    /** Rings that cross neither themselves nor each other. */
    static Outline of(List<Wall> walls, Box box, double radius) {
        List<Geometry> solids = new ArrayList<>();
        walls.forEach(wall -> solids.add(wall.grownBy(radius + SEAL)));
        if (box.isLimited() && !walls.isEmpty()) {
            solids.addAll(fenceRound(box));
        }
        List<Coordinate[]> rings = new ArrayList<>();
        List<LinearRing> holes = new ArrayList<>();
        for (List<Geometry> group : touchingGroups(solids)) {
            Geometry union = (group.size() == 1 ? group.get(0) : OverlayNGRobust.union(group)).norm();
            for (int i = 0; i < union.getNumGeometries(); i++) {
                if (union.getGeometryN(i) instanceof Polygon polygon) {
                    addRing(rings, polygon.getExteriorRing());
                    for (int hole = 0; hole < polygon.getNumInteriorRing(); hole++) {
                        addRing(rings, polygon.getInteriorRingN(hole));
                        holes.add(polygon.getInteriorRingN(hole));
                    }
                }
            }
        }
        return new Outline(new Edges(rings), holes);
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
    private static Collection<List<Geometry>> touchingGroups(List<Geometry> solids) {
        STRtree index = new STRtree();
        for (int i = 0; i < solids.size(); i++) {
            index.insert(solids.get(i).getEnvelopeInternal(), i);
        }
        DisjointSets sets = new DisjointSets(solids.size());
        for (int i = 0; i < solids.size(); i++) {
            Geometry solid = solids.get(i);
            PreparedGeometry prepared = PreparedGeometryFactory.prepare(solid);
            for (Object item : index.query(solid.getEnvelopeInternal())) {
                int other = (Integer) item;
                if (sets.groupOf(i) != sets.groupOf(other)
                        && solid.getNumPoints() >= solids.get(other).getNumPoints()
                        && prepared.intersects(solids.get(other))) {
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
