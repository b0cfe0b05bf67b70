package dev.throng.server.loop;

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
 * @param member this server's name in its cluster, if it is in one
 */
public record WorldIdentity(
        WorldLabel label,
        @Nullable StoredWorld stored,
        boolean temporary,
        @Nullable String member) {
    public String name() {
        return label.name();
    }

    /** As {@link StoredWorld#requireLease}. No other server can have a world that is not durable. */
    public void requireLease() {
        if (stored != null) {
            stored.requireLease();
        }
    }

    WorldStatus status(
            World world, Progress progress, long historyFrom, @Nullable BreakpointHit hit, @Nullable String fault) {
        return new WorldStatus(
                label.name(),
                label.instance(),
                member,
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

    WorldStatus unreadStatus(@Nullable String fault) {
        return WorldStatus.unread(label, member, fault);
    }
}
