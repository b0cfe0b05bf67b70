package dev.throng.engine.agent;

import java.util.function.LongConsumer;

/** Where all parts of a world ask whether they may take more time or memory. Either question may throw. */
public final class Allowance {
    private Runnable timeCheck = () -> {};
    private LongConsumer memoryCheck = bytes -> {};

    /** Says who answers from now on. Call it while no other thread works in the world. */
    public void answerWith(Runnable time, LongConsumer memory) {
        timeCheck = time;
        memoryCheck = memory;
    }

    public void allowAll() {
        answerWith(() -> {}, bytes -> {});
    }

    public void checkTime() {
        timeCheck.run();
    }

    /** Call it now and then from a loop that adds to the world, wherever the tick may stop. */
    public void checkMemory() {
        checkMemory(0);
    }

    /** The same, for a thread that has made so many bytes of values. */
    public synchronized void checkMemory(long newValues) {
        memoryCheck.accept(newValues);
    }
}
