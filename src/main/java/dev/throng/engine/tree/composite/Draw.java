package dev.throng.engine.tree.composite;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.state.Slot;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Node;
import dev.throng.engine.tree.Status;

/** Runs children in a random order, drawing each from those not yet tried in this visit. */
abstract class Draw extends Node implements Node.OnEnter {
    static final int NONE_LEFT = -1;

    private final int current;

    Draw(Blueprint blueprint) {
        super(blueprint);
        current = blueprint.reserve("current", Slot.Content.INT);
    }

    /** How likely an untried child is to come next. */
    abstract double weight(Agent agent, int child);

    /** The result after which another child is drawn. It is also the result when none is left. */
    abstract Status goOn();

    boolean drawsAgain() {
        return true;
    }

    @Override
    public final void enter(Agent agent) {
        // Makes them all fresh, which here means untried.
        abortChildren(agent);
        agent.setInt(current, draw(agent));
    }

    @Override
    protected final Status tick(Agent agent) {
        for (int i = agent.getInt(current); i != NONE_LEFT; i = draw(agent)) {
            Status status = children[i].run(agent);
            if (status != goOn() || !drawsAgain()) {
                agent.setInt(current, i);
                return status;
            }
        }
        return goOn();
    }

    /** Reservoir sampling, which reads each weight once. */
    private int draw(Agent agent) {
        int drawn = NONE_LEFT;
        double total = 0;
        for (int i = 0; i < children.length; i++) {
            double weight = children[i].status(agent) == Status.FRESH ? weight(agent, i) : 0;
            total += weight;
            if (weight > 0 && agent.random() * total < weight) {
                drawn = i;
            }
        }
        return drawn;
    }
}
