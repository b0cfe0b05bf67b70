package dev.throng.engine.archetype;

import dev.throng.engine.document.Fault;
import dev.throng.engine.tree.NodeView;
import dev.throng.engine.tree.Tree;
import dev.throng.engine.tree.Workshop;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One revision of a kind of agent, checked and compiled. It is immutable. */
public final class Archetype {
    /** An agent's share of the arrays outside its row, with their room to grow. */
    private static final int SHARED_BYTES = 140;

    /** The size of a tree with its subtrees expanded. */
    record Extent(long nodes, int depth) {}

    private final ArchetypeSource source;
    private final Definition definition;
    private final Behaviour behaviour;
    private final Extent extent;
    private final List<Fault> warnings;

    Archetype(ArchetypeSource source, Definition definition, Behaviour behaviour, Extent extent, List<Fault> warnings) {
        this.source = source;
        this.definition = definition;
        this.behaviour = behaviour;
        this.extent = extent;
        this.warnings = warnings;
    }

    public String name() {
        return source.name();
    }

    public ArchetypeSource source() {
        return source;
    }

    public String description() {
        return definition.fields().get(Definition.DESCRIPTION);
    }

    public String team() {
        return definition.fields().get(Definition.TEAM);
    }

    public double health() {
        return definition.fields().get(Definition.HEALTH);
    }

    public double radius() {
        return definition.fields().get(Definition.RADIUS);
    }

    public double thinkInterval() {
        return definition.fields().get(Definition.THINK_INTERVAL);
    }

    /** Whether the game moves it, because it has no tree and no modules. */
    public boolean isPuppet() {
        return behaviour.tree() == null && behaviour.modules().isEmpty();
    }

    /** In the order they run. */
    public List<String> moduleNames() {
        return behaviour.modules().stream().map(fitted -> fitted.type().name()).toList();
    }

    public List<Fault> warnings() {
        return warnings;
    }

    /** Its tree with subtrees expanded and every node fresh; null if it has none. */
    public @Nullable NodeView outline() {
        Tree tree = behaviour.tree();
        return tree == null ? null : tree.outline();
    }

    /** About how much heap one agent takes. */
    public long bytesPerAgent() {
        return SHARED_BYTES
                + behaviour.layout().bytes()
                + 8L * behaviour.layout().objects();
    }

    public Behaviour behaviour() {
        return behaviour;
    }

    Definition definition() {
        return definition;
    }

    Extent extent() {
        return extent;
    }

    /** The archetypes that it runs as subtrees or spawns. */
    Stream<String> uses() {
        return Stream.concat(
                definition.subtreeNodes().stream().map(Draft::subtree),
                behaviour.spawns().stream().map(Workshop.SpawnUse::archetype));
    }

    /** For a new revision with the same text. */
    Archetype renumbered(ArchetypeSource same) {
        return new Archetype(same, definition, behaviour, extent, warnings);
    }
}
