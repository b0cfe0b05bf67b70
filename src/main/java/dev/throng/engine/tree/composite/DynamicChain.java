package dev.throng.engine.tree.composite;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.Node;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.Status;
import java.util.stream.Stream;

/** A {@link Chain} that starts again from its first child on every tick. */
public final class DynamicChain extends Node implements Node.InOrder, Node.LetsSleep {
    public static final NodeType SEQUENCE = NodeType.of(
            "dynamic_sequence",
            Group.COMPOSITE,
            blueprint -> new DynamicChain(blueprint, Status.SUCCESS),
            "A sequence that starts from its first child on every tick. If an earlier child fails or runs, the one that was running is aborted.");

    public static final NodeType SELECTOR = NodeType.of(
            "dynamic_selector",
            Group.COMPOSITE,
            blueprint -> new DynamicChain(blueprint, Status.FAILURE),
            "A selector that starts from its first child on every tick. If an earlier child succeeds or runs, the one that was running is aborted. With no children it succeeds.");

    private final Status goOn;

    /** The child that it last stopped at, which is the only one that can be running. */
    private final ChildIndex runner;

    private DynamicChain(Blueprint blueprint, Status goOn) {
        super(blueprint, goOn == Status.SUCCESS ? guardOfFirstChild(blueprint) : null);
        this.goOn = goOn;
        runner = new ChildIndex(blueprint, "runner");
    }

    @Override
    protected Status tick(Agent agent) {
        for (int i = skipSettled(agent, 0, goOn); i < children.length; i = skipSettled(agent, i + 1, goOn)) {
            Status status = children[i].run(agent);
            if (status != goOn) {
                int previous = runner.get(agent);
                if (previous > i) {
                    children[previous].abort(agent);
                }
                runner.set(agent, i);
                return status;
            }
        }
        return children.length == 0 ? Status.SUCCESS : goOn;
    }

    @Override
    public int childrenReached(Agent agent) {
        return status(agent) == goOn ? children.length : runner.get(agent) + 1;
    }

    @Override
    public boolean canSucceed() {
        return goOn == Status.FAILURE || Stream.of(children).allMatch(Node::canSucceed);
    }
}
