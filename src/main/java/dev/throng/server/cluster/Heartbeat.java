package dev.throng.server.cluster;

import dev.throng.server.error.Refusal;
import dev.throng.server.error.VitalThreads;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/**
 * Tells the store twice a second that this member lives, from the moment that it has joined. It has a thread of its own,
 * so that no long start or reload makes the member look dead. A member that the cluster has given up exits.
 */
final class Heartbeat implements AutoCloseable {
    static final Duration PERIOD = Duration.ofMillis(500);

    /** After a longer gap it may have been the store that stood still, so the others' silence means nothing. */
    private static final Duration GAP = Duration.ofSeconds(3);

    private final ClusterNode node;
    private final MemberTable members;
    private final Thread thread = new Thread(this::run, VitalThreads.HEARTBEAT);
    private final CountDownLatch closed = new CountDownLatch(1);

    private volatile LongSupplier usedBytes = () -> 0;
    private volatile long lastBeat = System.nanoTime();
    private volatile long steadySince = System.nanoTime();

    Heartbeat(ClusterNode node, MemberTable members) {
        this.node = node;
        this.members = members;
        thread.setDaemon(true);
        thread.start();
    }

    void report(LongSupplier memory) {
        usedBytes = memory;
    }

    /** From now on it is no fault that this server is not a member. */
    void leave() {
        members.beginLeaving();
    }

    boolean isLeaving() {
        return members.isLeaving();
    }

    boolean isSilentFor(Duration time) {
        return System.nanoTime() - lastBeat > time.toNanos();
    }

    boolean isSteadyFor(Duration time) {
        return !isSilentFor(GAP) && System.nanoTime() - steadySince > time.toNanos();
    }

    private void run() {
        try {
            while (!closed.await(PERIOD.toMillis(), TimeUnit.MILLISECONDS)) {
                try {
                    beat();
                } catch (Refusal storeIsDown) {
                    steadySince = System.nanoTime();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void beat() {
        boolean isMember = (node.isUp() || isLeaving()) && members.beat(true, usedBytes.getAsLong());
        if (!isMember && !isLeaving()) {
            throw new IllegalStateException("the other members have given this one up, and have its worlds");
        }
        if (isSilentFor(GAP)) {
            steadySince = System.nanoTime();
        }
        lastBeat = System.nanoTime();
    }

    @Override
    public void close() throws InterruptedException {
        leave();
        closed.countDown();
        thread.join();
    }
}
