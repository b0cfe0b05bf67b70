package dev.throng.bench.match;

import java.io.Closeable;
import java.io.IOException;

/** A process that plays some games, and rests between its turns. */
interface Host extends Closeable {
    String name();

    /** Plays on for so many seconds of game time. */
    Turn play(int seconds) throws IOException, InterruptedException;

    /** Those that players took in the turns since the last call. */
    long takeBlows() throws IOException, InterruptedException;

    /** Plays, and counts nothing. */
    default void warmUp(int seconds) throws IOException, InterruptedException {
        play(seconds);
        takeBlows();
    }
}
