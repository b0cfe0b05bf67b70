/** The WebSocket feed: the world's thread captures each client's view, and other threads diff, encode and send it. */
@NullMarked
package dev.throng.server.feed;

import org.jspecify.annotations.NullMarked;
