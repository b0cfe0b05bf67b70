package dev.throng.engine.agent;

import dev.throng.engine.state.Layout;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The rows of up to 64 agents of one kind. Page n holds seats 64n to 64n + 63. */
public final class Page {
    static final int ROW_BITS = 6;
    public static final int ROWS = 1 << ROW_BITS;

    final Kind kind;
    final int number;
    final byte[] bytes;
    final @Nullable Object[] objects;
    long occupied;

    Page(Kind kind, int number) {
        this.kind = kind;
        this.number = number;
        this.bytes = new byte[ROWS * kind.layout().bytes()];
        this.objects = new Object[ROWS * kind.layout().objects()];
    }

    /** A copy that later ticks leave alone. */
    Page(Page original) {
        kind = original.kind;
        number = original.number;
        bytes = original.bytes.clone();
        objects = original.objects.clone();
        occupied = original.occupied;
    }

    public Kind kind() {
        return kind;
    }

    /** One bit for each row in use. */
    public long occupied() {
        return occupied;
    }

    void erase(int row) {
        Layout layout = kind.layout();
        Arrays.fill(bytes, row * layout.bytes(), (row + 1) * layout.bytes(), (byte) 0);
        Arrays.fill(objects, row * layout.objects(), (row + 1) * layout.objects(), null);
    }
}
