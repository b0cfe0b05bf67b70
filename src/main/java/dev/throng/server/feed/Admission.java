package dev.throng.server.feed;

import dev.throng.server.feed.frame.View;
import dev.throng.server.loop.LiveWorld;
import dev.throng.server.security.Role;
import org.jspecify.annotations.Nullable;

/**
 * What a handshake asked for and was granted.
 *
 * @param role null for a ticket holder
 * @param ticket null for a token holder
 * @param rate frames a second; infinite for every tick
 * @param after the last event that the client does not need
 */
record Admission(
        LiveWorld world,
        int tickRate,
        @Nullable Role role,
        @Nullable Grant ticket,
        Encoding encoding,
        View view,
        double rate,
        long after) {
    enum Encoding {
        JSON,
        PROTOBUF
    }

    /** Whether the client is the game's own server, which sends commands and answers tasks. */
    boolean isGame() {
        return role != null && role.includes(Role.GAME);
    }

    /** The last event that is too old for this client. */
    long lastHidden() {
        return ticket == null ? 0 : ticket.lastHidden();
    }
}
