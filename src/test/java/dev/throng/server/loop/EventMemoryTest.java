package dev.throng.server.loop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.event.EventLog;
import dev.throng.server.memory.MemoryBudget;
import dev.throng.server.store.Rig;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EventMemoryTest {
    private static final String CHATTER = "tree: {emit: hello}";
    private static final String WORLD = "{name: w%d, clock: manual, spawns: [{archetype: chatter, count: 4}]}";

    @Test
    void aWorldKeepsAFullLogWhileThereIsMemory(@TempDir Path data) {
        try (Rig rig = new Rig(data, "limits.memory=40MB")) {
            rig.putArchetype("chatter", CHATTER);
            LiveWorld world = rig.create(WORLD.formatted(0));

            Rig.step(world, 30_000);

            assertThat(kept(world)).isEqualTo(EventLog.CAPACITY);
        }
    }

    @Test
    void logsStopNoWorldAndLeaveMemoryForNewOnes(@TempDir Path data, @TempDir Path copy) {
        try (Rig rig = new Rig(data, "limits.memory=20MB")) {
            rig.putArchetype("chatter", CHATTER);
            List<LiveWorld> worlds = IntStream.range(0, 6)
                    .mapToObj(number -> rig.create(WORLD.formatted(number)))
                    .toList();

            worlds.forEach(world -> Rig.step(world, 30_000));

            assertThat(worlds).allSatisfy(world -> {
                assertThat(world.status().fault()).isNull();
                assertThat(kept(world)).isGreaterThanOrEqualTo(EventLog.ALWAYS_KEPT);
            });
            assertThat(rig.services.memory().reserved(MemoryBudget.Use.WORLD)).isBetween(10L << 20, 15L << 20);
            rig.crashInto(copy);
        }
        try (Rig rig = new Rig(copy, "limits.memory=20MB")) {
            assertThat(IntStream.range(0, 6).mapToObj(number -> rig.worlds.get("w" + number)))
                    .allSatisfy(world -> Rig.step(world, 10_000));
            assertThat(rig.services.memory().reserved(MemoryBudget.Use.WORLD)).isLessThan(20L << 20);
        }
    }

    private static long kept(LiveWorld live) {
        return Rig.read(live, world -> world.events().lastSeq() - world.events().lastDropped());
    }
}
