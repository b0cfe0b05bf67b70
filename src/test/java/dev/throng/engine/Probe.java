package dev.throng.engine;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.archetype.NodeTypes;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Types;
import dev.throng.engine.state.Slot;
import dev.throng.engine.tree.Blueprint;
import dev.throng.engine.tree.Group;
import dev.throng.engine.tree.Node;
import dev.throng.engine.tree.NodeType;
import dev.throng.engine.tree.Status;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * Two node types that tell a test what the tree does to them. The leaf {@code probe: a RRS} is called "a" and gives
 * those results in a cycle, one a tick; the decorator {@code watch} passes its child's on.
 */
public final class Probe {
    private static final Property<String> SCRIPT = Property.of("script", Types.TEXT, "", "A name, and results.");

    private final List<String> trace = new ArrayList<>();
    private final Set<String> entered = new HashSet<>();
    private final List<String> violations = new ArrayList<>();
    private int visits;

    public NodeTypes nodeTypes() {
        return NodeTypes.STANDARD
                .with(NodeType.of("probe", Group.UTILITY, Watcher::new, "Plays a script.")
                        .withMain(SCRIPT))
                .with(NodeType.of("watch", Group.DECORATOR, Watcher::new, "Watches its child."));
    }

    /** What happened to the leaves since the last call: "A" is a's first tick, "a" a later one and "!a" its abort. */
    public List<String> takeTrace() {
        List<String> taken = List.copyOf(trace);
        trace.clear();
        return taken;
    }

    /** The nodes that have been entered and not exited. */
    public Set<String> entered() {
        return entered;
    }

    /** Each second entry, second exit, and tick outside a visit. */
    public List<String> violations() {
        return violations;
    }

    public int visits() {
        return visits;
    }

    private final class Watcher extends Node implements Node.OnEnter, Node.OnExit {
        private final String key;
        private final String[] script;
        private final int ticks;
        private final int isNew;

        Watcher(Blueprint blueprint) {
            super(blueprint);
            key = blueprint.key();
            script = blueprint.fields().getOr(SCRIPT, "").split(" ", -1);
            ticks = blueprint.reserve("ticks", Slot.Content.INT);
            isNew = blueprint.reserve("is_new", Slot.Content.BYTE);
        }

        @Override
        public void enter(Agent agent) {
            visits++;
            agent.setFlag(isNew, true);
            require(entered.add(visit(agent)), "entered twice", agent);
        }

        @Override
        protected Status tick(Agent agent) {
            require(entered.contains(visit(agent)), "ticked without an entry", agent);
            if (children.length > 0) {
                return children[0].run(agent);
            }
            trace.add(agent.getFlag(isNew) ? script[0].toUpperCase(Locale.ROOT) : script[0]);
            agent.setFlag(isNew, false);
            int tick = agent.getInt(ticks);
            agent.setInt(ticks, tick + 1);
            return switch (script[1].charAt(tick % script[1].length())) {
                case 'R' -> Status.RUNNING;
                case 'S' -> Status.SUCCESS;
                case 'F' -> Status.FAILURE;
                default -> throw new IllegalStateException("as scripted");
            };
        }

        @Override
        public void exit(Agent agent, boolean aborted) {
            require(entered.remove(visit(agent)), "exited without an entry", agent);
            if (aborted && children.length == 0) {
                trace.add("!" + script[0]);
            }
        }

        private String visit(Agent agent) {
            return agent.id() + " " + key;
        }

        private void require(boolean holds, String otherwise, Agent agent) {
            if (!holds) {
                violations.add(visit(agent) + " " + otherwise);
            }
        }
    }
}
