package dev.throng.engine.tree.composite;

import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.Node;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.OrderedComposite;
import dev.throng.engine.tree.Status;
import java.util.stream.Stream;

/** Runs children in order while they give one result: a sequence goes on past success, a selector past failure. */
public final class Chain extends OrderedComposite {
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

    private Chain(Blueprint blueprint, Status goOn) {
        super(blueprint, goOn, "current");
    }

    @Override
    protected boolean resumes() {
        return true;
    }

    @Override
    public boolean canSucceed() {
        return goOn == Status.SUCCESS
                ? Stream.of(children).allMatch(Node::canSucceed)
                : Stream.of(children).anyMatch(Node::canSucceed);
    }
}
