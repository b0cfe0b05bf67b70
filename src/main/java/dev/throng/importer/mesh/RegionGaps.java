package dev.throng.importer.mesh;

import dev.throng.engine.space.Vec;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.strtree.STRtree;

/** Godot lets agents cross between regions whose boundary edges run within a margin of each other. This fills those gaps. */
final class RegionGaps {
    /** A world joins places that are nearer than this by itself. */
    private static final double TOUCHING = 0.01;

    /** An edge that only one of its region's polygons has. Seen from above, the floor is on its left. */
    private record BoundaryEdge(int region, Vec from, Vec to) {
        double length() {
            return StrictMath.hypot(to.x() - from.x(), to.y() - from.y());
        }

        double along(Vec point) {
            return ((point.x() - from.x()) * (to.x() - from.x()) + (point.y() - from.y()) * (to.y() - from.y()))
                    / length();
        }

        double beyond(Vec point) {
            return ((point.x() - from.x()) * (to.y() - from.y()) - (point.y() - from.y()) * (to.x() - from.x()))
                    / length();
        }

        Vec at(double share) {
            return new Vec(
                    from.x() + share * (to.x() - from.x()),
                    from.y() + share * (to.y() - from.y()),
                    from.zOr(0) + share * (to.zOr(0) - from.zOr(0)));
        }

        Envelope box() {
            return new Envelope(from.x(), to.x(), from.y(), to.y());
        }
    }

    private RegionGaps() {}

    /** A polygon for each gap. */
    static MeshDraft fill(List<MeshDraft> regions, double margin) {
        List<BoundaryEdge> edges = IntStream.range(0, regions.size())
                .boxed()
                .flatMap(index -> boundaryOf(index, regions.get(index)).stream())
                .toList();
        STRtree index = new STRtree();
        edges.forEach(edge -> index.insert(edge.box(), edge));
        MeshDraft fillers = new MeshDraft();
        for (BoundaryEdge near : edges) {
            Envelope reach = near.box();
            reach.expandBy(margin);
            index.query(reach, found -> {
                if (found instanceof BoundaryEdge far && far.region() > near.region()) {
                    fill(near, far, margin, fillers);
                }
            });
        }
        return fillers;
    }

    private static void fill(BoundaryEdge near, BoundaryEdge far, double margin, MeshDraft fillers) {
        // Edges that face each other run in opposite directions.
        double farStart = near.along(far.from());
        double farEnd = near.along(far.to());
        double first = Math.max(0, farEnd);
        double last = Math.min(near.length(), farStart);
        if (!(last - first > 2 * TOUCHING)) {
            return;
        }
        Deque<Vec> corners = new ArrayDeque<>();
        for (double along : new double[] {first, last}) {
            Vec here = near.at(along / near.length());
            Vec there = far.at((farStart - along) / (farStart - farEnd));
            if (here.distanceTo(there) > margin || near.beyond(there) < -TOUCHING) {
                return;
            }
            corners.addFirst(here);
            if (near.beyond(there) > TOUCHING) {
                corners.addLast(there);
            }
        }
        if (corners.size() > 2) {
            int start = fillers.vertices.size();
            corners.forEach(corner -> fillers.vertices.add(MeshDraft.scaled(corner, 1)));
            fillers.polygons.add(IntStream.range(start, start + corners.size()).toArray());
        }
    }

    private static Set<BoundaryEdge> boundaryOf(int region, MeshDraft mesh) {
        Set<BoundaryEdge> edges = new LinkedHashSet<>();
        for (int[] polygon : mesh.polygons) {
            List<BoundaryEdge> sides = IntStream.range(0, polygon.length)
                    .mapToObj(i -> new BoundaryEdge(
                            region,
                            mesh.vertices.get(polygon[i]),
                            mesh.vertices.get(polygon[(i + 1) % polygon.length])))
                    .filter(side -> side.length() > 0)
                    .toList();
            boolean isClockwise = sides.stream()
                            .mapToDouble(side -> side.length() * side.beyond(mesh.vertices.get(polygon[0])))
                            .sum()
                    > 0;
            for (BoundaryEdge side : sides) {
                BoundaryEdge reversed = new BoundaryEdge(region, side.to(), side.from());
                if (!edges.remove(isClockwise ? side : reversed)) {
                    edges.add(isClockwise ? reversed : side);
                }
            }
        }
        return edges;
    }
}
