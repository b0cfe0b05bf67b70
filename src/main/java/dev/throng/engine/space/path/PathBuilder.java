package dev.throng.engine.space.path;

import com.carrotsearch.hppc.DoubleArrayList;

/** Collects the corners of a path on a mesh. Owned by one thread. */
final class PathBuilder {
    private final DoubleArrayList coordinates = new DoubleArrayList();
    private final DoubleArrayList heights = new DoubleArrayList();

    void clear() {
        coordinates.elementsCount = 0;
        heights.elementsCount = 0;
    }

    /** Leaves out a corner that repeats the last. */
    void add(double x, double y, double z) {
        int last = heights.size() - 1;
        if (last < 0
                || coordinates.get(2 * last) != x
                || coordinates.get(2 * last + 1) != y
                || heights.get(last) != z) {
            coordinates.add(x, y);
            heights.add(z);
        }
    }

    Path toPath() {
        return new Path(coordinates.toArray(), heights.toArray());
    }
}
