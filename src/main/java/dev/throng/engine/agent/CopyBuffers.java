package dev.throng.engine.agent;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * The large arrays of a snapshot, which the next snapshot may write over. The first use of fresh memory can cost several
 * times as much as the copying. One thread at a time.
 */
public final class CopyBuffers {
    private final Pool<byte[]> bytes = new Pool<>();
    private final Pool<long[]> longs = new Pool<>();
    private final List<Runnable> unfilled = new ArrayList<>();

    /** Its content is only there once the jobs of {@link #finish} have run. */
    public byte[] copyOf(byte[] source) {
        return bytes.copyOf(source, source.length, byte[]::clone);
    }

    /** Its content is only there once the jobs of {@link #finish} have run. */
    public long[] copyOf(long[] source) {
        return longs.copyOf(source, source.length, long[]::clone);
    }

    /** Ends a snapshot, and drops the arrays that it had no use for. Gives the copying left to do, for any threads. */
    public List<Runnable> finish() {
        List<Runnable> jobs = List.copyOf(unfilled);
        unfilled.clear();
        bytes.keepLent();
        longs.keepLent();
        return jobs;
    }

    private final class Pool<A> {
        private Map<Integer, Deque<A>> spare = new HashMap<>();
        private Map<Integer, Deque<A>> lent = new HashMap<>();

        A copyOf(A source, int length, UnaryOperator<A> clone) {
            A old = spare.computeIfAbsent(length, unused -> new ArrayDeque<>()).poll();
            if (old != null) {
                unfilled.add(() -> System.arraycopy(source, 0, old, 0, length));
            }
            A copy = old == null ? clone.apply(source) : old;
            lent.computeIfAbsent(length, unused -> new ArrayDeque<>()).add(copy);
            return copy;
        }

        void keepLent() {
            spare = lent;
            lent = new HashMap<>();
        }
    }
}
