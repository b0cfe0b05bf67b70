package dev.throng.server.cluster;

import dev.throng.server.loop.LiveWorld;
import dev.throng.server.loop.WorldServices;
import dev.throng.server.memory.MemoryBudget;
import dev.throng.server.store.StoredWorld;
import dev.throng.server.store.WorldTable;
import dev.throng.server.worlds.Worlds;
import dev.throng.server.worlds.WorldsLifecycle;
import io.micrometer.core.instrument.Counter;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Starts and stops worlds on this member. Thread-safe, but calls about one world must take turns. */
final class Ownership {
    private static final Logger log = LoggerFactory.getLogger(Ownership.class);

    private final Worlds worlds;
    private final WorldServices services;
    private final Counter taken;

    /** What the worlds that are being restored will need. */
    private final Map<LiveWorld, Long> promised = new ConcurrentHashMap<>();

    Ownership(Worlds worlds, WorldServices services) {
        this.worlds = worlds;
        this.services = services;
        this.taken = Counter.builder("throng.cluster.worlds.taken")
                .description("Worlds that this member took over")
                .register(services.meters());
    }

    static boolean isCurrent(LiveWorld world, WorldTable.@Nullable Entry entry) {
        StoredWorld stored = world.identity().stored();
        return entry != null
                && entry.label().instance().equals(world.identity().label().instance())
                && (stored == null || stored.epoch() == entry.epoch());
    }

    long usedBytes() {
        promised.keySet().removeIf(world -> world.firstRestore().isDone());
        return services.memory().reserved(MemoryBudget.Use.WORLD)
                + promised.values().stream().mapToLong(Long::longValue).sum();
    }

    /** An empty member takes any world, because what is stored must open whatever the limit. */
    static boolean fits(long bytes, long usedBytes, long limitBytes) {
        return bytes == 0 || usedBytes == 0 || usedBytes + bytes <= limitBytes;
    }

    /** Runs a durable world here, if there is the memory. Tells whether there is such a world. */
    boolean take(String name) {
        WorldTable.Entry entry = dropIfLost(name);
        if (entry == null || !entry.durable()) {
            return false;
        }
        synchronized (this) {
            if (!worlds.exists(name)
                    && fits(
                            entry.heapBytes(),
                            usedBytes(),
                            services.limits().memory().toBytes())) {
                StoredWorld stored = services.store().take(name);
                if (stored != null) {
                    LiveWorld world = LiveWorld.restore(stored, services);
                    promised.put(world, entry.heapBytes());
                    worlds.addStored(world);
                    taken.increment();
                    log.debug("World '{}' moves here", name);
                }
            }
        }
        return true;
    }

    /** Saves a durable world and gives it up. Tells whether it was here. */
    boolean release(String name) {
        LiveWorld held = worlds.peek(name);
        StoredWorld stored = held == null ? null : held.identity().stored();
        if (held == null || stored == null) {
            return false;
        }
        WorldsLifecycle.awaitSaved(List.of(held), List.of(worlds.evict(held)));
        services.store().release(stored);
        return true;
    }

    /** Stops this member's copy of a world, if the store says that it is another's or gone. Gives what the store says. */
    WorldTable.@Nullable Entry dropIfLost(String name) {
        // Before the store is asked, so that a world that is taken meanwhile is not thought lost.
        LiveWorld held = worlds.peek(name);
        WorldTable.Entry entry = services.store().find(name);
        if (held != null && !isCurrent(held, entry)) {
            drop(held);
        }
        return entry;
    }

    /** Stops every durable world, without waiting. Those that are still this member's are taken again from the store. */
    void dropAll() {
        worlds.all().stream().filter(world -> world.identity().stored() != null).forEach(this::drop);
    }

    private void drop(LiveWorld world) {
        var unused = worlds.evict(world);
        world.cancelWork();
    }
}
