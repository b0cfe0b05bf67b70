package dev.throng.engine.command;

import dev.throng.engine.document.Fault;
import java.util.List;

/** What became of a command. */
public sealed interface Outcome {
    Outcome DONE = new Done(List.of());

    /** The command applied. {@code ids} lists the agents that it spawned, or that area damage hit. */
    record Done(List<Long> ids) implements Outcome {}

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
