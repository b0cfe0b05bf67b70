package dev.throng.server.feed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.event.EventLog;
import dev.throng.server.TestWorld;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** The lists of open tasks in a game's frames. */
class OpenTasksTest {
    private static final String ASKER = "tree: {remote_task: {task: think, args: {depth: 3}, timeout: 999}}";

    private static void spawn(TestWorld world, String yaml, int count) {
        String body = "{archetype: %s, count: %d, spread: 100}".formatted(world.define(yaml), count);
        world.http().yaml().post("/agents", body).expect(201);
    }

    @Test
    void aLongListComesInPartsAndIsTheSameInBothFormats() {
        try (TestWorld world = TestWorld.create()) {
            spawn(world, ASKER, 3000);
            world.step(1);
            try (Watcher json = new Watcher(world.http(), "x=900&y=0&radius=1");
                    Watcher protobuf = new Watcher(world.http(), "x=900&y=0&radius=1&format=protobuf")) {
                assertThat(json.replica.taskLists.get(0))
                        .map(task -> task.get("request").asLong())
                        .isEqualTo(LongStream.rangeClosed(1, 3000).boxed().toList());
                protobuf.replica.assertSameAs(json.replica);
            }
        }
    }

    @Test
    void anotherListFollowsAThousandRequests() {
        try (TestWorld world = TestWorld.create();
                Watcher game = new Watcher(world.http(), "x=900&y=0&radius=1")) {
            spawn(world, ASKER, 999);
            assertThat(game.stepAndCatchUp(world).taskLists).map(List::size).containsExactly(0);
            spawn(world, ASKER, 1);
            game.stepAndCatchUp(world);
            assertThat(game.stepAndCatchUp(world).taskLists).map(List::size).containsExactly(0, 1000);
        }
    }

    @Test
    void aListComesWithMissedOnAConnectionThatStaysUp() {
        try (TestWorld world = TestWorld.create();
                Watcher game = new Watcher(world.http(), "x=900&y=0&radius=1")) {
            spawn(world, ASKER, 1);
            spawn(
                    world,
                    "tree: {sequence: [" + "emit: {signal: cry}, ".repeat(100) + "wait: 999]}",
                    EventLog.CAPACITY / 100);

            Replica seen = game.stepAndCatchUp(world);

            assertThat(seen.missed).isTrue();
            assertThat(seen.events).isEmpty();
            assertThat(seen.taskLists).map(List::size).containsExactly(0, 1);
        }
    }
}
