package dev.throng.engine.space.level;

/** What an obstacle can stop. A wall stops all three. */
public enum Blocks {
    MOVEMENT,
    SIGHT,
    PROJECTILES
}
