package dev.throng.engine.world;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Slots;
import dev.throng.engine.space.index.SpatialIndex;

/** Has a stretch of the spatial index look round. It belongs to one thread. */
final class SensePass {
    private final ArchetypeRunners runners;
    private final Agent cursor;
    private final SpatialIndex living;
    private final int[] lookers;

    @SuppressWarnings("UnusedVariable") // It keeps the compiler from dropping the reads that fill the cache.
    private long fetched;

    SensePass(ArchetypeRunners runners, Agent cursor, int mostEntries) {
        this.runners = runners;
        this.cursor = cursor;
        living = cursor.environment().living();
        lookers = new int[mostEntries];
    }

    void run(int firstEntry, int end) {
        int looking = 0;
        // Whose turn it is cannot be predicted, so the list fills without a branch on it.
        for (int entry = firstEntry; entry < end; entry++) {
            long ref = living.key(entry);
            ArchetypeRunner runner = runners.of(ref);
            lookers[looking] = entry;
            looking += runner.looksNow(ref, cursor.clock()) ? 1 : 0;
        }
        fetchRows(looking);
        for (int i = 0; i < looking; i++) {
            long ref = living.key(lookers[i]);
            runners.of(ref).look(cursor.at(ref));
        }
    }

    /** The rows lie all over the memory. In this short loop the waits for them overlap. */
    private void fetchRows(int looking) {
        for (int i = 0; i < looking; i++) {
            cursor.at(living.key(lookers[i]));
            fetched += cursor.getLong(Slots.FACING) + cursor.getLong(Slots.LAST_SEEN + Slots.VECTOR_Y) + cursor.team();
        }
    }
}
