package dev.throng.engine.space.index;

/** What a {@link SpatialIndex} is built from: a row of keys, each of which stands for a point. */
public interface Points {
    long ABSENT = 0;

    int length();

    /** {@link #ABSENT} for a place in the row that is to be left out. */
    long key(int position);

    double x(long key);

    double y(long key);

    int group(long key);
}
