package dev.throng.bench.match;

import java.util.List;

/**
 * One world and its players, which are puppets.
 *
 * @param document the world's, in YAML, with its enemies and on the manual clock
 */
record Game(String name, String document, List<Lap> players) {
    static final String PLAYER = "hero";
}
