package dev.throng.engine.world;

import java.util.Arrays;
import java.util.stream.LongStream;

/** A growing list of references to agents, which is reused from tick to tick. */
final class RefList {
    private long[] refs = new long[16];
    private int size;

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
        size -= count;
        System.arraycopy(refs, count, refs, 0, size);
    }

    void clear() {
        size = 0;
    }

    /** Puts them in id order. */
    void sort() {
        Arrays.sort(refs, 0, size);
    }

    LongStream stream() {
        return Arrays.stream(refs, 0, size);
    }
}
