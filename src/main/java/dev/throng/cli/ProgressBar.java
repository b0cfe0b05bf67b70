package dev.throng.cli;

import java.io.PrintWriter;
import java.util.function.IntConsumer;
import java.util.function.LongSupplier;

/** One line of a terminal, redrawn as work gets done and wiped at the end. */
final class ProgressBar implements IntConsumer {
    private static final int CELLS = 40;
    private static final long REDRAW_NANOS = 100_000_000;

    private final PrintWriter terminal;
    private final int total;
    private final LongSupplier nanoTime;
    private final long started;
    private long drawn;
    private int length;

    ProgressBar(PrintWriter terminal, int total, LongSupplier nanoTime) {
        this.terminal = terminal;
        this.total = total;
        this.nanoTime = nanoTime;
        started = nanoTime.getAsLong();
        drawn = started;
        draw(0, "");
    }

    @Override
    public void accept(int done) {
        long now = nanoTime.getAsLong();
        if (done == total) {
            terminal.print("\r" + " ".repeat(length) + "\r");
            terminal.flush();
        } else if (now - drawn >= REDRAW_NANOS) {
            drawn = now;
            draw(done, ", " + Math.round((now - started) / 1e9 * (total - done) / done) + " s left");
        }
    }

    private void draw(int done, String estimate) {
        int filled = (int) ((long) CELLS * done / total);
        String line =
                "[" + "#".repeat(filled) + "-".repeat(CELLS - filled) + "] " + done + "/" + total + " runs" + estimate;
        length = Math.max(length, line.length());
        terminal.print("\r" + line + " ".repeat(length - line.length()));
        terminal.flush();
    }
}
