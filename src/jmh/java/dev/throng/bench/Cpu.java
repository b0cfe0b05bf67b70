package dev.throng.bench;

import java.lang.management.ManagementFactory;

/** Measures the time that threads have run. */
public final class Cpu {
    private Cpu() {}

    /** Of all living threads whose name starts so. */
    public static long nanosOf(String prefix) {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith(prefix))
                .mapToLong(thread -> ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()))
                .sum();
    }
}
