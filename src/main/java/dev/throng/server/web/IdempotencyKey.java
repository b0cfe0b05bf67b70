package dev.throng.server.web;

import jakarta.servlet.http.HttpServletRequest;
import org.jspecify.annotations.Nullable;

/** The header that makes a retried command apply once. A handler gets it by taking it as an argument. */
public record IdempotencyKey(@Nullable String value) {
    public static final String HEADER = "Idempotency-Key";

    static IdempotencyKey of(HttpServletRequest request) {
        String header = request.getHeader(HEADER);
        return new IdempotencyKey(header == null || header.isBlank() ? null : header);
    }
}
