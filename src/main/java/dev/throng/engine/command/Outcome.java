package dev.throng.engine.command;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.throng.engine.document.Fault;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What became of a command. */
public sealed interface Outcome {
    Outcome DONE = new Done(List.of());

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
