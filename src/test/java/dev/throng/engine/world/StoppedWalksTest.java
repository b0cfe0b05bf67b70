package dev.throng.engine.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.engine.Arena;
import dev.throng.engine.state.StoppedException;
import dev.throng.engine.state.Workers;
import dev.throng.engine.system.Phase;
import dev.throng.engine.tick.Supervisor;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A tick that is stopped halfway leaves nothing that keeps its walkers from going on. */
class StoppedWalksTest {
    @Test
    void aRequestForAPathIsNotLost() {
        Arena arena = new Arena("walls: [[{x: 3, y: -5}, {x: 4, y: -5}, {x: 4, y: 5}, {x: 3, y: 5}]]");
        long walker = arena.spawn("tree: {move_to: {target: {x: 10, y: 0}}}");
        Supervisor stopsAfterActing = new Supervisor() {
            @Override
            public void finished(Phase phase) {
                if (phase == Phase.ACT) {
                    throw new StoppedException("stop");
                }
            }
        };

        assertThatThrownBy(() -> arena.world().tick(Workers.SOLO, stopsAfterActing))
                .isInstanceOf(StoppedException.class);

        assertThat(arena.tick(100).agent(walker).position().x()).isGreaterThan(8);
    }

    @Test
    void thoseWhoWereBeingNudgedMayDespawn() {
        int stops = 0;
        for (int tick = 4; tick < 14; tick++) {
            for (int check = 1; stopsAndGoesOn(tick, check); check++) {
                stops++;
            }
        }
        assertThat(stops).isGreaterThan(30);
    }

    /** Stops a tick at one of its checks of the time. Returns false if it has fewer. */
    private static boolean stopsAndGoesOn(int tick, int check) {
        Arena arena = new Arena();
        arena.define("idler", "yields: true\ntree: {wait: 100}");
        arena.define("player", "{}");
        List<Long> idlers = IntStream.rangeClosed(-4, 4)
                .mapToObj(i -> arena.spawn("idler", 3, 0.9 * i, ""))
                .toList();
        long walker = arena.spawn("tree: {move_to: {target: {x: 10, y: 0}}}");
        // So many that the crowd's pass has a second chunk, before which it can be stopped.
        arena.spawn("player", 100, 100, "count: 600, spread: 50");
        arena.tick(tick);

        AtomicInteger left = new AtomicInteger(check);
        try {
            arena.world().tick(Workers.SOLO, new Supervisor() {
                @Override
                public void checkTime() {
                    if (left.decrementAndGet() == 0) {
                        throw new StoppedException("stop");
                    }
                }
            });
            return false;
        } catch (StoppedException e) {
            idlers.forEach(id -> arena.must("op: despawn, agent: " + id));
            assertThat(arena.tick(40).agent(walker).position().x()).isGreaterThan(8);
            return true;
        }
    }
}
