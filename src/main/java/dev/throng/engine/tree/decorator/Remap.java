package dev.throng.engine.tree.decorator;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Decorator;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.Node;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.Status;

/** Gives another result for each of its child's. */
public final class Remap extends Decorator implements Node.LetsSleep {
    public static final NodeType INVERT =
            type("invert", Status.FAILURE, Status.SUCCESS, "Swaps its child's success and failure.");
    public static final NodeType ALWAYS_SUCCEED =
            type("always_succeed", Status.SUCCESS, Status.SUCCESS, "Succeeds when its child finishes.");
    public static final NodeType ALWAYS_FAIL =
            type("always_fail", Status.FAILURE, Status.FAILURE, "Fails when its child finishes.");
    public static final NodeType REPEAT_UNTIL_FAILURE = type(
            "repeat_until_failure",
            Status.RUNNING,
            Status.SUCCESS,
            "Runs its child again, at most once a tick, and succeeds when the child fails.");
    public static final NodeType REPEAT_UNTIL_SUCCESS = type(
            "repeat_until_success",
            Status.SUCCESS,
            Status.RUNNING,
            "Runs its child again, at most once a tick, and succeeds when the child does.");

    private final Status onSuccess;
    private final Status onFailure;

    private Remap(Blueprint blueprint, Status onSuccess, Status onFailure) {
        super(blueprint);
        this.onSuccess = onSuccess;
        this.onFailure = onFailure;
    }

    private static NodeType type(String name, Status onSuccess, Status onFailure, String summary) {
        return NodeType.of(name, Group.DECORATOR, blueprint -> new Remap(blueprint, onSuccess, onFailure), summary);
    }

    @Override
    protected Status tick(Agent agent) {
        Status status = child.run(agent);
        return status == Status.SUCCESS ? onSuccess : status == Status.FAILURE ? onFailure : status;
    }
}
