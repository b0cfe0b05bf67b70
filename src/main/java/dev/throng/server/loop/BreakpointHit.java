package dev.throng.server.loop;

public record BreakpointHit(long agent, int node, long tick) {}
