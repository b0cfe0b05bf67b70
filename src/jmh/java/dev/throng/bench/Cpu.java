package dev.throng.bench;

import java.lang.management.ManagementFactory;

/** Measures the time that threads and processes have run. */
public final class Cpu {
    private Cpu() {}

    /** Of all its threads, the compiler's and the collector's too. It rises in steps of about 10 ms. */
    public static long nanosOf(ProcessHandle process) {
        return process.info().totalCpuDuration().orElseThrow().toNanos();
    }

    /** Of all living threads whose name starts so. */
    public static long nanosOf(String prefix) {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith(prefix))
                .mapToLong(thread -> ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()))
                .sum();
    }
}
