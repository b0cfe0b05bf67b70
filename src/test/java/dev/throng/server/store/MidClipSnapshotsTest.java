package dev.throng.server.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.throng.engine.Arena;
import dev.throng.engine.event.Event;
import dev.throng.engine.event.EventType;
import dev.throng.engine.state.Workers;
import dev.throng.engine.tick.Supervisor;
import dev.throng.engine.value.Datum;
import dev.throng.engine.world.World;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Worlds that were saved in the middle of a clip go on by today's rules. */
class MidClipSnapshotsTest {
    /**
     * Release 0.2 exported it on tick 11. Agents 1 and 3 strike on frame 10 of a clip of 20, which 1 has just done and 3
     * does on tick 17. Agent 2 is a dead spawner, whose tree is in a wait.
     */
    @Test
    void aSnapshotWithNoRecordOfCrossingsRepeatsNoBlowLosesNoneAndStopsItsDead() throws IOException {
        World world = open("mid-swing-2.snapshot");

        assertThat(play(world, 20))
                .map(Event::type, Event::agent, Event::tick)
                .containsExactly(tuple(EventType.SIGNAL, 3L, 17L));
        assertThat(world.query().agent(2).task()).isNull();
        assertThat(world.query().agent(1).blackboard()).containsEntry("ai_heard", new Datum.Num(7));
    }

    @Test
    void aClipThatWasReversedGoesOnFromItsFrame() throws IOException {
        World world = open("reversed-3.snapshot");
        assertThat(world.query().agent(1).animations().get(0).frame()).isEqualTo(10);

        assertThat(play(world, 9)).map(Event::tick).containsExactly(17L);
    }

    private static List<Event> play(World world, int ticks) {
        long before = world.events().lastSeq();
        for (int i = 0; i < ticks; i++) {
            world.tick(Workers.SOLO);
        }
        return world.events().after(before, 100).events();
    }

    private static World open(String name) throws IOException {
        try (InputStream file = MidClipSnapshotsTest.class.getResourceAsStream("/store/" + name)) {
            return Arena.restore(SnapshotFormat.unpack(file), Supervisor.NONE);
        }
    }
}
