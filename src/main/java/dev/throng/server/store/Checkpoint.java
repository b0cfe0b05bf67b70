package dev.throng.server.store;

import dev.throng.engine.world.Snapshot;

/**
 * A copy of a world, on its way to the store.
 *
 * @param journalSeq the last journal row that the copy includes
 * @param oldestReply the number of the oldest keyed reply that the world remembers
 */
public record Checkpoint(Snapshot snapshot, int tickRate, long journalSeq, long oldestReply) {}
