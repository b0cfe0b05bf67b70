package dev.throng.server.worlds;

import static dev.throng.server.loop.LiveWorld.await;

import dev.throng.engine.level.LevelSpec;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.Level;
import dev.throng.engine.space.level.LevelPlan;
import dev.throng.engine.space.level.Terrain;
import dev.throng.engine.view.Way;
import dev.throng.engine.world.LevelQueries;
import dev.throng.server.loop.LiveWorld;
import java.lang.ref.SoftReference;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Finds paths for callers. At a radius that a world's own agents have, the world answers. For any other a terrain is
 * built from a copy of the level, on the caller's thread, so that the world neither waits for it nor keeps it.
 */
@Component
public final class PathService {
    private record Answer(@Nullable Way way, LevelPlan plan) {}

    private record Built(LevelPlan plan, double radius, Terrain terrain) {}

    /** Callers tend to ask again. */
    private SoftReference<@Nullable Built> latest = new SoftReference<>(null);

    public Way find(LiveWorld world, Vec from, Vec to, double radius) {
        Answer answer = await(world.read(state -> new Answer(
                state.level().way(from, to, radius).orElse(null), state.level().plan())));
        return answer.way() != null ? answer.way() : findOnCopy(world, answer.plan(), from, to, radius);
    }

    /** One at a time, which bounds the memory and the processor time that callers can take. */
    private synchronized Way findOnCopy(LiveWorld world, LevelPlan plan, Vec from, Vec to, double radius) {
        Built built = latest.get();
        if (built != null && built.radius() == radius && built.plan().equals(plan)) {
            return LevelQueries.way(built.terrain(), from, to);
        }
        List<List<Vec>> polygons = LevelSpec.polygons(plan);
        Runnable giveBack =
                world.tryMemory(Level.estimatedBytes(polygons) + Level.estimatedTerrainBytes(polygons, true));
        try {
            latest.clear();
            Terrain terrain = Level.of(plan).terrain(radius);
            latest = new SoftReference<>(new Built(plan, radius, terrain));
            return LevelQueries.way(terrain, from, to);
        } finally {
            giveBack.run();
        }
    }
}
