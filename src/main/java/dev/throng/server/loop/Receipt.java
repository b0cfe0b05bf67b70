package dev.throng.server.loop;

import dev.throng.engine.command.Outcome;
import java.util.List;

/**
 * What became of a batch of commands.
 *
 * @param tick the tick after which they applied
 * @param replayed whether this repeats the reply to an earlier request with the same idempotency key
 */
public record Receipt(long tick, List<Outcome> outcomes, boolean replayed) {}
