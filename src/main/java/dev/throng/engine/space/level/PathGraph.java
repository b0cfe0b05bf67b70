package dev.throng.engine.space.level;

/** What a path search derives from a terrain. The terrain keeps it, so that both are freed together. */
public interface PathGraph {
    /** The most that it holds beyond what the level's vertices are priced at. */
    default long extraBytes() {
        return 0;
    }
}
