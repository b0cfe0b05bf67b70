package dev.throng.engine.world;

import dev.throng.engine.agent.Kind;
import dev.throng.engine.agent.Stage;
import dev.throng.engine.archetype.Archetype;
import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.space.Terrain;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The archetype revisions that one world holds. */
final class Breeds {
    private final Stage stage;
    private final NavigableMap<String, Breed> byName = new TreeMap<>();
    private final BitSet indexesInUse = new BitSet();
    private Breed[] byIndex = {};
    private ArchetypeLibrary library;

    Breeds(Stage stage, ArchetypeLibrary library) {
        this.stage = stage;
        this.library = library;
        adopt(library, (old, next) -> {});
    }

    ArchetypeLibrary library() {
        return library;
    }

    @Nullable
    Breed find(String name) {
        return byName.get(name);
    }

    Breed of(Kind kind) {
        return byIndex[kind.index()];
    }

    Breed of(long ref) {
        return of(stage.population().kind(ref));
    }

    /** In the order of their names. */
    Collection<Breed> all() {
        return byName.values();
    }

    /** Takes on a library that has all the present names. {@code reload} hears of each breed that is replaced. */
    void adopt(ArchetypeLibrary next, BiConsumer<Breed, Breed> reload) {
        library = next;
        for (Archetype archetype : next.all()) {
            Breed old = byName.get(archetype.name());
            if (old != null && old.behaviour.equals(archetype.behaviour())) {
                continue;
            }
            int index = old == null ? indexesInUse.nextClearBit(0) : old.kind.index();
            Breed breed = breed(archetype, index);
            if (old != null) {
                reload.accept(old, breed);
            }
            indexesInUse.set(index);
            byIndex = Arrays.copyOf(byIndex, indexesInUse.length());
            byIndex[index] = breed;
            byName.put(archetype.name(), breed);
        }
    }

    void remove(Breed breed) {
        library = library.without(breed.kind.name());
        byName.remove(breed.kind.name());
        indexesInUse.clear(breed.kind.index());
    }

    private Breed breed(Archetype archetype, int index) {
        // Walls only keep a puppet's centre out, and only when it spawns.
        Terrain terrain = stage.level().terrain(archetype.isPuppet() ? 0 : archetype.radius());
        if (archetype.behaviour().route() != null) {
            terrain.prepare();
        }
        return new Breed(
                archetype,
                new Kind(index, archetype.name(), archetype.behaviour().layout(), archetype.radius(), terrain),
                stage.clock());
    }
}
