package dev.throng.bench.server;

import dev.throng.bench.Cpu;
import dev.throng.bench.Table;
import java.io.IOException;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** 500 durable battles of 100 agents each, all on the realtime clock. */
public final class ManyWorlds {
    private static final int WORLDS = 500;
    private static final int AGENTS = 100;

    /** With both cores busy, the compiler needs this long. */
    private static final int WARM_UP_SECONDS = 35;

    private static final int SECONDS = 10;

    private record Reading(long nanos, long tick, long overruns) {
        static Reading of(LiveBattle battle) {
            return new Reading(
                    System.nanoTime(),
                    battle.world().status().tick(),
                    battle.world().stats().overruns());
        }
    }

    private ManyWorlds() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        try (BenchServer server = new BenchServer()) {
            List<LiveBattle> battles = IntStream.range(0, WORLDS)
                    .parallel()
                    .mapToObj(i -> LiveBattle.on(server, "battle" + i, AGENTS, i))
                    .toList();
            battles.forEach(LiveBattle::start);
            run(battles, WARM_UP_SECONDS);
            List<Reading> before = battles.stream().map(Reading::of).toList();
            long busy = Cpu.nanosOf("throng-");
            run(battles, SECONDS);
            List<Reading> after = battles.stream().map(Reading::of).toList();
            double cores = (double) (Cpu.nanosOf("throng-") - busy)
                    / (after.get(0).nanos() - before.get(0).nanos());

            DoubleSummaryStatistics rates = IntStream.range(0, WORLDS)
                    .mapToDouble(i -> 1e9
                            * (after.get(i).tick() - before.get(i).tick())
                            / (after.get(i).nanos() - before.get(i).nanos()))
                    .summaryStatistics();
            double late = (double) growth(before, after, Reading::overruns) / growth(before, after, Reading::tick);
            new Table("Slowest world, ticks/s", "Mean, ticks/s", "Ticks that ended late", "Cores in use")
                    .row("%.1f | %.1f | %.1f%% | %.2f", rates.getMin(), rates.getAverage(), 100 * late, cores);
        }
    }

    private static void run(List<LiveBattle> battles, int seconds) throws InterruptedException {
        for (long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(seconds); System.nanoTime() < end; ) {
            battles.forEach(LiveBattle::reinforce);
            Thread.sleep(500);
        }
    }

    private static long growth(List<Reading> before, List<Reading> after, ToLongFunction<Reading> counter) {
        return after.stream().mapToLong(counter).sum()
                - before.stream().mapToLong(counter).sum();
    }
}
