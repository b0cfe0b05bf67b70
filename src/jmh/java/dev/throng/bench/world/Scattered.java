package dev.throng.bench.world;

import dev.throng.bench.Armies;
import dev.throng.bench.Quantiles;
import dev.throng.bench.Table;
import java.util.List;

/**
 * What dormancy saves when agents that were spawned one after the other lie far apart, so that the few who are awake
 * are spread all over the storage. A world with dormancy takes turns with one that has none.
 */
public final class Scattered {
    private static final int AGENTS = 100_000;

    /** They keep about 7% awake. */
    private static final int PLAYERS_PER_ROW = 6;

    private static final int TICKS_A_TURN = 30;
    private static final int WARM_UP_TURNS = 15;
    private static final int TURNS = 15;

    private Scattered() {}

    public static void main(String[] args) {
        Table table = new Table(
                "Teams", "Awake with dormancy", "Tick p50 with it, ms", "With all awake, ms", "Times as fast");
        compare(table, "One, which fights only the players", List.of("red"));
        compare(table, "Two, at war", List.of("red", "blue"));
    }

    private static void compare(Table table, String title, List<String> teams) {
        OpenWorld awake = OpenWorld.of(Armies.ofLoners(AGENTS, teams, 1), PLAYERS_PER_ROW, false);
        OpenWorld dormant = OpenWorld.of(Armies.ofLoners(AGENTS, teams, 1), PLAYERS_PER_ROW, true);
        double[] without = new double[TURNS];
        double[] with = new double[TURNS];
        for (int turn = -WARM_UP_TURNS; turn < TURNS; turn++) {
            without[Math.max(0, turn)] = medianMillisOfTurn(awake);
            with[Math.max(0, turn)] = medianMillisOfTurn(dormant);
        }
        table.row(
                "%s | %.1f%% | %.2f | %.2f | %.1f",
                title,
                100.0 * dormant.world().awakeCount() / dormant.world().agentCount(),
                Quantiles.median(with),
                Quantiles.median(without),
                Quantiles.median(without) / Quantiles.median(with));
    }

    private static double medianMillisOfTurn(OpenWorld open) {
        open.reinforce();
        return open.run(TICKS_A_TURN).millisAt(0.5);
    }
}
