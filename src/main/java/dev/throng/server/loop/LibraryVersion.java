package dev.throng.server.loop;

import dev.throng.engine.archetype.ArchetypeLibrary;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;

/**
 * The archetype library at one moment. Its changes are numbered and each world stores the last that it took in, so a
 * reload reaches a world even if the server dies halfway.
 *
 * @param changes for each name, the number of the change that last put or deleted it
 */
public record LibraryVersion(ArchetypeLibrary library, Map<String, Long> changes, long lastChange) {
    public static final LibraryVersion EMPTY = new LibraryVersion(ArchetypeLibrary.EMPTY, Map.of(), 0);

    public LibraryVersion next(ArchetypeLibrary changed, Collection<String> names) {
        Map<String, Long> numbers = new HashMap<>(changes);
        names.forEach(name -> numbers.put(name, lastChange + 1));
        return new LibraryVersion(changed, Map.copyOf(numbers), lastChange + 1);
    }

    public boolean changedSince(String name, long change) {
        return changes.getOrDefault(name, 0L) > change;
    }
}
