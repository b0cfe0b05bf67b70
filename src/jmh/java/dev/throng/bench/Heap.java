package dev.throng.bench;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/** Measures memory. */
public final class Heap {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private Heap() {}

    /** The bytes in use after a full collection. */
    public static long used() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    public static long heldBy(Supplier<?> build) {
        long before = used();
        Object built = build.get();
        try {
            return used() - before;
        } finally {
            Reference.reachabilityFence(built);
        }
    }

    /** The bytes that all living threads have allocated so far. */
    public static long allocated() {
        return LongStream.of(THREADS.getThreadAllocatedBytes(THREADS.getAllThreadIds()))
                .sum();
    }
}
