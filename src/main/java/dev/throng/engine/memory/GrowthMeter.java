package dev.throng.engine.memory;

import java.util.function.LongConsumer;
import java.util.function.LongUnaryOperator;

/** Follows a world's count through one tick or restore, and reserves whatever it rises by. One thread at a time. */
public final class GrowthMeter {
    private final LongConsumer reservation;
    private LongUnaryOperator count = LongUnaryOperator.identity();
    private long reserved;
    private long values;

    /** For a world that counts {@code held} bytes, of which {@code values} are values. {@code reservation} may throw. */
    public GrowthMeter(LongConsumer reservation, long held, long values) {
        this.reservation = reservation;
        this.values = values;
        reserved = held;
    }

    /** Says how to count the world as it stands, given the bytes of its values. Until then only values count. */
    public void countWith(LongUnaryOperator world) {
        count = world;
    }

    /** What has been reported so far is in the count by other means, or is garbage. */
    public void forgetValues() {
        values = 0;
    }

    /** Counts the world again, with so many bytes of new values, which may be none. */
    public void check(long newValues) {
        values += newValues;
        reach(count.applyAsLong(values));
    }

    public void reach(long bytes) {
        if (bytes > reserved) {
            long growth = bytes - reserved;
            reserved = bytes;
            reservation.accept(growth);
        }
    }
}
