package dev.throng.server.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Arena;
import dev.throng.engine.event.Event;
import dev.throng.engine.event.EventType;
import dev.throng.engine.space.Vec;
import dev.throng.engine.state.Workers;
import dev.throng.engine.tick.Supervisor;
import dev.throng.engine.world.World;
import java.io.IOException;
import java.io.InputStream;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Worlds that earlier releases saved in the middle of a walk go on to their goals. */
class MidWalkSnapshotsTest {
    private static final int WALKERS = 12;

    /**
     * Each release exported its file on tick 45. Twelve agents are walking at a speed of 3, round a wall or up a ramp,
     * and emit a signal when they arrive.
     */
    @ParameterizedTest
    @ValueSource(strings = {"mid-walk-0.1.snapshot", "mid-walk-0.2.snapshot", "mid-walk-0.2-mesh.snapshot"})
    void allKeepTheirPaceAndArrive(String name) throws IOException {
        World world = open(name);
        long before = world.events().lastSeq();
        world.tick(Workers.SOLO);
        assertThat(LongStream.rangeClosed(1, WALKERS)
                        .mapToDouble(id -> world.query().agent(id).velocity().distanceTo(Vec.ZERO))
                        .average()
                        .orElseThrow())
                .as("the mean speed, which from a standing start would be about 1")
                .isGreaterThan(2);

        for (int tick = 0; tick < 900; tick++) {
            world.tick(Workers.SOLO);
        }
        assertThat(world.events().after(before, 100).events())
                .filteredOn(event -> event.type() == EventType.SIGNAL)
                .map(Event::agent)
                .containsExactlyInAnyOrderElementsOf(
                        LongStream.rangeClosed(1, WALKERS).boxed().toList());
    }

    private static World open(String name) throws IOException {
        try (InputStream file = MidWalkSnapshotsTest.class.getResourceAsStream("/store/" + name)) {
            return Arena.restore(SnapshotFormat.unpack(file), Supervisor.NONE);
        }
    }
}
