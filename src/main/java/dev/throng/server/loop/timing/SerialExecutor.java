package dev.throng.server.loop.timing;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Runs one world's turns on the shared threads, never two at once. Whichever thread runs the turn is "the world's
 * thread", and sees all that earlier turns wrote.
 */
public final class SerialExecutor {
    /**
     * Alarms ring on multiples of this, so that a thread wakes once for all the worlds that are due by then. With exactly
     * a millisecond, short ticks would fall between the kernel's clock ticks, where profilers take their samples.
     */
    private static final long ALARM_STEP_NANOS = 1 << 20;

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

    /** Asks for a turn by about a millisecond after this {@link System#nanoTime}. The world's thread. */
    @SuppressWarnings("FutureReturnValueIgnored") // a turn does not throw, and a needless one is harmless
    public void wakeAt(long deadline) {
        long now = System.nanoTime();
        long ringAt = deadline + Math.floorMod(-deadline, ALARM_STEP_NANOS);
        if (deadline - now <= 0) {
            wake();
        } else if (!alarmSet || alarm - ringAt > 0) {
            alarm = ringAt;
            alarmSet = true;
            scheduler.lane(heavy).schedule(this::ring, ringAt - now, TimeUnit.NANOSECONDS);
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
