package dev.throng.engine.space;

/** The rectangle that bodies stay within. */
public record Bounds(Vec min, Vec max) {}
