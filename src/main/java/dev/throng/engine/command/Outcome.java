package dev.throng.engine.command;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.document.Fault;
import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What became of a command. */
public sealed interface Outcome {
    Outcome DONE = new Done(List.of());

    /** Gives an action the reference of the agent with this id, or refuses if there is none. */
    static Outcome withAgent(Environment world, long id, LongFunction<Outcome> action) {
        long ref = world.population().roster().find(id);
        return ref == Refs.NONE ? notFound("there is no agent " + id) : action.apply(ref);
    }

    static Outcome done(List<Fault> warnings) {
        return warnings.isEmpty() ? DONE : new Done(List.of(), warnings);
    }

    static Outcome notFound(String message) {
        return new Refused(Reason.NOT_FOUND, message, List.of());
    }

    static Outcome notFound(String field, String message) {
        return new Refused(Reason.NOT_FOUND, message, List.of(new Fault(field, 0, message)));
    }

    static Outcome conflict(String message) {
        return new Refused(Reason.CONFLICT, message, List.of());
    }

    static Outcome conflict(String field, String message) {
        return new Refused(Reason.CONFLICT, message, List.of(new Fault(field, 0, message)));
    }

    static Outcome invalid(String field, String message) {
        return invalid(List.of(new Fault(field, 0, message)));
    }

    static Outcome invalid(List<Fault> faults) {
        String message = faults.stream()
                .map(fault -> fault.path() + ": " + fault.message())
                .collect(Collectors.joining("; "));
        return new Refused(Reason.INVALID, message, faults);
    }

    /**
     * The command applied.
     *
     * @param ids the agents that it spawned, or that area damage hit
     * @param warnings name fields that probably did not do what the sender meant; stored only if there are some
     */
    record Done(
            List<Long> ids,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Fault> warnings) implements Outcome {
        public Done(List<Long> ids, @Nullable List<Fault> warnings) {
            this.ids = ids;
            this.warnings = warnings == null ? List.of() : warnings;
        }

        public Done(List<Long> ids) {
            this(ids, List.of());
        }
    }

    /** The command changed nothing. Each fault's path names a field of the command, and its line is 0. */
    record Refused(Reason reason, String message, List<Fault> faults) implements Outcome {}

    enum Reason {
        /** No such agent or request. */
        NOT_FOUND,
        /** A field's value does not fit this world. */
        INVALID,
        /** The world's state forbids it: it is full, or the archetype is in use. */
        CONFLICT
    }
}
