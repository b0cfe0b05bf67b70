package dev.throng.server.loop.timing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PacerTest {
    private static final long SECOND = 1_000_000_000L;

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 30, 240})
    void lateTicksAddUpToNoDrift(int rate) {
        Pacer pacer = new Pacer(rate);
        Random random = new Random(rate);
        long origin = Long.MAX_VALUE - SECOND; // the clock may wrap
        pacer.restart(origin);

        for (int tick = 1; tick < 3600 * rate; tick++) {
            assertThat(pacer.advance(pacer.deadline() + random.nextLong(SECOND / 4)))
                    .isZero();
        }

        assertThat(pacer.deadline()).isEqualTo(origin + 3600 * SECOND);
    }

    @Test
    void aShortStallIsCaughtUp() {
        Pacer pacer = new Pacer(30);
        pacer.restart(0);
        int ticks = 0;
        for (long now = SECOND * 4 / 10; pacer.isDue(now); ticks++) {
            assertThat(pacer.advance(now)).isZero();
        }

        assertThat(ticks).isEqualTo(12);
    }

    @Test
    void aLongStallIsDroppedAndCounted() {
        Pacer pacer = new Pacer(30);
        pacer.restart(0);

        assertThat(pacer.advance(10 * SECOND)).isEqualTo(298);
        assertThat(pacer.deadline()).isEqualTo(10 * SECOND);
    }
}
