package dev.throng.engine.tick;

import dev.throng.engine.agent.Agent;
import dev.throng.engine.agent.Prefetcher;
import dev.throng.engine.runner.ArchetypeRunner;
import dev.throng.engine.runner.ArchetypeRunners;
import dev.throng.engine.space.index.SpatialIndex;

/** Has a stretch of the spatial index look round. It belongs to one thread. */
final class SensePass {
    private final ArchetypeRunners runners;
    private final Agent cursor;
    private final SpatialIndex living;
    private final Prefetcher prefetcher;
    private final long[] lookers;

    SensePass(ArchetypeRunners runners, Agent cursor, Prefetcher prefetcher, int mostEntries) {
        this.runners = runners;
        this.cursor = cursor;
        living = cursor.environment().living();
        this.prefetcher = prefetcher;
        lookers = new long[mostEntries];
    }

    void run(int firstEntry, int end) {
        int looking = 0;
        // Whose turn it is cannot be predicted, so the list fills without a branch on it.
        for (int entry = firstEntry; entry < end; entry++) {
            long ref = living.key(entry);
            ArchetypeRunner runner = runners.of(ref);
            lookers[looking] = ref;
            looking += runner.looksNow(ref, cursor.clock()) ? 1 : 0;
        }
        prefetcher.fetchSenses(lookers, looking);
        for (int i = 0; i < looking; i++) {
            runners.of(lookers[i]).look(cursor.at(lookers[i]));
        }
    }
}
