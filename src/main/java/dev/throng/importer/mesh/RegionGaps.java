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

/** Godot lets agents cross between regions whose rims run within a margin of each other. This fills those gaps. */
final class RegionGaps {
    /** A world joins places that are nearer than this by itself. */
    private static final double TOUCHING = 0.01;

    /** An edge that only one of its region's polygons has. Seen from above, the floor is on its left. */
    private record Rim(int region, Vec from, Vec to) {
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
        List<Rim> rims = IntStream.range(0, regions.size())
                .boxed()
                .flatMap(index -> rimsOf(index, regions.get(index)).stream())
                .toList();
        STRtree index = new STRtree();
        rims.forEach(rim -> index.insert(rim.box(), rim));
        MeshDraft fillers = new MeshDraft();
        for (Rim near : rims) {
            Envelope reach = near.box();
            reach.expandBy(margin);
            index.query(reach, found -> {
                if (found instanceof Rim far && far.region() > near.region()) {
                    fill(near, far, margin, fillers);
                }
            });
        }
        return fillers;
    }

    private static void fill(Rim near, Rim far, double margin, MeshDraft fillers) {
        // Rims that face each other run in opposite directions.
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

    private static Set<Rim> rimsOf(int region, MeshDraft mesh) {
        Set<Rim> rims = new LinkedHashSet<>();
        for (int[] polygon : mesh.polygons) {
            List<Rim> sides = IntStream.range(0, polygon.length)
                    .mapToObj(i -> new Rim(
                            region,
                            mesh.vertices.get(polygon[i]),
                            mesh.vertices.get(polygon[(i + 1) % polygon.length])))
                    .filter(side -> side.length() > 0)
                    .toList();
            boolean isClockwise = sides.stream()
                            .mapToDouble(side -> side.length() * side.beyond(mesh.vertices.get(polygon[0])))
                            .sum()
                    > 0;
            for (Rim side : sides) {
                Rim reversed = new Rim(region, side.to(), side.from());
                if (!rims.remove(isClockwise ? side : reversed)) {
                    rims.add(isClockwise ? reversed : side);
                }
            }
        }
        return rims;
    }
}
