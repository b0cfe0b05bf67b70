package dev.throng.bench.world;

import dev.throng.bench.Armies;
import dev.throng.bench.Table;
import java.util.List;

/** The battle with dormancy and 100 running players, at two totals. The density is the same, so about as many are awake. */
public final class DormantGrowth {
    private static final List<Integer> TOTALS = List.of(100_000, 1_000_000);
    private static final int PLAYERS_PER_ROW = 10;
    private static final int TICKS = 600;

    private DormantGrowth() {}

    /** An argument sets the number of ticks that warm up, and of those that are timed. */
    public static void main(String[] args) {
        int ticks = args.length > 0 ? Integer.parseInt(args[0]) : TICKS;
        Table table = new Table("Agents", "Awake at the end", "Tick p50, ms", "p99, ms", "Longest, ms");
        for (int total : TOTALS) {
            OpenWorld open = OpenWorld.of(new Armies(total, 1), PLAYERS_PER_ROW, true);
            open.run(ticks);
            Timing timing = open.run(ticks);
            table.row(
                    "%,d | %,d | %.1f | %.1f | %.1f",
                    open.world().agentCount(),
                    open.world().awakeCount(),
                    timing.millisAt(0.5),
                    timing.millisAt(0.99),
                    timing.millisAt(1));
        }
    }
}
