package dev.throng.engine.space.solid;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What {@link Components} needs to know of a fixed solid, kept so that no change of the other parts works it out again:
 * where each part crosses it, and what lies to the left of each of its rings.
 */
public final class JunctionCache {
    /** Rays run left to here, beyond any level. */
    static final double FAR_LEFT = -4e6;

    /** At no round angle, so that a ray runs along no designer's wall. */
    private static final double SLOPE = 0.0173205080757;

    /** A ray from just outside the leftmost vertex of a ring, and the edge of the fixed solid that stops it, if any. */
    record Ray(int vertex, double x, double y, int edge) {}

    /** Two rings of the fixed solid that border one component, whatever is switched. The other may be {@link Solids#NONE}. */
    record RingPair(int ring, int otherRing) {}

    /** The fixed solid's rays: those that no part can affect, as the rings that they join, and the rest. */
    record FixedRays(List<RingPair> settled, List<Ray> exposed) {}

    private final Solid fixed;
    private final List<Ray> rays;
    private IdentityHashMap<Solid, List<Junction>> junctions = new IdentityHashMap<>();
    private int junctionCount;
    private @Nullable FixedRays sorted;

    public JunctionCache(Solid fixed) {
        this.fixed = fixed;
        rays = raysFrom(fixed);
    }

    /** Finds where the parts that are new cross the fixed solid, and forgets those that are gone. */
    public void follow(Solids solids) {
        IdentityHashMap<Solid, List<Junction>> known = junctions;
        junctions = new IdentityHashMap<>(solids.parts());
        junctionCount = 0;
        sorted = null;
        for (int part = 1; part < solids.parts(); part++) {
            Solid solid = solids.part(part);
            List<Junction> found = known.get(solid);
            found = found == null ? Junction.between(solid, fixed) : found;
            junctions.put(solid, found);
            junctionCount += found.size();
        }
    }

    public int junctionCount() {
        return junctionCount;
    }

    /** Visits every junction within reach of a point between parts that are on, and some that are farther. */
    public void forJunctionsNear(Solids solids, double x, double y, double reach, Consumer<Junction> visitor) {
        solids.forPartsNear(x, y, reach, part -> forJunctionsOf(solids, part, visitor));
    }

    /** Visits a part's junctions with the parts before it that are on. */
    void forJunctionsOf(Solids solids, int part, Consumer<Junction> visitor) {
        Solid solid = solids.part(part);
        for (Junction junction : junctions.getOrDefault(solid, List.of())) {
            visitor.accept(junction.shifted(solids.firstEdge(part), 0));
        }
        Box box = solid.extent();
        double x = (box.minX() + box.maxX()) / 2;
        double y = (box.minY() + box.maxY()) / 2;
        solids.forPartsNear(x, y, Math.max(x - box.minX(), y - box.minY()), other -> {
            if (other < part) {
                for (Junction junction : Junction.between(solid, solids.part(other))) {
                    visitor.accept(junction.shifted(solids.firstEdge(part), solids.firstEdge(other)));
                }
            }
        });
    }

    synchronized FixedRays fixedRays(Solids solids) {
        if (sorted == null) {
            sorted = sortRays(solids);
        }
        return sorted;
    }

    private FixedRays sortRays(Solids solids) {
        Edges edges = fixed.edges();
        BitSet crossed = new BitSet();
        junctions.values().forEach(found -> found.forEach(junction -> crossed.set(edges.ringOf(junction.otherEdge()))));
        FixedRays found = new FixedRays(new ArrayList<>(), new ArrayList<>());
        for (Ray ray : rays) {
            int ring = edges.ringOf(ray.vertex());
            int otherRing = ray.edge() == Solids.NONE ? Solids.NONE : edges.ringOf(ray.edge());
            double endX = endOf(solids, ray.x(), ray.y(), ray.edge());
            if (crossed.get(ring)
                    || (otherRing != Solids.NONE && crossed.get(otherRing))
                    || solids.passesOthers(ray.x(), ray.y(), endX, heightAt(endX, ray.x(), ray.y()))) {
                found.exposed().add(ray);
            } else {
                found.settled().add(new RingPair(ring, otherRing));
            }
        }
        return found;
    }

    /** The x at which this edge of the fixed solid, if any, stops the ray from a point. */
    static double endOf(Solids solids, double x, double y, int fixedEdge) {
        return fixedEdge == Solids.NONE
                ? FAR_LEFT
                : x - solids.shareBefore(fixedEdge, x, y, x - 1, heightAt(x - 1, x, y));
    }

    /** Leaves out the rays that start within the fixed solid. */
    List<Ray> raysFrom(Solid solid) {
        Edges edges = solid.edges();
        List<Ray> found = new ArrayList<>();
        for (int ring = 0; ring < edges.rings(); ring++) {
            int leftmost = edges.firstOfRing(ring);
            for (int vertex = leftmost; vertex < edges.firstOfRing(ring + 1); vertex++) {
                leftmost = edges.x(vertex) < edges.x(leftmost) ? vertex : leftmost;
            }
            double x = edges.x(leftmost) - Edges.SKIN / 100;
            double y = edges.y(leftmost);
            if (!fixed.encloses(x, y)) {
                found.add(new Ray(leftmost, x, y, castLeft(x, y)));
            }
        }
        return found;
    }

    /** The edge of the fixed solid that stops a ray from here, or {@link Solids#NONE}. */
    int castLeft(double x, double y) {
        int edge = Solids.NONE;
        double end = x;
        // Short casts first, because a cast looks at all that it crosses.
        for (double length = 4 * fixed.grid().cell();
                edge == Solids.NONE && end >= fixed.extent().minX();
                length *= 4) {
            end = x - length;
            edge = fixed.grid().firstEntry(x, y, end, heightAt(end, x, y), 0);
        }
        return edge;
    }

    /** The y of the ray from a point where it reaches {@code endX}. */
    static double heightAt(double endX, double x, double y) {
        return y + (x - endX) * SLOPE;
    }
}
