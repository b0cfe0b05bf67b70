package dev.throng.server.loop;

import dev.throng.engine.spec.ClockMode;
import dev.throng.server.loop.debug.BreakpointHit;
import org.jspecify.annotations.Nullable;

/**
 * A world in brief.
 *
 * @param temporary whether the server deletes it once nobody reads it
 * @param breakpoint what stopped the clock; it stays until the next tick
 * @param fault why the world stands still or could not be restored
 */
public record WorldStatus(
        String name,
        String description,
        long seed,
        int tickRate,
        ClockMode clock,
        boolean paused,
        boolean durable,
        boolean temporary,
        long tick,
        long gameTick,
        int agentCount,
        int maxAgents,
        History history,
        @Nullable BreakpointHit breakpoint,
        @Nullable String fault) {}
