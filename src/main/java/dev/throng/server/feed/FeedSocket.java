package dev.throng.server.feed;

import dev.throng.engine.document.Limits;
import dev.throng.server.error.Refusal;
import dev.throng.server.scratch.Spool;
import dev.throng.server.settings.ServerLimits;
import dev.throng.server.web.Problem;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.apache.tomcat.websocket.WsSession;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.socket.BinaryMessage;
import org.springframework.web.socket.CloseStatus;
import org.springframework.web.socket.SubProtocolCapable;
import org.springframework.web.socket.TextMessage;
import org.springframework.web.socket.WebSocketSession;
import org.springframework.web.socket.adapter.NativeWebSocketSession;
import org.springframework.web.socket.handler.AbstractWebSocketHandler;

/**
 * The receiving side of one socket. It spools a message until its last piece has come, so that a slow sender holds no
 * memory. The web server calls it on one thread at a time, but may close it from any.
 */
final class FeedSocket extends AbstractWebSocketHandler implements SubProtocolCapable {
    /** For a client that may send no commands. A view or a ping with the longest id fits. */
    private static final int MOST_WATCHER_BYTES = 4096;

    private final Admission admission;
    private final Feeds feeds;
    private final ServerLimits limits;
    private final long mostBytes;
    private volatile @Nullable Client client;
    private @Nullable Requests requests;
    private volatile Spool message = new Spool();

    /** The rest of a message that was refused is skipped. */
    private boolean isRefused;

    FeedSocket(Admission admission, Feeds feeds, ServerLimits limits) {
        this.admission = admission;
        this.feeds = feeds;
        this.limits = limits;
        long body = limits.body().toBytes();
        mostBytes = admission.isGame() ? body : Math.min(body, MOST_WATCHER_BYTES);
    }

    @Override
    public List<String> getSubProtocols() {
        return List.of("throng.v1");
    }

    @Override
    public boolean supportsPartialMessages() {
        return true;
    }

    @Override
    public void afterConnectionEstablished(WebSocketSession session) throws IOException {
        WsSession socket = Objects.requireNonNull(((NativeWebSocketSession) session).getNativeSession(WsSession.class));
        Client joined;
        try {
            joined = feeds.join(admission, socket);
        } catch (Problem refused) {
            turnAway(session, refused);
            return;
        }
        client = joined;
        requests = new Requests(joined, limits.engine());
        if (!socket.isOpen()) {
            feeds.leave(joined);
        }
    }

    /** The feed filled, or the server began to stop, after the handshake was checked. */
    private static void turnAway(WebSocketSession session, Problem why) throws IOException {
        if (why.status() == HttpStatus.SERVICE_UNAVAILABLE) {
            session.close(WorldFeed.STOPPING);
            return;
        }
        session.sendMessage(new TextMessage(Replies.error(null, why).numbered(1).payload()));
        session.close(CloseStatus.SERVICE_OVERLOAD.withReason(why.detail()));
    }

    @Override
    protected void handleTextMessage(WebSocketSession session, TextMessage piece) throws IOException {
        if (requests != null && !isRefused) {
            Problem problem = append(piece);
            isRefused = problem != null;
            if (problem != null) {
                requests.refuse(message, problem);
            } else if (piece.isLast()) {
                requests.handle(message);
            }
        }
        if (piece.isLast()) {
            message.close();
            message = new Spool();
            isRefused = false;
        }
    }

    /** Returns why the message cannot be taken, or null. */
    private @Nullable Problem append(TextMessage piece) throws IOException {
        try {
            message.write(piece.asBytes());
        } catch (Refusal diskFailed) {
            return Problem.of(diskFailed);
        }
        return message.length() > mostBytes ? tooLarge() : null;
    }

    private Problem tooLarge() {
        String limit = mostBytes < limits.body().toBytes()
                ? "only the game token may send commands, or more than " + mostBytes + " bytes"
                : Limits.past(mostBytes, "bytes", "body");
        return new Problem(HttpStatus.CONTENT_TOO_LARGE, "the message is too large: " + limit);
    }

    @Override
    protected void handleBinaryMessage(WebSocketSession session, BinaryMessage piece) {
        if (piece.isLast() && requests != null) {
            requests.refuse(
                    new Spool(), new Problem(HttpStatus.BAD_REQUEST, "send JSON in text messages, not binary ones"));
        }
    }

    @Override
    public void afterConnectionClosed(WebSocketSession session, CloseStatus status) {
        message.close();
        Client joined = client;
        if (joined != null) {
            feeds.leave(joined);
        }
    }
}
