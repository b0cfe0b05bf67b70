package dev.throng.engine.space.index;

import java.util.function.IntToLongFunction;

/**
 * An index whose searches go on into a {@link StaticGrid}. The grid's points have negative entries, and do not count in
 * {@link #size}.
 */
public final class LayeredIndex extends SpatialIndex {
    private final StaticGrid grid;
    private final IntToLongFunction keyOfStatic;

    /** {@code points} also knows the places and groups of the grid's keys. */
    public LayeredIndex(Points points, StaticGrid grid, IntToLongFunction keyOfStatic) {
        super(points);
        this.grid = grid;
        this.keyOfStatic = keyOfStatic;
    }

    @Override
    public void search(Search search, double x, double y, double radius, int skipped, int mostPerCell, long sample) {
        if (size() == 0) {
            grid.search(search, x, y, radius, skipped, mostPerCell, sample);
        } else {
            super.search(search, x, y, radius, skipped, mostPerCell, sample);
            grid.resume(search, radius, skipped, mostPerCell, sample);
        }
    }

    @Override
    public double x(int entry) {
        return entry < 0 ? points.x(key(entry)) : super.x(entry);
    }

    @Override
    public double y(int entry) {
        return entry < 0 ? points.y(key(entry)) : super.y(entry);
    }

    @Override
    public double z(int entry) {
        return entry < 0 ? points.z(key(entry)) : super.z(entry);
    }

    @Override
    public long tag(int entry) {
        return entry < 0 ? points.tag(key(entry)) : super.tag(entry);
    }

    @Override
    public long key(int entry) {
        return entry < 0 ? keyOfStatic.applyAsLong(entry) : super.key(entry);
    }

    @Override
    public int group(int entry) {
        return entry < 0 ? points.group(key(entry)) : super.group(entry);
    }
}
