package dev.throng.engine.space.level;

import dev.throng.engine.space.Point;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.index.BoxTree.Cell;
import dev.throng.engine.space.mesh.HeightRange;
import dev.throng.engine.space.mesh.Occluders;
import dev.throng.engine.space.mesh.Surface;
import dev.throng.engine.space.mesh.Triangles;
import dev.throng.engine.space.mesh.VisibleRim;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;

/**
 * Tells whether a level shelters a whole box from a blow, or none of it, with no ray for each thing in it. The shadows
 * that may matter lie in runs on a stack, so that the search of a box within a box starts from fewer. It holds until
 * the level changes. One thread at a time.
 */
public final class Shadows {
    public static final int HIDDEN = -1;

    /** What {@link #castFrom} returns when it gives up. */
    public static final int UNKNOWN = -2;

    /** A side of a wall, with two corners, or of an obstacle on a mesh, with four. */
    private record Face(List<Vec> corners, Envelope extent) {}

    private final List<Face> faces = new ArrayList<>();
    private final @Nullable Occluders occluders;

    /** The mesh, where it has no occluders and so its rim stops blows. */
    private final @Nullable Surface ground;

    private final Hulls hulls = new Hulls(this::endOfRay);
    private ShadowVolume[] stack = new ShadowVolume[16];
    private double height;

    public Shadows(Level level) {
        Floors floors = level.floors();
        occluders = floors == null ? null : floors.occluders();
        ground = floors == null || occluders != null ? null : floors.bare();
        level.plan().walls().forEach(wall -> addSides(wall, null));
        for (Obstacle obstacle : level.obstacles()) {
            if (obstacle.enabled() && obstacle.blocks().contains(Blocks.PROJECTILES)) {
                addSides(obstacle.points(), floors == null ? null : obstacle.span());
            }
        }
    }

    private void addSides(List<Vec> polygon, @Nullable HeightRange span) {
        for (int i = 0; i < polygon.size(); i++) {
            Vec a = polygon.get(i);
            Vec b = polygon.get((i + 1) % polygon.size());
            if (a.x() != b.x() || a.y() != b.y()) {
                List<Vec> corners = span == null
                        ? List.of(a, b)
                        : List.of(at(a, span.low()), at(b, span.low()), at(b, span.high()), at(a, span.high()));
                faces.add(new Face(corners, extentOf(corners)));
            }
        }
    }

    private static Vec at(Vec place, double z) {
        return new Vec(place.x(), place.y(), z);
    }

    /** Seen from above, with a margin. */
    static Envelope extentOf(List<Vec> corners) {
        Envelope extent = new Envelope();
        corners.forEach(corner -> extent.expandToInclude(corner.x(), corner.y()));
        extent.expandBy(ShadowVolume.MARGIN);
        return extent;
    }

    /** Whether shadows hold for a place. One beside a mesh with no occluders stands for the nearest on it, so they do not. */
    public boolean holdFor(double x, double y, double z) {
        return ground == null || ground.floorAt(x, y, z, ground.zones().all()) != Triangles.NONE;
    }

    /**
     * Starts afresh with the shadows that may fall on the part of a box within {@code radius} of a place, as a run from 0.
     *
     * @param lineHeight how far above both of its ends a blow runs on a mesh
     * @return the run's end, or {@link #UNKNOWN} if more than {@code mostTriangles} of a mesh lie in the way
     */
    public int castFrom(Vec place, double lineHeight, double radius, Cell box, int mostTriangles) {
        height = lineHeight;
        Vec eye = at(place, place.zOr(0) + height);
        Envelope area = extentOf(List.of(
                eye,
                new Vec(Math.max(box.left, eye.x() - radius), Math.max(box.bottom, eye.y() - radius)),
                new Vec(Math.min(box.right, eye.x() + radius), Math.min(box.top, eye.y() + radius))));
        int end = 0;
        if (ground != null) {
            List<VisibleRim.Stretch> rim =
                    VisibleRim.from(ground, place.x(), place.y(), place.zOr(0), area, mostTriangles);
            if (rim == null) {
                return UNKNOWN;
            }
            for (VisibleRim.Stretch wall : rim) {
                put(end++, ShadowVolume.ofRim(wall));
            }
        } else if (occluders != null) {
            double low = Math.min(place.zOr(0), box.lowest) + height;
            double high = Math.max(place.zOr(0), box.highest) + height;
            List<List<Vec>> triangles = occluders.near(area, low, high, mostTriangles);
            if (triangles == null) {
                return UNKNOWN;
            }
            for (List<Vec> triangle : triangles) {
                put(end++, ShadowVolume.ofFace(eye, triangle));
            }
        }
        for (Face face : faces) {
            if (face.extent.intersects(area)) {
                put(
                        end++,
                        face.corners.size() == 2
                                ? ShadowVolume.ofWall(eye, face.corners.get(0), face.corners.get(1))
                                : ShadowVolume.ofFace(eye, face.corners));
            }
        }
        return end;
    }

    /**
     * Puts the shadows of a run that may fall on part of a box right after that run. A box that none falls on can
     * still lie on another floor.
     *
     * @return the end of the new run, which is {@code end} if it is empty; or {@link #HIDDEN}
     */
    public int narrow(int first, int end, Cell box) {
        int next = end;
        for (int i = first; i < end; i++) {
            int cover = stack[i].cover(box, height, hulls);
            if (cover > 0) {
                return HIDDEN;
            } else if (cover == 0) {
                put(next++, stack[i]);
            }
        }
        return next;
    }

    private Coordinate endOfRay(Cell place) {
        Point end = new Point();
        end.set(place.left, place.bottom, place.lowest);
        if (ground != null) {
            VisibleRim.toEndOfWalk(ground, end);
        }
        return new Coordinate(end.x, end.y);
    }

    private void put(int position, ShadowVolume shadow) {
        if (position == stack.length) {
            stack = Arrays.copyOf(stack, 2 * position);
        }
        stack[position] = shadow;
    }
}
