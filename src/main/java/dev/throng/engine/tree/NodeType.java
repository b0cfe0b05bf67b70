package dev.throng.engine.tree;

import dev.throng.engine.document.Fields;
import dev.throng.engine.document.Property;
import dev.throng.engine.expression.Scope;
import dev.throng.engine.expression.ValueType;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that is declared about a kind of node. Checking, the JSON Schema and the reference derive from it.
 *
 * @param summary says when it succeeds, fails and keeps running
 * @param main the property that a lone scalar sets
 * @param writes announces the variables that the node writes, before any expression is compiled
 */
public record NodeType(
        String name,
        Group group,
        Arity arity,
        String summary,
        List<Property<?>> properties,
        @Nullable Property<?> main,
        BiConsumer<Fields, Scope> writes,
        Function<Blueprint, Node> build) {

    /** How many children its author writes. */
    public enum Arity {
        NONE,
        ONE,
        MANY
    }

    public static NodeType of(String name, Group group, Function<Blueprint, Node> build, String summary) {
        Arity arity = group == Group.COMPOSITE ? Arity.MANY : group == Group.DECORATOR ? Arity.ONE : Arity.NONE;
        return new NodeType(name, group, arity, summary, List.of(), null, (fields, scope) -> {}, build);
    }

    public NodeType with(Property<?>... more) {
        List<Property<?>> all =
                Stream.concat(properties.stream(), Stream.of(more)).toList();
        return new NodeType(name, group, arity, summary, all, main, writes, build);
    }

    public NodeType withMain(Property<?> property) {
        return new NodeType(name, group, arity, summary, properties, property, writes, build).with(property);
    }

    public NodeType withArity(Arity other) {
        return new NodeType(name, group, other, summary, properties, main, writes, build);
    }

    public NodeType writing(BiConsumer<Fields, Scope> announce) {
        return new NodeType(name, group, arity, summary, properties, main, announce, build);
    }

    /** For a node that writes a value of a fixed type to the variable that a required property names. */
    public NodeType writing(Property<String> variable, ValueType type) {
        return writing((fields, scope) -> scope.announceWrite(fields.get(variable), type));
    }
}
