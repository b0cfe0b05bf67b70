package dev.throng.server.loop.debug;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Arena;
import org.junit.jupiter.api.Test;

class BreakpointsTest {
    private static final String AGENT = "tree: {sequence: [emit: hello, wait_ticks: 5]}";

    private final Breakpoints breakpoints = new Breakpoints();

    @Test
    void anEntryThatARollbackReplayedDoesNotFireAgain() {
        Arena original = new Arena();
        breakpoints.attach(original.world());
        breakpoints.add(original.world(), new Breakpoint(original.spawn(AGENT), 1));
        assertThat(nextHit(original)).isEqualTo(1);
        long next = nextHit(original);

        Arena replayed = new Arena();
        replayed.spawn(AGENT);
        breakpoints.attach(replayed.tick(2).world());

        assertThat(nextHit(replayed)).isEqualTo(next);
    }

    private long nextHit(Arena arena) {
        while (!breakpoints.checkTick(arena.tick(1).world())) {
            assertThat(arena.world().tick()).isLessThan(20);
        }
        return arena.world().tick();
    }
}
