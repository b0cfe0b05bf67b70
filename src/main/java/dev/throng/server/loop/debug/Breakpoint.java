package dev.throng.server.loop.debug;

/** Stops a world's clock on the tick that {@code agent} enters the node with this id. */
public record Breakpoint(long agent, int node) {}
