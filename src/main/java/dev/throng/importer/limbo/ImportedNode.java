package dev.throng.importer.limbo;

import dev.throng.engine.archetype.NodeTypes;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Types;
import dev.throng.engine.document.Value;
import dev.throng.engine.tree.NodeType;
import dev.throng.importer.value.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A node of the archetype that is being written. */
final class ImportedNode {
    static final Map<String, NodeType> NODE_TYPES = Collections.unmodifiableMap(
            new TreeMap<>(NodeTypes.STANDARD.types().stream().collect(Collectors.toMap(NodeType::name, type -> type))));

    final Map<String, Value> properties = new LinkedHashMap<>();
    final List<ImportedNode> children = new ArrayList<>();
    final List<String> commentsAbove = new ArrayList<>();
    final List<String> commentsBelow = new ArrayList<>();
    String type;
    String name = "";

    /** Null for the inner nodes of a task that became several. */
    @Nullable
    Task origin;

    ImportedNode(String type) {
        this.type = type;
    }

    NodeType.Arity arity() {
        return Objects.requireNonNull(NODE_TYPES.get(type)).arity();
    }

    Stream<ImportedNode> withDescendants() {
        return Stream.concat(Stream.of(this), children.stream().flatMap(ImportedNode::withDescendants));
    }

    /** The property that a lone scalar sets; empty if there is none. */
    String mainProperty() {
        Property<?> main = Objects.requireNonNull(NODE_TYPES.get(type)).main();
        return main == null ? "" : main.name();
    }

    ImportedNode set(String property, Value value) {
        properties.put(property, value);
        return this;
    }

    ImportedNode set(String property, String text) {
        return set(property, Values.plain(text));
    }

    ImportedNode set(String property, double number) {
        return set(property, Types.spell(number));
    }

    ImportedNode setUnless(double usual, String property, double number) {
        return number == usual ? this : set(property, number);
    }

    ImportedNode setIf(boolean wanted, String flag) {
        return wanted ? set(flag, "true") : this;
    }

    ImportedNode setAll(String property, Map<String, Value> entries) {
        return entries.isEmpty() ? this : set(property, Values.map(entries));
    }

    /** Takes on another's meaning, and keeps its own name and comments. */
    void become(ImportedNode other) {
        type = other.type;
        properties.clear();
        properties.putAll(other.properties);
        children.clear();
        children.addAll(other.children);
    }
}
