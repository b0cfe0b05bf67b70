package dev.throng.engine.command;

import static dev.throng.engine.command.CommonFields.BLACKBOARD;
import static dev.throng.engine.command.CommonFields.ID;

import dev.throng.engine.document.Fields;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Shape;
import dev.throng.engine.document.Types;
import java.util.Map;

/** The op that answers a remote task. */
final class TaskOps {
    private enum Answer {
        SUCCESS,
        FAILURE
    }

    private static final Property<Long> REQUEST = Property.required("request", ID, "The number from `task_requested`.");
    private static final Property<Long> ASKER =
            Property.optional("agent", ID, "If given, the request must be this agent's.");
    private static final Property<Answer> STATUS =
            Property.required("status", Types.choice(Answer.class), "The task's result.");

    static final Shape COMPLETE_SHAPE = Shape.of(REQUEST, STATUS, ASKER, BLACKBOARD);

    private TaskOps() {}

    static Command completeTask(Fields fields) {
        return new Command.CompleteTask(
                fields.get(REQUEST),
                fields.find(ASKER),
                fields.get(STATUS) == Answer.SUCCESS,
                fields.getOr(BLACKBOARD, Map.of()));
    }
}
