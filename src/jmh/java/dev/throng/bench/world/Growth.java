package dev.throng.bench.world;

import dev.throng.bench.Table;
import dev.throng.engine.state.Workers;
import java.util.Arrays;
import java.util.List;

/** The same battle at three sizes. They take turns, so that a slow spell of the machine falls on all alike. */
public final class Growth {
    private static final List<Integer> SIZES = List.of(10_000, 100_000, 1_000_000);
    private static final int WARM_UP_TICKS = 45;
    private static final int ROUNDS = 5;

    /** Whole periods of perception. A turn of the largest world has this many, and a smaller world's has more. */
    private static final int LEAST_TICKS = 18;

    private static final int AGENT_TICKS_A_TURN = 1_800_000;

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Trial(int agents, Battle battle, double[] solo, double[] shared) {
        double run(Workers workers, int ticks) {
            return Timing.of(battle.world(), workers, ticks, battle::reinforce).nanosPerAgent();
        }

        /** An untimed tick first brings a small world back into the cache. */
        double measure(Workers workers) {
            run(workers, 1);
            return run(workers, Math.max(LEAST_TICKS, AGENT_TICKS_A_TURN / agents));
        }
    }

    private Growth() {}

    public static void main(String[] args) {
        List<Trial> trials = SIZES.stream()
                .map(size -> new Trial(size, Battle.of(size), new double[ROUNDS], new double[ROUNDS]))
                .toList();
        trials.forEach(trial -> trial.run(Timing.TWO_THREADS, WARM_UP_TICKS));
        for (int round = 0; round < ROUNDS; round++) {
            for (Trial trial : trials) {
                trial.solo()[round] = trial.measure(Workers.SOLO);
                trial.shared()[round] = trial.measure(Timing.TWO_THREADS);
            }
        }
        Table table =
                new Table("Agents", "One thread, ns an agent", "Rise", "Two threads, ns an agent", "Rise", "Speed-up");
        Trial smaller = trials.get(0);
        for (Trial trial : trials) {
            double solo = median(trial.solo());
            double shared = median(trial.shared());
            table.row(
                    "%,d | %.0f | %.2f | %.0f | %.2f | %.2f",
                    trial.agents(),
                    solo,
                    solo / median(smaller.solo()),
                    shared,
                    shared / median(smaller.shared()),
                    solo / shared);
            smaller = trial;
        }
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }
}
