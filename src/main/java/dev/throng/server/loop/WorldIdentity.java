package dev.throng.server.loop;

import dev.throng.engine.spec.ClockMode;
import dev.throng.engine.world.World;
import dev.throng.server.loop.debug.BreakpointHit;
import dev.throng.server.store.StoredWorld;
import org.jspecify.annotations.Nullable;

/**
 * What the server knows of a world for all its life.
 *
 * @param stored null unless it is durable
 */
public record WorldIdentity(
        String name, String description, @Nullable StoredWorld stored, boolean temporary) {
    WorldStatus status(
            World world, ClockMode clock, long historyFrom, @Nullable BreakpointHit hit, @Nullable String fault) {
        return new WorldStatus(
                name,
                description,
                world.seed(),
                world.tickRate(),
                clock,
                world.paused(),
                stored != null,
                temporary,
                world.tick(),
                world.gameTick(),
                world.agentCount(),
                world.maxAgents(),
                new History(Math.min(historyFrom, world.tick()), world.tick()),
                hit,
                fault);
    }
}
