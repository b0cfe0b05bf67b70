package dev.throng.server.worlds;

import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.document.InvalidDocumentException;
import dev.throng.engine.spec.ClockMode;
import dev.throng.engine.spec.WorldSpec;
import dev.throng.engine.world.World;
import dev.throng.server.error.Refusal;
import dev.throng.server.loop.LibraryVersion;
import dev.throng.server.loop.LiveWorld;
import dev.throng.server.loop.WorldIdentity;
import dev.throng.server.loop.WorldServices;
import dev.throng.server.loop.WorldStatus;
import dev.throng.server.memory.MemoryBudget;
import dev.throng.server.memory.MemoryBudget.Reservation;
import dev.throng.server.memory.WorldCopy;
import dev.throng.server.memory.WorldMemory;
import dev.throng.server.store.Progress;
import dev.throng.server.store.Recovered;
import dev.throng.server.store.RequestKey;
import dev.throng.server.store.StoredWorld;
import dev.throng.server.store.WorldLabel;
import java.io.InputStream;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Makes worlds, from documents, other worlds, files and the store. Methods block, and throw {@link Refusal}. */
@Component
public final class WorldFactory {
    /** How a new world is to be kept. */
    private record Plan(WorldLabel label, ClockMode clock, boolean hotReload, boolean durable, boolean temporary) {}

    private record Made(World world, Plan plan) {}

    private final Worlds worlds;
    private final WorldServices services;
    private final WorldCopier copier;
    private final Peers peers;

    public WorldFactory(Worlds worlds, WorldServices services, WorldCopier copier, Peers peers) {
        this.peers = peers;
        this.worlds = worlds;
        this.services = services;
        this.copier = copier;
    }

    /** Returns at once. Each world is restored on its own thread, and one that cannot be is reported and kept. */
    public void restoreStored() {
        services.store().worldsAtStart().forEach(stored -> worlds.addStored(LiveWorld.restore(stored, services)));
    }

    /** Also throws {@link InvalidDocumentException}, as {@link World#create} does. */
    public WorldStatus create(WorldSpec spec, @Nullable RequestKey key) {
        WorldLabel label = WorldLabel.ofNew(spec.name(), spec.description(), key);
        Plan plan = new Plan(label, spec.clock(), spec.hotReload(), spec.durable(), false);
        return add(
                spec.name(),
                key,
                () -> make((memory, library) -> {
                    memory.reserve(World.bytesFor(spec, library));
                    World world = World.create(
                            spec,
                            library,
                            services.limits().engine(),
                            new BuildSupervisor(services.limits().tickTime(), memory));
                    return new Made(world, plan);
                }));
    }

    /**
     * Copies a world, with the archetype revisions of that time, on to a manual clock.
     *
     * @param tick null for the present
     * @param durable null for the same as the original; a temporary fork never is
     */
    public WorldStatus fork(
            String name,
            String from,
            @Nullable Long tick,
            @Nullable Boolean durable,
            boolean temporary,
            @Nullable RequestKey key) {
        return add(name, key, () -> {
            LiveWorld source = worlds.get(from);
            LiveWorld.await(source.read(World::tick)); // its status is known once it has been restored
            WorldStatus original = source.status();
            boolean stored = !temporary && (durable == null ? original.durable() : durable);
            WorldLabel label = WorldLabel.ofNew(name, original.description(), key);
            Plan plan = new Plan(label, ClockMode.MANUAL, original.hotReload(), stored, temporary);
            return make((memory, library) -> new Made(copier.fork(source, tick, memory), plan));
        });
    }

    /** The world is durable whatever the original was: a file saved from a temporary fork is meant to last. */
    public WorldStatus importSnapshot(String name, InputStream file) {
        return add(
                name,
                null,
                () -> make((memory, library) -> {
                    WorldCopier.Upload upload = copier.read(file, memory);
                    WorldLabel label = WorldLabel.ofNew(name, upload.settings().description(), null);
                    return new Made(
                            upload.world(),
                            new Plan(label, ClockMode.MANUAL, upload.settings().hotReload(), true, false));
                }));
    }

    private WorldStatus add(String name, @Nullable RequestKey key, Supplier<LiveWorld> maker) {
        return peers.add(name, key, () -> worlds.add(name, key, maker));
    }

    private LiveWorld make(BiFunction<WorldMemory, ArchetypeLibrary, Made> maker) {
        LibraryVersion version = services.version();
        WorldMemory memory = new WorldMemory(services.memory());
        try {
            Made made = maker.apply(memory, version.library());
            World world = made.world();
            Plan plan = made.plan();
            memory.restartCount();
            memory.reserve(world.estimatedBytes());
            Progress progress = new Progress(world.tick(), plan.clock(), version.lastChange(), plan.hotReload(), null);
            WorldIdentity identity = new WorldIdentity(
                    plan.label(),
                    store(plan, world, progress),
                    plan.temporary(),
                    services.store().memberName());
            return LiveWorld.of(identity, services, new Recovered(world, progress, 0, List.of(), true), memory);
        } catch (RuntimeException | Error e) {
            memory.close();
            throw e;
        }
    }

    private @Nullable StoredWorld store(Plan plan, World world, Progress progress) {
        if (!plan.durable()) {
            services.store().announce(plan.label());
            return null;
        }
        try (Reservation memory = services.memory().open(MemoryBudget.Use.REQUEST)) {
            memory.await(world.bytesToCopy());
            try (WorldCopy copy = new WorldCopy(world)) {
                return services.store().create(plan.label(), copy.snapshot(), progress, world.estimatedBytes());
            }
        }
    }
}
