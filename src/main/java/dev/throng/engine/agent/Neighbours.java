package dev.throng.engine.agent;

import dev.throng.engine.space.index.SpatialIndex;
import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Lists the agents round a point. The list is reused, and holds until the next search. */
public final class Neighbours extends SpatialIndex.Search {
    public static final int EVERYBODY = Integer.MAX_VALUE;

    private final SpatialIndex index;
    private long[] refs = new long[16];
    private int size;

    public Neighbours(SpatialIndex index) {
        this.index = index;
    }

    /** Finds them and returns their number. The parameters are those of {@link SpatialIndex#search}. */
    public int find(double x, double y, double radius, int skippedTeam, int mostPerCell, long sample) {
        return find(x, y, radius, skippedTeam, null, mostPerCell, sample);
    }

    /** Also passes over the teams that {@code alsoSkipped} accepts. */
    public int find(
            double x,
            double y,
            double radius,
            int skippedTeam,
            @Nullable IntPredicate alsoSkipped,
            int mostPerCell,
            long sample) {
        skipAlso(alsoSkipped);
        size = 0;
        index.search(this, x, y, radius, skippedTeam, mostPerCell, sample);
        return size;
    }

    public long get(int position) {
        return refs[position];
    }

    @Override
    protected void found(int entry, double dx, double dy, double distanceSquared) {
        if (size == refs.length) {
            refs = Arrays.copyOf(refs, 2 * size);
        }
        refs[size++] = index.key(entry);
    }
}
