package dev.throng.engine.tree;

/** A node with exactly one child. */
public abstract class Decorator extends Node {
    protected final Node child;

    protected Decorator(Blueprint blueprint) {
        super(blueprint);
        child = children[0];
    }
}
