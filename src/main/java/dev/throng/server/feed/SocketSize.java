package dev.throng.server.feed;

import dev.throng.server.security.Role;
import org.jspecify.annotations.Nullable;

/**
 * What an open socket takes of the feed's memory just now.
 *
 * @param role null for a ticket
 * @param shed closes the socket
 */
public record SocketSize(@Nullable Role role, long bytes, Runnable shed) {}
