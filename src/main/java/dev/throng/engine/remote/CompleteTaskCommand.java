package dev.throng.engine.remote;

import static dev.throng.engine.command.CommandFields.BLACKBOARD;
import static dev.throng.engine.command.CommandFields.ID;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Environment;
import dev.throng.engine.command.Command;
import dev.throng.engine.command.Costs;
import dev.throng.engine.command.Op;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.document.Fault;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Shape;
import dev.throng.engine.document.Types;
import dev.throng.engine.lifecycle.BlackboardChecks;
import dev.throng.engine.runner.ArchetypeRunner;
import dev.throng.engine.runner.ArchetypeRunners;
import dev.throng.engine.value.Datum;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Answers a remote task. If {@code agent} is given, the request must be that agent's. */
public record CompleteTaskCommand(long request, @Nullable Long agent, boolean success, Map<String, Datum> blackboard)
        implements Command {
    private enum Answer {
        SUCCESS,
        FAILURE
    }

    private static final Property<Long> REQUEST = Property.required("request", ID, "The number from `task_requested`.");
    private static final Property<Long> ASKER =
            Property.optional("agent", ID, "If given, the request must be this agent's.");
    private static final Property<Answer> STATUS =
            Property.required("status", Types.choice(Answer.class), "The task's result.");

    static final Op OP = Op.of(
            "complete_task",
            CompleteTaskCommand.class,
            Shape.of(REQUEST, STATUS, ASKER, BLACKBOARD),
            fields -> new CompleteTaskCommand(
                    fields.get(REQUEST),
                    fields.find(ASKER),
                    fields.get(STATUS) == Answer.SUCCESS,
                    fields.getOr(BLACKBOARD, Map.of())));

    @Override
    public long cost(Costs costs) {
        return costs.values(blackboard);
    }

    @Override
    public Outcome applyTo(Environment world) {
        RemoteTasks tasks = world.system(RemoteTasks.class);
        OpenTask task = tasks.find(request);
        if (task == null || (agent != null && agent != task.agent())) {
            String whose = agent == null ? "" : " of agent " + agent;
            return Outcome.notFound(
                    "there is no open request " + request + whose + "; it may have been answered or cancelled");
        }
        long ref = world.population().roster().find(task.agent());
        ArchetypeRunner runner = world.system(ArchetypeRunners.class).of(ref);
        List<Fault> faults = BlackboardChecks.faultsOf(runner, blackboard);
        if (!faults.isEmpty()) {
            return Outcome.invalid(faults);
        }
        world.population().activate(ref);
        Agent asker = world.cursor().at(ref);
        runner.write(asker, blackboard);
        tasks.answer(asker, request, success);
        return Outcome.done(BlackboardChecks.warnOfAgents(world.population(), runner, blackboard));
    }
}
