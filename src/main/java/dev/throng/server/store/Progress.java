package dev.throng.server.store;

import dev.throng.engine.spec.ClockMode;

/**
 * What the store knows of a world beyond its commands.
 *
 * @param tick the tick that recovery replays to
 * @param libraryChange the last change of the archetype library that the world has taken in
 */
public record Progress(long tick, ClockMode clock, long libraryChange) {
    public Progress at(long otherTick) {
        return new Progress(otherTick, clock, libraryChange);
    }
}
