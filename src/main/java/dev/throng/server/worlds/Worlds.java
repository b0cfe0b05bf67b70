package dev.throng.server.worlds;

import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Spelling;
import dev.throng.server.error.Refusal;
import dev.throng.server.loop.LiveWorld;
import dev.throng.server.loop.WorldStatus;
import dev.throng.server.settings.ServerLimits;
import dev.throng.server.store.RequestKey;
import dev.throng.server.store.StoredWorld;
import dev.throng.server.store.WorldStore;
import dev.throng.server.store.WorldTable;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Every world of the server, by name. Thread-safe. Methods throw {@link Refusal}, and none waits long for a running world. */
@Component
public final class Worlds {
    /** How long an answer about worlds in general waits for one that is busy. */
    static final Duration PATIENCE = Duration.ofSeconds(2);

    private final int mostWorlds;
    private final WorldStore store;
    private final Map<String, LiveWorld> live = new ConcurrentHashMap<>();

    /** Includes worlds that are being made or deleted. Guarded by {@code this}. */
    private final Map<String, Claim> taken = new HashMap<>();

    private boolean running;
    private boolean closed;

    /** A name in use. {@code made} completes when its world exists, or could not be made. */
    private record Claim(@Nullable RequestKey key, CompletableFuture<LiveWorld> made) {}

    public Worlds(ServerLimits limits, WorldStore store) {
        this.store = store;
        this.mostWorlds = limits.worlds();
    }

    /** Adds the world that {@code maker} makes. A retry of the request that made the world of this name gives that one. */
    WorldStatus add(String name, @Nullable RequestKey key, Supplier<LiveWorld> maker) {
        Claim claim = new Claim(key, new CompletableFuture<>());
        Claim earlier = take(name, claim);
        if (earlier != null) {
            return awaitRestored(LiveWorld.await(earlier.made())).status();
        }
        try {
            return enlist(maker.get(), claim);
        } catch (RuntimeException | Error e) {
            release(name, claim);
            claim.made().completeExceptionally(e);
            throw e;
        }
    }

    /** No limit applies to what is stored. */
    public synchronized void addStored(LiveWorld world) {
        Claim claim = new Claim(world.identity().label().key(), new CompletableFuture<>());
        taken.put(world.name(), claim);
        enlist(world, claim);
    }

    /** Returns the claim that this one repeats, if any. */
    private synchronized @Nullable Claim take(String name, Claim claim) {
        Claim earlier = taken.get(name);
        if (closed) {
            throw new Refusal(Refusal.Kind.UNAVAILABLE, "the server is stopping");
        } else if (earlier != null && claim.key() != null && claim.key().equals(earlier.key())) {
            return earlier;
        } else if (earlier != null) {
            throw new Refusal(Refusal.Kind.CONFLICT, "world " + Spelling.quote(name) + " already exists");
        } else if (taken.size() >= mostWorlds) {
            throw new Refusal(Refusal.Kind.CONFLICT, "too many worlds: " + Limits.past(mostWorlds, "worlds", "worlds"));
        }
        taken.put(name, claim);
        return null;
    }

    /** In a cluster, a stored world of the name may have moved here meanwhile. */
    private synchronized void release(String name, Claim claim) {
        taken.remove(name, claim);
    }

    private synchronized void releaseIfOf(LiveWorld world) {
        taken.computeIfPresent(
                world.name(), (name, claim) -> world.equals(claim.made().getNow(null)) ? null : claim);
    }

    private synchronized WorldStatus enlist(LiveWorld world, Claim claim) {
        WorldStatus first = world.status();
        if (!closed) {
            live.put(world.name(), world);
        }
        if (running) {
            world.startClock();
        }
        claim.made().complete(world);
        return first;
    }

    /** Requests to a world that is being restored wait in its queue. */
    public LiveWorld get(String name) {
        LiveWorld world = find(name);
        if (world == null) {
            requireNotElsewhere(name);
            throw noSuchWorld(name);
        }
        world.requireRestorable();
        return world;
    }

    public @Nullable LiveWorld find(String name) {
        LiveWorld world = live.get(name);
        if (world != null) {
            world.touch();
        }
        return world;
    }

    /** As {@link #find}, but it does not count as a use. */
    public @Nullable LiveWorld peek(String name) {
        return live.get(name);
    }

    /** A world that is not here may have moved to another member since its request came. */
    public void requireNotElsewhere(String name) {
        WorldTable.Entry entry = store.memberName() == null ? null : store.find(name);
        if (entry != null) {
            throw entry.label().moving();
        }
    }

    /** Stops a world that another member has or is to have. Completes as {@link LiveWorld#stop} does. */
    public CompletableFuture<Void> evict(LiveWorld world) {
        live.remove(world.name(), world);
        try {
            return world.stop(world.identity().label().moving());
        } finally {
            releaseIfOf(world);
        }
    }

    public WorldStatus status(String name) {
        LiveWorld world = awaitRestored(get(name));
        world.requireRestorable();
        return world.status();
    }

    /** Whether the name is in use, if only by a world that could not be restored. */
    public synchronized boolean exists(String name) {
        return taken.containsKey(name);
    }

    /** Whether the store knows the name, as that of any member's world. */
    public boolean isStored(String name) {
        return store.find(name) != null;
    }

    /** By name. */
    public List<WorldStatus> list() {
        return restored().stream()
                .map(LiveWorld::status)
                .sorted(Comparator.comparing(WorldStatus::name))
                .toList();
    }

    /** All of them, after a moment's wait for those that are being restored. */
    List<LiveWorld> restored() {
        List<LiveWorld> worlds = all();
        awaitAll(worlds.stream().map(LiveWorld::firstRestore).toList(), PATIENCE);
        return worlds;
    }

    public List<LiveWorld> all() {
        return List.copyOf(live.values());
    }

    private static LiveWorld awaitRestored(LiveWorld world) {
        awaitAll(List.of(world.firstRestore()), PATIENCE);
        return world;
    }

    /** Waits for a world that is being made, which would otherwise outlive the request to delete it. */
    public void delete(String name) {
        Claim claim = claimOf(name);
        if (claim != null) {
            claim.made().handle((made, failure) -> true).join();
        }
        LiveWorld world = live.get(name);
        if (world == null) {
            requireNotElsewhere(name);
            throw noSuchWorld(name);
        }
        delete(world);
    }

    private synchronized @Nullable Claim claimOf(String name) {
        return taken.get(name);
    }

    void delete(LiveWorld world) {
        StoredWorld stored = world.identity().stored();
        if (stored != null) {
            stored.delete();
        } else {
            store.withdraw(world.identity().label());
        }
        // In a cluster, the upkeep may have seen its row go, and evicted it already.
        if (!live.remove(world.name(), world) && store.memberName() == null) {
            throw noSuchWorld(world.name());
        }
        try {
            awaitAll(List.of(world.delete()), PATIENCE);
        } finally {
            releaseIfOf(world);
        }
    }

    synchronized void startClocks() {
        running = true;
        live.values().forEach(LiveWorld::startClock);
    }

    /** Refuses new worlds from now on, and gives those there are. */
    synchronized List<LiveWorld> closeToNew() {
        closed = true;
        running = false;
        return all();
    }

    /** Waits until all have ended, well or badly, or until the time is up. */
    static void awaitAll(List<? extends CompletableFuture<?>> futures, Duration time) {
        CompletableFuture.allOf(futures.toArray(CompletableFuture<?>[]::new))
                .handle((done, failure) -> true)
                .completeOnTimeout(false, time.toNanos(), TimeUnit.NANOSECONDS)
                .join();
    }

    private static Refusal noSuchWorld(String name) {
        return new Refusal(Refusal.Kind.NOT_FOUND, "there is no world " + Spelling.quote(name));
    }
}
