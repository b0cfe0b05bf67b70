package dev.throng.server.worlds;

import dev.throng.server.loop.LiveWorld;
import dev.throng.server.loop.WorldServices;
import dev.throng.server.loop.WorldStatus;
import dev.throng.server.loop.timing.Scheduler;
import dev.throng.server.settings.Settings;
import java.time.Duration;
import java.util.List;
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
        List<String> stalled = worlds.all().stream()
                .filter(world -> world.stalledNanos() > stallAfter.toNanos())
                .map(LiveWorld::name)
                .sorted()
                .toList();
        List<String> faulty = worlds.all().stream()
                .map(LiveWorld::status)
                .filter(status -> status.fault() != null)
                .map(WorldStatus::name)
                .sorted()
                .toList();
        return (stalled.isEmpty() && scheduler.isAlive() ? Health.up() : Health.down())
                .withDetail("stalled", stalled)
                .withDetail("faulty", faulty)
                .build();
    }
}
