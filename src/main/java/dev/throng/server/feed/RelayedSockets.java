package dev.throng.server.feed;

import dev.throng.server.feed.frame.Message;
import dev.throng.server.security.Role;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.socket.CloseStatus;

/** The sockets that this server passes on to another. They share the feed's memory with its own clients. */
public interface RelayedSockets {
    /** Those that the other server has let in, oldest first. */
    List<? extends Socket> open();

    interface Socket {
        /** Null for a ticket. */
        @Nullable
        Role role();

        long bytes();

        /** Sends the error and then closes, without waiting for either. */
        void shed(CloseStatus status, Message error);
    }
}
