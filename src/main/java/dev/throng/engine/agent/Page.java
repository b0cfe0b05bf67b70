package dev.throng.engine.agent;

import dev.throng.engine.memory.HeldValues;
import dev.throng.engine.snapshot.CopyBuffers;
import dev.throng.engine.state.Layout;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The rows of up to 64 agents of one kind. Page n holds seats 64n to 64n + 63. */
public final class Page {
    static final int ROW_BITS = 6;
    public static final int ROWS = 1 << ROW_BITS;

    final AgentType type;
    final int number;
    final byte[] bytes;
    final @Nullable Object[] objects;
    long occupied;

    Page(AgentType type, int number) {
        this.type = type;
        this.number = number;
        this.bytes = new byte[ROWS * type.layout().bytes()];
        this.objects = new Object[ROWS * type.layout().objects()];
    }

    /** A copy that later ticks leave alone. */
    Page(Page original, CopyBuffers buffers) {
        type = original.type;
        number = original.number;
        bytes = buffers.copyOf(original.bytes);
        objects = buffers.copyOf(original.objects);
        occupied = original.occupied;
    }

    public int number() {
        return number;
    }

    public AgentType type() {
        return type;
    }

    /** One bit for each row in use. */
    public long occupied() {
        return occupied;
    }

    void erase(int row, HeldValues values) {
        Layout layout = type.layout();
        for (int at = row * layout.objects(); at < (row + 1) * layout.objects(); at++) {
            values.release(objects[at]);
        }
        Arrays.fill(bytes, row * layout.bytes(), (row + 1) * layout.bytes(), (byte) 0);
        Arrays.fill(objects, row * layout.objects(), (row + 1) * layout.objects(), null);
    }
}
