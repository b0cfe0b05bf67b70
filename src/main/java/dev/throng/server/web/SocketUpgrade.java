package dev.throng.server.web;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashMap;
import org.springframework.http.HttpHeaders;
import org.springframework.http.server.ServletServerHttpRequest;
import org.springframework.http.server.ServletServerHttpResponse;
import org.springframework.web.socket.WebSocketHandler;
import org.springframework.web.socket.WebSocketHttpHeaders;
import org.springframework.web.socket.server.HandshakeHandler;
import org.springframework.web.socket.server.support.DefaultHandshakeHandler;

/** Turns a request that a handler has accepted into a WebSocket. */
public final class SocketUpgrade {
    private static final HandshakeHandler HANDSHAKE = new DefaultHandshakeHandler();

    private SocketUpgrade() {}

    public static boolean isAskedFor(HttpServletRequest request) {
        return "websocket".equalsIgnoreCase(request.getHeader(HttpHeaders.UPGRADE));
    }

    public static void to(WebSocketHandler socket, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        try (ServletServerHttpResponse reply = new ServletServerHttpResponse(response)) {
            HANDSHAKE.doHandshake(
                    new ServletServerHttpRequest(new Uncompressed(request)), reply, socket, new HashMap<>());
        }
    }

    /** Hides the offer of per-message deflate, which would cost more time than encoding and 300 KB a socket. */
    private static final class Uncompressed extends HttpServletRequestWrapper {
        Uncompressed(HttpServletRequest request) {
            super(request);
        }

        @Override
        public Enumeration<String> getHeaders(String name) {
            return name.equalsIgnoreCase(WebSocketHttpHeaders.SEC_WEBSOCKET_EXTENSIONS)
                    ? Collections.emptyEnumeration()
                    : super.getHeaders(name);
        }
    }
}
