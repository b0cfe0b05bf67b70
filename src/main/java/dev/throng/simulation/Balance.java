package dev.throng.simulation;

import java.util.List;

/**
 * All that a simulation found.
 *
 * @param wallSeconds how long it took, which is the one thing here that varies
 */
public record Balance(Summary summary, List<Run> runs, Timeline timeline, double wallSeconds) {
    /** Game time played for each second that it took. */
    public double timesRealTime() {
        return runs.stream().mapToDouble(Run::seconds).sum() / wallSeconds;
    }
}
