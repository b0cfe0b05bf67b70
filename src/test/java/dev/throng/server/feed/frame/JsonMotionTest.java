package dev.throng.server.feed.frame;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class JsonMotionTest {
    @Test
    void writesNumbersAsJavaWritesTheRoundedDouble() {
        Random random = new Random(1);
        for (int i = 0; i < 5000; i++) {
            double value = random.nextDouble(-1, 1) * Math.pow(10, random.nextInt(-3, 7));
            StringBuilder text = new StringBuilder();

            JsonMotion.appendRounded(text, value);

            assertThat(text).hasToString(Double.toString(Math.round(value * 100) / 100.0));
        }
    }
}
