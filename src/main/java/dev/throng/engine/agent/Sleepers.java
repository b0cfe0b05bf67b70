package dev.throng.engine.agent;

import java.util.Arrays;

/**
 * Who is in a {@link Sleep}, by seat, and who has stirred since the last tick's agents acted. It is no part of the
 * state: waking anybody at any time changes no result.
 */
public final class Sleepers {

    // A sleep is the ticks that it has left, whether the agent glides, and the bit in `stirred` that ends it.
    static final int MOST_TICKS = 63;
    private static final int GLIDES = 6;
    private static final int WATCHED = 7;

    private int[] sleeps = {};

    /** A word for each page, after one that stays empty for those who watch nobody. */
    private long[] stirred = {0};

    public void wake(long ref) {
        sleeps[Refs.seat(ref)] = 0;
    }

    public void wakeAll() {
        Arrays.fill(sleeps, 0);
    }

    /** Takes a tick off the sleeps of a page, and returns the rows that sleep through it. */
    public long passTick(int page) {
        long asleep = 0;
        // Who sleeps cannot be predicted, so there is no branch on it.
        for (int row = 0; row < Page.ROWS; row++) {
            asleep |= (long) passTickAt(page * Page.ROWS + row) << row;
        }
        return asleep;
    }

    /** As {@link #passTick}, for one agent. */
    public boolean sleepsThroughTick(long ref) {
        return passTickAt(Refs.seat(ref)) != 0;
    }

    public boolean glides(long ref) {
        return ((sleeps[Refs.seat(ref)] >> GLIDES) & 1) != 0;
    }

    private int passTickAt(int seat) {
        int sleep = sleeps[seat];
        int watched = sleep >>> WATCHED;
        int goesOn = (-(sleep & MOST_TICKS) >>> 31) & ~(int) (stirred[watched >> Page.ROW_BITS] >>> watched);
        sleeps[seat] = (sleep - 1) & -goesOn;
        return goesOn;
    }

    /** The rows of a page that walk on in their sleep. */
    public long gliders(int page) {
        long gliders = 0;
        for (int row = 0; row < Page.ROWS; row++) {
            gliders |= (long) (sleeps[page * Page.ROWS + row] >> GLIDES & 1) << row;
        }
        return gliders;
    }

    /** 1 if an agent has stirred, else 0. */
    int stirs(long ref) {
        return (int) (stirred[1 + (Refs.seat(ref) >> Page.ROW_BITS)] >>> ref) & 1;
    }

    void putToSleep(long ref, int ticks, boolean glides, long watched) {
        int bit = watched == Refs.NONE ? 0 : Page.ROWS + Refs.seat(watched);
        sleeps[Refs.seat(ref)] = ticks | (glides ? 1 << GLIDES : 0) | bit << WATCHED;
    }

    /** What others may read of an agent has changed between two ticks. */
    void stir(long ref) {
        wake(ref);
        stirred[1 + (Refs.seat(ref) >> Page.ROW_BITS)] |= 1L << Refs.seat(ref);
    }

    /** Ends a page's tick, given the rows that have moved and those that have to wake. */
    void publish(int page, long moved, long woken) {
        stirred[1 + page] = moved;
        for (long rows = woken; rows != 0; rows &= rows - 1) {
            sleeps[page * Page.ROWS + Long.numberOfTrailingZeros(rows)] = 0;
        }
    }

    /** Wakes everybody. */
    void resize(int pages) {
        sleeps = new int[pages * Page.ROWS];
        stirred = new long[1 + pages];
        Arrays.fill(stirred, 1, stirred.length, -1);
    }
}
