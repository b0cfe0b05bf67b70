package dev.throng.simulation;

import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/** One world and its seeds, played with each of several values for a key such as {@code grunt.health}. */
public record Sweep(String key, List<Result> results) {
    /** {@code value} is as it was typed. */
    public record Result(String value, Summary summary) {
        /** A team that this value does not field has won no run. */
        Summary.Team team(String name) {
            return summary.teams()
                    .getOrDefault(name, new Summary.Team(0, 0, Summary.Interval.of(0, summary.runs()), null, null));
        }
    }

    public String toJson() {
        return Summary.json(this);
    }

    SortedSet<String> teams() {
        SortedSet<String> teams = new TreeSet<>();
        results.forEach(result -> teams.addAll(result.summary().teams().keySet()));
        return teams;
    }
}
