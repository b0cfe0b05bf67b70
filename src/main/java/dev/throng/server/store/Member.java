package dev.throng.server.store;

/**
 * One run of a server in a cluster.
 *
 * @param name the address of its cluster port, which its next run has too
 */
public record Member(long id, String name) {}
