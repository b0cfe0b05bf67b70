package dev.throng.engine.agent;

import dev.throng.engine.snapshot.CopyBuffers;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** References to all agents in id order. A removal leaves a gap, and gaps are closed when they add up. */
public final class Roster {
    private static final int LEAST_CAPACITY = 16;

    private long[] refs;
    private int length;
    private int gaps;

    Roster() {
        refs = new long[LEAST_CAPACITY];
    }

    Roster(Roster original, CopyBuffers buffers) {
        refs = buffers.copyOf(original.refs);
        length = original.length;
        gaps = original.gaps;
    }

    public int size() {
        return length - gaps;
    }

    /** The number of positions, gaps included. */
    public int length() {
        return length;
    }

    /** The reference at a position; {@link Refs#NONE} for a gap. */
    public long at(int position) {
        long ref = refs[position];
        return Refs.seat(ref) == Refs.NO_SEAT ? Refs.NONE : ref;
    }

    /** The first position whose id is above {@code id}. */
    public int positionAfter(long id) {
        if (id < 0 || id > Refs.LAST_ID) {
            return id < 0 ? 0 : length;
        }
        int found = Arrays.binarySearch(refs, 0, length, Refs.of(id, Refs.NO_SEAT));
        return found >= 0 ? found + 1 : -found - 1;
    }

    /** The reference with this id, or {@link Refs#NONE}. */
    public long find(long id) {
        int position = positionAfter(id) - 1;
        return position >= 0 && Refs.id(refs[position]) == id ? at(position) : Refs.NONE;
    }

    public LongStream stream() {
        return streamAfter(0);
    }

    /** The references whose id is above {@code id}. */
    public LongStream streamAfter(long id) {
        return IntStream.range(positionAfter(id), length).mapToLong(this::at).filter(ref -> ref != Refs.NONE);
    }

    void append(long ref) {
        if (length == refs.length) {
            refs = Arrays.copyOf(refs, length + length / 4);
        }
        refs[length++] = ref;
    }

    void remove(long ref) {
        refs[Arrays.binarySearch(refs, 0, length, ref)] = Refs.of(Refs.id(ref), Refs.NO_SEAT);
        if (++gaps > length / 16) {
            int kept = 0;
            for (int position = 0; position < length; position++) {
                if (at(position) != Refs.NONE) {
                    refs[kept++] = refs[position];
                }
            }
            length = kept;
            gaps = 0;
            if (refs.length > 2 * length + LEAST_CAPACITY) {
                refs = Arrays.copyOf(refs, length + length / 4 + LEAST_CAPACITY);
            }
        }
    }
}
