package dev.throng.server.cluster.forward;

import dev.throng.server.feed.RelayedSockets;
import dev.throng.server.feed.frame.Message;
import dev.throng.server.security.Role;
import jakarta.websocket.CloseReason;
import jakarta.websocket.RemoteEndpoint;
import jakarta.websocket.SendHandler;
import jakarta.websocket.SendResult;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.apache.tomcat.websocket.Constants;
import org.apache.tomcat.websocket.WsSession;
import org.jspecify.annotations.Nullable;
import org.springframework.web.socket.BinaryMessage;
import org.springframework.web.socket.CloseStatus;
import org.springframework.web.socket.SubProtocolCapable;
import org.springframework.web.socket.TextMessage;
import org.springframework.web.socket.WebSocketSession;
import org.springframework.web.socket.adapter.NativeWebSocketSession;
import org.springframework.web.socket.handler.AbstractWebSocketHandler;

/**
 * Joins a client's socket to one that this member has opened to the world's. The next message is only read once the last
 * has left, so a slow client is slow for the world's member too, and nothing piles up here.
 */
final class SocketRelay extends AbstractWebSocketHandler
        implements SubProtocolCapable, WebSocket.Listener, RelayedSockets.Socket {
    private static final CloseStatus MOVED = CloseStatus.GOING_AWAY.withReason("the world is moving; connect again");
    private static final long OPENING_SECONDS = 10;
    private static final long SENDING_MILLIS = 60_000;

    /**
     * The world's member pings a quiet socket well within this. The JDK's client can miss the end of a connection that
     * had no close frame, and the relay would then stay open and silent for good.
     */
    private static final long SILENT_MILLIS = 60_000;

    private final @Nullable Role role;
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private final CompletableFuture<WebSocket> member = new CompletableFuture<>();
    private final CompletableFuture<WebSocketSession> client = new CompletableFuture<>();
    private StringBuilder text = new StringBuilder();
    private ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private CompletableFuture<?> lastSend = CompletableFuture.completedFuture(true);
    private long passedOn;
    private volatile @Nullable CloseStatus shedWith;

    SocketRelay(@Nullable Role role) {
        this.role = role;
    }

    void whenEnded(Runnable action) {
        var unused = ended.thenRun(action);
    }

    /** Whether the client has been greeted and not yet shed. */
    synchronized boolean isOpen() {
        return passedOn > 0 && shedWith == null;
    }

    @Override
    public @Nullable Role role() {
        return role;
    }

    @Override
    public long bytes() {
        return SocketRelays.BYTES_PER_RELAY;
    }

    /** The error takes the number after the last message. A client that does not take it in time is closed anyway. */
    @Override
    public synchronized void shed(CloseStatus status, Message error) {
        shedWith = status;
        String last = new String(error.numbered(passedOn + 1).payload(), StandardCharsets.UTF_8);
        CompletableFuture<SendResult> sent = new CompletableFuture<>();
        var unused = lastSend.thenRun(() -> toClient().sendText(last, sent::complete));
        var unusedClosing = sent.orTimeout(1, TimeUnit.SECONDS).whenCompleteAsync((result, late) -> abort());
    }

    @Override
    public List<String> getSubProtocols() {
        return List.of(member.join().getSubprotocol());
    }

    @Override
    public boolean supportsPartialMessages() {
        return true;
    }

    @Override
    public void onOpen(WebSocket socket) {
        member.complete(socket);
        var unused = client.orTimeout(OPENING_SECONDS, TimeUnit.SECONDS).whenComplete((opened, neverOpened) -> {
            if (neverOpened == null) {
                toClient().setSendTimeout(SENDING_MILLIS);
                clientSocket().getUserProperties().put(Constants.WRITE_IDLE_TIMEOUT_MS, SILENT_MILLIS);
                socket.request(1);
            } else {
                abort();
            }
        });
    }

    @Override
    public void afterConnectionEstablished(WebSocketSession session) throws IOException {
        if (!client.complete(session)) {
            session.close(MOVED);
        }
    }

    private RemoteEndpoint.Async toClient() {
        return clientSocket().getAsyncRemote();
    }

    private WsSession clientSocket() {
        return Objects.requireNonNull(((NativeWebSocketSession) client.join()).getNativeSession(WsSession.class));
    }

    @Override
    public @Nullable CompletionStage<?> onText(WebSocket socket, CharSequence piece, boolean isLast) {
        text.append(piece);
        if (isLast) {
            String whole = text.toString();
            text = new StringBuilder();
            passOn(sent -> toClient().sendText(whole, sent));
        } else {
            socket.request(1);
        }
        return null;
    }

    @Override
    public @Nullable CompletionStage<?> onBinary(WebSocket socket, ByteBuffer piece, boolean isLast) {
        byte[] copy = new byte[piece.remaining()];
        piece.get(copy);
        bytes.writeBytes(copy);
        if (isLast) {
            byte[] whole = bytes.toByteArray();
            bytes = new ByteArrayOutputStream();
            passOn(sent -> toClient().sendBinary(ByteBuffer.wrap(whole), sent));
        } else {
            socket.request(1);
        }
        return null;
    }

    private void passOn(Consumer<SendHandler> send) {
        CompletableFuture<SendResult> result = new CompletableFuture<>();
        synchronized (this) {
            if (shedWith != null) {
                return;
            }
            passedOn++;
            lastSend = result;
        }
        var unused = result.thenAccept(this::sent);
        send.accept(result::complete);
    }

    private void sent(SendResult result) {
        if (result.isOK()) {
            member.join().request(1);
        } else {
            abort();
        }
    }

    @Override
    public @Nullable CompletionStage<?> onPing(WebSocket socket, ByteBuffer message) {
        try {
            toClient().sendPing(ByteBuffer.allocate(0));
            socket.request(1);
        } catch (IOException clientLeft) {
            abort();
        }
        return null;
    }

    @Override
    public @Nullable CompletionStage<?> onClose(WebSocket socket, int code, String reason) {
        close(code == CloseStatus.NO_CLOSE_FRAME.getCode() ? MOVED : new CloseStatus(code, reason));
        return null;
    }

    @Override
    public void onError(WebSocket socket, Throwable error) {
        abort();
    }

    @Override
    protected void handleTextMessage(WebSocketSession session, TextMessage piece) {
        await(member.join().sendText(piece.getPayload(), piece.isLast()));
    }

    @Override
    protected void handleBinaryMessage(WebSocketSession session, BinaryMessage piece) {
        await(member.join().sendBinary(piece.getPayload(), piece.isLast()));
    }

    /** A failure means that the member's socket is closing, which its listener hears of. */
    private static void await(CompletableFuture<WebSocket> sending) {
        sending.handle((sent, failure) -> true).join();
    }

    @Override
    public void afterConnectionClosed(WebSocketSession session, CloseStatus status) {
        ended.complete(true);
        WebSocket socket = member.join();
        var unused = socket.sendClose(WebSocket.NORMAL_CLOSURE, "")
                .orTimeout(1, TimeUnit.SECONDS)
                .whenComplete((sent, failure) -> socket.abort());
    }

    void abort() {
        close(Objects.requireNonNullElse(shedWith, MOVED));
        var unused = member.thenAccept(WebSocket::abort);
    }

    private void close(CloseStatus status) {
        ended.complete(true);
        if (!client.cancel(false) && !client.isCompletedExceptionally()) {
            CloseReason reason =
                    new CloseReason(CloseReason.CloseCodes.getCloseCode(status.getCode()), status.getReason());
            // As on the world's member, a client that broke a limit cannot keep its connection by not answering.
            clientSocket().doClose(reason, reason, status.equalsCode(CloseStatus.POLICY_VIOLATION));
        }
    }
}
