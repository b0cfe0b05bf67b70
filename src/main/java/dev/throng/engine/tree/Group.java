package dev.throng.engine.tree;

/** Where the reference lists a node. */
public enum Group {
    COMPOSITE,
    DECORATOR,
    DATA,
    UTILITY,
    ANIMATION,
    MOVING,
    SENSING,
    ACTING
}
