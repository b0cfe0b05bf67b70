package dev.throng.engine.space.level;

import dev.throng.engine.space.mesh.Chart;
import dev.throng.engine.space.mesh.Cover;
import dev.throng.engine.space.mesh.MeshCleaner;
import dev.throng.engine.space.mesh.NavMesh;
import dev.throng.engine.space.mesh.Occluders;
import dev.throng.engine.space.mesh.Polygons;
import dev.throng.engine.space.mesh.Surface;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a level derives from its navigation mesh alone, for all its terrains and its rays. Safe on any thread. */
final class Floors {
    /** With no occluders, how far beside the mesh a projectile flies. The mesh ends a body's radius short of the walls. */
    private static final double PROJECTILE_STRAY = 1;

    private final NavMesh source;
    private final MeshCleaner.Mended mended;
    private final Surface bare;
    private final @Nullable Occluders occluders;
    private final List<Link> branches;
    private final Lazy<Chart> chart = new Lazy<>();

    Floors(NavMesh source, Runnable checkTime) {
        this.source = source;
        mended = MeshCleaner.mend(source.floors(), checkTime);
        if (mended.isEmpty()) {
            throw new IllegalArgumentException("the navmesh covers no ground");
        }
        bare = new Surface(mended, List.of(), checkTime);
        Polygons faces = source.occluders();
        occluders = faces == null ? null : new Occluders(faces);
        branches = mended.branches().stream()
                .map(branch -> new Link("", branch.from(), branch.to(), true, 0, null, true)
                        .withCost(branch.from().distanceTo(branch.to())))
                .toList();
    }

    NavMesh source() {
        return source;
    }

    /** Terrains with nothing to cut in share one surface. */
    Surface surface(List<Cover> covers, Runnable checkTime) {
        return covers.isEmpty() ? bare : new Surface(mended, covers, checkTime);
    }

    Chart chart(Surface surface, Runnable checkTime) {
        return isShared(surface) ? chart.get(() -> new Chart(bare, checkTime)) : new Chart(surface, checkTime);
    }

    boolean isShared(Surface surface) {
        return bare.equals(surface);
    }

    /** Nameless links across the edges that more than two polygons share. */
    List<Link> branches() {
        return branches;
    }

    /** The share of a ray that gets past the mesh's own walls, between two places on the ground. */
    double shareClear(
            Blocks kind,
            double ax,
            double ay,
            double az,
            double bx,
            double by,
            double bz,
            double eyeHeight,
            boolean first) {
        if (occluders != null) {
            return occluders.shareClear(ax, ay, az + eyeHeight, bx, by, bz + eyeHeight, first);
        }
        return bare.shareWalkable(ax, ay, az, bx, by, bz, kind == Blocks.SIGHT ? Double.MAX_VALUE : PROJECTILE_STRAY);
    }
}
