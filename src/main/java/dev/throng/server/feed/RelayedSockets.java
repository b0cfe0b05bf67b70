package dev.throng.server.feed;

import java.util.List;

/** The sockets that this server passes on to another. They share the feed's memory with its own clients. */
public interface RelayedSockets {
    List<SocketSize> sizes();
}
