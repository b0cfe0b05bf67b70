package dev.throng.importer;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Collects warnings. Things in one file that earn the same warning share it, so that the rare ones stand out. */
public final class Warnings {
    /** Something in an imported file that a warning can be about. */
    public interface Source {
        String file();

        int line();

        String label();
    }

    private record Topic(String file, String message) {}

    private final Map<Topic, Set<Source>> sources = new LinkedHashMap<>();
    private final List<Warning> leading = new ArrayList<>();
    private final int mostNamed;

    public Warnings() {
        this(Integer.MAX_VALUE);
    }

    /** A shared warning names at most so many sources after its first, and counts the rest. */
    public Warnings(int mostNamed) {
        this.mostNamed = mostNamed;
    }

    /** For what matters most. These come before the rest, and are never shared. */
    public void addFirst(Source source, String message) {
        leading.add(new Warning(source.file(), source.label(), source.line(), message));
    }

    public void add(Source source, String message) {
        sources.computeIfAbsent(new Topic(source.file(), message), unused -> new LinkedHashSet<>())
                .add(source);
    }

    public List<Warning> asAdded() {
        return Stream.concat(leading.stream(), shared()).toList();
    }

    public List<Warning> byLine() {
        Comparator<Warning> order = Comparator.comparing(Warning::file).thenComparingInt(Warning::line);
        return Stream.concat(leading.stream(), shared().sorted(order)).toList();
    }

    private Stream<Warning> shared() {
        return sources.entrySet().stream().map(entry -> share(entry.getKey().message(), entry.getValue()));
    }

    private Warning share(String message, Set<Source> all) {
        Source first = all.iterator().next();
        String others = all.stream().skip(1).limit(mostNamed).map(Source::label).collect(Collectors.joining(", "));
        int unnamed = all.size() - 1 - mostNamed;
        return new Warning(
                first.file(),
                first.label(),
                first.line(),
                message
                        + (others.isEmpty() ? "" : ". The same goes for " + others)
                        + (unnamed > 0 ? " and " + unnamed + " more" : ""));
    }
}
