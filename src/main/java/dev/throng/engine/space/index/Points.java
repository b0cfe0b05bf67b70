package dev.throng.engine.space.index;

/** What a {@link SpatialIndex} is built from: a row of rising keys, each of which stands for a point. */
public interface Points {
    long ABSENT = 0;

    int length();

    /** {@link #ABSENT} for a place in the row that is to be left out. */
    long key(int position);

    /** Whether a key that was once in the row still is, and is not left out. */
    boolean holds(long key);

    /** 0 if a point is sure to be as it was at the last {@link IndexUpdate}, else 1. */
    default int changes(long key) {
        return 1;
    }

    /** Reads anything that lies beside a point's place, to have that in the cache. */
    default long prefetch(long key) {
        return 0;
    }

    double x(long key);

    double y(long key);

    int group(long key);
}
