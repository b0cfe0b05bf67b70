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

public final class RemoteTask extends Node implements Node.OnEnter, Node.OnExit {
    /** What the world writes to the node's slot on an answer. Until then it holds the request's number. */
    public static final long SUCCEEDED = -1;

    public static final long FAILED = -2;

    private static final Property<String> TASK =
            Property.required("task", Types.TEXT, "The name that the game knows it by.");
    private static final Property<Map<String, Formula>> ARGS = Common.values("args", "What the game is told.");
    private static final Property<Formula> TIMEOUT =
            Common.seconds("timeout", "30", "How long it waits for the answer; 0 is for ever.");

    public static final NodeType TYPE = NodeType.of(
                    "remote_task",
                    Group.ACTING,
                    RemoteTask::new,
                    "Asks the game to do something with a `task_requested` event, and runs until `complete_task` gives its result. On a timeout it fails; then, and when aborted, it sends `task_cancelled`.")
            .withMain(TASK)
            .with(ARGS, TIMEOUT);

    private final String task;
    private final NamedValues args;
    private final Amount timeout;
    private final Timer timer;
    private final int request;

    private RemoteTask(Blueprint blueprint) {
        super(blueprint);
        task = blueprint.get(TASK);
        args = blueprint.namedValues(ARGS);
        timeout = blueprint.amount(TIMEOUT);
        timer = new Timer(blueprint, "deadline");
        request = blueprint.reserve("request", Slot.Content.LONG);
    }

    @Override
    public void enter(Agent agent) {
        double seconds = timeout.of(agent);
        timer.start(agent, seconds == 0 ? Types.LARGEST : seconds);
        // A request that was withdrawn earlier in this tick must stay in the slot until the world has closed it.
        agent.setLong(request, Math.max(0, agent.getLong(request)));
        agent.intents().requestTask(request, task, args.of(agent));
    }

    @Override
    protected Status tick(Agent agent) {
        long state = agent.getLong(request);
        if (state == SUCCEEDED || state == FAILED) {
            return Status.of(state == SUCCEEDED);
        }
        return timer.isOver(agent) ? Status.FAILURE : Status.RUNNING;
    }

    @Override
    public void exit(Agent agent, boolean aborted) {
        agent.intents().cancelTask(request);
    }
}
