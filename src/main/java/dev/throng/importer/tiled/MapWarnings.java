package dev.throng.importer.tiled;

import dev.throng.importer.Warning;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Collects warnings. Things that earn the same one share it, so that the rare ones stand out. */
final class MapWarnings {
    private static final int MOST_NAMED = 5;

    /** Something in a map that a message can be about. */
    record Subject(Element element, String label) {}

    private final Map<String, Set<Subject>> subjects = new LinkedHashMap<>();

    void add(Subject subject, String message) {
        subjects.computeIfAbsent(message, unused -> new LinkedHashSet<>()).add(subject);
    }

    List<Warning> list() {
        return subjects.entrySet().stream()
                .map(entry -> {
                    Set<Subject> all = entry.getValue();
                    Subject first = all.iterator().next();
                    String others = all.stream()
                            .skip(1)
                            .limit(MOST_NAMED)
                            .map(Subject::label)
                            .collect(Collectors.joining(", "));
                    int unnamed = all.size() - 1 - MOST_NAMED;
                    return new Warning(
                            first.element().file().toString(),
                            first.label(),
                            first.element().line(),
                            entry.getKey()
                                    + (others.isEmpty() ? "" : ". The same goes for " + others)
                                    + (unnamed > 0 ? " and " + unnamed + " more" : ""));
                })
                .toList();
    }
}
