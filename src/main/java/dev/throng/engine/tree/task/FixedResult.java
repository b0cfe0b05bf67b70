package dev.throng.engine.tree.task;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.Node;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.Status;

/** Gives the same result every time. */
public final class FixedResult extends Node implements Node.LetsSleep {
    public static final NodeType SUCCEED =
            NodeType.of("succeed", Group.UTILITY, blueprint -> new FixedResult(blueprint, Status.SUCCESS), "Succeeds.");
    public static final NodeType FAIL =
            NodeType.of("fail", Group.UTILITY, blueprint -> new FixedResult(blueprint, Status.FAILURE), "Fails.");

    private final Status result;

    private FixedResult(Blueprint blueprint, Status result) {
        super(blueprint);
        this.result = result;
    }

    @Override
    protected Status tick(Agent agent) {
        return result;
    }
}
