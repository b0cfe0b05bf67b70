package dev.throng.engine.space.index;

import com.carrotsearch.hppc.LongArrayList;
import java.util.Arrays;

/** A list that is emptied and refilled every tick. It gives memory back a while after a burst. */
public final class ScratchLongs extends LongArrayList {
    private static final int ALWAYS_KEPT = 256;
    private static final int USES_BEFORE_SHRINKING = 64;

    private int sparseUses;

    public void dropFirst(int count) {
        sparseUses = buffer.length > ALWAYS_KEPT && size() < buffer.length / 4 ? sparseUses + 1 : 0;
        removeRange(0, count);
        if (sparseUses == USES_BEFORE_SHRINKING) {
            buffer = Arrays.copyOf(buffer, Math.max(ALWAYS_KEPT, 2 * size()));
            sparseUses = 0;
        }
    }

    @Override
    public void clear() {
        dropFirst(size());
    }
}
