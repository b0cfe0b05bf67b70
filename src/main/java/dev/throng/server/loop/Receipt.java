package dev.throng.server.loop;

import dev.throng.engine.command.Outcome;
import java.util.List;

/**
 * What became of a batch of commands.
 *
 * @param tick the tick after which they applied
 * @param replayed whether this repeats the reply to an earlier request with the same idempotency key
 */
public record Receipt(long tick, List<Outcome> outcomes, boolean replayed) {
    /** A boxed id, with its place in the reply and in the copy that a key stores. An outcome takes as much. */
    static final int BYTES_PER_ID = 64;

    public long estimatedBytes() {
        long items = outcomes.size();
        for (Outcome outcome : outcomes) {
            items += outcome instanceof Outcome.Done done ? done.ids().size() : 0;
        }
        return BYTES_PER_ID * items;
    }
}
