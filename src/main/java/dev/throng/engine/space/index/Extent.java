package dev.throng.engine.space.index;

/** What one thread found in its share of an index's points: how many, and in which rows and columns of cells. */
record Extent(int count, int bottom, int top, int left, int right) {}
