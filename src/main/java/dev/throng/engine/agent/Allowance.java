package dev.throng.engine.agent;

import java.util.function.LongConsumer;

/** Where all parts of a world ask whether they may take more time or memory. Either question may throw. */
public final class Allowance {
    private Runnable timeCheck = () -> {};
    private LongConsumer reservation = bytes -> {};

    /** Says who answers from now on. Call it while no other thread works in the world. */
    public void answerWith(Runnable time, LongConsumer memory) {
        timeCheck = time;
        reservation = memory;
    }

    public void allowAll() {
        answerWith(() -> {}, bytes -> {});
    }

    public void checkTime() {
        timeCheck.run();
    }

    public synchronized void reserve(long bytes) {
        reservation.accept(bytes);
    }
}
