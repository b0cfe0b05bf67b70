package dev.throng.engine.tree;

import dev.throng.engine.agent.Agent;

/** A composite that runs its children in order while they give one result. {@link BranchCompiler} unrolls its loop. */
public abstract class OrderedComposite extends Node implements Node.InOrder, Node.LetsSleep {
    /** The result after which the next child runs. It is also the result when none is left. */
    protected final Status goOn;

    /** The child that it last stopped at. */
    final ChildIndex stop;

    /** Snapshots know the index of that child by {@code slotName}. */
    protected OrderedComposite(Blueprint blueprint, Status goOn, String slotName) {
        super(blueprint);
        this.goOn = goOn;
        stop = new ChildIndex(blueprint, slotName);
    }

    /** Whether it goes on at the child that is running, and not at its first. The answer never changes. */
    protected abstract boolean resumes();

    /** Runs when it stops at another child than it did the last time. */
    protected void stopMoves(Agent agent, int from, int to) {}

    @Override
    protected Status tick(Agent agent) {
        for (int i = resumes() && isRunning(agent) ? stop.get(agent) : 0; i < children.length; i++) {
            Status status = children[i].run(agent);
            if (status != goOn) {
                stopAt(agent, i);
                return status;
            }
        }
        return goOn;
    }

    @Override
    public final int childrenReached(Agent agent) {
        return status(agent) == goOn ? children.length : stop.get(agent) + 1;
    }

    /** Whether a sequence's failure at its first child would change neither its mark nor its stop. */
    static boolean hasFailedAtFirst(int mark, int stop) {
        return mark == ENTERED_AND_FAILED && stop == 0;
    }

    final void stopAt(Agent agent, int child) {
        int previous = stop.get(agent);
        if (previous != child) {
            stopMoves(agent, previous, child);
            stop.set(agent, child);
        }
    }
}
