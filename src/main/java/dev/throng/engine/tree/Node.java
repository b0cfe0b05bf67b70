package dev.throng.engine.tree;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.expression.Guard;
import dev.throng.engine.state.Slot;
import org.jspecify.annotations.Nullable;

/**
 * One node of a tree that all agents of an archetype share. It holds no agent's state: it reserves slots when it is
 * built, and reads them through the cursor. Every entry is followed by exactly one exit, and a node
 * that finishes leaves no child running.
 */
public abstract class Node {
    private static final Status[] STATUSES = Status.values();
    private static final int STATUS_MASK = Slot.STATUS_MASK;
    private static final int RUNNING = Status.RUNNING.ordinal();
    private static final int FAILURE = Status.FAILURE.ordinal();
    private static final int SUCCESS = Status.SUCCESS.ordinal();

    /** Set at each entry, and cleared only by a debugger. */
    private static final int ENTERED = 4;

    /** Its guard decided its last run, so a run that the guard decides in the same way has nothing to write. */
    private static final int SETTLED = 8;

    private static final int REFUSED = SETTLED | ENTERED | FAILURE;
    private static final int CONFIRMED = SETTLED | ENTERED | SUCCESS;

    protected final Node[] children;

    private final NodeLabel label;
    private final int markSlot;

    /** The tick on which it began to run. It serves debuggers only, never behaviour. */
    private final int sinceSlot;

    private final @Nullable Guard guard;
    private final boolean isOnlyItsGuard;

    /** The child that the guard comes from. */
    private final @Nullable Node leader;

    // Few nodes have these hooks, and an empty virtual call would cost as much as their work.
    private final @Nullable OnEnter onEnter = this instanceof OnEnter hook ? hook : null;
    private final @Nullable OnExit onExit = this instanceof OnExit hook ? hook : null;
    private final boolean clearsChildren;
    private boolean letsSleep = this instanceof LetsSleep;

    /** A node that prepares each visit. */
    public interface OnEnter {
        /** Runs before the first tick of each visit. */
        void enter(Agent agent);
    }

    /** A node that tidies up after each visit. */
    public interface OnExit {
        /** Runs after the node has finished, or when it is aborted while running. It must not throw. */
        void exit(Agent agent, boolean aborted);
    }

    /** A node that holds something between its visits. */
    public interface OnTreeAbort {
        /** Runs on death, revival, a despawn and a reload, whether or not the node is running. It must not throw. */
        void treeAborted(Agent agent);
    }

    /** A node that must know what its agent did under the tree before this one. */
    public interface OnReload {
        /** Runs once a reload has carried the agent's state over. It must not throw. */
        void reloaded(Agent agent);
    }

    /**
     * A node that tells the agent's {@link Sleep} whenever its next tick might not do just what this one did. It need
     * not speak for its children, formulas and timers, nor when it finishes after running. Others keep the agent awake.
     */
    public interface LetsSleep {}

    /** A node that knows how far it got, and so is spared making its children fresh at each entry. */
    public interface InOrder {
        /** For a debugger: how many children, from the first, have a status of this visit. */
        int childrenReached(Agent agent);
    }

    protected Node(Blueprint blueprint) {
        this(blueprint, null);
    }

    /** For a node that, when entered, fails at once and does nothing else unless {@code guard} holds. */
    protected Node(Blueprint blueprint, @Nullable Guard guard) {
        children = blueprint.children().toArray(Node[]::new);
        label = blueprint.label();
        markSlot = blueprint.reserve("mark", Slot.Content.MARK);
        sinceSlot =
                blueprint.context().layout().reserve(Tree.SLOT_PREFIX + "since/" + blueprint.lane(), Slot.Content.INT);
        this.guard = guard;
        leader = guard == null || children.length == 0 ? null : children[0];
        isOnlyItsGuard = guard != null && leader == null && guard.isWhole();
        clearsChildren = children.length > 0 && !(this instanceof InOrder);
    }

    /** The guard of a node that starts with its first child, and fails when that does. */
    protected static @Nullable Guard guardOfFirstChild(Blueprint blueprint) {
        return blueprint.children().isEmpty() ? null : blueprint.children().get(0).guard;
    }

    /** Says at load that one of its formulas can change unannounced. */
    public final void keepAwake() {
        letsSleep = false;
    }

    /** Runs once, when the agent spawns. */
    protected void setUp(Agent agent) {}

    protected abstract Status tick(Agent agent);

    /** False if it is known at load that the node never succeeds. */
    public boolean canSucceed() {
        return true;
    }

    /** For a debugger: the seconds until a cooldown opens. */
    protected @Nullable Double remaining(Agent agent) {
        return null;
    }

    /** Enters the node unless it is running, ticks it, and exits it if it has finished. */
    public final Status run(Agent agent) {
        int mark = agent.getByte(markSlot);
        if (guard != null && (mark & STATUS_MASK) != RUNNING) {
            if (!guard.holds(agent)) {
                markFailed(agent);
                return Status.FAILURE;
            }
            if (isOnlyItsGuard) {
                agent.setByte(markSlot, CONFIRMED);
                return Status.SUCCESS;
            }
        }
        return visit(agent, mark);
    }

    /** Exits the node if it is running, children first, and makes it fresh. */
    public final void abort(Agent agent) {
        int mark = agent.getByte(markSlot);
        if ((mark & STATUS_MASK) == RUNNING) {
            agent.sleep().forgo();
            abortChildren(agent);
            if (onExit != null) {
                onExit.exit(agent, true);
            }
        }
        agent.setByte(markSlot, mark & ENTERED);
    }

    /** Its place in depth-first order, from 0 at the root. */
    public final int id() {
        return label.id();
    }

    /** The result of its last run, unless it has been aborted since. During its tick, that of the run before. */
    public final Status status(Agent agent) {
        return STATUSES[agent.getByte(markSlot) & STATUS_MASK];
    }

    protected final boolean isRunning(Agent agent) {
        return (agent.getByte(markSlot) & STATUS_MASK) == RUNNING;
    }

    protected final void abortChildren(Agent agent) {
        for (Node child : children) {
            child.abort(agent);
        }
    }

    /** The first child, from this one on, that is not sure to give {@code result} again and change nothing. */
    protected final int skipSettled(Agent agent, int from, Status result) {
        boolean holds = result == Status.SUCCESS;
        int settled = holds ? CONFIRMED : REFUSED;
        for (int i = from; i < children.length; i++) {
            Node child = children[i];
            if (agent.getByte(child.markSlot) != settled || child.guard == null || child.guard.holds(agent) != holds) {
                return i;
            }
        }
        return children.length;
    }

    final NodeLabel label() {
        return label;
    }

    final boolean wasEntered(Agent agent) {
        return (agent.getByte(markSlot) & ENTERED) != 0;
    }

    final void forgetEntry(Agent agent) {
        agent.setByte(markSlot, agent.getByte(markSlot) & ~ENTERED);
    }

    /** Makes its next run leave its marks again. */
    final void unsettle(Agent agent) {
        agent.setByte(markSlot, agent.getByte(markSlot) & ~SETTLED);
    }

    final int ticksRunning(Agent agent) {
        return isRunning(agent) ? (int) agent.now() - agent.getInt(sinceSlot) : 0;
    }

    final int childrenShown(Agent agent) {
        if (leader != null && leader.status(agent) == Status.FAILURE) {
            return 1;
        }
        return this instanceof InOrder inOrder ? inOrder.childrenReached(agent) : children.length;
    }

    private Status visit(Agent agent, int mark) {
        boolean isEntry = (mark & STATUS_MASK) != RUNNING;
        Status status;
        try {
            if (isEntry && clearsChildren) {
                abortChildren(agent);
            }
            if (isEntry && onEnter != null) {
                onEnter.enter(agent);
            }
            status = tick(agent);
        } catch (RuntimeException e) {
            status = fail(agent, e);
        }
        if (!letsSleep || (!isEntry && status != Status.RUNNING)) {
            agent.sleep().forgo();
        }
        if (status != Status.RUNNING) {
            agent.setByte(markSlot, (isEntry ? ENTERED : mark & ENTERED) | status.ordinal());
            if (onExit != null) {
                onExit.exit(agent, false);
            }
        } else if (isEntry) {
            agent.setByte(markSlot, ENTERED | RUNNING);
            agent.setInt(sinceSlot, (int) agent.now());
        }
        return status;
    }

    /** Leaves what running the nodes down to the condition would have left. */
    private void markFailed(Agent agent) {
        agent.setByte(markSlot, REFUSED);
        if (leader != null) {
            leader.markFailed(agent);
        }
    }

    private Status fail(Agent agent, RuntimeException cause) {
        agent.sleep().forgo();
        abortChildren(agent);
        agent.intents().error(label.title() + " on line " + label.line(), cause);
        return Status.FAILURE;
    }
}
