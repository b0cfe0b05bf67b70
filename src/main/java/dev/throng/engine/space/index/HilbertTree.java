package dev.throng.engine.space.index;

import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.locationtech.jts.shape.fractal.HilbertCode;

/**
 * A tree of bounding boxes. The items are the leaves of a complete binary tree, in the order of a Hilbert curve, and
 * node n has the children 2n and 2n + 1, so a query needs no stack. Immutable; queries allocate nothing.
 *
 * <p>A subclass stores the boxes: exactly where results depend on them, or as floats where memory matters more.
 */
public abstract class HilbertTree {
    /** Both starts and ends a round of leaves. */
    public static final int END = 0;

    public static final int ROOT = 1;

    private static final int CURVE_LEVEL = 15;

    /** The curve covers a square from 0 to this. */
    protected static final int CURVE_SIZE = (1 << CURVE_LEVEL) - 1;

    /** There are as many leaves as this, of which the last may hold no item. */
    protected final int firstLeaf;

    private final int[] items;

    /** Takes the items as {@link #alongCurve} orders them. */
    protected HilbertTree(int[] items) {
        this.items = items;
        firstLeaf = Math.max(1, Integer.highestOneBit(Math.max(0, 2 * items.length - 1)));
    }

    /** Sorts the numbers below {@code count} by their places in the curve's square. */
    protected static int[] alongCurve(int count, IntToDoubleFunction x, IntToDoubleFunction y) {
        return IntStream.range(0, count)
                .mapToLong(item -> {
                    long place =
                            HilbertCode.encode(CURVE_LEVEL, (int) x.applyAsDouble(item), (int) y.applyAsDouble(item));
                    return place << 32 | item;
                })
                .sorted()
                .mapToInt(key -> (int) key)
                .toArray();
    }

    public final boolean isLeaf(int node) {
        return node >= firstLeaf;
    }

    public final int item(int leaf) {
        return items[leaf - firstLeaf];
    }

    /** The node at which a round goes on after a leaf. */
    protected static int resume(int leaf) {
        return leaf == END ? ROOT : skip(leaf);
    }

    /** The next node that is not under this one. */
    protected static int skip(int node) {
        int next = (node + 1) >> Integer.numberOfTrailingZeros(node + 1);
        return next == ROOT ? END : next;
    }
}
