package dev.throng.importer;

import dev.throng.importer.godot.Resource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Collects warnings. Tasks that earn the same one share it, so that the rare ones stand out. */
public final class Warnings {
    private record Subject(String file, String message) {}

    private record Source(String label, int line) {}

    private final Map<Subject, Set<Source>> sources = new LinkedHashMap<>();
    private final List<Warning> leading = new ArrayList<>();

    /** For what matters most. These come before the rest, which are in the order of their lines. */
    public void addFirst(Resource about, String label, String message) {
        leading.add(new Warning(about.file().name(), label, about.section().line(), message));
    }

    public void add(Resource about, String label, String message) {
        sources.computeIfAbsent(new Subject(about.file().name(), message), unused -> new LinkedHashSet<>())
                .add(new Source(label, about.section().line()));
    }

    public List<Warning> list() {
        List<Warning> warnings = new ArrayList<>();
        sources.forEach((subject, all) -> {
            Source first = all.iterator().next();
            String others = all.stream().skip(1).map(Source::label).collect(Collectors.joining(", "));
            String message = subject.message() + (others.isEmpty() ? "" : ". The same goes for " + others);
            warnings.add(new Warning(subject.file(), first.label(), first.line(), message));
        });
        warnings.sort(Comparator.comparing(Warning::file).thenComparingInt(Warning::line));
        warnings.addAll(0, leading);
        return warnings;
    }
}
