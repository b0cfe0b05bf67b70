package dev.throng.server.worlds;

import dev.throng.engine.archetype.Archetype;
import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.archetype.ArchetypeSource;
import dev.throng.engine.lifecycle.InstallCommand;
import dev.throng.engine.world.World;
import dev.throng.server.error.Refusal;
import dev.throng.server.loop.LibraryVersion;
import dev.throng.server.loop.LiveWorld;
import dev.throng.server.loop.WorldServices;
import dev.throng.server.memory.MemoryBudget.Reservation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/**
 * Carries changes of the archetype library to the worlds. It asks only those that hold a changed archetype, and gives
 * up on one that is busy: that one takes the change in before it serves its next request.
 */
@Component
public final class Reloads {
    private final WorldServices services;
    private final Worlds worlds;
    private final Peers peers;

    public Reloads(WorldServices services, Worlds worlds, Peers peers) {
        this.peers = peers;
        this.services = services;
        this.worlds = worlds;
    }

    public LibraryVersion version() {
        return services.version();
    }

    public void publish(LibraryVersion version) {
        long before = services.published().getAndSet(version).lastChange();
        ask(holding(name -> version.changedSince(name, before)), World::tick);
    }

    /** The worlds that have agents of this archetype, or hold it and are too busy to say. Temporary forks do not count. */
    public List<String> populatedBy(String archetype) {
        return Stream.concat(ownPopulatedBy(archetype).stream(), peers.worldsPopulatedBy(archetype).stream())
                .sorted()
                .toList();
    }

    /** Those of them that this server runs. */
    public List<String> ownPopulatedBy(String archetype) {
        List<LiveWorld> holders = worlds.restored().stream()
                .filter(world ->
                        world.status().restoring() || world.archetypes().contains(archetype))
                .filter(world -> !world.identity().temporary())
                .toList();
        return ask(holders, world -> world.population(archetype)).entrySet().stream()
                .filter(answer -> !answer.getValue().isCompletedExceptionally()
                        && answer.getValue().getNow(1) > 0)
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Throws a {@link Refusal} if a world would outgrow the memory budget with this library. */
    public void requireMemoryFor(ArchetypeLibrary next) {
        requireOwnMemoryFor(next);
        List<String> changed = next.names().stream().filter(changesIn(next)).toList();
        if (!changed.isEmpty()) {
            peers.requireMemoryFor(next.only(changed).sources());
        }
    }

    /** The same for this server's worlds alone. {@code next} may leave out archetypes that do not change. */
    public void requireOwnMemoryFor(ArchetypeLibrary next) {
        Predicate<String> changes = changesIn(next);
        List<LiveWorld> reloading = holding(changes).stream()
                .filter(world -> world.status().hotReload())
                .toList();
        Map<String, CompletableFuture<Long>> growth = ask(reloading, world -> {
            List<ArchetypeSource> sources = next.only(
                            world.archetypes().stream().filter(changes).toList())
                    .sources();
            return world.bytesFor(new InstallCommand(sources), next);
        });
        List<Reservation> trials = new ArrayList<>();
        try {
            for (LiveWorld world : reloading) {
                long bytes = Objects.requireNonNull(growth.get(world.name()))
                        .exceptionally(gone -> 0L)
                        .getNow(0L);
                trials.add(world.memory().trial(bytes));
            }
        } finally {
            trials.forEach(Reservation::close);
        }
    }

    private Predicate<String> changesIn(ArchetypeLibrary next) {
        ArchetypeLibrary present = version().library();
        return name -> {
            Archetype before = present.find(name);
            Archetype after = next.find(name);
            return before != null && after != null && !before.compiled().equals(after.compiled());
        };
    }

    private List<LiveWorld> holding(Predicate<String> wanted) {
        return worlds.all().stream()
                .filter(world -> world.archetypes().stream().anyMatch(wanted))
                .toList();
    }

    /** By name. The answer of a busy world is still to come. */
    private static <T> Map<String, CompletableFuture<T>> ask(List<LiveWorld> asked, Function<World, T> question) {
        Map<String, CompletableFuture<T>> answers = new TreeMap<>();
        asked.forEach(world -> answers.put(world.name(), world.inspect(question)));
        Worlds.awaitAll(List.copyOf(answers.values()), Worlds.PATIENCE);
        return answers;
    }
}
