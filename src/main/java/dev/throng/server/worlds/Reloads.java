package dev.throng.server.worlds;

import dev.throng.engine.archetype.Archetype;
import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.world.World;
import dev.throng.server.loop.LibraryVersion;
import dev.throng.server.loop.LiveWorld;
import dev.throng.server.loop.WorldServices;
import dev.throng.server.memory.MemoryBudget;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Function;

/** Carries changes of the archetype library to the running worlds. All but {@link #version} wait for every world. */
public final class Reloads {
    private final WorldServices services;
    private final Collection<LiveWorld> worlds;

    /** {@code worlds} is a live view. */
    Reloads(WorldServices services, Collection<LiveWorld> worlds) {
        this.services = services;
        this.worlds = worlds;
    }

    public LibraryVersion version() {
        return services.version();
    }

    /** Returns once every world that can has taken the change in. The others do so when they recover. */
    public void publish(LibraryVersion version) {
        services.published().set(version);
        ask(worlds, World::tick);
    }

    /** The worlds that have agents of this archetype. Temporary forks do not count. */
    public List<String> populatedBy(String archetype) {
        List<LiveWorld> lasting =
                worlds.stream().filter(world -> !world.identity().temporary()).toList();
        Map<String, Integer> populations = ask(lasting, world -> world.population(archetype));
        return populations.keySet().stream()
                .filter(name -> populations.getOrDefault(name, 0) > 0)
                .toList();
    }

    /** Throws a {@link Refusal} if living agents would outgrow the memory budget with this library. */
    public void requireRoomFor(ArchetypeLibrary next) {
        Map<String, Long> growth = new HashMap<>();
        for (Archetype revised : next.all()) {
            Archetype present = version().library().find(revised.name());
            if (present != null && revised.bytesPerAgent() > present.bytesPerAgent()) {
                growth.put(revised.name(), (long) revised.bytesPerAgent() - present.bytesPerAgent());
            }
        }
        if (growth.isEmpty()) {
            return;
        }
        Map<String, Long> bytes = ask(
                worlds,
                world -> growth.entrySet().stream()
                        .mapToLong(kind -> world.population(kind.getKey()) * kind.getValue())
                        .sum());
        try (MemoryBudget.Account trial = services.memory().open()) {
            bytes.values().forEach(trial::reserve);
        }
    }

    /** The answers by name, without those of worlds that were deleted meanwhile or cannot serve. */
    private static <T> Map<String, T> ask(Collection<LiveWorld> asked, Function<World, T> question) {
        Map<String, T> answers = new ConcurrentSkipListMap<>();
        CompletableFuture.allOf(asked.stream()
                        .map(world -> world.inspect(question)
                                .thenAccept(answer -> answers.put(world.name(), answer))
                                .exceptionally(gone -> null))
                        .toArray(CompletableFuture<?>[]::new))
                .join();
        return answers;
    }
}
