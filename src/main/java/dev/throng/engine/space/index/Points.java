package dev.throng.engine.space.index;

/** What a {@link SpatialIndex} is built from: a row of rising keys, each of which stands for a point. */
public interface Points {
    long ABSENT = 0;

    int length();

    /** {@link #ABSENT} for a place in the row that is to be left out. */
    long key(int position);

    default boolean hasHeights() {
        return false;
    }

    default double z(long key) {
        return 0;
    }

    /** Any bits that searches want beside a point's place. */
    default long tag(long key) {
        return 0;
    }

    double x(long key);

    double y(long key);

    int group(long key);
}
