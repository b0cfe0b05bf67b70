package dev.throng.scenario;

import java.util.List;

/**
 * How one scenario's file fared.
 *
 * @param message why it did not pass, starting with the file and the line; empty if it did
 * @param warnings in the same form
 */
public record ScenarioResult(
        String file, String name, Ending ending, String message, List<String> warnings, double wallSeconds) {
    public enum Ending {
        PASSED,
        /** An expectation was not met. */
        FAILED,
        /** The file, or one that it needs, has a fault. */
        FAULTY;

        public long countIn(List<ScenarioResult> results) {
            return results.stream().filter(result -> result.ending == this).count();
        }
    }
}
