package dev.throng.server.worlds;

/** A digest of all of a world's simulation state at one tick. */
public record Checksum(long tick, String checksum) {}
