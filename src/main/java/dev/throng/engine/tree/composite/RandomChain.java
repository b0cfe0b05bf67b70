package dev.throng.engine.tree.composite;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.Status;

/** A {@link Chain} in a new order on each visit. */
public final class RandomChain extends Draw {
    public static final NodeType SEQUENCE = NodeType.of(
            "random_sequence",
            Group.COMPOSITE,
            blueprint -> new RandomChain(blueprint, Status.SUCCESS),
            "A sequence whose children are shuffled at each entry.");

    public static final NodeType SELECTOR = NodeType.of(
            "random_selector",
            Group.COMPOSITE,
            blueprint -> new RandomChain(blueprint, Status.FAILURE),
            "A selector whose children are shuffled at each entry.");

    private final Status goOn;

    private RandomChain(Blueprint blueprint, Status goOn) {
        super(blueprint);
        this.goOn = goOn;
    }

    @Override
    double weight(Agent agent, int child) {
        return 1;
    }

    @Override
    Status goOn() {
        return goOn;
    }
}
