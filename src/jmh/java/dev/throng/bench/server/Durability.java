package dev.throng.bench.server;

import dev.throng.bench.Cpu;
import dev.throng.bench.Levels;
import dev.throng.bench.Table;
import dev.throng.engine.world.World;
import dev.throng.server.loop.LiveWorld;
import dev.throng.server.memory.WorldCopy;
import java.io.IOException;
import java.util.stream.IntStream;

/** What the store adds to the battle of 100,000 agents, in the CPU time of its threads and in pauses for copies. */
public final class Durability {
    private static final int AGENTS = 100_000;
    private static final int WARM_UP_TICKS = 150;
    private static final int TICKS = 1200;
    private static final int COPIES = 15;

    private record Spent(long ticking, long journal, long snapshots) {
        static Spent soFar() {
            return new Spent(
                    Cpu.nanosOf("throng-loop-") + Cpu.nanosOf("throng-heavy-") + Cpu.nanosOf("throng-worker-"),
                    Cpu.nanosOf("throng-journal"),
                    Cpu.nanosOf("throng-snapshot-"));
        }
    }

    private Durability() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        try (BenchServer server = new BenchServer()) {
            LiveBattle battle = LiveBattle.on(server, "battle", AGENTS, 1);
            battle.start();
            run(battle, WARM_UP_TICKS);
            Spent before = Spent.soFar();
            long start = System.nanoTime();
            run(battle, TICKS);
            double seconds = (System.nanoTime() - start) / 1e9;
            Spent after = Spent.soFar();
            double firstPause = LiveWorld.await(battle.world().read(Durability::millisToCopy));
            double[] pauses = IntStream.range(0, COPIES)
                    .mapToDouble(i -> LiveWorld.await(battle.world().read(Durability::millisToCopy)))
                    .sorted()
                    .toArray();

            double ticking = after.ticking() - before.ticking();
            Table table = new Table("", "Measured");
            table.row("Ticks/s | %.1f", TICKS / seconds);
            table.row(
                    "Journal, share of the ticks' CPU time | %.1f%%",
                    100 * (after.journal() - before.journal()) / ticking);
            table.row(
                    "Snapshots, share of the ticks' CPU time | %.1f%%",
                    100 * (after.snapshots() - before.snapshots()) / ticking);
            table.row("Pause for the first snapshot, ms | %.1f", firstPause);
            table.row(
                    "Pause for a later one, median and longest, ms | %.1f, %.1f",
                    pauses[COPIES / 2], pauses[COPIES - 1]);
            table.row("Snapshot file, MB | %.1f", server.snapshotBytes("battle") / 1e6);
        }
    }

    private static void run(LiveBattle battle, int ticks) throws InterruptedException {
        for (long end = battle.world().status().tick() + ticks;
                battle.world().status().tick() < end; ) {
            battle.reinforce();
            Thread.sleep(1000 / Levels.TICK_RATE);
        }
    }

    private static double millisToCopy(World world) {
        long start = System.nanoTime();
        WorldCopy copy = new WorldCopy(world);
        double millis = (System.nanoTime() - start) / 1e6;
        copy.close();
        return millis;
    }
}
