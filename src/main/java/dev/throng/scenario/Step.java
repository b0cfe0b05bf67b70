package dev.throng.scenario;

import dev.throng.engine.command.Command;
import dev.throng.engine.document.Place;
import dev.throng.engine.document.Value;
import dev.throng.engine.expression.Formula;
import org.jspecify.annotations.Nullable;

/** One item of a scenario's {@code steps}. */
public sealed interface Step {
    Place place();

    /** Lets time pass. */
    record Advance(Place place, double seconds) implements Step {}

    /** {@code written} gives a refusal its line. */
    record Send(Command command, Value written) implements Step {
        @Override
        public Place place() {
            return written.place();
        }
    }

    /**
     * An expectation about one agent.
     *
     * @param throughout whether it must hold on every tick of the time, and not only on one
     */
    record OfAgent(
            Place place,
            long agent,
            @Nullable Formula that,
            @Nullable JsonPattern has,
            double seconds,
            boolean throughout)
            implements Step {}

    /**
     * An expectation that an event happens, or that it does not.
     *
     * @param seconds null to look back on what the step before did
     */
    record OfEvent(
            Place place,
            JsonPattern pattern,
            boolean wanted,
            @Nullable Double seconds) implements Step {}
}
