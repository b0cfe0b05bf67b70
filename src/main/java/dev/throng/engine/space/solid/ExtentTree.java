package dev.throng.engine.space.solid;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.locationtech.jts.shape.fractal.HilbertCode;

/**
 * Finds the boxes that a segment or a square touches. The boxes are the leaves of a complete binary tree, in the order
 * of a space-filling curve, so a query needs no stack. Immutable; queries allocate nothing.
 */
final class ExtentTree {
    static final int END = 0;

    private static final int LEVEL = 15;

    /** The four sides of each node. Node 1 is the root, and node n has the children 2n and 2n + 1. */
    private final double[] sides;

    private final int[] items;
    private final int firstLeaf;

    ExtentTree(List<Box> boxes) {
        firstLeaf = Math.max(1, Integer.highestOneBit(Math.max(0, 2 * boxes.size() - 1)));
        Box all = boxes.stream().reduce(Box::with).orElse(Box.PLANE);
        long[] keys = IntStream.range(0, boxes.size())
                .mapToLong(item -> (long) placeOnCurve(boxes.get(item), all) << 32 | item)
                .toArray();
        Arrays.sort(keys);
        items = Arrays.stream(keys).mapToInt(key -> (int) key).toArray();
        sides = new double[8 * firstLeaf];
        Arrays.setAll(sides, side -> side % 4 < 2 ? Double.MAX_VALUE : -Double.MAX_VALUE);
        for (int rank = 0; rank < items.length; rank++) {
            Box box = boxes.get(items[rank]);
            int at = 4 * (firstLeaf + rank);
            sides[at] = box.minX() - Edges.SKIN;
            sides[at + 1] = box.minY() - Edges.SKIN;
            sides[at + 2] = box.maxX() + Edges.SKIN;
            sides[at + 3] = box.maxY() + Edges.SKIN;
        }
        for (int side = 4 * firstLeaf - 1; side >= 4; side--) {
            int child = 2 * side - side % 4;
            sides[side] =
                    side % 4 < 2 ? Math.min(sides[child], sides[child + 4]) : Math.max(sides[child], sides[child + 4]);
        }
    }

    private static int placeOnCurve(Box box, Box all) {
        double scale = ((1 << LEVEL) - 1) / Math.max(all.maxX() - all.minX(), all.maxY() - all.minY());
        return HilbertCode.encode(LEVEL, (int) (((box.minX() + box.maxX()) / 2 - all.minX()) * scale), (int)
                (((box.minY() + box.maxY()) / 2 - all.minY()) * scale));
    }

    /** The leaf after this one that comes within reach of a segment. {@link #END} both starts and ends the round. */
    int next(int leaf, double ax, double ay, double bx, double by, double reach) {
        int node = leaf == END ? 1 : after(leaf);
        while (node != END) {
            if (!touches(4 * node, ax, ay, bx, by, reach)) {
                node = after(node);
            } else if (node >= firstLeaf) {
                break;
            } else {
                node *= 2;
            }
        }
        return node;
    }

    /** Which of the boxes a leaf holds. */
    int item(int leaf) {
        return items[leaf - firstLeaf];
    }

    long estimatedBytes() {
        return 60 + 8L * sides.length + 4L * items.length;
    }

    private static int after(int node) {
        int next = (node + 1) >> Integer.numberOfTrailingZeros(node + 1);
        return next == 1 ? END : next;
    }

    private boolean touches(int at, double ax, double ay, double bx, double by, double reach) {
        double left = sides[at] - reach;
        double bottom = sides[at + 1] - reach;
        double right = sides[at + 2] + reach;
        double top = sides[at + 3] + reach;
        if ((ax < left && bx < left)
                || (ax > right && bx > right)
                || (ay < bottom && by < bottom)
                || (ay > top && by > top)) {
            return false;
        }
        double dx = bx - ax;
        double dy = by - ay;
        return Math.abs(dx * (bottom + top - 2 * ay) - dy * (left + right - 2 * ax))
                <= Math.abs(dx) * (top - bottom) + Math.abs(dy) * (right - left);
    }
}
