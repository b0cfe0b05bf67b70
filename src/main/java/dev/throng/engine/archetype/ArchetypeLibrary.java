package dev.throng.engine.archetype;

import dev.throng.engine.document.Limits;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** An immutable set of archetypes in which every base, every subtree and every spawned kind is present. */
public final class ArchetypeLibrary {
    public static final ArchetypeLibrary EMPTY = empty(NodeTypes.STANDARD);

    private final NodeTypes nodeTypes;
    private final NavigableMap<String, Archetype> archetypes;

    private ArchetypeLibrary(NodeTypes nodeTypes, NavigableMap<String, Archetype> archetypes) {
        this.nodeTypes = nodeTypes;
        this.archetypes = archetypes;
    }

    public static ArchetypeLibrary empty(NodeTypes nodeTypes) {
        return new ArchetypeLibrary(nodeTypes, new TreeMap<>());
    }

    /**
     * Adds or replaces archetypes, all or none. Those that extend a changed one or run it as a subtree are compiled again; all others
     * keep their {@link Archetype#compiled}.
     *
     * @throws InvalidArchetypesException with every fault
     */
    public ArchetypeLibrary with(List<ArchetypeSource> sources, Limits limits) {
        return with(sources, limits, EMPTY);
    }

    /**
     * With some keys set to other values. The sources stay as written, so this is for worlds that are never restored.
     *
     * @throws InvalidArchetypesException with every fault
     */
    public ArchetypeLibrary overriding(List<KeyOverride> overrides, Limits limits) {
        return new ArchetypeLibrary(
                nodeTypes, new LibraryChange(archetypes, nodeTypes, limits, overrides, EMPTY).apply(List.of()));
    }

    /**
     * As {@link #with}, but it takes a revision that {@code shared} has in place of compiling it. Worlds then run one copy of a
     * tree, and do not wait for its code.
     */
    public ArchetypeLibrary with(List<ArchetypeSource> sources, Limits limits, ArchetypeLibrary shared) {
        return new ArchetypeLibrary(
                nodeTypes, new LibraryChange(archetypes, nodeTypes, limits, List.of(), shared).apply(sources));
    }

    /** The caller has made sure that it has no {@linkplain #usersOf users}. */
    public ArchetypeLibrary without(String name) {
        NavigableMap<String, Archetype> rest = new TreeMap<>(archetypes);
        rest.remove(name);
        return new ArchetypeLibrary(nodeTypes, rest);
    }

    /** These archetypes and all that they need. Unknown names are passed over. */
    public ArchetypeLibrary only(Collection<String> names) {
        NavigableMap<String, Archetype> kept = new TreeMap<>();
        Deque<String> wanted = new ArrayDeque<>(names);
        while (!wanted.isEmpty()) {
            Archetype archetype = archetypes.get(wanted.remove());
            if (archetype != null && kept.put(archetype.name(), archetype) == null) {
                archetype.uses().forEach(wanted::add);
            }
        }
        return new ArchetypeLibrary(nodeTypes, kept);
    }

    public @Nullable Archetype find(String name) {
        return archetypes.get(name);
    }

    /** In alphabetical order, as are all lists here. */
    public List<String> names() {
        return List.copyOf(archetypes.keySet());
    }

    public List<Archetype> all() {
        return List.copyOf(archetypes.values());
    }

    public List<ArchetypeSource> sources() {
        return archetypes.values().stream().map(Archetype::source).toList();
    }

    /** The other archetypes that extend this one, run it as a subtree or spawn it. */
    public List<String> usersOf(String name) {
        return archetypes.values().stream()
                .filter(user -> !user.name().equals(name) && user.uses().anyMatch(name::equals))
                .map(Archetype::name)
                .toList();
    }

    /** The sources of an archetype and of all that it needs. */
    public List<ArchetypeSource> closure(String name) {
        return only(List.of(name)).sources();
    }
}
