package dev.throng.engine.space.level;

import dev.throng.engine.space.Point;
import dev.throng.engine.space.mesh.MeshCleaner;
import dev.throng.engine.space.mesh.NavMesh;
import dev.throng.engine.space.mesh.Occluders;
import dev.throng.engine.space.mesh.Polygons;
import dev.throng.engine.space.mesh.SearchMesh;
import dev.throng.engine.space.mesh.Surface;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a level derives from its navigation mesh alone, for all its terrains and its rays. Safe on any thread. */
final class Floors {
    /** With no occluders, how far beside the mesh a projectile flies. The mesh ends a body's radius short of the walls. */
    private static final double PROJECTILE_STRAY = 1;

    private final NavMesh source;
    private final Surface bare;
    private final @Nullable Occluders occluders;
    private final List<Link> branches;
    private final Lazy<SearchMesh> searchMesh = new Lazy<>();

    Floors(NavMesh source, Runnable checkTime) {
        this.source = source;
        MeshCleaner.Cleaned cleaned = MeshCleaner.clean(source.floors(), checkTime);
        if (cleaned.triangles().count() == 0) {
            throw new IllegalArgumentException("the navmesh covers no ground");
        }
        bare = new Surface(cleaned);
        Polygons faces = source.occluders();
        occluders = faces == null ? null : new Occluders(faces);
        branches = cleaned.branches().stream().map(Floors::linkAcross).toList();
    }

    private static Link linkAcross(MeshCleaner.Branch branch) {
        double length = branch.from().distanceTo(branch.to());
        return new Link("", branch.from(), branch.to(), true, 0, null, true, length);
    }

    NavMesh source() {
        return source;
    }

    /** The mesh with nothing cut in. */
    Surface bare() {
        return bare;
    }

    @Nullable
    Occluders occluders() {
        return occluders;
    }

    /** Terrains with no regions or bounds to cut in share one. */
    SearchMesh searchMesh(Surface surface, Runnable checkTime) {
        return isShared(surface)
                ? searchMesh.get(() -> new SearchMesh(bare, checkTime))
                : new SearchMesh(surface, checkTime);
    }

    boolean isShared(Surface surface) {
        return bare.equals(surface);
    }

    /** Nameless links across the edges that more than two polygons share. */
    List<Link> branches() {
        return branches;
    }

    /** Whether a line so high above two places on the ground meets neither an obstacle nor the mesh's own walls. */
    boolean isClear(
            Faces obstacles,
            Blocks kind,
            double ax,
            double ay,
            double az,
            double bx,
            double by,
            double bz,
            double height) {
        if (obstacles.shareClear(kind, ax, ay, az + height, bx, by, bz + height) != 1) {
            return false;
        }
        return occluders != null
                ? occluders.shareClear(ax, ay, az + height, bx, by, bz + height, false) == 1
                : bare.shareWalkable(ax, ay, az, bx, by, bz, Double.MAX_VALUE) == 1;
    }

    /** See {@link Level#cast(Blocks, Point, Point, double)}. */
    boolean cast(Faces obstacles, Blocks kind, Point from, Point to, double height) {
        double stray = kind == Blocks.SIGHT ? Double.MAX_VALUE : PROJECTILE_STRAY;
        double share = Math.min(
                obstacles.shareClear(kind, from.x, from.y, from.z + height, to.x, to.y, to.z + height),
                occluders != null
                        ? occluders.shareClear(from.x, from.y, from.z + height, to.x, to.y, to.z + height, true)
                        : bare.shareWalkable(from.x, from.y, from.z, to.x, to.y, to.z, stray));
        if (share < 1) {
            to.set(
                    from.x + (to.x - from.x) * share,
                    from.y + (to.y - from.y) * share,
                    from.z + (to.z - from.z) * share);
        }
        return share == 1;
    }
}
