package dev.throng.simulation;

import java.util.List;
import java.util.NavigableMap;

/**
 * How one seed ended. A world that is created with the seed and stepped so many ticks has the checksum.
 *
 * @param winners the surviving teams that had an enemy, by name; none for a draw
 * @param timedOut whether hostile teams were still alive
 * @param survivors for every team
 */
public record Run(
        long seed,
        List<String> winners,
        boolean timedOut,
        long ticks,
        double seconds,
        NavigableMap<String, Integer> survivors,
        String checksum) {
    boolean isDraw() {
        return winners.isEmpty();
    }
}
