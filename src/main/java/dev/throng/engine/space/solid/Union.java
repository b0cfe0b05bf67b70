package dev.throng.engine.space.solid;

import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryComponentFilter;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.operation.union.UnaryUnionOp;
import org.locationtech.jts.operation.union.UnionStrategy;

/**
 * Merges polygons. Doing it in pairs drops hidden sides early, but goes over the others again at each level, which for
 * a maze of tiles takes several times as long as one pass.
 */
final class Union {
    /** With fewer points, either way is quick. */
    private static final int LEAST_POINTS_FOR_ONE_PASS = 4096;

    /** One pass compares each piece that stands apart with all the others. */
    private static final int MOST_PIECES_FOR_ONE_PASS = 16_384;

    private Union() {}

    static Geometry of(List<Geometry> pieces, Runnable checkTime) {
        if (pieces.size() == 1) {
            return pieces.get(0);
        }
        if (suitsOnePass(pieces)) {
            checkTime.run();
            // A zero buffer keeps all that any ring winds round. Unlike an overlay, it does not check its own rounding.
            Geometry merged = new GeometryFactory().buildGeometry(pieces).buffer(0);
            if (merged.isValid()) {
                return merged;
            }
        }
        return inPairs(pieces, checkTime);
    }

    /** One pass cannot be stopped and holds every crossing, so those must be few. */
    static boolean suitsOnePass(List<Geometry> pieces) {
        int points = pieces.stream().mapToInt(Geometry::getNumPoints).sum();
        if (points < LEAST_POINTS_FOR_ONE_PASS || pieces.size() > MOST_PIECES_FOR_ONE_PASS) {
            return false;
        }
        List<Coordinate[]> rings = new ArrayList<>();
        GeometryComponentFilter collect = part -> {
            if (part instanceof LinearRing ring && !ring.isEmpty()) {
                rings.add(ring.getCoordinates());
            }
        };
        pieces.forEach(piece -> piece.apply(collect));
        return Crossings.count(new Edges(rings), points / 2) <= points / 2;
    }

    static Geometry inPairs(List<Geometry> pieces, Runnable checkTime) {
        UnaryUnionOp all = new UnaryUnionOp(pieces);
        all.setUnionFunction(new UnionStrategy() {
            @Override
            public Geometry union(Geometry first, Geometry second) {
                checkTime.run();
                return OverlayNGRobust.overlay(first, second, OverlayNG.UNION);
            }

            @Override
            public boolean isFloatingPrecision() {
                return true;
            }
        });
        return all.union();
    }
}
