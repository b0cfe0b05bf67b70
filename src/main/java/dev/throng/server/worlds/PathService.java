package dev.throng.server.worlds;

import static dev.throng.server.loop.LiveWorld.await;

import dev.throng.engine.document.Limits;
import dev.throng.engine.memory.LevelPrice;
import dev.throng.engine.space.Vec;
import dev.throng.engine.space.level.Level;
import dev.throng.engine.space.level.LevelPlan;
import dev.throng.engine.view.LevelQueries;
import dev.throng.engine.view.Way;
import dev.throng.server.error.Refusal;
import dev.throng.server.loop.LiveWorld;
import dev.throng.server.memory.MemoryBudget;
import dev.throng.server.memory.MemoryBudget.Reservation;
import dev.throng.server.settings.ServerLimits;
import java.lang.ref.SoftReference;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Finds paths for callers. At a radius that a world's own agents have, the world answers. For any other a terrain is
 * built from a copy of the level, on the caller's thread, so that the world neither waits for it nor keeps it.
 */
@Component
public final class PathService {
    private record Answer(@Nullable Way way, LevelPlan plan) {}

    private record Built(LevelPlan plan, double radius, Level level) {}

    private final Duration patience;
    private final MemoryBudget budget;

    /** Callers tend to ask again. */
    private SoftReference<@Nullable Built> latest = new SoftReference<>(null);

    PathService(ServerLimits limits, MemoryBudget budget) {
        this.budget = budget;
        patience = limits.tickTime();
    }

    public Way find(LiveWorld world, Vec from, Vec to, double radius) {
        Answer answer = await(world.read(state -> new Answer(
                state.level().way(from, to, radius).orElse(null), state.level().plan())));
        return answer.way() != null ? answer.way() : findOnCopy(answer.plan(), from, to, radius);
    }

    /** One at a time, which bounds the memory and the processor time that callers can take. */
    private synchronized Way findOnCopy(LevelPlan plan, Vec from, Vec to, double radius) {
        Built built = latest.get();
        if (built != null && built.radius() == radius && built.plan().equals(plan)) {
            return findInTime(built, from, to);
        }
        try (Reservation memory = budget.open(MemoryBudget.Use.REQUEST)) {
            memory.await(LevelPrice.foreseen(plan, 1, 1));
            latest.clear();
            built = new Built(plan, radius, Level.of(plan));
            latest = new SoftReference<>(built);
            return findInTime(built, from, to);
        }
    }

    private Way findInTime(Built built, Vec from, Vec to) {
        long start = System.nanoTime();
        built.level().checkTimeWith(() -> {
            if (System.nanoTime() - start > patience.toNanos()) {
                throw new Refusal(
                        Refusal.Kind.CONFLICT,
                        "preparing the level for this radius takes too long: "
                                + Limits.past(patience.toMillis(), "milliseconds", "tick-time"));
            }
        });
        return LevelQueries.way(built.level().terrain(built.radius()), from, to);
    }
}
