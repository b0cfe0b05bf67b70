package dev.throng.engine.world;

import dev.throng.engine.agent.AgentType;
import dev.throng.engine.agent.Environment;
import dev.throng.engine.archetype.Archetype;
import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.space.level.Terrain;
import dev.throng.engine.space.path.PathFinder;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The archetype revisions that one world holds. */
final class ArchetypeRunners {
    private final Environment environment;
    private final NavigableMap<String, ArchetypeRunner> byName = new TreeMap<>();
    private final BitSet indexesInUse = new BitSet();
    private ArchetypeRunner[] byIndex = {};
    private ArchetypeLibrary library;

    ArchetypeRunners(Environment environment, ArchetypeLibrary library) {
        this.environment = environment;
        this.library = library;
        adopt(library, (old, next) -> {});
    }

    ArchetypeLibrary library() {
        return library;
    }

    @Nullable
    ArchetypeRunner find(String name) {
        return byName.get(name);
    }

    ArchetypeRunner of(AgentType type) {
        return byIndex[type.index()];
    }

    ArchetypeRunner of(long ref) {
        return of(environment.population().type(ref));
    }

    /** Whether any archetype that has agents passes a test. */
    boolean anyInUse(Predicate<ArchetypeRunner> test) {
        for (ArchetypeRunner runner : byName.values()) {
            if (runner.type.population() > 0 && test.test(runner)) {
                return true;
            }
        }
        return false;
    }

    /** In the order of their names. */
    Collection<ArchetypeRunner> all() {
        return byName.values();
    }

    /** Takes on a library that has all the present names. {@code reload} hears of each runner that is replaced. */
    void adopt(ArchetypeLibrary next, BiConsumer<ArchetypeRunner, ArchetypeRunner> reload) {
        // This alone takes long and can be stopped, so it comes before anything changes.
        prepareTerrains(next);
        library = next;
        for (Archetype archetype : next.all()) {
            ArchetypeRunner old = byName.get(archetype.name());
            if (old != null && old.compiled.equals(archetype.compiled())) {
                continue;
            }
            int index = old == null ? indexesInUse.nextClearBit(0) : old.type.index();
            ArchetypeRunner runner = runner(archetype, index);
            if (old != null) {
                reload.accept(old, runner);
            }
            indexesInUse.set(index);
            byIndex = Arrays.copyOf(byIndex, indexesInUse.length());
            byIndex[index] = runner;
            byName.put(archetype.name(), runner);
        }
        freeUnusedTerrains();
    }

    /** Builds now what a tick would otherwise have to wait for. */
    void prepareTerrains(ArchetypeLibrary archetypes) {
        for (Archetype archetype : archetypes.all()) {
            Terrain terrain = environment.level().terrain(clearance(archetype));
            if (archetype.compiled().route() != null) {
                PathFinder.prepare(terrain);
            }
        }
    }

    void remove(ArchetypeRunner runner) {
        library = library.without(runner.type.name());
        byName.remove(runner.type.name());
        indexesInUse.clear(runner.type.index());
        freeUnusedTerrains();
    }

    private void freeUnusedTerrains() {
        environment
                .level()
                .keepTerrains(all().stream()
                        .map(runner -> clearance(runner.archetype))
                        .collect(Collectors.toSet()));
    }

    /** Walls only keep a puppet's centre out, and only when it spawns. */
    static double clearance(Archetype archetype) {
        return archetype.isPuppet() ? 0 : archetype.radius();
    }

    private ArchetypeRunner runner(Archetype archetype, int index) {
        Terrain terrain = environment.level().terrain(clearance(archetype));
        return new ArchetypeRunner(
                archetype,
                new AgentType(
                        index,
                        archetype.name(),
                        archetype.layout(environment.hasFloors()),
                        archetype.radius(),
                        archetype.eyeHeight(),
                        archetype.yields(),
                        terrain),
                environment.clock());
    }
}
