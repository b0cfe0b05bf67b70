package dev.throng.server.worlds;

import dev.throng.server.loop.LiveWorld;
import dev.throng.server.loop.WorldServices;
import dev.throng.server.loop.timing.Scheduler;
import dev.throng.server.settings.Settings;
import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.stereotype.Component;

/** DOWN while any world's loop makes no progress. A world with a fault is named, but the others still serve. */
@Component
public final class LoopHealthIndicator implements HealthIndicator {
    private final Worlds worlds;
    private final Scheduler scheduler;
    private final Duration stallAfter;

    public LoopHealthIndicator(Worlds worlds, WorldServices services, Settings settings) {
        this.scheduler = services.scheduler();
        this.worlds = worlds;
        this.stallAfter = settings.stallAfter();
    }

    @Override
    public Health health() {
        List<String> stalled = namesOf(world -> world.stalledNanos() > stallAfter.toNanos());
        return (stalled.isEmpty() && scheduler.isAlive() ? Health.up() : Health.down())
                .withDetail("stalled", stalled)
                .withDetail("faulty", namesOf(world -> world.status().fault() != null))
                .build();
    }

    private List<String> namesOf(Predicate<LiveWorld> wanted) {
        return worlds.all().stream()
                .filter(wanted)
                .map(LiveWorld::name)
                .sorted()
                .toList();
    }
}
