package dev.throng.server.loop;

/** The ticks at which a world can be forked, both included. */
public record History(long from, long to) {}
