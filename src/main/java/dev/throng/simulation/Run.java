package dev.throng.simulation;

import java.util.NavigableMap;
import org.jspecify.annotations.Nullable;

/**
 * How one seed ended. A world that is created with the seed and stepped so many ticks has the checksum.
 *
 * @param winner null for a draw: nobody is left, or time ran out
 * @param survivors for every team
 */
public record Run(
        long seed,
        @Nullable String winner,
        long ticks,
        double seconds,
        NavigableMap<String, Integer> survivors,
        String checksum) {
    boolean timedOut() {
        return survivors.values().stream().filter(count -> count > 0).count() > 1;
    }
}
