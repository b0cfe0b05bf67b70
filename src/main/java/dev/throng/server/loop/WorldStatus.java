package dev.throng.server.loop;

import dev.throng.engine.spec.ClockMode;
import dev.throng.server.loop.debug.BreakpointHit;
import org.jspecify.annotations.Nullable;

/**
 * A world in brief.
 *
 * @param instance differs between two worlds that had the same name
 * @param restoring whether it is being read from the store, and its numbers are not known yet
 * @param temporary whether the server deletes it once nobody reads it
 * @param breakpoint what stopped the clock; it stays until the next tick
 * @param fault why the world stands still or could not be restored
 */
public record WorldStatus(
        String name,
        String instance,
        String description,
        long seed,
        int tickRate,
        ClockMode clock,
        boolean paused,
        boolean durable,
        boolean temporary,
        boolean hotReload,
        boolean restoring,
        long tick,
        long gameTick,
        int agentCount,
        int maxAgents,
        History history,
        @Nullable BreakpointHit breakpoint,
        @Nullable String fault) {}
