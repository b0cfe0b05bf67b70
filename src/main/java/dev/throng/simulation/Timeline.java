package dev.throng.simulation;

import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Each team's mean number of living agents, at even steps up to {@code seconds}. A run that is over stays as it ended. */
public record Timeline(double seconds, NavigableMap<String, List<Double>> living) {
    private static final int STEPS = 160;

    static Timeline of(Score total, List<Run> runs, int tickRate) {
        long longest = runs.stream().mapToLong(Run::ticks).max().orElse(0);
        NavigableMap<String, List<Double>> living = new TreeMap<>();
        total.changes.forEach((team, changes) -> living.put(
                team,
                IntStream.rangeClosed(0, STEPS)
                        .mapToObj(step -> changes.headMap(longest * step / STEPS, true).values().stream()
                                        .mapToLong(Long::longValue)
                                        .sum()
                                / (double) runs.size())
                        .toList()));
        return new Timeline((double) longest / tickRate, living);
    }
}
