package dev.throng.engine.view;

import dev.throng.engine.agent.Environment;
import dev.throng.engine.navigation.LevelChanges;
import dev.throng.engine.runner.ArchetypeRunners;
import dev.throng.engine.space.Point;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.Blocks;
import dev.throng.engine.space.level.Level;
import dev.throng.engine.space.level.LevelPlan;
import dev.throng.engine.space.level.Terrain;
import dev.throng.engine.space.path.Path;
import dev.throng.engine.space.path.PathFinder;
import dev.throng.engine.space.path.PathRequest;
import dev.throng.engine.spec.LevelSpec;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a world's level between two ticks, on the thread that owns it. */
public final class LevelQueries {
    private final Environment world;
    private final ArchetypeRunners runners;
    private final Level level;

    public LevelQueries(Environment world) {
        this.world = world;
        runners = world.system(ArchetypeRunners.class);
        level = world.level();
    }

    public long revision() {
        return level.revision();
    }

    /** The level as it stands, as its author would write it. */
    public LevelSpec source() {
        return world.system(LevelChanges.class).source();
    }

    /** The same with its tiles merged. */
    public LevelPlan plan() {
        return level.plan();
    }

    /** Where sight from one place to another is stopped, or null if it is not. On a mesh it runs so high above them. */
    public @Nullable Vec raycast(Vec from, Vec to, double eyeHeight) {
        Point start = new Point();
        Point end = new Point();
        start.set(from.x(), from.y(), from.zOr(0));
        end.set(to.x(), to.y(), to.zOr(0));
        return level.cast(Blocks.SIGHT, start, end, eyeHeight) ? null : world.vec(end.x, end.y, end.z + eyeHeight);
    }

    /** The way for a body, if the world's own agents find paths at that radius. Any other would need a terrain built. */
    public Optional<Way> way(Vec from, Vec to, double radius) {
        return runners.all().stream()
                .filter(runner -> runner.compiled.route() != null && runner.type.radius() == radius)
                .findFirst()
                .map(runner -> way(runner.type.terrain(), from, to));
    }

    /** With a finder of its own, so that the agents' searches and their budget are left as they are. */
    public static Way way(Terrain terrain, Vec from, Vec to) {
        Path path = new PathFinder()
                .find(terrain, new PathRequest().between(from.x(), from.y(), from.zOr(0), to.x(), to.y(), to.zOr(0)));
        return path == null ? Way.NONE : Way.along(withStart(terrain, from, path));
    }

    /** On a mesh, a start that is off it means the nearest place on it. */
    private static List<Vec> withStart(Terrain terrain, Vec from, Path path) {
        Point start = new Point();
        start.set(from.x(), from.y(), path.hasHeights() ? from.zOr(0) : Point.NO_Z);
        if (path.hasHeights()) {
            terrain.nearestFree(start);
        }
        boolean hasStart = start.x != from.x() || start.y != from.y();
        return hasStart
                ? path.points()
                : Stream.concat(Stream.of(start.toVec()), path.points().stream())
                        .toList();
    }
}
