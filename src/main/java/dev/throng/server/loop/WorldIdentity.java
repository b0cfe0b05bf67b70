package dev.throng.server.loop;

import dev.throng.engine.spec.ClockMode;
import dev.throng.engine.world.World;
import dev.throng.server.loop.debug.BreakpointHit;
import dev.throng.server.store.Progress;
import dev.throng.server.store.StoredWorld;
import dev.throng.server.store.WorldLabel;
import org.jspecify.annotations.Nullable;

/**
 * What the server knows of a world for all its life.
 *
 * @param stored null unless it is durable
 */
public record WorldIdentity(WorldLabel label, @Nullable StoredWorld stored, boolean temporary) {
    public String name() {
        return label.name();
    }

    WorldStatus status(
            World world, Progress progress, long historyFrom, @Nullable BreakpointHit hit, @Nullable String fault) {
        return new WorldStatus(
                label.name(),
                label.instance(),
                label.description(),
                world.seed(),
                world.tickRate(),
                progress.clock(),
                world.paused(),
                stored != null,
                temporary,
                progress.hotReload(),
                false,
                world.tick(),
                world.gameTick(),
                world.agentCount(),
                world.maxAgents(),
                new History(Math.min(historyFrom, world.tick()), world.tick()),
                hit,
                fault);
    }

    /** Of a world that is only in the store: it is being restored or, with a fault, could not be. */
    WorldStatus unreadStatus(@Nullable String fault) {
        return new WorldStatus(
                label.name(),
                label.instance(),
                label.description(),
                0,
                0,
                ClockMode.MANUAL,
                false,
                true,
                false,
                true,
                fault == null,
                0,
                0,
                0,
                0,
                new History(0, 0),
                null,
                fault);
    }
}
