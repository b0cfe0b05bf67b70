package dev.throng.simulation;

import java.util.BitSet;
import java.util.NavigableMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/** The sums of one run, or of many. */
final class Score {
    final NavigableMap<String, Kind> kinds = new TreeMap<>();

    /** For each team, by how much its number of living agents changed on each tick. */
    final NavigableMap<String, NavigableMap<Long, Long>> changes = new TreeMap<>();

    final SortedSet<String> errors = new TreeSet<>();
    long remoteTasks;
    boolean missedEvents;

    /** The sums for one archetype. */
    static final class Kind {
        final BitSet nodesRun = new BitSet();
        long agents;
        long survivors;
        long kills;
        double damageDealt;
        double damageTaken;
    }

    Kind kind(String archetype) {
        return kinds.computeIfAbsent(archetype, unused -> new Kind());
    }

    void changeNumbers(String team, long tick, long change) {
        changes.computeIfAbsent(team, unused -> new TreeMap<>()).merge(tick, change, Long::sum);
    }

    void add(Score other) {
        other.kinds.forEach((archetype, more) -> {
            Kind kind = kind(archetype);
            kind.nodesRun.or(more.nodesRun);
            kind.agents += more.agents;
            kind.survivors += more.survivors;
            kind.kills += more.kills;
            kind.damageDealt += more.damageDealt;
            kind.damageTaken += more.damageTaken;
        });
        other.changes.forEach((team, byTick) -> byTick.forEach((tick, change) -> changeNumbers(team, tick, change)));
        errors.addAll(other.errors);
        remoteTasks += other.remoteTasks;
        missedEvents |= other.missedEvents;
    }
}
