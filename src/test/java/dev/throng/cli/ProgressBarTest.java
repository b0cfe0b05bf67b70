package dev.throng.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class ProgressBarTest {
    @Test
    void drawsTheLargestSweep() {
        StringWriter terminal = new StringWriter();
        ProgressBar bar = new ProgressBar(new PrintWriter(terminal), 100_000_000);

        bar.draw(75_000_000, "");

        assertThat(terminal.toString()).contains("[" + "#".repeat(30) + "-".repeat(10) + "] 75000000/100000000 runs");
    }
}
