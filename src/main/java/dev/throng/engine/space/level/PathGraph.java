package dev.throng.engine.space.level;

/** What a path search derives from a terrain. The terrain keeps it, so that both are freed together. */
public interface PathGraph {}
