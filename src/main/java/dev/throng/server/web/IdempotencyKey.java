package dev.throng.server.web;

import jakarta.servlet.http.HttpServletRequest;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** The header that makes a retried command apply once. A handler gets it by taking it as an argument. */
public record IdempotencyKey(@Nullable String value) {
    public static final String HEADER = "Idempotency-Key";

    /** The same key, URL-encoded, from a member of the cluster: Java's client sends nothing but ASCII. */
    public static final String ENCODED_HEADER = "Throng-Encoded-Key";

    public static IdempotencyKey of(HttpServletRequest request) {
        String encoded = request.getHeader(ENCODED_HEADER);
        String header = encoded == null || !encoded.matches("([^%]|%\\p{XDigit}{2})*+")
                ? request.getHeader(HEADER)
                : URLDecoder.decode(encoded, StandardCharsets.UTF_8);
        return new IdempotencyKey(header == null || header.isBlank() ? null : header);
    }
}
