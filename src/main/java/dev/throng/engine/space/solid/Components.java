package dev.throng.engine.space.solid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Numbers the stretches of free ground that solids seal off from each other, as their parts are switched at one moment.
 *
 * <p>Junctions cut the rings into arcs. A walk along an arc goes on along the solid that it runs into, which joins the
 * arcs into loops. A ray to the left joins the loop round an island to one that borders the same component, and a ray from a
 * point finds its component. No outline is merged or rebuilt. Immutable.
 */
public final class Components {
    private static final int OPEN_GROUND = 0;

    /** A junction as one of its two edges meets it: {@code end} is twice its number, plus one for the other edge. */
    private record Cut(int edge, double share, int end) implements Comparable<Cut> {
        @Override
        public int compareTo(Cut other) {
            return edge != other.edge ? Integer.compare(edge, other.edge) : Double.compare(share, other.share);
        }
    }

    private final Solids solids;
    private final JunctionCache junctionCache;
    private final List<Junction> junctions = new ArrayList<>();

    /** In the order of the edges. Arc {@code 1 + i} starts at cut {@code i}, and the uncut rings are numbered after. */
    private final Cut[] cuts;

    private final int[] firstRingArc;
    private final int[] roomOfArc;

    public Components(Solids solids, JunctionCache junctionCache) {
        this.solids = solids;
        this.junctionCache = junctionCache;
        for (int part = 1; part < solids.parts(); part++) {
            if (solids.isOn(part)) {
                junctionCache.forJunctionsOf(solids, part, junctions::add);
            }
        }
        cuts = new Cut[2 * junctions.size()];
        for (int i = 0; i < junctions.size(); i++) {
            Junction junction = junctions.get(i);
            cuts[2 * i] = new Cut(junction.edge(), junction.share(), 2 * i);
            cuts[2 * i + 1] = new Cut(junction.otherEdge(), junction.otherShare(), 2 * i + 1);
        }
        Arrays.sort(cuts);
        firstRingArc = new int[solids.parts() + 1];
        firstRingArc[0] = 1 + cuts.length;
        for (int part = 0; part < solids.parts(); part++) {
            firstRingArc[part + 1] =
                    firstRingArc[part] + solids.part(part).edges().rings();
        }
        DisjointSets components = new DisjointSets(firstRingArc[solids.parts()]);
        joinLoops(components);
        for (JunctionCache.RingPair pair : junctionCache.fixedRays(solids).settled()) {
            components.join(
                    firstRingArc[0] + pair.ring(),
                    pair.otherRing() == Solids.NONE ? OPEN_GROUND : firstRingArc[0] + pair.otherRing());
        }
        for (int part = 0; part < solids.parts(); part++) {
            if (solids.isOn(part)) {
                joinIslands(part, components);
            }
        }
        roomOfArc = IntStream.range(0, firstRingArc[solids.parts()])
                .map(components::groupOf)
                .toArray();
    }

    public int junctionCount() {
        return junctions.size();
    }

    /** A number for the component round a free place. */
    public int at(double x, double y) {
        return roomOfArc[arcLeftOf(x, y, junctionCache.castLeft(x, y))];
    }

    private void joinLoops(DisjointSets components) {
        int[] cutOfEnd = new int[cuts.length];
        for (int cut = 0; cut < cuts.length; cut++) {
            cutOfEnd[cuts[cut].end] = cut;
        }
        for (int i = 0; i < junctions.size(); i++) {
            int arriving = 2 * i + (junctions.get(i).entering() ? 0 : 1);
            int cut = cutOfEnd[arriving];
            components.join(arcFrom(cut - 1, cuts[cut].edge), 1 + cutOfEnd[arriving ^ 1]);
        }
    }

    private void joinIslands(int part, DisjointSets components) {
        for (JunctionCache.Ray ray :
                part == 0 ? junctionCache.fixedRays(solids).exposed() : junctionCache.raysFrom(solids.part(part))) {
            if (!solids.othersEnclose(ray.x(), ray.y())) {
                components.join(
                        arcAt(solids.firstEdge(part) + ray.vertex(), 0), arcLeftOf(ray.x(), ray.y(), ray.edge()));
            }
        }
    }

    /** The arc that stops a ray, given the edge of the fixed solid that would. */
    private int arcLeftOf(double x, double y, int fixedEdge) {
        double endX = JunctionCache.endOf(solids, x, y, fixedEdge);
        int other = solids.firstEntryOfOthers(x, y, endX, JunctionCache.heightAt(endX, x, y), 0);
        int edge = other == Solids.NONE ? fixedEdge : other;
        if (edge == Solids.NONE) {
            return OPEN_GROUND;
        }
        int part = solids.partOf(edge);
        double farY = JunctionCache.heightAt(JunctionCache.FAR_LEFT, x, y);
        return arcAt(
                edge,
                solids.part(part)
                        .edges()
                        .shareAlong(edge - solids.firstEdge(part), x, y, JunctionCache.FAR_LEFT, farY));
    }

    private int arcAt(int edge, double share) {
        return arcFrom(lastCutUpTo(edge, share), edge);
    }

    /** The arc that starts at a cut or, if that comes before the edge's ring, the arc that closes the ring. */
    private int arcFrom(int cut, int edge) {
        int part = solids.partOf(edge);
        Edges edges = solids.part(part).edges();
        int ring = edges.ringOf(edge - solids.firstEdge(part));
        int first = solids.firstEdge(part) + edges.firstOfRing(ring);
        int last = solids.firstEdge(part) + edges.firstOfRing(ring + 1) - 1;
        int start = cut >= 0 && cuts[cut].edge >= first ? cut : lastCutUpTo(last, Double.POSITIVE_INFINITY);
        return start >= 0 && cuts[start].edge >= first ? 1 + start : firstRingArc[part] + ring;
    }

    private int lastCutUpTo(int edge, double share) {
        int low = -1;
        for (int high = cuts.length - 1; low < high; ) {
            int middle = (low + high + 1) >>> 1;
            if (cuts[middle].edge < edge || (cuts[middle].edge == edge && cuts[middle].share <= share)) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }
}
