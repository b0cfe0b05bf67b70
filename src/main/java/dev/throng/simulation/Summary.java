package dev.throng.simulation;

import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.event.EventLog;
import dev.throng.engine.spec.WorldSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.json.JsonMapper;

/**
 * The figures of a simulation, as {@code --json} prints them.
 *
 * @param timeouts the draws in which time ran out; in the others no team that had an enemy was left
 * @param timeToVictory over the runs that had a winner; null if none had
 */
public record Summary(
        String world,
        int runs,
        long firstSeed,
        double maxSeconds,
        int draws,
        int timeouts,
        @Nullable Times timeToVictory,
        NavigableMap<String, Team> teams,
        NavigableMap<String, Kind> archetypes,
        List<IdleNode> neverRan,
        List<String> warnings) {
    private static final int MOST_ERRORS_SHOWN = 10;

    /** {@code survivors} is the mean number left when it wins; null if it never does. */
    public record Team(
            int wins,
            double winRate,
            Interval interval,
            @Nullable Times timeToVictory,
            @Nullable Double survivors) {}

    /** {@code agents} is the mean number in a run. Damage and kills are means for one agent. */
    public record Kind(double agents, double survivalRate, double damageDealt, double damageTaken, double kills) {}

    /** Where a rate lies, with 95% confidence. */
    public record Interval(double low, double high) {
        private static final double Z = 1.959963984540054;

        /** Wilson's interval, which unlike the textbook one holds near 0 and 1. */
        static Interval of(int hits, int tries) {
            double middle = (hits + Z * Z / 2) / (tries + Z * Z);
            double reach = Z * Math.sqrt((double) hits * (tries - hits) / tries + Z * Z / 4) / (tries + Z * Z);
            return new Interval(hits == 0 ? 0 : middle - reach, hits == tries ? 1 : middle + reach);
        }
    }

    /** In seconds. */
    public record Times(double mean, double median, double min, double max) {
        static @Nullable Times of(List<Run> runs) {
            double[] sorted = runs.stream().mapToDouble(Run::seconds).sorted().toArray();
            int count = sorted.length;
            return count == 0
                    ? null
                    : new Times(
                            DoubleStream.of(sorted).sum() / count,
                            (sorted[(count - 1) / 2] + sorted[count / 2]) / 2,
                            sorted[0],
                            sorted[count - 1]);
        }
    }

    static Summary of(WorldSpec spec, double maxSeconds, List<Run> runs, Score total, ArchetypeLibrary library) {
        List<Run> decided = runs.stream().filter(run -> !run.isDraw()).toList();
        NavigableMap<String, Team> teams = new TreeMap<>();
        total.changes.keySet().forEach(name -> teams.put(name, team(name, runs)));
        NavigableMap<String, Kind> archetypes = new TreeMap<>();
        List<IdleNode> neverRan = new ArrayList<>();
        total.kinds.forEach((name, sums) -> {
            double agents = (double) Math.max(1, sums.agents);
            archetypes.put(
                    name,
                    new Kind(
                            (double) sums.agents / runs.size(),
                            sums.survivors / agents,
                            sums.damageDealt / agents,
                            sums.damageTaken / agents,
                            sums.kills / agents));
            neverRan.addAll(IdleNode.in(Objects.requireNonNull(library.find(name)), sums.nodesRun));
        });
        return new Summary(
                spec.name(),
                runs.size(),
                spec.seed(),
                maxSeconds,
                runs.size() - decided.size(),
                (int) runs.stream().filter(Run::timedOut).count(),
                Times.of(decided),
                teams,
                archetypes,
                neverRan,
                warnings(total));
    }

    public String toJson() {
        return json(this);
    }

    static String json(Record results) {
        return JsonMapper.builder()
                .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
                .enable(SerializationFeature.INDENT_OUTPUT)
                .build()
                .writeValueAsString(results);
    }

    double drawRate() {
        return (double) draws / runs;
    }

    private static Team team(String name, List<Run> runs) {
        List<Run> won =
                runs.stream().filter(run -> run.winners().contains(name)).toList();
        Double survivors = won.isEmpty()
                ? null
                : won.stream()
                        .collect(Collectors.averagingInt(run -> run.survivors().getOrDefault(name, 0)));
        return new Team(
                won.size(),
                (double) won.size() / runs.size(),
                Interval.of(won.size(), runs.size()),
                Times.of(won),
                survivors);
    }

    private static List<String> warnings(Score total) {
        List<String> warnings = new ArrayList<>();
        if (total.remoteTasks > 0) {
            warnings.add("No game is connected, so " + total.remoteTasks + " remote tasks went unanswered.");
        }
        if (total.missedEvents) {
            warnings.add("A tick had more than " + EventLog.CAPACITY
                    + " events, so the figures by archetype are incomplete.");
        }
        total.errors.stream()
                .limit(MOST_ERRORS_SHOWN)
                .forEach(error -> warnings.add("An agent met an error: " + error));
        return warnings;
    }
}
