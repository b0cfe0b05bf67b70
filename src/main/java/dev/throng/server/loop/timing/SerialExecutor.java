package dev.throng.server.loop.timing;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Runs one world's turns on the shared threads, never two at once. Whichever thread runs the turn is "the world's
 * thread", and sees all that earlier turns wrote.
 */
public final class SerialExecutor {
    private final Scheduler scheduler;
    private final Runnable turn;
    private final AtomicInteger wakes = new AtomicInteger();
    private volatile boolean heavy;
    private volatile long waitingSince;
    private volatile long alarm;
    private volatile boolean alarmSet;

    /** {@code turn} must not throw. */
    public SerialExecutor(Scheduler scheduler, Runnable turn) {
        this.scheduler = scheduler;
        this.turn = turn;
    }

    /** Asks for a turn that starts after this call. Any thread. */
    public void wake() {
        if (claim()) {
            scheduler.lane(heavy).execute(this::run);
        }
    }

    /** Asks for a turn at this {@link System#nanoTime}, or sooner. The world's thread. */
    @SuppressWarnings("FutureReturnValueIgnored") // a turn does not throw, and a needless one is harmless
    public void wakeAt(long deadline) {
        long now = System.nanoTime();
        if (deadline - now <= 0) {
            wake();
        } else if (!alarmSet || alarm - deadline > 0) {
            alarm = deadline;
            alarmSet = true;
            scheduler.lane(heavy).schedule(this::ring, deadline - now, TimeUnit.NANOSECONDS);
        }
    }

    public void setHeavy(boolean longTurns) {
        heavy = longTurns;
    }

    /** Starts {@link #lateNanos} again, in a turn that has good reason to be long. */
    public void madeProgress() {
        waitingSince = System.nanoTime();
    }

    /** How long a turn has been due and has not ended. Any thread. */
    public long lateNanos() {
        long now = System.nanoTime();
        if (wakes.get() > 0) {
            return now - waitingSince;
        }
        return alarmSet ? Math.max(0, now - alarm) : 0;
    }

    private boolean claim() {
        if (wakes.get() == 0) {
            waitingSince = System.nanoTime();
        }
        return wakes.getAndIncrement() == 0;
    }

    private void ring() {
        if (claim()) {
            run();
        }
    }

    private void run() {
        int served = wakes.get();
        if (alarmSet && System.nanoTime() - alarm >= 0) {
            alarmSet = false;
        }
        try {
            turn.run();
        } finally {
            waitingSince = System.nanoTime();
            if (wakes.addAndGet(-served) > 0) {
                scheduler.lane(heavy).execute(this::run); // behind the other worlds that are due
            }
        }
    }
}
