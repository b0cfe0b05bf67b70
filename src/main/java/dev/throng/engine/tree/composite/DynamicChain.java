package dev.throng.engine.tree.composite;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.Node;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.OrderedComposite;
import dev.throng.engine.tree.Status;
import java.util.stream.Stream;

/** A {@link Chain} that starts again from its first child on every tick. */
public final class DynamicChain extends OrderedComposite {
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

    private DynamicChain(Blueprint blueprint, Status goOn) {
        super(blueprint, goOn, "runner");
    }

    @Override
    protected boolean resumes() {
        return false;
    }

    @Override
    protected Status tick(Agent agent) {
        return children.length == 0 ? Status.SUCCESS : super.tick(agent);
    }

    /** The child that it last stopped at is the only one that can be running. */
    @Override
    protected void stopMoves(Agent agent, int from, int to) {
        if (from > to) {
            children[from].abort(agent);
        }
    }

    @Override
    public boolean canSucceed() {
        return goOn == Status.FAILURE || Stream.of(children).allMatch(Node::canSucceed);
    }
}
