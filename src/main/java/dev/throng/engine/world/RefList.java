package dev.throng.engine.world;

import java.util.Arrays;
import java.util.stream.LongStream;

/** A growing list of references to agents, which is reused from tick to tick. It shrinks a while after a burst. */
final class RefList {
    private static final int ALWAYS_KEPT = 256;
    private static final int USES_BEFORE_SHRINKING = 64;

    private long[] refs = new long[16];
    private int size;
    private int sparseUses;

    void add(long ref) {
        if (size == refs.length) {
            refs = Arrays.copyOf(refs, 2 * size);
        }
        refs[size++] = ref;
    }

    long get(int index) {
        return refs[index];
    }

    int size() {
        return size;
    }

    void dropFirst(int count) {
        sparseUses = refs.length > ALWAYS_KEPT && size < refs.length / 4 ? sparseUses + 1 : 0;
        size -= count;
        System.arraycopy(refs, count, refs, 0, size);
        if (sparseUses == USES_BEFORE_SHRINKING) {
            refs = Arrays.copyOf(refs, Math.max(ALWAYS_KEPT, 2 * size));
            sparseUses = 0;
        }
    }

    void clear() {
        dropFirst(size);
    }

    long estimatedBytes() {
        return (long) Long.BYTES * refs.length;
    }

    /** Puts them in id order. */
    void sort() {
        Arrays.sort(refs, 0, size);
    }

    LongStream stream() {
        return Arrays.stream(refs, 0, size);
    }
}
