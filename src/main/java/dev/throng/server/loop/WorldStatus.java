package dev.throng.server.loop;

import dev.throng.engine.spec.ClockMode;
import dev.throng.server.loop.debug.BreakpointHit;
import dev.throng.server.store.WorldLabel;
import org.jspecify.annotations.Nullable;

/**
 * A world in brief.
 *
 * @param instance differs between two worlds that had the same name
 * @param member the member of the cluster that runs it; null outside one
 * @param restoring whether it is being read from the store, and its numbers are not known yet
 * @param temporary whether the server deletes it once nobody reads it
 * @param breakpoint what stopped the clock; it stays until the next tick
 * @param fault why the world stands still or could not be restored
 */
public record WorldStatus(
        String name,
        String instance,
        @Nullable String member,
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
        @Nullable String fault) {

    /** Of a world that is only in the store: it is being restored or, with a fault, could not be. */
    public static WorldStatus unread(WorldLabel label, @Nullable String member, @Nullable String fault) {
        return new WorldStatus(
                label.name(),
                label.instance(),
                member,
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

    public WorldStatus on(@Nullable String otherMember) {
        return with(otherMember, fault);
    }

    WorldStatus heldBy(@Nullable String otherFault) {
        return with(member, otherFault);
    }

    private WorldStatus with(@Nullable String otherMember, @Nullable String otherFault) {
        return new WorldStatus(
                name,
                instance,
                otherMember,
                description,
                seed,
                tickRate,
                clock,
                paused,
                durable,
                temporary,
                hotReload,
                restoring,
                tick,
                gameTick,
                agentCount,
                maxAgents,
                history,
                breakpoint,
                otherFault);
    }
}
