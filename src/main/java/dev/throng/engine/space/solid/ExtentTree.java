package dev.throng.engine.space.solid;

import dev.throng.engine.space.index.HilbertTree;
import java.util.Arrays;
import java.util.List;

/** Finds the boxes that a segment or a square touches. */
final class ExtentTree extends HilbertTree {
    /** The least x and y of each node, then the greatest. */
    private final double[] sides;

    ExtentTree(List<Box> boxes) {
        super(order(boxes));
        sides = new double[8 * firstLeaf];
        Arrays.setAll(sides, side -> side % 4 < 2 ? Double.MAX_VALUE : -Double.MAX_VALUE);
        for (int rank = 0; rank < boxes.size(); rank++) {
            Box box = boxes.get(item(firstLeaf + rank));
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

    private static int[] order(List<Box> boxes) {
        Box all = boxes.stream().reduce(Box::with).orElse(Box.PLANE);
        double scale = CURVE_SIZE / Math.max(all.maxX() - all.minX(), all.maxY() - all.minY());
        return alongCurve(
                boxes.size(),
                i -> ((boxes.get(i).minX() + boxes.get(i).maxX()) / 2 - all.minX()) * scale,
                i -> ((boxes.get(i).minY() + boxes.get(i).maxY()) / 2 - all.minY()) * scale);
    }

    /** The leaf after this one that comes within reach of a segment. */
    int next(int leaf, double ax, double ay, double bx, double by, double reach) {
        for (int node = resume(leaf); node != END; node = skip(node)) {
            for (; touches(4 * node, ax, ay, bx, by, reach); node *= 2) {
                if (isLeaf(node)) {
                    return node;
                }
            }
        }
        return END;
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
