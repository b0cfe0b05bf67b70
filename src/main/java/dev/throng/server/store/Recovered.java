package dev.throng.server.store;

import dev.throng.engine.world.World;
import java.util.List;

/**
 * A world as the store last knew it.
 *
 * @param seq its last journal row
 * @param saved whether a snapshot holds exactly this state
 */
public record Recovered(World world, Progress progress, long seq, List<KeyedReply> replies, boolean saved) {}
