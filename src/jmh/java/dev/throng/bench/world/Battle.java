package dev.throng.bench.world;

import dev.throng.bench.Armies;
import dev.throng.bench.Levels;
import dev.throng.bench.Samples;
import dev.throng.engine.archetype.ArchetypeLibrary;
import dev.throng.engine.document.Limits;
import dev.throng.engine.event.EventLog;
import dev.throng.engine.event.EventType;
import dev.throng.engine.world.World;
import java.util.stream.Stream;

/** A battle with no server round it. It has the level alone until {@link #reinforce} is called. */
record Battle(Armies armies, World world) {
    static Battle of(int agents) {
        Armies armies = new Armies(agents, 1);
        ArchetypeLibrary library = Samples.shipped();
        World world = World.create(armies.level("battle", false), library, Limits.DEFAULT);
        Armies.ENEMIES.forEach(enemy -> world.installFor(enemy, library).ifPresent(world::apply));
        return new Battle(armies, world);
    }

    void reinforce() {
        armies.reinforcements(world.agentCount()).forEach(world::apply);
    }

    /** The share of agents that have dealt or taken damage in the last two seconds. */
    double shareInCombat() {
        long since = world.tick() - 2L * Levels.TICK_RATE;
        long fighters = world.events().after(0, EventLog.CAPACITY).events().stream()
                .filter(event -> event.type() == EventType.DAMAGED && event.tick() > since)
                .flatMap(event -> Stream.of(event.agent(), event.other()))
                .distinct()
                .count();
        return (double) fighters / world.agentCount();
    }
}
