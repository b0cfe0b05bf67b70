package dev.throng.engine.snapshot;

import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The arrays of a snapshot, which the next snapshot may write over. The first use of fresh memory can cost many times
 * as much as the copying. One thread at a time.
 */
public final class CopyBuffers {
    private record Kind(Class<?> element, int length) {}

    private final List<Runnable> unfilled = new ArrayList<>();
    private Map<Kind, Deque<Object>> spare = new HashMap<>();
    private Map<Kind, Deque<Object>> lent = new HashMap<>();

    /** For an array of any type. The copy's content is only there once the jobs of {@link #finish} have run. */
    @SuppressWarnings("unchecked") // The copy has the class of the source.
    public <A> A copyOf(A source) {
        Kind kind = new Kind(source.getClass().componentType(), Array.getLength(source));
        Object old = spare.computeIfAbsent(kind, unused -> new ArrayDeque<>()).poll();
        Object copy = old != null ? old : Array.newInstance(kind.element(), kind.length());
        lent.computeIfAbsent(kind, unused -> new ArrayDeque<>()).add(copy);
        unfilled.add(() -> System.arraycopy(source, 0, copy, 0, kind.length()));
        return (A) copy;
    }

    /** Ends a snapshot, and drops the arrays that it had no use for. Gives the copying left to do, for any threads. */
    public List<Runnable> finish() {
        List<Runnable> jobs = List.copyOf(unfilled);
        unfilled.clear();
        spare = lent;
        lent = new HashMap<>();
        return jobs;
    }
}
