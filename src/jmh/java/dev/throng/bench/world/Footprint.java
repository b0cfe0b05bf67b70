package dev.throng.bench.world;

import dev.throng.bench.Armies;
import dev.throng.bench.Heap;
import dev.throng.bench.Levels;
import dev.throng.bench.Table;

/** The heap of the battle, and what 100,000 further agents add to it. */
public final class Footprint {
    private static final int AGENTS = 100_000;

    /** By then the event history is full. */
    private static final int TICKS = 900;

    private Footprint() {}

    public static void main(String[] args) {
        // The first battle loads the classes and archetypes, which are no agent's memory.
        Battle rehearsal = Battle.of(AGENTS / 100);
        Timing.of(rehearsal.world(), Timing.TWO_THREADS, TICKS / 3, rehearsal::reinforce);

        long empty = Heap.used();
        Battle battle = Battle.of(AGENTS);
        long withLevel = Heap.used();
        Timing.of(battle.world(), Timing.TWO_THREADS, TICKS, battle::reinforce);
        long withAgents = Heap.used();
        new Armies(AGENTS, 2).reinforcements(0).forEach(battle.world()::apply);
        Timing.of(battle.world(), Timing.TWO_THREADS, Levels.TICK_RATE, () -> {});
        long withMore = Heap.used();

        Table table = new Table("", "Measured");
        table.row(
                "Heap that each further agent adds, bytes | %d",
                (withMore - withAgents) / (battle.world().agentCount() - AGENTS));
        table.row(
                "Heap with the event history and search buffers, bytes an agent | %d",
                (withAgents - withLevel) / AGENTS);
        table.row("Heap of the level, MB | %.1f", (withLevel - empty) / 1e6);
    }
}
