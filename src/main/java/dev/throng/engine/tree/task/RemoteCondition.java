package dev.throng.engine.tree.task;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Types;
import dev.throng.engine.expression.Amount;
import dev.throng.engine.expression.Formula;
import dev.throng.engine.expression.NamedValues;
import dev.throng.engine.state.Slot;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Common;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.Node;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.Status;
import dev.throng.engine.tree.Timer;
import java.util.Map;

public final class RemoteCondition extends Node implements Node.OnTreeAbort {
    private static final Property<String> TASK =
            Property.required("task", Types.TEXT, "The name that the game knows it by.");
    private static final Property<Map<String, Formula>> ARGS = Common.values("args", "What the game is told.");
    private static final Property<Formula> INTERVAL =
            Common.seconds("interval", "0.25", "The least time from one request to the next.");
    private static final Property<Boolean> INITIAL =
            Common.flag("initial", false, "Whether it succeeds before the game has answered.");

    public static final NodeType TYPE = NodeType.of(
                    "remote_condition",
                    Group.SENSING,
                    RemoteCondition::new,
                    "Succeeds or fails at once, as the game last answered with `complete_task`. A visit asks again with a `task_requested` event, unless a request is still open or the agent is dead. Death, a despawn and a reload send `task_cancelled` for an open request, and forget the answer.")
            .withMain(TASK)
            .with(ARGS, INTERVAL, INITIAL);

    private final String task;
    private final NamedValues args;
    private final Amount interval;
    private final boolean initial;
    private final Timer nextRequest;
    private final int request;

    /** Holds {@link RemoteTask#SUCCEEDED} or {@link RemoteTask#FAILED}, or 0 before the first answer. */
    private final int lastAnswer;

    private RemoteCondition(Blueprint blueprint) {
        super(blueprint);
        task = blueprint.get(TASK);
        args = blueprint.namedValues(ARGS);
        interval = blueprint.amount(INTERVAL);
        initial = blueprint.get(INITIAL);
        nextRequest = new Timer(blueprint, "next_request");
        request = blueprint.reserve("request", Slot.Content.LONG);
        lastAnswer = blueprint.reserve("answer", Slot.Content.LONG);
    }

    @Override
    protected Status tick(Agent agent) {
        if (agent.getLong(request) < 0) {
            agent.setLong(lastAnswer, agent.getLong(request));
            agent.setLong(request, 0);
        }
        if (agent.getLong(request) == 0 && nextRequest.isOver(agent) && !agent.isDead()) {
            // The slot shows the request only at the tick's end, so the timer must rule out a second one before then.
            long ticks = Math.max(1, agent.clock().deadline(interval.of(agent)) - agent.now());
            agent.intents().requestTask(request, task, args.of(agent));
            nextRequest.startTicks(agent, ticks);
        }
        long answer = agent.getLong(lastAnswer);
        return Status.of(answer == 0 ? initial : answer == RemoteTask.SUCCEEDED);
    }

    @Override
    public void treeAborted(Agent agent) {
        agent.intents().cancelTask(request);
        agent.setLong(lastAnswer, 0);
        nextRequest.clear(agent);
    }
}
