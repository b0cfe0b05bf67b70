package dev.throng.engine.space.level;

import dev.throng.engine.space.Vec;
import dev.throng.engine.space.index.BoxTree.Cell;
import dev.throng.engine.space.mesh.VisibleRim;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/** The convex space that one face hides from an eye: beyond the face, and between the rays through its corners. */
final class ShadowVolume {
    /** Whatever is this near a shadow's border is left to a ray of its own. A mesh moves a ray's ends by far less. */
    static final double MARGIN = 1e-4;

    /** The points to which the normal (x, y, z) leads from a plane through {@code on}. */
    private record HalfSpace(Vec on, double x, double y, double z) {
        /** To the left of the line from a to b, at any height. */
        static HalfSpace leftOf(Vec a, Vec b) {
            return new HalfSpace(a, a.y() - b.y(), b.x() - a.x(), 0);
        }

        /** The side from which a, b and c are seen anticlockwise. */
        static HalfSpace over(Vec a, Vec b, Vec c) {
            double ux = b.x() - a.x();
            double uy = b.y() - a.y();
            double uz = b.zOr(0) - a.zOr(0);
            double vx = c.x() - a.x();
            double vy = c.y() - a.y();
            double vz = c.zOr(0) - a.zOr(0);
            return new HalfSpace(a, uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx);
        }

        HalfSpace opposite() {
            return new HalfSpace(on, -x, -y, -z);
        }

        double depth(double atX, double atY, double atZ) {
            return x * (atX - on.x()) + y * (atY - on.y()) + z * (atZ - on.zOr(0));
        }

        /** 1 if the point is surely in it, -1 if surely not, else 0. */
        int side(Vec point) {
            double depth = depth(point.x(), point.y(), point.zOr(0));
            return Math.abs(depth) > MARGIN * Vec.length(x, y, z) ? (int) Math.signum(depth) : 0;
        }

        /** The same for all of a box that is raised by {@code height}. */
        int side(Cell box, double height) {
            double middle = depth(
                    (box.left + box.right) / 2, (box.bottom + box.top) / 2, (box.lowest + box.highest) / 2 + height);
            double spread = Math.abs(x) * ((box.right - box.left) / 2 + MARGIN)
                    + Math.abs(y) * ((box.top - box.bottom) / 2 + MARGIN)
                    + Math.abs(z) * ((box.highest - box.lowest) / 2 + MARGIN);
            return middle > spread ? 1 : middle < -spread ? -1 : 0;
        }
    }

    /** Of a face with no area. No level reaches so high. */
    private static final ShadowVolume EMPTY =
            new ShadowVolume(List.of(new HalfSpace(new Vec(0, 0, Double.MAX_VALUE), 0, 0, 1)));

    private final List<HalfSpace> sides;

    /** What lies beyond the face, if that is a mesh's rim. */
    private final @Nullable HalfSpace beyondRim;

    private ShadowVolume(List<HalfSpace> sides) {
        this(sides, null);
    }

    private ShadowVolume(List<HalfSpace> sides, @Nullable HalfSpace beyondRim) {
        this.sides = sides;
        this.beyondRim = beyondRim;
    }

    /** Of a wall with no top or bottom. */
    static ShadowVolume ofWall(Vec eye, Vec a, Vec b) {
        HalfSpace wall = HalfSpace.leftOf(a, b);
        int side = wall.side(eye);
        return side == 0
                ? edgeOn(wall, eye, List.of(a, b))
                : new ShadowVolume(side > 0 ? wedge(eye, a, b, a, b) : wedge(eye, b, a, b, a));
    }

    static ShadowVolume ofRim(VisibleRim.Stretch rim) {
        List<HalfSpace> sides = wedge(rim.eye(), rim.a(), rim.b(), rim.right(), rim.left());
        return new ShadowVolume(sides, sides.get(0));
    }

    /** Beyond the line from a to b, which has the eye on its left, and between the rays through two points. */
    private static List<HalfSpace> wedge(Vec eye, Vec a, Vec b, Vec right, Vec left) {
        return List.of(HalfSpace.leftOf(b, a), HalfSpace.leftOf(eye, right), HalfSpace.leftOf(left, eye));
    }

    /** Of a convex polygon in space. */
    static ShadowVolume ofFace(Vec eye, List<Vec> corners) {
        HalfSpace face = HalfSpace.over(corners.get(0), corners.get(1), corners.get(2));
        if (face.x == 0 && face.y == 0 && face.z == 0) {
            return EMPTY;
        }
        int side = face.side(eye);
        if (side == 0) {
            return edgeOn(face, eye, corners);
        }
        List<HalfSpace> sides = new ArrayList<>();
        sides.add(side > 0 ? face.opposite() : face);
        for (int i = 0; i < corners.size(); i++) {
            HalfSpace through = HalfSpace.over(eye, corners.get(i), corners.get((i + 1) % corners.size()));
            sides.add(side > 0 ? through.opposite() : through);
        }
        return new ShadowVolume(sides);
    }

    /** A face that is seen edge on can hide only what lies in its plane, unless the eye is on the face. */
    private static ShadowVolume edgeOn(HalfSpace face, Vec eye, List<Vec> corners) {
        boolean isAtEye = Shadows.extentOf(corners).intersects(eye.x(), eye.y());
        return new ShadowVolume(isAtEye ? List.of(new HalfSpace(eye, 0, 0, 0)) : List.of(face, face.opposite()));
    }

    /** 1 if it surely holds all of a box that is raised by {@code height}, -1 if surely none of it, else 0. */
    int cover(Cell box, double height, Hulls hulls) {
        int least = 1;
        for (int i = 0; i < sides.size() && least >= 0; i++) {
            least = Math.min(least, sides.get(i).side(box, height));
        }
        return least == 0 && beyondRim != null && isClearOf(beyondRim, hulls.of(box)) ? -1 : least;
    }

    /** A crowd can stand on the very rim, where each of its boxes reaches over that. */
    private static boolean isClearOf(HalfSpace space, List<Coordinate> hull) {
        for (Coordinate corner : hull) {
            if (space.depth(corner.x, corner.y, 0) >= 0) {
                return false;
            }
        }
        return true;
    }
}
