package dev.throng.server.loop.debug;

public record BreakpointHit(long agent, int node, long tick) {}
