package dev.throng.server.loop.journal;

import dev.throng.server.error.Refusal;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The one way out of a world. Replies, reads and frames leave in order, each once the journal holds the state it shows,
 * so no client sees what a crash could undo. The world's thread adds, and the committing thread opens.
 */
public final class OutputGate {
    private static final Logger log = LoggerFactory.getLogger(OutputGate.class);

    private record Waiting(
            long entry,
            long since,
            Runnable release,
            @Nullable Consumer<Refusal> onDrop) {}

    private final Queue<Waiting> waiting = new ArrayDeque<>();
    private long opened;

    /** Entry 0 needs no commit. {@code onDrop} runs in place of a release that is dropped. */
    public synchronized void pass(long entry, Runnable release, @Nullable Consumer<Refusal> onDrop) {
        if (waiting.isEmpty() && entry <= opened) {
            run(release);
        } else {
            waiting.add(new Waiting(entry, System.nanoTime(), release, onDrop));
        }
    }

    synchronized void open(long entry) {
        opened = entry;
        while (!waiting.isEmpty() && waiting.element().entry() <= entry) {
            run(waiting.remove().release());
        }
    }

    /** Drops all that waits, for a new journal whose entries start again. */
    public synchronized void reset(Refusal reason) {
        opened = 0;
        for (Waiting dropped = waiting.poll(); dropped != null; dropped = waiting.poll()) {
            if (dropped.onDrop() != null) {
                dropped.onDrop().accept(reason);
            }
        }
    }

    public synchronized long longestWaitNanos() {
        return waiting.isEmpty() ? 0 : System.nanoTime() - waiting.element().since();
    }

    private static void run(Runnable release) {
        try {
            release.run();
        } catch (RuntimeException | Error e) {
            log.error("Releasing a world's output failed", e);
        }
    }
}
