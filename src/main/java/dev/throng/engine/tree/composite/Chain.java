package dev.throng.engine.tree.composite;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.Node;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.Status;
import java.util.stream.Stream;

/** Runs children in order while they give one result: a sequence goes on past success, a selector past failure. */
public final class Chain extends Node implements Node.InOrder, Node.LetsSleep {
    public static final NodeType SEQUENCE = NodeType.of(
            "sequence",
            Group.COMPOSITE,
            blueprint -> new Chain(blueprint, Status.SUCCESS),
            "Runs its children in order, and resumes at the one that is running. Fails when one fails; succeeds when all have.");

    public static final NodeType SELECTOR = NodeType.of(
            "selector",
            Group.COMPOSITE,
            blueprint -> new Chain(blueprint, Status.FAILURE),
            "Tries its children in order, and resumes at the one that is running. Succeeds when one does; fails when all have failed.");

    private final Status goOn;
    private final ChildIndex current;

    private Chain(Blueprint blueprint, Status goOn) {
        super(blueprint, goOn == Status.SUCCESS ? guardOfFirstChild(blueprint) : null);
        this.goOn = goOn;
        current = new ChildIndex(blueprint, "current");
    }

    @Override
    protected Status tick(Agent agent) {
        for (int i = isRunning(agent) ? current.get(agent) : 0; i < children.length; i++) {
            Status status = children[i].run(agent);
            if (status != goOn) {
                current.set(agent, i);
                return status;
            }
        }
        return goOn;
    }

    @Override
    public int childrenReached(Agent agent) {
        return status(agent) == goOn ? children.length : current.get(agent) + 1;
    }

    @Override
    public boolean canSucceed() {
        return goOn == Status.SUCCESS
                ? Stream.of(children).allMatch(Node::canSucceed)
                : Stream.of(children).anyMatch(Node::canSucceed);
    }
}
