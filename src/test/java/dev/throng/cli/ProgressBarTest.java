package dev.throng.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class ProgressBarTest {
    private final StringWriter terminal = new StringWriter();
    private long nanos;

    @Test
    void drawsTheLargestSweepWithTheTimeLeft() {
        ProgressBar bar = new ProgressBar(new PrintWriter(terminal), 100_000_000, () -> nanos);

        nanos += 6_000_000_000L;
        bar.accept(75_000_000);

        assertThat(terminal.toString())
                .endsWith("[" + "#".repeat(30) + "-".repeat(10) + "] 75000000/100000000 runs, 2 s left");
    }

    @Test
    void redrawsTenTimesASecondAtMost() {
        ProgressBar bar = new ProgressBar(new PrintWriter(terminal), 10, () -> nanos);

        for (int done = 1; done <= 4; done++) {
            nanos += 50_000_000;
            bar.accept(done);
        }

        assertThat(terminal.toString()).contains("2/10", "4/10").doesNotContain("1/10", "3/10");
    }
}
