package dev.throng.server.loop.journal;

import java.time.Duration;
import java.util.concurrent.TimeUnit;

/**
 * When a world's next snapshot is due. Snapshots bound the work of a replay and let old history go, but each costs
 * time, so they are spaced at least {@value #SPACING} times as far apart as the last one took to write.
 */
final class SnapshotSchedule {
    private static final int SPACING = 25;
    private static final long MOST_REPLAY_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final long LONGEST_INTERVAL_NANOS = TimeUnit.SECONDS.toNanos(30);

    private final long interval;

    // The world's thread.
    private long startedAt;
    private long work;

    // The snapshot thread reports back.
    private volatile long spacing;
    private volatile boolean writing;
    private volatile boolean failed;

    /** A world that is not {@code saved} has just been replayed, and is due at once. */
    SnapshotSchedule(Duration history, boolean saved, long now) {
        this.interval = Math.min(LONGEST_INTERVAL_NANOS, history.toNanos() / 4);
        this.startedAt = now;
        this.work = saved ? 0 : MOST_REPLAY_NANOS;
    }

    void worked(long nanos) {
        work += Math.max(1, nanos);
    }

    boolean hasUnsavedWork() {
        return work > 0 || failed;
    }

    /** One that is due by its age alone waits until the store is {@code rested}, so that many worlds take turns. */
    boolean isDue(long now, boolean rested) {
        boolean longReplay = work >= Math.max(MOST_REPLAY_NANOS, spacing);
        boolean old = now - startedAt >= Math.max(interval, spacing);
        return !writing && hasUnsavedWork() && (longReplay || (old && rested));
    }

    void started(long now) {
        startedAt = now;
        work = 0;
        writing = true;
    }

    void succeeded(long nanos) {
        spacing = SPACING * nanos;
        failed = false;
        writing = false;
    }

    void failed() {
        spacing = Math.max(spacing, MOST_REPLAY_NANOS);
        failed = true;
        writing = false;
    }
}
