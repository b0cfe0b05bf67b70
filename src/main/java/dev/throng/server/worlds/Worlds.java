package dev.throng.server.worlds;

import dev.throng.engine.document.Limits;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.spec.ClockMode;
import dev.throng.engine.spec.WorldSpec;
import dev.throng.engine.world.World;
import dev.throng.server.error.Refusal;
import dev.throng.server.loop.LibraryVersion;
import dev.throng.server.loop.LiveWorld;
import dev.throng.server.loop.WorldIdentity;
import dev.throng.server.loop.WorldServices;
import dev.throng.server.loop.WorldStatus;
import dev.throng.server.loop.timing.Scheduler;
import dev.throng.server.memory.MemoryBudget;
import dev.throng.server.settings.ServerLimits;
import dev.throng.server.settings.Settings;
import dev.throng.server.store.Progress;
import dev.throng.server.store.Recovered;
import dev.throng.server.store.StoredWorld;
import dev.throng.server.store.WorldStore;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;

/**
 * Every world of the server. Methods block, and throw {@link Refusal}. Realtime clocks start once the web server is
 * up, and worlds stop before it does, so that no request or socket holds a shutdown up.
 */
@Component
public final class Worlds implements SmartLifecycle, AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(Worlds.class);

    /** How a new world is to be kept. */
    private record Plan(String name, String description, ClockMode clock, boolean durable, boolean temporary) {}

    private final WorldServices services;
    private final WorldCopier copier;
    private final Map<String, LiveWorld> live = new ConcurrentHashMap<>();
    private final Map<String, Unrestorable> unrestorable = new ConcurrentHashMap<>();

    /** Includes worlds that are being made or deleted. Guarded by {@code this}. */
    private final Set<String> taken = new HashSet<>();

    private volatile boolean running;
    private boolean closed;

    public Worlds(Settings settings, ServerLimits limits, WorldStore store, MeterRegistry meters) {
        services = new WorldServices(
                settings,
                limits,
                new Scheduler(settings.threads()),
                store,
                new MemoryBudget(limits.memory().toBytes()),
                meters,
                new AtomicReference<>(LibraryVersion.EMPTY));
        copier = new WorldCopier(services);
    }

    /** Brings back the stored worlds. One that cannot be restored is reported and kept. */
    public void restoreStored() {
        services.store().worlds().parallelStream().forEach(this::restore);
    }

    private void restore(StoredWorld stored) {
        synchronized (this) {
            taken.add(stored.name());
        }
        try {
            Recovered state = stored.recover(
                    services.limits().engine(), services.scheduler().workers());
            WorldIdentity identity = new WorldIdentity(stored.name(), stored.description(), stored, false);
            enlist(new LiveWorld(identity, services, state, services.memory().open()));
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            String fault = "the world could not be restored: " + (e instanceof IOException ? e.getMessage() : e);
            log.error("World '{}' is kept in the store but does not run: {}", stored.name(), fault);
            unrestorable.put(stored.name(), new Unrestorable(stored, fault));
        }
    }

    /** Also throws {@link InvalidDocumentException}, as {@link World#create} does. */
    public WorldStatus create(WorldSpec spec) {
        LibraryVersion version = services.version();
        Plan plan = new Plan(spec.name(), spec.description(), spec.clock(), spec.durable(), false);
        return add(plan, version, memory -> {
            spec.spawns().forEach(spawn -> memory.reserve(MemoryBudget.bytesFor(spawn, version.library())));
            World world =
                    World.create(spec, version.library(), services.limits().engine());
            memory.settle(0);
            memory.reserve(world.estimatedBytes());
            return world;
        });
    }

    /**
     * Copies a world, with the archetype revisions of that time, on to a manual clock.
     *
     * @param tick null for the present
     * @param durable null for the same as the original; a temporary fork never is
     */
    public WorldStatus fork(
            String name, String from, @Nullable Long tick, @Nullable Boolean durable, boolean temporary) {
        LiveWorld source = get(from);
        boolean stored = !temporary && (durable == null ? source.status().durable() : durable);
        Plan plan = new Plan(name, source.identity().description(), ClockMode.MANUAL, stored, temporary);
        return add(plan, services.version(), memory -> copier.fork(source, tick, memory));
    }

    public WorldStatus importSnapshot(String name, InputStream file) {
        Plan plan = new Plan(name, "", ClockMode.MANUAL, true, false);
        return add(plan, services.version(), memory -> copier.read(file, memory));
    }

    public SnapshotFile exportSnapshot(String name) {
        return copier.export(get(name));
    }

    public Checksum checksum(String name) {
        return copier.checksum(get(name));
    }

    private WorldStatus add(Plan plan, LibraryVersion version, Function<MemoryBudget.Account, World> maker) {
        take(plan.name());
        MemoryBudget.Account memory = services.memory().open();
        try {
            World world = maker.apply(memory);
            Progress progress = new Progress(world.tick(), plan.clock(), version.lastChange());
            StoredWorld stored = plan.durable()
                    ? services.store().create(plan.name(), plan.description(), world.snapshot(), progress)
                    : null;
            WorldIdentity identity = new WorldIdentity(plan.name(), plan.description(), stored, plan.temporary());
            return enlist(
                    new LiveWorld(identity, services, new Recovered(world, progress, 0, List.of(), true), memory));
        } catch (RuntimeException | Error e) {
            memory.close();
            release(plan.name());
            throw e;
        }
    }

    private synchronized void take(String name) {
        int most = services.limits().worlds();
        if (closed) {
            throw new Refusal(Refusal.Kind.UNAVAILABLE, "the server is stopping");
        } else if (taken.contains(name)) {
            throw new Refusal(Refusal.Kind.CONFLICT, "world " + Spelling.quote(name) + " already exists");
        } else if (taken.size() >= most) {
            throw new Refusal(Refusal.Kind.CONFLICT, "too many worlds: " + Limits.past(most, "worlds", "worlds"));
        }
        taken.add(name);
    }

    private synchronized void release(String name) {
        taken.remove(name);
    }

    private synchronized WorldStatus enlist(LiveWorld world) {
        WorldStatus first = world.status();
        if (!closed) {
            live.put(world.name(), world);
        }
        if (running) {
            world.loop().start();
        }
        return first;
    }

    public LiveWorld get(String name) {
        LiveWorld world = find(name);
        if (world != null) {
            return world;
        }
        Unrestorable broken = unrestorable.get(name);
        throw broken != null ? new Refusal(Refusal.Kind.UNAVAILABLE, broken.fault()) : noSuchWorld(name);
    }

    public @Nullable LiveWorld find(String name) {
        LiveWorld world = live.get(name);
        if (world != null) {
            world.touch();
        }
        return world;
    }

    /** Whether the name is in use, if only by a world that could not be restored. */
    public synchronized boolean exists(String name) {
        return taken.contains(name);
    }

    /** By name. Never waits. */
    public List<WorldStatus> list() {
        return Stream.concat(
                        live.values().stream().map(LiveWorld::status),
                        unrestorable.values().stream().map(Unrestorable::status))
                .sorted(Comparator.comparing(WorldStatus::name))
                .toList();
    }

    public void delete(String name) {
        Unrestorable broken = unrestorable.get(name);
        if (broken == null) {
            delete(get(name));
            return;
        }
        broken.stored().delete();
        if (unrestorable.remove(name, broken)) {
            release(name);
        }
    }

    void delete(LiveWorld world) {
        StoredWorld stored = world.identity().stored();
        if (stored != null) {
            stored.delete();
        }
        if (!live.remove(world.name(), world)) {
            throw noSuchWorld(world.name());
        }
        try {
            world.loop().close(true).join();
        } finally {
            release(world.name());
        }
    }

    private static Refusal noSuchWorld(String name) {
        return new Refusal(Refusal.Kind.NOT_FOUND, "there is no world " + Spelling.quote(name));
    }

    public Reloads reloads() {
        return new Reloads(services, live.values());
    }

    Collection<LiveWorld> running() {
        return live.values();
    }

    @Override
    public synchronized void start() {
        running = true;
        live.values().forEach(world -> world.loop().start());
    }

    @Override
    public boolean isRunning() {
        return running;
    }

    @Override
    public boolean isPauseable() {
        return false;
    }

    /** Each durable world hands the store a last snapshot, so that the next start replays nothing. */
    @Override
    public void stop() {
        synchronized (this) {
            if (closed) {
                return;
            }
            closed = true;
            running = false;
        }
        CompletableFuture.allOf(live.values().stream()
                        .map(world -> world.loop().close(false))
                        .toArray(CompletableFuture<?>[]::new))
                .join();
    }

    @Override
    public void close() {
        try {
            stop();
        } finally {
            services.scheduler().close();
        }
    }
}
