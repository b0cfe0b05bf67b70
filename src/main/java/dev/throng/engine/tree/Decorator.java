package dev.throng.engine.tree;

import dev.throng.engine.expression.Guard;
import org.jspecify.annotations.Nullable;

/** A node with exactly one child. */
public abstract class Decorator extends Node {
    protected final Node child;

    protected Decorator(Blueprint blueprint) {
        this(blueprint, null);
    }

    protected Decorator(Blueprint blueprint, @Nullable Guard guard) {
        super(blueprint, guard);
        child = children[0];
    }
}
