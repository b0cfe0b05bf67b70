package dev.throng.bench.world;

import dev.throng.bench.Table;
import dev.throng.engine.space.Vec;

/** The battle's squads, all spawned on one point, beside the same squads spread out. */
public final class PileUp {
    private static final int AGENTS = 20_000;
    private static final int TICKS = 150;

    private PileUp() {}

    public static void main(String[] args) {
        // Once for the compiler.
        spreadOut();
        piled();
        Timing usual = spreadOut();
        Timing piled = piled();
        Table table = new Table("First 5 s", "ns an agent", "Tick p50, ms", "Longest tick, ms");
        table.row("Spread out | %.0f | %.1f | %.1f", usual.nanosPerAgent(), usual.millisAt(0.5), usual.millisAt(1));
        table.row("On one point | %.0f | %.1f | %.1f", piled.nanosPerAgent(), piled.millisAt(0.5), piled.millisAt(1));
        table.row("Ratio | %.2f | | ", piled.nanosPerAgent() / usual.nanosPerAgent());
    }

    private static Timing spreadOut() {
        Battle battle = Battle.of(AGENTS);
        battle.reinforce();
        return Timing.of(battle.world(), Timing.TWO_THREADS, TICKS, () -> {});
    }

    private static Timing piled() {
        Battle battle = Battle.of(AGENTS);
        Vec point = battle.armies().anywhere();
        while (battle.world().agentCount() < AGENTS) {
            battle.world().apply(battle.armies().nextSquad(point, 0));
        }
        return Timing.of(battle.world(), Timing.TWO_THREADS, TICKS, () -> {});
    }
}
