package dev.throng.server.cluster;

import dev.throng.server.error.Refusal;
import dev.throng.server.error.VitalLoop;
import dev.throng.server.error.VitalThreads;
import java.time.Duration;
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
    private final VitalLoop loop;

    private volatile LongSupplier usedBytes = () -> 0;
    private volatile long lastBeat = System.nanoTime();
    private volatile long steadySince = System.nanoTime();

    Heartbeat(ClusterNode node, MemberTable members) {
        this.node = node;
        this.members = members;
        loop = new VitalLoop(VitalThreads.HEARTBEAT, PERIOD, this::beat);
    }

    void report(LongSupplier memory) {
        usedBytes = memory;
    }

    boolean isSilentFor(Duration time) {
        return System.nanoTime() - lastBeat > time.toNanos();
    }

    boolean isSteadyFor(Duration time) {
        return !isSilentFor(GAP) && System.nanoTime() - steadySince > time.toNanos();
    }

    private void beat() {
        try {
            boolean isMember = (node.isUp() || members.isLeaving()) && members.beat(true, usedBytes.getAsLong());
            if (!isMember && !members.isLeaving()) {
                throw new IllegalStateException("the other members have given this one up, and have its worlds");
            }
        } catch (Refusal storeIsDown) {
            steadySince = System.nanoTime();
            return;
        }
        if (isSilentFor(GAP)) {
            steadySince = System.nanoTime();
        }
        lastBeat = System.nanoTime();
    }

    @Override
    public void close() throws InterruptedException {
        members.beginLeaving();
        loop.close();
    }
}
