package dev.throng.bench.world;

import dev.throng.bench.Heap;
import dev.throng.engine.state.Workers;
import dev.throng.engine.system.Phase;
import dev.throng.engine.tick.Supervisor;
import dev.throng.engine.world.World;
import java.util.Arrays;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.LongStream;

/**
 * What a run of ticks cost, by the wall clock.
 *
 * @param nanos each tick's time, with the commands before it, from the shortest to the longest
 * @param agentTicks the number of agents, summed over the ticks
 * @param phaseNanos by {@link Phase}, summed over the ticks
 * @param allocated bytes, on all threads
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record Timing(long[] nanos, long agentTicks, long[] phaseNanos, long allocated) {
    private static final ExecutorService HELPERS = Executors.newSingleThreadExecutor(work -> {
        Thread helper = new Thread(work, "helper");
        helper.setDaemon(true);
        return helper;
    });

    static final Workers TWO_THREADS = new Workers(HELPERS, 2);

    /** {@code commands} runs before each tick. */
    static Timing of(World world, Workers workers, int ticks, Runnable commands) {
        long[] nanos = new long[ticks];
        Laps laps = new Laps();
        long agentTicks = 0;

        long before = Heap.allocated();
        for (int tick = 0; tick < ticks; tick++) {

            long start = System.nanoTime();
            commands.run();

            laps.last = System.nanoTime();
            world.tick(workers, laps);
            nanos[tick] = System.nanoTime() - start;
            agentTicks += world.agentCount();
        }
        long allocated = Heap.allocated() - before;
        Arrays.sort(nanos);
        return new Timing(nanos, agentTicks, laps.nanos, allocated);
    }

    double millisAt(double quantile) {
        return nanos[(int) Math.ceil(quantile * nanos.length) - 1] / 1e6;
    }

    double nanosPerAgent() {
        return (double) LongStream.of(nanos).sum() / agentTicks;
    }

    double nanosPerAgent(Phase phase) {
        return (double) phaseNanos[phase.ordinal()] / agentTicks;
    }

    private static final class Laps implements Supervisor {
        final long[] nanos = new long[Phase.values().length];
        long last;

        @Override
        public void finished(Phase phase) {
            long now = System.nanoTime();
            nanos[phase.ordinal()] += now - last;
            last = now;
        }
    }
}
